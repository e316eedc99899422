"""One marked move, as one player sees it."""

from punchboard._games.fuji.bots.briefing import Move
from punchboard._games.fuji.bots.forecast import Forecast
from punchboard._games.fuji.bots.odds import Odds
from punchboard._games.fuji.engine.view import View


class Contest:
    """It has the likely totals of the mover and of the neighbour on each side.

    If it is a neighbour's move, `left` is the viewer's total.
    """

    def __init__(self, view: View, forecast: Forecast, odds: Odds, seat: int, move: Move) -> None:
        scene = view.scene
        left, right = scene.rivals[seat]
        if right == view.seat:
            left, right = right, left
        self.seat = seat
        self.odds = odds
        self.card, self.stake, self.strain = move
        rerolls = scene.rerolls[seat]
        if rerolls:
            self.own = forecast.hope(view, seat, self.card, rerolls) + scene.party[seat].bonus
        else:
            self.own = view.reckon(seat, self.card) + scene.party[seat].bonus
        self.left = view.reckon(left, self.card)
        self.right = view.reckon(right, self.card)
        self.success, self.cost = odds.outcome(self.own, self.left, self.right)

    def worth(self) -> float:
        return self.stake * self.success - self.strain * self.cost

    def shortfall(self) -> float:
        """What a sure success would add."""
        return self.stake * (1 - self.success) + self.strain * self.cost

    def gain(self, own: float = 0, left: float = 0, right: float = 0) -> float:
        """If so much were added to each total."""
        success, cost = self.odds.outcome(self.own + own, self.left + left, self.right + right)
        return self.stake * (success - self.success) - self.strain * (cost - self.cost)

    def slopes(self) -> tuple[float, float, float]:
        return self.odds.slopes(self.own, self.left, self.right, self.stake, self.strain)
