"""Why a finished search found no win, and what would mend it."""

from contextlib import suppress
from dataclasses import replace

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._games.treacherous_terrain.rules import LAVA, ROTATE, Rules
from punchboard._games.treacherous_terrain.search.trails import ARRIVED, Trails, tile_of
from punchboard._games.treacherous_terrain.search.way_home import Homecoming
from punchboard._games.treacherous_terrain.search.way_out import Crossing
from punchboard._games.treacherous_terrain.table import BACK, Face, Table
from punchboard._model.verdict import Remark
from punchboard._solve.budget import Budget, BudgetSpentError


def explain_way_out(trails: Trails, budget: Budget) -> Remark:
    table = trails.table
    is_open = ARRIVED in trails.reachable(table.unturned)
    may_turn = trails.reaches_an_arrow(table.unturned)
    if is_open or may_turn:
        with suppress(BudgetSpentError):
            if enough := _enough_supply(table, may_turn, budget):
                return _hunger(table, f". It takes a supply of {enough}")
            return _past_the_arrows(trails, budget)
    return _hunger(table) if is_open else _dead_end(trails)


def explain_way_home(homecoming: Homecoming) -> Remark:
    trails = homecoming.trails
    table = trails.table
    spaces = table.spaces(table.backs, table.unturned)
    lava = sorted(cell for cell, space in spaces.items() if space.ground == LAVA)
    if homecoming.fewest_moves is None:
        reached = [tile_of(place) for place in trails.reachable(None) if place >= 0]
        tile = max(0, min(reached, default=trails.tiles) - 1)
        has_lava = any(space.ground == LAVA for space in table.backs[tile])
        reason = "nobody may stop on a bridge" if has_lava else "no die is high enough"
        message = (
            f"no move gets past side 2 of tile {tile + 1}, however the tiles are turned and "
            f"bridged, as {reason}. Give it a space of dirt"
        )
        return Remark("no-way-home", message, table.cells_of(tile), key=BACK)
    message = (
        f"packs of {table.rules.pack_size} cannot pay for the supplies, bridges and rotations "
        "that bring both pawns home with treasure, even if each helps the other. The way takes "
        f"at least {counted(homecoming.fewest_moves, 'move')}. Ease side 2, or raise pack_size"
    )
    return Remark("pack-too-small", message, tuple(lava or sorted(spaces)), key=BACK)


def _hunger(table: Table, remedy: str = "") -> Remark:
    spaces = table.spaces(table.fronts, table.unturned)
    rocks = [cell for cell, space in spaces.items() if space.ground == "rock"]
    message = (
        f"a supply of {table.rules.start_supply} runs out before both pawns are across{remedy}. "
        "Raise supply, add a heart near base camp, or make the way shorter"
    )
    return Remark("supply", message, tuple(sorted(rocks or spaces)))


def _dead_end(trails: Trails) -> Remark:
    """What stops a pawn first, as the tiles are laid out."""
    table = trails.table
    spaces = table.spaces(table.fronts, table.unturned)
    reached = (place for place in trails.reachable(table.unturned) if place >= 0)
    columns = (trails.cell(place, table.unturned).column for place in reached)
    front = max(columns, default=table.origin.column - 1)
    ahead = sorted(cell for cell in spaces if cell.column in (front, front + 1))
    wall = [cell for cell in ahead if spaces[cell].ground == LAVA]
    if _closes_both_lanes(wall, front):
        return _lava_cut(trails, wall, "closes both lanes")
    message = f"no die is high enough for a step on at {listed(ahead)}. Lower its cost"
    return Remark("step-too-dear", message, tuple(ahead))


def _past_the_arrows(trails: Trails, budget: Budget) -> Remark:
    """Arrows may open the first wall, so find the first tile whose lava they cannot get round."""
    table = trails.table
    if _rounds_with_no_drain(cleared := _without_lava(table, 0), True, budget) is None:
        return _dead_end(Trails(cleared, budget))
    tile = next(
        tile
        for tile in range(trails.tiles)
        if _rounds_with_no_drain(_without_lava(table, tile + 1), True, budget) is None
    )
    spaces = table.spaces(table.fronts, table.unturned)
    lava = [cell for cell in table.cells_of(tile) if spaces[cell].ground == LAVA]
    first_wall = _dead_end(trails)
    if set(lava) <= set(first_wall.cells):
        return first_wall
    return _lava_cut(trails, lava, f"bars the way at tile {tile + 1}")


def _lava_cut(trails: Trails, wall: list[Cell], effect: str) -> Remark:
    table = trails.table
    spaces = table.spaces(table.fronts, table.unturned)
    help_at_hand = "no arrow can be reached"
    if trails.reaches_an_arrow(table.unturned):
        arrows = sorted(cell for cell, space in spaces.items() if space.effect == ROTATE)
        help_at_hand = f"no use of the arrow on {listed(arrows, 'or')} gets both pawns across"
    faces = (face for tile, face in enumerate(table.fronts) if {*table.cells_of(tile)} & {*wall})
    mend = "Turn a tile, or replace" if all(map(_can_lie_open, faces)) else "Replace"
    message = f"lava on {listed(wall)} {effect}, and {help_at_hand}. {mend} some of that lava"
    return Remark("lava-cut", message, tuple(wall))


def _can_lie_open(face: Face) -> bool:
    """Whether two spaces side by side are free of lava."""
    return any(LAVA not in (space.ground, face[at - 1].ground) for at, space in enumerate(face))


def _without_lava(table: Table, first_tile: int) -> Table:
    """With dirt for the lava on this tile and those after it."""
    cleared = (
        tuple(replace(space, ground="dirt") if space.ground == LAVA else space for space in face)
        for face in table.fronts[first_tile:]
    )
    return replace(table, fronts=(*table.fronts[:first_tile], *cleared))


def _closes_both_lanes(wall: list[Cell], front: int) -> bool:
    return len({cell.row for cell in wall}) > 1 and any(cell.column > front for cell in wall)


def _enough_supply(table: Table, may_turn: bool, budget: Budget) -> int | None:
    """The least that wins, or None if no supply does."""
    rounds = _rounds_with_no_drain(table, may_turn, budget)
    if rounds is None:
        return None
    plenty = (rounds - 1) * table.rules.drain + 1
    search = _crossing(table, replace(table.rules, start_supply=plenty), may_turn, budget)
    supplies = range(table.rules.start_supply + 1, plenty + 1)
    return next(supply for supply in supplies if search.rounds(table.unturned, supply))


def _rounds_with_no_drain(table: Table, may_turn: bool, budget: Budget) -> int | None:
    rules = replace(table.rules, start_supply=1, most_supply=1, drain=0)
    return _crossing(table, rules, may_turn, budget).rounds(table.unturned)


def _crossing(table: Table, rules: Rules, may_turn: bool, budget: Budget) -> Crossing:
    return Crossing(Trails(replace(table, rules=rules), budget), budget, may_turn)
