"""How hard a row is, from the odds of Phase I."""

from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Rating
from punchboard._model.verdict import Verdict

# These are high, since people fall well short of perfect teamwork.
_LEAST_EASY_ODDS = 0.99
_LEAST_NORMAL_ODDS = 0.85
_DECIMALS = 9  # As in the bounds that `check` reports.


def rate(_layout: Layout, verdict: Verdict) -> Rating | None:
    """By the figure `odds`, which is a lower bound wherever there are `odds_bounds`."""
    odds = verdict.figures.get("odds")
    # A playable row has some chance, so 0 means that the budget ran out before any was found.
    if not isinstance(odds, float) or not odds:
        return None
    odds = round(odds, _DECIMALS)
    return Rating(band_of(odds), {"odds": odds})


def band_of(odds: float) -> Difficulty:
    if odds >= _LEAST_EASY_ODDS:
        return "easy"
    return "normal" if odds >= _LEAST_NORMAL_ODDS else "hard"
