"""How a game's pieces go on the table: its grid, symbols, markers and rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from punchboard._core.colors import Color
from punchboard._core.diagnostics import Location
from punchboard._model.fields import Fields


@dataclass(frozen=True)
class PieceRef:
    """Any piece of a component, or one item of it."""

    component: str
    item: str | None = None

    def __str__(self) -> str:
        return self.component if self.item is None else f"{self.component}/{self.item}"


NO_PIECE = PieceRef("")  # For a space that is printed on something else, such as a board.


@dataclass(frozen=True)
class Symbol:
    """What a symbol on a map stands for, and how diagrams show it."""

    name: str
    piece: PieceRef
    label: str
    color: Color | None = None
    icon: str = ""
    min_players: int = 0
    fields: Fields | None = field(default=None, compare=False)  # They come before its item's.


@dataclass(frozen=True)
class Marker:
    """Something put on cells. With a `piece`, it comes out of the game's stock."""

    name: str
    piece: PieceRef | None = None
    icon: str = ""
    min_players: int = 0


Selector = tuple[str, ...]  # Symbols and markers' names.
WALKABLE = "walkable"


@dataclass(frozen=True)
class Rule:
    """A general rule, such as `{reach: T, from: C, within: 6}`."""

    kind: str
    selectors: tuple[Selector, ...]
    least: float | None
    most: float | None
    location: Location


@dataclass(frozen=True)
class Setup:
    grid: str
    legend: Mapping[str, Symbol]
    markers: Mapping[str, Marker]
    rules: tuple[Rule, ...]
    ruleset: str  # A name in the `punchboard.games` entry-point group, or blank.
    ruleset_location: Location
