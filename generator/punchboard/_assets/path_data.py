"""SVG path data as an outline."""

import re

from fontTools.pens.basePen import BasePen

from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Outline, Point, Segment
from punchboard._core.words import quoted

_PATH_DATA = re.compile(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZzEe\d\s,.+-]+")
_FARTHEST_POINT = 1e7


class OutlinePen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.segments: list[Segment] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(Segment("M", (point,)))

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(Segment("L", (point,)))

    def _curveToOne(self, *points: Point) -> None:  # noqa: N802
        self.segments.append(Segment("C", points))

    def _closePath(self) -> None:  # noqa: N802
        self.segments.append(Segment("Z"))


def parse_path_data(data: str) -> Outline:
    from fontTools.svgLib.path import parse_path

    fault = BadValueError(f'{quoted(data)} is not SVG path data, such as "M 0 0 L 10 5 L 0 10 Z"')
    if not _PATH_DATA.fullmatch(data):
        raise fault
    pen = OutlinePen()
    try:
        parse_path(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        raise fault from None
    numbers = (number for segment in pen.segments for point in segment.points for number in point)
    if not all(abs(number) < _FARTHEST_POINT for number in numbers):
        raise fault
    return tuple(pen.segments)
