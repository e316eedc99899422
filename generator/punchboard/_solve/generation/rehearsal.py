"""A difficulty that was asked for is confirmed by simulated play, where a game's rules say how."""

from collections.abc import Iterable
from dataclasses import replace

from punchboard._core.diagnostics import InputError
from punchboard._core.words import counted
from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Rating
from punchboard._model.verdict import Remark, Verdict
from punchboard._solve.generation.batch import Found
from punchboard._solve.generation.trial import Rate
from punchboard._solve.ruleset import Ruleset
from punchboard._solve.simulation.playing import USUAL_SEED, play_games

WIN_RATE = "win_rate"

_GAMES = 250
# An edited kit may have no setup in the band, and still gets its scenarios.
_MOST_TRIES = 8


class Rehearsal:
    def __init__(self, ruleset: Ruleset, rate: Rate, aim: Difficulty | None) -> None:
        self._simulator = ruleset.simulator
        self._rate = rate
        self._aim = aim
        self._band = ruleset.win_rates.get(aim) if aim else None
        self._tries = 0

    def start_again(self) -> None:
        """For each seed, so that it gives the same setup in a batch and alone."""
        self._tries = 0

    def rate(self, layout: Layout, verdict: Verdict) -> Rating | None:
        """The game's own rating with the win rate added, or None if that is outside the band."""
        rating = self._rate(layout, verdict)
        if rating is None or rating.difficulty != self._aim or self._band is None:
            return rating
        self._tries += 1
        win_rate = self._win_rate(layout) if self._tries <= _MOST_TRIES else None
        if win_rate is None:
            return rating
        least, most = self._band
        if not least <= win_rate <= most:
            return None
        return replace(rating, measured={**rating.measured, WIN_RATE: win_rate})

    def warnings(self, found: Iterable[Found]) -> list[Remark]:
        ratings = [each.scenario.rating for each in found]
        unconfirmed = sum(rating is None or WIN_RATE not in rating.measured for rating in ratings)
        if self._band is None or not unconfirmed:
            return []
        least, most = self._band
        message = (
            f"simulated play did not confirm {counted(unconfirmed, 'layout')} as {self._aim}, "
            f"which is a win rate of {least:.0%} to {most:.0%}; run simulate to see why"
        )
        return [Remark("unconfirmed", message)]

    def _win_rate(self, layout: Layout) -> float | None:
        assert self._simulator is not None
        try:
            bot = self._simulator(layout).bots[0]
        except InputError:
            return None  # A kit needs more to be played than to be laid out.
        return play_games(bot, USUAL_SEED, range(1, _GAMES + 1)).win_rate.value
