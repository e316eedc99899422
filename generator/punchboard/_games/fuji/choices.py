"""The moves that are worth trying: on open ground, a handful out of two dozen."""

from functools import cached_property
from typing import NamedTuple

from punchboard._games.fuji.course import Course, Step
from punchboard._games.fuji.ranking import Ranking
from punchboard._solve.budget import Budget


class Choice(NamedTuple):
    step: Step
    rivalry: int
    fresh_tokens: int
    eruptions: int
    is_free_gain: bool  # It sets nothing off, and ends on a card that is at least as good.


class Choices:
    def __init__(self, course: Course, rivals: int, budget: Budget) -> None:
        """`rivals` is the most neighbours that a meeple has."""
        self.course = course
        self._rivals = rivals
        self._budget = budget
        self._known: dict[tuple[int, int, int], list[Choice]] = {}

    @cached_property
    def _ranking(self) -> Ranking:
        """Many a search is refused by the deadlines before it needs this."""
        return Ranking(self.course, self._rivals, self._budget)

    def at(self, card: int, spent_tokens: int, level: int) -> list[Choice]:
        key = (card, spent_tokens, level)
        if key not in self._known:
            self._known[key] = self._shortlist(card, spent_tokens, level)
        return self._known[key]

    def _shortlist(self, card: int, spent_tokens: int, level: int) -> list[Choice]:
        course, ranking = self.course, self._ranking
        self._budget.spend(course.step_cost * (1 + len(course.steps[card])))
        candidates = [
            self._choice(card, step, spent_tokens)
            for step in course.steps[card]
            if level <= course.latest_start(step, spent_tokens)
            and not ranking.is_as_good(card, step.target)
        ]
        kept: list[Choice] = []
        for choice in sorted(candidates, key=self._best_first):
            self._budget.spend(course.step_cost + len(kept))
            if not self._is_needless(choice, kept):
                kept.append(choice)
        return kept

    def _choice(self, card: int, step: Step, spent_tokens: int) -> Choice:
        fresh = step.tokens & ~spent_tokens
        is_free_gain = not fresh and self._ranking.is_as_good(step.target, card)
        rivalry = self.course.rivalry[step.target]
        return Choice(step, rivalry, fresh, self.course.eruptions(fresh), is_free_gain)

    def _best_first(self, choice: Choice) -> tuple[int, ...]:
        target = choice.step.target
        place = self._ranking.place(target)
        return choice.eruptions, place, self.course.distance[target], len(choice.step.route)

    def _is_needless(self, choice: Choice, kept: list[Choice]) -> bool:
        """Whether a move as good is free whenever this one is, wherever the neighbours go."""
        rivalries = {
            other.rivalry
            for other in kept
            if not other.fresh_tokens & ~choice.fresh_tokens
            and self._ranking.is_as_good(other.step.target, choice.step.target)
        }
        return choice.rivalry in rivalries or len(rivalries) > self._rivals
