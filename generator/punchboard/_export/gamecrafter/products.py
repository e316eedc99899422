"""What The Game Crafter makes.

The figures are from its product list of February 2024, as the Templative project kept it. Pixels
do not always follow from the finished size, so both are listed. A product is here only if its
outline is a plain shape that lies in the middle of its image.
"""

from enum import Enum, auto

from punchboard._core.frozen import frozen
from punchboard._core.geometry import Size
from punchboard._core.shapes import Cut, size_from_span
from punchboard._core.units import MM_PER_INCH
from punchboard._render.png import Pixels

SHOP = "The Game Crafter"
DPI = 300


class Line(Enum):
    DECK = auto()
    MAT = auto()  # Card stock too, but sold by the piece.
    CHIPBOARD = auto()
    FOLDING_BOARD = auto()
    STICKER = auto()
    DIE = auto()


@frozen
class Product:
    name: str
    line: Line
    shape: str
    size: Size  # Finished, and lying as it does in its image.
    pixels: Pixels

    @property
    def has_back(self) -> bool:
        return self.line in (Line.DECK, Line.MAT, Line.CHIPBOARD)

    @property
    def cut(self) -> Cut:
        """A hex's listed height is rounded, so its outline is worked out from its width."""
        if self.shape != "hex-flat":
            return Cut(self.shape, self.size)
        flats = self.size.width / size_from_span(self.shape, 1).width
        return Cut(self.shape, Size(self.size.width, flats))

    @property
    def image_size(self) -> Size:
        return Size(*(side / DPI * MM_PER_INCH for side in self.pixels))


def _inches(width: float, height: float) -> Size:
    return Size(width * MM_PER_INCH, height * MM_PER_INCH)


_Row = tuple[str, str, Size, tuple[int, int]]

