"""Why no fight in reach pays, and what keeps the deeper levels out of reach."""

from collections.abc import Iterator

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._games.traps_and_treasures.dungeon import first_ring, open_spaces, ring_of
from punchboard._games.traps_and_treasures.gold import pile_problems
from punchboard._games.traps_and_treasures.income import is_survivable, outcomes_on, paying_levels
from punchboard._games.traps_and_treasures.table import TILES, Table
from punchboard._model.layout import Layout
from punchboard._model.verdict import Remark

_MOST_ROOMS_NAMED = 4


def why_no_win(layout: Layout, table: Table, depth: int) -> Remark:
    """`depth` is the deepest level in reach, and none down to it has an income."""
    if short_pile := next(pile_problems(table), None):
        return short_pile
    if depth == 0:
        return _no_way_out(layout, table)
    paying = paying_levels(table, table.levels)
    if paying:
        message = (
            f"the first gold that a player can win and keep is on level {paying[0]}, from ring "
            f"{first_ring(table, paying[0])} out for {counted(table.players, 'player')}, "
            f"and {_limit(table, depth)}, "
            f"or put gold on level {depth}"
        )
        return Remark("too-shallow", message, _outermost(table))
    return _no_income(layout, table, depth)


def depth_warnings(table: Table, depth: int) -> Iterator[Remark]:
    if depth < table.levels:
        group = counted(table.players, "player")
        message = f"level {depth + 1} is never played by {group}, since {_limit(table, depth)}"
        yield Remark("unreached-level", message, _outermost(table))


def _limit(table: Table, depth: int) -> str:
    ring = first_ring(table, depth + 1)
    if not open_spaces(table):
        places = listed(_outermost(table)[:_MOST_ROOMS_NAMED], "or")
        return f"the dungeon is sealed short of ring {ring}. Give {places} a door to the outside"
    tiles = sum(table.stack.values()) - table.home_is_in_stack
    mend = "Open a way outwards or add" if len(table.rooms) > 1 else "Add"
    return (
        f"no corridor gets to ring {ring} with the {counted(tiles, 'tile')} in the stack. "
        f"{mend} tiles with doors on opposite sides"
    )


def _outermost(table: Table) -> tuple[Cell, ...]:
    furthest = max(ring_of(table, cell) for cell in table.rooms)
    return tuple(cell for cell in table.rooms if ring_of(table, cell) == furthest)


def _no_way_out(layout: Layout, table: Table) -> Remark:
    game = layout.game
    if table.rooms[table.home]:
        fault, mend = "no tile can be laid at a door of home", "Add tiles with a door that fits"
        location = game.component(TILES).location
    else:
        fault, mend = "home has no door", "List some in home_open"
        location = game.constants.location_of("home_open")
    message = f"{fault}, so nobody can leave, and there are no fights at home. {mend}"
    return Remark("no-way-out", message, (table.home,), location=location)


def _no_income(layout: Layout, table: Table, depth: int) -> Remark:
    levels = range(1, depth + 1)
    outcomes = [each for level in levels for each in outcomes_on(table, level)]
    gains = [each for each in outcomes if each.stakes.net_gold > 0]
    safe = [each for each in gains if is_survivable(table, each.stakes)]
    if safe:
        gentlest = min(safe, key=lambda each: each.stakes.gold_lost)
        needed = table.target + gentlest.stakes.gold_lost
        message = (
            f"every gain puts gold back in the pile, as {gentlest.text} does, "
            f"so nobody can hold {table.target}. Raise gold to {needed}"
        )
        return Remark("too-little-gold", message, key="gold")

    where = f"on level {listed(levels, 'or')}"
    if gains:
        gentlest = min(gains, key=lambda each: each.stakes.health_lost)
        message = (
            f"every outcome with gold {where} kills, even {gentlest.text}, and the dead drop "
            f"their gold. Make one cost less than {table.max_health} health"
        )
    else:
        message = f"no monster gives gold {where}, and duels only move it about. Put some on a card"
    return Remark("no-income", message, location=layout.game.component("monsters").location)
