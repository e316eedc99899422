"""Tokens for the markers that are no piece of the game, and places for all on their cells."""

import math
from collections.abc import Iterator, Sequence

from punchboard._assets.icons import ICON_CREDIT
from punchboard._compose.gallery import Gallery
from punchboard._compose.map_signs import MapSigns
from punchboard._core.geometry import Point, Size
from punchboard._core.shapes import Cut
from punchboard._export.tabletop.things import Placed, Thing
from punchboard._export.tabletop.tiles import Tiles
from punchboard._model.drawing import Group
from punchboard._model.layout import Layout
from punchboard._model.piece import Piece

_LARGEST_STAND_IN = 20.0
_SHARE_OF_A_CELL = 0.4
_GAP = 1.0


class StandIns:
    """Each shows the badge that its marker has on a picture of the map."""

    def __init__(self, layout: Layout, pitch: Size) -> None:
        self._layout = layout
        self._gallery = Gallery(layout.game.icons)
        self._signs = MapSigns(layout, self._gallery)
        side = min(_LARGEST_STAND_IN, min(pitch) * _SHARE_OF_A_CELL)
        self._cut = Cut("circle", Size(side, side))

    @property
    def credit(self) -> str:
        return ICON_CREDIT if self._gallery.needs_icon_credit else ""

    def token(self, name: str) -> Thing:
        face = Group(tuple(self._signs.marker_badge(name, self._cut.box())))
        piece = Piece("", name, self._cut, 0, face, None, self._layout.location)
        token = Tiles("marker").tile(piece, is_two_faced=True)
        marker = self._layout.setup.markers.get(name)
        return token.named(marker.label if marker and marker.label else name)


def on_one_cell(
    things: Sequence[Thing], centre: Point, pitch: Size, level: int
) -> Iterator[Placed]:
    """Side by side if the cell has room, and otherwise each a little higher than the last."""
    columns = math.ceil(math.sqrt(len(things)))
    rows = math.ceil(len(things) / columns)
    wanted = max(max(thing.footprint) for thing in things) + _GAP
    # Nothing could lie on what is tall, so it comes last, and two such get all the room they need.
    can_overlap = sum(thing.is_tall for thing in things) < 2
    step = min(wanted, min(pitch) / columns) if can_overlap else wanted
    flat_first = sorted(things, key=lambda thing: thing.is_tall)
    for index, thing in enumerate(flat_first):
        row, column = divmod(index, columns)
        x = centre[0] + (column - (columns - 1) / 2) * step
        y = centre[1] + (row - (rows - 1) / 2) * step
        yield Placed(thing, (x, y), 0, level + (index if step < wanted else 0))
