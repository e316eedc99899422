"""Arithmetic on directions and polygons. Corners run clockwise, as seen on the page."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from punchboard._core.geometry import TOLERANCE, Box, Line, Outline, Point


def direction(start: Point, end: Point) -> Point:
    """The unit step from `start` towards `end`."""
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length)


def leftward(heading: Point) -> Point:
    """A quarter turn anticlockwise, which for an edge of a polygon points outwards."""
    return (heading[1], -heading[0])


def moved(point: Point, heading: Point, distance: float) -> Point:
    return (point[0] + heading[0] * distance, point[1] + heading[1] * distance)


def distance_along(point: Point, heading: Point) -> float:
    return point[0] * heading[0] + point[1] * heading[1]


def edges(corners: Sequence[Point]) -> Iterator[Line]:
    return pairwise([*corners, *corners[:1]])


def encloses(corners: Sequence[Point], point: Point) -> bool:
    """For any simple polygon, whichever way it runs."""
    x, y = point
    crossings = sum(
        x0 + (y - y0) / (y1 - y0) * (x1 - x0) > x
        for (x0, y0), (x1, y1) in edges(corners)
        if (y0 > y) != (y1 > y)
    )
    return crossings % 2 == 1


def flattened(outline: Outline, steps: int = 4) -> list[Point]:
    """Points along an outline, `steps` to each curve."""
    points: list[Point] = []
    for verb, controls in outline:
        if verb == "C":
            curve = (points[-1], *controls)
            points += [_on_curve(curve, step / steps) for step in range(1, steps + 1)]
        else:
            points += controls
    return points


def _on_curve(controls: Sequence[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(controls)
        ]
    return controls[0]


def clipped(corners: Sequence[Point], heading: Point, limit: float) -> list[Point]:
    """The part of a convex polygon that lies no farther than `limit` along `heading`."""
    kept = []
    for start, end in edges(corners):
        start_excess = distance_along(start, heading) - limit
        end_excess = distance_along(end, heading) - limit
        if start_excess <= TOLERANCE:
            kept.append(start)
        lower, higher = sorted((start_excess, end_excess))
        if lower < -TOLERANCE and higher > TOLERANCE:
            share = start_excess / (start_excess - end_excess)
            kept.append(moved(start, direction(start, end), share * math.dist(start, end)))
    return kept


def clipped_to_box(corners: Sequence[Point], box: Box) -> list[Point]:
    walls = (((-1, 0), -box.x), ((1, 0), box.right), ((0, -1), -box.y), ((0, 1), box.bottom))
    kept = list(corners)
    for heading, limit in walls:
        kept = clipped(kept, heading, limit)
    return kept


def grown(corners: Sequence[Point], distance: float) -> list[Point]:
    """The polygon with every edge moved out by a distance that is small beside the edges."""
    normals = [leftward(direction(*edge)) for edge in edges(corners)]
    result = []
    for index, corner in enumerate(corners):
        before, after = normals[index - 1], normals[index]
        between = (before[0] + after[0], before[1] + after[1])
        result.append(moved(corner, between, distance / (1 + distance_along(before, after))))
    return result


def arc(centre: Point, radius: float, start: float, end: float, step: float = 7.5) -> list[Point]:
    """Points on a circle between two angles, in degrees clockwise from the right."""
    steps = max(2, math.ceil(abs(end - start) / step))
    angles = (math.radians(start + (end - start) * index / steps) for index in range(steps + 1))
    return [moved(centre, (math.cos(angle), math.sin(angle)), radius) for angle in angles]
