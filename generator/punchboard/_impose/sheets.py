"""Pieces laid out on sheets, each front page followed by its back."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from punchboard._core.diagnostics import Log
from punchboard._core.geometry import Box, Size, Transform
from punchboard._core.shapes import Cut
from punchboard._core.words import listed
from punchboard._impose.marks import LONGEST_MARK, cut_marks, trim_boxes
from punchboard._impose.settings import MARGIN, PAPERS, PrintSettings
from punchboard._impose.slots import Slot, best_grid, surround
from punchboard._model.drawing import Group
from punchboard._model.page import Page, Piece, Placement, Strip

_LABEL_HEIGHT = 2.6

Sheet = list[tuple[Piece, Slot]]


class _Stock(NamedTuple):
    """Pieces that are cut alike share sheets."""

    cut: Cut
    bleed: float


def arrange(pieces: Sequence[Piece], settings: PrintSettings, log: Log) -> list[Sheet]:
    by_stock: dict[_Stock, list[Piece]] = {}
    for piece in pieces:
        by_stock.setdefault(_Stock(piece.cut, piece.bleed), []).append(piece)

    sheets: list[Sheet] = []
    for stock, alike in by_stock.items():
        grid = best_grid(stock.cut, stock.bleed, len(alike), settings.paper)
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
        stock = _Stock(sheet[0][0].cut, sheet[0][0].bleed)
        label = f"sheet {number} of {len(sheets)}"
        fronts = [(piece.front, slot) for piece, slot in sheet]
        pages.append(_page(stock, fronts, settings.paper, label, is_front=True))
        if settings.sides == "fronts":
            continue
        if any(piece.back for piece, _ in sheet):
            backs = [(piece.back, slot.behind(settings)) for piece, slot in sheet]
            pages.append(_page(stock, backs, settings.paper, f"{label}, back", is_front=False))
        else:
            pages.append(Page(settings.paper))
    return pages


def _page(
    stock: _Stock,
    faces: Sequence[tuple[Group | None, Slot]],
    paper: Size,
    label: str,
    is_front: bool,
) -> Page:
    window = stock.cut.outline(stock.bleed)
    slots = [slot for _, slot in faces]
    return Page(
        paper,
        placements=tuple(
            Placement(face, slot.transform(stock.cut), window) for face, slot in faces if face
        ),
        marks=cut_marks(stock.cut, stock.bleed, slots, paper, is_front),
        label=label,
        label_room=_label_room(stock, slots, paper),
    )


def _label_room(stock: _Stock, slots: Sequence[Slot], paper: Size) -> Strip | None:
    """A strip along the foot, or else up the left side, that is clear of the pieces and marks."""
    corners = (corner for box in trim_boxes(stock.cut, slots) for corner in box.corners)
    block = Box.enclosing(corners).grown(max(surround(*stock), 0.5) + LONGEST_MARK)
    foot = paper.height - MARGIN
    if block.bottom <= foot - _LABEL_HEIGHT:
        transform = Transform.shift(MARGIN, foot - _LABEL_HEIGHT)
        return Strip(transform, Size(paper.width - 2 * MARGIN, _LABEL_HEIGHT))
    if block.x >= MARGIN + _LABEL_HEIGHT:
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
