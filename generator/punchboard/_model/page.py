"""The pages that pieces are laid out on."""

from collections.abc import Mapping
from dataclasses import dataclass

from punchboard._core.geometry import IDENTITY, Box, Outline, Size, Transform
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Drawing, Group, Node


@dataclass(frozen=True)
class Placement:
    """A face on a page, never scaled.

    `window` is the part of the page where it shows: the piece with its bleed,
    or one sheet's share of a board.
    """

    face: Group
    transform: Transform
    window: Outline


@dataclass(frozen=True)
class Caption:
    """A line of small print. In a tall strip it reads upwards."""

    text: str
    strip: Box


@dataclass(frozen=True)
class Footer:
    strip: Box
    sheet: str  # Which sheet this is.
    part: str  # Of a split board.
    contents: str
    hints: tuple[str, ...]
    credit_strip: Box | None = None  # On a folded sheet, where a footer has only half the width.


@dataclass(frozen=True)
class Assembly:
    """How the parts of a split board go together, and the room on a page for showing it."""

    title: str
    cut: Cut
    parts: Mapping[str, Box]  # From seam to seam in the board's coordinates, by label.
    is_two_sided: bool
    room: Box


@dataclass(frozen=True)
class PlacedCut:
    """Where a piece is cut out of a page."""

    cut: Cut
    transform: Transform
    part: Box | None = None  # Of a split board: what is left of this sheet once it is trimmed.


@dataclass(frozen=True)
class Page:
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


@dataclass(frozen=True)
class LetteredPage:
    """A page as it prints."""

    drawing: Drawing
    label: str
    cuts: tuple[PlacedCut, ...] = ()
    components: tuple[str, ...] = ()
