"""Nodes as the operators of a page or a form."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import Any

from punchboard._core.geometry import IDENTITY, Outline, Transform
from punchboard._core.units import POINTS_PER_MM
from punchboard._model.drawing import Drawing, Gradient, Group, Node, Picture, Shape, Stroke, Text
from punchboard._render.pdf.fonts import FontStore
from punchboard._render.pdf.gradients import fading_mask, shading
from punchboard._render.pdf.images import image_object
from punchboard._render.pdf.objects import (
    AMPLE_BOUNDS,
    channels,
    dictionary,
    in_points,
    matrix,
    numbers,
    stream,
)
from punchboard._render.repeats import repeated_groups
from punchboard._render.resolution import PRINT_DPI, PrintedPictures

_OPAQUE = 255
_VERBS = {"M": "m", "L": "l", "C": "c"}
_TO_POINTS = Transform(a=POINTS_PER_MM, d=-POINTS_PER_MM)


class Store:
    """What the pages share. Each font, picture and repeated group is in the file once."""

    def __init__(self, reference: Callable[[Any], Any], nodes: Sequence[Node], dpi: float) -> None:
        self.fonts = FontStore(reference)
        self.pictures = PrintedPictures(nodes, max(dpi, PRINT_DPI))
        self.repeated = repeated_groups(nodes)
        self._reference = reference
        self._stored: dict[Hashable, tuple[str, Any]] = {}

    def once(self, key: Hashable, make: Callable[[], Any]) -> tuple[str, Any]:
        """The name of an object, and a reference to it."""
        if key not in self._stored:
            reference = self._reference(make())
            self._stored[key] = (f"R{len(self._stored)}", reference)
        return self._stored[key]


class Content:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lines: list[str] = []
        self._resources: defaultdict[str, dict[str, Any]] = defaultdict(dict)

    def operators(self) -> bytes:
        return "\n".join(self._lines).encode("ascii")

    def resources(self) -> Any:
        return dictionary(**{kind: dictionary(**named) for kind, named in self._resources.items()})

    def paint_page(self, page: Drawing) -> None:
        self._lines.append(matrix(Transform.shift(0, page.size.height * POINTS_PER_MM)))
        self._paint(page.nodes)

    def _paint(self, nodes: Sequence[Node]) -> None:
        for node in nodes:
            self._lines.append("q")
            if isinstance(node, Text):
                self._text(node)
            elif isinstance(node, Shape):
                self._shape(node)
            elif isinstance(node, Picture):
                self._picture(node)
            elif node.opacity < 1 or node in self._store.repeated:
                self._fade(node.opacity, node.opacity)
                self._lines.append(f"{self._name('XObject', node, partial(self._form, node))} Do")
            else:
                self._group(node)
            self._lines.append("Q")

    def _form(self, group: Group) -> Any:
        inside = Content(self._store)
        inside._group(group)
        as_one = {"Group": dictionary(S="/Transparency")} if group.opacity < 1 else {}
        return stream(
            inside.operators(),
            Type="/XObject",
            Subtype="/Form",
            BBox=AMPLE_BOUNDS,
            Resources=inside.resources(),
            **as_one,
        )

    def _group(self, group: Group) -> None:
        if group.transform != IDENTITY:
            self._lines.append(_placing(group.transform))
        if group.clip is not None:
            self._lines.append(f"{_path(group.clip)} W n")
        self._paint(group.children)

    def _shape(self, shape: Shape) -> None:
        path, rule = _path(shape.outline), "*" if shape.even_odd else ""
        fill, stroke = shape.fill, shape.stroke
        if shape.gradient is not None:
            self._lines.append(f"q {path} W{rule} n")
            self._gradient(shape.gradient)
            self._lines.append("Q")
            fill = None
        self._fade(fill.opacity if fill else 1, stroke.color.opacity if stroke else 1)
        if fill is not None:
            self._lines.append(f"{channels(fill)} rg")
        if stroke is not None:
            self._lines.append(_pen(stroke))
        if fill is not None:
            self._lines.append(f"{path} {'f' if stroke is None else 'B'}{rule}")
        elif stroke is not None:
            self._lines.append(f"{path} S")

    def _gradient(self, gradient: Gradient) -> None:
        placing = gradient.transform.then(_TO_POINTS)
        key = (gradient.stops, gradient.is_radial)
        if any(color.opacity < 1 for _, color in gradient.stops):
            mask = partial(fading_mask, gradient, placing)
            self._lines.append(f"{self._name('ExtGState', gradient, mask)} gs")
        colors = self._name("Shading", key, partial(shading, gradient))
        self._lines.append(f"{matrix(placing)} {colors} sh")

    def _text(self, text: Text) -> None:
        font, codes = self._store.fonts.encode(text)
        self._resources["Font"][font.name] = font.reference
        if text.color.alpha < _OPAQUE:
            self._fade(text.color.opacity, 1)
        place = numbers(text.x * POINTS_PER_MM, -text.y * POINTS_PER_MM)
        self._lines.append(
            f"{channels(text.color)} rg BT /{font.name} {numbers(text.size)} Tf "
            f"1 0 0 1 {place} Tm <{codes}> Tj ET"
        )

    def _picture(self, picture: Picture) -> None:
        bitmap, box = picture.bitmap, picture.box
        name = self._name(
            "XObject", bitmap.data, lambda: image_object(self._store.pictures.reduced(bitmap))
        )
        width, height = (side * POINTS_PER_MM for side in box.size)
        placing = Transform(width, 0, 0, height, *in_points((box.x, box.bottom)))
        self._lines.append(f"{matrix(placing)} {name} Do")

    def _fade(self, fill: float, stroke: float) -> None:
        if fill < 1 or stroke < 1:
            state = partial(dictionary, ca=fill, CA=stroke)
            self._lines.append(f"{self._name('ExtGState', (fill, stroke), state)} gs")

    def _name(self, kind: str, key: Hashable, make: Callable[[], Any]) -> str:
        name, self._resources[kind][name] = self._store.once((kind, key), make)
        return f"/{name}"


def _pen(stroke: Stroke) -> str:
    settings = f"{channels(stroke.color)} RG {numbers(stroke.width * POINTS_PER_MM)} w"
    if stroke.rounded:
        settings += " 1 J 1 j"
    if stroke.dashes:
        settings += f" [{numbers(*(length * POINTS_PER_MM for length in stroke.dashes))}] 0 d"
    return settings


# Every sheet has the same slots, and most faces have the same frames.
@lru_cache(maxsize=256)
def _placing(transform: Transform) -> str:
    a, b, c, d, e, f = transform
    return matrix(Transform(a, -b, -c, d, *in_points((e, f))))


@lru_cache(maxsize=256)
def _path(outline: Outline) -> str:
    return " ".join(
        f"{numbers(*(number for point in points for number in in_points(point)))} {_VERBS[verb]}"
        if points
        else "h"
        for verb, points in outline
    )
