"""The repeating patterns in which pieces of one cut can lie."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from punchboard._core.geometry import TOLERANCE, Box, Point, Size, Transform
from punchboard._core.shapes import Cut
from punchboard._impose.settings import PrintSettings
from punchboard._impose.spacing import Spacing, spacing_for

_placing = lru_cache(maxsize=1024)(Transform.placing)  # Every full sheet has the same slots.


class Slot(NamedTuple):
    centre: Point
    turn: int  # Degrees clockwise.

    def transform(self, cut: Cut) -> Transform:
        """From a face's coordinates to the page's."""
        return _placing(cut.size, self.turn, self.centre)

    def box(self, cut: Cut, outset: float = 0) -> Box:
        size = cut.box(outset).size
        return Box.around(self.centre, size.turned() if self.turn % 180 else size)


class Lattice(NamedTuple):
    """Rows of slots. If they are staggered, every second row starts half a step later."""

    spacing: Spacing
    turn: int
    step: Size
    is_staggered: bool = False

    def span(self, area: Box, edge: float) -> Box:
        """Where centres can lie, if each cut is to stay `edge` inside `area`."""
        size = Slot((0, 0), self.turn).box(self.spacing.cut, edge).size
        return Box.around(area.centre, Size(area.width - size.width, area.height - size.height))

    def capacity(self, span: Box) -> int:
        rows = _how_many(span.height, self.step.height)
        even_rows, odd_rows = (rows + 1) // 2, rows // 2
        return even_rows * self._row_length(span, 0) + odd_rows * self._row_length(span, 1)

    def slots(self, span: Box) -> Iterator[Slot]:
        """In reading order, from the top left of `span`."""
        for row in range(_how_many(span.height, self.step.height)):
            y = span.y + row * self.step.height
            for column in range(self._row_length(span, row)):
                x = span.x + self._indent(row) + column * self.step.width
                yield Slot((x, y), self.turn)

    def centred(self, span: Box) -> Box:
        """The span without its slack, so that its slots lie in the middle."""
        rows = _how_many(span.height, self.step.height)
        if rows % 2 == 0 and not self._row_length(span, 1):
            rows -= 1
        width = max(
            self._indent(row) + (self._row_length(span, row) - 1) * self.step.width
            for row in range(min(rows, 2))
        )
        return Box.around(span.centre, Size(width, (rows - 1) * self.step.height))

    def _indent(self, row: int) -> float:
        return self.step.width / 2 if self.is_staggered and row % 2 else 0

    def _row_length(self, span: Box, row: int) -> int:
        return _how_many(span.width - self._indent(row), self.step.width)


def lattices(cut: Cut, bleed: float, settings: PrintSettings) -> Iterator[Lattice]:
    """Every pattern that the settings allow, with the preferred ones first.

    The pieces turn rather than the page, since printers differ in how they flip a turned page.
    """
    if settings.pack == "tight" and cut.shape != "rect":
        yield from _nested(spacing_for(cut, bleed, settings.marks, is_nested=True))
    yield from _straight(spacing_for(cut, bleed, settings.marks))


def _straight(spacing: Spacing) -> Iterator[Lattice]:
    for turn, cell in _cells(spacing):
        if not spacing.cut.is_hex:
            yield Lattice(spacing, turn, cell)
        # Hexes that meet corner to corner leave triangles between them, and every edge in line.
        elif cell.width > cell.height:
            yield Lattice(spacing, turn, cell, is_staggered=True)
        else:
            yield Lattice(spacing, turn, Size(2 * cell.width, cell.height / 2), is_staggered=True)


def _nested(spacing: Spacing) -> Iterator[Lattice]:
    for turn, cell in _cells(spacing):
        apart = min(cell)
        touching_in_rows = Size(apart, apart * math.sqrt(3) / 2)
        touching_in_columns = Size(apart * math.sqrt(3), apart / 2)
        if cell.width <= cell.height:
            yield Lattice(spacing, turn, touching_in_rows, is_staggered=True)
        if cell.width >= cell.height:
            yield Lattice(spacing, turn, touching_in_columns, is_staggered=True)


def _cells(spacing: Spacing) -> Iterator[tuple[int, Size]]:
    """A piece's bounds with its share of the gap, upright and turned."""
    cell = spacing.cut.box(spacing.surround).size
    yield 0, cell
    yield 90, cell.turned()


def _how_many(length: float, step: float) -> int:
    return max(0, math.floor((length + TOLERANCE) / step) + 1)
