"""What an element is painted on."""

from typing import NamedTuple

from punchboard._core.geometry import Box
from punchboard._core.shapes import Cut


class Surface(NamedTuple):
    """A piece, or a part of one that acts as a piece: a box, a space, a cell or an edge."""

    cut: Cut
    bleed: float = 0
    outer_bleed: float = 0  # How far what fills the piece may run on, without changing on it.
    safe: float = 0
    scale: float = 1  # How much its groups enlarge it.

    def box(self, value: Box | str) -> Box:
        if isinstance(value, Box):
            return value
        return self.cut.box({"full": self.bleed, "trim": 0, "safe": -self.safe}[value])

    def content_box(self, value: Box | str) -> Box:
        """Text and icons fill their corners, so on a hex or circle `safe` lies inside the shape."""
        return self.cut.inner_box(self.safe) if value == "safe" else self.box(value)

    @property
    def reach(self) -> float:
        """How far past the cut anything is printed."""
        return self.bleed or self.outer_bleed
