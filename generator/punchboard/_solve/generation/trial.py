"""One draft before the judge: the same one that `check` uses, for each number of players."""

from collections import Counter
from collections.abc import Callable, Sequence

from punchboard._core.frozen import frozen
from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Draft, Rating
from punchboard._model.verdict import Remark, Verdict
from punchboard._solve.budget import Budget
from punchboard._solve.judge import judge
from punchboard._solve.ruleset import Ruleset

Rate = Callable[[Layout, Verdict], Rating | None]


@frozen
class Scenario:
    draft: Draft
    rating: Rating | None
    warnings: tuple[Remark, ...]


class Trial:
    """Passes or refuses drafts, and keeps a tally of why it refused them."""

    def __init__(
        self,
        read: Callable[[Draft, int | None], Layout],
        ruleset: Ruleset,
        player_counts: Sequence[int | None],
    ) -> None:
        self._read = read
        self._ruleset = ruleset
        self._player_counts = player_counts  # A layout is rated for the first.
        self.faults: Counter[str] = Counter()
        self.examples: dict[str, Remark] = {}
        self.other_ratings: list[Rating | None] = []  # Of playable drafts that missed the aim.
        self.judged = 0
        self.undecided = 0

    def read(self, draft: Draft) -> Layout:
        return self._read(draft, self._player_counts[0])

    def whole(self, draft: Draft, layout: Layout) -> Layout:
        """With the pieces and markers for every number of players that is tried."""
        return layout if len(self._player_counts) == 1 else self._read(draft, None)

    def passed(
        self, draft: Draft, layout: Layout, rate: Rate, aim: Difficulty | None, budget: Budget
    ) -> Scenario | None:
        """`layout` is the draft as `read` gives it."""
        verdict = self.verdict_on(layout, budget)
        if verdict.outcome != "playable":
            return None
        rating = rate(layout, verdict)
        if aim is not None and (rating is None or rating.difficulty != aim):
            self.other_ratings.append(rating)
            return None

        warnings = list(verdict.warnings)
        for players in self._player_counts[1:]:
            verdict = self.verdict_on(self._read(draft, players), budget)
            if verdict.outcome != "playable":
                return None
            warnings += verdict.warnings
        return Scenario(draft, rating, tuple(dict.fromkeys(warnings)))

    def verdict_on(self, layout: Layout, budget: Budget) -> Verdict:
        """With the budget that `check` has, so that the two cannot differ. It is charged after."""
        usual = Budget()
        budget.stop_if_spent()
        verdict = judge(layout, self._ruleset, usual)
        budget.charge(min(usual.spent, usual.steps))
        self.judged += 1
        self.undecided += verdict.outcome == "undecided"
        for problem in verdict.problems[:1]:
            self.faults[problem.code] += 1
            self.examples.setdefault(problem.code, problem)
        return verdict
