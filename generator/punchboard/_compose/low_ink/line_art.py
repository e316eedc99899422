"""One shape as line art: hollow, unless it is small enough to be solid."""

from dataclasses import dataclass, replace

from punchboard._compose.low_ink.patterns import Pattern, pattern_for
from punchboard._compose.low_ink.survey import BROAD_LINE, Survey, is_icon
from punchboard._core.colors import BLACK, WHITE, Color
from punchboard._core.geometry import Box, Transform
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Group, Node, Shape, Stroke

# Line art needs little bleed, and a line at the edge of a wider one would look like a cut.
BLEED = 0.8

_OUTLINE_INK = Color(60, 60, 60)
_OUTLINE_WIDTH = 0.15
_SHADE = Color(205, 205, 205)
_LARGEST_SOLID_ICON = 9.0
_LARGEST_SOLID_DOT = 4.5
_THICKEST_RULE = 0.6
_WIDEST_RIM = 2.5
_AS_GOOD_AS_OPAQUE = 0.75


@dataclass(frozen=True)
class Treatment:
    """How a shape is redrawn. Icons that are treated alike share one drawing."""

    scale: float  # From the shape's units to millimetres.
    fill: Color | None
    fill_pattern: Pattern | None
    line_pattern: Pattern | None


def treatment_of(
    shape: Shape, transform: Transform, is_overprinted: bool, survey: Survey
) -> Treatment:
    is_telling = survey.has_telling_fill(shape, transform)
    pattern = pattern_for(shape.fill) if shape.fill and is_telling else None
    size = survey.bounds(shape, transform).size
    if shape.fill is None or shape.fill.opacity < _AS_GOOD_AS_OPAQUE:
        fill = None
    elif min(size) <= _THICKEST_RULE:
        fill = BLACK
    elif is_icon(shape, transform) and not is_telling:
        is_solid = max(size) <= _LARGEST_SOLID_ICON and not is_overprinted
        fill = BLACK if is_solid else _SHADE
    elif max(size) <= _LARGEST_SOLID_DOT and not is_overprinted:
        fill = _dot_fill(shape.fill, pattern, is_hollow=is_telling or shape.stroke is not None)
    else:
        fill = WHITE
    return Treatment(
        scale=float(f"{transform.magnification:.3g}"),
        fill=fill,
        fill_pattern=None if fill == BLACK else pattern,
        line_pattern=survey.line_pattern(shape),
    )


def _dot_fill(color: Color, pattern: Pattern | None, is_hollow: bool) -> Color:
    """A pale dot may be a pip or a box to tick, so it is never solid."""
    if pattern is not None and pattern.family != "grey":
        return WHITE
    if color.legible_ink() == WHITE:
        return BLACK
    return WHITE if is_hollow else _SHADE


def line_art(shape: Shape, treatment: Treatment, bounds: Box) -> Node:
    """`bounds` is in the shape's own coordinates."""
    scale = treatment.scale
    nodes: list[Node] = []
    if treatment.fill is not None:
        nodes.append(replace(shape, fill=treatment.fill, stroke=None))
    if treatment.fill_pattern is not None:
        hatching = treatment.fill_pattern.over(Transform.scale(scale).bounds(bounds))
        nodes.append(Group((Group(hatching, Transform.scale(1 / scale)),), clip=shape.outline))
    if shape.stroke is not None and shape.stroke.color.alpha:
        strokes = _strokes(shape.stroke, treatment)
    elif treatment.fill != BLACK and shape.fill is not None and shape.fill.alpha:
        strokes = [Stroke(_OUTLINE_INK, _OUTLINE_WIDTH / scale, rounded=True)]
    else:
        strokes = []
    return Group((*nodes, *(Shape(shape.outline, stroke=stroke) for stroke in strokes)))


def _strokes(stroke: Stroke, treatment: Treatment) -> list[Stroke]:
    thin = _OUTLINE_WIDTH / treatment.scale
    if stroke.width * treatment.scale < BROAD_LINE:
        return [replace(stroke, color=_OUTLINE_INK, width=min(stroke.width, 2 * thin))]
    hollow = [
        replace(stroke, color=_OUTLINE_INK),
        replace(stroke, color=WHITE, width=stroke.width - 2 * thin),
    ]
    if treatment.line_pattern is None:
        return hollow
    dashes = tuple(length / treatment.scale for length in treatment.line_pattern.line_dashes)
    return [*hollow, Stroke(_OUTLINE_INK, 1.5 * thin, dashes=dashes)]


def background(color: Color, cut: Cut) -> Group:
    """White, with the colour's pattern in a rim that is too near the cut to have text on it."""
    blank = Shape(cut.envelope(), WHITE)
    pattern = pattern_for(color)
    if pattern is None:
        return Group((blank,))
    rim = min(_WIDEST_RIM, min(cut.size) / 8)
    hatching = Group(pattern.over(cut.box(BLEED)), clip=cut.envelope(BLEED))
    inside = Shape(cut.outline(-rim), WHITE, Stroke(_OUTLINE_INK, _OUTLINE_WIDTH))
    return Group((blank, hatching, inside))
