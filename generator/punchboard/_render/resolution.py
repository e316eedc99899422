"""Pictures reduced to what their largest use can show."""

import math
from collections.abc import Iterable, Mapping

from punchboard._assets.bitmaps import resized
from punchboard._core.units import MM_PER_INCH
from punchboard._model.drawing import Bitmap, Group, Node, Picture
from punchboard._render.plates import Plate

PRINT_DPI = 400

_MOST_KEPT = 400 / 600  # A picture that is only a little too fine is left alone.
# An icon with fewer pixels than this would look soft beside the text around it.
_FEWEST_PIXELS = 512 * 512


class Pitches:
    """The size of each picture's pixels where it is printed largest, by the picture's digest."""

    def __init__(self) -> None:
        self._by_group: dict[Group, Mapping[str, float]] = {}

    def of(self, nodes: Iterable[Node]) -> dict[str, float]:
        largest: dict[str, float] = {}
        for node in nodes:
            if isinstance(node, Group):
                found = self._of_group(node)
            elif isinstance(node, Picture):
                width, height = node.bitmap.pixels
                found = {node.bitmap.digest: max(node.box.width / width, node.box.height / height)}
            else:
                continue
            for digest, pitch in found.items():
                if pitch >= largest.get(digest, 0):
                    largest[digest] = pitch
        return largest

    def _of_group(self, group: Group) -> Mapping[str, float]:
        if isinstance(group, Plate):
            return group.pitches
        if group not in self._by_group:
            children = group.children
            if len(children) == 1 and isinstance(children[0], Group):  # It only places another.
                inside = self._of_group(children[0])
            else:
                inside = self.of(children)
            if inside and (stretch := group.transform.greatest_stretch) != 1:
                inside = {digest: pitch * stretch for digest, pitch in inside.items()}
            self._by_group[group] = inside
        return self._by_group[group]


class PrintedPictures:
    def __init__(self, nodes: Iterable[Node], dpi: float) -> None:
        self._dpi = dpi
        self._pitches = Pitches().of(nodes)

    def enlargement(self, bitmap: Bitmap) -> float:
        """How many dots one of its pixels spans, where it is largest."""
        return self._pitches[bitmap.digest] * self._dpi / MM_PER_INCH

    def reduced(self, bitmap: Bitmap) -> Bitmap:
        scale = max(self.enlargement(bitmap), math.sqrt(_FEWEST_PIXELS / math.prod(bitmap.pixels)))
        return resized(bitmap, scale) if scale < _MOST_KEPT else bitmap
