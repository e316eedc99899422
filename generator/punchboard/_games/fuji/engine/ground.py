"""What depends only on the map and the number of eruptions so far, so that games can share it."""

from collections.abc import Mapping
from functools import lru_cache

from punchboard._core.grid import Cell
from punchboard._games.fuji.engine.memo import Memo
from punchboard._games.fuji.table import GRID, Table

_MOST_REMEMBERED = 4096


class Ground:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.neighbours = [tuple(sorted(seats)) for seats in table.neighbours]
        self.touching = Memo(GRID.neighbours)
        self.steps_within = lru_cache(_MOST_REMEMBERED)(self._steps_within)
        self._waves = [sorted(table.volcanoes)]
        self._wave_of = dict.fromkeys(table.volcanoes, 0)

    def flipped_by(self, eruption: int) -> list[Cell]:
        """The cards that turn to lava with an eruption, counted from 1."""
        while eruption >= len(self._waves) and self._waves[-1]:
            touching = {near for cell in self._waves[-1] for near in self.touching[cell]}
            wave = sorted(c for c in touching & self.table.burnable if c not in self._wave_of)
            self._wave_of.update(dict.fromkeys(wave, len(self._waves)))
            self._waves.append(wave)
        return self._waves[eruption] if eruption < len(self._waves) else []

    def _steps_within(self, start: Cell, reach: int, eruptions: int) -> Mapping[Cell, int]:
        """The fewest steps to each card in reach, by a route that lava has left open."""
        self.flipped_by(eruptions)
        steps = {start: 0}
        queue = [start]
        for cell in queue:
            if steps[cell] == reach:
                break
            for near in self.touching[cell]:
                is_lava = near in self._wave_of and self._wave_of[near] <= eruptions
                if near in self.table.walkable and not is_lava and near not in steps:
                    steps[near] = steps[cell] + 1
                    queue.append(near)
        return steps
