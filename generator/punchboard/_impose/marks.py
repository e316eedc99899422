"""Where cut marks go. None lies on a piece, or outside the room that it is given."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard._core import polygons
from punchboard._core.geometry import (
    TOLERANCE,
    Box,
    Line,
    Outline,
    Point,
    Transform,
    polygon,
    separate_lines,
    transformed,
)
from punchboard._core.shapes import Cut
from punchboard._impose import pens
from punchboard._impose.lattice import Slot
from punchboard._impose.spacing import Spacing
from punchboard._model.drawing import Group, Shape

LONGEST_MARK = 4.0
CLEARANCE = 0.3

_WISHED_LENGTH = 2.5
_SHORTEST_MARK = 0.5
_SAME_LINE = 0.001


def block_marks(spacing: Spacing, slots: Sequence[Slot], room: Box) -> tuple[Group, Group]:
    """The marks of the front, and those of the back as seen through the sheet."""
    cut = spacing.cut
    transforms = [slot.transform(cut) for slot in slots]
    pieces = [[each.apply(corner) for corner in _corners(cut)] for each in transforms]
    lines: list[Line] = []
    if spacing.has_end_marks:
        # No ruler passes between nested pieces, so only the block's own edges are marked.
        whole = Box.enclosing(corner for piece in pieces for corner in piece)
        lines += _end_marks([whole.corners] if spacing.is_nested else pieces, spacing.reach, room)
    if spacing.has_corner_marks:
        lines += [line for piece in pieces for line in _corner_marks(piece, spacing.surround)]

    on_both_faces = pens.cut_marks(separate_lines(lines))
    folds = cut.folds if spacing.is_marked else ()
    creases = pens.creases(
        [each.apply(end) for end in fold] for each in transforms for fold in folds
    )
    front = (*on_both_faces, *cut_guides(spacing, transforms, is_front=True), *creases)
    back = (*on_both_faces, *cut_guides(spacing, transforms, is_front=False))
    walls = polygon(room.corners)
    return Group(front, clip=walls), Group(back, clip=walls)


def cut_guides(spacing: Spacing, transforms: Sequence[Transform], is_front: bool) -> list[Shape]:
    """What is drawn beside each piece's cut: an outline, or what its end marks cannot show."""
    cut = spacing.cut
    guide: Outline = ()
    casing: Outline = ()
    has_outline = spacing.has_front_outline if is_front else spacing.has_back_outline
    if has_outline:
        guide = cut.outline(pens.HUGGING)
        if min(spacing.surround, spacing.edge) >= pens.CASING_WIDTH:
            casing = cut.outline(pens.HUGGING + pens.LINE_WIDTH)
    elif is_front and spacing.is_marked and cut.is_hex and not spacing.has_corner_marks:
        # Two sets of cuts leave each hex loose, with no end marks for the third.
        guide = separate_lines(
            tick for edge in polygons.edges(cut.corners()) for tick in ticks_beside(edge)
        )
    elif is_front and spacing.is_marked:
        guide = separate_lines(_corner_arcs(cut))

    def repeated(outline: Outline) -> Outline:
        return tuple(segment for each in transforms for segment in transformed(outline, each))

    return pens.cut_outlines(repeated(guide), repeated(casing))


def ticks_beside(edge: Line) -> Iterator[Line]:
    """Short lines in the waste, just outside a clockwise edge and near both of its ends."""
    length = math.dist(*edge)
    forward = polygons.direction(*edge)
    origin = polygons.moved(edge[0], polygons.leftward(forward), pens.HUGGING)
    near, far = _SHORTEST_MARK, min(_SHORTEST_MARK + _WISHED_LENGTH, length / 2)
    for start, end in ((near, far), (length - far, length - near)):
        yield polygons.moved(origin, forward, start), polygons.moved(origin, forward, end)


def _corners(cut: Cut) -> list[Point]:
    return cut.corners() or cut.box().corners


class _Edge(NamedTuple):
    """One of many parallel edges, measured across and along them."""

    across: float
    start: float
    end: float


def _end_marks(pieces: list[list[Point]], reach: float, room: Box) -> Iterator[Line]:
    """Both ends of every straight cut, beyond the last piece that lies on it."""
    families = len(pieces[0]) // 2
    sides = [list(polygons.edges(piece)) for piece in pieces]
    # A cut leaves a hex's bleed at a slant.
    clear_of_bleed = reach / math.sin(math.pi / families)
    for family in range(families):
        forward = polygons.direction(*sides[0][family])
        backward, sideways = (-forward[0], -forward[1]), polygons.leftward(forward)
        edges = [_measured(line, forward) for piece in sides for line in piece[family::families]]
        for across in _distinct([edge.across for edge in edges]):
            touching = [edge for edge in edges if abs(edge.across - across) <= CLEARANCE]
            origin = polygons.moved((0, 0), sideways, across)
            first = polygons.moved(origin, forward, min(edge.start for edge in touching))
            last = polygons.moved(origin, forward, max(edge.end for edge in touching))
            yield from _mark_beyond(first, backward, clear_of_bleed, room)
            yield from _mark_beyond(last, forward, clear_of_bleed, room)


def _measured(line: Line, forward: Point) -> _Edge:
    start, end = sorted(polygons.distance_along(point, forward) for point in line)
    return _Edge(polygons.distance_along(line[0], polygons.leftward(forward)), start, end)


def _distinct(lengths: list[float]) -> list[float]:
    kept: list[float] = []
    for length in sorted(lengths):
        if not kept or length - kept[-1] > _SAME_LINE:
            kept.append(length)
    return kept


def _mark_beyond(corner: Point, heading: Point, bleed: float, room: Box) -> Iterator[Line]:
    """A mark starts past the bleed or, short of room, on it."""
    available = _distance_to_wall(corner, heading, room)
    start = max(CLEARANCE, min(bleed, available - _WISHED_LENGTH))
    end = min(start + LONGEST_MARK, available)
    if end - start >= _SHORTEST_MARK:
        yield polygons.moved(corner, heading, start), polygons.moved(corner, heading, end)


def _distance_to_wall(point: Point, heading: Point, room: Box) -> float:
    walls = (room.right if heading[0] > 0 else room.x, room.bottom if heading[1] > 0 else room.y)
    return min(
        (wall - position) / pace
        for wall, position, pace in zip(walls, point, heading, strict=True)
        if abs(pace) > TOLERANCE
    )


def _corner_marks(corners: list[Point], surround: float) -> Iterator[Line]:
    """Each edge carried on past both of its corners, through the piece's share of the gap."""
    length = min(surround, LONGEST_MARK)
    for edge in polygons.edges(corners):
        for start, corner in (edge, edge[::-1]):
            heading = polygons.direction(start, corner)
            near = polygons.moved(corner, heading, CLEARANCE)
            yield near, polygons.moved(corner, heading, length)


def _corner_arcs(cut: Cut) -> Iterator[list[Point]]:
    """As much of each round corner as can be shown without leaving the piece's own box."""
    far_side = cut.radius + pens.HUGGING + pens.LINE_WIDTH / 2
    hidden = math.degrees(math.acos(cut.radius / far_side))
    if hidden >= 45:
        return
    for quarter, centre in enumerate(cut.box(-cut.radius).corners):
        start = 180 + 90 * quarter
        yield polygons.arc(centre, cut.radius + pens.HUGGING, start + hidden, start + 90 - hidden)
