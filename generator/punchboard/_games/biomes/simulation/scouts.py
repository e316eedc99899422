"""Bots that explore as fast as they can see how to. Each goes by what its own player has seen."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from punchboard._core.chance import Chance
from punchboard._games.biomes.engine import rules as ids
from punchboard._games.biomes.engine import uses
from punchboard._games.biomes.engine.deeds import Deed, Discover, Explore, Move, PickUp, is_legal
from punchboard._games.biomes.engine.hexes import CAMP, Spot
from punchboard._games.biomes.engine.pieces import Pawn
from punchboard._games.biomes.engine.rules import Rules, SecretKind
from punchboard._games.biomes.engine.table import Table
from punchboard._games.biomes.simulation.habits import helpful_deed
from punchboard._games.biomes.simulation.routes import (
    Route,
    best_route,
    route_to,
    targets,
    toll_to_explore,
)

T = TypeVar("T")

_BEST_PICKS = (ids.EXTRA_ACTION, ids.EXTRA_SIGHT, ids.EASE_OF_PASSAGE, ids.SUPPLY, ids.TELEPORT)
_WALK_WORTH_A_TELEPORT = 3


class _Plan(NamedTuple):
    situation: object  # It holds for as long as this is the same.
    route: Route | None
    flips: bool = False  # Whether it leads to face-down tiles, for want of empty cells.


class Scouts:
    """All the players of one game."""

    def __init__(self, rules: Rules, chance: Chance, *, looks_at_secrets: bool) -> None:
        self._rules = rules
        self._chance = chance
        self._looks_at_secrets = looks_at_secrets
        self._plans: dict[int, _Plan] = {}  # By seat.
        self._picks: list[str] = []  # Each is shown to all.

    def pick_secret(self, on_offer: Sequence[SecretKind]) -> SecretKind:
        by_id = {kind.id: kind for kind in on_offer}
        pick = next((by_id[best] for best in _BEST_PICKS if best in by_id), on_offer[0])
        self._picks.append(pick.id)
        return pick

    def pick_site(self, sites: Sequence[T]) -> T:
        return self._chance.pick(sites)

    def order_rolls(self, rolls: Sequence[int]) -> list[int]:
        return sorted(rolls, key=lambda roll: roll != self._rules.quest_roll)

    def order_draws(self, draws: Sequence[SecretKind]) -> list[SecretKind]:
        return list(draws)

    def decide(self, table: Table, pawn: Pawn) -> Deed | None:
        if not pawn.actions_left:
            return None
        plan = self._plans.get(pawn.seat)
        if plan is None or plan.situation != _situation(table, pawn, pawn.spot):
            plan = self._plans[pawn.seat] = _make_plan(table, pawn)
        route = plan.route
        saves_supplies = route is None or route.supplies > 0
        # Only one buff can be shared, so the place is kept for whoever picked Extra Action.
        shares_any = table.round > 1 or ids.EXTRA_ACTION not in self._picks
        if deed := helpful_deed(
            table, pawn, saves_supplies=saves_supplies, shares_any_buff=shares_any
        ):
            return deed
        is_passing_through = route is not None and bool(route.steps)
        if not is_passing_through and self._would_discover(table, pawn):
            return Discover()
        deed = _teleport(table, pawn, route) or self._follow(table, pawn, plan)
        if deed is None or not is_legal(table, pawn, deed):
            return None
        if isinstance(deed, Move) and route is not None and not route.supplies:
            situation, rest = _situation(table, pawn, deed.to), _rest_of(table, pawn, route)
            self._plans[pawn.seat] = _Plan(situation, rest, plan.flips)
        return deed

    def _would_discover(self, table: Table, pawn: Pawn) -> bool:
        """A trap would lose the game if nobody else were active."""
        return (
            self._looks_at_secrets
            and bool(table.unseen(pawn, pawn.spot))
            and any(other.is_active for other in table.pawns if other is not pawn)
            and is_legal(table, pawn, Discover())
        )

    def _follow(self, table: Table, pawn: Pawn, plan: _Plan) -> Deed | None:
        if (route := plan.route) is None:
            return None
        if route.supplies > len(pawn.carried(ids.SUPPLY)):
            return _fetch_supply(table, pawn)
        if route.steps:
            return Move(route.steps[0])
        spots = targets(table, pawn, pawn.spot, flips=plan.flips)
        tolls = [toll_to_explore(table, pawn, pawn.spot, spot) for spot in spots]
        cheapest = [spot for spot, toll in zip(spots, tolls, strict=True) if toll == min(tolls)]
        # With Extra Sight, the cells beside it come first, so that there is land to walk on to.
        beside = table.rules.chart.around(pawn.spot, 1)
        return Explore(self._chance.pick([spot for spot in cheapest if spot in beside] or cheapest))


def _situation(table: Table, pawn: Pawn, spot: Spot) -> object:
    return (spot, pawn.gear, pawn.actions_a_turn, len(table.land.tiles))


def _make_plan(table: Table, pawn: Pawn) -> _Plan:
    situation = _situation(table, pawn, pawn.spot)
    route = _stay(table, pawn) or best_route(table, pawn, flips=False)
    if table.face_down and (route is None or route.supplies):
        other = best_route(table, pawn, flips=True)
        if other and (route is None or other.supplies < route.supplies):
            return _Plan(situation, other, flips=True)
    return _Plan(situation, route)


def _rest_of(table: Table, pawn: Pawn, route: Route) -> Route:
    first_cost = table.land.cost_to_enter(route.steps[0], pawn.gear)
    return route._replace(actions=route.actions - first_cost, steps=route.steps[1:])


def _stay(table: Table, pawn: Pawn) -> Route | None:
    """No walk can beat exploring from here at the usual cost, so none is looked for."""
    here = pawn.spot
    if table.land.cost_to_explore_from(here, pawn.gear) <= table.rules.plain.explore_cost:
        for spot in targets(table, pawn, here, flips=False):
            if not toll_to_explore(table, pawn, here, spot):
                return Route(0, 0, here, ())
    return None


def _teleport(table: Table, pawn: Pawn, route: Route | None) -> Deed | None:
    """To the tile with the most to explore."""
    is_near = route is not None and not route.supplies and route.actions < _WALK_WORTH_A_TELEPORT
    if is_near:
        return None
    teleports = [secret for secret in table.at_hand(pawn) if secret.kind.id == ids.TELEPORT]
    if not teleports:
        return None
    views = {
        spot: len(targets(table, pawn, spot, flips=route is None))
        for spot, tile in table.land.tiles.items()
        if not tile.is_blocked and spot != pawn.spot
    }
    if not any(views.values()):
        return None
    return uses.Teleport(teleports[0], max(views, key=views.__getitem__))


def _fetch_supply(table: Table, pawn: Pawn) -> Deed | None:
    """For a cliff. If none lies here, it waits at the main camp for the farm."""
    for secret in table.seen_here(pawn):
        if secret.kind.id == ids.SUPPLY:
            return PickUp(secret)
    home = route_to(table, pawn, CAMP)
    return Move(home.steps[0]) if home and home.steps else None
