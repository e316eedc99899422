"""One player on one corridor, with no regard for turns: what each step of a plan does."""

from collections import defaultdict
from typing import Literal, NamedTuple

from punchboard._core.frozen import frozen
from punchboard._games.traps_and_treasures.cards import MonsterCard, Stakes
from punchboard._games.traps_and_treasures.table import Table


class Standing(NamedTuple):
    position: int  # Moves from home.
    health: int
    carried: int
    banked: int
    deck: tuple[int, ...]  # The cards of each family that are still to be drawn.


class Fight(NamedTuple):
    family: int
    level: int
    stakes: Stakes


class Step(NamedTuple):
    deed: Literal["move", "fight", "rest"]
    after: Standing
    fight: Fight | None = None


Plan = list[Step]


@frozen
class Family:
    """Monster cards that offer the same stakes, so that a plan need not tell them apart."""

    cards: tuple[MonsterCard, ...]
    stakes: tuple[tuple[Stakes, ...], ...]  # For each level.


class Expedition:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.families = _families(table)
        self.full_deck = tuple(sum(card.copies for card in each.cards) for each in self.families)
        self.start = Standing(0, table.max_health, 0, 0, self.full_deck)

    def cost_of(self, plan: Plan) -> int:
        return sum(self.table.costs[step.deed] for step in plan)

    def move(self, now: Standing, by: int) -> Step:
        return Step("move", now._replace(position=now.position + by))

    def rest(self, now: Standing) -> Step:
        most = self.table.max_health
        if now.position == 0:
            return Step("rest", Standing(0, most, 0, now.banked + now.carried, now.deck))
        return Step("rest", now._replace(health=min(most, now.health + self.table.rest_heals)))

    def fight(self, now: Standing, fight: Fight) -> Step:
        """Death shows as a return to position 0."""
        table, stakes = self.table, fight.stakes
        left = (
            *now.deck[: fight.family],
            now.deck[fight.family] - 1,
            *now.deck[fight.family + 1 :],
        )
        deck = left if any(left) else self.full_deck

        gold = now.carried + stakes.gold_won
        if table.pile is not None:
            gold = min(gold, table.pile - now.banked)
        gold -= stakes.gold_lost
        health = min(table.max_health, now.health + stakes.health_won)
        health += min(gold, 0) - stakes.health_lost
        if stakes.kills or health <= 0:
            return Step("fight", Standing(0, table.max_health, 0, now.banked, deck), fight)
        return Step("fight", Standing(now.position, health, max(gold, 0), now.banked, deck), fight)


def _families(table: Table) -> list[Family]:
    alike: defaultdict[tuple[frozenset[Stakes], ...], list[MonsterCard]] = defaultdict(list)
    for card in table.monsters:
        foes = card.levels[: table.levels]
        alike[tuple(frozenset(roll.stakes for roll in foe.rolls) for foe in foes)].append(card)
    return [Family(tuple(cards), _stakes_on(cards[0])) for cards in alike.values()]


def _stakes_on(card: MonsterCard) -> tuple[tuple[Stakes, ...], ...]:
    return tuple(tuple(dict.fromkeys(roll.stakes for roll in foe.rolls)) for foe in card.levels)
