"""How hard an island is: the AP that a win spends on walking and carrying.

The ways alone would mislead. A start tile beside each colour makes them short, and the game is
still hard if treasures land far from where they must go.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple, cast

from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.rules import Rules
from punchboard._games.survival_of_the_tomb.table import (
    DIRECTIONS,
    GRID,
    Ground,
    Table,
    read_table,
)
from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Rating
from punchboard._model.verdict import Verdict
from punchboard._solve.graph import Routes

# The steps of each trip at the top of a band, as shares of the board's rows plus its columns.
_EASY_TRIP = Fraction(2, 7)
_NORMAL_TRIP = Fraction(2, 5)


class _Landing(NamedTuple):
    """A treasure lies so many new ravines away from a cell of the island, or on it."""

    cell: Cell
    ravines: int
    is_on_island: bool


def rate(layout: Layout, verdict: Verdict) -> Rating:
    table = read_table(layout)
    way_costs = cast(Mapping[str, int], verdict.figures["ap"])
    travel = travel_ap(table, sum(way_costs.values()))
    return Rating(difficulty_of(travel, table.rules), {"travel_ap": travel})


def travel_ap(table: Table, ways_ap: int) -> int:
    """The ways to all the colours, and an average haul for each treasure that a win takes."""
    landings = list(landings_on(table))
    hauls = sum(sum(_hauls(table, color, landings)) for color in table.rules.colors)
    return ways_ap + round(Fraction(hauls * table.rules.treasures_to_cleanse, len(landings)))


def difficulty_of(travel: int, rules: Rules) -> Difficulty:
    most_easy, most_normal = band_tops(rules)
    if travel <= most_easy:
        return "easy"
    return "normal" if travel <= most_normal else "hard"


def band_tops(rules: Rules) -> tuple[int, int]:
    """The most for easy and for normal. They follow the kit's costs and the size of its board."""
    a_step_of_each_trip = rules.costs.step + rules.treasures_to_cleanse * rules.costs.carry
    across_the_board = len(rules.colors) * a_step_of_each_trip * sum(rules.board)
    return int(across_the_board * _EASY_TRIP), int(across_the_board * _NORMAL_TRIP)


def landings_on(table: Table) -> Iterator[list[_Landing]]:
    """For each cell on which a first treasure can land, the links that the players may choose."""
    for cell, ground in table.ground.items():
        if ground is Ground.TILE and cell not in table.ruptures:
            yield [_Landing(cell, 0, is_on_island=True)]
        elif ground is Ground.EMPTY and table.rules.rolls_build:
            links = list(_links(table, cell))
            if links:
                shortest = min(link.ravines for link in links)
                yield [link for link in links if link.ravines == shortest]


def _links(table: Table, origin: Cell) -> Iterator[_Landing]:
    for down, across in DIRECTIONS:
        ravines, cell = 0, Cell(origin.row + down, origin.column + across)
        while table.ground.get(cell) is Ground.EMPTY:
            ravines, cell = ravines + 1, Cell(cell.row + down, cell.column + across)
        if table.ground.get(cell) in (Ground.TILE, Ground.RAVINE):
            yield _Landing(cell, ravines, is_on_island=False)


def _hauls(table: Table, color: str, landings: list[list[_Landing]]) -> Iterator[int]:
    """The least AP to carry a treasure from each landing to a tile of the colour."""
    costs = table.rules.costs
    over_ravine = costs.carry + costs.bridge

    def cost_to_enter(cell: Cell) -> int | None:
        ground = table.ground.get(cell)
        if ground is Ground.TILE:
            return costs.carry + (costs.reinforce if cell in table.ruptures else 0)
        return over_ravine if ground is Ground.RAVINE and table.bridges else None

    # These run from the corrupted tiles, so they pay for a haul's first cell and not for its last.
    outward = Routes(table.tiles_of(color), cost_to_enter, GRID).costs
    stranded = over_ravine * sum(table.rules.board)

    def haul(landing: _Landing) -> int:
        if landing.cell not in outward or (landing.ravines and not table.bridges):
            return stranded
        onto_island = 0 if landing.is_on_island else costs.carry + landing.ravines * over_ravine
        return onto_island + int(outward[landing.cell])

    return (min(map(haul, choices)) for choices in landings)
