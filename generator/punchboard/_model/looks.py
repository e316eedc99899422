"""Fingerprints of how designs look.

Build records store them, so the same drawing must give the same fingerprint in every release.
When a node gains a field, leave it out of the description while it has its default value.
A description reads as the `repr` of nested tuples and lists, and is put together as text for speed.
"""

import hashlib
from collections.abc import Callable, Iterable, MutableMapping
from functools import lru_cache
from weakref import WeakKeyDictionary

from punchboard._core.colors import Color
from punchboard._core.geometry import Outline
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Bitmap, Gradient, Group, Node, Shape, Stroke, Text
from punchboard._model.piece import Design, Piece

_STEPS = 100_000  # In a millimetre.


class Looks:
    def __init__(
        self, stand_in: Callable[[Bitmap], Bitmap] = lambda bitmap: bitmap, is_lasting: bool = False
    ) -> None:
        """Pictures that have the same `stand_in` count as the same.

        One that `is_lasting` holds on to no drawing, and is slower for it.
        """
        self._stand_in = stand_in
        self._known: MutableMapping[Group, str] = WeakKeyDictionary() if is_lasting else {}

    def of(self, design: Design) -> str:
        return _digest(f"[{', '.join(map(self._piece, design.pieces))}]")

    def of_face(self, group: Group) -> str:
        digest = self._known.get(group)
        if digest is None:
            children = ", ".join([self._node(child) for child in group.children])
            clip = group.clip and _outline(group.clip)
            fading = f", {_rounded([group.opacity])[0]}" if group.opacity < 1 else ""
            description = f"([{children}], {_rounded(group.transform)}, {clip}{fading})"
            digest = self._known[group] = _digest(description)
        return digest

    def _piece(self, piece: Piece) -> str:
        back = piece.back and self._node(piece.back)
        return f"({_cut(piece.cut)}, {self._node(piece.front)}, {back})"

    def _node(self, node: Node) -> str:
        if isinstance(node, Text):
            words = node.text.encode("utf-8", "replace")
            x, y, size = round(node.x * _STEPS), round(node.y * _STEPS), round(node.size * _STEPS)
            return f"({words!r}, [{x}, {y}, {size}], {_ink(node.font.fingerprint, node.color)})"
        if isinstance(node, Group):
            return f"'{self.of_face(node)}'"
        if isinstance(node, Shape):
            return _shape(node)
        return repr((self._stand_in(node.bitmap).digest, _rounded(node.box)))


@lru_cache(maxsize=16)
def _cut(cut: Cut) -> str:
    ends = (number for fold in cut.folds for point in fold for number in point)
    return f"{_outline(cut.outline())}, {_rounded(ends)}"


@lru_cache(maxsize=256)
def _ink(font: str, color: Color) -> str:
    return f"{font!r}, {tuple(color)}"


@lru_cache(maxsize=256)
def _shape(shape: Shape) -> str:
    fill = _gradient(shape.gradient) if shape.gradient else shape.fill and tuple(shape.fill)
    return f"({_outline(shape.outline)}, {fill}, {_stroke(shape.stroke)}, {shape.even_odd})"


def _gradient(gradient: Gradient) -> object:
    stops = [(_rounded([offset]), tuple(color)) for offset, color in gradient.stops]
    return (stops, _rounded(gradient.transform), gradient.is_radial)


def _stroke(stroke: Stroke | None) -> object:
    if stroke is None:
        return None
    return (tuple(stroke.color), _rounded((stroke.width, *stroke.dashes)), stroke.rounded)


def _outline(outline: Outline) -> object:
    numbers = (number for _, points in outline for point in points for number in point)
    return ("".join(verb for verb, _ in outline), _rounded(numbers))


def _rounded(numbers: Iterable[float]) -> list[int]:
    """Whole numbers, whose text is the same on every platform."""
    return [round(number * _STEPS) for number in numbers]


def _digest(description: str) -> str:
    return hashlib.sha256(description.encode("utf-8")).hexdigest()[:32]
