"""Part-filled sheets, whose spare room other components can have."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from punchboard._core.geometry import Box, Line
from punchboard._impose.frames import Frame, frames
from punchboard._impose.grid import Grid, is_folded
from punchboard._impose.lattice import Lattice, Slot, lattices
from punchboard._impose.marks import LONGEST_MARK
from punchboard._impose.settings import PrintSettings
from punchboard._impose.sheet import Batch, Block, Sheet
from punchboard._impose.spacing import Spacing
from punchboard._model.piece import Piece

# Beyond a block's bleed, where it has only the room that another left.
_GUEST_MARK_ROOM = 2.0
_DIVIDER_CLEARANCE = 1.0


class _Vacancy(NamedTuple):
    box: Box
    divider: Line  # The cut that parts it from its neighbour.


class SharedSheet:
    """Space is only ever split edge to edge, so straight cuts part the blocks."""

    def __init__(self, grid: Grid, pieces: Sequence[Piece], settings: PrintSettings) -> None:
        self._settings = settings
        self._vacancies: list[_Vacancy] = []
        slots = list(islice(grid.slots(), len(pieces)))
        spacing = grid.lattice.spacing
        self.sheet = Sheet(_frame_for(grid, _extent(spacing, slots, LONGEST_MARK), settings))
        self._seat(spacing, slots, pieces, self.sheet.frame.room, LONGEST_MARK)

    def admit(self, pieces: Sequence[Piece], own_grid: Grid | None) -> bool:
        """Seat all the pieces, if there is room. With `own_grid` they keep to its slots."""
        host, guest = self.sheet.batches[0].pieces[0], pieces[0]
        is_folded_alike = is_folded(host, self._settings) == is_folded(guest, self._settings)
        if host.stock != guest.stock or not is_folded_alike:
            return False
        roomy = (each for each in self._vacancies if min(each.box.size) > min(guest.cut.size))
        for vacancy in sorted(roomy, key=lambda each: each.box.height):
            for lattice, offered in self._offers(guest, own_grid, vacancy.box):
                slots = list(islice(offered, len(pieces)))
                if len(slots) == len(pieces):
                    self._vacancies.remove(vacancy)
                    self.sheet.dividers.append(vacancy.divider)
                    self._seat(lattice.spacing, slots, pieces, vacancy.box, _GUEST_MARK_ROOM)
                    return True
        return False

    def _offers(
        self, piece: Piece, own_grid: Grid | None, space: Box
    ) -> Iterator[tuple[Lattice, Iterable[Slot]]]:
        if own_grid is not None:
            cut, edge = piece.cut, own_grid.lattice.spacing.edge
            inside = (slot for slot in own_grid.slots() if space.holds(slot.box(cut, edge)))
            yield own_grid.lattice, inside
            return
        for lattice in lattices(piece.cut, piece.bleed, self._settings):
            edge = lattice.spacing.reach + _GUEST_MARK_ROOM
            yield lattice, lattice.slots(lattice.span(space, edge))

    def _seat(
        self,
        spacing: Spacing,
        slots: Sequence[Slot],
        pieces: Sequence[Piece],
        space: Box,
        mark_room: float,
    ) -> None:
        room = _extent(spacing, slots, mark_room).within(space)
        self.sheet.batches.append(Batch(Block.of(spacing, slots, room), pieces))

        self._vacancies += _left_over(space, room)


def _left_over(space: Box, room: Box) -> list[_Vacancy]:
    """The bands above and below a block, and the rest of its own band."""
    gap = _DIVIDER_CLEARANCE
    top, bottom, right = room.y - gap, room.bottom + gap, room.right + gap
    above = Box.from_edges(space.x, space.y, space.right, top - gap)
    below = Box.from_edges(space.x, bottom + gap, space.right, space.bottom)
    beside = Box.from_edges(right + gap, room.y, space.right, room.bottom)
    return [
        _Vacancy(above, ((space.x, top), (space.right, top))),
        _Vacancy(below, ((space.x, bottom), (space.right, bottom))),
        _Vacancy(beside, ((right, max(top, space.y)), (right, min(bottom, space.bottom)))),
    ]


def _extent(spacing: Spacing, slots: Sequence[Slot], mark_room: float) -> Box:
    boxes = (slot.box(spacing.cut, spacing.reach + mark_room) for slot in slots)
    return Box.uniting(boxes)


def _frame_for(grid: Grid, used: Box, settings: PrintSettings) -> Frame:
    """A footer that a full sheet would push up the side can stay at the foot of this one."""
    fold = grid.frame.fold
    usual = next(frame for frame in frames(settings, fold is not None) if frame.fold == fold)
    return usual if used.bottom <= usual.room.bottom else grid.frame
