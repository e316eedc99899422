"""Outlines, each measured once however often it is drawn."""

from typing import NamedTuple

from punchboard._core.geometry import Box, Outline, Transform, outline_bounds
from punchboard._model.drawing import Shape

_SIMPLE_SEGMENTS = 12
_ICON_SCALE = 0.2


class Figure(NamedTuple):
    bounds: Box
    likeness: int  # The same for outlines that differ only in where they are.
    outline: Outline  # Kept alive, as figures are filed by its identity.


class Figures:
    def __init__(self) -> None:
        self._known: dict[int, Figure] = {}

    def of(self, shape: Shape) -> Figure:
        outline = shape.outline
        if id(outline) not in self._known:
            bounds = outline_bounds(outline)
            points = (point for segment in outline for point in segment.points)
            relative = tuple((round(x - bounds.x, 2), round(y - bounds.y, 2)) for x, y in points)
            self._known[id(outline)] = Figure(bounds, hash(shape.kin or relative), outline)
        return self._known[id(outline)]


def is_icon(shape: Shape, transform: Transform) -> bool:
    """Intricate, or drawn much larger than it is printed; not a panel or a dot."""
    is_intricate = len(shape.outline) > _SIMPLE_SEGMENTS and not shape.kin
    return is_intricate or transform.magnification < _ICON_SCALE
