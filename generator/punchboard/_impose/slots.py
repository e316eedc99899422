"""Where the pieces of one size go on a sheet: a centred grid, so every cut follows a ruler."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from punchboard._core.geometry import Point, Size, Transform
from punchboard._core.shapes import Cut
from punchboard._impose.settings import MARGIN, PrintSettings

# Hexes and circles cannot share a cut, and need room around them for their guides.
GUIDE_ROOM = 1.5

_TOLERANCE = 1e-6


class Slot(NamedTuple):
    centre: Point
    turn: int  # Degrees clockwise.

    def transform(self, cut: Cut) -> Transform:
        """From a face's coordinates to the page's."""
        centred = Transform.shift(-cut.size.width / 2, -cut.size.height / 2)
        return centred.then(Transform.turn(self.turn)).then(Transform.shift(*self.centre))

    def behind(self, settings: PrintSettings) -> "Slot":
        """The slot on the back page that lies behind this one, with its top at the same edge."""
        x, y = self.centre
        if settings.flips_sideways:
            return Slot((settings.paper.width - x, y), -self.turn)
        return Slot((x, settings.paper.height - y), 180 - self.turn)


def surround(cut: Cut, bleed: float) -> float:
    """How far a piece's share of the sheet reaches beyond its cut."""
    return bleed if cut.shape == "rect" else max(bleed, GUIDE_ROOM)


@dataclass(frozen=True)
class SlotGrid:
    paper: Size
    pitch: Size
    turn: int

    @property
    def columns(self) -> int:
        return _how_many(self.pitch.width, self.paper.width)

    @property
    def rows(self) -> int:
        return _how_many(self.pitch.height, self.paper.height)

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def slot(self, index: int) -> Slot:
        row, column = divmod(index, self.columns)
        x = self.paper.width / 2 + (column - (self.columns - 1) / 2) * self.pitch.width
        y = self.paper.height / 2 + (row - (self.rows - 1) / 2) * self.pitch.height
        return Slot((x, y), self.turn)


def best_grid(cut: Cut, bleed: float, copies: int, paper: Size) -> SlotGrid | None:
    """The grid that needs fewest sheets, upright if that is as good. None if nothing fits.

    The pieces turn rather than the page, since printers differ in how they flip a turned page.
    """
    pitch = cut.box(surround(cut, bleed)).size
    grids = [SlotGrid(paper, pitch, turn=0), SlotGrid(paper, pitch.turned(), turn=90)]
    usable = [grid for grid in grids if grid.capacity]
    return min(usable, key=lambda grid: math.ceil(copies / grid.capacity), default=None)


def _how_many(pitch: float, paper_side: float) -> int:
    return int((paper_side - 2 * MARGIN + _TOLERANCE) / pitch)
