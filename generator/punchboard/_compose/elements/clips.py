"""The shapes that pictures and groups are cut to."""

from punchboard._assets.path_data import parse_path_data
from punchboard._compose.elements.parts import Part
from punchboard._compose.elements.surface import Surface
from punchboard._core.geometry import Box, Outline, Transform, fitted, polygon, transformed
from punchboard._core.shapes import Cut, ellipse, rectangle, size_from_span

_REGULAR_CLIPS = ("circle", "hex-flat", "hex-pointy")


def clip_box(part: Part, box: Box) -> Box:
    """The part of `box` that a circle or a hex takes."""
    clip = part.settings.get("clip")
    return fitted(size_from_span(clip, 1), box, "contain") if clip in _REGULAR_CLIPS else box


def clip_outline(part: Part, box: Box, surface: Surface) -> Outline:
    clip = part.settings.get("clip", "box")
    if isinstance(clip, tuple):
        return polygon(clip)
    if clip in _REGULAR_CLIPS:
        box = clip_box(part, box)
        return transformed(Cut(clip, box.size).outline(), Transform.shift(box.x, box.y))
    match clip:
        case "box":
            return rectangle(box, part.settings.get("radius", 0))
        case "ellipse":
            return ellipse(box)
        case "piece":
            return surface.cut.outline(surface.reach)
    return parse_path_data(clip)
