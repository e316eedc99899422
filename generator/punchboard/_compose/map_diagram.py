"""A layout's map as a drawing, with what the verdict has to show on it."""

from collections.abc import Iterator

from punchboard._compose.map_edges import MapEdges
from punchboard._compose.map_signs import MapSigns
from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.typeset import label
from punchboard._core.colors import ALARM, GREY, INK, WHITE, Color
from punchboard._core.geometry import Box, Point, Size, Transform, polyline
from punchboard._core.grid import Cell, column_name
from punchboard._core.shapes import Cut, ellipse, rectangle, size_from_span
from punchboard._model.drawing import Drawing, Group, Node, Shape, Stroke
from punchboard._model.layout import Tile
from punchboard._model.verdict import Trail, View

_PITCH = 20.0
# Told apart with any kind of colour vision.
_TRAIL_COLORS = (Color(0, 92, 175), Color(150, 50, 140), Color(0, 122, 90), Color(35, 35, 35))

_GAP = 1.0
_AXIS = 7.0
_EDGE_ROOM = 1.1
_NUMBER_COLOR = Color(200, 70, 20)
_OPEN_COLOR = Color(0, 130, 110)
_TRAIL_SPACING = 3.3
_BADGE = 5.2


class MapDiagram:
    def __init__(self, view: View, at_fault: frozenset[Cell], signs: MapSigns) -> None:
        self._layout = layout = view.layout
        self._overlay = view.overlay
        self._at_fault = at_fault
        self._signs = signs
        self.edges = MapEdges(layout)
        shape = layout.grid.cell_shape
        self._cut = Cut(shape, size_from_span(shape, _PITCH - _GAP))
        self._cells = [*layout.tiles, *view.overlay.open_cells, *at_fault]

    def drawing(self) -> Drawing:
        if not self._cells:
            return Drawing(Size(0, 0), ())
        bounds = Box.uniting(map(self._box, self._cells)).grown(_GAP)
        nodes = [
            *self._axes(bounds),
            *(node for cell in self._overlay.open_cells for node in self._open_cell(cell)),
            *(node for cell, tile in self._layout.tiles.items() for node in self._tile(cell, tile)),
            *map(self._frame, self._overlay.blocks),
            *(self._fault(cell) for cell in sorted(self._at_fault)),
            *(node for cell in self._layout.tiles for node in self._edges_of(cell)),
            *self._trails(),
            *(node for cell in self._layout.tiles for node in self._badges(cell)),
        ]
        into_view = Transform.shift(_AXIS - bounds.x, _AXIS - bounds.y)
        size = Size(bounds.width + _AXIS, bounds.height + _AXIS)
        return Drawing(size, (Group(tuple(nodes), into_view),))

    def _centre(self, cell: Cell) -> Point:
        x, y = self._layout.grid.centre(cell)
        return (x * _PITCH, y * _PITCH)

    def _box(self, cell: Cell) -> Box:
        return Box.around(self._centre(cell), self._cut.size)

    def _outlined(self, cell: Cell, outset: float, fill: Color | None, pen: Stroke | None) -> Group:
        box = self._box(cell)
        return Group((Shape(self._cut.outline(outset), fill, pen),), Transform.shift(box.x, box.y))

    def _axes(self, bounds: Box) -> Iterator[Node]:
        style = TextStyle(9, color=GREY, align="center", valign="middle")
        size = Size(_AXIS + 2, _AXIS)
        for column in sorted({cell.column for cell in self._cells if cell.column >= 0}):
            centre = (self._centre(Cell(0, column))[0], bounds.y - _AXIS / 2)
            yield from label(column_name(column), Box.around(centre, size), style, bold=True)
        for row in sorted({cell.row for cell in self._cells if cell.row >= 0}):
            centre = (bounds.x - _AXIS / 2, self._centre(Cell(row, 0))[1])
            yield from label(str(row + 1), Box.around(centre, size), style, bold=True)

    def _tile(self, cell: Cell, tile: Tile) -> Iterator[Node]:
        color, icon = self._signs.looks(tile.symbol)[0], self._signs.telling_icon(tile.symbol)
        ink = color.legible_ink()
        x, y = centre = self._centre(cell)
        yield self._outlined(cell, 0, color, None)
        faint = ink._replace(alpha=70) if self._overlay.trails and ink == INK else ink
        sign = self._signs.sign(icon, tile.symbol.name, Box.around(centre, Size(9.5, 9.5)), faint)
        yield Group(sign, Transform.turn(tile.rotation, centre))

        is_square = self._cut.shape == "rect"
        style = TextStyle(6.5, 4, ink, "left" if is_square else "center")
        inset = 0 if self._layout.setup.edges is None else _EDGE_ROOM
        width = _PITCH - _GAP - 2 - 2 * inset
        yield from label(str(cell), Box(x - width / 2, y - 8.6 + inset, width, 3), style)

    def _edges_of(self, cell: Cell) -> Iterator[Node]:
        """Drawn inside the red outline of a cell at fault, since they are often the reason."""
        inset = _EDGE_ROOM if cell in self._at_fault else 0
        return self.edges.around(cell, self._box(cell).grown(-inset))

    def _badges(self, cell: Cell) -> Iterator[Node]:
        x, y = self._centre(cell)
        reach = 6.6 if self._cut.shape == "rect" else 5.6
        if cell in self._overlay.numbers:
            box = Box.around((x + reach, y - reach), Size(_BADGE - 0.8, _BADGE - 0.8))
            yield from number_badge(self._overlay.numbers[cell], box)
        names = self._layout.markers_on(cell)
        for index, name in enumerate(names):
            step = min(_BADGE, 2 * reach / max(1, len(names) - 1))
            box = Box.around((x - reach + index * step, y + reach), Size(_BADGE, _BADGE))
            yield from self._signs.marker_badge(name, box)

    def _open_cell(self, cell: Cell) -> Iterator[Node]:
        yield self._outlined(cell, -0.4, _OPEN_COLOR._replace(alpha=18), Stroke(_OPEN_COLOR, 0.25))
        yield from open_sign(Box.around(self._centre(cell), Size(5, 5)))

    def _frame(self, block: tuple[Cell, ...]) -> Node:
        box = Box.uniting(map(self._box, block))
        return Shape(rectangle(box.grown(_GAP / 2)), stroke=Stroke(INK, _GAP))

    def _fault(self, cell: Cell) -> Node:
        return self._outlined(
            cell, -0.2, ALARM._replace(alpha=50), Stroke(ALARM, 1.4, rounded=True)
        )

    def _trails(self) -> Iterator[Node]:
        """Trails run side by side, and each round's stop is numbered."""
        trails = self._overlay.trails
        stops: list[Node] = []
        for index, trail in enumerate(trails):
            color = trail_color(trail, index)
            shift = (index - (len(trails) - 1) / 2) * _TRAIL_SPACING * min(1, 3.2 / len(trails))
            for number, points in self._trail_points(trail, shift):
                yield Shape(polyline(points), stroke=Stroke(WHITE, 1.4, rounded=True))
                yield Shape(polyline(points), stroke=Stroke(color, 0.8, rounded=True))
                stops += number_badge(number, Box.around(points[-1], Size(3.8, 3.8)), color)
        yield from stops

    def _trail_points(self, trail: Trail, shift: float) -> Iterator[tuple[int, list[Point]]]:
        for number, route in trail.moves.items():
            yield number, [(x + shift, y + shift) for x, y in map(self._centre, route)]


def trail_color(trail: Trail, index: int) -> Color:
    return trail.color or _TRAIL_COLORS[index % len(_TRAIL_COLORS)]


def number_badge(number: int, box: Box, color: Color | None = None) -> list[Node]:
    """A disc in a trail's colour, or a square for the overlay's numbers."""
    outline = ellipse(box) if color else rectangle(box, 0.7)
    ink = color.legible_ink() if color else WHITE
    style = TextStyle(box.height * 1.9, 2, ink, "center", "middle")
    figure = label(str(number), box, style, bold=True)
    return [Shape(outline, color or _NUMBER_COLOR, Stroke(WHITE, 0.25)), *figure]


def open_sign(box: Box) -> list[Node]:
    x, y = box.centre
    strokes = ([(box.x, y), (box.right, y)], [(x, box.y), (x, box.bottom)])
    return [
        Shape(polyline(each), stroke=Stroke(_OPEN_COLOR, 0.7, rounded=True)) for each in strokes
    ]
