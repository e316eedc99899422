"""Which fights pay, and whether a treasure could make up for the lack of one."""

from collections.abc import Iterator

from punchboard._games.traps_and_treasures.cards import Outcome, Stakes, Treasure
from punchboard._games.traps_and_treasures.table import Table

# These bring no gold into play, open no room, and save nobody who is at full health.
_IDLE_EFFECTS = ("heal", "hurry", "dash", "boost", "send", "mug", "nap")
_EARNING_EFFECTS = ("sell", "bounty")
_SAVING_EFFECTS = ("shield", "rescue")
_DIGGING_EFFECTS = ("tunnel",)
_KNOWN_EFFECTS = (*_IDLE_EFFECTS, *_EARNING_EFFECTS, *_SAVING_EFFECTS, *_DIGGING_EFFECTS)


def outcomes_on(table: Table, level: int) -> Iterator[Outcome]:
    for card in table.monsters:
        yield from card.levels[level - 1].rolls


def is_survivable(table: Table, stakes: Stakes) -> bool:
    return not stakes.kills and stakes.health_lost < table.max_health


def pays(table: Table, stakes: Stakes) -> bool:
    """Whether a rested player who gets this again and again ends up with the target."""
    # What is lost after a gain goes back to the pile, so that much is never held.
    pile_suffices = table.pile is None or table.pile - stakes.gold_lost >= table.target
    return stakes.net_gold > 0 and is_survivable(table, stakes) and pile_suffices


def best_income(table: Table, level: int) -> int:
    """The most gold that a rested player can take from one fight and live."""
    stakes = (outcome.stakes for outcome in outcomes_on(table, level))
    return max((each.net_gold for each in stakes if is_survivable(table, each)), default=0)


def _has_income(table: Table, level: int) -> bool:
    return any(pays(table, outcome.stakes) for outcome in outcomes_on(table, level))


def paying_levels(table: Table, depth: int) -> list[int]:
    """Those with an income, down to level `depth`."""
    return [level for level in range(1, depth + 1) if _has_income(table, level)]


def mean_income(table: Table, level: int) -> float:
    """The gold that is printed on the level's rows, less the gold that they take, for one fight."""
    rows = [(card.copies, roll) for card in table.monsters for roll in card.levels[level - 1].rolls]
    gold = sum(copies * roll.stakes.net_gold for copies, roll in rows)
    return round(gold / max(1, sum(copies for copies, _ in rows)), 2)


def strange_treasures(table: Table) -> list[Treasure]:
    """Those with an effect of the designer's own, which might do anything."""
    return [card for card in table.treasures if card.effect not in _KNOWN_EFFECTS]


def treasures_that_might_win(table: Table, depth: int) -> list[Treasure]:
    """Generous on purpose: only an empty list proves that treasures cannot help."""
    in_reach = [each for level in range(1, depth + 1) for each in outcomes_on(table, level)]
    if not any(outcome.treasures > 0 for outcome in in_reach):
        return []
    if table.pile is not None and table.pile < table.target:
        return strange_treasures(table)

    deeper = range(depth + 1, table.levels + 1)
    beyond = [each for level in deeper for each in outcomes_on(table, level)]
    useful: list[str] = [*_EARNING_EFFECTS]
    if any(outcome.stakes.net_gold > 0 for outcome in in_reach):
        useful += _SAVING_EFFECTS
    if any(outcome.stakes.net_gold > 0 for outcome in beyond):
        useful += _DIGGING_EFFECTS
    return [card for card in table.treasures if card.effect in useful] + strange_treasures(table)
