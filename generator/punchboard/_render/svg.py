"""A drawing as a self-contained SVG.

Only browsers load an embedded font, so letters are outlines, with the words over them as
invisible text that can be searched and copied.
"""

import base64
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import Any

import svgwrite
from fontTools.pens.svgPathPen import SVGPathPen

from punchboard._core.colors import Color
from punchboard._core.frozen import frozen
from punchboard._core.geometry import IDENTITY, Box, Outline, Transform
from punchboard._core.numbers import decimal_text
from punchboard._core.units import MM_PER_POINT
from punchboard._model.drawing import (
    Bitmap,
    Drawing,
    Gradient,
    Group,
    Node,
    Picture,
    Shape,
    Text,
)
from punchboard._model.glyphs import Font, unit_at
from punchboard._render.repeats import repeated_groups
from punchboard._render.resolution import PRINT_DPI, PrintedPictures

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# PDF viewers stop smoothing a picture at about this, which keeps pixel art sharp.
_BLOCKY_ENLARGEMENT = 4
# As SVG 1.1 says it, and as browsers do.
_UNSMOOTHED = {"image-rendering": "optimizeSpeed", "style": "image-rendering:pixelated"}

Layers = Mapping[str, Sequence[Node]]  # By name, from the bottom up.


@frozen
class SvgInfo:
    title: str = ""
    credits: str = ""
    dpi: float = PRINT_DPI  # Pictures that are far finer are reduced to this.


def render_svg(
    drawing: Drawing, info: SvgInfo | None = None, layers: Layers | None = None
) -> bytes:
    """`layers` lie over the drawing, which is then a layer too."""
    painter = _Painter(drawing, info or SvgInfo(), _ids())
    if layers:
        painter.paint_layers({"print": drawing.nodes, **layers})
    else:
        painter.paint(drawing.nodes)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{painter.source()}\n'.encode()


def render_inline_svgs(drawings: Iterable[Drawing]) -> Iterator[str]:
    """Elements for one web page, with no id twice."""
    ids = _ids()
    for drawing in drawings:
        painter = _Painter(drawing, SvgInfo(), ids)
        painter.paint(drawing.nodes)
        yield painter.source()


def _ids() -> Iterator[str]:
    return (f"d{number}" for number in count())


class _Painter:
    """Each glyph, picture and repeated group is in the file once."""

    def __init__(self, drawing: Drawing, info: SvgInfo, ids: Iterator[str]) -> None:
        width, height = (_number(side) for side in drawing.size)
        self._document = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
        )
        self._document.set_desc(info.title or None, info.credits or None)
        self._ids = ids
        self._repeated = repeated_groups(drawing.nodes)
        self._pictures = PrintedPictures(drawing.nodes, info.dpi)
        self._defined: dict[Hashable, str] = {}

    def paint(self, nodes: Sequence[Node]) -> None:
        self._add(nodes, self._document)

    def paint_layers(self, layers: Layers) -> None:
        self._document["xmlns:inkscape"] = _INKSCAPE
        for name, nodes in layers.items():
            if nodes:
                as_layer = {"inkscape:groupmode": "layer", "inkscape:label": name}
                self._add(nodes, self._document.add(self._document.g(id=name, **as_layer)))

    def source(self) -> str:
        return _NOT_XML.sub("", self._document.tostring())

    def _add(self, nodes: Iterable[Node], parent: Any) -> None:
        for node in nodes:
            parent.add(self._element(node))

    def _element(self, node: Node) -> Any:
        match node:
            case Group() if node in self._repeated:
                return self._reused(node, partial(self._group, node))
            case Group():
                return self._group(node)
            case Shape():
                return self._shape(node)
            case Text():
                return self._text(node)
            case Picture():
                return self._picture(node)

    def _reused(self, key: Hashable, make: Callable[[], Any], **placing: object) -> Any:
        if key not in self._defined:
            element = self._document.defs.add(make())
            self._defined[key] = element["id"] = next(self._ids)
        return self._document.use(f"#{self._defined[key]}", **placing)

    def _group(self, group: Group) -> Any:
        element = self._document.g()
        if group.transform != IDENTITY:
            element["transform"] = _matrix(group.transform)
        if group.opacity < 1:
            element["opacity"] = _number(group.opacity)
        if group.clip is not None:
            clip = self._document.defs.add(self._document.clipPath(id=next(self._ids)))
            clip.add(self._document.path(d=path_data(group.clip)))
            element["clip-path"] = clip.get_funciri()
        self._add(group.children, element)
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
        return self._document.path(d=path_data(shape.outline), **attributes)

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
        unit = unit_at(text.size)
        placing = _matrix(Transform(unit, 0, 0, -unit, text.x, text.y))
        letters = self._document.g(transform=placing, **_paint("fill", text.color))
        pen = 0
        for cluster in text.clusters:
            for number, x, y in cluster.glyphs:
                outline = partial(self._document.path, d=_glyph_data(text.font, number))
                key = (text.font.fingerprint, number)
                letters.add(self._reused(key, outline, x=pen + x, y=y))
            pen += cluster.advance

        element = self._document.g()
        element.add(letters)
        element.add(self._invisible_words(text))
        return element

    def _invisible_words(self, text: Text) -> Any:
        attributes = {
            "fill": "none",
            "pointer-events": "all",
            "font-family": "sans-serif",
            "font-size": _number(text.size * MM_PER_POINT),
            "textLength": _number(text.width),
            "xml:space": "preserve",
        }
        if text.is_right_to_left:
            attributes |= {"direction": "rtl", "text-anchor": "end"}
        return self._document.text(text.text, (_number(text.x), _number(text.y)), **attributes)

    def _picture(self, picture: Picture) -> Any:
        placing = _matrix(Transform.between(Box(0, 0, *picture.bitmap.pixels), picture.box))
        image = partial(self._image, picture.bitmap)
        return self._reused(picture.bitmap.data, image, transform=placing)

    def _image(self, bitmap: Bitmap) -> Any:
        kept = self._pictures.reduced(bitmap)
        address = f"data:{kept.media_type};base64,{base64.b64encode(kept.data).decode('ascii')}"
        attributes = {"preserveAspectRatio": "none"}
        if self._pictures.enlargement(bitmap) >= _BLOCKY_ENLARGEMENT:
            attributes |= _UNSMOOTHED
        return self._document.image(address, (0, 0), tuple(bitmap.pixels), **attributes)


@lru_cache(maxsize=4096)
def _glyph_data(font: Font, number: int) -> str:
    pen = SVGPathPen(None, ntos=partial(decimal_text, places=1))
    font.draw(number, pen)
    return str(pen.getCommands())


def _paint(name: str, color: Color | None) -> dict[str, str]:
    if color is None:
        return {name: "none"}
    if color.opacity < 1:
        return {name: color.hex, f"{name}-opacity": _number(color.opacity)}
    return {name: color.hex}


def path_data(outline: Outline) -> str:
    return "".join(
        verb + " ".join(_number(number) for point in points for number in point)
        for verb, points in outline
    )


def _number(value: float) -> str:
    return decimal_text(value, 3)


def _matrix(transform: Transform) -> str:
    return f"matrix({' '.join(decimal_text(number, 9) for number in transform)})"
