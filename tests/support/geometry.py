"""Plain geometry on convex polygons, written apart from the product's."""

import math
from itertools import pairwise


def sides(polygon):
    return [(a, b) for a, b in pairwise([*polygon, polygon[0]]) if math.dist(a, b) > 1e-6]


def offsets(line, points):
    """The signed distance of each point from the endless line."""
    (x0, y0), (x1, y1) = line
    length = math.dist(*line)
    return [((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / length for x, y in points]


def separation(first, second):
    """At most the gap between two polygons or segments; negative if they overlap."""
    gaps = []
    for (x0, y0), (x1, y1) in sides(first) + sides(second):
        for axis in (((x0, y0), (x1, y1)), ((x0, y0), (x0 + y1 - y0, y0 + x0 - x1))):
            ours, theirs = offsets(axis, first), offsets(axis, second)
            gaps.append(max(min(ours) - max(theirs), min(theirs) - max(ours)))
    return max(gaps)


def cuts_through(line, polygon):
    distances = offsets(line, polygon)
    return min(distances) < -0.01 and max(distances) > 0.01


def lies_on(line, segment):
    return max(map(abs, offsets(line, segment))) < 0.02
