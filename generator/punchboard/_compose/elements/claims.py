"""How much of a row or a column each element asks for."""

import math
from dataclasses import replace

from punchboard._compose.elements.parts import Part
from punchboard._compose.elements.shapes import path_outline
from punchboard._compose.elements.tables import TableLayout
from punchboard._compose.elements.words import text_block
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Size, fitted
from punchboard._core.polygons import flattened

_SQUARE_KINDS = ("icon", "die", "ellipse")
_SMALLEST_SQUARE = 2.0
_WIDTH_STEPS = 12


@frozen
class Lane:
    """The room in a row or a column."""

    is_row: bool
    length: float  # Less the gaps.
    breadth: float
    count: int


class Claim:
    """A length that does not give way, and so the base of those that do.

    A `shrinkage` runs from 1, for everything at its own size, down to 0.
    """

    can_be_cut_short = False  # And says so itself.
    share = 0.0

    def __init__(self, part: Part, length: float) -> None:
        self.part = part
        self._length = length

    def least(self, shrinkage: float) -> float:
        return self._length

    def ideal(self, shrinkage: float) -> float:
        return self.least(shrinkage)

    def settled(self, shrinkage: float, slot: Size) -> Part:
        return self.part


class _Flexible(Claim):
    def __init__(self, part: Part, lane: Lane) -> None:
        # It keeps a little, so that a picture is never squeezed out unnoticed.
        super().__init__(part, lane.length / (4 * lane.count))
        self.share = part.settings.get("share", 1)


class _Square(Claim):
    def __init__(self, part: Part, lane: Lane) -> None:
        super().__init__(part, min(lane.breadth, lane.length / lane.count))
        self._breadth = lane.breadth

    def least(self, shrinkage: float) -> float:
        return max(self._length * shrinkage, min(_SMALLEST_SQUARE, self._breadth))

    def ideal(self, shrinkage: float) -> float:
        return self._breadth

    def settled(self, shrinkage: float, slot: Size) -> Part:
        if self.part.element.kind != "ellipse":
            return self.part
        return _with(self.part, ellipse=fitted(Size(1, 1), Box(0, 0, *slot), "contain"))


class _Words(Claim):
    can_be_cut_short = True

    def __init__(self, part: Part, lane: Lane) -> None:
        super().__init__(part, 0)
        self._lane = lane
        self._block = text_block(part, part.value, part.settings)
        # Whether the lane limits the lines' length, or their number.
        self._is_along = lane.is_row != (part.settings.get("rotate", 0) % 180 == 90)
        room = Size(math.inf, lane.breadth) if self._is_along else Size(lane.breadth, math.inf)
        self._largest = self._block.largest_size(room)

    def least(self, shrinkage: float) -> float:
        block, size, breadth = self._block, self._size(shrinkage), self._lane.breadth
        if not self._is_along:
            return block.height(size, breadth)
        narrow, wide = block.least_width(size), block.unwrapped_width(size)
        for _ in range(_WIDTH_STEPS if narrow < wide else 0):
            middle = (narrow + wide) / 2
            fits = block.fits(size, Size(middle, breadth))
            narrow, wide = (narrow, middle) if fits else (middle, wide)
        return wide

    def ideal(self, shrinkage: float) -> float:
        if self._is_along:
            return self._block.unwrapped_width(self._size(shrinkage))
        return self.least(shrinkage)

    def settled(self, shrinkage: float, slot: Size) -> Part:
        return _with(self.part, size=self._size(shrinkage))

    def _size(self, shrinkage: float) -> float:
        return self._block.style.shrunk(self._largest, shrinkage)


class _Rows(Claim):
    """A table in a column."""

    can_be_cut_short = True

    def __init__(self, part: Part, lane: Lane) -> None:
        super().__init__(part, 0)
        self._table = TableLayout(part, lane.breadth)

    def least(self, shrinkage: float) -> float:
        return sum(self._table.heights(self._size(shrinkage)))

    def settled(self, shrinkage: float, slot: Size) -> Part:
        return _with(self.part, size=self._size(shrinkage))

    def _size(self, shrinkage: float) -> float:
        return self._table.style.shrunk(self._table.style.size, shrinkage)


def is_absent(part: Part) -> bool:
    """A blank field leaves no gap, unless its room is stated."""
    is_blank = (
        part.element.kind in ("text", "icon", "image", "use", "map") and not part.value.strip()
    )
    return is_blank and "span" not in part.settings and "share" not in part.settings


def claim_of(part: Part, lane: Lane) -> Claim:
    kind, settings = part.element.kind, part.settings
    if "span" in settings:
        return Claim(part, settings["span"])
    if "share" in settings:
        return _Flexible(part, lane)
    if (own := _own_extent(part)) is not None:
        return Claim(part, max(0, own.right if lane.is_row else own.bottom))
    if kind == "text":
        return _Words(part, lane)
    if kind == "table" and not lane.is_row:
        return _Rows(part, lane)
    return _Square(part, lane) if kind in _SQUARE_KINDS else _Flexible(part, lane)


def _own_extent(part: Part) -> Box | None:
    """Of an element that gives its place in numbers."""
    kind = part.element.kind
    if kind in ("line", "polygon"):
        return Box.enclosing(part.value)
    if kind == "path":
        return Box.enclosing(flattened(path_outline(part)) or [(0, 0)])
    box = part.settings.get(kind if kind in ("rect", "ellipse") else "box")
    return box if isinstance(box, Box) else None


def _with(part: Part, **settings: object) -> Part:
    return replace(part, settings={**part.settings, **settings})
