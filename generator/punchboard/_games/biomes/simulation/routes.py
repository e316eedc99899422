"""Where a bot should walk to explore. It looks only at the face-up tiles."""

import heapq
import math
from collections.abc import Iterator
from typing import NamedTuple

from punchboard._games.biomes.engine.hexes import Spot
from punchboard._games.biomes.engine.pieces import Pawn
from punchboard._games.biomes.engine.table import Table

# How many actions farther than the nearest place to explore from it looks for a better one.
_DETOUR = 1


class Route(NamedTuple):
    """They sort by their cost, and a cliff is crossed only where there is no way round."""

    supplies: int
    actions: float
    end: Spot
    steps: tuple[Spot, ...]


def targets(table: Table, pawn: Pawn, post: Spot, *, flips: bool) -> list[Spot]:
    """What can be explored from a tile. A face-down tile is never a quest, so it is no target."""
    spots = table.land.explorable(post, pawn.gear.reach)
    if table.face_down and not flips:
        return [spot for spot in spots if spot not in table.face_down]
    return spots


def toll_to_explore(table: Table, pawn: Pawn, post: Spot, target: Spot) -> int:
    return 0 if pawn.gear.has_sight else table.land.toll(post, target)


def best_route(table: Table, pawn: Pawn, *, flips: bool) -> Route | None:
    """To the nearby tile from which cells cost the least each. It counts a cliff at the end too."""
    best, best_cost, search_limit = None, (math.inf, math.inf), (math.inf, math.inf)
    for route in routes_from(table, pawn):
        if (route.supplies, route.actions) > search_limit:
            break
        spots = targets(table, pawn, route.end, flips=flips)
        each = table.land.cost_to_explore_from(route.end, pawn.gear)
        if not spots or each > pawn.actions_a_turn:
            continue
        tolls = [toll_to_explore(table, pawn, route.end, spot) for spot in spots]
        supplies = route.supplies + min(tolls)
        cost = (supplies, each + route.actions / tolls.count(min(tolls)))
        if cost < best_cost:
            best, best_cost = route._replace(supplies=supplies), cost
            search_limit = min(search_limit, (supplies, route.actions + _DETOUR))
    return best


def route_to(table: Table, pawn: Pawn, goal: Spot) -> Route | None:
    return next((route for route in routes_from(table, pawn) if route.end == goal), None)


def routes_from(table: Table, pawn: Pawn) -> Iterator[Route]:
    """The cheapest to each tile, in order, so that a search can stop early."""
    land, reached = table.land, set()
    queue = [Route(0, 0, pawn.spot, ())]
    while queue:
        route = heapq.heappop(queue)
        supplies, actions, here, steps = route
        if here in reached:
            continue
        reached.add(here)
        yield route
        for near in land.passable_beside(here):
            if near not in reached:
                cost = land.cost_to_enter(near, pawn.gear)
                if cost <= pawn.actions_a_turn:
                    toll = land.toll(here, near)
                    onward = Route(supplies + toll, actions + cost, near, (*steps, near))
                    heapq.heappush(queue, onward)
