"""Bots that explore as fast as they can see how to. Each goes by what its own player has seen."""

from collections.abc import Sequence
from typing import TypeVar

from punchboard._core.chance import Chance
from punchboard._games.biomes.engine import rules as ids
from punchboard._games.biomes.engine import uses
from punchboard._games.biomes.engine.deeds import Deed, Discover, Explore, Move, PickUp, is_legal
from punchboard._games.biomes.engine.hexes import CAMP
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


class Scouts:
    """All the players of one game."""

    def __init__(self, rules: Rules, chance: Chance, *, looks_at_secrets: bool) -> None:
        self._rules = rules
        self._chance = chance
        self._looks_at_secrets = looks_at_secrets
        self._route: Route | None = None  # Of the player whose turn it is, from where they stand.
        self._planned_for: object = None
        self._flips = False

    def pick_secret(self, on_offer: Sequence[SecretKind]) -> SecretKind:
        by_id = {kind.id: kind for kind in on_offer}
        return next((by_id[best] for best in _BEST_PICKS if best in by_id), on_offer[0])

    def pick_site(self, sites: Sequence[T]) -> T:
        return self._chance.pick(sites)

    def order_rolls(self, rolls: Sequence[int]) -> list[int]:
        return sorted(rolls, key=lambda roll: roll != self._rules.quest_roll)

    def order_draws(self, draws: Sequence[SecretKind]) -> list[SecretKind]:
        return list(draws)

    def decide(self, table: Table, pawn: Pawn) -> Deed | None:
        if not pawn.actions_left:
            return None
        route = self._plan(table, pawn)
        saves_supplies = route is None or route.supplies > 0
        if deed := helpful_deed(table, pawn, saves_supplies=saves_supplies):
            return deed
        is_passing_through = route is not None and bool(route.steps)
        if not is_passing_through and self._would_discover(table, pawn):
            return Discover()
        deed = self._teleport(table, pawn, route) or (route and self._follow(table, pawn, route))
        if not deed or not is_legal(table, pawn, deed):
            return None
        if isinstance(deed, Move) and route is not None and route.steps[:1] == (deed.to,):
            self._keep_rest_of(table, pawn, route)
        return deed

    def _plan(self, table: Table, pawn: Pawn) -> Route | None:
        """A route holds until the turn, the land or the player's buffs change."""
        situation = _situation(table, pawn, pawn.spot)
        if situation == self._planned_for:
            return self._route
        self._planned_for, self._flips = situation, False
        self._route = _stay(table, pawn) or best_route(table, pawn, flips=False)
        if table.face_down and (self._route is None or self._route.supplies):
            other = best_route(table, pawn, flips=True)
            if other and (self._route is None or other.supplies < self._route.supplies):
                self._route, self._flips = other, True
        return self._route

    def _keep_rest_of(self, table: Table, pawn: Pawn, route: Route) -> None:
        if not route.supplies:
            step, *rest = route.steps
            actions = route.actions - table.land.cost_to_enter(step, pawn.gear)
            self._route = Route(0, actions, route.end, tuple(rest))
            self._planned_for = _situation(table, pawn, step)

    def _would_discover(self, table: Table, pawn: Pawn) -> bool:
        """A trap would lose the game if nobody else were active."""
        return (
            self._looks_at_secrets
            and bool(table.unseen(pawn, pawn.spot))
            and any(other.is_active for other in table.pawns if other is not pawn)
            and is_legal(table, pawn, Discover())
        )

    def _teleport(self, table: Table, pawn: Pawn, route: Route | None) -> Deed | None:
        if route and not route.supplies and route.actions < _WALK_WORTH_A_TELEPORT:
            return None
        for secret in pawn.carried(ids.TELEPORT):
            views = {
                spot: len(targets(table, pawn, spot, flips=route is None))
                for spot, tile in table.land.tiles.items()
                if not tile.is_blocked and spot != pawn.spot
            }
            if any(views.values()):
                return uses.Teleport(secret, max(views, key=views.__getitem__))
        return None

    def _follow(self, table: Table, pawn: Pawn, route: Route) -> Deed | None:
        if route.supplies > len(pawn.carried(ids.SUPPLY)):
            return _fetch_supply(table, pawn)
        if route.steps:
            return Move(route.steps[0])
        spots = targets(table, pawn, pawn.spot, flips=self._flips)
        tolls = [toll_to_explore(table, pawn, pawn.spot, spot) for spot in spots]
        cheapest = [spot for spot, toll in zip(spots, tolls, strict=True) if toll == min(tolls)]
        # With Extra Sight, the cells beside it come first, so that there is land to walk on to.
        beside = table.rules.chart.around(pawn.spot, 1)
        return Explore(self._chance.pick([spot for spot in cheapest if spot in beside] or cheapest))


def _situation(table: Table, pawn: Pawn, spot: int) -> object:
    land = (len(table.land.tiles), len(table.face_down))
    return (table.round, pawn.seat, spot, pawn.gear, pawn.actions_a_turn, land)


def _stay(table: Table, pawn: Pawn) -> Route | None:
    """No walk can beat exploring from here at the usual cost, so none is looked for."""
    here = pawn.spot
    if table.land.cost_to_explore_from(here, pawn.gear) <= table.rules.plain.explore_cost:
        for spot in targets(table, pawn, here, flips=False):
            if not toll_to_explore(table, pawn, here, spot):
                return Route(0, 0, here, ())
    return None


def _fetch_supply(table: Table, pawn: Pawn) -> Deed | None:
    """For a cliff. If none lies here, it waits at the main camp for the farm."""
    for secret in table.seen_here(pawn):
        if secret.kind.id == ids.SUPPLY:
            return PickUp(secret)
    home = route_to(table, pawn, CAMP)
    return Move(home.steps[0]) if home and home.steps else None
