"""Deciding how each shape and each run of text is redrawn."""

from punchboard._compose.low_ink.figures import is_icon
from punchboard._compose.low_ink.patterns import Pattern, hue_of, pattern_for
from punchboard._compose.low_ink.stacking import AS_GOOD_AS_OPAQUE, Layer
from punchboard._compose.low_ink.survey import Survey
from punchboard._core.colors import BLACK, WHITE, Color
from punchboard._core.frozen import frozen
from punchboard._model.drawing import Shape, Text

# A line this wide is drawn hollow.
BROAD_LINE = 0.8
SHADE = Color(205, 205, 205)

_LARGEST_SOLID_ICON = 9.0
_LARGEST_SOLID_DOT = 4.5
_THICKEST_RULE = 0.6
_FAINTEST_TEXT = 0.5
# Below this contrast with its ground, of 255, a thing is greyed out or a watermark.
_FAINT = 70


@frozen
class Treatment:
    """Icons that are treated alike share one drawing."""

    scale: float  # From the shape's units to millimetres.
    fill: Color | None
    fill_pattern: Pattern | None
    line_pattern: Pattern | None


def text_color(text: Text, layer: Layer) -> Color:
    if not text.color.alpha:
        return BLACK.faded(0)
    is_watermark = layer.is_under_text and _is_faint(text.color, layer.ground)
    if is_watermark or layer.is_shadow:
        return SHADE
    return BLACK.faded(max(text.color.opacity, _FAINTEST_TEXT))


def treatment_of(shape: Shape, layer: Layer, survey: Survey) -> Treatment:
    scale = float(f"{layer.transform.magnification:.3g}")
    is_broad = shape.stroke is not None and shape.stroke.width * scale >= BROAD_LINE
    fill, pattern = _fill(shape, layer, survey)
    return Treatment(scale, fill, pattern, survey.line_pattern(shape, is_broad))


def _fill(shape: Shape, layer: Layer, survey: Survey) -> tuple[Color | None, Pattern | None]:
    color, size = shape.fill, layer.box.size
    if color is None or not color.alpha:
        return None, None
    if color.opacity < AS_GOOD_AS_OPAQUE:
        return WHITE.faded(color.opacity), survey.panel_pattern(shape)
    if min(size) <= _THICKEST_RULE:
        return BLACK, None
    is_an_icon = is_icon(shape, layer.transform)
    largest_solid = _LARGEST_SOLID_ICON if is_an_icon else _LARGEST_SOLID_DOT
    can_be_solid = max(size) <= largest_solid and not layer.is_overprinted
    if not is_an_icon and not can_be_solid:
        return WHITE, survey.panel_pattern(shape)

    colors = survey.mark_colors(shape, layer.ground)
    if len(colors) > 1:
        if can_be_solid:
            return _told_apart(color, colors, layer.ground)
        return WHITE, pattern_for(color)
    if is_an_icon:
        if _is_faint(color, layer.ground):
            return WHITE, None
        return (BLACK if can_be_solid else SHADE), None
    if color.legible_ink() == WHITE:
        return BLACK, None
    # A pale dot may be a pip or a box to tick, so it is never solid.
    return (WHITE if shape.stroke and not hue_of(color) else SHADE), None


def _told_apart(
    color: Color, colors: set[Color], ground: Color | None
) -> tuple[Color, Pattern | None]:
    """A pattern barely shows in a small mark, so these run from solid to hollow as well."""

    def strength(each: Color) -> tuple[bool, float, Color]:
        return (hue_of(each) is not None, _contrast(each, ground or WHITE), each)

    rank = sorted(colors, key=strength, reverse=True).index(color)
    level = round(255 * rank / (len(colors) - 1))
    has_pattern = level > 0 and len(colors) > 3
    return Color(level, level, level), pattern_for(color) if has_pattern else None


def _is_faint(color: Color, ground: Color | None) -> bool:
    return ground is not None and _contrast(color, ground) < _FAINT


def _contrast(color: Color, ground: Color) -> float:
    differences = (abs(ours - theirs) for ours, theirs in zip(color[:3], ground[:3], strict=True))
    return max(differences) * color.opacity
