"""Walking a grid."""

import heapq
import math
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Protocol, TypeVar

from punchboard._core.grid import Cell

Place = TypeVar("Place")


class Links(Protocol):
    """A grid, or a grid with some steps forbidden."""

    def neighbours(self, cell: Cell) -> list[Cell]: ...


def steps_from(sources: Iterable[Cell], through: Container[Cell], grid: Links) -> dict[Cell, int]:
    """Fewest steps to every cell that can be reached by entering only cells of `through`."""
    steps = dict.fromkeys(sources, 0)
    queue = list(steps)
    for cell in queue:
        for neighbour in grid.neighbours(cell):
            if neighbour not in steps and neighbour in through:
                steps[neighbour] = steps[cell] + 1
                queue.append(neighbour)
    return steps


def regions_of(cells: Iterable[Cell], grid: Links) -> list[list[Cell]]:
    """The groups that no step joins, in the reading order of their first cells."""
    remaining, regions = set(cells), []
    for cell in sorted(remaining):
        if cell in remaining:
            regions.append(list(steps_from([cell], remaining, grid)))
            remaining.difference_update(regions[-1])
    return regions


def extent_of(cells: Iterable[Cell]) -> tuple[int, int]:
    """The rows and columns of the smallest block that holds them."""
    rows, columns = zip(*cells, strict=True)
    return max(rows) - min(rows) + 1, max(columns) - min(columns) + 1


def route_to(end: Place, previous: Mapping[Place, Place]) -> list[Place]:
    """From a search's start, which is its own `previous`."""
    route = [end]
    while previous[route[-1]] != route[-1]:
        route.append(previous[route[-1]])
    return route[::-1]


class Routes:
    """The cheapest ways out from some cells. `cost_to_enter` gives None for a closed cell.

    Cells that cost more than `limit` are left out.
    """

    def __init__(
        self,
        sources: Iterable[Cell],
        cost_to_enter: Callable[[Cell], float | None],
        grid: Links,
        limit: float = math.inf,
    ) -> None:
        self.costs: dict[Cell, float] = {}
        self._previous: dict[Cell, Cell] = {}
        queue = sorted((0.0, 0, cell, cell) for cell in sources)
        while queue:
            cost, steps, cell, previous = heapq.heappop(queue)
            if cell in self.costs:
                continue
            # Only totals are rounded, so that three thirds make one.
            total = round(cost, 9)
            if total > limit:
                break
            self.costs[cell] = total
            self._previous[cell] = previous
            for neighbour in grid.neighbours(cell):
                entry = None if neighbour in self.costs else cost_to_enter(neighbour)
                if entry is not None:
                    heapq.heappush(queue, (cost + entry, steps + 1, neighbour, cell))

    def to(self, cell: Cell) -> list[Cell]:
        return route_to(cell, self._previous)
