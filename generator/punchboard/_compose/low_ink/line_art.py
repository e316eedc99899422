"""Shapes and backgrounds as line art."""

from dataclasses import replace

from punchboard._compose.low_ink.patterns import pattern_for
from punchboard._compose.low_ink.treatment import BROAD_LINE, SHADE, Treatment
from punchboard._core.colors import BLACK, WHITE, Color
from punchboard._core.geometry import Box, Transform
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Group, Node, Shape, Stroke

# Line art needs little bleed, and a line at the edge of a wider one would look like a cut.
BLEED = 0.8

_OUTLINE_INK = Color(60, 60, 60)
_OUTLINE_WIDTH = 0.15
# Below this opacity a thin line is a texture, which must not strike through text.
_FAINT_LINE = 0.3
_WIDEST_RIM = 2.5
_CREASE_CLEARANCE = 1.2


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
    pattern = treatment.line_pattern
    dashes = tuple(length / treatment.scale for length in pattern.line_dashes) if pattern else ()
    if stroke.width * treatment.scale < BROAD_LINE:
        ink = SHADE if stroke.color.opacity < _FAINT_LINE else _OUTLINE_INK
        return [Stroke(ink, min(stroke.width, 2 * thin), stroke.rounded, stroke.dashes or dashes)]
    hollow = [
        replace(stroke, color=_OUTLINE_INK),
        replace(stroke, color=WHITE, width=stroke.width - 2 * thin),
    ]
    return [*hollow, Stroke(_OUTLINE_INK, 1.5 * thin, dashes=dashes)] if pattern else hollow


def background(color: Color, cut: Cut, is_in_net: bool) -> Group:
    """White, with the colour's pattern in a rim that is too near the cut to have text on it.

    In a net the rim keeps clear of the creases, and has no line that could be taken for a cut.
    """
    blank = Shape(cut.envelope(), WHITE)
    pattern = pattern_for(color)
    if pattern is None:
        return Group((blank,))
    rim = min(_WIDEST_RIM, min(cut.size) / 8)
    if is_in_net:
        clearance = min(_CREASE_CLEARANCE, rim / 2)
        outside, inside = cut.envelope(-clearance), Shape(cut.outline(-rim - clearance), WHITE)
    else:
        outside = cut.envelope(BLEED)
        inside = Shape(cut.outline(-rim), WHITE, Stroke(_OUTLINE_INK, _OUTLINE_WIDTH))
    return Group((blank, Group(pattern.over(cut.box(BLEED)), clip=outside), inside))
