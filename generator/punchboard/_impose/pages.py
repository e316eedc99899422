"""Sheets as pages, with each back behind its front."""

from collections.abc import Iterator, Sequence

from punchboard._core.geometry import Outline, Transform, outline_bounds, transformed
from punchboard._impose import pens
from punchboard._impose.flip import Flip
from punchboard._impose.settings import PrintSettings
from punchboard._impose.sheet import Sheet
from punchboard._model.drawing import Group, Node
from punchboard._model.extents import cropped
from punchboard._model.page import Footer, Page, PlacedCut, Placement


def paginate(sheets: Sequence[Sheet], settings: PrintSettings) -> list[Page]:
    """In duplex every sheet has a back page, blank if need be, so that the rest stay in step."""
    pages = []
    for number, sheet in enumerate(sheets, start=1):
        front = _front(sheet, settings, f"sheet {number} of {len(sheets)}")
        if sheet.frame.fold is not None:
            pages.append(_folded(front, sheet, settings))
        elif settings.is_duplex:
            pages += [front, _back(front, sheet, settings)]
        else:
            pages.append(front)
    return pages


def _front(sheet: Sheet, settings: PrintSettings, name: str) -> Page:
    components = tuple(dict.fromkeys(piece.component for piece in sheet.pieces))
    contents = sheet.part or ", ".join(components)
    strip = sheet.frame.footer
    cut_marks = (block.front_marks for block, _ in sheet.batches)
    return Page(
        size=settings.paper,
        name=name,
        placements=tuple(
            _placement(sheet, piece.front, slot.transform(piece.cut), window)
            for piece, slot, window in sheet.seats
        ),
        marks=(*cut_marks, *pens.dividers(sheet.dividers)),
        captions=sheet.captions,
        footer=strip and Footer(strip, name, sheet.part, contents, tuple(_hints(sheet))),
        assembly=sheet.assembly,
        components=components,
        cuts=tuple(
            PlacedCut(piece.cut, slot.transform(piece.cut), block.part)
            for block, pieces in sheet.batches
            for piece, slot in zip(pieces, block.slots, strict=True)
        ),
    )


def _hints(sheet: Sheet) -> Iterator[str]:
    if stock := next((piece.stock for piece in sheet.pieces), ""):
        yield f"print on {stock}"
    if sheet.frame.fold is not None:
        yield "fold and glue, then cut"
    if sheet.dividers:
        yield "cut the grey lines first"
    if any(piece.cut.folds for piece in sheet.pieces):
        yield "score the dotted lines"


def _folded(front: Page, sheet: Sheet, settings: PrintSettings) -> Page:
    flip = Flip(settings.paper, is_sideways=sheet.frame.fold == "upright")
    fold_line = pens.sheet_fold(flip.axis(settings.margin))
    footer = front.footer
    return front._replace(
        footer=footer and footer._replace(credit_strip=flip.mirror.bounds(footer.strip)),
        placements=(*front.placements, *_backs(sheet, flip)),
        marks=(*front.marks, _back_marks(sheet, flip), *fold_line),
    )


def _back(front: Page, sheet: Sheet, settings: PrintSettings) -> Page:
    flip = Flip(settings.paper, settings.flips_sideways)
    backs = tuple(_backs(sheet, flip))
    name = f"{front.name}, back"
    if not backs:
        return Page(settings.paper, name)
    footer = front.footer and front.footer._replace(
        strip=flip.mirror.bounds(front.footer.strip),
        sheet=name,
    )
    drift = Transform.shift(*settings.back_offset)
    marks = (_back_marks(sheet, flip),)
    return Page(settings.paper, name, backs, marks, footer=footer, drift=drift)


def _backs(sheet: Sheet, flip: Flip) -> Iterator[Placement]:
    for piece, slot, window in sheet.seats:
        if piece.back is not None:
            transform = flip.behind(slot).transform(piece.cut)
            yield _placement(sheet, piece.back, transform, transformed(window, flip.mirror))


def _back_marks(sheet: Sheet, flip: Flip) -> Node:
    marks = (block.back_marks for block, _ in sheet.batches)
    return Group((*marks, *pens.dividers(sheet.dividers)), flip.mirror)


def _placement(sheet: Sheet, face: Group, transform: Transform, window: Outline) -> Placement:
    if sheet.part:
        face = cropped(face, transform, outline_bounds(window))
    return Placement(face, transform, window)
