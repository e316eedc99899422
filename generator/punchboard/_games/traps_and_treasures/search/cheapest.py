"""The plan with the fewest actions on a corridor, by A* over health, gold and the deck."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import count

from punchboard._games.traps_and_treasures.search.expedition import (
    Expedition,
    Fight,
    Plan,
    Standing,
    Step,
)
from punchboard._solve.budget import Budget

_STEPS_PER_STANDING = 10

_Earnings = list[tuple[int, int]]  # Each family's most gold and its index, richest first.


def cheaper_plan(
    expedition: Expedition, levels: Sequence[Sequence[int]], than: int, budget: Budget
) -> Plan | None:
    """The cheapest plan, if it costs less `than` that many actions.

    `levels` has an entry for each room out from home: the levels that may be fought there.
    """
    table = expedition.table
    estimate = _Estimate(expedition, levels, budget)
    start = expedition.start
    costs = {start: 0}
    came_from: dict[Standing, tuple[Standing, Step]] = {}
    order = count()
    queue = [(estimate.actions_left(start), 0.0, next(order), start)]
    while queue and queue[0][0] < than:
        *_, now = heapq.heappop(queue)
        if now.banked >= table.target:
            return _traced(came_from, now)
        for step in _steps_from(expedition, levels, now):
            budget.spend(_STEPS_PER_STANDING)
            cost = costs[now] + table.costs[step.deed]
            if cost < costs.get(step.after, than):
                costs[step.after] = cost
                came_from[step.after] = (now, step)
                left = estimate.actions_left(step.after)
                heapq.heappush(queue, (cost + left, left, next(order), step.after))
    return None


def _steps_from(
    expedition: Expedition, levels: Sequence[Sequence[int]], now: Standing
) -> Iterator[Step]:
    yield expedition.rest(now)
    if now.position < len(levels):
        yield expedition.move(now, 1)
    if now.position > 0:
        yield expedition.move(now, -1)
        for index, family in enumerate(expedition.families):
            for level in levels[now.position - 1] if now.deck[index] else ():
                for stakes in family.stakes[level - 1]:
                    yield expedition.fight(now, Fight(index, level, stakes))


def _traced(came_from: dict[Standing, tuple[Standing, Step]], end: Standing) -> Plan:
    plan = []
    while end in came_from:
        end, step = came_from[end]
        plan.append(step)
    return plan[::-1]


class _Estimate:
    """Never too many actions: it supposes that each card pays its most, and that nothing hurts."""

    def __init__(
        self, expedition: Expedition, levels: Sequence[Sequence[int]], budget: Budget
    ) -> None:
        self._expedition = expedition
        self._budget = budget
        self._earnings: dict[int, _Earnings] = {}  # By the furthest position that is fought in.
        most = [0] * len(expedition.families)
        for position, choices in enumerate(levels, start=1):
            budget.spend(len(most) * len(choices))
            better = [
                max(most[index], *(self._most_gold(index, level) for level in choices))
                for index in range(len(most))
            ]
            if better != most:
                most = better
                self._earnings[position] = sorted(zip(most, count()), reverse=True)

    def actions_left(self, now: Standing) -> float:
        table = self._expedition.table
        move, fight, rest = (table.costs[deed] for deed in ("move", "fight", "rest"))
        unbanked = table.target - now.banked
        if unbanked <= 0:
            return 0
        ways = [now.position * move] if now.carried >= unbanked else []
        for furthest, earnings in self._earnings.items():
            self._budget.spend(len(earnings))
            moves = 2 * max(furthest, now.position) - now.position
            ways.append(moves * move + fight * self._fights(earnings, now, unbanked - now.carried))
            if 2 * furthest < moves:  # Dying is a quick way home.
                ways.append(2 * furthest * move + fight * self._fights(earnings, now, unbanked))
        return min(ways, default=float("inf")) + rest

    def _most_gold(self, family: int, level: int) -> int:
        max_health = self._expedition.table.max_health
        stakes = self._expedition.families[family].stakes[level - 1]
        return max((each.net_gold for each in stakes if each.health_lost < max_health), default=0)

    def _fights(self, earnings: _Earnings, now: Standing, gold: int) -> int:
        """The fewest cards that hold `gold`: the rest of this pass, whole passes, and a part."""
        full_deck = self._expedition.full_deck
        drawn, gold = _draw(earnings, now.deck, gold)
        if gold <= 0:
            return drawn
        per_pass = sum(most * full_deck[index] for most, index in earnings)
        passes = (gold - 1) // per_pass
        last_part, _ = _draw(earnings, full_deck, gold - passes * per_pass)
        return drawn + passes * sum(full_deck) + last_part


def _draw(earnings: _Earnings, deck: Sequence[int], gold: int) -> tuple[int, int]:
    """Draw the richest cards until they hold `gold`. Gives the cards drawn and the gold lacking."""
    drawn = 0
    for most, index in earnings:
        if gold <= 0:
            break
        cards = min(deck[index], -(-gold // most)) if most else deck[index]
        drawn += cards
        gold -= cards * most
    return drawn, gold
