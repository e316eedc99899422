"""The flat patterns of folded pieces: where each face lies, and what is cut and creased."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard._core import polygons
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Line, Point, Size
from punchboard._core.shapes import Cut

_WIDEST_GLUE_TAB = 10.0
_LONGEST_TUCK = 16.0
_THUMB_NOTCH = 9.0
# How far a flap stands in from its crease's ends, so that it slides into the box.
_EASE = 0.8


@frozen
class Panel:
    face: str
    box: Box
    turn: int = 0  # Degrees clockwise.


@frozen
class Net:
    cut: Cut
    panels: tuple[Panel, ...]
    glue_tabs: tuple[Box, ...] = ()  # Those large enough to be labelled.


def screen_cut(cut: Cut, wings: float) -> Cut:
    width, height = cut.size
    return replace(cut, folds=tuple(((x, 0), (x, height)) for x in sorted({wings, width - wings})))


def standee_net(face: Size, base: float) -> Net:
    """A tent: the faces meet at the top, and the two flaps overlap underneath."""
    width, height = face
    ridge = base + height
    creases = (base, ridge, ridge + height) if base else (ridge,)
    return Net(
        Cut("rect", Size(width, 2 * ridge), folds=tuple(((0, y), (width, y)) for y in creases)),
        (Panel("back", Box(0, base, *face), 180), Panel("front", Box(0, ridge, *face))),
        (Box(0, 0, width, base),) if base else (),
    )


def cube_net(edge: float) -> Net:
    """A cross with a tab for each of its seven open edges. Faces n and 7 - n end up opposite."""
    cells = {"1": (1, 1), "2": (0, 1), "3": (1, 0), "4": (1, 2), "5": (2, 1), "6": (3, 1)}
    boxes = {face: Box(x * edge, y * edge, edge, edge) for face, (x, y) in cells.items()}
    tab = min(edge / 3, _WIDEST_GLUE_TAB)

    def point(x: int, y: int) -> Point:
        return (x * edge, y * edge)

    tabbed = [
        *((point(x, 1), point(x + 1, 1)) for x in (0, 2, 3)),
        (point(4, 1), point(4, 2)),
        *((point(x + 1, 2), point(x, 2)) for x in (3, 2, 0)),
    ]
    cross = [(0, 1), (1, 1), (1, 0), (2, 0), (2, 1), (3, 1), (4, 1)]
    cross += [(4, 2), (3, 2), (2, 2), (2, 3), (1, 3), (1, 2), (0, 2)]
    contour: list[Point] = []
    for side in polygons.edges([point(*corner) for corner in cross]):
        contour += [side[0], *(_tab(side, tab, taper=tab) if side in tabbed else [])]

    between_faces = [*polygons.edges(boxes["1"].corners), (point(3, 1), point(3, 2))]
    size = Size(4 * edge + tab, 3 * edge)
    cut = Cut("rect", size, contour=tuple(contour), folds=(*between_faces, *tabbed))
    return Net(cut, tuple(Panel(face, box) for face, box in boxes.items()))


def thumb_notch(face: Size) -> Box:
    """What the notch takes from the front of a tuck box, in that face's coordinates."""
    radius = min(_THUMB_NOTCH, face.width / 6)
    return Box(face.width / 2 - radius, 0, 2 * radius, radius)


def tuck_box_net(face: Size, depth: float, has_notch: bool) -> Net:
    """Back, side, front and side in a row, with one glued seam. Both ends tuck in."""
    width, height = face
    tab = min(_WIDEST_GLUE_TAB, depth - _EASE)
    tuck = min(_LONGEST_TUCK, height / 3, width / 2)
    dust_flap = min(depth, width / 3)
    notch = thumb_notch(face)

    back = Box(tab, depth + tuck, width, height)
    left = Box(back.right, back.y, depth, height)
    front = Box(left.right, back.y, width, height)
    right = Box(front.right, back.y, depth, height)
    lid = Box(back.x, tuck, width, depth)
    floor = Box(front.x, front.bottom, width, depth)

    def flapped(side: Line) -> list[Point]:
        return [side[0], *_tab(side, dust_flap, taper=min(dust_flap, depth) / 5)]

    contour = [
        _top(back)[0],
        *_tuck(_top(lid), tuck),
        *flapped(_top(left)),
        _top(front)[0],
        *(polygons.arc((front.centre[0], front.y), notch.height, 180, 0) if has_notch else []),
        *flapped(_top(right)),
        _top(right)[1],
        *flapped(_bottom(right)),
        _bottom(front)[0],
        *_tuck(_bottom(floor), tuck),
        *flapped(_bottom(left)),
        *_bottom(back),
        *_tab(_left(back), tab, taper=tab / 3),
    ]
    folds = (
        *(_left(box) for box in (back, left, front, right)),
        *(_top(box) for box in (lid, back, left, right)),
        *(_bottom(box) for box in (floor, front, left, right)),
    )
    size = Size(right.right, floor.bottom + tuck)
    panels = (
        Panel("back", back),
        Panel("side", left, 90),
        Panel("front", front),
        Panel("side", right, 90),
        Panel("top", lid, 180),
        Panel("top", floor),
    )
    glue_tab = Box(0, back.y, tab, height)
    return Net(Cut("rect", size, contour=tuple(contour), folds=folds), panels, (glue_tab,))


def _top(box: Box) -> Line:
    return ((box.x, box.y), (box.right, box.y))


def _bottom(box: Box) -> Line:
    return ((box.right, box.bottom), (box.x, box.bottom))


def _left(box: Box) -> Line:
    return ((box.x, box.bottom), (box.x, box.y))


def _tab(side: Line, depth: float, taper: float) -> list[Point]:
    """The two outer corners of a flap on a side of the contour."""
    return _outside(side, [(taper, depth)])


def _tuck(side: Line, depth: float) -> list[Point]:
    """A side with its flap, which has round shoulders."""
    radius = depth * 0.6
    shoulder = polygons.arc((_EASE + radius, depth - radius), radius, 180, 90)
    return [side[0], *_outside(side, shoulder), side[1]]


def _outside(side: Line, half: Sequence[Point]) -> list[Point]:
    """A symmetrical profile, from its first half as distances along a side and out from it."""
    start, end = side
    forward = polygons.direction(start, end)
    outward = polygons.leftward(forward)

    def place(corner: Point, along: float, out: float) -> Point:
        return polygons.moved(polygons.moved(corner, forward, along), outward, out)

    rising = [place(start, along, out) for along, out in half]
    return rising + [place(end, -along, out) for along, out in reversed(half)]
