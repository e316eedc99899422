"""Pieces with their faces drawn, ready to be laid out on sheets."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from punchboard._core.diagnostics import Location
from punchboard._core.geometry import Box
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Group
from punchboard._model.record import Entry

# How far a face with no bleed of its own runs past its cut, wherever no neighbour is in the way.
OUTER_BLEED = 2.0


class Piece(NamedTuple):
    """One thing to cut out. Its faces start at the cut's top left and run through the bleed."""

    component: str
    item: str
    cut: Cut
    bleed: float
    front: Group
    back: Group | None
    location: Location
    stock: str = ""  # Only pieces of one stock share a sheet.
    is_board: bool = False  # Only a board may be split over sheets.
    panels: tuple[Box, ...] = ()  # Where the faces lie in a net.
    # A net's faces by themselves: `front`, `back`, `side`, `top`, or a die's `1` to `6`.
    panel_faces: Mapping[str, Group] = {}


class Design(NamedTuple):
    """An item as drawn. A copy is one piece or, for a die's stickers, several."""

    component: str
    item: str
    pieces: tuple[Piece, ...]
    copies: int
    location: Location
    entry: Entry | None = None  # Given once its faces are plates, which cannot be read.

    def without_backs(self) -> "Design":
        return self._replace(pieces=tuple(piece._replace(back=None) for piece in self.pieces))

    @property
    def faces(self) -> list[Group]:
        return [face for piece in self.pieces for face in (piece.front, piece.back) if face]

    @property
    def sides(self) -> Iterator[tuple[str, Piece, Group]]:
        """Each face, after its name and its piece."""
        for number, piece in enumerate(self.pieces, start=1):
            yield "front" if len(self.pieces) == 1 else f"face {number}", piece, piece.front
            if piece.back is not None:
                yield "back", piece, piece.back


def designs_by_component(designs: Iterable[Design]) -> dict[str, list[Design]]:
    grouped: dict[str, list[Design]] = {}
    for design in designs:
        grouped.setdefault(design.component, []).append(design)
    return grouped


def copies_by_component(designs: Iterable[Design]) -> dict[str, int]:
    copies: Counter[str] = Counter()
    for design in designs:
        copies[design.component] += design.copies
    return dict(copies)
