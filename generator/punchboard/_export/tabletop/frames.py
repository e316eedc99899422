"""A face as the plain rectangle of image from which the program cuts a piece."""

import math

from punchboard._compose.bleeds import with_bleed
from punchboard._core.colors import PLAIN_BACK, Color
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Size, Transform, polygon
from punchboard._core.shapes import Cut
from punchboard._core.units import MM_PER_INCH
from punchboard._export.tabletop.assets import Mosaic
from punchboard._model.drawing import Drawing, Group, Node, Shape
from punchboard._model.extents import background_color
from punchboard._model.piece import Piece
from punchboard._render.png import Pixels

FINE_DPI = 300

_BOARD_DPI = 200
_LARGEST_SIDE = 4096
_SMALLEST_SIDE = 256  # Small tokens are seen from close by.
# The program's curves and corners are not quite ours, so colour runs on past them.
_BLEED = 1.0


@frozen
class Frame:
    size: Size
    turn: int = 0  # Of the face within it, in degrees clockwise.

    @classmethod
    def around(cls, cut: Cut) -> "Frame":
        """A hex lies flat in a square, from the middle of one side to that of the other."""
        if not cut.is_hex:
            return cls(cut.size)
        side = max(cut.size)
        return cls(Size(side, side), 30 if cut.shape == "hex-pointy" else 0)

    def showing(self, face: Group | None, piece: Piece) -> Drawing:
        """With no face, it is one plain colour."""
        if face is None:
            return self.blank()
        cut = piece.cut
        middle = (self.size.width / 2, self.size.height / 2)
        placing = Transform.placing(cut.size, self.turn, middle)
        if cut.shape == "rect" and not cut.radius:
            return Drawing(self.size, (Group((face,), placing),))
        ground = self._filled(background_color(face, cut))
        return Drawing(self.size, (ground, Group((with_bleed(face, piece, _BLEED),), placing)))

    def image(self, word: str, face: Group | None, piece: Piece) -> Mosaic:
        """Of one face by itself. A plain one needs no more than the fewest pixels."""
        dpi = 0 if face is None else _BOARD_DPI if piece.is_board else FINE_DPI
        return Mosaic(word, [self.showing(face, piece)], self.pixels(dpi))

    def blank(self) -> Drawing:
        return Drawing(self.size, (self._filled(PLAIN_BACK),))

    def pixels(self, dpi: float, columns: int = 1, rows: int = 1) -> Pixels:
        """Of one cell, with fewer dots per inch if the whole image would be too large."""
        width, height = self.size
        wanted = max(dpi / MM_PER_INCH, _SMALLEST_SIDE / max(self.size))
        per_mm = min(wanted, _LARGEST_SIDE // columns / width, _LARGEST_SIDE // rows / height)
        return Pixels(max(1, round(width * per_mm)), max(1, round(height * per_mm)))

    def fitting(self, dpi: float) -> tuple[int, int]:
        """How many columns and rows of it an image has room for."""
        longest = _LARGEST_SIDE / dpi * MM_PER_INCH
        return math.floor(longest / self.size.width), math.floor(longest / self.size.height)

    def _filled(self, color: Color) -> Node:
        return Shape(polygon(Box(0, 0, *self.size).grown(1).corners), color)
