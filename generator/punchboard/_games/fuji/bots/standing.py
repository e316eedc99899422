"""How the marked moves stand for one player, who knows more of their own dice than they said."""

from punchboard._games.fuji.bots.briefing import Moves
from punchboard._games.fuji.bots.contest import Contest
from punchboard._games.fuji.bots.judgement import Judgement
from punchboard._games.fuji.bots.leanings import Leanings, padded, reroll_gains
from punchboard._games.fuji.engine.kit import Roll
from punchboard._games.fuji.engine.scene import EQUIPPING
from punchboard._games.fuji.engine.view import View

_IN_THE_WAY = 1.25  # Times the usual total on a neighbour's card.


class Standing:
    """Each move is asked about only when it comes to matter."""

    def __init__(self, view: View, judgement: Judgement, moves: Moves) -> None:
        self.view = view
        self.judgement = judgement
        self._moves = moves
        self._own: Contest | None = None
        self._others: list[Contest] | None = None
        self._leanings: Leanings | None = None

    def own(self) -> Contest | None:
        view, judgement = self.view, self.judgement
        if self._own is None and (move := self._moves.get(view.seat)):
            odds = judgement.own_odds if view.scene.phase == EQUIPPING else judgement.early_odds
            self._own = Contest(view, judgement.forecast, odds, view.seat, move)
        return self._own

    def others(self) -> list[Contest]:
        """The neighbours' moves."""
        view, judgement = self.view, self.judgement
        if self._others is None:
            odds = judgement.others_odds if view.scene.phase == EQUIPPING else judgement.early_odds
            self._others = [
                Contest(view, judgement.forecast, odds, seat, self._moves[seat])
                for seat in view.scene.rivals[view.seat]
                if seat in self._moves
            ]
        return self._others

    def is_in_the_way(self) -> bool:
        """Whether the player's dice are strong on a neighbour's card."""
        view, roll = self.view, self.view.roll
        for seat in view.scene.rivals[view.seat]:
            if seat in self._moves:
                card = self._moves[seat][0]
                usual = self.judgement.forecast.profiles[card.worths].per_die * len(roll)
                if card.total(roll) > _IN_THE_WAY * usual:
                    return True
        return False

    def leanings(self) -> Leanings:
        if self._leanings is None:
            self._leanings = self._work_out_leanings()
        return self._leanings

    def reroll_gains(self) -> list[float]:
        return reroll_gains(self.leanings(), self.view.roll)

    def gain_with(self, roll: Roll) -> float:
        """If the player's dice were these."""
        now, own = self.view.roll, self.own()
        gain = own.gain(own.card.total(roll) - own.card.total(now)) if own else 0.0
        for other in self.others():
            gain += other.gain(0, other.card.total(roll) - other.card.total(now))
        return gain

    def lending_gains(self, taker: int) -> list[float]:
        """What lending each die is likely to bring."""
        gains, own, others = [], self.own(), self.others()
        for side in self.view.roll:
            gain = 0.0
            if own and (worth := own.card.worths[side]):
                gain += own.gain(-worth, worth / 2, worth / 2)
            for other in others:
                if worth := other.card.worths[side]:
                    is_taker = other.seat == taker
                    gain += other.gain(worth, -worth) if is_taker else other.gain(0, -worth, worth)
            gains.append(gain)
        return gains

    def _work_out_leanings(self) -> Leanings:
        profiles = self.judgement.forecast.profiles
        leanings = [(other.slopes()[1], profiles[other.card.worths]) for other in self.others()]
        if own := self.own():
            # New dice can change a total by a lot, so even a move that looks lost is worth a try.
            odds = self.judgement.early_odds
            slope, _, _ = odds.slopes(own.own, own.left, own.right, own.stake, own.strain)
            leanings.append((slope, profiles[own.card.worths]))
        return padded(leanings, self.judgement.forecast.blank)
