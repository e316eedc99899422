"""`outrun`: a runner from each start gets away before a spreading hazard catches up.

The hazard keeps to a timetable. It never gives a cell back, so reaching a cell sooner is never
worse, and the search need only keep the first arrival at each.
"""

import heapq
import math
from bisect import bisect_left
from itertools import groupby

from punchboard._core.grid import Cell
from punchboard._core.words import counted
from punchboard._model.rules import Rule
from punchboard._model.selectors import in_words
from punchboard._model.verdict import Overlay, Trail
from punchboard._solve.budget import Budget
from punchboard._solve.graph import route_to, steps_from
from punchboard._solve.rules.results import MOST_TRAILS, Evidence, Fault, Results, Way
from punchboard._solve.rules.terrain import Paths, Terrain

_MOST_RUNNERS_LISTED = 12


def check_outrun(rule: Rule, terrain: Terrain, budget: Budget) -> Results:
    race = _Race(rule, terrain, budget)
    ways = []
    for start in terrain.select(rule.sources):
        if way := race.escape(start, rule.delay):
            ways.append(way)
        else:
            yield from race.explain(start)

    ways.sort(key=lambda way: len(way.moves), reverse=True)
    trails = [
        Trail(f"the runner from {way.moves[0][0]}", dict(enumerate(way.moves, 1))) for way in ways
    ]
    yield Evidence(
        f"Escapes from {in_words(rule.subject)}, one move to a round",
        tuple(map(str, ways[:_MOST_RUNNERS_LISTED])),
        tuple(ways),
        {"rounds": len(ways[0].moves)} if ways else {},
        Overlay(
            numbers={cell: race.falls_after(cell, rule.delay) for cell in race.threatened},
            numbers_meaning=f"the round at whose end {in_words(rule.subject)} arrives",
            trails=tuple(trails[:MOST_TRAILS]),
        ),
    )


class _Race:
    def __init__(self, rule: Rule, terrain: Terrain, budget: Budget) -> None:
        self._rule = rule
        self._terrain = terrain
        self._budget = budget
        self._paths = Paths(terrain, rule.via)
        self._exits = set(terrain.select(rule.other))
        sources = terrain.select(rule.subject)
        budget.spend(4 * len(terrain.layout.tiles))
        if rule.through:
            self._steps = steps_from(sources, set(terrain.select(rule.through)), terrain.grid)
        else:
            self._steps = steps_from(sources, terrain.entry_costs, Paths(terrain))
        self.threatened = [cell for cell, steps in self._steps.items() if steps]

    def falls_after(self, cell: Cell, delay: int) -> int:
        """The round at whose end the hazard takes a cell that it can reach."""
        steps = self._steps[cell]
        return delay + math.ceil(steps / self._rule.spread) if steps else 0

    def escape(self, start: Cell, delay: int) -> Way | None:
        """The way out in fewest rounds."""
        arrivals: dict[Cell, tuple[int, Cell]] = {}
        queue = [(1, 0.0, start, start)]
        while queue:
            number, spent, cell, previous = heapq.heappop(queue)
            if cell in arrivals or self._is_lost(cell, number, delay):
                continue
            self._budget.spend(6)
            arrivals[cell] = (number, previous)
            if cell in self._exits:
                return self._way(cell, arrivals)
            for neighbour in self._paths.neighbours(cell):
                cost = self._terrain.entry_costs.get(neighbour, math.inf)
                if self._can_pay(spent + cost):
                    heapq.heappush(queue, (number, spent + cost, neighbour, cell))
                elif self._can_pay(cost) and not self._is_lost(cell, number + 1, delay):
                    heapq.heappush(queue, (number + 1, cost, neighbour, cell))
        return None

    def explain(self, start: Cell) -> Results:
        rule = self._rule
        hazard, goal = in_words(rule.subject), in_words(rule.other)
        # With a round for every cell, the hazard no longer matters.
        delays = range(rule.delay, rule.delay + len(self._terrain.layout.tiles) + 1)
        unhurried = self.escape(start, delays[-1])
        if self._steps.get(start) == 0:
            yield Fault(f"a runner starts on {start}, as {hazard} does", "Move one", [start])
        elif unhurried is None:
            what = f"no way leads from {start} to {goal} at a speed of {rule.speed:g}"
            yield Fault(f"{what}, even if {hazard} stands still", "Open one", [start])
        else:
            late = bisect_left(delays, True, key=lambda each: self.escape(start, each) is not None)
            nearest_miss = self.escape(start, delays[late]) or unhurried
            cell = self._first_overtaken(nearest_miss)
            what = (
                f"a runner from {start} cannot reach {goal}: on the best way, {hazard} takes "
                f"{cell} at the end of round {self.falls_after(cell, rule.delay)}"
            )
            mend = f"Shorten the way, or hold {hazard} back by {counted(late, 'round')}"
            yield Fault(what, mend, list(dict.fromkeys([cell, start])))

    def _can_pay(self, cost: float) -> bool:
        return round(cost, 9) <= round(self._rule.speed, 9)

    def _is_lost(self, cell: Cell, round_number: int, delay: int) -> bool:
        return cell in self._steps and self.falls_after(cell, delay) < round_number

    def _first_overtaken(self, way: Way) -> Cell:
        return next(
            cell
            for number, move in enumerate(way.moves, start=1)
            for cell in move
            if self._is_lost(cell, number, self._rule.delay)
        )

    def _way(self, goal: Cell, arrivals: dict[Cell, tuple[int, Cell]]) -> Way:
        previous = {cell: before for cell, (_, before) in arrivals.items()}
        start, *entered = route_to(goal, previous)
        moves: list[tuple[Cell, ...]] = []
        for _, cells in groupby(entered, key=lambda cell: arrivals[cell][0]):
            moves.append((moves[-1][-1] if moves else start, *cells))
        cost = round(sum(self._terrain.entry_costs[cell] for cell in entered), 9)
        return Way(tuple(moves) or ((start,),), cost)
