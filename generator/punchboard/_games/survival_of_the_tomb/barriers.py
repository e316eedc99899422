"""Why no pawn can reach a colour, and the cells that would let one through."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._games.survival_of_the_tomb.search import best_ways
from punchboard._games.survival_of_the_tomb.table import GRID, Ground, Table
from punchboard._model.verdict import Remark
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.graph import Routes

_STEP_WEIGHT = 1e-5  # So that the fewest obstacles come first, and then the shortest route.


def explain_unreachable(table: Table, color: str, budget: Budget) -> Remark:
    tiles = table.tiles_of(color)
    obstacles = _obstacles_to_clear(table, color, budget)
    message = (
        f"no pawn can reach {color} on {listed(tiles, 'or')}, however the treasure rolls fall: "
        f"{'; '.join(_reasons(table, obstacles))}. Put N on {listed(obstacles)}"
    )
    if table.ruptures.intersection(obstacles):
        message += ", with no rupture"
    rows, columns = table.rules.board
    if table.rules.rolls_build and len(table.ground) < rows * columns:
        message += f". The map is the board: to play on all {rows} × {columns} cells, add dots"
    return Remark("unreachable", message, (*tiles, *obstacles))


def _obstacles_to_clear(table: Table, color: str, budget: Budget) -> list[Cell]:
    """Those on the least obstructed route, less any that a pawn could pass unaided."""

    def is_obstacle(cell: Cell) -> bool:
        if table.ground[cell] is Ground.EMPTY:
            return not table.rules.rolls_build
        return table.ground[cell] is not Ground.TILE or cell in table.ruptures

    def cost_to_enter(cell: Cell) -> float | None:
        return is_obstacle(cell) + _STEP_WEIGHT if cell in table.ground else None

    routes = Routes(table.starts, cost_to_enter, GRID)
    route = routes.to(min(table.tiles_of(color), key=routes.costs.__getitem__))
    obstacles = [cell for cell in route[1:] if is_obstacle(cell)]
    # The verdict is settled, so a spent budget only leaves the list longer than it need be.
    with suppress(BudgetSpentError):
        for cell in sorted(obstacles, key=lambda cell: cell not in table.ruptures):
            fewer = [other for other in obstacles if other != cell]
            if color in best_ways(_cleared(table, fewer), budget):
                obstacles = fewer
    return obstacles


def _cleared(table: Table, cells: Collection[Cell]) -> Table:
    ground = {**table.ground, **dict.fromkeys(cells, Ground.TILE)}
    return replace(table, ground=ground, ruptures=table.ruptures.difference(cells))


def _reasons(table: Table, obstacles: list[Cell]) -> Iterator[str]:
    kinds = {table.ground[cell] for cell in obstacles}
    if Ground.DESTROYED in kinds:
        yield "nothing crosses a destroyed tile"
    if Ground.RAVINE in kinds:
        yield (
            f"a jump goes straight over {counted(table.rules.longest_jump, 'ravine')} at most, "
            f"never onto a rupture, and the stock has {counted(table.bridges, 'bridge')}"
        )
    if Ground.EMPTY in kinds:
        yield "this game's rolls lay no tiles on empty cells"
    if Ground.TILE in kinds:
        yield "no pawn can afford to enter or reinforce a rupture"
