"""Turning a sheet over, or folding it, about one of its middle lines."""

from typing import NamedTuple

from punchboard._core.geometry import Line, Size, Transform
from punchboard._impose.lattice import Slot


class Flip(NamedTuple):
    paper: Size
    is_sideways: bool

    @property
    def mirror(self) -> Transform:
        if self.is_sideways:
            return Transform(a=-1, e=self.paper.width)
        return Transform(d=-1, f=self.paper.height)

    def behind(self, slot: Slot) -> Slot:
        """The slot that comes to lie behind this one, with its top at the same edge."""
        turn = -slot.turn if self.is_sideways else 180 - slot.turn
        return Slot(self.mirror.apply(slot.centre), turn)

    def axis(self, margin: float) -> Line:
        width, height = self.paper
        if self.is_sideways:
            return ((width / 2, margin), (width / 2, height - margin))
        return ((margin, height / 2), (width - margin, height / 2))
