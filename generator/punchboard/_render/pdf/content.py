"""Nodes as the operators of a page, a form or a plate."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import Any

from punchboard._core.geometry import IDENTITY, Outline, Transform, outline_bounds
from punchboard._core.units import POINTS_PER_MM
from punchboard._model.drawing import Drawing, Gradient, Group, Node, Picture, Shape, Stroke, Text
from punchboard._model.extents import Extents
from punchboard._render.pdf.fonts import FontStore
from punchboard._render.pdf.gradients import fading_mask, shading
from punchboard._render.pdf.images import PictureSlot
from punchboard._render.pdf.objects import (
    TIGHT,
    Resource,
    Resources,
    ample_bounds,
    channels,
    dictionary,
    in_full,
    in_points,
    matrix,
    numbers,
    stream,
)
from punchboard._render.plates import Plate
from punchboard._render.repeats import repeated_groups

_OPAQUE = 255
_VERBS = {"M": "m", "L": "l", "C": "c"}
_TO_POINTS = Transform(a=POINTS_PER_MM, d=-POINTS_PER_MM)


class Store:
    """What the nodes share. Each font and repeated group is in the file once."""

    def __init__(self, nodes: Sequence[Node], prefix: str = "") -> None:
        self.fonts = FontStore(prefix)
        self.repeated = repeated_groups(nodes)
        self.extents = Extents()
        self._prefix = prefix
        self._stored: dict[Hashable, tuple[str, Resource]] = {}

    def once(self, kind: str, key: Hashable, make: Callable[[], Any]) -> tuple[str, Resource]:
        """With its name."""
        if (stored := self._stored.get((kind, key))) is None:
            resource = Resource(kind, make())
            stored = self._stored[kind, key] = (f"{self._prefix}R{len(self._stored)}", resource)
        return stored


class Content:
    def __init__(self, store: Store) -> None:
        self.resources: dict[str, Resource] = {}
        self._store = store
        self._lines: list[str] = []

    def operators(self) -> str:
        """Each character stands for one byte."""
        return "\n".join(self._lines)

    def as_stream(self, level: int = TIGHT, /, **entries: object) -> Any:
        return stream(self.operators().encode("latin-1"), level, **entries)

    def paint_page(self, page: Drawing) -> None:
        self._lines.append(matrix(Transform.shift(0, page.size.height * POINTS_PER_MM)))
        self._paint(page.nodes)

    def paint_inside(self, group: Group) -> None:
        """The caller restores the graphics state."""
        if isinstance(group, Plate):
            self._lines.append(group.operators)
            self.resources.update(group.resources)
            return
        if group.transform != IDENTITY:
            self._lines.append(_placing(group.transform))
        if group.clip is not None:
            self._lines.append(f"{_path(group.clip)} W n")
        self._paint(group.children)

    def _paint(self, nodes: Sequence[Node]) -> None:
        texts: list[Text] = []
        for node in nodes:
            if texts and not (isinstance(node, Text) and node.color == texts[0].color):
                self._texts(texts)
                texts = []
            if isinstance(node, Text):
                texts.append(node)
                continue
            self._lines.append("q")
            if isinstance(node, Shape):
                self._shape(node)
            elif isinstance(node, Picture):
                self._picture(node)
            elif node.opacity < 1 or node in self._store.repeated:
                self._use_form(node)
            else:
                self.paint_inside(node)
            self._lines.append("Q")
        if texts:
            self._texts(texts)

    def _use_form(self, group: Group) -> None:
        if group.opacity < 1:
            self._fade(group.opacity, group.opacity)
        self._lines.append(f"{self._name('XObject', group, partial(self._form, group))} Do")

    def _form(self, group: Group) -> Any:
        inside = Content(self._store)
        inside.paint_inside(group)
        as_one = {"Group": dictionary(S="/Transparency")} if group.opacity < 1 else {}
        return inside.as_stream(
            Type="/XObject",
            Subtype="/Form",
            BBox=ample_bounds(self._store.extents.of(group)),
            Resources=Resources(inside.resources),
            **as_one,
        )

    def _shape(self, shape: Shape) -> None:
        fill, stroke = shape.fill, shape.stroke
        if shape.gradient is not None:
            self._lines.append(f"q {_path(shape.outline)} W{'*' * shape.even_odd} n")
            self._gradient(shape.gradient, shape.outline)
            self._lines.append("Q")
            fill = None
        if (fill and fill.alpha < _OPAQUE) or (stroke and stroke.color.alpha < _OPAQUE):
            self._fade(fill.opacity if fill else 1, stroke.color.opacity if stroke else 1)
        if fill or stroke:
            self._lines.append(_painted(shape))

    def _gradient(self, gradient: Gradient, outline: Outline) -> None:
        placing = gradient.transform.then(_TO_POINTS)
        key = (gradient.stops, gradient.is_radial)
        if any(color.opacity < 1 for _, color in gradient.stops):
            bounds = ample_bounds(outline_bounds(outline))
            mask = partial(fading_mask, gradient, placing, bounds)
            self._lines.append(f"{self._name('ExtGState', (gradient, bounds), mask)} gs")
        colors = self._name("Shading", key, partial(shading, gradient))
        self._lines.append(f"{matrix(placing)} {colors} sh")

    def _texts(self, texts: Sequence[Text]) -> None:
        """Of one colour."""
        color = texts[0].color
        lines, encode = self._lines, self._store.fonts.encode
        lines.append("q")
        if color.alpha < _OPAQUE:
            self._fade(color.opacity, 1)
        lines.append(f"{channels(color)} rg BT")
        font, size = None, 0.0
        for text in texts:
            subset, codes = encode(text)
            if subset is not font or text.size != size:
                font, size = subset, text.size
                self.resources[font.name] = font.resource
                lines.append(f"/{font.name} {in_full(size)} Tf")
            x, y = text.x * POINTS_PER_MM, -text.y * POINTS_PER_MM
            lines.append(f"1 0 0 1 {x:.4f} {y:.4f} Tm ({codes}) Tj")
        lines.append("ET Q")

    def _picture(self, picture: Picture) -> None:
        bitmap, box = picture.bitmap, picture.box
        name = self._name("XObject", bitmap.digest, partial(PictureSlot, bitmap))
        width, height = (side * POINTS_PER_MM for side in box.size)
        placing = Transform(width, 0, 0, height, *in_points((box.x, box.bottom)))
        self._lines.append(f"{matrix(placing)} {name} Do")

    def _fade(self, fill: float, stroke: float) -> None:
        state = partial(dictionary, ca=fill, CA=stroke)
        self._lines.append(f"{self._name('ExtGState', (fill, stroke), state)} gs")

    def _name(self, kind: str, key: Hashable, make: Callable[[], Any]) -> str:
        name, self.resources[name] = self._store.once(kind, key, make)
        return f"/{name}"


# Every sheet has the same slots, and most faces have the same frames.
@lru_cache(maxsize=256)
def _placing(transform: Transform) -> str:
    a, b, c, d, e, f = transform
    # A shift needs far fewer decimals than a scale, which is multiplied by a picture's width.
    x, y = e * POINTS_PER_MM, -f * POINTS_PER_MM
    return f"{in_full(a)} {in_full(-b)} {in_full(-c)} {in_full(d)} {x:.5f} {y:.5f} cm"


@lru_cache(maxsize=256)
def _painted(shape: Shape) -> str:
    """All but its gradient and its opacity."""
    path, pen = _path(shape.outline), f"{_pen(shape.stroke)} " if shape.stroke else ""
    if shape.fill is None or shape.gradient is not None:
        return f"{pen}{path} S"
    return f"{channels(shape.fill)} rg {pen}{path} {'B' if pen else 'f'}{'*' * shape.even_odd}"


def _pen(stroke: Stroke) -> str:
    settings = f"{channels(stroke.color)} RG {numbers(stroke.width * POINTS_PER_MM)} w"
    if stroke.rounded:
        settings += " 1 J 1 j"
    if stroke.dashes:
        settings += f" [{numbers(*(length * POINTS_PER_MM for length in stroke.dashes))}] 0 d"
    return settings


@lru_cache(maxsize=256)
def _path(outline: Outline) -> str:
    words = []
    for verb, points in outline:
        words += [numbers(*in_points(point)) for point in points]
        words.append(_VERBS[verb] if points else "h")
    return " ".join(words)
