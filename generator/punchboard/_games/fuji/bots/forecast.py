"""Rough odds: what dice may come to, and what a guessed margin is likely to bring."""

from functools import lru_cache
from math import hypot
from statistics import NormalDist, correlation

from punchboard._games.fuji.engine.kit import MOST_SIDES, Kit, Level, Terrain
from punchboard._games.fuji.engine.screens import View

_WIDEST_MARGIN = 30
_TENTHS = 10  # Hopes are kept as bytes, so that `translate` can look them up.
_SELFISHNESS = 0.85  # The share of a reroll's promise that is left after sparing the neighbours.
_MOST_REMEMBERED = 2048


class Odds:
    """For margins that are guessed with an error of `doubt`, as a standard deviation."""

    def __init__(self, level: Level, doubt: float) -> None:
        self._blur = doubt
        error = NormalDist(0, max(doubt, 0.01))
        spread = range(-round(3 * doubt), round(3 * doubt) + 1)
        weights = {miss: error.pdf(miss) for miss in spread}
        whole = sum(weights.values())
        self._outcomes = [
            (
                sum(weight for miss, weight in weights.items() if margin + miss > 0) / whole,
                sum(weight * level.cost(margin + miss) for miss, weight in weights.items()) / whole,
            )
            for margin in range(-_WIDEST_MARGIN, _WIDEST_MARGIN + 1)
        ]

    def worth(self, own: float, left: float, right: float, stake: float, strain: float) -> float:
        """Of a move with these totals: the stake if it succeeds, less the stamina that it takes."""
        # The higher of two uncertain totals is likely to be above both guesses.
        higher = (left + right + hypot(left - right, self._blur)) / 2
        place = int(own - higher + _WIDEST_MARGIN + 0.5)
        if not 0 <= place <= 2 * _WIDEST_MARGIN:
            place = 0 if place < 0 else -1
        success, cost = self._outcomes[place]
        return stake * success - strain * cost


class Forecast:
    """Its tables are by a card's `worths`, and know nothing of any game."""

    def __init__(self, kit: Kit) -> None:
        self._dice = kit.dice
        self._sides = len(kit.dice.faces)
        self.drifts = lru_cache(_MOST_REMEMBERED)(self._drifts)
        self.hopes = lru_cache(_MOST_REMEMBERED)(self._hopes)
        self.likeness = lru_cache(_MOST_REMEMBERED)(self._likeness)
        self.per_die = lru_cache(_MOST_REMEMBERED)(self._per_die)

    def total(self, view: View, seat: int, card: Terrain, rerolls: int = 0) -> float:
        """A seat's total after its rerolls, from the dice in view and remarks on the rest."""
        worths, total = card.worths, 0.0
        for hand in view.scene.hands_of[seat]:
            roll = view.seen[hand]
            if roll is None:
                total += view.ask(hand, card).usual_total
                if rerolls:
                    promise = self.per_die(worths, rerolls) - self.per_die(worths, 0)
                    total += promise * len(view.scene.hands[hand].dice)
            elif rerolls:
                total += sum(roll.translate(self.hopes(worths, rerolls))) / _TENTHS
            else:
                total += sum(roll.translate(worths))
        return total

    def hope(self, roll: bytes, card: Terrain, rerolls: int) -> float:
        return sum(roll.translate(self.hopes(card.worths, rerolls))) / _TENTHS

    def _drifts(self, worths: bytes) -> list[float]:
        """For each side, what a reroll adds on average."""
        return [
            sum(die.translate(worths)) / len(die) - worths[side]
            for side, die in enumerate(self._dice.die_of)
        ]

    def _hopes(self, worths: bytes, rerolls: int) -> bytes:
        """For each side, what the die ends up worth on average, in tenths."""
        hopes = [float(worth) for worth in worths[: self._sides]]
        for _ in range(rerolls):
            hopes = [
                max(worths[side], sum(hopes[other] for other in die) / len(die))
                for side, die in enumerate(self._dice.die_of)
            ]
        tenths = (
            round(_TENTHS * (worth + _SELFISHNESS * (hope - worth)))
            for worth, hope in zip(worths, hopes, strict=False)
        )
        return bytes(tenths).ljust(MOST_SIDES, b"\0")

    def _per_die(self, worths: bytes, rerolls: int) -> float:
        return sum(self.hopes(worths, rerolls)) / _TENTHS / self._sides

    def _likeness(self, first: bytes, second: bytes) -> float:
        """From -1 to 1: how far dice that suit one card suit the other."""
        sides = [list(worths[: self._sides]) for worths in (first, second)]
        return correlation(*sides) if all(len(set(each)) > 1 for each in sides) else 0.0
