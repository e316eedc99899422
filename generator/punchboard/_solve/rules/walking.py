"""The rules about getting from one piece to another: `connected` and `reach`."""

import heapq
import math
from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter

from punchboard._core.grid import Cell
from punchboard._core.words import some
from punchboard._model.rules import Rule
from punchboard._model.selectors import ALL, in_words
from punchboard._solve.budget import Budget
from punchboard._solve.graph import Routes, regions_of
from punchboard._solve.rules.results import MOST_TRAILS, Evidence, Fault, Results, Way, overlay_of
from punchboard._solve.rules.terrain import Paths, Terrain

_MOST_WAYS = 12
_STEPS_A_CELL = 4


def routes_from(
    source: Cell, terrain: Terrain, paths: Paths, budget: Budget, limit: float = math.inf
) -> Routes:
    routes = Routes([source], terrain.entry_costs.get, paths, limit)
    budget.spend(_STEPS_A_CELL * len(routes.costs))
    return routes


def costs_to(
    goals: Iterable[Cell], terrain: Terrain, paths: Paths, budget: Budget
) -> dict[Cell, float]:
    """From every cell with a way to a goal, to the nearest one. One search serves them all."""
    entry_costs = terrain.entry_costs
    costs: dict[Cell, float] = {}
    queue = [(0.0, goal) for goal in sorted(goals)]
    while queue:
        cost, cell = heapq.heappop(queue)
        if cell in costs:
            continue
        costs[cell] = round(cost, 9)
        # A way may start on a blocked cell, but never enters one.
        for neighbour in paths.neighbours(cell) if cell in entry_costs else ():
            if neighbour not in costs:
                heapq.heappush(queue, (cost + entry_costs[cell], neighbour))
    budget.spend(_STEPS_A_CELL * len(costs))
    return costs


def way_to(target: Cell, routes: Routes) -> Way:
    return Way((tuple(routes.to(target)),), routes.costs[target])


def check_connected(rule: Rule, terrain: Terrain, budget: Budget) -> Results:
    cells, paths = terrain.select(rule.subject), Paths(terrain, rule.via)
    budget.spend(_STEPS_A_CELL * len(cells))
    regions = regions_of(cells, paths)
    if len(regions) > 1:
        roots = set(terrain.select(rule.sources))
        rooted = [region for region in regions if roots.intersection(region)]
        main = max(rooted or regions, key=len)
        apart = sorted(set(cells) - set(main))
        main_name = min(roots.intersection(main), default="the largest")
        subject = "pieces" if rule.subject == (ALL,) else f"{in_words(rule.subject)} cells"
        what = (
            f"the {subject} form {len(regions)} regions, "
            f"with {some(apart)} cut off from {main_name}"
        )
        yield Fault(what, "Open a way between them", apart)


def check_reach(rule: Rule, terrain: Terrain, budget: Budget) -> Results:
    targets, paths = terrain.select(rule.subject), Paths(terrain, rule.via)
    furthest: list[tuple[float, Cell, Cell, Routes | None]] = []
    for source, costs, routes in _costs_by_source(rule, terrain, paths, budget):
        reached = [cell for cell in targets if cell in costs]
        if cut_off := [cell for cell in targets if cell not in costs]:
            what = f"no way leads from {source} to {some(cut_off)}"
            yield Fault(what, "Open one", [*cut_off, source])
        if far := [cell for cell in reached if costs[cell] not in rule.bounds]:
            prices = some([f"{cell} costs {costs[cell]:g}" for cell in far])
            what = f"from {source}, {prices}, and the limit is {rule.bounds.most:g}"
            yield Fault(what, "Move them closer", [*far, source])

        reached.sort(key=costs.__getitem__, reverse=True)
        ends = [cell for cell in reached[:_MOST_WAYS] if cell != source]
        furthest += [(costs[cell], source, cell, routes) for cell in ends]
        furthest = sorted(furthest, key=itemgetter(0), reverse=True)[:_MOST_WAYS]

    dearest = [
        way_to(target, routes or routes_from(source, terrain, paths, budget))
        for _, source, target, routes in furthest
    ]
    if dearest:
        yield Evidence(
            f"The best ways to the furthest {in_words(rule.subject)}",
            tuple(map(str, dearest[:MOST_TRAILS])),
            tuple(dearest),
            {"cost": dearest[0].cost},
            overlay_of(dearest),
        )


def _costs_by_source(
    rule: Rule, terrain: Terrain, paths: Paths, budget: Budget
) -> Iterator[tuple[Cell, Mapping[Cell, float], Routes | None]]:
    """Each source, with its costs to the targets, and its routes if it had a search of its own.

    Searching from the targets is quicker if they are few, but finds no fault until it is over.
    """
    sources, targets = terrain.select(rule.sources), terrain.select(rule.subject)
    searches = len(targets) + _MOST_WAYS
    is_affordable = searches * _STEPS_A_CELL * len(terrain.layout.tiles) <= budget.left // 2
    if searches < len(sources) and is_affordable:
        inward = {target: costs_to([target], terrain, paths, budget) for target in targets}
        for source in sources:
            costs = {target: each[source] for target, each in inward.items() if source in each}
            yield source, costs, None
    else:
        for source in sources:
            routes = routes_from(source, terrain, paths, budget)
            yield source, routes.costs, routes
