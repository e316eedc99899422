"""Every piece onto a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard._core.diagnostics import Log
from punchboard._impose import misfits
from punchboard._impose.board_sheets import board_sheets
from punchboard._impose.grid import Grid, best_grid, is_folded
from punchboard._impose.settings import PrintSettings
from punchboard._impose.sharing import SharedSheet
from punchboard._impose.sheet import Batch, Block, Sheet
from punchboard._impose.splitting import best_split
from punchboard._model.piece import Piece

_MOST_SHEETS = 50_000


@dataclass
class _Run:
    """Pieces that are cut alike, and the sheets on which they come first."""

    pieces: list[Piece] = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=list)


class _Remainder(NamedTuple):
    """What a run has for its last sheet."""

    run: _Run
    grid: Grid
    pieces: Sequence[Piece]


def arrange(pieces: Sequence[Piece], settings: PrintSettings, log: Log) -> list[Sheet]:
    runs: dict[object, _Run] = {}
    for piece in pieces:
        likeness = (piece.cut, piece.bleed, piece.stock, is_folded(piece, settings))
        runs.setdefault(likeness, _Run()).pieces.append(piece)

    remainders = []
    for run in runs.values():
        grid = best_grid(run.pieces[0], len(run.pieces), settings)
        if grid is None:
            run.sheets = _split_or_refused(run.pieces, settings, log)
        else:
            misfits.warn_if_unmarked(run.pieces[0], grid, settings, log)
            remainders.append(_fill_sheets(run, grid))
    _share_sheets(remainders, settings)
    sheets = [sheet for run in runs.values() for sheet in run.sheets]
    if any(settings.back_offset):
        misfits.warn_if_backs_are_out_of_reach(sheets, settings, log)
    return sheets


def _fill_sheets(run: _Run, grid: Grid) -> _Remainder:
    capacity = grid.capacity
    *full, last = (run.pieces[at : at + capacity] for at in range(0, len(run.pieces), capacity))
    if full:
        block = Block.of(grid.lattice.spacing, list(grid.slots()), grid.frame.room)
        run.sheets = [Sheet(grid.frame, [Batch(block, pieces)]) for pieces in full]
    return _Remainder(run, grid, last)


def _share_sheets(remainders: list[_Remainder], settings: PrintSettings) -> None:
    """The largest go first, and the smaller fill the room that they leave."""
    shared: list[SharedSheet] = []
    for remainder in sorted(remainders, key=_area, reverse=True):
        own_grid = remainder.grid if remainder.run.sheets else None
        if not any(each.admit(remainder.pieces, own_grid) for each in shared):
            shared.append(SharedSheet(remainder.grid, remainder.pieces, settings))
            remainder.run.sheets.append(shared[-1].sheet)


def _area(remainder: _Remainder) -> float:
    step = remainder.grid.lattice.step
    return len(remainder.pieces) * step.width * step.height


def _split_or_refused(pieces: Sequence[Piece], settings: PrintSettings, log: Log) -> list[Sheet]:
    split = best_split(pieces[0], settings)
    refused = {each.component: each for each in pieces if split is None or not each.is_board}
    for piece in refused.values():
        log.error(piece.location, misfits.too_large(piece, settings))
    if refused or split is None:
        return []
    if len(pieces) * len(split.parts) > _MOST_SHEETS:
        message = f"{pieces[0].component} would take over {_MOST_SHEETS:,} sheets; print fewer"
        log.error(pieces[0].location, message)
        return []
    return board_sheets(pieces, split, settings)
