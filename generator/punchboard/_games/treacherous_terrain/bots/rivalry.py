"""Phase II, played by a rival who wants the highest score of its own.

A higher die allows every move that a lower one does, so it always takes the highest, which also
keeps that from the other. It expects the same of the other, so it knows its dice for the round.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from operator import itemgetter

from punchboard._games.treacherous_terrain.bots.forecasts import NO_WAY, Forecasts, Lay
from punchboard._games.treacherous_terrain.bots.places import STAY, all_trails, move_along, place_of
from punchboard._games.treacherous_terrain.bots.plans import Plan, Plans
from punchboard._games.treacherous_terrain.bots.prospects import Standing, expected_score
from punchboard._games.treacherous_terrain.engine.actions import (
    Action,
    Bridge,
    BuySupply,
    Reroll,
    Step,
)
from punchboard._games.treacherous_terrain.engine.race import Race
from punchboard._games.treacherous_terrain.rules import DIE_FACES, PAWNS
from punchboard._games.treacherous_terrain.search.trails import START, Trails, tile_of
from punchboard._games.treacherous_terrain.table import Orientation, Table

_KEPT = 4096
# The share of the forecast turns to pack for. Rerolls and the rival's bridges save some, and a
# supply bought later may come back with the pot. It was tuned on the kit's tiles.
_TURNS_PACKED_FOR = 0.75
_LEAST_GAIN = 0.05  # In treasure, that a reroll must promise.


class Rivalry:
    def __init__(self, table: Table) -> None:
        self._rules = table.rules
        self._trails = all_trails(table, is_homeward=True)
        self._plans = Plans(Forecasts(self._trails))
        self._move_along = lru_cache(_KEPT)(partial(move_along, self._trails))
        self.pack = lru_cache(_KEPT)(self._choose_pack)

    def take_turn(self, race: Race) -> Iterator[Action]:
        pawn = race.pawn
        if not pawn.is_travelling:
            yield Step(max(race.dice), STAY)
            return
        view = _View(self._trails, self._plans, race)
        score, plan = view.best_plan(race.dice)
        if pawn.treasure >= self._rules.reroll_price and view.gains_by_a_reroll(score):
            yield Reroll(min(race.dice))
            _, plan = view.best_plan(race.dice)

        if plan.rotation:
            yield plan.rotation
        for place in sorted(plan.route.lava - view.lay.bridges):
            yield Bridge(self._trails.cell(place, race.orientation))
        yield Step(max(race.dice), self._move_along(plan.route, race.orientation))

        # Bought at the last moment, so that none is bought in vain.
        if pawn.is_travelling and len(race.dice) < PAWNS:
            lacking = self._rules.drain + 1 - pawn.supplies
            if lacking * self._rules.supply_price <= pawn.treasure:
                yield from [BuySupply()] * lacking

    def _choose_pack(self, orientation: Orientation, choices: range) -> int:
        """The supplies that bring most treasure home, whoever takes the pot."""
        rules = self._rules
        (plan,) = self._plans.of(Lay(orientation, frozenset()), START, ())
        if plan.forecast != NO_WAY:
            turns = plan.forecast.turns * _TURNS_PACKED_FOR
            plan = plan._replace(forecast=plan.forecast._replace(turns=turns))

        def score(supplies: int) -> float:
            # A plan starts within a round, so add the drop that would end that one.
            standing = Standing(rules.pack_size - supplies, supplies + rules.drain)
            return expected_score(rules, plan, standing)

        return max(choices, key=score)


class _View:
    """The table as a turn begins."""

    def __init__(self, trails: Trails, plans: Plans, race: Race) -> None:
        board = race.orientation
        self.lay = Lay(board, frozenset([trails.place(cell, board) for cell in race.bridges]))
        self._plans = plans
        self._race = race
        self._rival = race.pawns[1 - race.mover]
        self._place = place_of(trails, race.pawn, board)
        self._rival_place = place_of(trails, self._rival, board)
        self._fixed_tile = None if race.rules.may_ride else tile_of(self._rival_place)

    def best_plan(self, dice: Sequence[int], fee: int = 0) -> tuple[float, Plan]:
        """With its expected score, once the fee has gone to the pot."""
        race = self._race
        draft = tuple(sorted(dice, reverse=True))
        rival_plan = None
        if self._rival.is_travelling:
            rival_plans = self._plans.of(self.lay, self._rival_place, draft[1::PAWNS])
            affordable = (each for each in rival_plans if each.price <= self._rival.treasure)
            rival_plan = min(affordable, key=lambda each: each.cost)
        standing = Standing(
            treasure=race.pawn.treasure - fee,
            supplies=race.pawn.supplies,
            pot=None if race.arrivals else race.pot + fee,
            leads_next=race.round % PAWNS == race.mover,
            rival=rival_plan,
            rival_supplies=self._rival.supplies,
        )
        choices = [
            (expected_score(race.rules, plan, standing), plan)
            for plan in self._plans.of(self.lay, self._place, draft[::PAWNS], self._fixed_tile)
            if plan.price <= standing.treasure
        ]
        return max(choices, key=itemgetter(0))

    def gains_by_a_reroll(self, score: float) -> bool:
        """Of the lowest die, which is the best one to risk. A lower face never scores more."""
        others = sorted(self._race.dice)[1:]
        needed = (score + _LEAST_GAIN) * DIE_FACES
        for face in range(DIE_FACES, 0, -1):
            outcome, _ = self.best_plan([*others, face], self._race.rules.reroll_price)
            if outcome * face <= needed:
                return False
            needed -= outcome
        return True
