"""The outlines that pieces are cut to."""

import math
from collections.abc import Sequence
from functools import cached_property

from punchboard._core import polygons
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Line, Outline, Point, Segment, Size, polygon

SHAPES = ("rect", "circle", "hex-flat", "hex-pointy")

_HAIR = 0.05
_CORNERS_PER_FLATS = 2 / math.sqrt(3)
# How far a cubic curve's control points stand from a corner, per unit radius, to draw an arc.
_ARC_INSET = 1 - 0.5522847498


def rectangle(box: Box, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius) if radius > 0 else polygon(box.corners)


def ellipse(box: Box) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def _rounded(box: Box, across: float, down: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    in_x, in_y = across * _ARC_INSET, down * _ARC_INSET
    return (
        Segment("M", ((left + across, top),)),
        Segment("L", ((right - across, top),)),
        Segment("C", ((right - in_x, top), (right, top + in_y), (right, top + down))),
        Segment("L", ((right, bottom - down),)),
        Segment("C", ((right, bottom - in_y), (right - in_x, bottom), (right - across, bottom))),
        Segment("L", ((left + across, bottom),)),
        Segment("C", ((left + in_x, bottom), (left, bottom - in_y), (left, bottom - down))),
        Segment("L", ((left, top + down),)),
        Segment("C", ((left, top + in_y), (left + in_x, top), (left + across, top))),
        Segment("Z"),
    )


def size_from_span(shape: str, span: float) -> Size:
    """The bounds of a square's side, a circle's diameter or a hex's width across the flats."""
    if shape == "hex-flat":
        return Size(span * _CORNERS_PER_FLATS, span)
    if shape == "hex-pointy":
        return Size(span, span * _CORNERS_PER_FLATS)
    return Size(span, span)


@frozen
class Cut:
    """A piece's shape and true size. Its top left is the origin of its faces."""

    shape: str
    size: Size
    radius: float = 0  # Of a rectangle's corners.
    contour: tuple[Point, ...] = ()  # Of a net, which is packed as the rectangle that holds it.
    folds: tuple[Line, ...] = ()

    def __hash__(self) -> int:
        return hash(self.size)  # Every element that is painted is looked up by its cut.

    @property
    def is_hex(self) -> bool:
        return self.shape.startswith("hex")

    def box(self, outset: float = 0) -> Box:
        """The bounds of the outline with every edge moved out by `outset`."""
        trim = Box(0, 0, *self.size)
        if self.shape == "rect":
            return trim.grown(outset)
        return Box.around(trim.centre, size_from_span(self.shape, min(self.size) + 2 * outset))

    def corners(self, outset: float = 0) -> list[Point]:
        """The corners, clockwise. A circle has none."""
        box = self.box(outset)
        if self.shape == "rect":
            return box.corners
        if self.shape == "circle":
            return []
        x, y = box.centre
        radius = max(box.size) / 2
        first = 0 if self.shape == "hex-flat" else 30
        angles = [math.radians(first + 60 * step) for step in range(6)]
        return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]

    def outline(self, outset: float = 0) -> Outline:
        """The line that is cut, moved out by `outset`."""
        if self.contour:
            return polygon(polygons.grown(self.contour, outset))
        if self.radius:
            return rectangle(self.box(outset), self.radius + outset)
        return self.envelope(outset)

    def envelope(self, outset: float = 0) -> Outline:
        """The plain shape, before corners are rounded or a net is cut from it."""
        if self.shape == "circle":
            return ellipse(self.box(outset))
        return polygon(self.corners(outset))

    def contains(self, points: Sequence[Point]) -> bool:
        """Whether all the points are on the piece, or within a hair of its edge."""
        if self.shape == "circle":
            box = self.box(_HAIR)
            return all(math.dist(point, box.centre) <= box.width / 2 for point in points)
        if self.radius:
            core = self.box(-self.radius)
            return all(_distance(point, core) <= self.radius + _HAIR for point in points)
        return all(
            (x1 - x0) * (y - y0) >= (y1 - y0) * (x - x0)
            for (x0, y0), (x1, y1) in self._outer_edges
            for x, y in points
        )

    @cached_property
    def _outer_edges(self) -> list[Line]:
        return list(polygons.edges(self.corners(_HAIR)))

    def reach(self, heading: Point) -> float:
        """From the middle to the envelope, along a unit step."""
        if self.shape == "circle":
            return self.size.width / 2
        x, y = self.box().centre
        distances = []
        for start, end in polygons.edges(self.corners()):
            outward = polygons.leftward(polygons.direction(start, end))
            if (approach := polygons.distance_along(heading, outward)) > 0:
                away = polygons.distance_along((start[0] - x, start[1] - y), outward)
                distances.append(away / approach)
        return min(distances)

    def inner_box(self, inset: float) -> Box:
        """A large upright box that stays `inset` inside the cut on every side."""
        box = self.box(-inset)
        if self.shape == "rect":
            return box.grown(-max(self.radius - inset, 0) * (1 - 1 / math.sqrt(2)))
        if self.shape == "circle":
            side = box.width / math.sqrt(2)
        else:
            side = min(box.size) * (math.sqrt(3) - 1)
        return Box.around(box.centre, Size(side, side))


def _distance(point: Point, box: Box) -> float:
    x, y = point
    return math.hypot(max(box.x - x, x - box.right, 0), max(box.y - y, y - box.bottom, 0))
