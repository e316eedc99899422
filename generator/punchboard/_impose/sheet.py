"""One sheet of paper, as seen from the front."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard._core.geometry import Box, Line, Outline
from punchboard._impose.frames import Frame
from punchboard._impose.lattice import Slot
from punchboard._impose.marks import block_marks
from punchboard._impose.spacing import Spacing
from punchboard._impose.windows import windows
from punchboard._model.drawing import Group
from punchboard._model.page import Assembly, Caption
from punchboard._model.piece import Piece


class Block(NamedTuple):
    """Slots that are cut together. Full sheets of one cut all use the same block."""

    slots: tuple[Slot, ...]
    windows: tuple[Outline, ...]
    front_marks: Group
    back_marks: Group  # As seen through the sheet.
    part: Box | None = None  # What is kept of a split board, in its own coordinates.

    @classmethod
    def of(cls, spacing: Spacing, slots: Sequence[Slot], room: Box) -> "Block":
        front_marks, back_marks = block_marks(spacing, slots, room)
        return cls(tuple(slots), tuple(windows(spacing, slots, room)), front_marks, back_marks)


class Batch(NamedTuple):
    block: Block
    pieces: Sequence[Piece]  # One for each slot.


@dataclass
class Sheet:
    frame: Frame
    batches: list[Batch] = field(default_factory=list)
    dividers: list[Line] = field(default_factory=list)  # Cuts that part one block from another.
    part: str = ""  # Which part of a split board this is.
    captions: tuple[Caption, ...] = ()
    assembly: Assembly | None = None

    @property
    def pieces(self) -> list[Piece]:
        return [piece for batch in self.batches for piece in batch.pieces]

    @property
    def seats(self) -> Iterator[tuple[Piece, Slot, Outline]]:
        """Each piece with its slot and its window."""
        for block, pieces in self.batches:
            yield from zip(pieces, block.slots, block.windows, strict=True)
