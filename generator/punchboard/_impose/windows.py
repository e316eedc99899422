"""How far past its cut each face shows."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from punchboard._core import polygons
from punchboard._core.geometry import Box, Outline, Point, polygon, transformed
from punchboard._impose.lattice import Slot
from punchboard._impose.spacing import Spacing


def windows(spacing: Spacing, slots: Sequence[Slot], room: Box) -> list[Outline]:
    """A piece's own bleed, or else as much outer bleed as its neighbours and `room` leave."""
    cut = spacing.cut
    if spacing.bleed or cut.shape == "circle":
        envelope = cut.envelope(spacing.bleed or min(spacing.surround, spacing.edge))
        return [transformed(envelope, slot.transform(cut)) for slot in slots]

    neighbours = _Neighbours(slots, max(cut.box(spacing.reach).size))
    result = []
    for slot in slots:
        corners = [slot.transform(cut).apply(corner) for corner in cut.corners(spacing.reach)]
        for heading, limit in neighbours.borders(slot.centre):
            corners = polygons.clipped(corners, heading, limit)
        result.append(polygon(polygons.clipped_to_box(corners, room)))
    return result


class _Neighbours:
    """Centres filed by coarse cell, since a sheet can hold thousands."""

    def __init__(self, slots: Sequence[Slot], cell_size: float) -> None:
        self._cell_size = cell_size
        self._centres: defaultdict[tuple[int, int], list[Point]] = defaultdict(list)
        for slot in slots:
            self._centres[self._cell(slot.centre)].append(slot.centre)

    def borders(self, centre: Point) -> Iterator[tuple[Point, float]]:
        """The line halfway to each neighbour, which in every lattice here misses both pieces."""
        column, row = self._cell(centre)
        for cell in product(range(column - 1, column + 2), range(row - 1, row + 2)):
            for other in self._centres[cell]:
                if other != centre:
                    heading = polygons.direction(centre, other)
                    halfway = math.dist(centre, other) / 2
                    yield heading, polygons.distance_along(centre, heading) + halfway

    def _cell(self, centre: Point) -> tuple[int, int]:
        return (int(centre[0] // self._cell_size), int(centre[1] // self._cell_size))