_TABLE: dict[Line, tuple[_Row, ...]] = {
    Line.DECK: (
        ("Poker Deck", "rect", _inches(2.5, 3.5), (825, 1125)),
        ("Euro Poker Deck", "rect", Size(63, 88), (825, 1125)),
        ("Bridge Deck", "rect", _inches(2.25, 3.5), (750, 1125)),
        ("US Game Deck", "rect", Size(56, 87), (750, 1125)),
        ("Mint Tin Deck", "rect", Size(52, 87), (750, 1125)),
        ("Business Deck", "rect", _inches(2, 3.5), (675, 1125)),
        ("Domino Deck", "rect", _inches(1.75, 3.5), (600, 1125)),
        ("Mini Deck", "rect", _inches(1.75, 2.5), (600, 825)),
        ("Micro Deck", "rect", _inches(1.25, 1.75), (450, 600)),
        ("Tarot Deck", "rect", _inches(2.75, 4.75), (900, 1500)),
        ("Jumbo Deck", "rect", _inches(3.5, 5.5), (1125, 1725)),
        ("Small Square Deck", "rect", _inches(2.5, 2.5), (825, 825)),
        ("Euro Square Deck", "rect", Size(70, 70), (900, 900)),
        ("Square Deck", "rect", _inches(3.5, 3.5), (1125, 1125)),
        ("Circle Deck", "circle", _inches(3.5, 3.5), (1125, 1125)),
        ("Hex Deck", "hex-flat", _inches(3.75, 3.25), (1200, 1050)),
    ),
    Line.CHIPBOARD: (
        ("Small Square Chit", "rect", _inches(0.5, 0.5), (225, 225)),
        ("Medium Square Chit", "rect", _inches(0.75, 0.75), (300, 300)),
        ("Large Square Chit", "rect", _inches(1, 1), (375, 375)),
        ("Domino Chit", "rect", _inches(1, 2), (375, 675)),
        ("Strip Chit", "rect", _inches(1, 3), (375, 975)),
        ("Small Circle Chit", "circle", _inches(0.5, 0.5), (225, 225)),
        ("Medium Circle Chit", "circle", _inches(0.75, 0.75), (300, 300)),
        ("Large Circle Chit", "circle", _inches(1, 1), (375, 375)),
        ("Mini Circle Tile", "circle", _inches(1.25, 1.25), (450, 450)),
        ("Mini Square Tile", "rect", _inches(1.25, 1.25), (450, 450)),
        ("Small Square Tile", "rect", _inches(2, 2), (675, 675)),
        ("Medium Square Tile", "rect", _inches(2.5, 2.5), (825, 825)),
        ("Large Square Tile", "rect", _inches(3.5, 3.5), (1125, 1125)),
        ("Domino Tile", "rect", _inches(2, 4), (675, 1275)),
        ("Mini Hex Tile", "hex-flat", _inches(1.25, 1.08), (450, 450)),
        ("Small Hex Tile", "hex-flat", _inches(2, 1.75), (675, 600)),
        ("Medium Hex Tile", "hex-flat", _inches(2.5, 2.2), (825, 750)),
        ("Large Hex Tile", "hex-flat", _inches(3.75, 3.25), (1200, 1050)),
        ("Small Square Board", "rect", _inches(4, 4), (1275, 1275)),
        ("Quarter Board", "rect", _inches(5, 5), (1575, 1575)),
        ("Square Board", "rect", _inches(8, 8), (2475, 2475)),
        ("Large Square Board", "rect", _inches(10, 10), (3075, 3075)),
        ("Sliver Board", "rect", _inches(2, 8), (675, 2475)),
        ("Strip Board", "rect", _inches(2, 10), (675, 3075)),
        ("Domino Board", "rect", _inches(4, 8), (1275, 2475)),
        ("Skinny Board", "rect", _inches(4, 10), (1275, 3075)),
        ("Half Board", "rect", _inches(5, 10), (1575, 3075)),
    ),
    Line.FOLDING_BOARD: (
        ("Bi-Fold Game Board", "rect", _inches(9, 18), (2775, 5475)),
        ("Medium Six-Fold Game Board", "rect", _inches(16, 16), (4875, 4875)),
        ("Quad-Fold Game Board", "rect", _inches(18, 18), (5475, 5475)),
        ("Six-Fold Game Board", "rect", _inches(27, 18), (8175, 5475)),
    ),
    Line.MAT: (
        ("Placard Mat", "rect", _inches(4, 3), (1275, 975)),
        ("US Game Mat", "rect", _inches(3.25, 4.5), (1050, 1425)),
        ("Postcard Mat", "rect", _inches(6, 4), (1875, 1275)),
        ("Small Square Mat", "rect", _inches(4, 4), (1275, 1275)),
        ("Quarter Mat", "rect", _inches(5, 5), (1575, 1575)),
        ("Square Mat", "rect", _inches(8, 8), (2475, 2475)),
        ("Large Square Mat", "rect", _inches(10, 10), (3075, 3075)),
        ("Sliver Mat", "rect", _inches(2, 8), (675, 2475)),
        ("Strip Mat", "rect", _inches(2, 10), (675, 3075)),
        ("Domino Mat", "rect", _inches(4, 8), (1275, 2475)),
        ("Skinny Mat", "rect", _inches(4, 10), (1275, 3075)),
        ("Half Mat", "rect", _inches(5, 10), (1575, 3075)),
        ("Big Mat", "rect", _inches(10, 16), (3075, 4875)),
        ("Quad-Fold Mat", "rect", _inches(11, 17), (3375, 5175)),
        ("Hex Mat", "hex-flat", _inches(5.25, 4.5), (1650, 1425)),
        ("Large Hex Mat", "hex-flat", _inches(9.5, 8.25), (2925, 2550)),
    ),
    Line.STICKER: (("Dice Sticker", "rect", _inches(0.5, 0.5), (188, 188)),),
    # Its image is a little smaller than the die.
    Line.DIE: (("Custom Full Color 16mm D6", "rect", Size(16, 16), (180, 180)),),
}

PRODUCTS = tuple(
    Product(name, line, shape, size, Pixels(*pixels))
    for line, rows in _TABLE.items()
    for name, shape, size, pixels in rows
)
