"""The tiles that hauls cannot get round. In simulated games, losing one often loses the game."""

from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.engine.board import Board
from punchboard._games.survival_of_the_tomb.rating import landings_on
from punchboard._games.survival_of_the_tomb.table import GRID, Ground, Table
from punchboard._solve.graph import regions_of


def bottlenecks(table: Table) -> dict[Cell, float]:
    """How many of a win's hauls must cross each such tile, on average. No ravine is ever lost."""
    board, tiles = Board(table), table.cells_of(Ground.TILE)
    land = {*tiles, *table.cells_of(Ground.RAVINE)}
    landings = [{link.cell for link in links} for links in landings_on(table)]
    crossings = {}
    for tile in tiles:
        may_part = board.is_a_passage(board.place_of(tile))
        regions = regions_of(land - {tile}, GRID) if may_part else []
        if len(regions) < 2:
            continue
        cut_off = 0
        for color in table.rules.colors:
            goals = set(table.tiles_of(color))
            served = {tile}.union(*(each for each in regions if not goals.isdisjoint(each)))
            cut_off += sum(map(served.isdisjoint, landings))
        crossings[tile] = table.rules.treasures_to_cleanse * cut_off / len(landings)
    return crossings
