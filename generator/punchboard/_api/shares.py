"""A large build's items, divided between two processes.

The division depends only on the game, so every computer makes the same PDF.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from punchboard._compose.default_face.twins import likeness
from punchboard._model.game import Component, Game, Item
from punchboard._model.piece import Design

if TYPE_CHECKING:
    from punchboard._api.plating import Delivery

# With fewer, starting a second process takes about as long as it saves.
FEWEST_SHARED_ITEMS = 500

_FIRST_SHARE = 0.51  # The second process must also send its work back.


class Share(NamedTuple):
    name: str  # Tells its fonts and forms from the other's in the PDF.
    components: list[Component]


class Division(NamedTuple):
    first: Share
    second: Share
    # For each shared component, which share has each of the items that are printed.
    is_in_second: dict[str, list[bool]]

    def rejoined(self, first: Sequence[Design], second: Sequence[Design]) -> list[Design]:
        """The designs of both shares, in the game's order."""
        designs: tuple[Iterator[Design], ...] = (iter(first), iter(second))
        return [next(designs[each]) for places in self.is_in_second.values() for each in places]


class SharedWork(NamedTuple):
    division: Division
    with_backs: bool
    second_delivery: Callable[[], "Delivery | None"]  # Waits for the second process.


@contextmanager
def second_share_begun(
    game: Game, components: Sequence[Component], with_backs: bool
) -> Iterator[SharedWork | None]:
    """None for a build that is too small to share."""
    division = _divide(components)
    if division is None:
        yield None
        return

    from punchboard._core.errands import errand

    request = ("punchboard._api.plating", "plate_elsewhere", game, division.second, with_backs)
    with errand(*request) as delivery:
        yield SharedWork(division, with_backs, delivery)


def _divide(components: Sequence[Component]) -> Division | None:
    """Each component is halved, since one may be far slower to draw than another."""
    shared = [component for component in components if _can_be_shared(component)]
    if sum(len(component.printed_items) for component in shared) < FEWEST_SHARED_ITEMS:
        return None

    division = Division(Share("A", []), Share("B", []), {})
    for component in shared:
        items = component.printed_items
        places = division.is_in_second[component.name] = _halved(component, items)
        for share, is_second in ((division.first, False), (division.second, True)):
            own = (item for item, place in zip(items, places, strict=True) if place == is_second)
            share.components.append(replace(component, items=tuple(own)))
    return division


def _can_be_shared(component: Component) -> bool:
    """A board may have to be split, for which its faces are needed as drawings."""
    return component.kind != "board" and component.folding is None


def _halved(component: Component, items: Sequence[Item]) -> list[bool]:
    middle = math.ceil(len(items) * _FIRST_SHARE)
    if component.front is not None:
        return [index >= middle for index in range(len(items))]
    # Items that the default face may show alike are compared, and so stay together.
    in_first = {likeness(item) for item in items[:middle]}
    return [likeness(item) not in in_first for item in items]
