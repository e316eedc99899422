"""A layout: one setup on the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from punchboard._core.diagnostics import Location
from punchboard._core.grid import GRIDS, Cell, Grid
from punchboard._core.words import counted, listed
from punchboard._model.game import Game
from punchboard._model.setup import Setup, Symbol
from punchboard._model.values import Raw


@dataclass(frozen=True)
class LayoutKeys:
    """What a game's rules add to the layout format."""

    settings: Mapping[str, Callable[[Raw], object]] = field(default_factory=dict)
    options: tuple[str, ...] = ()
    grids: tuple[str, ...] = GRIDS


@dataclass(frozen=True)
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

    @property
    def title(self) -> str:
        for_players = f", for {counted(self.players, 'player')}" if self.players else ""
        switches = f", with {listed(sorted(self.options))}" if self.options else ""
        return f"{self.game.name}: {self.name}{for_players}{switches}"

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

    def marked(self, marker: str) -> tuple[Cell, ...]:
        return self.markers.get(marker, ())

    def markers_on(self, cell: Cell) -> list[str]:
        return [name for name, cells in self.markers.items() if cell in cells]

    def location_of(self, key: str) -> Location:
        return self.key_locations.get(key, self.location)
