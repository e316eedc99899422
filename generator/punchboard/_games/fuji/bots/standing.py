"""How the marked moves stand, as one player sees them, and how that player's dice bear on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from punchboard._games.fuji.bots.forecast import Forecast, Odds
from punchboard._games.fuji.bots.navigator import Navigator
from punchboard._games.fuji.bots.stakes import stake_of, strain_of
from punchboard._games.fuji.engine.kit import Roll, Terrain
from punchboard._games.fuji.engine.scene import PLANNING, REROLLING
from punchboard._games.fuji.engine.screens import View

_NUDGE = 3  # A change in a total that is about one die's.


class Judgement(NamedTuple):
    """The tools that a bot judges with."""

    navigator: Navigator
    forecast: Forecast
    odds_before_rerolls: Odds
    odds_of_own_move: Odds
    odds_of_other_moves: Odds


@dataclass(slots=True)
class Contest:
    """One marked move. If it is a neighbour's, `left` is the viewer's total."""

    seat: int
    card: Terrain
    odds: Odds
    own: float
    left: float
    right: float
    stake: float
    strain: float
    slope: float = 0.0  # What a point more on the viewer's dice is worth here.

    def worth(self, own: float = 0, left: float = 0, right: float = 0) -> float:
        """With so much added to each total."""
        return self.odds.worth(
            self.own + own, self.left + left, self.right + right, self.stake, self.strain
        )

    def gain(self, own: float = 0, left: float = 0, right: float = 0) -> float:
        return self.worth(own, left, right) - self.worth()


class Standing:
    def __init__(self, view: View, judgement: Judgement) -> None:
        self.view = view
        self.judgement = judgement
        self.own = own = self._contest(view.seat)
        if own:
            own.slope = (own.worth(_NUDGE) - own.worth(-_NUDGE)) / (2 * _NUDGE)
        self.others: list[Contest] = []
        for seat in view.scene.board.ground.neighbours[view.seat]:
            if other := self._contest(seat):
                other.slope = (other.worth(0, _NUDGE) - other.worth(0, -_NUDGE)) / (2 * _NUDGE)
                self.others.append(other)
        self.contests = [own, *self.others] if own else self.others

    def gain_with(self, roll: Roll) -> float:
        """If the viewer's dice were these."""
        gain = 0.0
        for contest in self.contests:
            if change := contest.card.total(roll) - contest.card.total(self.view.roll):
                gain += contest.gain(change) if contest is self.own else contest.gain(0, change)
        return gain

    def reroll_gains(self) -> list[float]:
        """What rerolling each die is likely to bring."""
        roll = self.view.roll
        gains = [0.0] * len(roll)
        for contest in self.contests:
            drifts, slope = self.judgement.forecast.drifts(contest.card.worths), contest.slope
            for place, side in enumerate(roll):
                gains[place] += slope * drifts[side]
        return gains

    def worth_of(self, side: int) -> float:
        """Of having a die that shows it."""
        worth = 0.0
        for contest in self.contests:
            worth += contest.slope * contest.card.worths[side]
        return worth

    def harmful_dice(self, most: int) -> list[int]:
        worths = [self.worth_of(side) for side in self.view.roll]
        worst_first = sorted(range(len(worths)), key=worths.__getitem__)
        return [place for place in worst_first[:most] if worths[place] < 0]

    def best_turns(self, choices: Mapping[int, Sequence[int]], most: int) -> dict[int, int]:
        turns = []
        for place, sides in choices.items():
            if sides:
                side = max(sides, key=self.worth_of)
                turns.append(
                    (self.worth_of(side) - self.worth_of(self.view.roll[place]), place, side)
                )
        return {place: side for gain, place, side in sorted(turns, reverse=True)[:most] if gain > 0}

    def lending_gains(self, taker: int) -> list[float]:
        """What lending each die is likely to bring."""
        gains = []
        for side in self.view.roll:
            gain = 0.0
            for contest in self.contests:
                if not (worth := contest.card.worths[side]):
                    continue
                if contest is self.own:
                    gain += contest.gain(-worth, worth / 2, worth / 2)
                elif contest.seat == taker:
                    gain += contest.gain(worth, -worth)
                else:
                    gain += contest.gain(0, -worth, worth)
            gains.append(gain)
        return gains

    def _contest(self, seat: int) -> Contest | None:
        view, scene = self.view, self.view.scene
        navigator, forecast, before_rerolls, own_odds, other_odds = self.judgement
        marker = scene.markers[seat]
        way = navigator.ways(scene.board, seat).to.get(marker) if marker else None
        if way is None:
            return None
        card, is_own = scene.cards[way.cell], seat == view.seat
        left, right = scene.rivals[seat]
        if right == view.seat:
            left, right = right, left
        if scene.phase in (PLANNING, REROLLING):
            odds = before_rerolls
        else:
            odds = own_odds if is_own else other_odds
        rerolls = 0 if is_own and scene.phase == REROLLING else scene.rerolls[seat]
        return Contest(
            seat,
            card,
            odds,
            forecast.total(view, seat, card, rerolls) + scene.party[seat].bonus,
            forecast.total(view, left, card),
            forecast.total(view, right, card),
            stake_of(navigator, scene, seat, way),
            strain_of(scene, seat),
        )
