"""Square and hex grids, laid out and named as a layout's map is."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from punchboard._compose.elements.cells import Cell, cut_in, has_labels, label_size, paint_cells
from punchboard._compose.elements.lattices import Lattice
from punchboard._compose.elements.parts import Part
from punchboard._core import grid
from punchboard._model.drawing import Node

_LABEL_POINTS_PER_MM = 0.5


def paint_grid(part: Part) -> list[Node]:
    columns, rows = part.value
    places = [grid.Cell(row, column) for row, column in product(range(rows), range(columns))]
    lattice = Lattice(part, part.settings.get("shape", "rect"), places)
    return paint_lattice(part, lattice, grid_cells(part, lattice, places))


def grid_cells(part: Part, lattice: Lattice, places: Sequence[grid.Cell]) -> list[Cell]:
    cells = []
    for number, place in enumerate(places, start=1):
        names = {"name": str(place), "column": place.column + 1, "row": place.row + 1}
        box, cut = cut_in(lattice.slot(place), part, lattice.shape)
        cells.append(Cell(box, cut, str(place), {**names, "number": number}))
    return cells


def paint_lattice(part: Part, lattice: Lattice, cells: Sequence[Cell]) -> list[Node]:
    side_labels = list(lattice.side_labels())
    is_label_alone = "label" in part.element.settings and not cells[0].content
    style: dict[str, object] = {"align": "center", "valign": "middle" if is_label_alone else "top"}
    if has_labels(part):
        style["size"] = label_size(part, cells, min(cells[0].box.size) * _LABEL_POINTS_PER_MM)
    if part.settings.get("labels") != "cells":
        cells = [replace(cell, label="") for cell in cells]
    return part.turned(paint_cells(part, "cell", cells, style) + side_labels, part.content_box())
