"""Points, boxes, transforms and paths, in millimetres with y pointing down."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Line = tuple[Point, Point]

# Lengths closer than this differ only by rounding.
TOLERANCE = 1e-6


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} × {round(self.height, 2):g} mm"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, size: Size) -> "Box":
        return cls(centre[0] - size.width / 2, centre[1] - size.height / 2, *size)

    @classmethod
    def enclosing(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        left, top = min(xs), min(ys)
        return cls(left, top, max(xs) - left, max(ys) - top)

    @classmethod
    def uniting(cls, boxes: Iterable["Box"]) -> "Box":
        return cls.enclosing(corner for box in boxes for corner in box.corners)

    @classmethod
    def from_edges(cls, left: float, top: float, right: float, bottom: float) -> "Box":
        return cls(left, top, right - left, bottom - top)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return (self.x + self.width / 2, self.y + self.height / 2)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def corners(self) -> list[Point]:
        x, y, width, height = self
        return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]

    def overlaps(self, other: "Box") -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        return across > 0 and min(self.bottom, other.bottom) > max(self.y, other.y)

    def holds(self, other: "Box") -> bool:
        room = (
            other.x - self.x,
            other.y - self.y,
            self.right - other.right,
            self.bottom - other.bottom,
        )
        return min(room) >= -TOLERANCE

    def within(self, other: "Box") -> "Box":
        """The part of this box that is inside `other`."""
        return Box.from_edges(
            max(self.x, other.x),
            max(self.y, other.y),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    def transposed(self) -> "Box":
        return Box(self.y, self.x, self.height, self.width)

    def grown(self, amount: float) -> "Box":
        x, y, width, height = self
        wider, taller = width + 2 * amount, height + 2 * amount
        return Box(x + width / 2 - wider / 2, y + height / 2 - taller / 2, wider, taller)


class Transform(NamedTuple):
    """An affine map, with the six numbers in the order that PDF and SVG use."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def shift(cls, x: float, y: float) -> "Transform":
        return cls(1, 0, 0, 1, x, y)

    @classmethod
    def scale(cls, factor: float) -> "Transform":
        return cls(a=factor, d=factor)

    @classmethod
    def turn(cls, degrees: float, about: Point = (0, 0)) -> "Transform":
        """A clockwise turn."""
        # Rounded, so that quarter turns are exact on every platform.
        cos = round(math.cos(math.radians(degrees)), 12)
        sin = round(math.sin(math.radians(degrees)), 12)
        return cls(cos, sin, -sin, cos).about(about)

    @classmethod
    def placing(cls, size: Size, degrees: float, centre: Point) -> "Transform":
        """The map that turns something of `size` and puts its middle at `centre`."""
        centred = cls.shift(-size.width / 2, -size.height / 2)
        return centred.then(cls.turn(degrees)).then(cls.shift(*centre))

    @classmethod
    def between(cls, source: Box, target: Box) -> "Transform":
        """The map that lays `source` exactly over `target`."""
        across = target.width / source.width
        down = target.height / source.height
        return cls(across, 0, 0, down, target.x - source.x * across, target.y - source.y * down)

    def about(self, point: Point) -> "Transform":
        """The same map, with `point` for its origin."""
        x, y = point
        return Transform.shift(-x, -y).then(self).then(Transform.shift(x, y))

    def then(self, other: "Transform") -> "Transform":
        a, b, c, d, e, f = other
        return Transform(
            self.a * a + self.b * c,
            self.a * b + self.b * d,
            self.c * a + self.d * c,
            self.c * b + self.d * d,
            a * self.e + c * self.f + e,
            b * self.e + d * self.f + f,
        )

    def apply(self, point: Point) -> Point:
        x, y = point
        return (self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f)

    def apply_to_corners(self, box: Box) -> list[Point]:
        a, b, c, d, e, f = self
        return [(a * x + c * y + e, b * x + d * y + f) for x, y in box.corners]

    def inverse(self) -> "Transform":
        area = self.a * self.d - self.b * self.c
        linear = Transform(self.d / area, -self.b / area, -self.c / area, self.a / area)
        return Transform.shift(-self.e, -self.f).then(linear)

    def bounds(self, box: Box) -> Box:
        """The upright box that holds `box` once it is mapped."""
        a, b, c, d, e, f = self
        if b or c or a < 0 or d < 0:
            return Box.enclosing(self.apply_to_corners(box))
        x, y, width, height = box
        left, top = a * x + e, d * y + f
        return Box(left, top, a * (x + width) + e - left, d * (y + height) + f - top)

    @property
    def magnification(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    @property
    def greatest_stretch(self) -> float:
        """Of the two axes."""
        return max(math.hypot(self.a, self.b), math.hypot(self.c, self.d))


IDENTITY = Transform()


class Segment(NamedTuple):
    """Move, line, cubic curve or close, named by its SVG letter."""

    verb: Literal["M", "L", "C", "Z"]
    points: tuple[Point, ...] = ()


Outline = tuple[Segment, ...]


def polyline(points: Sequence[Point]) -> Outline:
    return (Segment("M", (points[0],)), *(Segment("L", (point,)) for point in points[1:]))


def polygon(points: Sequence[Point]) -> Outline:
    return (*polyline(points), Segment("Z"))


def separate_lines(lines: Iterable[Sequence[Point]]) -> Outline:
    return tuple(segment for line in lines for segment in polyline(line))


def transformed(outline: Outline, transform: Transform) -> Outline:
    return tuple(Segment(verb, tuple(map(transform.apply, points))) for verb, points in outline)


def outline_bounds(outline: Outline) -> Box:
    """A box that holds the outline. Control points count, so it may be a little large."""
    return Box.enclosing(point for segment in outline for point in segment.points)


def fitted(size: Size, box: Box, fit: str) -> Box:
    """Where something of `size` lies when it is to `cover`, `contain` or `stretch` to `box`."""
    if fit == "stretch":
        return box
    choose = max if fit == "cover" else min
    scale = choose(box.width / size.width, box.height / size.height)
    (x, y), width, height = box.centre, size.width * scale, size.height * scale
    return Box(x - width / 2, y - height / 2, width, height)
