"""A logic program in the making, with an estimate of how large it is once it is ground."""

from collections.abc import Iterable
from dataclasses import dataclass, field

LARGEST_RULE = 600_000  # In ground instances: about two seconds, and 200 MB.

_LARGEST_NUMBER = 10**9  # clingo counts in 32 bits.


class TooLargeError(Exception):
    """The rule is left to the judge, who refuses the fillings that break it."""


@dataclass
class Program:
    """It holds only numbers of our own, and never a user's text."""

    size: int = 0
    _clauses: dict[str, None] = field(default_factory=dict)
    _facts: dict[str, list[str]] = field(default_factory=dict)

    def include(self, clauses: str) -> None:
        self._clauses[clauses] = None

    def fact(self, name: str, *numbers: int) -> None:
        bounded = (max(-_LARGEST_NUMBER, min(number, _LARGEST_NUMBER)) for number in numbers)
        self._facts.setdefault(name, []).append(",".join(map(str, bounded)))
        self.size += 1

    def facts(self, name: str, rows: Iterable[tuple[int, ...]]) -> None:
        for numbers in rows:
            self.fact(name, *numbers)

    def expect(self, instances: int) -> None:
        """Call it before stating the facts of a rule that may prove too large."""
        if instances > LARGEST_RULE:
            raise TooLargeError
        self.size += instances

    def __str__(self) -> str:
        facts = (f"{name}({';'.join(rows)})." for name, rows in self._facts.items())
        return "\n".join([*self._clauses, *facts])
