"""Which cards are at least as good to stand on as others, whatever the other meeples do.

A card is as good as another if a meeple on it can shadow every win from the other: it lives as
long, is on a goal whenever the other is, and has an answer to each move that keeps this true.
An answer enters no further token and stays open as long, so the others meet no more lava.
It must also be sure of its destination, in one of three ways:

- It stays where it is, which nobody can prevent.
- It goes to a card of the same rivalry, which the neighbours left to the move that it answers.
- It has a choice of more rivalries than it has neighbours, so one of them is free.

Sets of cards are integers, with a bit for each.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from punchboard._games.fuji.course import HOPELESS, NEVER, Course, Step
from punchboard._solve.budget import Budget

# The work grows with the square of the cards. A larger map is searched with no ranking.
_MOST_CARDS = 120


class _Demand(NamedTuple):
    """A move that needs an answer."""

    target: int
    tokens: int
    latest_start: int


class Ranking:
    def __init__(self, course: Course, rivals: int, budget: Budget) -> None:
        """`rivals` is the most neighbours that a meeple has."""
        self._course = course
        self._rivals = rivals
        self._budget = budget
        self._as_good: list[int] = []
        self._arrivals: dict[int, list[tuple[int, Step]]] = defaultdict(list)
        self._origins: dict[tuple[int, int, int], int] = {}
        if len(course.cards) <= _MOST_CARDS:
            self._rank()

    def is_as_good(self, card: int, other: int) -> bool:
        return bool(self._as_good[other] >> card & 1) if self._as_good else card == other

    def place(self, card: int) -> int:
        """Lower for better cards."""
        return self._as_good[card].bit_count() if self._as_good else 0

    def _rank(self) -> None:
        """Begin with every claim that might hold, and strike out those that lack an answer."""
        course = self._course
        for card in course.cards:
            for step in course.steps[card]:
                self._arrivals[step.target].append((card, step))
        self._as_good = [self._outlasting(card) for card in course.cards]
        demands = [self._demands(card) for card in course.cards]
        answers: dict[int, dict[_Demand, int]] = defaultdict(dict)
        has_changed = True
        while has_changed:
            has_changed = False
            for card in course.nearest_first:
                self._budget.spend(len(demands[card]))
                remaining = self._as_good[card]
                for demand in demands[card]:
                    known = answers[demand.target]
                    if demand not in known:
                        known[demand] = self._answering(demand)
                    remaining &= known[demand]
                if remaining != self._as_good[card]:
                    self._as_good[card] = remaining
                    answers[card].clear()
                    has_changed = True

    def _outlasting(self, card: int) -> int:
        """The cards that stand for as long as a win can begin on this one."""
        course = self._course
        self._budget.spend(len(course.cards))
        # With every token spent, deadlines are at their latest.
        deadline = course.deadlines(course.all_tokens)[card]
        return sum(
            1 << other
            for other, level in enumerate(course.burns_at)
            if (level > deadline or level == NEVER)
            and course.is_goal[other] >= course.is_goal[card]
        )

    def _demands(self, card: int) -> list[_Demand]:
        course = self._course
        self._budget.spend(course.step_cost * len(course.steps[card]))
        deadline = course.deadlines(course.all_tokens)[card]
        demands = (
            _Demand(
                step.target,
                step.tokens,
                min(deadline, course.latest_start(step, course.all_tokens)),
            )
            for step in course.steps[card]
        )
        return [demand for demand in demands if demand.latest_start != HOPELESS]

    def _answering(self, demand: _Demand) -> int:
        """The cards from which a meeple has an answer."""
        rivalry = self._course.rivalry
        staying = self._as_good[demand.target]
        self._budget.spend(2 * staying.bit_count())
        by_rivalry: dict[int, int] = defaultdict(int)
        for target in _members(staying):
            by_rivalry[rivalry[target]] |= self._reaching(target, demand)

        # The cards with a choice of more than no, one and two rivalries.
        more_than = [0, 0, 0]
        for cards in by_rivalry.values():
            more_than[2] |= more_than[1] & cards
            more_than[1] |= more_than[0] & cards
            more_than[0] |= cards
        return staying | by_rivalry[rivalry[demand.target]] | more_than[self._rivals]

    def _reaching(self, target: int, demand: _Demand) -> int:
        """The cards with a move to `target` that is as harmless and lasting as the demand."""
        key = (target, demand.tokens, demand.latest_start)
        if key not in self._origins:
            self._budget.spend(self._course.step_cost + len(self._arrivals[target]) // 4)
            origins = 0
            for origin, step in self._arrivals[target]:
                is_open = step.closes_at > demand.latest_start or step.closes_at == NEVER
                if is_open and not step.tokens & ~demand.tokens:
                    origins |= 1 << origin
            self._origins[key] = origins
        return self._origins[key]


def _members(cards: int) -> Iterator[int]:
    while cards:
        highest = cards.bit_length() - 1
        yield highest
        cards ^= 1 << highest
