"""Square and hex grids, laid out and named as a layout's map is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from punchboard._compose.elements.cells import SMALLEST_LABEL, Cell, cut_in, label_size, paint_cells
from punchboard._compose.elements.parts import Part
from punchboard._compose.elements.words import fitted_text
from punchboard._core import grid
from punchboard._core.colors import INK
from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import TOLERANCE, Box, Size
from punchboard._core.shapes import size_from_span
from punchboard._model.drawing import Node
from punchboard._model.elements import TYPE_KEYS

_LABEL_POINTS_PER_MM = 0.5
_LARGEST_SIDE_STRIP = 7.0


def paint_grid(part: Part) -> list[Node]:
    box, labels = part.content_box(), part.settings.get("labels", "none")
    strip = min(_LARGEST_SIDE_STRIP, min(box.size) / 10) if labels == "sides" else 0
    cells = _cells(part, Box.from_edges(box.x + strip, box.y + strip, box.right, box.bottom))
    nodes = list(_side_labels(part, cells, strip)) if strip else []

    has_own_labels = "label" in part.element.settings
    size = label_size(part, cells, min(cells[0].box.size) * _LABEL_POINTS_PER_MM)
    style = {"size": size, "align": "center", "valign": "middle" if has_own_labels else "top"}
    if labels != "cells":
        cells = [replace(cell, label="") for cell in cells]
    return part.turned(paint_cells(part, "cell", cells, style) + nodes, box)


def _cells(part: Part, box: Box) -> list[Cell]:
    columns, rows = part.value
    shape, gap = part.settings.get("shape", "rect"), part.settings.get("gap", 0)
    lattice = grid.Grid(shape if shape in grid.GRIDS else "square")
    places = [grid.Cell(row, column) for row, column in product(range(rows), range(columns))]
    # In these two, a cell is one unit across its flats.
    spread = Box.enclosing(map(lattice.centre, places))
    unit = size_from_span(shape, 1)
    largest = min(
        (room - gap * steps) / (steps + side)
        for room, steps, side in zip(box.size, spread.size, unit, strict=True)
    )
    span = part.settings.get("cell_size", largest)
    if span > largest + TOLERANCE:
        raise BadValueError(
            f"{columns} × {rows} cells of {span:g} mm do not fit a {box.size} box; "
            f"enlarge it, or use a cell_size of at most {int(largest * 100) / 100:g}"
        )

    cells = []
    for number, place in enumerate(places, start=1):
        x, y = (
            middle + (own - mean) * (span + gap)
            for middle, own, mean in zip(
                box.centre, lattice.centre(place), spread.centre, strict=True
            )
        )
        names = {"name": str(place), "column": place.column + 1, "row": place.row + 1}
        slot = Box.around((x, y), size_from_span(shape, span))
        cells.append(Cell(*cut_in(slot, part), str(place), {**names, "number": number}))
    return cells


def _side_labels(part: Part, cells: Sequence[Cell], strip: float) -> Iterator[Node]:
    """Letters above the columns, and numbers beside the rows."""
    columns, first = part.value[0], cells[0].box
    across, down = Size(min(first.size), strip), Size(strip, min(first.size))
    boxes = {
        grid.column_name(index): Box.around((cell.box.centre[0], first.y - strip / 2), across)
        for index, cell in enumerate(cells[:columns])
    } | {
        str(number): Box.around((first.x - strip / 2, cell.box.centre[1]), down)
        for number, cell in enumerate(cells[::columns], start=1)
    }
    size = max(SMALLEST_LABEL, min(strip, *first.size) * 1.6)
    style = {"size": size, "min_size": SMALLEST_LABEL, "color": INK}
    style |= {key: value for key, value in part.fixed_settings.items() if key in TYPE_KEYS}
    for text, box in boxes.items():
        yield from fitted_text(part, text, {**style, "align": "center", "valign": "middle"}, box)
