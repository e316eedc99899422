"""The sheets of a split board: each part with its marks and labels, and room for the diagram."""

from collections.abc import Iterator, Sequence

from punchboard._core import polygons
from punchboard._core.geometry import (
    IDENTITY,
    TOLERANCE,
    Box,
    Line,
    Outline,
    Size,
    Transform,
    polygon,
    separate_lines,
    transformed,
)
from punchboard._core.shapes import Cut, ellipse
from punchboard._core.words import item_name, listed
from punchboard._impose import pens
from punchboard._impose.frames import frames
from punchboard._impose.lattice import Slot
from punchboard._impose.marks import CLEARANCE, cut_guides, ticks_beside
from punchboard._impose.settings import PrintSettings
from punchboard._impose.sheet import Batch, Block, Sheet
from punchboard._impose.spacing import Spacing, spacing_for
from punchboard._impose.splitting import BORDER, Part, Split
from punchboard._model.drawing import Group, Node
from punchboard._model.page import Assembly, Caption
from punchboard._model.piece import Piece

# The least room for the diagram and its steps, upright or on its side.
_DIAGRAM = Size(44, 110)
_DIAGRAM_CLEARANCE = 4.0
_TARGET_RADIUS = 0.8
_TARGET_ARM = 1.15
_SWAP_AXES = Transform(0, 1, 1, 0)


def board_sheets(boards: Sequence[Piece], split: Split, settings: PrintSettings) -> list[Sheet]:
    """The boards are all cut alike, so one diagram serves for them."""
    cut = boards[0].cut
    spacing = spacing_for(cut, split.bleed, settings.marks)
    if cut.is_hex:
        # Its slanting cuts run across the parts, where no mark at their ends could show them.
        spacing = spacing._replace(has_front_outline=spacing.is_marked)
    blocks = [_block(spacing, split, part) for part in split.parts]

    sheets = [
        Sheet(
            split.frame,
            [Batch(block, [board])],
            part=f"{item_name(board.component, board.item)}, part {part.label}",
            captions=tuple(_captions(part, split.parts, block.slots[0].transform(cut))),
        )
        for board in boards
        for part, block in zip(split.parts, blocks, strict=True)
    ]
    return _with_diagram(sheets, boards, split, settings)


def _slot(cut: Cut, part: Part, room: Box) -> Slot:
    """Where the whole board must lie for this part to be at the top left of `room`."""
    shown = Slot((0, 0), part.turn).transform(cut).bounds(part.shown)
    return Slot((room.x + BORDER - shown.x, room.y + BORDER - shown.y), part.turn)


def _block(spacing: Spacing, split: Split, part: Part) -> Block:
    cut = spacing.cut
    slot = _slot(cut, part, split.frame.room)
    transform = slot.transform(cut)
    window = polygon(part.shown.corners)
    if cut.shape != "rect":
        window = _window_on_shape(cut, split.bleed, part.shown)
    front = Group(_marks(spacing, part, is_front=True), transform)
    back = Group(_marks(spacing, part, is_front=False), transform)
    # The overlap stays on at the right and below, for the next part to be glued onto.
    trimmed = Box.from_edges(part.kept.x, part.kept.y, part.shown.right, part.shown.bottom)
    return Block((slot,), (transformed(window, transform),), front, back, trimmed)


def _window_on_shape(cut: Cut, bleed: float, shown: Box) -> Outline:
    outer = cut.box(bleed)
    corners = cut.corners(bleed) or polygons.arc(outer.centre, outer.width / 2, 0, 360, step=1)[1:]
    inside = polygons.clipped_to_box(corners, shown)
    return polygon(inside or shown.corners[:1])


def _marks(spacing: Spacing, part: Part, is_front: bool) -> tuple[Node, ...]:
    """In the board's coordinates. The targets stay even where cut marks are not wanted."""
    boxes = (part.shown, part.kept, spacing.cut.box())
    upright = _marks_above_and_below(spacing, *boxes)
    level = _marks_above_and_below(spacing, *(box.transposed() for box in boxes))
    guide = cut_guides(spacing, [IDENTITY], is_front)
    if is_front and spacing.is_marked:
        guide += pens.cut_outlines(separate_lines(_ticks(spacing.cut, part)), casing=())
    return (
        Group(tuple(guide), clip=polygon(part.shown.grown(pens.CASING_WIDTH).corners)),
        *pens.plain(upright + transformed(level, _SWAP_AXES)),
    )


