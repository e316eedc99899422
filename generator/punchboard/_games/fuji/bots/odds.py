"""What a move is likely to bring, when its margin can only be guessed."""

from math import floor, hypot
from statistics import NormalDist

from punchboard._games.fuji.engine.kit import Level
from punchboard._games.fuji.engine.memo import Memo

_NUDGE = 3  # A change in a total that is about one die's.


class Odds:
    """`doubt` is the standard deviation of the guess."""

    def __init__(self, level: Level, doubt: float) -> None:
        self._level = level
        self._doubt = doubt
        misses = range(-round(3 * doubt), round(3 * doubt) + 1)
        weights = [NormalDist(0, doubt).pdf(miss) for miss in misses]
        self._chances = {miss: w / sum(weights) for miss, w in zip(misses, weights, strict=True)}
        self.by_margin = Memo(self._outcome_of)
        self._rises = Memo(self._rise)

    def outcome(self, own: float, left: float, right: float) -> tuple[float, float]:
        """For a move with these totals: the chance of success, and the mean cost in stamina."""
        # The higher of two uncertain totals is likely to be above both guesses.
        higher = (left + right + hypot(left - right, self._doubt)) / 2
        return self.by_margin[floor(own - higher + 0.5)]

    def slopes(
        self, own: float, left: float, right: float, stake: float, strain: float
    ) -> tuple[float, float, float]:
        """What a point more on each of the three totals is worth, in stake and stamina."""
        gap = hypot(left - right, self._doubt)
        success, cost = self._rises[floor(own - (left + right + gap) / 2 + 0.5)]
        slope = stake * success - strain * cost
        of_left = slope * (1 + (left - right) / gap) / 2
        return slope, -of_left, of_left - slope

    def _outcome_of(self, margin: int) -> tuple[float, float]:
        chances = self._chances.items()
        return (
            sum(chance for miss, chance in chances if margin + miss > 0),
            sum(chance * self._level.cost(margin + miss) for miss, chance in chances),
        )

    def _rise(self, margin: int) -> tuple[float, float]:
        high, low = self.by_margin[margin + _NUDGE], self.by_margin[margin - _NUDGE]
        return (high[0] - low[0]) / (2 * _NUDGE), (high[1] - low[1]) / (2 * _NUDGE)
