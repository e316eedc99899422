"""A Tomb layout as plain facts, which the search and the rules engine each work from."""

from collections.abc import Mapping
from enum import Enum

from punchboard._core.diagnostics import input_error
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell, Grid
from punchboard._games.survival_of_the_tomb.keys import BRIDGES_STAY_OUT
from punchboard._games.survival_of_the_tomb.rules import Rules, read_rules
from punchboard._games.survival_of_the_tomb.stock import Stock, copies
from punchboard._model import values
from punchboard._model.layout import Layout, Tile

RUPTURE_MARKERS = ("rupture", "rupture4", "rupture5")
GRID = Grid("square")
DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # In rows and columns.

_TILE_TYPES = ("plain", "start", "corrupted", "destroyed", "ravine")


class Ground(Enum):
    TILE = "tile"
    RAVINE = "ravine"
    DESTROYED = "destroyed"
    EMPTY = "empty"


@frozen(kw_only=True)
class Table:
    rules: Rules
    ground: Mapping[Cell, Ground]  # The map as written, less any dots beyond the printed board.
    starts: tuple[Cell, ...]
    corrupted: Mapping[Cell, str]  # The colour of each.
    ruptures: frozenset[Cell]
    bridges: int
    bridges_return: bool
    spare_tiles: int
    rolls: int  # The tiles that treasure rolls can lay. Each takes a card, a treasure and a tile.

    def cells_of(self, ground: Ground) -> list[Cell]:
        return [cell for cell, kind in self.ground.items() if kind is ground]

    def tiles_of(self, color: str) -> list[Cell]:
        return [cell for cell, shown in self.corrupted.items() if shown == color]

    @property
    def plain_tiles(self) -> list[Cell]:
        special = {*self.starts, *self.corrupted}
        return [cell for cell in self.cells_of(Ground.TILE) if cell not in special]


def read_table(layout: Layout) -> Table:
    rules, stock = read_rules(layout.game), Stock(layout)
    examples = {tile.symbol: tile for tile in reversed(list(layout.tiles.values()))}
    type_of = {symbol: _type_of(layout, tile) for symbol, tile in examples.items()}
    types = {cell: type_of[tile.symbol] for cell, tile in layout.tiles.items()}
    rows, columns = map(min, layout.extent, rules.board)
    ground = {Cell(row, column): Ground.EMPTY for row in range(rows) for column in range(columns)}
    unsafe = {"ravine": Ground.RAVINE, "destroyed": Ground.DESTROYED}
    ground.update((cell, unsafe.get(name, Ground.TILE)) for cell, name in types.items())
    marked = [cell for name in RUPTURE_MARKERS for cell in layout.marked(name)]

    # A destroyed tile does not show what it was, so it is taken for a plain one.
    plain_used = sum(name in ("plain", "destroyed") for name in types.values())
    spare_tiles = max(0, copies(layout.game, "normal-tiles", "plain") - plain_used)
    finds = sum(
        min(stock.in_play("cards", color), stock.in_play("treasures", color))
        for color in rules.colors
    )
    return Table(
        rules=rules,
        ground=ground,
        starts=tuple(cell for cell, name in types.items() if name == "start"),
        corrupted={
            cell: layout.field_of(layout.tiles[cell].symbol, "color", values.text, "").strip()
            for cell, name in types.items()
            if name == "corrupted"
        },
        ruptures=frozenset(cell for cell in marked if ground[cell] is Ground.TILE),
        bridges=stock.in_play("bridges"),
        bridges_return=BRIDGES_STAY_OUT not in layout.options,
        spare_tiles=spare_tiles,
        rolls=min(finds, spare_tiles),
    )


def _type_of(layout: Layout, tile: Tile) -> str:
    symbol = tile.symbol
    if symbol.piece.component == "ravine-tiles":
        return "ravine"
    name = layout.field_of(symbol, "type", values.choice("type", _TILE_TYPES), "")
    if not name:
        message = f"the symbol {symbol.name} is no tile; use normal-tiles/ITEM or ravine-tiles"
        raise input_error(tile.location, message)
    return name
