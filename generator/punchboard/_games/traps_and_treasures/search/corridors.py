"""The shortest way from home to each level, through laid rooms and tiles from the stack.

Any room that play can reach lies at the end of a walk that never crosses itself, and that walk's
tiles can be laid in order. So single corridors are all that has to be searched.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures.doors import OPPOSITE, Doors, beside, every_turn
from punchboard._games.traps_and_treasures.dungeon import (
    clashes,
    first_ring,
    ring_of,
    steps_through_rooms,
)
from punchboard._games.traps_and_treasures.table import Table
from punchboard._solve.budget import Budget

_STEPS_PER_TILE_TRIED = 12


class Room(NamedTuple):
    """One step of a corridor. `heading` is the side by which the room before it is left."""

    cell: Cell
    heading: str
    doors: Doors
    is_new: bool


Corridor = tuple[Room, ...]  # Without home.
_Arrival = tuple[Cell, str]  # A cell, and the heading on which it is entered.


@frozen
class Depth:
    """A shortest corridor for each level that was reached, from level 1 down."""

    corridors: tuple[Corridor, ...]
    is_settled: bool  # False if the budget ran out, so that the next level may be in reach.

    @property
    def level(self) -> int:
        return len(self.corridors)


def find_depth(table: Table, budget: Budget) -> Depth:
    """Spends at most half of the budget, since a win may not need the deeper levels."""
    corridors: list[Corridor] = []
    is_settled = False
    with budget.share(budget.left // 2) as share:
        for level in range(1, table.levels + 1):
            corridor = _Digging(table, first_ring(table, level), share).shortest()
            if corridor is None:
                break
            corridors.append(corridor)
        is_settled = True
    return Depth(tuple(corridors), is_settled)


class _Digging:
    """An A* search for one ring. Its estimate supposes that no kind of tile runs out."""

    def __init__(self, table: Table, ring: int, budget: Budget) -> None:
        budget.spend(len(table.rooms))
        self._table = table
        self._ring = ring
        self._budget = budget
        self._tiles_to_lay = sum(table.stack.values()) - table.home_is_in_stack
        self._kinds = {
            doors: kind
            for kind in table.stack
            for doors in (every_turn(kind) if table.may_turn else [kind])
        }
        # Plainer tiles are tried first, which keeps a line's picture easy to read.
        self._patterns = sorted(self._kinds, key=lambda doors: (len(doors), doors))
        self._walks = steps_through_rooms(table)
        self._steps_left = self._estimates()

    def shortest(self) -> Corridor | None:
        order = count()
        queue: list[tuple[int, int, int, int, Corridor]] = [(0, 0, 0, next(order), ())]
        seen = set()
        while queue:
            corridor = heapq.heappop(queue)[-1]
            if corridor and ring_of(self._table, corridor[-1].cell) == self._ring:
                return corridor
            for room, steps_left in self._next_rooms(corridor):
                self._budget.spend(_STEPS_PER_TILE_TRIED + 2 * len(corridor))
                longer = (*corridor, room)
                if (situation := self._situation(longer)) not in seen:
                    seen.add(situation)
                    tiles = sum(each.is_new for each in longer)
                    estimate = len(longer) + steps_left
                    heapq.heappush(queue, (estimate, steps_left, tiles, next(order), longer))
        return None

    def _situation(self, corridor: Corridor) -> tuple[object, ...]:
        """All that decides how a corridor can go on."""
        last = corridor[-1]
        new = [room for room in corridor if room.is_new]
        if self._table.edges_must_match:
            return (len(corridor), last.cell, *new)
        kinds = sorted(self._kinds[room.doors] for room in new)
        return (len(corridor), last.cell, last.doors, *(room.cell for room in new), *kinds)

    def _next_rooms(self, corridor: Corridor) -> Iterator[tuple[Room, int]]:
        """Each way to go one room further, with the fewest steps that could then be left."""
        table = self._table
        here = corridor[-1].cell if corridor else table.home
        exits = corridor[-1].doors if corridor else table.rooms[here]
        visited = {room.cell for room in corridor}
        new = {room.cell: room.doors for room in corridor if room.is_new}
        # East and south come first, as the cells there always have names.
        for heading in (side for side in "eswn" if side in exits):
            cell = beside(here, heading)
            if cell in visited or (cell, heading) not in self._steps_left:
                continue
            is_new = cell not in table.rooms
            if not is_new and self._is_detour(cell, len(corridor) + 1, bool(new)):
                continue
            for doors in self._fitting(cell, heading):
                if is_new and not self._can_lay(cell, doors, new):
                    continue
                steps_left = self._steps_beyond(cell, heading, doors)
                if steps_left is not None:
                    yield Room(cell, heading, doors, is_new), steps_left

    def _is_detour(self, room: Cell, steps: int, has_laid: bool) -> bool:
        """Whether a walk that lays nothing gets to the room at least as well."""
        walk = self._walks.get(room)
        return walk is not None and (steps >= walk if has_laid else steps > walk)

    def _can_lay(self, cell: Cell, doors: Doors, new: Mapping[Cell, Doors]) -> bool:
        kind = self._kinds[doors]
        used = sum(self._kinds[other] == kind for other in new.values())
        if len(new) >= self._tiles_to_lay or used >= self._table.stack[kind]:
            return False
        return not (self._table.edges_must_match and any(clashes(cell, doors, new)))

    def _fitting(self, cell: Cell, heading: str) -> list[Doors]:
        """The patterns that the cell could have, for someone who steps into it."""
        table = self._table
        patterns = [table.rooms[cell]] if cell in table.rooms else self._patterns
        fitting = [doors for doors in patterns if OPPOSITE[heading] in doors]
        if table.edges_must_match and cell not in table.rooms:
            return [doors for doors in fitting if not any(clashes(cell, doors, table.rooms))]
        return fitting

    def _steps_beyond(self, cell: Cell, heading: str, doors: Doors) -> int | None:
        if ring_of(self._table, cell) == self._ring:
            return 0
        onward = [(beside(cell, side), side) for side in doors if side != OPPOSITE[heading]]
        known = [self._steps_left[each] + 1 for each in onward if each in self._steps_left]
        return min(known, default=None)

    def _estimates(self) -> dict[_Arrival, int]:
        """The fewest further steps after each arrival. Hopeless arrivals are left out."""
        table = self._table
        arrivals = [(beside(table.home, side), side) for side in table.rooms[table.home]]
        sources: defaultdict[_Arrival, list[_Arrival]] = defaultdict(list)
        steps_left = {}
        for arrival in arrivals:
            self._budget.spend(_STEPS_PER_TILE_TRIED + len(self._patterns))
            cell, heading = arrival
            fitting = self._fitting(cell, heading) if cell != table.home else []
            if fitting and ring_of(table, cell) == self._ring:
                steps_left[arrival] = 0
                continue
            for side in sorted(set("".join(fitting)) - {OPPOSITE[heading]}):
                onward = (beside(cell, side), side)
                if onward not in sources:
                    arrivals.append(onward)
                sources[onward].append(arrival)

        queue = list(steps_left)
        for arrival in queue:
            for source in sources[arrival]:
                if source not in steps_left:
                    steps_left[source] = steps_left[arrival] + 1
                    queue.append(source)
        return steps_left
