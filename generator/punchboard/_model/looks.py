"""Fingerprints of how designs look.

Build records store them, so the same drawing must give the same fingerprint in every release.
When a node gains a field, leave it out of the description while it has its default value.
"""

import hashlib
from collections.abc import Callable, Iterable, MutableMapping
from weakref import WeakKeyDictionary

from punchboard._core.geometry import Outline
from punchboard._model.drawing import Bitmap, Gradient, Group, Node, Picture, Shape, Stroke, Text
from punchboard._model.piece import Design, Piece


class Looks:
    def __init__(self, stand_in: Callable[[Bitmap], Bitmap] = lambda bitmap: bitmap) -> None:
        """Pictures that have the same `stand_in` count as the same."""
        self._stand_in = stand_in
        # Weak, so that a long-lived `Looks` holds on to no drawing.
        self._known: MutableMapping[Group | Bitmap, str] = WeakKeyDictionary()

    def of(self, design: Design) -> str:
        return _digest([self._piece(piece) for piece in design.pieces])

    def _piece(self, piece: Piece) -> object:
        cut = piece.cut
        ends = (number for fold in cut.folds for point in fold for number in point)
        back = piece.back and self._node(piece.back)
        return (_outline(cut.outline()), _rounded(ends), self._node(piece.front), back)

    def _node(self, node: Node) -> object:
        match node:
            case Shape():
                fill = _gradient(node.gradient) if node.gradient else node.fill and tuple(node.fill)
                return (_outline(node.outline), fill, _stroke(node.stroke), node.even_odd)
            case Text():
                place = _rounded((node.x, node.y, node.size))
                words = node.text.encode("utf-8", "replace")
                return (words, place, node.font.fingerprint, tuple(node.color))
            case Picture():
                return (self._bitmap(self._stand_in(node.bitmap)), _rounded(node.box))
            case Group():
                return self.of_face(node)

    def of_face(self, group: Group) -> str:
        if group not in self._known:
            children = [self._node(child) for child in group.children]
            clip = group.clip and _outline(group.clip)
            fading = _rounded([group.opacity]) if group.opacity < 1 else []
            self._known[group] = _digest((children, _rounded(group.transform), clip, *fading))
        return self._known[group]

    def _bitmap(self, bitmap: Bitmap) -> str:
        if bitmap not in self._known:
            self._known[bitmap] = hashlib.sha256(bitmap.data).hexdigest()
        return self._known[bitmap]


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
    return [round(number * 100_000) for number in numbers]


def _digest(description: object) -> str:
    return hashlib.sha256(repr(description).encode("utf-8")).hexdigest()[:32]
