"""Difficulty for a game with no Python: how a filling compares with others of its kind."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import combinations, islice

from punchboard._core.chance import Chance
from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Rating
from punchboard._model.setup import Setup
from punchboard._model.verdict import Verdict
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.generation.batch import Drafts
from punchboard._solve.generation.trial import Trial

SAMPLE_SIZE = 30

_STEPS_TO_SAMPLE = 5_000_000
_FIGURES_BY_RULE = {"outrun": "rounds", "reach": "cost"}


def figure_measured_by(setup: Setup) -> str | None:
    kinds = {rule.kind for rule in setup.rules}
    return next((name for kind, name in _FIGURES_BY_RULE.items() if kind in kinds), None)


class Grader:
    """The sample has a seed of its own, so a word means the same in every batch."""

    def __init__(self, figure: str, drafts: Drafts, trial: Trial) -> None:
        self._figure = figure
        self._drafts = drafts
        self._trial = trial

    def rate(self, _layout: Layout, verdict: Verdict) -> Rating | None:
        value = self._value_in(verdict)
        if value is None:
            return None
        difficulty: Difficulty = "normal"
        if self._normal and not self._normal[0] <= value <= self._normal[1]:
            difficulty = "easy" if value < self._normal[0] else "hard"
        return Rating(difficulty, {self._figure: value})

    def _value_in(self, verdict: Verdict) -> float | None:
        value = verdict.figures.get(self._figure)
        if verdict.outcome != "playable" or not isinstance(value, int | float):
            return None
        return int(value) if value == int(value) else value

    @cached_property
    def _normal(self) -> tuple[float, float] | None:
        budget, sample = Budget(_STEPS_TO_SAMPLE), []
        with suppress(BudgetSpentError):
            for draft in islice(self._drafts(Chance("sample"), budget), SAMPLE_SIZE):
                value = self._value_in(self._trial.verdict_on(self._trial.read(draft), budget))
                sample += [] if value is None else [value]
        return middle_third(sample) if sample else None


def middle_third(sample: Sequence[float]) -> tuple[float, float]:
    """The range that comes nearest to it, and if possible leaves something on either side."""
    values = sorted(set(sample))
    if len(values) < 3:
        commonest = max(values, key=sample.count)
        return commonest, commonest

    def unevenness(ends: tuple[float, float]) -> int:
        below, above = (
            sum(each < ends[0] for each in sample),
            sum(each > ends[1] for each in sample),
        )
        return below**2 + above**2 + (len(sample) - below - above) ** 2

    inner = values[1:-1]
    return min([*((each, each) for each in inner), *combinations(inner, 2)], key=unevenness)
