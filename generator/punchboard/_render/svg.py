"""A drawing as a self-contained SVG, with real text in embedded fonts."""

import base64
import io
from typing import Any

import svgwrite
from fontTools import subset
from fontTools.ttLib import TTFont

from punchboard._assets.fonts import font_path
from punchboard._core.colors import Color
from punchboard._core.geometry import IDENTITY, Outline
from punchboard._core.numbers import decimal_text
from punchboard._core.units import MM_PER_POINT
from punchboard._model.drawing import Drawing, Group, Node, Picture, Shape, Text


def render_svg(drawing: Drawing) -> bytes:
    width, height = (_number(side) for side in drawing.size)
    document = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    painter = _Painter(document)
    for node in drawing.nodes:
        document.add(painter.element(node))
    for font, characters in painter.characters.items():
        document.defs.add(document.style(_font_face(font, characters)))
    text: str = document.tostring()
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


class _Painter:
    def __init__(self, document: Any) -> None:
        self.characters: dict[str, set[str]] = {}
        self._document = document
        self._clip_count = 0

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
            element["transform"] = (
                f"matrix({' '.join(decimal_text(n, 9) for n in group.transform)})"
            )
        if group.clip is not None:
            self._clip_count += 1
            clip = self._document.defs.add(self._document.clipPath(id=f"clip{self._clip_count}"))
            clip.add(self._document.path(d=_path_data(group.clip)))
            element["clip-path"] = clip.get_funciri()
        for child in group.children:
            element.add(self.element(child))
        return element

    def _shape(self, shape: Shape) -> Any:
        attributes = _paint("fill", shape.fill)
        if shape.even_odd:
            attributes["fill-rule"] = "evenodd"
        if shape.stroke is not None:
            attributes |= _paint("stroke", shape.stroke.color)
            attributes["stroke-width"] = _number(shape.stroke.width)
            if shape.stroke.rounded:
                attributes |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
            if shape.stroke.dashes:
                attributes["stroke-dasharray"] = " ".join(map(_number, shape.stroke.dashes))
        return self._document.path(d=_path_data(shape.outline), **attributes)

    def _text(self, text: Text) -> Any:
        self.characters.setdefault(text.font, set()).update(text.text)
        attributes = _paint("fill", text.color) | {
            "font-family": f"'{text.font}', 'Fira Sans', sans-serif",
            "font-size": _number(text.size * MM_PER_POINT),
            "font-weight": _weight(text.font),
            "font-style": _slant(text.font),
            "text-rendering": "geometricPrecision",
            # A viewer that ignores embedded fonts still keeps each run to its measured width.
            "textLength": _number(text.width),
            "xml:space": "preserve",
        }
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


def _weight(font: str) -> str:
    return "bold" if "Bold" in font else "normal"


def _slant(font: str) -> str:
    return "italic" if "Italic" in font else "normal"


def _font_face(name: str, characters: set[str]) -> str:
    # Without kerning or ligatures, as the text was measured.
    options = subset.Options(layout_features=[], hinting=False)
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    buffer = io.BytesIO()
    with TTFont(font_path(name), recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.save(buffer)
    return (
        f"@font-face{{font-family:'{name}';font-weight:{_weight(name)};font-style:{_slant(name)};"
        f"src:url({_data_address('font/ttf', buffer.getvalue())})}}"
    )


def _data_address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode('ascii')}"
