"""A walk from the main camp to the exit, or to the first exploration if there is no exit yet."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._core.words import counted, some
from punchboard._games.biomes.board import Board, Price
from punchboard._games.biomes.ground import DIRECTIONS, MAIN_CAMP, TERRAIN, plain_ground
from punchboard._games.biomes.stocks import land_left
from punchboard._games.biomes.wording import actions_in_words, direction_in_words
from punchboard._model import values
from punchboard._model.layout import Layout
from punchboard._model.verdict import Note, Overlay, Remark, Trail, Verdict
from punchboard._solve.budget import Budget


@frozen
class _Step:
    action: str  # move or explore
    cell: Cell
    towards: str
    cost: float


def search(layout: Layout, budget: Budget) -> Verdict:
    """The setup checks have shown that a walk exists. This one explores least, then costs least."""
    (camp,) = layout.cells_of(MAIN_CAMP)
    board = Board(layout, camp)
    way, steps = _best_walk(board, budget)
    explored = [step.cell for step in steps if step.action == "explore"]
    proof = {
        "goal": "exit" if board.exits else "frontier",
        "start": str(camp),
        "steps": [
            {**vars(step), "cell": str(step.cell) if step.cell.has_name else None} for step in steps
        ],
        "actions": sum(step.cost for step in steps),
        "explorations": len(explored),
    }
    title = "A walk to the exit" if board.exits else "A walk to the frontier"
    return Verdict(
        "playable",
        "",
        warnings=(
            *(_too_little_land(layout, explored) if board.exits else ()),
            *_too_few_actions(layout, steps),
        ),
        proof=proof,
        notes=(Note(title, tuple(_in_words(board, steps))),),
        overlay=_overlay(board, way, steps),
    )


def _best_walk(board: Board, budget: Budget) -> tuple[list[Cell], list[_Step]]:
    plain = plain_ground(board.layout.game)

    def deeds(here: Cell, there: Cell) -> dict[str, float]:
        if there in board.ground:
            return {"move": board.ground[there].move_cost}
        exploring = {"explore": board.ground.get(here, plain).explore_cost}
        return {**exploring, "move": plain.move_cost} if board.exits else exploring

    def price(here: Cell, there: Cell) -> Price | None:
        if not board.could_be_walked(there):
            return None
        return (there not in board.ground, sum(deeds(here, there).values()))

    way = board.cheapest_way(set(board.exits or board.frontier), price, budget)
    directions = DIRECTIONS[board.grid.kind]
    return way, [
        _Step(action, there, directions[board.grid.neighbours(here).index(there)], cost)
        for here, there in pairwise(way)
        for action, cost in deeds(here, there).items()
    ]


def _too_little_land(layout: Layout, explored: list[Cell]) -> Iterator[Remark]:
    if len(explored) > (left := land_left(layout)):
        message = (
            f"every walk to the exit explores at least {counted(len(explored), 'cell')}, and the "
            f"stacks hold {counted(left, 'tile')} of land. Raise the terrain's counts"
        )
        yield Remark("stack-runs-dry", message, tuple(cell for cell in explored if cell.has_name))


def _too_few_actions(layout: Layout, steps: list[_Step]) -> Iterator[Remark]:
    """No proof of a loss, since supplies and buffs add actions, and another walk may be easier."""
    actions = layout.game.constants.read("actions", values.whole_number(), None)
    if actions is not None and (dear := [step for step in steps if step.cost > actions]):
        message = (
            f"a turn has {counted(actions, 'action')}, and a step of the walk costs "
            f"{max(step.cost for step in dear):g}. Lower the cost, or raise actions in the game"
        )
        cells = dict.fromkeys(step.cell for step in dear if step.cell.has_name)
        yield Remark("too-few-actions", message, tuple(cells))


def _in_words(board: Board, steps: list[_Step]) -> Iterator[str]:
    def place(step: _Step) -> str:
        if step.cell.has_name:
            return str(step.cell)
        return f"the cell to the {direction_in_words(step.towards)}"

    deeds = []
    for is_known, run in groupby(steps, lambda step: step.cell in board.ground):
        if is_known:
            deeds.append(f"move to {', '.join(map(place, run))}")
        else:
            places = ", ".join(place(step) for step in run if step.action == "explore")
            deeds.append(f"explore and enter {places}" if board.exits else f"explore {places}")
    actions = sum(step.cost for step in steps)
    yield f"from {board.wedge.camp}, {'; '.join(deeds)}"
    yield f"that takes {actions_in_words(actions)}"
    if board.exits and any(step.action == "explore" for step in steps):
        yield "it needs each explored cell to turn out as land, at the usual costs"
    entered = {step.cell for step in steps}
    if quarries := [cell for cell in board.layout.cells_of(TERRAIN, "quarry") if cell in entered]:
        yield f"cliffs on {some(quarries)} may also cost supplies, which the farm makes"


def _overlay(board: Board, way: list[Cell], steps: list[_Step]) -> Overlay:
    beyond = [cell for cell in way if cell not in board.ground and cell not in board.frontier]
    actions = round(sum(step.cost for step in steps))
    return Overlay(
        open_cells=(*board.frontier, *beyond),
        open_meaning="may be explored, now or on the walk" if beyond else "may be explored",
        trails=(Trail("the walk,", {actions: tuple(way)}),),
        stops_meaning="with its cost in actions",
    )