def _ticks(cut: Cut, part: Part) -> Iterator[Line]:
    """Joining parts takes away the marks between them, so each long cut has ticks on every part."""
    trim = cut.box()
    top, right, bottom, left = polygons.edges(part.kept.within(trim).corners)
    is_rect = cut.shape == "rect"
    for edge, is_cut in (
        (top, is_rect or part.kept.y > trim.y),
        (left, is_rect or part.kept.x > trim.x),
        (right, is_rect and part.kept.right >= trim.right - TOLERANCE),
        (bottom, is_rect and part.kept.bottom >= trim.bottom - TOLERANCE),
    ):
        if is_cut:
            yield from ticks_beside(edge)


def _marks_above_and_below(spacing: Spacing, shown: Box, kept: Box, trim: Box) -> Outline:
    outline: Outline = ()
    for shown_edge, kept_edge, cut_edge in (
        (shown.x, kept.x, trim.x),
        (shown.right, kept.right, trim.right),
    ):
        is_seam = abs(shown_edge - kept_edge) > TOLERANCE
        if is_seam:
            outline += _targets(kept_edge, shown)
        if spacing.has_end_marks and shown.x - TOLERANCE <= cut_edge <= shown.right + TOLERANCE:
            outline += separate_lines(_end_marks(cut_edge, shown))
    return outline


def _end_marks(x: float, shown: Box) -> list[Line]:
    return [
        ((x, shown.y - CLEARANCE), (x, shown.y - BORDER)),
        ((x, shown.bottom + CLEARANCE), (x, shown.bottom + BORDER)),
    ]


def _targets(x: float, shown: Box) -> Outline:
    """A ringed cross at both ends of a seam. The part on its other side has the same two."""
    outline: Outline = ()
    inset = BORDER - _TARGET_ARM
    for y in (shown.y - inset, shown.bottom + inset):
        ring = ellipse(Box(x, y, 0, 0).grown(_TARGET_RADIUS))
        level = ((x - 2 * _TARGET_ARM, y), (x + 2 * _TARGET_ARM, y))
        upright = ((x, y - _TARGET_ARM), (x, y + _TARGET_ARM))
        outline += ring + separate_lines([level, upright])
    return outline


def _captions(part: Part, parts: Sequence[Part], transform: Transform) -> Iterator[Caption]:
    """In the border of each inner edge, the parts that it joins."""
    shown, kept = part.shown, part.kept.grown(-2 * BORDER)
    borders = (
        Box(shown.x - BORDER, kept.y, BORDER, kept.height),
        Box(shown.right, kept.y, BORDER, kept.height),
        Box(kept.x, shown.y - BORDER, kept.width, BORDER),
        Box(kept.x, shown.bottom, kept.width, BORDER),
    )
    for border in borders:
        if beyond := [other.label for other in parts if other.kept.overlaps(border.grown(-1))]:
            yield Caption(f"{part.label} joins {listed(beyond)} here", transform.bounds(border))


def _with_diagram(
    sheets: list[Sheet], boards: Sequence[Piece], split: Split, settings: PrintSettings
) -> list[Sheet]:
    """The diagram goes beside the last part with room for it, or else on a sheet of its own."""
    spaces = (
        (sheet, space)
        for sheet, part in zip(reversed(sheets), reversed(split.parts), strict=False)
        for space in _spare_boxes(part, split.frame.room)
        if min(space.size) >= min(_DIAGRAM) and max(space.size) >= max(_DIAGRAM)
    )
    frame = next(frames(settings, is_folded=False))
    spare_sheet = Sheet(frame, part=f"{boards[0].component}, assembly diagram")
    sheet, space = next(spaces, (spare_sheet, frame.room))
    cut = boards[0].cut
    sheet.assembly = Assembly(
        title=listed(dict.fromkeys(board.component for board in boards)),
        cut=cut,
        parts={part.label: part.kept.within(cut.box()) for part in split.parts},
        is_two_sided=any(board.back for board in boards),
        room=space.grown(-1),
    )
    return [*sheets, sheet] if sheet is spare_sheet else sheets


def _spare_boxes(part: Part, room: Box) -> tuple[Box, Box]:
    size = part.shown.grown(BORDER).size
    width, height = size.turned() if part.turn else size
    return (
        Box.from_edges(room.x + width + _DIAGRAM_CLEARANCE, room.y, room.right, room.bottom),
        Box.from_edges(room.x, room.y + height + _DIAGRAM_CLEARANCE, room.right, room.bottom),
    )
