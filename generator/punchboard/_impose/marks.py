"""Cut marks. None lies on a piece."""

import math
from collections.abc import Iterator, Sequence

from punchboard._core.colors import BLACK, WHITE
from punchboard._core.geometry import Box, Point, Size, polyline
from punchboard._core.shapes import Cut, ellipse
from punchboard._impose.settings import MARGIN
from punchboard._impose.slots import Slot, surround
from punchboard._model.drawing import Node, Shape, Stroke

_LONGEST_MARK = 4.0
_SHORTEST_MARK = 2.5
_CLEARANCE = 0.4
_PEN = Stroke(BLACK, 0.2)
# Drawn under a mark that crosses the bleed, so that it shows on any colour.
_CASING = Stroke(WHITE, 0.6)
_RING_CLEARANCE = 0.05

_Line = tuple[Point, Point]


def trim_boxes(cut: Cut, slots: Sequence[Slot]) -> list[Box]:
    return [Box.around(s.centre, cut.size.turned() if s.turn % 180 else cut.size) for s in slots]


def mark_reach(cut: Cut, bleed: float) -> float:
    """The farthest that marks stand out from the pieces."""
    return max(surround(cut, bleed), _CLEARANCE) + _LONGEST_MARK


def cut_marks(
    cut: Cut, bleed: float, slots: Sequence[Slot], paper: Size, is_front: bool
) -> tuple[Node, ...]:
    boxes = trim_boxes(cut, slots)
    lines = list(_edge_marks(boxes, surround(cut, bleed), paper))
    if cut.shape.startswith("hex"):
        lines += [line for slot in slots for line in _corner_marks(cut, slot, surround(cut, bleed))]

    pens = (_CASING, _PEN) if bleed else (_PEN,)
    # A ring on the back would drift onto the piece, so circles are cut from the front.
    ringed = boxes if cut.shape == "circle" and is_front else []
    marks: list[Node] = []
    for pen in pens:
        marks += [Shape(polyline(line), stroke=pen) for line in lines]
        hugging = _RING_CLEARANCE + pen.width / 2
        marks += [Shape(ellipse(box.grown(hugging)), stroke=pen) for box in ringed]
    return tuple(marks)


def _edge_marks(boxes: list[Box], outset: float, paper: Size) -> Iterator[_Line]:
    """Both ends of every straight cut, outside the block of pieces."""
    block = Box.enclosing(corner for box in boxes for corner in box.corners)
    xs = sorted({round(x, 6) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 6) for box in boxes for y in (box.y, box.bottom)})

    for edge, room, direction in (
        (block.y, block.y, -1),
        (block.bottom, paper.height - block.bottom, 1),
    ):
        near, far = (edge + direction * reach for reach in _mark_span(room, outset))
        yield from (((x, near), (x, far)) for x in xs)
    for edge, room, direction in (
        (block.x, block.x, -1),
        (block.right, paper.width - block.right, 1),
    ):
        near, far = (edge + direction * reach for reach in _mark_span(room, outset))
        yield from (((near, y), (far, y)) for y in ys)


def _mark_span(room_to_paper_edge: float, outset: float) -> tuple[float, float]:
    """How far from the cut a mark starts and ends.

    It lies between the bleed and the margin. Short of room, it starts on the bleed, and only
    then runs into the margin, where a printer may drop its end.
    """
    room = room_to_paper_edge - MARGIN
    start = max(_CLEARANCE, min(outset, room - _SHORTEST_MARK))
    end = max(start + _SHORTEST_MARK, min(start + _LONGEST_MARK, room))
    return start, end


def _corner_marks(cut: Cut, slot: Slot, length: float) -> Iterator[_Line]:
    """Each edge of a hex, carried on a little past both of its corners."""
    corners = [slot.transform(cut).apply(corner) for corner in cut.corners()]
    for index, corner in enumerate(corners):
        for other in (corners[index - 1], corners[(index + 1) % len(corners)]):
            side = math.dist(corner, other)
            x, y = (corner[0] - other[0]) / side, (corner[1] - other[1]) / side
            near, far = ((corner[0] + x * d, corner[1] + y * d) for d in (_CLEARANCE, length))
            yield near, far
