"""Walks a reported way step by step. It shares no logic with the searches that it checks."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from punchboard._core.grid import Cell
from punchboard._model.rules import Rule
from punchboard._solve.budget import Budget
from punchboard._solve.replay import cell_named, require
from punchboard._solve.rules.terrain import Terrain

_ROUNDING = 2e-9  # Costs are reported to nine places.


def replay_way(rule: Rule, terrain: Terrain, way: Mapping[str, Any], budget: Budget) -> None:
    moves = [[cell_named(name) for name in move] for move in way["moves"]]
    require(moves and all(moves), "a move has no cells")
    budget.spend(sum(map(len, moves)))
    starts = rule.subject if rule.kind == "fair" else rule.sources
    goals = rule.subject if rule.kind == "reach" else rule.other
    require(terrain.selects(starts, moves[0][0]), f"the way may not start on {moves[0][0]}")
    require(terrain.selects(goals, moves[-1][-1]), f"the way may not end on {moves[-1][-1]}")
    for before, after in pairwise(moves):
        require(before[-1] == after[0], f"the runner is not on {after[0]}")

    costs = [_walk(move, rule, terrain) for move in moves]
    is_priced_right = math.isclose(sum(costs), way["cost"], abs_tol=_ROUNDING)
    require(is_priced_right, f"the way does not cost {way['cost']}")
    if rule.kind == "outrun":
        require(max(costs) <= rule.speed + _ROUNDING, "a move costs more than the runner's speed")
        _race(moves, rule, terrain, budget)
    elif rule.kind == "reach":
        require(way["cost"] in rule.bounds, "the way costs too much")


def _walk(move: Sequence[Cell], rule: Rule, terrain: Terrain) -> float:
    for here, there in pairwise(move):
        around = terrain.grid.neighbours(here)
        require(there in around, f"{there} does not touch {here}")
        require(there in terrain.entry_costs, f"{there} cannot be entered")
        is_open = terrain.may_cross(here, around.index(there), there, rule.via)
        require(is_open, f"an edge bars the step from {here} to {there}")
    return sum(terrain.entry_costs[cell] for cell in move[1:])


def _race(moves: Sequence[Sequence[Cell]], rule: Rule, terrain: Terrain, budget: Budget) -> None:
    def is_fuel(cell: Cell) -> bool:
        return terrain.selects(rule.through, cell) if rule.through else cell in terrain.entry_costs

    taken = set(terrain.select(rule.subject))
    front = set(taken)
    for number, move in enumerate(moves, start=1):
        require(taken.isdisjoint(move), f"the hazard has the runner in round {number}")
        steps_left = rule.spread if number > rule.delay else 0
        while front and steps_left:
            front = {
                near
                for cell in front
                for side, near in enumerate(terrain.grid.neighbours(cell))
                if near not in taken and is_fuel(near)
                if rule.through or terrain.may_cross(cell, side, near, ())
            }
            taken |= front
            steps_left -= 1
    budget.spend(4 * len(taken))
