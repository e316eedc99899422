"""The pages that pieces are laid out on."""

from collections.abc import Mapping
from typing import NamedTuple

from punchboard._core.geometry import IDENTITY, Box, Outline, Size, Transform
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Drawing, Group, Node


class Placement(NamedTuple):
    """A face on a page, never scaled.

    `window` is the part of the page where it shows: the piece with its bleed,
    or one sheet's share of a board.
    """

    face: Group
    transform: Transform
    window: Outline


class Caption(NamedTuple):
    """A line of small print. In a tall strip it reads upwards."""

    text: str
    strip: Box


class Footer(NamedTuple):
    strip: Box
    sheet: str  # Which sheet this is.
    part: str  # Of a split board.
    contents: str
    hints: tuple[str, ...]
    credit_strip: Box | None = None  # On a folded sheet, where a footer has only half the width.


class Assembly(NamedTuple):
    """How the parts of a split board go together, and the room on a page for showing it."""

    title: str
    cut: Cut
    parts: Mapping[str, Box]  # From seam to seam in the board's coordinates, by label.
    is_two_sided: bool
    room: Box


class PlacedCut(NamedTuple):
    """Where a piece is cut out of a page."""

    cut: Cut
    transform: Transform
    part: Box | None = None  # Of a split board: what is left of this sheet once it is trimmed.


class Page(NamedTuple):
    size: Size
    name: str  # Which side of which sheet this is.
    placements: tuple[Placement, ...] = ()
    marks: tuple[Node, ...] = ()
    captions: tuple[Caption, ...] = ()
    footer: Footer | None = None
    assembly: Assembly | None = None
    components: tuple[str, ...] = ()
    drift: Transform = IDENTITY  # Moves all of a back page, to undo the printer's own offset.
    cuts: tuple[PlacedCut, ...] = ()  # Sheets are cut from the front.

    def drawing(self, *lettering: Node) -> Drawing:
        faces = (
            Group((Group((each.face,), each.transform),), clip=each.window)
            for each in self.placements
        )
        return Drawing(self.size, (Group((*faces, *self.marks, *lettering), self.drift),))


class LetteredPage(NamedTuple):
    """A page as it prints."""

    drawing: Drawing
    label: str
    cuts: tuple[PlacedCut, ...] = ()
    components: tuple[str, ...] = ()
