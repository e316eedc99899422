"""The joint search over all meeples, for the win in fewest rounds.

A position is expanded by one meeple's move, or by the end of the round. Three facts keep it small:

- A player who stays can always fail, on a spare card or for want of one, so only successful
  moves compete for cards.
- Less lava is never worse, so a position met again in a later round is dropped.
- Seats that sit alike are interchangeable.
"""

import heapq
from collections.abc import Iterator, Sequence
from itertools import count, permutations
from operator import itemgetter
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._games.fuji.course import Course, Step
from punchboard._games.fuji.line import Move
from punchboard._solve.budget import Budget


class Win(NamedTuple):
    starts: tuple[Cell, ...]
    rounds: list[list[Move]]


class _Position(NamedTuple):
    # For each seat, twice its card's number, plus one if it has moved in this round.
    seats: tuple[int, ...]
    spent_tokens: int
    rounds_done: int
    level: int
    previous: "_Position | None" = None
    move: tuple[int, Step] | None = None  # None for the end of a round.


class Search:
    def __init__(
        self, course: Course, neighbours: Sequence[frozenset[int]], budget: Budget
    ) -> None:
        self._course = course
        self._neighbours = neighbours
        self._budget = budget
        seats = range(len(neighbours))
        self._symmetries = [
            itemgetter(*order)
            for order in permutations(seats)
            if all(
                {order[s] for s in neighbours[seat]} == neighbours[order[seat]] for seat in seats
            )
        ]
        all_compete = all(len(beside) == len(neighbours) - 1 for beside in neighbours)
        self._arrivals_per_round = max(1, sum(course.is_goal) * (1 if all_compete else 2))

    def run(self, seatings: Sequence[tuple[Cell, ...]], level: int = 0) -> Win | None:
        """The quickest win with the lava at `level`, or None if there is provably no win."""
        queue: list[tuple[int, int, int, _Position]] = []
        earliest: dict[tuple[object, int], int] = {}
        order = count()
        arrivals: Iterator[_Position] = (
            _Position(tuple(2 * self._course.number[cell] for cell in starts), 0, 0, level)
            for starts in seatings
        )
        while True:
            for position in arrivals:
                if self._has_won(position):
                    return self._win(position)
                if not self._has_hope(position):
                    continue
                key = self._key(position)
                if position.rounds_done < earliest.get(key, position.rounds_done + 1):
                    earliest[key] = position.rounds_done
                    heapq.heappush(queue, (*self._promise(position), next(order), position))
            if not queue:
                return None
            arrivals = self._successors(heapq.heappop(queue)[-1])

    def _successors(self, position: _Position) -> Iterator[_Position]:
        course = self._course
        seats, spent_tokens, rounds_done, level = position[:4]
        for seat, state in enumerate(seats):
            if state & 1:
                continue
            beside = (seats[other] for other in self._neighbours[seat])
            taken = [course.rivalry[other >> 1] for other in beside if other & 1]
            steps = course.steps[state >> 1]
            self._budget.spend(len(steps))
            for step in steps:
                if level < step.closes_at and course.rivalry[step.target] not in taken:
                    fresh = step.tokens & ~spent_tokens
                    yield _Position(
                        (*seats[:seat], 2 * step.target + 1, *seats[seat + 1 :]),
                        spent_tokens | fresh,
                        rounds_done,
                        level + course.eruptions(fresh) if fresh else level,
                        position,
                        (seat, step),
                    )
        self._budget.spend()
        rested = tuple(state & ~1 for state in seats)
        yield _Position(rested, spent_tokens, rounds_done + 1, level + 1, position)

    def _has_won(self, position: _Position) -> bool:
        """Checked before the last move's tokens erupt."""
        return all(self._course.is_goal[state >> 1] for state in position.seats)

    def _has_hope(self, position: _Position) -> bool:
        course = self._course
        deadlines = course.deadlines(position.spent_tokens)
        for state in position.seats:
            card = state >> 1
            # One who has moved sets out again only after this round's eruption.
            waits = state & 1 and not course.is_goal[card]
            if position.level + waits > deadlines[card]:
                return False
        return True

    def _key(self, position: _Position) -> tuple[object, int]:
        seats = position.seats
        return min([symmetry(seats) for symmetry in self._symmetries]), position.spent_tokens

    def _promise(self, position: _Position) -> tuple[int, int]:
        """A lower bound on the winning round, then the steps left, to try the nearest first."""
        course = self._course
        under_way = [state for state in position.seats if not course.is_goal[state >> 1]]
        arrivals = sorted(course.moves_needed[state >> 1] + (state & 1) for state in under_way)
        last_arrival = max(
            arrival + behind // self._arrivals_per_round
            for behind, arrival in enumerate(reversed(arrivals))
        )
        steps_left = sum(course.distance[state >> 1] for state in under_way)
        return position.rounds_done + last_arrival, steps_left

    def _win(self, position: _Position) -> Win:
        rounds: list[list[Move]] = [[]]
        while position.previous is not None:
            if position.move is None:
                rounds.insert(0, [])
            else:
                seat, step = position.move
                rounds[0].insert(0, Move(seat, step.route))
            position = position.previous
        return Win(tuple(self._course.cells[state >> 1] for state in position.seats), rounds)
