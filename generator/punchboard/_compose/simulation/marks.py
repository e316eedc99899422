"""The colours and small marks that charts are made of."""

from collections.abc import Iterable
from functools import partial
from itertools import cycle

from punchboard._compose.key import KeyEntry
from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.typeset import label
from punchboard._core.colors import INK, Color
from punchboard._core.geometry import Box, separate_lines
from punchboard._core.shapes import rectangle
from punchboard._model.drawing import Node, Shape, Stroke

# Told apart with any kind of colour vision.
SUCCESS = Color(0, 158, 115)
FAILURE = Color(74, 78, 105)  # Of any cause, so no cause has it.
NEUTRAL = Color(86, 150, 205)
TRACK = Color(241, 241, 244)
_CAUSES = (
    Color(213, 94, 0),
    Color(240, 185, 60),
    Color(204, 121, 167),
    Color(0, 114, 178),
    Color(134, 200, 240),
    Color(120, 120, 128),
    Color(110, 60, 30),
    Color(200, 200, 205),
)

_SMALLEST_TEXT = 4.5


def cause_colors(causes: Iterable[str]) -> dict[str, Color]:
    return dict(zip(causes, cycle(_CAUSES)))


def block(box: Box, color: Color) -> list[Node]:
    return [Shape(rectangle(box), color)] if box.width > 0 and box.height > 0 else []


def key_entry(color: Color, meaning: str) -> KeyEntry:
    return partial(_swatch, color), meaning


def words(
    text: str, box: Box, size: float = 8.5, color: Color = INK, align: str = "left"
) -> list[Node]:
    return list(label(text, box, TextStyle(size, _SMALLEST_TEXT, color, align, "middle")))


def whisker(left: float, right: float, bar: Box) -> list[Node]:
    """An interval, drawn along a bar."""
    middle, reach = bar.centre[1], bar.height * 0.3
    caps = ([(x, middle - reach), (x, middle + reach)] for x in (left, right))
    lines = separate_lines([[(left, middle), (right, middle)], *caps])
    return [Shape(lines, stroke=Stroke(INK, 0.25))]


def _swatch(color: Color, box: Box) -> list[Node]:
    return [Shape(rectangle(box.grown(-0.7), 0.6), color)]
