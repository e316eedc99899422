"""What to say of a piece that does not fit. Every setting that is suggested has been tried."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard._core.diagnostics import Location, Log
from punchboard._core.geometry import Box, Size, Transform, outline_bounds
from punchboard._core.units import LONGEST_LENGTH
from punchboard._core.words import listed
from punchboard._impose.flip import Flip
from punchboard._impose.frames import FOOTER_HEIGHT
from punchboard._impose.grid import Grid, best_grid, is_folded
from punchboard._impose.settings import (
    LEAST_PRINTABLE,
    PAPERS,
    SMALLEST_PAPER_SIDE,
    USUAL_GUTTER,
    PrintSettings,
)
from punchboard._impose.sheet import Sheet
from punchboard._impose.spacing import END_MARK_ROOM, OUTLINE_ROOM
from punchboard._impose.splitting import MOST_PARTS, best_split
from punchboard._model.piece import Piece

# Few home printers reach nearer the paper's edge.
_LEAST_MARGIN = 3


def too_large(piece: Piece, settings: PrintSettings) -> str:
    size = f"{piece.cut.size}{' unfolded' if piece.cut.folds else ''}"
    with_bleed = f" and {piece.bleed:g} mm of bleed" if piece.bleed else ""
    sheet = f"{settings.paper} paper"
    if is_folded(piece, settings):
        sheet = f"half of {sheet}, as --sides fold needs,"
    limit = f" even in {MOST_PARTS} parts" if piece.is_board else ""
    return (
        f"{piece.component} is {size}, too large{limit} for {sheet} with a "
        f"{settings.margin:g} mm margin{with_bleed}, and pieces are never shrunk; "
        f"use {listed(_remedies(piece, settings), 'or')}"
    )


def warn_if_unmarked(piece: Piece, grid: Grid, settings: PrintSettings, log: Log) -> None:
    box, room = next(grid.slots()).box(piece.cut), grid.frame.room
    spare = max(room.width - box.width, room.height - box.height) / 2
    if grid.lattice.spacing.is_marked and spare < OUTLINE_ROOM:
        margin = math.floor(settings.margin - END_MARK_ROOM)
        remedy = f"--margin {margin}" if margin >= 0 else "--marks none"
        message = f"{piece.component} fills the sheet, with no room for cut marks; use {remedy}"
        log.warn(piece.location, message)


def warn_if_backs_are_out_of_reach(
    sheets: Sequence[Sheet], settings: PrintSettings, log: Log
) -> None:
    """The offset can move backs into the margin, which matters where a printer cannot print."""
    right, down = settings.back_offset
    flip = Flip(settings.paper, settings.flips_sideways)
    to_back_page = flip.mirror.then(Transform.shift(right, down))
    reach = Box(0, 0, *settings.paper).grown(-min(settings.margin, _LEAST_MARGIN))
    for piece, slot, window in (seat for sheet in sheets for seat in sheet.seats):
        shown = slot.box(piece.cut).within(outline_bounds(window))
        if piece.back and not reach.holds(to_back_page.bounds(shown)):
            margin = math.ceil(_LEAST_MARGIN + max(abs(right), abs(down)))
            log.warn(
                Location("--back-offset"),
                f"this moves backs to within {_LEAST_MARGIN} mm of the paper's edge, where most "
                f"printers cannot print; use --margin {margin}",
            )
            return


def _remedies(piece: Piece, settings: PrintSettings) -> Iterator[str]:
    if is_folded(piece, settings):
        if _fits(piece, replace(settings, sides="duplex")):
            yield "--sides duplex"
        if _fits(piece, replace(settings, gutter=USUAL_GUTTER)):
            yield f"--gutter {USUAL_GUTTER:g}"
    paper = _paper_for(piece, settings)
    yield f"--paper {paper}" if paper else "a smaller size"
    for margin in range(math.ceil(settings.margin) - 1, _LEAST_MARGIN - 1, -1):
        if _fits(piece, replace(settings, margin=margin)):
            yield f"--margin {margin}"
            break
    if piece.bleed and _fits(piece._replace(bleed=0), settings):
        yield "bleed: 0"
    if not piece.cut.folds and not piece.is_board and best_split(piece, settings):
        yield "kind: board, which is split over several sheets"


def _paper_for(piece: Piece, settings: PrintSettings) -> str | None:
    least_side = max(
        SMALLEST_PAPER_SIDE, 2 * max(settings.margin, settings.gutter) + LEAST_PRINTABLE
    )
    for name, paper in PAPERS.items():
        if min(paper) >= least_side and _fits(piece, replace(settings, paper=paper)):
            return name
    width, height = piece.cut.box(max(piece.bleed, END_MARK_ROOM) + FOOTER_HEIGHT).size
    if is_folded(piece, settings):
        width = 2 * (width + settings.gutter)
    needed = Size(width + 2 * settings.margin, height + 2 * settings.margin)
    if max(needed) > LONGEST_LENGTH:
        return None
    return "x".join(str(math.ceil(max(side, least_side))) for side in needed)


def _fits(piece: Piece, settings: PrintSettings) -> bool:
    return bool(best_grid(piece, 1, settings) or (piece.is_board and best_split(piece, settings)))
