"""The best plan that is cheap to find, and whether any other could take fewer actions."""

from dataclasses import replace

from punchboard._core.frozen import frozen
from punchboard._games.traps_and_treasures.dungeon import level_of
from punchboard._games.traps_and_treasures.income import best_income, paying_levels
from punchboard._games.traps_and_treasures.search.cheapest import cheaper_plan
from punchboard._games.traps_and_treasures.search.corridors import Corridor, Depth
from punchboard._games.traps_and_treasures.search.expedition import Expedition, Plan
from punchboard._games.traps_and_treasures.search.farming import farm
from punchboard._solve.budget import Budget

_MOST_STEPS_FOR_FEWEST = 400_000


@frozen
class Win:
    corridor: Corridor
    plan: Plan
    actions: int
    is_fewest: bool = False


def plan_win(expedition: Expedition, depth: Depth, budget: Budget) -> Win:
    """Some level in reach must pay. Only the first plan has to fit the budget."""
    table = expedition.table
    paying = paying_levels(table, depth.level)
    paying.sort(key=lambda level: best_income(table, level), reverse=True)

    def farmed(level: int, allowance: Budget) -> Win:
        corridor = depth.corridors[level - 1]
        plan = farm(expedition, level, len(corridor), allowance)
        return Win(corridor, plan, expedition.cost_of(plan))

    win = farmed(paying[0], budget)
    with budget.share(min(_MOST_STEPS_FOR_FEWEST, budget.left // 2)) as spare:
        for level in paying[1:]:
            win = min(win, farmed(level, spare), key=lambda each: each.actions)
        for corridor in depth.corridors:
            levels = [[level_of(table, room.cell)] for room in corridor]
            if plan := cheaper_plan(expedition, levels, win.actions, spare):
                win = Win(corridor, plan, expedition.cost_of(plan))
        if depth.is_settled and not cheaper_plan(expedition, _ideal(depth), win.actions, spare):
            win = replace(win, is_fewest=True)
    return win


def _ideal(depth: Depth) -> list[list[int]]:
    """A corridor that no dungeon can beat: each room offers every level that could be so near."""
    distances = [len(corridor) for corridor in depth.corridors]
    return [
        [level for level, distance in enumerate(distances, start=1) if distance <= position]
        for position in range(1, distances[-1] + 1)
    ]
