"""A plan that always works: stay in one paying room, and go through the deck until rich.

A paying card comes round once in each pass of the deck. The cards between may be deadly, but
whoever banks before facing them has nothing to lose.
"""

from punchboard._games.traps_and_treasures.cards import Stakes
from punchboard._games.traps_and_treasures.income import is_survivable, pays
from punchboard._games.traps_and_treasures.search.expedition import Expedition, Fight, Plan, Step
from punchboard._solve.budget import Budget

_STEPS_PER_DEED = 10


def farm(expedition: Expedition, level: int, distance: int, budget: Budget) -> Plan:
    """Some card must pay on `level`, whose room is `distance` moves from home."""
    return _Farmer(expedition, level, distance, budget).work()


class _Farmer:
    def __init__(self, expedition: Expedition, level: int, distance: int, budget: Budget) -> None:
        self._expedition = expedition
        self._table = expedition.table
        self._distance = distance
        self._budget = budget
        self._now = expedition.start
        self._plan: Plan = []
        fights = [
            Fight(index, level, max(family.stakes[level - 1], key=self._appeal))
            for index, family in enumerate(expedition.families)
        ]
        self._fights = sorted(fights, key=lambda fight: self._appeal(fight.stakes), reverse=True)

    def work(self) -> Plan:
        while self._now.banked + self._now.carried < self._table.target:
            fight = next(each for each in self._fights if self._now.deck[each.family])
            self._walk_to(self._distance)
            if self._is_setback(fight):
                self._prepare_for(fight)
            self._take(self._expedition.fight(self._now, fight))
        self._bank()
        return self._plan

    def _appeal(self, stakes: Stakes) -> tuple[int, ...]:
        income = stakes.net_gold if pays(self._table, stakes) else 0
        return (income, not stakes.kills, -stakes.gold_lost, stakes.health_won - stakes.health_lost)

    def _is_setback(self, fight: Fight) -> bool:
        after = self._expedition.fight(self._now, fight).after
        wastes_income = after.position == 0 and pays(self._table, fight.stakes)
        return wastes_income or after.carried < self._now.carried

    def _prepare_for(self, fight: Fight) -> None:
        """Rest on the spot if that is enough and is cheaper than a trip home."""
        table, stakes = self._table, fight.stakes
        shortfall = stakes.health_lost + 1 - stakes.health_won - self._now.health
        if is_survivable(table, stakes) and table.rest_heals and not stakes.gold_lost:
            rests = -(-shortfall // table.rest_heals)
            trip = 2 * self._distance * table.costs["move"] + table.costs["rest"]
            if rests * table.costs["rest"] < trip:
                for _ in range(rests):
                    self._take(self._expedition.rest(self._now))
                return
        self._bank()
        self._walk_to(self._distance)

    def _bank(self) -> None:
        self._walk_to(0)
        self._take(self._expedition.rest(self._now))

    def _walk_to(self, position: int) -> None:
        while self._now.position != position:
            self._take(self._expedition.move(self._now, 1 if self._now.position < position else -1))

    def _take(self, step: Step) -> None:
        self._budget.spend(_STEPS_PER_DEED + len(self._fights) // 4)
        self._plan.append(step)
        self._now = step.after
