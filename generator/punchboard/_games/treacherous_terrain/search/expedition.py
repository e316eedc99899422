"""Both phases together: arrows used on the way out decide how the tiles lie on the way home."""

from dataclasses import dataclass, field

from punchboard._games.treacherous_terrain.line import Turn, WayHome
from punchboard._games.treacherous_terrain.search.trails import Trails
from punchboard._games.treacherous_terrain.search.way_home import Homecoming
from punchboard._games.treacherous_terrain.search.way_out import Crossing
from punchboard._games.treacherous_terrain.table import Orientation
from punchboard._solve.budget import Budget, BudgetSpentError

_STEPS_A_LINE = 500  # To keep a way home, write it out and replay it.


@dataclass
class Win:
    turns: tuple[Turn, ...]  # Of Phase I.
    leaves: Orientation
    ways_home: dict[Orientation, WayHome] = field(default_factory=dict)
    stranded: Orientation | None = None  # One that Phase I can leave, and that has no way home.
    has_tried_all: bool = True


def bring_home(crossed: Win, trails: Trails, homecoming: Homecoming, budget: Budget) -> Win | None:
    """A win of both phases, or None if no win of Phase I leaves a way home."""
    if homecoming.is_hopeless:
        return None
    table = trails.table
    may_turn = trails.reaches_an_arrow(table.unturned)
    win = Win(crossed.turns, crossed.leaves)
    stranded: set[Orientation] = set()

    def try_from(orientation: Orientation) -> None:
        if orientation not in win.ways_home and orientation not in stranded:
            budget.spend(_STEPS_A_LINE)
            if way := homecoming.line(orientation, budget):
                win.ways_home[orientation] = way
            else:
                stranded.add(orientation)

    try:
        try_from(win.leaves)
        for orientation in table.every_orientation() if may_turn else ():
            try_from(orientation)
        if stranded and win.ways_home:
            line = Crossing(trails, budget, may_turn, stranded).line(table.unturned)
            win.stranded = line[1] if line else None
    except BudgetSpentError:
        if win.leaves not in win.ways_home:
            raise
        win.has_tried_all = False
    return win if win.leaves in win.ways_home else _rerouted(win, trails, budget)


def _rerouted(win: Win, trails: Trails, budget: Budget) -> Win | None:
    """With a Phase I that leaves the tiles in one of the orientations that have a way home."""
    if not win.ways_home:
        return None
    line = Crossing(trails, budget, True, win.ways_home).line(trails.table.unturned)
    return Win(*line, win.ways_home, win.stranded) if line else None
