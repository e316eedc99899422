"""A board larger than the paper, divided into the fewest overlapping parts.

The parts lie in strips, across the board or down it. Each strip has its sheets upright or
turned, whichever makes the total least.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard._core.geometry import TOLERANCE, Box, Size
from punchboard._core.grid import column_name
from punchboard._impose.frames import Frame, frames
from punchboard._impose.grid import is_folded
from punchboard._impose.settings import PrintSettings
from punchboard._model.piece import OUTER_BLEED, Piece

MOST_PARTS = 400
# Around each part, for its marks.
BORDER = 2.6

_LEAST_OVERLAP = 5.0
_USUAL_OVERLAP = 10.0
# Of the overlap, what is cut from the upper part. The rest is for glue.
_TRIMMED = 1.5


class Part(NamedTuple):
    """Boxes are in the board's coordinates."""

    label: str
    shown: Box  # With the overlaps.
    kept: Box  # From seam to seam.
    turn: int


class Split(NamedTuple):
    frame: Frame
    parts: tuple[Part, ...]
    bleed: float


class _Stretch(NamedTuple):
    """A part's place along one axis."""

    shown_from: float
    shown_to: float
    kept_from: float
    kept_to: float


def best_split(piece: Piece, settings: PrintSettings) -> Split | None:
    """Outer bleed is added only where it costs no sheet."""
    splits = [
        Split(frame, parts, bleed)
        for bleed in ([piece.bleed] if piece.bleed else [OUTER_BLEED, 0])
        for frame in frames(settings, is_folded(piece, settings))
        for parts in _divisions(piece.cut.box(bleed), frame.room.grown(-BORDER).size)
    ]
    return min(splits, key=_cost, default=None)


def _cost(split: Split) -> tuple[int, float, int]:
    return (len(split.parts), -split.bleed, len({part.turn for part in split.parts}))


def _divisions(board: Box, sheet: Size) -> Iterator[tuple[Part, ...]]:
    if min(sheet) <= 2 * _USUAL_OVERLAP:
        return
    if across := _in_strips(board, sheet):
        yield across
    if down := _in_strips(board.transposed(), sheet.turned()):
        yield tuple(
            Part(part.label, part.shown.transposed(), part.kept.transposed(), part.turn)
            for part in down
        )


def _in_strips(board: Box, sheet: Size) -> tuple[Part, ...]:
    """Strips that run across the board, or nothing if they would have too many parts."""
    sizes = {0: sheet, 90: sheet.turned()}
    per_strip = {turn: _needed(board.width, size.width) for turn, size in sizes.items()}

    def count(turns: Sequence[int]) -> int:
        return sum(per_strip[turn] for turn in turns)

    turns = min(_stacks(board.height, sheet), key=lambda stack: (count(stack), len(set(stack))))
    if count(turns) > MOST_PARTS:
        return ()
    parts = []
    strips = _stretches(board.y, board.height, [sizes[turn].height for turn in turns])
    for index, (turn, down) in enumerate(zip(turns, strips, strict=True)):
        cells = _stretches(board.x, board.width, [sizes[turn].width] * per_strip[turn])
        for number, across in enumerate(cells, start=1):
            shown = Box.from_edges(
                across.shown_from, down.shown_from, across.shown_to, down.shown_to
            )
            kept = Box.from_edges(across.kept_from, down.kept_from, across.kept_to, down.kept_to)
            parts.append(Part(f"{column_name(index)}{number}", shown, kept, turn))
    return tuple(parts)


def _stacks(height: float, sheet: Size) -> Iterator[list[int]]:
    """The turn of each strip, for every mix of upright and turned strips that is tall enough."""
    all_upright = _needed(height, sheet.height)
    yield [0] * all_upright
    for upright in reversed(range(all_upright)):
        rest = height - upright * (sheet.height - _LEAST_OVERLAP)
        yield [0] * upright + [90] * _needed(rest, sheet.width)


def _needed(length: float, room: float) -> int:
    return max(1, math.ceil((length - _LEAST_OVERLAP) / (room - _LEAST_OVERLAP) - TOLERANCE))


def _stretches(start: float, length: float, rooms: Sequence[float]) -> Iterator[_Stretch]:
    """Shares in proportion to their rooms, so that no part is a sliver."""
    seams = len(rooms) - 1
    overlap = min(_USUAL_OVERLAP, (sum(rooms) - length) / seams) if seams else 0
    fullness = (length + seams * overlap) / sum(rooms)
    for index, room in enumerate(rooms):
        end = start + room * fullness
        yield _Stretch(
            start,
            end,
            kept_from=start + _TRIMMED if index > 0 else start,
            kept_to=end - overlap + _TRIMMED if index < seams else end,
        )
        start = end - overlap
