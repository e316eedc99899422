"""A row as it lies on a table: the kit's tiles, between base camp and the treasure."""

from collections.abc import Iterator

from punchboard._core.diagnostics import input_error
from punchboard._core.geometry import Point
from punchboard._games.treacherous_terrain.setup_rules import misshapen
from punchboard._games.treacherous_terrain.table import (
    CORNERS,
    QUARTER,
    TILE_SIDE,
    Face,
    Table,
    read_table,
)
from punchboard._games.treacherous_terrain.tiles import deal_of, kit_tiles
from punchboard._model.layout import Layout
from punchboard._model.setup import PieceRef
from punchboard._model.spread import Choice, Spot, Spread

_TILES = "tiles"


def spread(layout: Layout, _usual: Spread) -> Spread:
    for fault in misshapen(layout):
        raise input_error(layout.location_of(fault.key or "map"), fault.message)
    game, table = layout.game, read_table(layout)
    length = len(table.fronts)
    spots = tuple(_spot(layout, table, tile) for tile in range(length))
    return (
        Spread(spots, pitch=game.component(_TILES).cut.size.width / TILE_SIDE)
        .with_board(game, "base-camp", _centre(table, -1))
        .with_board(game, "treasure-pile", _centre(table, length))
    )


def _spot(layout: Layout, table: Table, tile: int) -> Spot:
    if deal := deal_of(layout):
        name, turns = deal[tile]
        piece, location = PieceRef(_TILES, name), layout.location_of("tiles")
        choices = tuple(Choice(item, turns * QUARTER) for item in layout.game.items_of(piece))
    else:
        name = f"tile {tile + 1}"
        piece, location = PieceRef(_TILES), layout.location_of("map")
        choices = tuple(_tiles_like(layout, table, tile))
    return Spot(piece, choices, _centre(table, tile), name, location, table.cell(tile, 0))


def _tiles_like(layout: Layout, table: Table, tile: int) -> Iterator[Choice]:
    """Those that show the map's spaces, and the back's if it is given."""
    items = layout.game.component(_TILES).items
    for item, printed in zip(items, kit_tiles(layout.game), strict=True):
        for turns in range(len(CORNERS)):
            has_back = not table.backs or _turned(printed.back, turns) == table.backs[tile]
            if has_back and _turned(printed.front, turns) == table.fronts[tile]:
                yield Choice(item, turns * QUARTER)
                break


def _turned(face: Face, turns: int) -> Face:
    return tuple(face[corner - turns] for corner in range(len(face)))


def _centre(table: Table, tile: int) -> Point:
    row, column = table.cell(tile, 0)
    return (column + 0.5, row + 0.5)
