"""The layout's map in grey, with each cell coloured by its share of what happened there."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from punchboard._compose.column import Column
from punchboard._compose.gallery import Gallery
from punchboard._compose.key import KeyEntry, add_key
from punchboard._compose.map_edges import MapEdges
from punchboard._compose.map_signs import MapSigns
from punchboard._compose.simulation.marks import key_entry, words
from punchboard._core.colors import GREY, Color
from punchboard._core.estimates import percent
from punchboard._core.geometry import Box, Point, Size, Transform
from punchboard._core.grid import Cell, column_name
from punchboard._core.shapes import Cut, rectangle, size_from_span
from punchboard._model.document import FULL_WIDTH
from punchboard._model.drawing import Drawing, Group, Node, Shape
from punchboard._model.layout import Layout
from punchboard._model.setup import Marker, Symbol

_COLD = Color(234, 234, 237)
_RAMP = (Color(255, 241, 189), Color(253, 176, 84), Color(227, 74, 40), Color(128, 0, 38))
_AXIS = 6.0
_ROOM = Size(FULL_WIDTH - _AXIS, 94)  # So that it shares a page with the other charts.
_LARGEST_PITCH = 15.0
_LEAST_PITCH_FOR_SIGNS = 4.5
_LEAST_PITCH_FOR_SHARES = 6.5
_AXIS_LABEL_PITCH = 5.0
_GAP_SHARE = 0.05


class HeatMap:
    def __init__(self, layout: Layout, counts: Mapping[Cell, int], gallery: Gallery) -> None:
        self._layout = layout
        self._counts = counts
        self._signs = MapSigns(layout, gallery)
        self._icons = {symbol: self._signs.looks(symbol)[1] for symbol in layout.symbols_used}
        self._edges = MapEdges(layout)
        self._total, self._most = sum(counts.values()), max(counts.values(), default=0)
        self._cells = sorted({*layout.tiles, *counts})
        shape = layout.grid.cell_shape
        cell_size = size_from_span(shape, 1)
        boxes = (Box.around(layout.grid.centre(cell), cell_size) for cell in self._cells)
        self._bounds = bounds = Box.uniting(boxes)
        self._pitch = min(_LARGEST_PITCH, _ROOM.width / bounds.width, _ROOM.height / bounds.height)
        self._cut = Cut(shape, size_from_span(shape, self._pitch * (1 - _GAP_SHARE)))

    def drawing(self) -> Drawing:
        column = Column(0, _AXIS + self._bounds.height * self._pitch + 3, FULL_WIDTH)
        column.nodes += self._axes()
        column.nodes += (node for cell in self._cells for node in self._cell(cell))
        if self._counts:
            add_key(column, self._heat_key())
        if self._pitch >= _LEAST_PITCH_FOR_SIGNS and self._layout.tiles:
            add_key(column, self._map_key())
        return Drawing(Size(FULL_WIDTH, column.y), tuple(column.nodes))

    def _centre(self, cell: Cell) -> Point:
        x, y = self._layout.grid.centre(cell)
        return (
            _AXIS + (x - self._bounds.x) * self._pitch,
            _AXIS + (y - self._bounds.y) * self._pitch,
        )

    def _axes(self) -> Iterator[Node]:
        """A board can grow above row 1 or left of column A, where cells have no names."""
        step = math.ceil(_AXIS_LABEL_PITCH / self._pitch)
        size = Size(_AXIS + 1, _AXIS - 1)
        for column in sorted({cell.column for cell in self._cells}):
            if column >= 0 and column % step == 0:
                box = Box.around((self._centre(Cell(0, column))[0], _AXIS / 2), size)
                yield from words(column_name(column), box, 7.5, GREY, "center")
        for row in sorted({cell.row for cell in self._cells}):
            if row >= 0 and row % step == 0:
                box = Box.around((_AXIS / 2, self._centre(Cell(row, 0))[1]), size)
                yield from words(str(row + 1), box, 7.5, GREY, "center")

    def _cell(self, cell: Cell) -> Iterator[Node]:
        box, count = Box.around(self._centre(cell), self._cut.size), self._counts.get(cell, 0)
        color = self._color(count) if count else _COLD
        yield Group((Shape(self._cut.outline(0), color),), Transform.shift(box.x, box.y))
        if self._pitch < _LEAST_PITCH_FOR_SIGNS:
            return
        shows_share = count > 0 and self._pitch >= _LEAST_PITCH_FOR_SHARES
        ink = color.legible_ink()
        if cell in self._layout.tiles:
            yield from self._piece(cell, box, ink.faded(0.5), is_raised=shows_share)
        if shows_share:
            x, y = box.centre
            y += self._pitch * 0.22 if cell in self._layout.tiles else 0
            place = Box.around((x, y), Size(self._pitch * 0.9, self._pitch * 0.4))
            yield from words(self._share(count), place, min(9, self._pitch * 0.8), ink, "center")

    def _piece(self, cell: Cell, box: Box, ink: Color, is_raised: bool) -> Iterator[Node]:
        tile, (x, y) = self._layout.tiles[cell], box.centre
        side = self._pitch * (0.38 if is_raised else 0.5)
        lift = self._pitch * 0.17 if is_raised else 0
        place = Box.around((x, y - lift), Size(side, side))
        yield from self._sign(tile.symbol, place, ink)
        yield from self._edges.around(cell, box)
        badge = self._pitch * 0.28
        corner = self._pitch * (0.33 if self._cut.shape == "rect" else 0.27)
        for index, marker in enumerate(self._layout.markers_on(cell)):
            centre = (x + corner, y - corner + index * badge)
            yield from self._signs.marker_badge(marker, Box.around(centre, Size(badge, badge)))

    def _sign(self, symbol: Symbol, box: Box, ink: Color) -> tuple[Node, ...]:
        """Without their colours, symbols that share an icon need their letters."""
        icon = self._icons[symbol]
        is_shared = list(self._icons.values()).count(icon) > 1
        return self._signs.sign("" if is_shared else icon, symbol.name, box, ink)

    def _share(self, count: int) -> str:
        share = round(100 * count / self._total)
        if share == 100 and count < self._total:
            return ">99%"
        return f"{share}%" if share else "<1%"

    def _color(self, count: float) -> Color:
        position = count / self._most * (len(_RAMP) - 1)
        step = min(int(position), len(_RAMP) - 2)
        blend = position - step
        channels = zip(_RAMP[step], _RAMP[step + 1], strict=True)
        return Color(*(round(cooler + (hotter - cooler) * blend) for cooler, hotter in channels))

    def _heat_key(self) -> Iterator[KeyEntry]:
        least = min(self._counts.values())
        for count in dict.fromkeys((least, (least + self._most) // 2, self._most)):
            share = percent(count / self._total)
            yield key_entry(self._color(count), f"{count:,} of {self._total:,} ({share})")

    def _map_key(self) -> Iterator[KeyEntry]:
        for symbol in self._layout.symbols_used:
            yield partial(self._swatch, symbol), symbol.label
        declared = self._layout.setup.markers
        markers = (declared.get(name, Marker(name)) for name in self._layout.markers)
        by_look = {(each.icon or each.name, each.label or each.name): each for each in markers}
        for (_, label), marker in by_look.items():
            yield partial(self._signs.marker_badge, marker.name), label

    def _swatch(self, symbol: Symbol, box: Box) -> list[Node]:
        return [Shape(rectangle(box, 0.8), _COLD), *self._sign(symbol, box.grown(-0.6), GREY)]
