"""A layout: one setup on the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from punchboard._core.diagnostics import Location, input_error
from punchboard._core.frozen import frozen
from punchboard._core.grid import GRIDS, Cell, Grid
from punchboard._core.words import counted, listed
from punchboard._model.fields import Fields
from punchboard._model.game import Game
from punchboard._model.setup import Setup, Symbol
from punchboard._model.spread import Spread
from punchboard._model.values import Raw

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class LayoutKeys:
    """What a game's rules add to the layout format.

    `arrange` has the last word on a layout that has been read, and may fill a missing `map`.
    """

    settings: Mapping[str, Callable[[Raw], object]] = field(default_factory=dict)
    options: tuple[str, ...] = ()
    grids: tuple[str, ...] = GRIDS
    other_maps: tuple[str, ...] = ()
    needs_map: bool = True
    arrange: Callable[["Layout"], "Layout"] = lambda layout: layout
    # Not for plug-ins: the fields besides the setup's that turn with their piece, and the last
    # word on the pieces that are put on a table.
    _edge_fields: tuple[str, ...] = ()
    _spread: Callable[["Layout", Spread], Spread] = lambda _layout, usual: usual


@frozen
class Tile:
    """A piece on a cell."""

    symbol: Symbol
    rotation: int  # Degrees clockwise.
    location: Location


@dataclass(frozen=True)
class Layout:
    """The table as it is for `players`: pieces meant for larger groups are left off."""

    name: str
    game: Game
    setup: Setup
    players: int | None
    grid: Grid
    tiles: Mapping[Cell, Tile]
    left_off: Mapping[Cell, Tile]
    markers: Mapping[str, tuple[Cell, ...]]  # Those that are on the table.
    options: frozenset[str]  # Those switched on.
    settings: Mapping[str, object]
    location: Location
    key_locations: Mapping[str, Location]  # Of the file's keys and its markers.
    legend: Mapping[str, Symbol]  # The game's, with the layout's own laid over it.
    extent: tuple[int, int]  # The map's rows and columns as written, empty ones included.
    other_maps: Mapping[str, Mapping[Cell, Tile]]

    @classmethod
    def bare(cls, game: Game, setup: Setup, players: int | None) -> "Layout":
        """The game with nothing on the table, for judging its own parts."""
        return cls(
            name="its own parts",
            game=game,
            setup=setup,
            players=players,
            grid=Grid(setup.grid),
            tiles={},
            left_off={},
            markers={},
            options=frozenset(),
            settings={},
            location=game.location,
            key_locations={},
            legend=setup.legend,
            extent=(0, 0),
            other_maps={},
        )

    @property
    def title(self) -> str:
        for_players = f", for {counted(self.players, 'player')}" if self.players else ""
        switches = f", with {listed(sorted(self.options))}" if self.options else ""
        return f"{self.game.name}: {self.name}{for_players}{switches}"

    @property
    def player_counts(self) -> range:
        """Its own number of players, or else every number that the game allows."""
        allowed = self.game.players
        return range(self.players or allowed.least, (self.players or allowed.most) + 1)

    @property
    def usual_players(self) -> int | None:
        """The number that `check` takes, and so the one that a scenario is rated for."""
        return self.players or self.game.players.default

    @property
    def symbols_used(self) -> list[Symbol]:
        return list(dict.fromkeys(tile.symbol for tile in self.tiles.values()))

    def cells_of(self, component: str, item: str | None = None) -> list[Cell]:
        """The cells that hold a piece of the component, or one item of it, in reading order."""
        return [
            cell
            for cell, tile in self.tiles.items()
            if tile.symbol.piece.component == component and item in (None, tile.symbol.piece.item)
        ]

    def fields_of(self, symbol: Symbol, name: str) -> list[Fields]:
        """Where the symbol's value for a field is to be found: the legend, or each of its items."""
        if symbol.fields is not None and name in symbol.fields.values:
            return [symbol.fields]
        return [item.fields for item in self.game.items_of(symbol.piece)]

    def field_of(self, symbol: Symbol, name: str, parse: Callable[[Raw], T], default: T) -> T:
        """A symbol that stands for several items has a value only if they all agree."""
        found = [fields.read(name, parse, default) for fields in self.fields_of(symbol, name)]
        if any(value != found[0] for value in found):
            component = self.game.component(symbol.piece.component)
            example = self.game.items_of(symbol.piece)[0].id
            raise input_error(
                component.location,
                f"the symbol {symbol.name} stands for items that differ in {name}; "
                f"give each its own symbol, as {component.name}/{example}",
            )
        return found[0] if found else default

    def marked(self, marker: str) -> tuple[Cell, ...]:
        return self.markers.get(marker, ())

    def markers_on(self, cell: Cell) -> list[str]:
        return [name for name, cells in self.markers.items() if cell in cells]

    def location_of(self, key: str) -> Location:
        return self.key_locations.get(key, self.location)
