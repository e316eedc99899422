"""Tracks of numbered or labelled spaces."""

import math
from collections.abc import Sequence
from itertools import pairwise

from punchboard._compose.elements.cells import Cell, cut_in, label_size, paint_cells
from punchboard._compose.elements.paint import painted
from punchboard._compose.elements.parts import Part
from punchboard._compose.elements.routes import ROUTES, Course
from punchboard._compose.field_text import FieldText
from punchboard._core.colors import INK
from punchboard._core.geometry import Line, separate_lines
from punchboard._core.numbers import decimal_text
from punchboard._core.polygons import direction, moved
from punchboard._model.drawing import Node

_LABEL_POINTS_PER_MM = 1.2
_SHORTEST_LINK = 0.05


def paint_track(part: Part) -> list[Node]:
    settings, box = part.settings, part.content_box()
    count = part.value if isinstance(part.value, int) else len(part.value)
    if not count:
        return []
    route = settings.get("route", "row" if box.width >= box.height else "column")
    shape = settings.get("shape", "circle" if route == "ring" else "rect")
    gap = settings.get("gap", 0)
    slots = ROUTES[route](Course(box, count, gap, settings.get("across"), shape))

    spaces = []
    for index, slot in enumerate(slots):
        number = round(settings.get("start", 1) + index * settings.get("step", 1), 9)
        label = decimal_text(number, 9) if isinstance(part.value, int) else part.value[index]
        names = {"number": number, "label": FieldText(label), "index": index + 1}
        names |= {"first": index == 0, "last": index == count - 1}
        spaces.append(Cell(*cut_in(slot, part, shape), label, names))

    largest = min(min(space.box.size) for space in spaces) * _LABEL_POINTS_PER_MM
    style = {"size": label_size(part, spaces, largest), "align": "center", "valign": "middle"}
    links = _links(part, [*spaces, spaces[0]] if route in ("loop", "ring") else spaces)
    return part.turned(links + paint_cells(part, "space", spaces, style), box)


def _links(part: Part, spaces: Sequence[Cell]) -> list[Node]:
    """Lines across the gaps, which show the way."""
    lines = [line for pair in pairwise(spaces) if (line := _link(*pair))]
    paint = {"stroke": INK, **part.fixed_settings, "fill": None}
    return painted(separate_lines(lines), paint) if lines else []


def _link(first: Cell, second: Cell) -> Line | None:
    start, end = first.box.centre, second.box.centre
    if start == end:
        return None
    heading = direction(start, end)
    leaving, arriving = first.cut.reach(heading), second.cut.reach(heading)
    if math.dist(start, end) - leaving - arriving < _SHORTEST_LINK:
        return None
    return moved(start, heading, leaving), moved(end, heading, -arriving)
