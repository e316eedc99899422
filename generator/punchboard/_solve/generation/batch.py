"""A run of scenarios that all differ, each from a seed of its own where that can be."""

from collections.abc import Callable, Hashable, Iterator

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Draft
from punchboard._solve.budget import Budget
from punchboard._solve.generation.trial import Rate, Scenario, Trial

Drafts = Callable[[Chance, Budget], Iterator[Draft]]

LARGEST_MADE_SEED = 999_999

_MOST_REPEATS = 12  # In a row, after which most of what exists has probably been found.
_STEPS_TO_READ = 10_000
_STEPS_TO_READ_A_CELL = 40


@frozen(kw_only=True)
class Source:
    """`drafts` ends only when it has offered every setup that it could."""

    drafts: Drafts
    likeness: Callable[[Layout], Hashable]
    rate: Rate
    needs_rating: bool = False


@frozen
class Found:
    scenario: Scenario
    seed: int
    stands_alone: bool  # Whether its seed gives it without the rest of its batch.


class _RepeatError(Exception):
    """This seed leads to a setup that the batch has already."""


class Batch:
    def __init__(self, source: Source, trial: Trial, aim: Difficulty | None, steps: int) -> None:
        self._source = source
        self._trial = trial
        self._aim = aim
        self._budget = Budget(steps)
        self._taken: set[Hashable] = set()

    def scenarios(self, seed: int) -> Iterator[Found]:
        """It ends when no more exist. The budget is for each one, and raises when it is spent."""
        repeats = 0
        for own_seed in _seeds(seed):
            try:
                scenario = self._next_of(self._drafts(own_seed), skips_repeats=False)
            except _RepeatError:
                repeats += 1
                if repeats == _MOST_REPEATS:
                    break
                continue
            if scenario is None:
                return
            repeats = 0
            yield Found(scenario, own_seed, stands_alone=True)

        # One seed's drafts cover everything, so going through them finds whatever is left.
        drafts = self._drafts(seed)
        while scenario := self._next_of(drafts, skips_repeats=True):
            yield Found(scenario, seed, stands_alone=False)

    def _drafts(self, seed: int) -> Iterator[Draft]:
        self._budget.spent = 0
        return self._source.drafts(Chance(seed), self._budget)

    def _next_of(self, drafts: Iterator[Draft], skips_repeats: bool) -> Scenario | None:
        source, budget = self._source, self._budget
        for draft in drafts:
            layout = self._trial.read(draft)
            likeness = source.likeness(self._trial.whole(draft, layout))
            if likeness in self._taken and not skips_repeats:
                raise _RepeatError
            budget.charge(_STEPS_TO_READ + _STEPS_TO_READ_A_CELL * len(layout.tiles))
            if likeness in self._taken:
                budget.stop_if_spent()
                continue
            scenario = self._trial.passed(draft, layout, source.rate, self._aim, budget)
            if scenario and (scenario.rating or not source.needs_rating):
                self._taken.add(likeness)
                budget.spent = 0
                return scenario
        return None


def _seeds(seed: int) -> Iterator[int]:
    """Not the numbers that follow it, or the batches of seeds 1 and 2 would be nearly the same."""
    yield seed
    chance = Chance(f"batch {seed}")
    while True:
        yield chance.between(0, LARGEST_MADE_SEED)
