"""SVG files made of flat-coloured shapes. Anything else is refused, never dropped."""

import io
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import svgelements

from punchboard._assets.path_data import parse_path_data
from punchboard._core.colors import Color, parse_color
from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Box, polygon
from punchboard._core.words import quoted
from punchboard._model.drawing import Group, Shape, Stroke

_UNSUPPORTED_TAGS = ("text", "image", "clipPath", "foreignObject", "switch", "symbol")
_OPACITY_IN_STYLE = re.compile(r"(?:^|;)\s*opacity\s*:([^;]+)")
_COLOR_IN_NUMBERS = re.compile(r"#\w+|(rgb|hsl)a?\(.+,.+,.+\)")
_UNSUPPORTED_PROPERTIES = (
    "mask",
    "filter",
    "marker",
    "marker-start",
    "marker-mid",
    "marker-end",
    "stroke-dasharray",
)


def read_svg(path: Path) -> tuple[Group, Box]:
    """The shapes, and the frame that they are drawn in."""
    try:
        root = ElementTree.fromstring(path.read_bytes())
        _refuse_unsupported(root, path, is_faded=False)
        _size_by_view_box(root, path)
        document = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), on_error="raise")
        frame = Box(0, 0, float(document.width), float(document.height))
        shapes = [_shape(each, path) for each in document.elements() if _is_drawn(each)]
    except BadValueError:
        raise
    except Exception as error:  # svgelements raises many kinds on a malformed file.
        raise BadValueError(f"cannot read {quoted(path.name)} as SVG ({error})") from None

    if not shapes or min(frame.size) <= 0:
        raise BadValueError(f"{quoted(path.name)} has nothing to draw")
    return Group(tuple(shapes), clip=polygon(frame.corners)), frame


def _refuse_unsupported(element: ElementTree.Element, path: Path, is_faded: bool) -> None:
    tag = element.tag.rpartition("}")[2]
    if tag in _UNSUPPORTED_TAGS:
        raise _unsupported(path, f"<{tag}>")
    in_style = _OPACITY_IN_STYLE.search(element.get("style", ""))
    opacity = in_style[1] if in_style else element.get("opacity")
    # svgelements lets an inner opacity replace an outer one, where the two should multiply.
    if is_faded and opacity is not None:
        raise _unsupported(path, "opacity within opacity")
    for child in element:
        _refuse_unsupported(child, path, is_faded or float(opacity or 1) < 1)


def _size_by_view_box(root: ElementTree.Element, path: Path) -> None:
    """Art is fitted to a box, so a size such as `1em`, or only a height, is of no account."""
    view_box = root.get("viewBox", "").replace(",", " ").split()
    if len(view_box) == 4:
        root.attrib.update(width=view_box[2], height=view_box[3])
    elif not {"width", "height"} <= root.attrib.keys():
        raise BadValueError(f"{quoted(path.name)} has no size; give it a viewBox")


def _unsupported(path: Path, feature: str) -> BadValueError:
    return BadValueError(
        f"{quoted(path.name)} uses {feature}, and only flat-coloured shapes are read from SVG; "
        "convert it to paths or export it as PNG"
    )


def _is_drawn(element: Any) -> bool:
    is_shape = isinstance(element, svgelements.Shape) and bool(element.d())
    return is_shape and element.values.get("visibility") not in ("hidden", "collapse")


def _shape(element: Any, path: Path) -> Shape:
    style = element.values
    for name in _UNSUPPORTED_PROPERTIES:
        if style.get(name, "none") != "none":
            raise _unsupported(path, name)
    if any("url(" in str(style.get(name)) for name in ("fill", "stroke")):
        raise _unsupported(path, "a gradient or pattern")

    stroke_color = _color(element, "stroke")
    stroke = None
    if stroke_color and element.implicit_stroke_width:
        is_round = "round" in (style.get("stroke-linecap"), style.get("stroke-linejoin"))
        stroke = Stroke(stroke_color, element.implicit_stroke_width, is_round)

    if stroke and re.match(r"(markers )?stroke", style.get("paint-order", "")):
        raise _unsupported(path, "paint-order")

    figure = svgelements.Path(element)
    figure.approximate_arcs_with_cubics()
    return Shape(
        parse_path_data(figure.d(relative=False)),
        fill=_color(element, "fill"),
        stroke=stroke,
        even_odd=style.get("fill-rule") == "evenodd",
    )


def _color(element: Any, kind: str) -> Color | None:
    paint = getattr(element, kind)
    if paint is None or paint.value is None:
        return None
    red, green, blue = paint.red, paint.green, paint.blue
    typed = str(element.values.get(kind, "black")).strip()
    # svgelements reads a colour that it does not know as black.
    if typed != "transparent" and not _COLOR_IN_NUMBERS.fullmatch(typed):
        red, green, blue, _ = parse_color(typed, {})
    return Color(red, green, blue, paint.alpha).faded(float(element.values.get("opacity", 1)))
