"""The rules about getting from one piece to another: `connected` and `reach`."""

from punchboard._core.grid import Cell
from punchboard._core.words import some
from punchboard._model.rules import Rule
from punchboard._model.selectors import ALL, in_words
from punchboard._solve.budget import Budget
from punchboard._solve.graph import Routes, regions_of
from punchboard._solve.rules.results import MOST_TRAILS, Evidence, Fault, Results, Way, overlay_of
from punchboard._solve.rules.terrain import Paths, Terrain

_MOST_WAYS = 12


def routes_from(source: Cell, terrain: Terrain, paths: Paths, budget: Budget) -> Routes:
    budget.spend(4 * len(terrain.layout.tiles))
    return Routes([source], terrain.entry_costs.get, paths)


def way_to(target: Cell, routes: Routes) -> Way:
    return Way((tuple(routes.to(target)),), routes.costs[target])


def check_connected(rule: Rule, terrain: Terrain, budget: Budget) -> Results:
    cells, paths = terrain.select(rule.subject), Paths(terrain, rule.via)
    budget.spend(4 * len(cells))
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
    dearest: list[Way] = []
    for source in terrain.select(rule.sources):
        routes = routes_from(source, terrain, paths, budget)
        costs = routes.costs
        reached = [cell for cell in targets if cell in costs]
        if cut_off := [cell for cell in targets if cell not in costs]:
            what = f"no way leads from {source} to {some(cut_off)}"
            yield Fault(what, "Open one", [*cut_off, source])
        if far := [cell for cell in reached if costs[cell] not in rule.bounds]:
            prices = some([f"{cell} costs {costs[cell]:g}" for cell in far])
            what = f"from {source}, {prices}, and the limit is {rule.bounds.most:g}"
            yield Fault(what, "Move them closer", [*far, source])

        reached.sort(key=costs.__getitem__, reverse=True)
        dearest += [way_to(cell, routes) for cell in reached[:_MOST_WAYS] if cell != source]
        dearest = sorted(dearest, key=lambda way: way.cost, reverse=True)[:_MOST_WAYS]
    if dearest:
        yield Evidence(
            f"The best ways to the furthest {in_words(rule.subject)}",
            tuple(map(str, dearest[:MOST_TRAILS])),
            tuple(dearest),
            {"cost": dearest[0].cost},
            overlay_of(dearest),
        )
