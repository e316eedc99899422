"""What a fight on each level brings, for one who has read the cards but does not count them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from punchboard._core.frozen import frozen
from punchboard._games.traps_and_treasures.cards import DIE_FACES, Outcome, Stakes
from punchboard._games.traps_and_treasures.income import is_survivable
from punchboard._games.traps_and_treasures.table import Table
from punchboard._games.traps_and_treasures.treasures import TreasureCard

DEAD = 0

_LEAST_GOLD = 0.01  # For a level that pays only by luck or by way of treasures.
_LEAST_ACTIONS = 0.1  # So that a free fight is still not free of all cost in a plan.


@frozen(eq=False)
class Odds:
    gold: float  # From a fight that is survived, with what its treasures sell for. 0 if none pays.
    actions: float  # What a fight costs, less the actions that it gives.
    health_after: Mapping[int, Mapping[int, float]]  # By health before: the chance of each.


def odds_on(table: Table, treasures: Sequence[TreasureCard], level: int) -> Odds:
    rows: Counter[Outcome] = Counter()
    for card in table.monsters:
        for outcome in card.levels[level - 1].rolls:
            rows[outcome] += card.copies
    chances = {outcome: count / rows.total() for outcome, count in rows.items()}
    actions_won = sum(chance * outcome.actions for outcome, chance in chances.items())
    return Odds(
        gold=_mean_gold(table, chances, treasures, level),
        actions=max(_LEAST_ACTIONS, table.costs["fight"] - actions_won),
        health_after={
            health: _health_chances(table, chances, health)
            for health in range(1, table.max_health + 1)
        },
    )


def health_after(table: Table, stakes: Stakes, health: int) -> int:
    """For a player who can pay any gold that is lost."""
    left = min(table.max_health, health + stakes.health_won) - stakes.health_lost
    return DEAD if stakes.kills else max(DEAD, left)


def mean_theft(carried: int, mug: int) -> float:
    """From one duel with a rival who carries so much."""
    margins = range(DIE_FACES)
    return sum((DIE_FACES - by) * min(carried, by + mug) for by in margins) / DIE_FACES**2


def _health_chances(
    table: Table, chances: Mapping[Outcome, float], health: int
) -> dict[int, float]:
    after = {DEAD: 0.0}
    for outcome, chance in chances.items():
        left = health_after(table, outcome.stakes, health)
        after[left] = after.get(left, 0.0) + chance
    return after


def _mean_gold(
    table: Table, chances: Mapping[Outcome, float], treasures: Sequence[TreasureCard], level: int
) -> float:
    survived = {row: chance for row, chance in chances.items() if is_survivable(table, row.stakes)}
    if not any(row.stakes.net_gold > 0 or (row.treasures > 0 and treasures) for row in survived):
        return 0.0
    sales = sum(
        card.copies * card.amounts[level - 1] for card in treasures if card.effect == "sell"
    )
    price = sales / max(1, sum(card.copies for card in treasures))
    gold = sum(
        chance * (row.stakes.net_gold + row.treasures * price) for row, chance in survived.items()
    )
    return max(_LEAST_GOLD, gold / sum(survived.values()))
