"""Searches on a table and on its variations, which share whatever work they can."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._games.fuji.choices import Choices
from punchboard._games.fuji.course import CARD_COST, NEVER, Course, timetable
from punchboard._games.fuji.group import Neighbours, neighbours_among
from punchboard._games.fuji.markers import roomy_seatings
from punchboard._games.fuji.search import Search, Win
from punchboard._games.fuji.table import Table
from punchboard._solve.budget import Budget

Seating = tuple[Cell, ...]


class _Race(NamedTuple):
    """What may differ between the variations, apart from the starts."""

    goals: frozenset[Cell]
    tokens: frozenset[Cell]
    barred: frozenset[Cell]


class Trials:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._choices: dict[_Race, Choices] = {}
        self._searches: dict[tuple[_Race, Neighbours], Search] = {}
        self._seatings: dict[tuple[Cell, ...], list[Seating]] = {}

    def quickest_win(self, table: Table) -> Win | None:
        """A village that burns with eruption n is of no use after round n.

        Dropping it from the goals then keeps it from flattering every bound in the search.
        """
        flips_at = timetable(table)
        last_rounds = {cell: flips_at.get(cell, NEVER) for cell in table.villages}
        stages = sorted(set(last_rounds.values()))
        if len(stages) > 1 and not self.win(table, table.villages):
            return None
        for stage in stages:
            goals = frozenset(cell for cell, last in last_rounds.items() if last >= stage)
            search = self._search(table, goals, range(table.meeples))
            if win := search.run(self._roomy_seatings(table), quickest_within=stage):
                return win
        return None

    def win(self, table: Table, goals: frozenset[Cell], level: int = 0) -> Win | None:
        """Some way to get everyone onto goal cards, with the lava at `level`."""
        search = self._search(table, goals, range(table.meeples))
        return search.run(self._roomy_seatings(table), level)

    def can_some_win(self, table: Table, goals: frozenset[Cell], size: int) -> bool:
        """Whether any `size` players can all stand on goal cards, with the others left out."""
        tried = set()
        for seats in combinations(range(table.meeples), size):
            search = self._search(table, goals, seats)
            for starts in self._roomy_seatings(table):
                seating = tuple(starts[seat] for seat in seats)
                if (search, seating) not in tried and search.run([seating]):
                    return True
                tried.add((search, seating))
        return False

    def _search(self, table: Table, goals: frozenset[Cell], seats: Sequence[int]) -> Search:
        self._budget.spend(1 + len(table.tokens))
        race = _Race(goals, frozenset(table.tokens), table.barred)
        if race not in self._choices:
            course = Course(table, goals, self._budget)
            self._choices[race] = Choices(course, max(map(len, table.neighbours)), self._budget)
        neighbours = neighbours_among(seats, table.neighbours)
        if (race, neighbours) not in self._searches:
            self._searches[race, neighbours] = Search(self._choices[race], neighbours, self._budget)
        return self._searches[race, neighbours]

    def _roomy_seatings(self, table: Table) -> list[Seating]:
        if table.starts not in self._seatings:
            self._budget.spend(CARD_COST * table.meeples * table.move_range**2)
            self._seatings[table.starts] = roomy_seatings(table)
        return self._seatings[table.starts]
