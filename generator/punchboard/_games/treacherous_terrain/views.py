"""The maps of a report: both sides of the row, and a new one whenever a tile has been turned."""

from dataclasses import replace

from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.story import Scene
from punchboard._games.treacherous_terrain.table import BACK, TILE_SIDE, Table
from punchboard._games.treacherous_terrain.tiles import as_map
from punchboard._model.layout import Layout
from punchboard._model.setup import Marker
from punchboard._model.verdict import Overlay, Trail, View

_BRIDGE = Marker("bridge", icon="stone-bridge")
_WAY_OUT = "off the tiles: start at base camp (left), finish at the treasure (right)"
_WAY_HOME = "off the tiles: start at the treasure (right), finish at base camp (left)"


def frames(table: Table) -> Overlay:
    return Overlay(blocks=tuple(table.cells_of(tile) for tile in range(len(table.fronts))))


def plain_back_view(layout: Layout) -> View:
    return View("Side 2", replace(layout, tiles=layout.other_maps[BACK], markers={}), key=BACK)


def back_view(layout: Layout, table: Table) -> View:
    return replace(plain_back_view(layout), overlay=frames(table))


def scene_view(layout: Layout, table: Table, scene: Scene) -> View:
    shown = replace(
        layout,
        tiles=as_map(layout, scene.spaces),
        setup=replace(layout.setup, markers={_BRIDGE.name: _BRIDGE}),
        markers={_BRIDGE.name: tuple(sorted(scene.bridges))} if scene.bridges else {},
    )
    top, left = table.origin
    ends = (left - 1, left + TILE_SIDE * len(table.fronts))
    overlay = replace(
        frames(table),
        open_cells=tuple(Cell(top + lane, end) for end in ends for lane in range(TILE_SIDE)),
        open_meaning=_WAY_HOME if scene.is_homeward else _WAY_OUT,
        trails=tuple(Trail(name, moves) for name, moves in scene.moves.items()),
        stops_meaning="after that turn",
    )
    return View(scene.title, shown, overlay, key=scene.title)
