"""The endless hex grid as whole numbers, so that a step in one direction is one addition."""

import math
from functools import lru_cache
from typing import TypeAlias

from punchboard._core.grid import Cell, Grid

Spot: TypeAlias = int

CAMP: Spot = 0  # Spots are counted from the main camp.

_ROW = 10_000_019  # Longer than a row of any map.
# In the order of `Grid.neighbours`.
STEPS = (-_ROW, 1 - _ROW, 1, _ROW, _ROW - 1, -1)

_HALF_ANGLES = {"hex-flat": 60, "hex-pointy": 30}
_ROUNDING = 1e-9
_REMEMBERED = 4096


def distance(first: Spot, second: Spot) -> int:
    across, down = _axial(second - first)
    return max(abs(across), abs(down), abs(across + down))


def ring(middle: Spot, radius: int) -> list[Spot]:
    if radius == 0:
        return [middle]
    return [
        middle + outward * radius + STEPS[(side + 2) % 6] * along
        for side, outward in enumerate(STEPS)
        for along in range(radius)
    ]


def _axial(spot: Spot) -> tuple[int, int]:
    down, across = divmod(spot + _ROW // 2, _ROW)
    return across - _ROW // 2, down


class Chart:
    """Where spots lie on a layout's map, and which of them are inside the V."""

    def __init__(self, grid: Grid, camp: Cell) -> None:
        self.grid = grid
        self._camp = camp
        self.is_inside = lru_cache(_REMEMBERED)(self._is_inside)
        self.around = lru_cache(_REMEMBERED)(self._around)

    def spot_of(self, cell: Cell) -> Spot:
        (across, down), (camp_across, camp_down) = map(self.grid.to_axial, (cell, self._camp))
        return across - camp_across + (down - camp_down) * _ROW

    def cell_of(self, spot: Spot) -> Cell:
        (across, down), (camp_across, camp_down) = _axial(spot), self.grid.to_axial(self._camp)
        return self.grid.from_axial(camp_across + across, camp_down + down)

    def leftward_steps(self) -> list[int]:
        camp_x, _ = self.grid.centre(self._camp)
        return [step for step in STEPS if self.grid.centre(self.cell_of(step))[0] < camp_x]

    def _is_inside(self, spot: Spot) -> bool:
        (x, y), (camp_x, camp_y) = map(self.grid.centre, (self.cell_of(spot), self._camp))
        from_straight_up = math.degrees(math.atan2(abs(x - camp_x), camp_y - y))
        return from_straight_up <= _HALF_ANGLES[self.grid.kind] + _ROUNDING

    def _around(self, middle: Spot, reach: int) -> tuple[Spot, ...]:
        """The other spots of the V within reach, nearest first."""
        rings = (ring(middle, radius) for radius in range(1, reach + 1))
        return tuple(spot for each in rings for spot in each if self.is_inside(spot))
