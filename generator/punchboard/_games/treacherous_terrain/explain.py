"""Why a finished search found no win, and what would mend it."""

from contextlib import suppress
from dataclasses import replace

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._games.treacherous_terrain.rules import LAVA, ROTATE
from punchboard._games.treacherous_terrain.search.trails import ARRIVED, Trails, tile_of
from punchboard._games.treacherous_terrain.search.way_home import Homecoming
from punchboard._games.treacherous_terrain.search.way_out import Crossing
from punchboard._games.treacherous_terrain.table import Table
from punchboard._games.treacherous_terrain.views import BACK
from punchboard._model.verdict import Remark
from punchboard._solve.budget import Budget, BudgetSpentError


def explain_way_out(trails: Trails, budget: Budget) -> Remark:
    table = trails.table
    spaces = table.spaces(table.fronts, table.unturned)
    reached = trails.reachable(table.unturned)
    may_turn = trails.reaches_an_arrow(table.unturned)
    if may_turn or ARRIVED in reached:
        rocks = sorted(cell for cell, space in spaces.items() if space.ground == "rock")
        message = f"a supply of {table.rules.start_supply} runs out before both pawns are across"
        mend = "Raise supply, add a heart near base camp, or make the way shorter"
        with suppress(BudgetSpentError):
            if enough := _enough_supply(table, may_turn, budget):
                message += f". It takes a supply of {enough}"
                return Remark("supply", f"{message}. {mend}", tuple(rocks or sorted(spaces)))
        if ARRIVED in reached:
            return Remark("supply", f"{message}. {mend}", tuple(rocks or sorted(spaces)))

    here = [trails.cell(place, table.unturned) for place in reached if place >= 0]
    front = max((cell.column for cell in here), default=table.origin.column - 1)
    wall = sorted(
        cell
        for cell, space in spaces.items()
        if space.ground == LAVA and cell.column in (front, front + 1)
    )
    if not _closes_both_lanes(wall, front):
        ahead = sorted(cell for cell in spaces if cell.column in (front, front + 1))
        message = f"no die is high enough for a step on at {listed(ahead)}. Lower its cost"
        return Remark("step-too-dear", message, tuple(ahead))
    if may_turn:
        arrows = sorted(cell for cell, space in spaces.items() if space.effect == ROTATE)
        help_at_hand = f"no use of the arrow on {listed(arrows, 'or')} gets both pawns across"
    else:
        help_at_hand = "no arrow can be reached"
    message = (
        f"lava on {listed(wall)} closes both lanes, and {help_at_hand}. "
        "Turn a tile, or replace some of that lava"
    )
    return Remark("lava-cut", message, tuple(wall))


def explain_way_home(homecoming: Homecoming) -> Remark:
    trails = homecoming.trails
    table = trails.table
    spaces = table.spaces(table.backs, table.unturned)
    lava = sorted(cell for cell, space in spaces.items() if space.ground == LAVA)
    if homecoming.fewest_moves is None:
        reached = [tile_of(place) for place in trails.reachable(None) if place >= 0]
        tile = max(0, min(reached, default=trails.tiles) - 1)
        message = (
            f"no move gets past side 2 of tile {tile + 1}, however the tiles are turned and "
            "bridged, as nobody may stop on a bridge. Give it a space of dirt"
        )
        return Remark("no-way-home", message, table.cells_of(tile), key=BACK)
    message = (
        f"packs of {table.rules.pack_size} cannot pay for the supplies, bridges and rotations "
        "that bring both pawns home with treasure, even if each helps the other. The way takes "
        f"at least {counted(homecoming.fewest_moves, 'move')}. Ease side 2, or raise pack_size"
    )
    return Remark("pack-too-small", message, tuple(lava or sorted(spaces)), key=BACK)


def _closes_both_lanes(wall: list[Cell], front: int) -> bool:
    return len({cell.row for cell in wall}) > 1 and any(cell.column > front for cell in wall)


def _enough_supply(table: Table, may_turn: bool, budget: Budget) -> int | None:
    """The least that wins, or None if no supply does."""

    def crossing(supply: int, drain: int) -> Crossing:
        rules = replace(table.rules, start_supply=supply, drain=drain)
        return Crossing(Trails(replace(table, rules=rules), budget), budget, may_turn)

    rounds = crossing(supply=1, drain=0).rounds(table.unturned)
    if rounds is None:
        return None
    plenty = (rounds - 1) * table.rules.drain + 1
    search = crossing(plenty, table.rules.drain)
    supplies = range(table.rules.start_supply + 1, plenty + 1)
    return next(supply for supply in supplies if search.rounds(table.unturned, supply))
