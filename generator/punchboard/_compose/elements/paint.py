"""Fills and strokes from an element's settings."""

import math
from itertools import pairwise

from punchboard._compose.elements.parts import Settings
from punchboard._core.colors import TRANSPARENT, Color
from punchboard._core.geometry import TOLERANCE, Box, Outline, Transform, outline_bounds
from punchboard._model.drawing import Gradient, Node, Shape, Stroke
from punchboard._model.paints import Blend

_USUAL_STROKE_WIDTH = 0.3


def painted(
    outline: Outline, settings: Settings, box: Box | None = None, rounded: bool = False
) -> list[Node]:
    """A gradient runs across `box`, or else across the outline."""
    fill, stroke = settings.get("fill"), stroke_of(settings, rounded)
    if fill is None and stroke is None:
        return []
    gradient = _laid_over(fill, box or outline_bounds(outline)) if isinstance(fill, Blend) else None
    return [
        Shape(outline, plain_color(fill), stroke, gradient=gradient, kin=settings.get("kin", ""))
    ]


def stroke_of(settings: Settings, rounded: bool = False) -> Stroke | None:
    color, width = settings.get("stroke"), settings.get("stroke_width", _USUAL_STROKE_WIDTH)
    if color is None or width == 0:
        return None
    dashes = settings.get("dash", ())
    # Round ends would close the gaps between dashes, and are what makes a dot of no length.
    return Stroke(color, width, dashes[0] == 0 if dashes else rounded, dashes)


def plain_color(fill: Color | Blend | None) -> Color | None:
    return _average(fill) if isinstance(fill, Blend) else fill


def _laid_over(blend: Blend, box: Box) -> Gradient | None:
    if min(box.size) < TOLERANCE:
        return None
    if blend.angle is None:
        return Gradient(blend.stops, Transform.between(Box(-1, -1, 2, 2), box), is_radial=True)
    # As in CSS, the end colours just reach the corners.
    angle = math.radians(blend.angle)
    length = abs(box.width * math.sin(angle)) + abs(box.height * math.cos(angle))
    along_x = Transform.shift(-0.5, 0).then(Transform.scale(length))
    turned = along_x.then(Transform.turn(blend.angle - 90))
    return Gradient(blend.stops, turned.then(Transform.shift(*box.centre)))


def _average(blend: Blend) -> Color:
    shares = [
        (stop.color, (end.offset - start.offset) / 2 * stop.color.alpha)
        for start, end in pairwise(blend.stops)
        for stop in (start, end)
    ]
    alpha = sum(share for _, share in shares)
    if not alpha:
        return TRANSPARENT
    red, green, blue = (
        round(sum(color[channel] * share for color, share in shares) / alpha)
        for channel in range(3)
    )
    return Color(red, green, blue, round(alpha))
