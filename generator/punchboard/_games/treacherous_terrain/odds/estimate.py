"""The odds of a row: exact where that can be afforded, and otherwise between sound bounds.

Without hearts a game has a last round, so whole numbers give a fraction. With hearts, the odds
lie between those that count a game still going after many rounds as lost, and as won.

Arrows multiply the work by 4 for each tile. The lower bound then only turns tiles into a few
orientations, and the upper one lets the tiles lie as each move likes once play leaves those few.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from math import ceil

from punchboard._core.frozen import frozen
from punchboard._games.treacherous_terrain.odds.playbook import Board, Playbook
from punchboard._games.treacherous_terrain.odds.rounds import Rounds
from punchboard._games.treacherous_terrain.rules import DIE_FACES, REROLL, SUPPLY
from punchboard._games.treacherous_terrain.search.distances import walks
from punchboard._games.treacherous_terrain.search.trails import TURNS, Trails, turned
from punchboard._games.treacherous_terrain.table import Orientation
from punchboard._solve.budget import Budget, BudgetSpentError

_CERTAIN = 1 << 30  # With a guard bit, it fills four bytes.
_CLOSE_ENOUGH = Fraction(1, 1000)  # Of the odds. Such bounds are not worth more orientations.
_SETTLED = Fraction(1, 50)  # Of the gap: a change that ends a bound on only some orientations.
_USUAL_ROUNDS = 5  # That it takes a bound to settle, after the opening supply is gone.
_ENOUGH_TO_SHARE = 18  # Orientations. With fewer, only the lower bound gains from them.
_MOST_ROUGH_STEPS = 2_000_000


@frozen
class Odds:
    least: Fraction
    most: Fraction
    playbook: Playbook | None = None  # That wins at least `least`, if one was asked for.


def find_odds(
    trails: Trails, on_the_way: Sequence[Orientation], budget: Budget, keeps_playbook: bool = False
) -> Odds:
    """`on_the_way` holds the orientations of a winning line. A spent budget only widens bounds."""
    estimate = _Estimate(trails, budget, keeps_playbook)
    with suppress(BudgetSpentError):
        estimate.refine(list(dict.fromkeys(on_the_way)))
    return Odds(estimate.least, estimate.most, estimate.playbook)


def rough_odds(trails: Trails, on_the_way: Sequence[Orientation], budget: Budget) -> Fraction:
    """The first lower bound of `find_odds`, for a fraction of its work."""
    estimate = _Estimate(trails, budget)
    with budget.share(_MOST_ROUGH_STEPS) as share:
        estimate.bound_from_below(list(dict.fromkeys(on_the_way)), share)
    return estimate.least


class _Estimate:
    def __init__(self, trails: Trails, budget: Budget, keeps_playbook: bool = False) -> None:
        self.least, self.most = Fraction(0), Fraction(1)
        self.playbook: Playbook | None = None
        self._trails = trails
        self._rules = rules = trails.rules
        self._budget = budget
        unturned = trails.table.unturned
        may_turn = trails.reaches_an_arrow(unturned)
        self._orientations: int = TURNS**trails.tiles if may_turn else 1
        self._places = trails.reachable(None if may_turn else unturned)
        self._effects = {trails.effect(place) for place in self._places}
        has_hearts = SUPPLY in self._effects
        self._top_supply = max(rules.start_supply, rules.most_supply) if has_hearts else 0
        self._sure_rounds = ceil(rules.start_supply / rules.drain)
        # Where supplies are counted, one round's chances serve for every round.
        self._rounds_kept = (1 if has_hearts else self._sure_rounds) if keeps_playbook else 0

    def refine(self, few: list[Orientation]) -> None:
        if self._orientations == 1 and self._solve_exactly(few):
            return
        with self._budget.share(self._budget.left // 3) as budget:
            self._bound_from_above(few[:1], budget)
        self.bound_from_below(few, self._budget)
        if self._orientations == 1 or self._solve_exactly(few):
            return
        if self.most - self.least <= self.least * _CLOSE_ENOUGH:
            return
        affordable = self._affordable(few)
        if affordable >= _ENOUGH_TO_SHARE:
            affordable //= 4
        if affordable > len(few):
            self.bound_from_below(self._around(few, affordable), self._budget)
        # Half, since the estimate runs low for a part of the orientations.
        if (affordable := self._affordable(few) // 2) > len(few):
            self._bound_from_above(self._around(few, affordable), self._budget)

    def _solve_exactly(self, few: list[Orientation]) -> bool:
        if self._top_supply:
            return False
        # Each turn can earn one reroll.
        dice = self._rules.dice * self._sure_rounds * (2 if REROLL in self._effects else 1)
        certain = DIE_FACES**dice
        one_round = self._rounds(few, certain).steps_a_board * self._orientations
        if one_round * self._rounds_of_work > self._budget.left:
            return False
        rounds = self._rounds(self._around(few, self._orientations), certain)
        part = 1 if self._orientations > 1 else 0.9
        with self._budget.share(int(self._budget.left * part)) as budget:
            self.least = self.most = self._after_the_last_round(rounds, budget)
            self.playbook = rounds.playbook()
        return self.least == self.most

    def bound_from_below(self, boards: list[Orientation], budget: Budget) -> None:
        rounds = self._rounds(boards)
        for bound in self._settling(rounds, False, budget):
            if bound >= self.least:
                self.least, self.playbook = bound, rounds.playbook()

    def _bound_from_above(self, boards: list[Orientation], budget: Budget) -> None:
        is_whole = len(boards) == self._orientations
        rounds = self._rounds(boards if is_whole else [*boards, None], rounds_up=True)
        if not self._top_supply:
            self.most = min(self.most, self._after_the_last_round(rounds, budget))
            return
        for bound in self._settling(rounds, True, budget):
            self.most = min(self.most, bound)

    def _after_the_last_round(self, rounds: Rounds, budget: Budget) -> Fraction:
        chances = rounds.uniform(is_won=False)
        for _ in range(self._sure_rounds - 1):
            chances = rounds.earlier(chances, budget)
        return Fraction(rounds.first(chances, budget), rounds.lanes.certain)

    def _settling(self, rounds: Rounds, is_won: bool, budget: Budget) -> Iterator[Fraction]:
        """The odds of ever longer games, if those that are cut short count as `is_won`."""
        is_whole = len(rounds.boards) == self._orientations and None not in rounds.boards
        chances, bounds = rounds.uniform(is_won), [Fraction(is_won)]
        while self._top_supply or len(bounds) <= self._sure_rounds:
            following, chances = chances, rounds.earlier(chances, budget)
            bound = Fraction(rounds.from_camp(chances), rounds.lanes.certain)
            bounds.append(bound)
            yield bound
            if chances == following:
                return
            if bound and len(bounds) > self._sure_rounds + 3:
                gap = bound - self.least if is_won else self.most - bound
                # A bound can rest for a round and then move again.
                if bound == bounds[-4] or (
                    not is_whole and abs(bound - bounds[-2]) <= gap * _SETTLED
                ):
                    return

    def _rounds(
        self, boards: Sequence[Board], certain: int = _CERTAIN, rounds_up: bool = False
    ) -> Rounds:
        in_order = dict.fromkeys(boards)
        kept = 0 if rounds_up else self._rounds_kept
        return Rounds(
            self._trails, self._places, in_order, self._top_supply, certain, rounds_up, kept
        )

    def _around(self, few: list[Orientation], count: int) -> list[Orientation]:
        """These orientations, and then the nearest others, those with the shortest walks first."""
        found, seen = list(few), set(few)
        for orientation in found if count > len(few) else ():
            others = [turned(orientation, rotation) for rotation in self._trails.rotations()]
            for other in sorted(others, key=self._walks.__getitem__):
                if len(found) >= count:
                    return found
                if other not in seen:
                    seen.add(other)
                    found.append(other)
        return found

    @cached_property
    def _walks(self) -> dict[Orientation, float]:
        to_safety, across = walks(self._trails, self._budget)
        return {orientation: to_safety[orientation] + across[orientation] for orientation in across}

    def _affordable(self, few: list[Orientation]) -> int:
        each = self._rounds([*few, None]).steps_a_board * self._rounds_of_work
        return min(self._orientations, int(self._budget.left / each))

    @property
    def _rounds_of_work(self) -> float:
        if self._top_supply:
            return self._sure_rounds + _USUAL_ROUNDS
        # The first round visits few orientations, and most of the last is hopeless.
        return max(0.2, self._sure_rounds - 1.35)
