"""How each kind of guide is drawn, so that it shows on any colour."""

from collections.abc import Iterable, Sequence

from punchboard._core.colors import BLACK, WHITE, Color
from punchboard._core.geometry import Line, Outline, Point, separate_lines
from punchboard._model.drawing import Shape, Stroke

LINE_WIDTH = 0.2
CASING_WIDTH = 0.6
# From a cut to the middle of a line that runs beside it.
HUGGING = 0.15

_PEN = Stroke(BLACK, LINE_WIDTH)


def plain(outline: Outline) -> list[Shape]:
    """For bare paper."""
    return _strokes(outline, _PEN)


def cut_marks(outline: Outline) -> list[Shape]:
    """Black, in a white casing for where it crosses the bleed."""
    return _strokes(outline, Stroke(WHITE, CASING_WIDTH), _PEN)


def cut_outlines(outline: Outline, casing: Outline) -> list[Shape]:
    """Black, with a white line around it. Where there is no room for that, the two alternate."""
    if casing:
        return _strokes(casing, Stroke(WHITE, LINE_WIDTH)) + _strokes(outline, _PEN)
    return _strokes(
        outline, Stroke(WHITE, LINE_WIDTH), Stroke(BLACK, LINE_WIDTH, dashes=(0.7, 0.6))
    )


def creases(lines: Iterable[Sequence[Point]]) -> list[Shape]:
    """Dots, half black and half white, since these stay on the piece."""
    white = Stroke(WHITE, LINE_WIDTH, dashes=(0.7, 1.1))
    black = Stroke(BLACK, LINE_WIDTH, dashes=(0.35, 1.45))
    return _strokes(separate_lines(lines), white, black)


def sheet_fold(line: Line) -> list[Shape]:
    return _strokes(separate_lines([line]), Stroke(BLACK, LINE_WIDTH, dashes=(4, 2)))


def dividers(lines: Iterable[Line]) -> list[Shape]:
    return _strokes(separate_lines(lines), Stroke(Color(150, 150, 150), 0.3))


def _strokes(outline: Outline, *strokes: Stroke) -> list[Shape]:
    return [Shape(outline, stroke=stroke) for stroke in strokes if outline]
