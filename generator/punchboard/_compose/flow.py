"""Blocks placed down the page, and on into its next column or the next page."""

from collections.abc import Sequence

from punchboard._compose.column import Column
from punchboard._core.geometry import Box, Transform
from punchboard._model.drawing import Group, Node

GUTTER = 8.0


class Flow:
    def __init__(self, area: Box) -> None:
        self.pages: list[list[Node]] = [[]]
        self.faults: list[str] = []
        self._area = area
        self._left, self._top, self._column_top = area.x, area.y, area.y

    def start_columns(self) -> None:
        self._column_top = self._top

    def add(self, blocks: Sequence[Column], keeps_together: bool = False) -> None:
        height = sum(block.y for block in blocks)
        if keeps_together and self._column_top + height <= self._area.bottom:
            self._make_room(height, blocks[0].width)
        for block in blocks:
            self.faults += block.missing
            if block.y > self._area.height:
                self.faults.append("one entry is taller than the page; split it into shorter ones")
            self._make_room(block.y, block.width)
            self.pages[-1].append(Group(tuple(block.nodes), Transform.shift(self._left, self._top)))
            self._top += block.y

    def _make_room(self, height: float, width: float) -> None:
        area = self._area
        if not self.pages[-1] or self._top + height <= area.bottom:
            return
        self._left, self._top = self._left + width + GUTTER, self._column_top
        if self._left > area.right or self._top + height > area.bottom:
            self.pages.append([])
            self._left, self._top, self._column_top = area.x, area.y, area.y
