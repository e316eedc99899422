"""Pictures reduced to what their largest use can show."""

import math
from collections.abc import Iterable

from punchboard._assets.bitmaps import resized
from punchboard._core.units import MM_PER_INCH
from punchboard._model.drawing import Bitmap, Group, Node, Picture

PRINT_DPI = 400

_MOST_KEPT = 400 / 600  # A picture that is only a little too fine is left alone.
# An icon with fewer pixels than this would look soft beside the text around it.
_FEWEST_PIXELS = 512 * 512
_MAY_SHOW_PICTURES = (Picture, Group)

# The size of a picture's pixels where it is printed largest, by the picture's data.
_Pitches = dict[bytes, float]


class PrintedPictures:
    def __init__(self, nodes: Iterable[Node], dpi: float) -> None:
        self._dpi = dpi
        self._by_group: dict[Group, _Pitches] = {}
        self._pitches = self._largest(nodes)

    def enlargement(self, bitmap: Bitmap) -> float:
        """How many dots one of its pixels spans, where it is largest."""
        return self._pitches[bitmap.data] * self._dpi / MM_PER_INCH

    def reduced(self, bitmap: Bitmap) -> Bitmap:
        scale = max(self.enlargement(bitmap), math.sqrt(_FEWEST_PIXELS / math.prod(bitmap.pixels)))
        return resized(bitmap, scale) if scale < _MOST_KEPT else bitmap

    def _largest(self, nodes: Iterable[Node]) -> _Pitches:
        pitches: _Pitches = {}
        for node in nodes:
            if isinstance(node, _MAY_SHOW_PICTURES):
                for data, pitch in self._pitches_in(node).items():
                    if pitch >= pitches.get(data, 0):
                        pitches[data] = pitch
        return pitches

    def _pitches_in(self, node: Picture | Group) -> _Pitches:
        if isinstance(node, Picture):
            width, height = node.bitmap.pixels
            return {node.bitmap.data: max(node.box.width / width, node.box.height / height)}
        if node not in self._by_group:
            inside = self._largest(node.children)
            if inside and (stretch := node.transform.greatest_stretch) != 1:
                inside = {data: pitch * stretch for data, pitch in inside.items()}
            self._by_group[node] = inside
        return self._by_group[node]
