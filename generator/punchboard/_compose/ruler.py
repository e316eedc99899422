"""A ruler for checking that a page was printed at true size."""

from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.typeset import label
from punchboard._core.colors import BLACK
from punchboard._core.geometry import Box, separate_lines
from punchboard._model.drawing import Node, Shape, Stroke

RULER_HEIGHT = 9.0


def ruler(length: int) -> tuple[Node, ...]:
    """Millimetres, from the origin to the right."""
    lines: list[list[tuple[float, float]]] = [[(0, 0), (length, 0)]]
    numbers: list[Node] = []
    for mark in range(length + 1):
        lines.append([(mark, 0), (mark, _tick_length(mark))])
        if mark % 10 == 0:
            numbers += label(str(mark), Box(mark - 4, 4.3, 8, 4), TextStyle(7, align="center"))
    return (Shape(separate_lines(lines), stroke=Stroke(BLACK, 0.15)), *numbers)


def _tick_length(mark: int) -> float:
    if mark % 10 == 0:
        return 4
    return 3 if mark % 5 == 0 else 1.8
