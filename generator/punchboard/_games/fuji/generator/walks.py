"""How far it is from the start to the village, for one who keeps clear of eruption tokens."""

from collections.abc import Collection, Sequence
from itertools import combinations

from punchboard._core.grid import Cell
from punchboard._games.fuji.course import CARD_COST, NEVER
from punchboard._games.fuji.generator.sketch import Sketch
from punchboard._games.fuji.table import GRID
from punchboard._solve.budget import Budget
from punchboard._solve.graph import steps_from


class Walks:
    def __init__(self, sketch: Sketch, budget: Budget) -> None:
        self._sketch = sketch
        self._budget = budget
        self._walkable = sketch.terrain.walkable
        self._known: dict[frozenset[Cell], int] = {}
        self.from_start = steps_from([sketch.start], self._walkable, GRID)
        self.to_village = steps_from(sketch.terrain.village, self._walkable, GRID)
        self.shortest = self.to_village[sketch.start]

    def detour_to(self, cell: Cell) -> int:
        """The steps that a visit adds."""
        return self.from_start[cell] + self.to_village[cell] - self.shortest

    def detour_round(self, tokens: Collection[Cell]) -> int | None:
        """The steps that keeping clear of them all adds, or None if there is no such way."""
        steps = self._avoiding(frozenset(tokens))
        return None if steps == NEVER else steps - self.shortest

    def each_matters(self, tokens: Sequence[Cell]) -> bool:
        """Whether taking any one away opens a way that is shorter, or sets off fewer."""
        return all(
            any(
                self._setting_off(allowed, frozenset(tokens) - {token})
                < self._setting_off(allowed, frozenset(tokens))
                for allowed in range(len(tokens))
            )
            for token in tokens
        )

    def _setting_off(self, allowed: int, tokens: frozenset[Cell]) -> int:
        crossings = combinations(tokens, allowed)
        return min(self._avoiding(tokens.difference(crossed)) for crossed in crossings)

    def _avoiding(self, cells: frozenset[Cell]) -> int:
        if cells not in self._known:
            self._budget.spend(CARD_COST * len(self._walkable))
            steps = steps_from(self._sketch.terrain.village, self._walkable - cells, GRID)
            self._known[cells] = steps.get(self._sketch.start, NEVER)
        return self._known[cells]
