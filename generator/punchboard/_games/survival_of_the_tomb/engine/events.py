"""What passes between the engine and those outside it: actions, choices and news."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard._games.survival_of_the_tomb.engine.board import Edge, Link


class Action(NamedTuple):
    """A `dig`, a `dump` and a `cleanse` name the pawn's own place."""

    name: str
    place: int
    color: str = ""  # Of the treasure in a `carry`.
    beyond: int = 0  # The far side of the wall in a `remove_wall`.


class Ending(NamedTuple):
    loss: str  # Blank for a win.
    place: int


class Chooser:
    """The choices that arise within a rule. This one takes the first of each."""

    def choose_link(self, color: str, links: Sequence[Link]) -> Link:
        return links[0]

    def choose_refuge(self, places: Sequence[int]) -> int:
        return places[0]


class Listener:
    """It hears of each event as it happens. This one ignores them all."""

    def opening_aimed(
        self, seat: int, side: str, roll: int, target: int | None, is_allowed: bool
    ) -> None: ...

    def opening_skipped(self, seat: int) -> None: ...

    def turn_began(self) -> None: ...

    def acted(self, action: Action, cost: int) -> None:
        """Heard once it is paid for, and before it takes effect."""

    def loot_drawn(self, card: str) -> None: ...

    def card_put_away(self, is_set_aside: bool) -> None: ...

    def treasure_rolled(self, place: int, result: str) -> None: ...

    def tile_linked(self, link: Link) -> None: ...

    def wall_placed(self, edge: Edge | None) -> None: ...

    def tremor_struck(self, side: str, roll: int, target: int | None, result: str) -> None:
        """Heard before it takes effect."""

    def walls_fell(self, count: int) -> None: ...

    def treasure_discarded(self, color: str) -> None: ...

    def pawn_fell(self, seat: int, refuge: int | None) -> None: ...

    def pawn_hurt(self, seat: int, damage: int) -> None: ...

    def game_ended(self, ending: Ending) -> None: ...
