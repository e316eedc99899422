"""Where the spaces of a track lie. Each route gives their boxes in order."""

import math
from collections.abc import Callable, Mapping

from punchboard._core.diagnostics import BadValueError
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Size
from punchboard._core.words import counted

_CORNERS = 4
# How much narrower than a circle each shape must be, to stay inside it.
_BREADTH_IN_A_CIRCLE = {"rect": math.sqrt(0.5)}


@frozen
class Course:
    box: Box
    count: int
    gap: float
    across: int | None
    shape: str

    def slot(self, column: float, row: float, columns: int, rows: int, height: float = 1) -> Box:
        """A place in a grid over the box. `height` is in rows."""
        box, gap = self.box, self.gap
        across, down = (box.width + gap) / columns, (box.height + gap) / rows
        return Box(box.x + column * across, box.y + row * down, across - gap, height * down - gap)


def _row(course: Course) -> list[Box]:
    return [course.slot(index, 0, course.count, 1) for index in range(course.count)]


def _column(course: Course) -> list[Box]:
    return [course.slot(0, index, 1, course.count) for index in range(course.count)]


def _snake(course: Course) -> list[Box]:
    """Left to right, then back along the next row down."""

    def rows_for(columns: int) -> int:
        return math.ceil(course.count / columns)

    def shorter_side(columns: int) -> float:
        return min(course.slot(0, 0, columns, rows_for(columns)).size)

    columns = course.across or max(range(course.count, 0, -1), key=shorter_side)
    places = (divmod(index, columns) for index in range(course.count))
    return [
        course.slot(columns - 1 - step if row % 2 else step, row, columns, rows_for(columns))
        for row, step in places
    ]


def _loop(course: Course) -> list[Box]:
    """Clockwise round the box from its top left. With an odd count, the left has one fewer."""
    count = course.count
    if count < _CORNERS:
        raise BadValueError(f"a loop needs {_CORNERS} spaces or more; use route: ring")

    def rows_for(columns: int) -> int:
        return math.ceil(count / 2) - columns + 2

    def shorter_side(columns: int) -> float:
        return min(course.slot(0, 0, columns, rows_for(columns)).size)

    columns = course.across or max(range(count // 2, 1, -1), key=shorter_side)
    if not 2 <= columns <= count // 2:
        raise BadValueError(f"across: a loop of {counted(count, 'space')} has 2 to {count // 2}")
    rows = rows_for(columns)
    places = [(column, 0) for column in range(columns)]
    places += [(columns - 1, row) for row in range(1, rows - 1)]
    places += [(column, rows - 1) for column in reversed(range(columns))]
    on_the_left = count - len(places)
    height = (rows - 2) / max(1, on_the_left)
    return [course.slot(column, row, columns, rows) for column, row in places] + [
        course.slot(0, 1 + step * height, columns, rows, height)
        for step in reversed(range(on_the_left))
    ]


def _ring(course: Course) -> list[Box]:
    """Clockwise round a circle from its top."""
    outer = min(course.box.size) / 2
    half_step = math.sin(math.pi / max(course.count, 2))
    span = min((2 * outer * half_step - course.gap) / (1 + half_step), outer * 0.6)
    side, radius = span * _BREADTH_IN_A_CIRCLE.get(course.shape, 1), outer - span / 2
    x, y = course.box.centre
    angles = (math.tau * index / course.count for index in range(course.count))
    centres = ((x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles)
    return [Box.around(centre, Size(side, side)) for centre in centres]


ROUTES: Mapping[str, Callable[[Course], list[Box]]] = {
    "row": _row,
    "column": _column,
    "snake": _snake,
    "loop": _loop,
    "ring": _ring,
}
