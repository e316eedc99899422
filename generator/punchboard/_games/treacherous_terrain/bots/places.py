"""Between the engine's cells and the search's places, in which the bots think."""

import sys

from punchboard._games.treacherous_terrain.engine.phase import Move, Pawn
from punchboard._games.treacherous_terrain.search.trails import ARRIVED, START, Route, Trails
from punchboard._games.treacherous_terrain.table import Orientation, Table
from punchboard._solve.budget import Budget

STAY = Move((), False)


def all_trails(table: Table, is_homeward: bool) -> Trails:
    return Trails(table, Budget(sys.maxsize), is_homeward)


def place_of(trails: Trails, pawn: Pawn, orientation: Orientation) -> int:
    if pawn.cell is None:
        return START if pawn.is_travelling else ARRIVED
    return trails.place(pawn.cell, orientation)


def move_along(trails: Trails, route: Route, orientation: Orientation) -> Move:
    turn = trails.as_turn(orientation, None, route, None)
    return Move(turn.path, turn.arrives)
