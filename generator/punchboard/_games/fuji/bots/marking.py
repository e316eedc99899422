"""Choosing a destination: first by one's own dice, and then by asking about the best few."""

from operator import itemgetter

from punchboard._core.grid import Cell
from punchboard._games.fuji.bots.forecast import Forecast, Odds
from punchboard._games.fuji.bots.navigator import Navigator
from punchboard._games.fuji.bots.stakes import stake_of, strain_of
from punchboard._games.fuji.engine.kit import Terrain
from punchboard._games.fuji.engine.screens import View

CARDS_ASKED_ABOUT = 3
_USUAL_RIVAL = 5.0  # A neighbour's total before any talk, in average dice.
_CLASH = 3.0  # The margin that is lost when a neighbour wants the same faces.


class Marker:
    def __init__(self, navigator: Navigator, forecast: Forecast, odds: Odds) -> None:
        self._navigator = navigator
        self._forecast = forecast
        self._odds = odds

    def choose(self, view: View) -> Cell | None:
        scene, seat = view.scene, view.seat
        forecast, worth = self._forecast, self._odds.worth
        strain = strain_of(scene, seat)
        taken = [scene.markers[other] for other in scene.board.ground.neighbours[seat]]
        left, right = scene.rivals[seat]
        best, best_worth = None, float("-inf")
        for _, cell, card, own, stake in self._shortlist(view, taken, strain):
            for marker in taken:
                if marker:
                    own -= _CLASH * forecast.likeness(card.worths, scene.cards[marker].worths)
            rivals = forecast.total(view, left, card), forecast.total(view, right, card)
            if (after_talk := worth(own, *rivals, stake, strain)) > best_worth:
                best, best_worth = cell, after_talk
        return best

    def _shortlist(
        self, view: View, taken: list[Cell | None], strain: float
    ) -> list[tuple[float, Cell, Terrain, float, float]]:
        """Each entry has a worth before any talk, a cell, its card, a likely total and a stake."""
        scene, seat, roll = view.scene, view.seat, view.roll
        forecast, worth = self._forecast, self._odds.worth
        adventurer = scene.party[seat]
        is_shared = len(scene.hands_of[seat]) > 1
        options = []
        for way in self._navigator.ways(scene.board, seat).shortlist:
            if way.cell not in taken:
                card = scene.cards[way.cell]
                rerolls = scene.rerolls_for(adventurer, way.steps, card)
                if is_shared:
                    own = forecast.total(view, seat, card, rerolls)
                else:
                    own = forecast.hope(roll, card, rerolls)
                stake = stake_of(self._navigator, scene, seat, way)
                rival = _USUAL_RIVAL * forecast.per_die(card.worths, 0)
                options.append(
                    (worth(own, rival, rival, stake, strain), way.cell, card, own, stake)
                )
        options.sort(key=itemgetter(0), reverse=True)
        return options[:CARDS_ASKED_ABOUT]
