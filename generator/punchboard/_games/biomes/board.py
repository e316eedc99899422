"""Where players can walk and explore on a Biomes board."""

import heapq
from collections.abc import Callable, Container
from functools import cached_property

from punchboard._core.grid import Cell
from punchboard._games.biomes.ground import ground_of
from punchboard._games.biomes.wedge import Wedge
from punchboard._model.layout import Layout
from punchboard._solve.budget import Budget
from punchboard._solve.graph import route_to, steps_from

Price = tuple[float, float]  # The second part only settles ties.

# Two rings past the last tile clear the exit's surroundings, so no walk needs to go farther.
_RINGS_BEYOND = 2
# The file bounds the work on tiles, so only empty cells are charged for.
_STEPS_PER_EMPTY_CELL = 40


class Board:
    def __init__(self, layout: Layout, camp: Cell) -> None:
        self.layout = layout
        self.grid = layout.grid
        self.wedge = Wedge(camp, layout.grid)
        self.ground = ground_of(layout)
        self.exits = [cell for cell, ground in self.ground.items() if ground.is_exit]
        self.blocked = {cell for cell, ground in self.ground.items() if ground.is_blocked}
        self._beside_exit = {near for cell in self.exits for near in self.grid.neighbours(cell)}

    @cached_property
    def walkable(self) -> set[Cell]:
        """The tiles that players can walk to from the camp now."""
        return set(steps_from([self.wedge.camp], self.ground.keys() - self.blocked, self.grid))

    @cached_property
    def frontier(self) -> list[Cell]:
        return [cell for cell in self._within_a_step if self.may_explore(cell)]

    @property
    def shore(self) -> tuple[Cell, ...]:
        """The blocked tiles that players can walk up to."""
        return tuple(cell for cell in self._within_a_step if cell in self.blocked)

    @cached_property
    def _within_a_step(self) -> list[Cell]:
        return sorted({near for cell in self.walkable for near in self.grid.neighbours(cell)})

    def may_explore(self, cell: Cell) -> bool:
        return cell not in self.ground and cell in self.wedge and cell not in self._beside_exit

    def could_be_walked(self, cell: Cell) -> bool:
        return cell not in self.blocked if cell in self.ground else self.may_explore(cell)

    def obstacles_to_exit(self, budget: Budget) -> list[Cell]:
        """The fewest cells that bar every walk to an exit, if all exploring goes well."""
        if self.walkable.intersection(self.exits):
            return []

        def price(_here: Cell, there: Cell) -> Price:
            if self.could_be_walked(there):
                return (0, 1)
            # Prefer a mend that can be named.
            return (1 if there.has_name else 2, 1)

        way = self.cheapest_way(set(self.exits), price, budget)
        return [cell for cell in way[1:] if not self.could_be_walked(cell)]

    def cheapest_way(
        self, goals: Container[Cell], price: Callable[[Cell, Cell], Price | None], budget: Budget
    ) -> list[Cell]:
        """From the camp to a goal, or empty. `price` gives None for a step that is barred."""
        camp = self.wedge.camp
        came_from: dict[Cell, Cell] = {}
        # Among equals, cells that have a name come first.
        queue: list[tuple[Price, bool, Cell, Cell]] = [((0, 0), False, camp, camp)]
        while queue:
            paid, _, cell, previous = heapq.heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = previous
            if cell in goals:
                return route_to(cell, came_from)
            if cell not in self.ground:
                budget.spend(_STEPS_PER_EMPTY_CELL)
            for near in self.grid.neighbours(cell):
                if near not in came_from and self._is_near(near) and (step := price(cell, near)):
                    total = (paid[0] + step[0], paid[1] + step[1])
                    heapq.heappush(queue, (total, not near.has_name, near, cell))
        return []

    def _is_near(self, cell: Cell) -> bool:
        (left, right), (lefts, rights) = self.wedge.offsets(cell), self._bounds
        return left in lefts and right in rights

    @cached_property
    def _bounds(self) -> list[range]:
        along_arms = zip(*map(self.wedge.offsets, self.ground), strict=True)
        return [range(min(each), max(each) + _RINGS_BEYOND + 1) for each in along_arms]
