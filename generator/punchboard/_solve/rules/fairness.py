"""`fair`: no start is much better placed than another."""

from collections.abc import Iterator

from punchboard._core.diagnostics import input_error
from punchboard._core.grid import Cell
from punchboard._core.words import some
from punchboard._model import values
from punchboard._model.layout import Layout
from punchboard._model.rules import Rule
from punchboard._model.selectors import in_words
from punchboard._model.setup import Marker
from punchboard._solve.budget import Budget
from punchboard._solve.rules.results import Evidence, Fault, Results, overlay_of
from punchboard._solve.rules.statements import fair_measure
from punchboard._solve.rules.terrain import Paths, Terrain
from punchboard._solve.rules.walking import costs_to, routes_from, way_to

_MOST_STARTS_LISTED = 12
_ROUNDING = 1e-6  # More than a sum of costs can change when it is added up from the other end.


def check_fair(rule: Rule, terrain: Terrain, budget: Budget) -> Results:
    if rule.bounds.most is None:
        return _check_nearest(rule, terrain, budget)
    return _check_shares(rule, rule.bounds.most, terrain, budget)


def _check_nearest(rule: Rule, terrain: Terrain, budget: Budget) -> Results:
    starts, paths = terrain.select(rule.subject), Paths(terrain, rule.via)
    goals = set(terrain.select(rule.other))
    costs = costs_to(goals, terrain, paths, budget)
    if stranded := [start for start in starts if start not in costs]:
        what = f"no way leads from {some(stranded)} to any {in_words(rule.other)}"
        yield Fault(what, "Open one", stranded)
    scores = {start: costs[start] for start in starts if start in costs}
    if not scores:
        return
    gap = _gap_in(scores)
    yield from _unfairness(rule, scores, gap)

    # Only a rule that holds needs every way for its proof.
    is_broken = bool(stranded) or gap > rule.gap
    ways = []
    for start in list(scores)[: _MOST_STARTS_LISTED if is_broken else None]:
        routes = routes_from(start, terrain, paths, budget, scores[start] + _ROUNDING)
        near = sorted(goals.intersection(routes.costs))
        ways.append(way_to(min(near, key=routes.costs.__getitem__), routes))
    lines = tuple(map(str, ways[:_MOST_STARTS_LISTED]))
    yield Evidence(_title(rule), lines, tuple(ways), {"gap": gap}, overlay_of(ways))


def _check_shares(rule: Rule, limit: float, terrain: Terrain, budget: Budget) -> Results:
    paths = Paths(terrain, rule.via)
    worth = {cell: _worth(cell, rule, terrain) for cell in terrain.select(rule.other)}
    scores: dict[Cell, float] = {}
    lines: list[str] = []
    for start in terrain.select(rule.subject):
        costs = routes_from(start, terrain, paths, budget, limit).costs
        near = sorted(cell for cell in costs if cell in worth)
        scores[start] = round(sum(worth[cell] for cell in near), 9)
        if len(lines) < _MOST_STARTS_LISTED:
            lines.append(f"{start} has {scores[start]:g}" + (f": {some(near)}" if near else ""))
    if scores:
        gap = _gap_in(scores)
        yield from _unfairness(rule, scores, gap)
        yield Evidence(_title(rule), tuple(lines), (), {"gap": gap}, overlay_of([]))


def _gap_in(scores: dict[Cell, float]) -> float:
    return round(max(scores.values()) - min(scores.values()), 9)


def _title(rule: Rule) -> str:
    return f"From each {in_words(rule.subject)}, {fair_measure(rule)}"


def _unfairness(rule: Rule, scores: dict[Cell, float], gap: float) -> Iterator[Fault]:
    if gap > rule.gap:
        low, high = min(scores, key=scores.__getitem__), max(scores, key=scores.__getitem__)
        worse, better = (high, low) if rule.bounds.most is None else (low, high)
        what = (
            f"{fair_measure(rule)} is {scores[better]:g} from {better} and {scores[worse]:g} "
            f"from {worse}, and the gap may be {rule.gap:g} at most"
        )
        mend = f"Bring {in_words(rule.other)} nearer to {worse}, or further from {better}"
        yield Fault(what, mend, [worse, better])


def token_worth(marker: Marker, rule: Rule, layout: Layout) -> float:
    items = layout.game.items_of(marker.piece) if marker.piece else ()
    found = {item.fields.read(rule.summed, values.number, 0.0) for item in items}
    if len(found) > 1:
        message = f"the marker {marker.name} stands for items that differ in {rule.summed}"
        raise input_error(rule.location, f"{message}; give each its own marker")
    return sum(found)


def _worth(cell: Cell, rule: Rule, terrain: Terrain) -> float:
    """A marker that is a piece of the game has its own worth. Otherwise it is the tile's."""
    if not rule.summed:
        return 1
    layout = terrain.layout
    markers = [layout.setup.markers.get(name) for name in layout.markers_on(cell)]
    tokens = [marker for marker in markers if marker and marker.piece and marker.name in rule.other]
    total = sum(token_worth(marker, rule, layout) for marker in tokens)
    names = [marker.name for marker in tokens]
    others = tuple(term for term in rule.other if term not in names)
    if not tokens or terrain.selects(others, cell):
        total += layout.field_of(layout.tiles[cell].symbol, rule.summed, values.number, 0.0)
    return total
