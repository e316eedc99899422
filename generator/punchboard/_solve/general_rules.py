"""The rules that any game can state in its `setup` section."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from punchboard._core.diagnostics import BadValueError
from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed, nearest, quoted
from punchboard._model import values
from punchboard._model.fields import Fields
from punchboard._model.layout import Layout
from punchboard._model.setup import WALKABLE, Rule, Selector, Symbol
from punchboard._model.values import Raw
from punchboard._model.verdict import Examination, Remark
from punchboard._solve.budget import Budget
from punchboard._solve.graph import Routes, steps_from

T = TypeVar("T")

_WALKING_FIELDS = ("blocked", "move_cost")
_LIKE_A_FIELD = 0.8


class Terrain:
    """A layout as the rules see it."""

    def __init__(self, layout: Layout, budget: Budget) -> None:
        self.layout = layout
        self.grid = layout.grid
        self.budget = budget

    @cached_property
    def entry_costs(self) -> dict[Cell, float]:
        """The cost to enter each cell that is not blocked."""
        symbols = dict.fromkeys(tile.symbol for tile in self.layout.tiles.values())
        costs = {
            symbol: self._field(symbol, "move_cost", _cost, 1.0)
            for symbol in symbols
            if not self._field(symbol, "blocked", values.flag, False)
        }
        tiles = self.layout.tiles.items()
        return {cell: costs[tile.symbol] for cell, tile in tiles if tile.symbol in costs}

    def select(self, selector: Selector) -> list[Cell]:
        """A symbol also selects the cells where a layout pins one of its items."""
        layout = self.layout
        cells = {cell for cell, tile in layout.tiles.items() if tile.symbol.name in selector}
        for name in selector:
            cells.update(layout.marked(name))
            if name == WALKABLE:
                cells.update(self.entry_costs)
            if symbol := layout.setup.legend.get(name):
                covered = layout.cells_of(symbol.piece.component, symbol.piece.item)
                cells.update(
                    cell
                    for cell in covered
                    if layout.tiles[cell].symbol.name not in layout.setup.legend
                )
        return sorted(cells)

    def _field(self, symbol: Symbol, name: str, parse: Callable[[Raw], T], default: T) -> T:
        return self.layout.field_of(symbol, name, parse, default)


def examine_rules(layout: Layout, budget: Budget) -> Iterator[Examination]:
    checks = tuple((rule.kind, describe(rule)) for rule in layout.setup.rules)
    yield Examination(warnings=tuple(rule_warnings(layout)), checks=checks)
    for problem in rule_problems(layout, budget):
        yield Examination(problems=(problem,))


def examine_stock(_bare: Layout) -> Examination:
    return Examination()


def rule_problems(layout: Layout, budget: Budget) -> Iterator[Remark]:
    terrain = Terrain(layout, budget)
    for rule in layout.setup.rules:
        for message, cells in _CHECKS[rule.kind](rule, terrain):
            yield Remark(rule.kind, message, tuple(cells))


def rule_warnings(layout: Layout) -> Iterator[Remark]:
    """Slips that would let a rule pass without testing anything."""
    walking = [rule for rule in layout.setup.rules if rule.kind in ("reach", "connected")]
    if walking:
        yield from _idle_rules(walking, Terrain(layout, Budget()))
        for symbol in layout.symbols_used:
            for item in layout.game.items_of(symbol.piece):
                yield from _unread_fields(item.fields)


def _idle_rules(rules: list[Rule], terrain: Terrain) -> Iterator[Remark]:
    for rule in rules:
        for empty in [selector for selector in rule.selectors if not terrain.select(selector)]:
            message = f"the map has no {_named(empty)}, so the {rule.kind} rule tests nothing"
            yield Remark("idle-rule", message)


def _unread_fields(fields: Fields) -> Iterator[Remark]:
    for name in [name for name, value in fields.values.items() if value]:
        meant = nearest(name, _WALKING_FIELDS, _LIKE_A_FIELD)
        if meant and not fields.values.get(meant):
            place = fields.location_of(name)
            message = f"no rule reads {quoted(name)} ({place}); did you mean {quoted(meant)}?"
            yield Remark("unread-field", message, key="game")


def describe(rule: Rule) -> str:
    """The rule as a statement that holds on a playable layout."""
    first, last = _named(rule.selectors[0]), _named(rule.selectors[-1])
    if rule.kind == "count":
        return f"the number of {first} is {_bounds(rule)}"
    if rule.kind == "connected":
        return f"all {first} cells form one region"
    if rule.kind == "apart":
        return f"{first} and {last} are {_bounds(rule)} apart"
    limit = "" if rule.most is None else f" at a cost of {_bounds(rule)}"
    return f"every {first} can be reached from every {last}{limit}"


_Faults = Iterator[tuple[str, list[Cell]]]


def _count(rule: Rule, terrain: Terrain) -> _Faults:
    cells = terrain.select(rule.selectors[0])
    if not _is_within(len(cells), rule):
        mend = "Add more" if len(cells) < (rule.least or 0) else "Take some away"
        found = f"{len(cells)} × {_named(rule.selectors[0])}"
        yield f"the map has {found}, and needs {_bounds(rule)}. {mend}", cells


def _connected(rule: Rule, terrain: Terrain) -> _Faults:
    cells = terrain.select(rule.selectors[0])
    remaining = set(cells)
    regions = []
    for cell in cells:
        if cell in remaining:
            regions.append(sorted(steps_from([cell], remaining, terrain.grid)))
            remaining.difference_update(regions[-1])
    if len(regions) > 1:
        largest = max(regions, key=len)
        apart = sorted(set(cells) - set(largest))
        message = (
            f"the {_named(rule.selectors[0])} cells form {len(regions)} regions, with "
            f"{listed(apart)} cut off from the largest. Open a way between them"
        )
        yield message, apart


def _reach(rule: Rule, terrain: Terrain) -> _Faults:
    targets = terrain.select(rule.selectors[0])
    for source in terrain.select(rule.selectors[1]):
        terrain.budget.spend(4 * len(terrain.layout.tiles))
        costs = Routes([source], terrain.entry_costs.get, terrain.grid).costs
        if cut_off := [cell for cell in targets if cell not in costs]:
            message = f"no way leads from {source} to {listed(cut_off)}. Open one"
            yield message, [*cut_off, source]
        if far := [cell for cell in targets if cell in costs and not _is_within(costs[cell], rule)]:
            prices = listed(f"{cell} costs {costs[cell]:g}" for cell in far)
            message = f"from {source}, {prices}, and the limit is {rule.most:g}. Move them closer"
            yield message, [*far, source]


def _apart(rule: Rule, terrain: Terrain) -> _Faults:
    firsts, seconds = (terrain.select(selector) for selector in rule.selectors)
    shared = {name for name in rule.selectors[0] if name in rule.selectors[1]}
    same_things = set(terrain.select(tuple(shared)))
    terrain.budget.spend(len(firsts) * len(seconds))
    pairs = {
        (min(first, second), max(first, second))
        for first in firsts
        for second in seconds
        # Nothing is measured against itself, but a marker is 0 from the piece under it.
        if first != second or first not in same_things
        if not _is_within(terrain.grid.distance(first, second), rule)
    }
    if pairs:
        first, second = min(pairs)
        others = f", like {counted(len(pairs) - 1, 'other pair')}" if len(pairs) > 1 else ""
        message = (
            f"{first} and {second} are {terrain.grid.distance(first, second)} apart{others}. "
            f"Move them so that {describe(rule)}"
        )
        yield message, sorted({cell for pair in pairs for cell in pair})


def _cost(raw: Raw) -> float:
    cost = values.number(raw)
    if cost < 0:
        raise BadValueError("a cost cannot be negative")
    return cost


def _is_within(value: float, rule: Rule) -> bool:
    is_enough = rule.least is None or value >= rule.least
    return is_enough and (rule.most is None or value <= rule.most)


def _bounds(rule: Rule) -> str:
    if rule.least == rule.most:
        return f"exactly {rule.least:g}"
    limits = (("at least", rule.least), ("at most", rule.most))
    return listed(f"{words} {limit:g}" for words, limit in limits if limit is not None)


def _named(selector: Selector) -> str:
    return listed(selector, "or")


_CHECKS: Mapping[str, Callable[[Rule, Terrain], _Faults]] = {
    "count": _count,
    "connected": _connected,
    "reach": _reach,
    "apart": _apart,
}
