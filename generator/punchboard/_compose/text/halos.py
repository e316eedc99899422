"""The outline around letters. It is drawn as paths, so that a search finds the text once."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from fontTools.pens.transformPen import TransformPen

from punchboard._assets.path_data import OutlinePen
from punchboard._core.colors import Color
from punchboard._core.geometry import Transform
from punchboard._model.drawing import Group, Node, Shape, Stroke, Text
from punchboard._model.extents import leaves
from punchboard._model.glyphs import Font, unit_at


def halos(nodes: Iterable[Node], stroke: Stroke, text_color: Color) -> Iterator[Group]:
    for node in nodes:
        if isinstance(node, Text):
            yield from _text_halo(node, stroke)
        elif isinstance(node, Group) and text_color.alpha:
            yield from _icon_halo(node, stroke)


def _text_halo(text: Text, stroke: Stroke) -> Iterator[Group]:
    unit = unit_at(text.size)
    # Letters that have no colour of their own are shown by their outline alone.
    is_halo = text.color.alpha > 0
    pen = text.x
    for cluster in text.clusters:
        for number, x, y in cluster.glyphs:
            letter = _stroked(text.font, number, unit, replace(stroke, rounded=True), is_halo)
            yield Group((letter,), Transform.shift(pen + x * unit, text.y - y * unit))
        pen += cluster.advance * unit


def _icon_halo(icon: Group, stroke: Stroke) -> Iterator[Group]:
    """Of the icon's shapes. A picture has none."""
    for leaf, transform in leaves(icon):
        if isinstance(leaf, Shape):
            own_width = leaf.stroke.width if leaf.stroke else 0
            width = stroke.width / transform.magnification + own_width
            line = Stroke(stroke.color, width, rounded=True)
            yield Group((Shape(leaf.outline, stroke=line, is_halo=True),), transform)


@lru_cache(maxsize=4096)
def _stroked(font: Font, glyph: int, unit: float, stroke: Stroke, is_halo: bool) -> Group:
    pen = OutlinePen()
    font.draw(glyph, TransformPen(pen, (unit, 0, 0, -unit, 0, 0)))
    return Group((Shape(tuple(pen.segments), stroke=stroke, is_halo=is_halo),))
