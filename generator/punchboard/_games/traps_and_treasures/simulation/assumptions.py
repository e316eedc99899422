"""The invented values and the readings that results rest on, with the loaded kit's numbers."""

from collections import Counter
from collections.abc import Sequence

from punchboard._core.estimates import percent
from punchboard._core.words import counted, listed
from punchboard._games.traps_and_treasures.bots.odds import DEAD, odds_on
from punchboard._games.traps_and_treasures.gold import stalling_split
from punchboard._games.traps_and_treasures.income import mean_income
from punchboard._games.traps_and_treasures.setup_rules import tile_mix
from punchboard._games.traps_and_treasures.simulation.referee import MOST_IDLE_ROUNDS, MOST_ROUNDS
from punchboard._games.traps_and_treasures.table import Table
from punchboard._games.traps_and_treasures.treasures import TreasureCard


def assumptions(table: Table, treasures: Sequence[TreasureCard]) -> tuple[str, ...]:
    tiles = listed(counted(copies, shape) for shape, copies in tile_mix(table.stack).items())
    return (
        _monsters(table),
        _treasures(treasures),
        f"The stack of tiles starts as the kit's, less any on the map: {tiles or 'none'}.",
        _gold(table),
        "A dash's free moves are made in one go, and a treasure works as soon as it is drawn.",
        "Seats are numbered in the order of play, from whoever wins the roll to start.",
        "If a deeper level pays and is in reach, each game is followed by a side game of deep "
        "bots against as many farmers. Seats are drawn by lot, and an odd one goes to either side.",
        f"A game is given up after {MOST_IDLE_ROUNDS} rounds in which the players get no richer, "
        f"or {MOST_ROUNDS:,} in all.",
    )


def _monsters(table: Table) -> str:
    levels = range(1, table.levels + 1)
    gold = listed(f"{mean_income(table, level):g}" for level in levels)
    deaths = listed(
        percent(odds_on(table, (), level).health_after[table.max_health][DEAD]) for level in levels
    )
    cards = counted(sum(card.copies for card in table.monsters), "monster card")
    return (
        f"With the kit's {cards}, a fight on level {listed(levels)} pays {gold} gold on average, "
        f"and kills a rested player {deaths} of the time."
    )


def _gold(table: Table) -> str:
    pile = "has no limit" if table.pile is None else f"is a pile of {table.pile}"
    supply = f"Gold {pile}, and the target is {table.target}."
    if stalling_split(table.pile, table.players, table.target):
        return f"{supply} Bots bank even into a deadlock, and never hold back to let a rival win."
    return supply


def _treasures(treasures: Sequence[TreasureCard]) -> str:
    if not treasures:
        return "The kit has no card in a component called treasures, so no fight gives one."
    effects: Counter[str] = Counter()
    for card in treasures:
        effects[card.effect] += card.copies
    mix = listed(f"{copies} {effect}" for effect, copies in effects.items())
    return f"The treasures are the kit's: {mix}."
