"""Pieces ready to print, and the pages that they are laid out on."""

from dataclasses import dataclass

from punchboard._core.diagnostics import Location
from punchboard._core.geometry import Outline, Size, Transform
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Drawing, Group, Node


@dataclass(frozen=True)
class Piece:
    """One copy to cut out. Its faces start at the cut's top left and run through the bleed."""

    component: str
    cut: Cut
    bleed: float
    front: Group
    back: Group | None
    location: Location


@dataclass(frozen=True)
class Placement:
    """A face on a page, never scaled.

    `window` is the part that shows, in the face's coordinates: the piece with its bleed,
    or one sheet's share of a board.
    """

    face: Group
    transform: Transform
    window: Outline


@dataclass(frozen=True)
class Strip:
    """Free room for one line of text, which starts at the origin of `transform`."""

    transform: Transform
    size: Size


@dataclass(frozen=True)
class Page:
    size: Size
    placements: tuple[Placement, ...] = ()
    marks: tuple[Node, ...] = ()
    label: str = ""
    label_room: Strip | None = None

    def drawing(self, *extras: Node) -> Drawing:
        faces = (Group((each.face,), each.transform, each.window) for each in self.placements)
        return Drawing(self.size, (*faces, *self.marks, *extras))
