"""The joint search over all meeples, for the win in fewest rounds.

Less lava is never worse, so a position met again in a later round is dropped. `group`, `choices`,
`ranking` and `subgroups` each say what else may be left untried, and why.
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
from punchboard._games.fuji.subgroups import Subgroups
from punchboard._solve.budget import Budget

# A position that is kept takes memory, so it is charged for more steps than its time is worth.
_KEEPING_COST = 5

# A waiting position, after its rank (its soonest win, or else its peril), steps left and age.
_Entry = tuple[int, int, int, Key, Position]


class Win(NamedTuple):
    starts: tuple[Cell, ...]
    rounds: list[list[Move]]


class Search:
    def __init__(self, choices: Choices, neighbours: Neighbours, budget: Budget) -> None:
        self._course = choices.course
        self._budget = budget
        self._group = Group(choices, neighbours, budget)
        self._subgroups = Subgroups(neighbours, choices, {}, budget)

    def run(
        self, seatings: Sequence[tuple[Cell, ...]], level: int = 0, quickest_within: int = 0
    ) -> Win | None:
        """Any win with the lava at `level`, or else the quickest within so many rounds.

        None if there is provably no such win.
        """
        group, course = self._group, self._course
        self._budget.spend(_KEEPING_COST * len(seatings))
        queue: list[_Entry] = []
        earliest: dict[Key, int] = {}
        order = count()
        rank = 0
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
                    own_rank = (
                        self._soonest(position, rank) if quickest_within else self._peril(position)
                    )
                    steps_left = sum([course.distance[state >> 1] for state in position.seats])
                    heapq.heappush(queue, (own_rank, steps_left, next(order), key, position))
            if not queue:
                return None
            rank, steps_left, _, key, position = heapq.heappop(queue)
            if quickest_within and rank > quickest_within:
                return None
            arrivals = ()
            if position.rounds_done > earliest[key] or not self._subgroups.may_win(position):
                continue
            rounds_left = rank - position.rounds_done
            if not quickest_within or self._subgroups.may_win(position, rounds_left):
                arrivals = group.successors(position)
            else:
                heapq.heappush(queue, (rank + 1, steps_left, next(order), key, position))

    def _soonest(self, position: Position, soonest_before: int) -> int:
        """A position cannot be won sooner than the one that leads to it."""
        return max(soonest_before, position.rounds_done + self._group.rounds_needed(position))

    def _peril(self, position: Position) -> int:
        """Lower for later deadlines. The nearest village is a poor guide if it is about to burn."""
        deadlines = self._course.deadlines(position.spent_tokens)
        return -sum([deadlines[state >> 1] for state in position.seats])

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
