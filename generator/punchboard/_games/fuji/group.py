"""Meeples on a course, and the positions that they can go on to, one move at a time.

Three facts keep those few:

- A player who stays can always fail, on a spare card or for want of one, so only successful
  moves compete for cards.
- A round need not end while someone can still move to a card as good and set nothing off:
  made last, that move takes nothing from anyone.
- Seats that sit alike are interchangeable.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations
from operator import itemgetter
from typing import NamedTuple

from punchboard._games.fuji.choices import Choices
from punchboard._games.fuji.course import Step
from punchboard._solve.budget import Budget

Neighbours = tuple[frozenset[int], ...]
Key = tuple[object, int]


class Position(NamedTuple):
    # For each seat, twice its card's number, plus one if it has moved in this round.
    seats: tuple[int, ...]
    spent_tokens: int
    level: int
    rounds_done: int = 0
    previous: "Position | None" = None
    move: tuple[int, Step] | None = None  # None for the end of a round.


def neighbours_among(seats: Sequence[int], neighbours: Sequence[frozenset[int]]) -> Neighbours:
    """Who sits beside whom when the other seats are empty, with `seats` numbered afresh."""
    return tuple(
        frozenset(seats.index(other) for other in neighbours[seat] if other in seats)
        for seat in seats
    )


class Group:
    def __init__(self, choices: Choices, neighbours: Neighbours, budget: Budget) -> None:
        self._course = choices.course
        self._choices = choices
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
        course = choices.course
        entrances = {course.rivalry[card] for card in course.cards if course.is_goal[card]}
        # Of up to four in a ring, no three can share a card without two being neighbours.
        all_compete = all(len(beside) == len(neighbours) - 1 for beside in neighbours)
        self._arrivals_per_round = max(1, len(entrances) * (1 if all_compete else 2))

    def successors(self, position: Position) -> Iterator[Position]:
        seats, spent_tokens, level, rounds_done = position[:4]
        rivalry = self._course.rivalry
        cost = 2 * self._course.step_cost
        may_end_round = True
        for seat, state in enumerate(seats):
            if state & 1:
                continue
            beside = (seats[other] for other in self._neighbours[seat])
            taken = [rivalry[other >> 1] for other in beside if other & 1]
            for choice in self._choices.at(state >> 1, spent_tokens, level):
                if choice.rivalry not in taken:
                    self._budget.spend(cost)
                    may_end_round = may_end_round and not choice.is_free_gain
                    yield Position(
                        (*seats[:seat], 2 * choice.step.target + 1, *seats[seat + 1 :]),
                        spent_tokens | choice.fresh_tokens,
                        level + choice.eruptions,
                        rounds_done,
                        position,
                        (seat, choice.step),
                    )
        self._budget.spend(cost)
        if may_end_round:
            rested = tuple([state & ~1 for state in seats])
            yield Position(rested, spent_tokens, level + 1, rounds_done + 1, position)

    def has_won(self, position: Position) -> bool:
        """Checked before the last move's tokens erupt."""
        is_goal = self._course.is_goal
        return all(is_goal[state >> 1] for state in position.seats)

    def has_hope(self, position: Position) -> bool:
        """Whether each meeple could still arrive if it were alone."""
        course = self._course
        deadlines = course.deadlines(position.spent_tokens)
        for state in position.seats:
            card = state >> 1
            # One who has moved sets out again only after this round's eruption.
            waits = state & 1 and not course.is_goal[card]
            if position.level + waits > deadlines[card]:
                return False
        return True

    def rounds_needed(self, position: Position) -> int:
        """A lower bound, counting the round under way, for a position that is not yet won."""
        course = self._course
        arrivals = [
            course.moves_needed[state >> 1] + (state & 1)
            for state in position.seats
            if not course.is_goal[state >> 1]
        ]
        arrivals.sort(reverse=True)
        return max(
            arrival + behind // self._arrivals_per_round for behind, arrival in enumerate(arrivals)
        )

    def key(self, position: Position) -> Key:
        """The same for positions that differ only in the time, or by a change of seats."""
        seats = position.seats
        return min([symmetry(seats) for symmetry in self._symmetries]), position.spent_tokens
