"""Tiles, tokens and boards. All are the program's tiles, as only those have a known size."""

from dataclasses import replace

from punchboard._core.colors import PLAIN_BACK
from punchboard._core.shapes import Cut
from punchboard._export.tabletop.assets import Mosaic
from punchboard._export.tabletop.frames import Frame
from punchboard._export.tabletop.things import MM_PER_UNIT, Thing, tint
from punchboard._model.drawing import Group
from punchboard._model.extents import background_color
from punchboard._model.piece import Piece
from punchboard._render.png import Pixels

_DEPTH = 2.0  # In units, at scale 1. Its width follows its image.
_THICKNESS = 0.1
_BOX, _HEX, _CIRCLE, _ROUNDED = 0, 1, 2, 3


class Tiles:
    """Of one component, whose shared back is painted once."""

    def __init__(self, word: str) -> None:
        self._word = word
        self._images: dict[Group | None, Mosaic] = {}

    def tile(self, piece: Piece, is_two_faced: bool = False) -> Thing:
        """Without a back, it has a plain one, or its front again if it `is_two_faced`."""
        frame = Frame.around(piece.cut)
        back = piece.front if is_two_faced and piece.back is None else piece.back
        state = {
            "Name": "Custom_Tile",
            # It colours only the sides, which must not give away a face that is turned down.
            **tint(PLAIN_BACK if back is None else background_color(back, piece.cut)),
            "HideWhenFaceDown": back is not piece.front,
            "CustomImage": {
                "ImageURL": self._image(piece.front, piece, frame),
                "ImageSecondaryURL": self._image(back, piece, frame),
                "ImageScalar": 1.0,
                "WidthScale": 0.0,
                "CustomTile": {
                    "Type": _type_of(piece.cut),
                    "Thickness": _THICKNESS,
                    "Stackable": False,
                    "Stretch": True,
                },
            },
        }
        unit = MM_PER_UNIT * _DEPTH
        scale = (min(frame.size) / unit, 1, frame.size.height / unit)
        return Thing(state, piece.cut.size, scale, frame.turn)

    def _image(self, face: Group | None, piece: Piece, frame: Frame) -> Mosaic:
        """Sources differ on the size that a tall image gives, so a tall piece has a square one."""
        if face not in self._images:
            image = frame.image(self._word, face, piece)
            self._images[face] = replace(image, cell=Pixels(max(image.cell), image.cell.height))
        return self._images[face]


def _type_of(cut: Cut) -> int:
    if cut.shape == "rect":
        return _ROUNDED if cut.radius else _BOX
    return _HEX if cut.is_hex else _CIRCLE
