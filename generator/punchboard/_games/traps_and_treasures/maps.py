"""What the report draws: the laid rooms' levels, and the winning route among the rings."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

from punchboard._core.diagnostics import BadValueError
from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures.doors import Doors, parse_doors, shape_of, turned
from punchboard._games.traps_and_treasures.dungeon import first_ring, level_of, open_spaces, ring_of
from punchboard._games.traps_and_treasures.table import HOME, TILES, Table
from punchboard._model.fields import Fields
from punchboard._model.layout import Layout, Tile
from punchboard._model.setup import NO_PIECE, PieceRef, Symbol
from punchboard._model.verdict import Overlay, Trail, View

CellFinder = Callable[[Mapping[str, int]], Cell]  # From a deed's `after` to its cell in the view.

_MOST_RINGS_SHOWN = 6


def rings_shown(table: Table) -> int:
    return min(first_ring(table, table.levels), _MOST_RINGS_SHOWN)


def overlay_of_laid(table: Table) -> Overlay:
    return Overlay(
        numbers={cell: level_of(table, cell) for cell in table.rooms if cell != table.home},
        numbers_meaning="the room's level",
        open_cells=tuple(open_spaces(table)),
        open_meaning="empty, with a door leading to it",
    )


def view_of_win(layout: Layout, table: Table, line: Mapping[str, Any]) -> tuple[View, CellFinder]:
    """The dungeon as the line leaves it. Its cells keep their names unless it outgrows them."""
    moves = [deed for turn in line["turns"] for deed in turn["deeds"] if deed["deed"] == "move"]
    route = [table.home]
    tiles = dict(layout.tiles)
    for move in moves:
        cell = _from_home(table.home, move["after"])
        if cell not in route:
            route.append(cell)
        if "lay" in move:
            tiles[cell] = _tile_with(layout, move["lay"])

    down = max(0, *(-cell.row for cell in route))
    right = max(0, *(-cell.column for cell in route))

    def shifted(cell: Cell) -> Cell:
        return Cell(cell.row + down, cell.column + right)

    shown = {**dict(_ring_spaces(layout, table)), **tiles}
    shown = {shifted(cell): tile for cell, tile in sorted(shown.items()) if min(shifted(cell)) >= 0}
    overlay = Overlay(
        numbers={shifted(cell): level_of(table, cell) for cell in tiles if cell != table.home},
        numbers_meaning="the room's level",
        trails=(Trail("the way out and back,", {len(route) - 1: tuple(map(shifted, route))}),),
        stops_meaning="with its moves each way",
    )
    home = shifted(table.home)
    title = "The dungeon after the winning line"
    title += "" if home == table.home else f", moved so that home is on {home}"
    view = View(title, replace(layout, tiles=shown, markers={}), overlay, key="line")
    return view, lambda after: _from_home(home, after)


def with_rings(layout: Layout, table: Table) -> Layout:
    """The layout among the empty spaces of its rings, as far as they have names."""
    spaces = {cell: space for cell, space in _ring_spaces(layout, table) if cell.has_name}
    return replace(layout, tiles=dict(sorted({**spaces, **layout.tiles}.items())))


def _from_home(home: Cell, after: Mapping[str, int]) -> Cell:
    return Cell(home.row + after["south"], home.column + after["east"])


def _tile_with(layout: Layout, doors: Doors) -> Tile:
    """A symbol from the legend, turned so as to have these doors."""
    for name, symbol in layout.legend.items():
        if name != HOME and symbol.fields is not None:
            unturned = symbol.fields.read("open", parse_doors, "")
            for degrees in (0, 90, 180, 270):
                if turned(unturned, degrees) == doors:
                    return Tile(symbol, degrees, layout.location)
    fields = Fields({"open": " ".join(doors)}, layout.location)
    return Tile(Symbol(doors, PieceRef(TILES), shape_of(doors), fields=fields), 0, layout.location)


def _ring_spaces(layout: Layout, table: Table) -> Iterator[tuple[Cell, Tile]]:
    """The empty table round home, coloured by level as on the dungeon guide."""
    rings = rings_shown(table)
    spaces = {level: _space(layout, level) for level in range(1, table.levels + 1)}
    for south, east in product(range(-rings, rings + 1), repeat=2):
        cell = _from_home(table.home, {"south": south, "east": east})
        if 0 < ring_of(table, cell) <= rings:
            yield cell, spaces[level_of(table, cell)]


def _space(layout: Layout, level: int) -> Tile:
    no_walls = Fields({"open": "n e s w"}, layout.location)
    symbol = Symbol(str(level), NO_PIECE, f"empty space on level {level}", fields=no_walls)
    with suppress(BadValueError):
        symbol = replace(symbol, color=layout.game.parse_color(f"haze-{level}"))
    return Tile(symbol, 0, layout.location)
