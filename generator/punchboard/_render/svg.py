"""A drawing as a self-contained SVG, with real text in embedded fonts."""

import base64
from collections.abc import Iterable
from itertools import count
from typing import Any

import svgwrite

from punchboard._core.colors import Color
from punchboard._core.geometry import IDENTITY, Outline, Transform
from punchboard._core.numbers import decimal_text
from punchboard._core.units import MM_PER_POINT
from punchboard._model.drawing import Drawing, Gradient, Group, Node, Picture, Shape, Text
from punchboard._model.glyphs import Font
from punchboard._render.svg_fonts import font_subset


def render_svg(drawing: Drawing) -> bytes:
    painter = _Painter()
    document = painter.document(drawing)
    for font_face in painter.font_faces():
        document.defs.add(document.style(font_face))
    text: str = document.tostring()
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


def render_inline_svgs(drawings: Iterable[Drawing]) -> tuple[list[str], str]:
    """Elements for one web page, with no id twice, and the style sheet that has their fonts."""
    painter = _Painter()
    elements = [painter.document(drawing).tostring() for drawing in drawings]
    return elements, "\n".join(painter.font_faces())


class _Painter:
    def __init__(self) -> None:
        self._characters: dict[Font, set[str]] = {}
        self._document: Any = None
        self._ids = (f"d{number}" for number in count())

    def document(self, drawing: Drawing) -> Any:
        width, height = (_number(side) for side in drawing.size)
        self._document = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
        )
        for node in drawing.nodes:
            self._document.add(self.element(node))
        return self._document

    def font_faces(self) -> list[str]:
        return [_font_face(font, characters) for font, characters in self._characters.items()]

    def element(self, node: Node) -> Any:
        match node:
            case Group():
                return self._group(node)
            case Shape():
                return self._shape(node)
            case Text():
                return self._text(node)
            case Picture():
                return self._picture(node)

    def _group(self, group: Group) -> Any:
        element = self._document.g()
        if group.transform != IDENTITY:
            element["transform"] = _matrix(group.transform)
        if group.opacity < 1:
            element["opacity"] = _number(group.opacity)
        if group.clip is not None:
            clip = self._document.defs.add(self._document.clipPath(id=next(self._ids)))
            clip.add(self._document.path(d=_path_data(group.clip)))
            element["clip-path"] = clip.get_funciri()
        for child in group.children:
            element.add(self.element(child))
        return element

    def _shape(self, shape: Shape) -> Any:
        attributes = _paint("fill", shape.fill)
        if shape.gradient is not None:
            attributes = {"fill": self._gradient(shape.gradient).get_funciri()}
        if shape.even_odd:
            attributes["fill-rule"] = "evenodd"
        if shape.stroke is not None:
            attributes |= _paint("stroke", shape.stroke.color)
            attributes["stroke-width"] = _number(shape.stroke.width)
            attributes["stroke-miterlimit"] = "10"  # As in a PDF.
            if shape.stroke.rounded:
                attributes |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
            if shape.stroke.dashes:
                attributes["stroke-dasharray"] = " ".join(map(_number, shape.stroke.dashes))
        return self._document.path(d=_path_data(shape.outline), **attributes)

    def _gradient(self, gradient: Gradient) -> Any:
        placing = {
            "id": next(self._ids),
            "gradientUnits": "userSpaceOnUse",
            "gradientTransform": _matrix(gradient.transform),
        }
        if gradient.is_radial:
            element = self._document.radialGradient((0, 0), 1, **placing)
        else:
            element = self._document.linearGradient((0, 0), (1, 0), **placing)
        for offset, color in gradient.stops:
            element.add_stop_color(_number(offset), color.hex, _number(color.opacity))
        return self._document.defs.add(element)

    def _text(self, text: Text) -> Any:
        self._characters.setdefault(text.font, set()).update(text.text)
        attributes = _paint("fill", text.color) | {
            "font-family": f"'{text.font.fingerprint}', 'Fira Sans', sans-serif",
            "font-size": _number(text.size * MM_PER_POINT),
            "font-weight": "bold" if text.font.is_thickened else "normal",
            "font-style": "italic" if text.font.is_slanted else "normal",
            "text-rendering": "geometricPrecision",
            # A viewer that ignores embedded fonts still keeps each run to its measured width.
            "textLength": _number(text.width),
            "xml:space": "preserve",
        }
        if text.is_right_to_left:
            attributes |= {"direction": "rtl", "text-anchor": "end"}
        if axes := ",".join(f"'{axis}' {value:g}" for axis, value in text.font.axes.items()):
            attributes["style"] = f"font-variation-settings:{axes}"
        return self._document.text(text.text, (_number(text.x), _number(text.y)), **attributes)

    def _picture(self, picture: Picture) -> Any:
        x, y, width, height = (_number(number) for number in picture.box)
        address = _data_address(picture.bitmap.media_type, picture.bitmap.data)
        return self._document.image(address, (x, y), (width, height), preserveAspectRatio="none")


def _paint(name: str, color: Color | None) -> dict[str, str]:
    if color is None:
        return {name: "none"}
    if color.opacity < 1:
        return {name: color.hex, f"{name}-opacity": _number(color.opacity)}
    return {name: color.hex}


def _path_data(outline: Outline) -> str:
    return "".join(
        verb + " ".join(_number(number) for point in points for number in point)
        for verb, points in outline
    )


def _number(value: float) -> str:
    return decimal_text(value, 3)


def _matrix(transform: Transform) -> str:
    return f"matrix({' '.join(decimal_text(number, 9) for number in transform)})"


def _font_face(font: Font, characters: set[str]) -> str:
    address = _data_address("font/ttf", font_subset(font, characters))
    return f"@font-face{{font-family:'{font.fingerprint}';src:url({address})}}"


def _data_address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode('ascii')}"
