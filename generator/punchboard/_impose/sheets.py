"""Pieces laid out on sheets, each front page followed by its back."""

import math
from collections.abc import Sequence

from punchboard._core.diagnostics import Log
from punchboard._core.geometry import IDENTITY, Box, Size, Transform
from punchboard._core.shapes import Cut
from punchboard._core.words import listed
from punchboard._impose.marks import cut_marks, mark_reach, trim_boxes
from punchboard._impose.settings import MARGIN, PAPERS, PrintSettings
from punchboard._impose.slots import Slot, best_grid, surround
from punchboard._model.drawing import Group
from punchboard._model.page import Page, Piece, Placement, Strip

_LABEL_HEIGHT = 2.6

Sheet = list[tuple[Piece, Slot]]


def arrange(pieces: Sequence[Piece], settings: PrintSettings, log: Log) -> list[Sheet]:
    """Pieces that are cut alike share sheets."""
    by_cut: dict[tuple[Cut, float], list[Piece]] = {}
    for piece in pieces:
        by_cut.setdefault((piece.cut, piece.bleed), []).append(piece)

    sheets: list[Sheet] = []
    for (cut, bleed), alike in by_cut.items():
        grid = best_grid(cut, bleed, len(alike), settings.paper)
        if grid is None:
            for piece in {piece.component: piece for piece in alike}.values():
                log.error(piece.location, _too_large(piece, settings.paper))
            continue
        for first in range(0, len(alike), grid.capacity):
            batch = alike[first : first + grid.capacity]
            sheets.append([(piece, grid.slot(index)) for index, piece in enumerate(batch)])
    return sheets


def paginate(sheets: Sequence[Sheet], settings: PrintSettings) -> list[Page]:
    """In duplex every sheet has a back page, blank if need be, so that the rest stay in step."""
    pages = []
    for number, sheet in enumerate(sheets, start=1):
        label = f"sheet {number} of {len(sheets)}"
        pages.append(_page(sheet, settings, label, is_front=True))
        if settings.sides == "fronts":
            continue
        if any(piece.back for piece, _ in sheet):
            backs = [(piece, slot.behind(settings)) for piece, slot in sheet]
            pages.append(_page(backs, settings, f"{label}, back", is_front=False))
        else:
            pages.append(Page(settings.paper))
    return pages


def _page(sheet: Sheet, settings: PrintSettings, label: str, is_front: bool) -> Page:
    cut, bleed = sheet[0][0].cut, sheet[0][0].bleed
    drift = IDENTITY if is_front else Transform.shift(*settings.back_offset)
    placements = [
        Placement(face, slot.transform(cut).then(drift), cut.outline(bleed))
        for piece, slot in sheet
        if (face := piece.front if is_front else piece.back)
    ]
    slots = [slot for _, slot in sheet]
    marks = Group(cut_marks(cut, bleed, slots, settings.paper, is_front), drift)
    corners = (drift.apply(corner) for box in trim_boxes(cut, slots) for corner in box.corners)
    inked = Box.enclosing(corners).grown(mark_reach(cut, bleed))
    return Page(
        settings.paper, tuple(placements), (marks,), label, _label_room(inked, settings.paper)
    )


def _label_room(inked: Box, paper: Size) -> Strip | None:
    """A strip along the foot, or else up the left side, that is clear of the pieces and marks."""
    foot = paper.height - MARGIN
    if inked.bottom <= foot - _LABEL_HEIGHT:
        transform = Transform.shift(MARGIN, foot - _LABEL_HEIGHT)
        return Strip(transform, Size(paper.width - 2 * MARGIN, _LABEL_HEIGHT))
    if inked.x >= MARGIN + _LABEL_HEIGHT:
        transform = Transform.turn(-90).then(Transform.shift(MARGIN, foot))
        return Strip(transform, Size(paper.height - 2 * MARGIN, _LABEL_HEIGHT))
    return None


def _too_large(piece: Piece, paper: Size) -> str:
    needed = piece.cut.box(surround(piece.cut, piece.bleed) + MARGIN).size
    fitting = [name for name, size in PAPERS.items() if best_grid(piece.cut, piece.bleed, 1, size)]
    custom = "x".join(str(math.ceil(max(side, 50))) for side in needed)
    return (
        f"{piece.component} is {piece.cut.size}, too large for {paper} paper with its bleed and "
        f"a {MARGIN:g} mm margin, and pieces are never shrunk; "
        f"use --paper {listed(fitting or [custom], 'or')}"
    )
