"""The slots of a full sheet, chosen to need the fewest sheets."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from punchboard._core.geometry import Box, Size
from punchboard._impose.frames import Frame, frames, last_resorts
from punchboard._impose.lattice import Lattice, Slot, lattices
from punchboard._impose.settings import PrintSettings
from punchboard._model.piece import Piece


class Grid(NamedTuple):
    frame: Frame
    lattice: Lattice
    span: Box

    @property
    def capacity(self) -> int:
        return self.lattice.capacity(self.span)

    def slots(self) -> Iterator[Slot]:
        return self.lattice.slots(self.lattice.centred(self.span))


def is_folded(piece: Piece, settings: PrintSettings) -> bool:
    """A piece without a back needs no fold, and can have the whole sheet."""
    return settings.sides == "fold" and piece.back is not None


def best_grid(piece: Piece, copies: int, settings: PrintSettings) -> Grid | None:
    """None if the piece does not fit at all."""
    candidates = []
    for lattice in lattices(piece.cut, piece.bleed, settings):
        grids = [
            Grid(frame, lattice, lattice.span(frame.centred, lattice.spacing.edge))
            for frame in frames(settings, is_folded(piece, settings))
        ]
        fullest = max(grids, key=lambda grid: grid.capacity)
        if fullest.capacity:
            candidates.append(fullest)
    if not candidates:
        return next(_lone_grids(piece, settings), None)
    return min(candidates, key=lambda grid: math.ceil(copies / grid.capacity))


def _lone_grids(piece: Piece, settings: PrintSettings) -> Iterator[Grid]:
    """One slot, for a piece so large that the footer or the marks must give way."""
    patterns = list(lattices(piece.cut, piece.bleed, replace(settings, pack="straight")))
    for lattice in [*patterns, *map(_without_room_for_marks, patterns)]:
        for frame in last_resorts(settings, is_folded(piece, settings)):
            if lattice.capacity(lattice.span(frame.centred, lattice.spacing.edge)):
                yield Grid(frame, lattice, Box.around(frame.centred.centre, Size(0, 0)))


def _without_room_for_marks(lattice: Lattice) -> Lattice:
    """An outline shows the cuts whose ends are too near the margin to be marked."""
    spacing = lattice.spacing
    outlined = spacing._replace(edge=spacing.bleed, has_front_outline=spacing.is_marked)
    return lattice._replace(spacing=outlined)
