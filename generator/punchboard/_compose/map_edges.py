"""The edges that a game's rules read, drawn on a map."""

import math
from collections.abc import Iterator
from itertools import cycle

from punchboard._core.colors import INK, WHITE, Color, parse_color
from punchboard._core.diagnostics import BadValueError, InputError
from punchboard._core.geometry import Box, Point, polyline
from punchboard._core.grid import Cell
from punchboard._model.drawing import Node, Shape, Stroke
from punchboard._model.edges import tile_edges
from punchboard._model.layout import Layout, Tile
from punchboard._model.setup import NO_EDGE

_COLORS = (
    Color(230, 159, 0),
    Color(86, 180, 233),
    Color(0, 158, 115),
    Color(204, 121, 167),
    Color(0, 114, 178),
    Color(213, 94, 0),
    Color(240, 228, 66),
)
_WALL = "wall"
_WIDTH = 0.08  # As a share of a piece's width.
_HALO = 1.4
_MARK = 0.4  # As a share of a wall's length.


def edges_as_printed(layout: Layout, tile: Tile) -> list[str]:
    """In the order that the `edges` element takes, or none where the rules read none."""
    edges = _readable_edges(layout, tile)
    first = int(layout.grid.kind == "hex-pointy")
    return [*edges[first:], *edges[:first]]


def _readable_edges(layout: Layout, tile: Tile) -> tuple[str, ...]:
    if layout.setup.edges is None:
        return ()
    try:
        return tile_edges(layout, tile)
    except InputError:
        return ()  # No rule needed this piece's edges, or the check would have failed.


class MapEdges:
    """A wall is dark and runs the whole edge. Any other value is a short bar in its own colour."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._edges = {cell: self._shown(cell) for cell in layout.tiles}
        marks = sorted({edge for edges in self._edges.values() for edge in edges} - {NO_EDGE})
        self._colors = {
            edge: self._color_called(edge) or usual for edge, usual in zip(marks, cycle(_COLORS))
        }

    @property
    def meanings(self) -> list[str]:
        return list(self._colors)

    def swatch(self, edge: str, box: Box) -> list[Node]:
        width, middle = box.height / 4, box.centre[1]
        return self._bar(edge, [(box.x + width, middle), (box.right - width, middle)], width)

    def around(self, cell: Cell, box: Box) -> Iterator[Node]:
        """The edges of the piece on a cell, just inside an outline that fills `box`."""
        grid, span = self._layout.grid, min(box.size)
        reach = span * (1 - _WIDTH) / 2
        (x, y), (centre_x, centre_y) = grid.centre(cell), box.centre
        for edge, neighbour in zip(self._edges[cell], grid.neighbours(cell), strict=False):
            if edge == NO_EDGE:
                continue
            far_x, far_y = grid.centre(neighbour)
            across, down = far_x - x, far_y - y
            half = reach * math.tan(math.radians(grid.turn_step / 2))
            if not self._is_wall(edge):
                half *= _MARK
            middle_x, middle_y = centre_x + across * reach, centre_y + down * reach
            ends = [(middle_x - down * each, middle_y + across * each) for each in (-half, half)]
            yield from self._bar(edge, ends, span * _WIDTH)

    def _shown(self, cell: Cell) -> tuple[str, ...]:
        """Where edges only say where one can pass, the walls say it all."""
        rules = self._layout.setup.edges
        edges = _readable_edges(self._layout, self._layout.tiles[cell])
        if rules is None or not rules.has_walls:
            return edges
        unnamed = {edge: NO_EDGE if rules.is_passable(edge) else _WALL for edge in (NO_EDGE, "yes")}
        return tuple(unnamed.get(edge, edge) for edge in edges)

    def _is_wall(self, edge: str) -> bool:
        rules = self._layout.setup.edges
        return rules is not None and not rules.is_passable(edge)

    def _color_called(self, edge: str) -> Color | None:
        try:
            return parse_color(edge, self._layout.game.colors)
        except BadValueError:
            return INK if edge == _WALL else None

    def _bar(self, edge: str, ends: list[Point], width: float) -> list[Node]:
        bar = Shape(polyline(ends), stroke=Stroke(self._colors[edge], width, rounded=True))
        if self._is_wall(edge):
            return [bar]
        return [Shape(polyline(ends), stroke=Stroke(WHITE, width * _HALO, rounded=True)), bar]
