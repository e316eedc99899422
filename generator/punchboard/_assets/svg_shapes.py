"""SVG files made of flat-coloured shapes. Anything else is refused, never dropped."""

import io
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import svgelements

from punchboard._assets.path_data import parse_path_data
from punchboard._core.colors import Color
from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Box, polygon
from punchboard._core.words import quoted
from punchboard._model.drawing import Group, Shape, Stroke

_UNSUPPORTED_TAGS = ("text", "image", "clipPath", "foreignObject", "switch", "symbol")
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
        data = path.read_bytes()
        for element in ElementTree.fromstring(data).iter():
            tag = element.tag.rpartition("}")[2]
            if tag in _UNSUPPORTED_TAGS:
                raise _unsupported(path, f"<{tag}>")
        document = svgelements.SVG.parse(io.BytesIO(data), on_error="raise")
        frame = Box(0, 0, float(document.width), float(document.height))
        shapes = [_shape(each, path) for each in document.elements() if _is_drawn(each)]
    except BadValueError:
        raise
    except Exception as error:  # svgelements raises many kinds on a malformed file.
        raise BadValueError(f"cannot read {quoted(path.name)} as SVG ({error})") from None

    if not shapes or min(frame.size) <= 0:
        raise BadValueError(f"{quoted(path.name)} has nothing to draw")
    if document.viewbox is None and "width" not in document.values:
        raise BadValueError(f"{quoted(path.name)} has no size; give it a viewBox")
    return Group(tuple(shapes), clip=polygon(frame.corners)), frame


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

    opacity = float(style.get("opacity", 1))
    stroke_color = _color(element.stroke, opacity)
    stroke = None
    if stroke_color and element.implicit_stroke_width:
        is_round = "round" in (style.get("stroke-linecap"), style.get("stroke-linejoin"))
        stroke = Stroke(stroke_color, element.implicit_stroke_width, is_round)

    figure = svgelements.Path(element)
    figure.approximate_arcs_with_cubics()
    return Shape(
        parse_path_data(figure.d(relative=False)),
        fill=_color(element.fill, opacity),
        stroke=stroke,
        even_odd=style.get("fill-rule") == "evenodd",
    )


def _color(paint: Any, opacity: float) -> Color | None:
    if paint is None or paint.value is None:
        return None
    return Color(paint.red, paint.green, paint.blue, round(paint.alpha * min(max(opacity, 0), 1)))
