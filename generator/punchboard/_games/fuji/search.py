"""The joint search over all meeples, for the win in fewest rounds.

Less lava is never worse, so a position met again in a later round is dropped. `group`, `choices`,
`ranking` and `pairs` each say what else may be left untried, and why.
"""

import heapq
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._games.fuji.choices import Choices
from punchboard._games.fuji.course import NEVER
from punchboard._games.fuji.group import Group, Key, Neighbours, Position
from punchboard._games.fuji.line import Move
from punchboard._games.fuji.pairs import Pairs
from punchboard._solve.budget import Budget

# A position that is kept takes memory, so it is charged for more steps than its time is worth.
_KEEPING_COST = 5

# The soonest round in which it could be won, the steps left, a tie-breaker, and the position.
_Entry = tuple[int, int, int, Key, Position]


class Win(NamedTuple):
    starts: tuple[Cell, ...]
    rounds: list[list[Move]]


class Search:
    def __init__(self, choices: Choices, neighbours: Neighbours, budget: Budget) -> None:
        self._course = choices.course
        self._budget = budget
        self._group = Group(choices, neighbours, budget)
        self._pairs = Pairs(choices, neighbours, budget)

    def run(self, seatings: Sequence[tuple[Cell, ...]], level: int = 0) -> Win | None:
        """The quickest win with the lava at `level`, or None if there is provably no win."""
        group, course = self._group, self._course
        self._budget.spend(_KEEPING_COST * len(seatings))
        queue: list[_Entry] = []
        earliest: dict[Key, int] = {}
        order = count()
        last_round = 0  # No win comes sooner.
        arrivals: Iterable[Position] = [
            Position(tuple(2 * course.number[cell] for cell in starts), 0, level)
            for starts in seatings
        ]
        while True:
            for position in arrivals:
                if group.has_won(position):
                    return self._win(position)
                if not group.has_hope(position):
                    continue
                key = group.key(position)
                if position.rounds_done < earliest.get(key, NEVER):
                    self._budget.spend(_KEEPING_COST * course.step_cost)
                    earliest[key] = position.rounds_done
                    soonest = max(last_round, position.rounds_done + group.rounds_needed(position))
                    steps_left = sum([course.distance[state >> 1] for state in position.seats])
                    heapq.heappush(queue, (soonest, steps_left, next(order), key, position))
            if not queue:
                return None
            last_round, steps_left, _, key, position = heapq.heappop(queue)
            arrivals = ()
            if position.rounds_done > earliest[key] or not self._pairs.may_win(position):
                continue
            if self._pairs.may_win(position, last_round - position.rounds_done):
                arrivals = group.successors(position)
            else:
                heapq.heappush(queue, (last_round + 1, steps_left, next(order), key, position))

    def _win(self, position: Position) -> Win:
        cells = self._course.cells
        rounds: list[list[Move]] = [[] for _ in range(position.rounds_done + 1)]
        while position.previous is not None:
            if position.move is not None:
                seat, step = position.move
                route = tuple(cells[card] for card in step.route)
                rounds[position.rounds_done].insert(0, Move(seat, route))
            position = position.previous
        return Win(tuple(cells[state >> 1] for state in position.seats), rounds)
