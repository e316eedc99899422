"""Where the cells of a grid or a map lie in their box, and the labels along its sides."""

from collections.abc import Collection, Iterator

from punchboard._compose.elements.cells import SMALLEST_LABEL
from punchboard._compose.elements.parts import Part
from punchboard._compose.elements.words import fitted_text
from punchboard._core import grid
from punchboard._core.colors import INK
from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import TOLERANCE, Box, Size
from punchboard._core.shapes import size_from_span
from punchboard._model.drawing import Node
from punchboard._model.elements import TYPE_KEYS

_LARGEST_SIDE_STRIP = 7.0


class Lattice:
    def __init__(self, part: Part, shape: str, places: Collection[grid.Cell]) -> None:
        self.shape = shape
        self._part = part
        self._grid = grid.Grid(shape if shape in grid.GRIDS else "square")
        self._gap = part.settings.get("gap", 0)
        self._rows, self._columns = (
            range(min(numbers), max(numbers) + 1) for numbers in zip(*places, strict=True)
        )
        box, self._strip = part.content_box(), 0.0
        if part.settings.get("labels") == "sides":
            self._strip = min(_LARGEST_SIDE_STRIP, min(box.size) / 10)
            places = [*places, *self._top_row(), *self._left_column()]
        self._room = Box.from_edges(box.x + self._strip, box.y + self._strip, box.right, box.bottom)
        # Neighbours are one unit apart in this.
        self._spread = Box.enclosing(map(self._grid.centre, places))
        self._span = self._chosen_span()

    def slot(self, place: grid.Cell) -> Box:
        x, y = (
            middle + (own - mean) * (self._span + self._gap)
            for middle, own, mean in zip(
                self._room.centre, self._grid.centre(place), self._spread.centre, strict=True
            )
        )
        return Box.around((x, y), size_from_span(self.shape, self._span))

    def side_labels(self) -> Iterator[Node]:
        """Letters above the columns, and numbers beside the rows, if they are asked for."""
        if not self._strip:
            return
        part, strip, span = self._part, self._strip, self._span
        edge = Box.around(self._room.centre, self._extent(span))
        boxes = {}
        for place in self._top_row():
            above = (self.slot(place).centre[0], edge.y - strip / 2)
            boxes[grid.column_name(place.column)] = Box.around(above, Size(span, strip))
        for place in self._left_column():
            beside = (edge.x - strip / 2, self.slot(place).centre[1])
            boxes[str(place.row + 1)] = Box.around(beside, Size(strip, span))
        size = max(SMALLEST_LABEL, min(strip, span) * 1.6)
        style = {"size": size, "min_size": SMALLEST_LABEL, "color": INK}
        style |= {key: value for key, value in part.fixed_settings.items() if key in TYPE_KEYS}
        for text, box in boxes.items():
            yield from fitted_text(
                part, text, {**style, "align": "center", "valign": "middle"}, box
            )

    def _top_row(self) -> list[grid.Cell]:
        return [grid.Cell(self._rows[0], column) for column in self._columns]

    def _left_column(self) -> list[grid.Cell]:
        return [grid.Cell(row, self._columns[0]) for row in self._rows]

    def _extent(self, span: float) -> Size:
        sides = zip(self._spread.size, size_from_span(self.shape, span), strict=True)
        return Size(*(steps * (span + self._gap) + side for steps, side in sides))

    def _chosen_span(self) -> float:
        """A cell's width across the flats."""
        unit = size_from_span(self.shape, 1)
        largest: float = min(
            (room - self._gap * steps) / (steps + side)
            for room, steps, side in zip(self._room.size, self._spread.size, unit, strict=True)
        )
        span: float = self._part.settings.get("cell_size", largest)
        if span > largest + TOLERANCE:
            raise BadValueError(
                f"{len(self._columns)} × {len(self._rows)} cells of {span:g} mm do not fit a "
                f"{self._room.size} box; enlarge it, or use a cell_size of at most "
                f"{int(largest * 100) / 100:g}"
            )
        return span
