"""What is in the box, and what must change to bring it up to date."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Reason = Literal["changed", "fewer", "removed"]


class Entry(NamedTuple):
    component: str
    item: str
    look: str
    copies: int
    words: str  # The first on its faces, by which a person can pick it out.


@dataclass(frozen=True)
class Removal:
    """Copies of an item to take out of the box."""

    component: str
    item: str
    copies: int
    reason: Reason
    words: str

    def to_dict(self) -> dict[str, object]:
        return {
            "component": self.component,
            "item": self.item,
            "copies": self.copies,
            "reason": self.reason,
            "words": self.words,
        }


# A piece that looks right is kept, even if its item or its component has a new name.
_LIKENESSES: tuple[Callable[[Entry], Hashable], ...] = (
    lambda entry: (entry.component, entry.item, entry.look),
    lambda entry: (entry.component, entry.look),
    lambda entry: entry.look,
)


def changes(held: Sequence[Entry], wanted: Sequence[Entry]) -> tuple[list[int], list[Removal]]:
    """The copies to print of each wanted entry, and what to take out."""
    missing = [entry.copies for entry in wanted]
    spare = [entry.copies for entry in held]
    for likeness in _LIKENESSES:
        offers = defaultdict(list)
        for index in reversed(range(len(held))):
            offers[likeness(held[index])].append(index)
        for index, entry in enumerate(wanted):
            alike = offers[likeness(entry)]
            while missing[index] and alike:
                kept = min(missing[index], spare[alike[-1]])
                missing[index] -= kept
                spare[alike[-1]] -= kept
                if not spare[alike[-1]]:
                    alike.pop()
    unwanted = [
        entry._replace(copies=left) for entry, left in zip(held, spare, strict=True) if left
    ]
    return missing, _removals(unwanted, wanted, missing)


def _removals(
    unwanted: Sequence[Entry], wanted: Sequence[Entry], missing: Sequence[int]
) -> list[Removal]:
    looks = {(entry.component, entry.look) for entry in wanted}
    reprinted = {entry[:2] for entry, copies in zip(wanted, missing, strict=True) if copies}
    totals: Counter[tuple[str, str, Reason, str]] = Counter()
    for component, item, look, copies, words in unwanted:
        reason: Reason = "changed" if (component, item) in reprinted else "removed"
        totals[component, item, "fewer" if (component, look) in looks else reason, words] += copies
    return [
        Removal(component, item, copies, reason, words)
        for (component, item, reason, words), copies in totals.items()
    ]
