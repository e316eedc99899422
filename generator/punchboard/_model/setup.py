"""How a game's pieces go on the table: its grid, symbols, markers and rules."""

from collections.abc import Mapping
from dataclasses import field

from punchboard._core.colors import Color
from punchboard._core.diagnostics import Location
from punchboard._core.frozen import frozen
from punchboard._model.fields import Fields
from punchboard._model.rules import Rule


@frozen
class PieceRef:
    """Any piece of a component, or one item of it."""

    component: str
    item: str | None = None

    def __str__(self) -> str:
        return self.component if self.item is None else f"{self.component}/{self.item}"


NO_PIECE = PieceRef("")  # For a space that is printed on something else, such as a board.


@frozen
class Symbol:
    """What a symbol on a map stands for, and how diagrams show it."""

    name: str
    piece: PieceRef
    label: str
    color: Color | None = None
    icon: str = ""
    min_players: int = 0
    fields: Fields | None = field(default=None, compare=False)  # They come before its item's.


@frozen
class Marker:
    """Something put on cells. With a `piece`, it comes out of the game's stock."""

    name: str
    piece: PieceRef | None = None
    icon: str = ""
    min_players: int = 0
    label: str = ""


NO_EDGE = "-"
# Spreadsheets turn a hyphen between spaces into a dash.
_BLANK_EDGES = ("", ".", "0", "no", "none", "false", "\N{EN DASH}", "\N{EM DASH}")


def edge_value(text: str) -> str:
    """One spelling for each value that an edge can have."""
    word = text.strip().lower()
    if word in _BLANK_EDGES:
        return NO_EDGE
    return "yes" if word == "true" else word


@frozen
class EdgeRules:
    """What the values on pieces' edges mean."""

    field: str = "edges"
    passable: tuple[str, ...] = ()  # If there are any, no other edge can be crossed.
    blocked: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()
    location: Location = Location("")

    @property
    def has_walls(self) -> bool:
        return bool(self.passable or self.blocked)

    @property
    def values_named(self) -> tuple[str, ...]:
        return (*self.passable, *self.blocked, *(edge for pair in self.pairs for edge in pair))

    def is_passable(self, edge: str) -> bool:
        return edge not in self.blocked and (not self.passable or edge in self.passable)

    def fit(self, first: str, second: str) -> bool:
        """An edge fits its like, unless `pairs` says what it fits."""
        if first == second and not any(first in pair for pair in self.pairs):
            return True
        return (first, second) in self.pairs or (second, first) in self.pairs


@frozen
class Setup:
    grid: str
    legend: Mapping[str, Symbol]
    markers: Mapping[str, Marker]
    edges: EdgeRules | None  # None where no rule looks at edges.
    rules: tuple[Rule, ...]
    ruleset: str  # A name in the `punchboard.games` entry-point group, or blank.
    ruleset_location: Location
