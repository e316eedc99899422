"""SVG files that are only flat-coloured shapes, which stay vectors."""

import io
import math
import re
from typing import Any
from xml.etree.ElementTree import Element

import svgelements

from punchboard._assets.path_data import parse_path_data
from punchboard._assets.svg_source import SvgSource, tag_of
from punchboard._core.colors import Color, parse_color
from punchboard._core.geometry import polygon
from punchboard._model.drawing import Group, Shape, Stroke

_MOST_SHAPES = 5_000
_SHAPE_TAGS = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_FLAT_TAGS = (*_SHAPE_TAGS, "g", "a", "use", "defs", "style", "title", "desc", "metadata", "")
_OPACITY_IN_STYLE = re.compile(r"(?:^|;)\s*opacity\s*:([^;]+)")
_COLOR_IN_NUMBERS = re.compile(r"#\w+|(rgb|hsl)a?\(.+,.+,.+\)")
_UNREAD_IN_STYLE = re.compile("transform|blend|background")
_GROUP_OPACITY = re.compile("(?<!-)opacity")
_PLAIN_STYLE_SHEET = re.compile(r"(?:(?:\s*+\.[\w-]++\s*+[,{])++[^{}!]*+\})*+\s*")
_PAINTS = ("fill", "stroke")
_EFFECTS = (
    "clip-path",
    "mask",
    "filter",
    "marker",
    "marker-start",
    "marker-mid",
    "marker-end",
    "stroke-dasharray",
    "transform-origin",
    "vector-effect",
)


class _NotFlatError(Exception):
    pass


def flat_shapes(source: SvgSource) -> Group | None:
    """None for a file that would lose anything in the reading."""
    if source.part_count > _MOST_SHAPES:
        return None
    try:
        for element in source.root.iter():
            _require_flat(element, is_root=element is source.root)
        _require_plain_styles(source)
        document = svgelements.SVG.parse(io.StringIO(source.text()), on_error="raise", reify=False)
        shapes = tuple(_shape(each) for each in document.elements() if _is_drawn(each))
    except Exception:  # svgelements raises many kinds on what it does not know.
        return None
    return Group(shapes, clip=polygon(source.frame.corners)) if shapes else None


def _require_flat(element: Element, is_root: bool) -> None:
    tag, style = tag_of(element), element.get("style", "")
    if not is_root and tag not in _FLAT_TAGS:
        raise _NotFlatError
    in_style = _OPACITY_IN_STYLE.search(style)
    is_faded = float(in_style[1] if in_style else element.get("opacity", 1)) < 1
    if (is_faded and tag not in _SHAPE_TAGS) or _UNREAD_IN_STYLE.search(style):
        raise _NotFlatError


def _require_plain_styles(source: SvgSource) -> None:
    """svgelements reads a style sheet only above the shapes, and ranks its rules wrongly."""
    tags = [tag_of(element) for element in source.tagged("style", *_SHAPE_TAGS)]
    if "style" not in tags:
        return
    sheet = "".join(element.text or "" for element in source.tagged("style"))
    is_above_shapes = set(tags[: tags.count("style")]) == {"style"}
    has_two_classes = any(len(each.get("class", "").split()) > 1 for each in source.root.iter())
    is_plain = _PLAIN_STYLE_SHEET.fullmatch(sheet) and not _UNREAD_IN_STYLE.search(sheet)
    if has_two_classes or not is_above_shapes or not is_plain or _GROUP_OPACITY.search(sheet):
        raise _NotFlatError


def _is_drawn(element: Any) -> bool:
    is_shape = isinstance(element, svgelements.Shape) and bool(element.d())
    return is_shape and element.values.get("visibility") not in ("hidden", "collapse")


def _shape(element: Any) -> Shape:
    style = element.values
    has_effect = any(style.get(name, "none") != "none" for name in _EFFECTS)
    has_percentage = any("%" in str(style.get(f"{paint}-opacity")) for paint in _PAINTS)
    has_linked_paint = any("url(" in str(style.get(paint)) for paint in _PAINTS)
    if has_effect or has_percentage or has_linked_paint:
        raise _NotFlatError
    figure = svgelements.Path(element)
    figure.approximate_arcs_with_cubics()
    return Shape(
        parse_path_data(figure.d(relative=False)),
        fill=_color(element, "fill"),
        stroke=_stroke(element),
        even_odd=style.get("fill-rule") == "evenodd",
    )


def _stroke(element: Any) -> Stroke | None:
    color, style = _color(element, "stroke"), element.values
    if color is None or not element.implicit_stroke_width:
        return None
    is_underneath = re.match(r"(markers )?stroke", style.get("paint-order", ""))
    cap, join = style.get("stroke-linecap", "butt"), style.get("stroke-linejoin", "miter")
    # Only its ends show on a single line, and only its corners on a closed figure.
    data = element.d().upper()
    if isinstance(element, svgelements.SimpleLine):
        join = "round" if cap == "round" else "miter"
    elif data.count("Z") == data.count("M"):
        cap = "round" if join == "round" else "butt"
    a, b, c, d = (getattr(element.transform, name) for name in "abcd")
    is_even = math.isclose(math.hypot(a, b), math.hypot(c, d), rel_tol=0.02)
    if is_underneath or not is_even or (cap, join) not in (("butt", "miter"), ("round", "round")):
        raise _NotFlatError
    return Stroke(color, element.implicit_stroke_width, rounded=cap == "round")


def _color(element: Any, kind: str) -> Color | None:
    paint = getattr(element, kind)
    if paint is None or paint.value is None:
        return None
    red, green, blue = paint.red, paint.green, paint.blue
    typed = str(element.values.get(kind, "black")).strip()
    # svgelements reads a colour that it does not know as black.
    if not _COLOR_IN_NUMBERS.fullmatch(typed):
        red, green, blue, _ = parse_color(typed, {})
    return Color(red, green, blue, paint.alpha).faded(float(element.values.get("opacity", 1)))
