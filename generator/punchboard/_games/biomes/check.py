"""The checks on a Biomes board."""

from collections.abc import Iterator

from punchboard._core.words import counted, listed, some
from punchboard._games.biomes.board import Board
from punchboard._games.biomes.ground import MAIN_CAMP, TERRAIN
from punchboard._games.biomes.outlook import examine_room, examine_stocks
from punchboard._games.biomes.parts import missing_parts
from punchboard._games.biomes.quests import QuestDraw
from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Overlay, Remark
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.graph import steps_from
from punchboard._solve.inventory import inventory_problems

_OPENING_TILES = ("forest", "grassland")
_MOST_MENDS = 8


def examine(layout: Layout, budget: Budget) -> Examination:
    quests = QuestDraw(layout)
    in_parts = (*quests.problems(), *missing_parts(layout))
    camps = layout.cells_of(MAIN_CAMP)
    if len(camps) != 1:
        message = f"the V starts from one main camp, and the map has {len(camps)}. Use one C"
        return Examination(
            problems=(Remark("not-a-v", message, tuple(camps)), *in_parts),
            figures={"frontier": 0, "keys_needed": quests.keys_needed},
        )

    board = Board(layout, camps[0])
    on_board = [*_shape_problems(board), *_missing_farm(board)]
    try:
        on_board += _exit_problems(board, budget) if board.exits else _sealed(board)
    except BudgetSpentError:
        if not on_board and not in_parts:
            raise

    # The exit comes last, so once it is found there are no quests to come.
    is_broken = on_board or in_parts or any(inventory_problems(layout))
    ahead = []
    if not is_broken and not board.exits:
        ahead = [examine_room(board, quests, budget), examine_stocks(layout, quests)]
    return Examination(
        problems=(*on_board, *in_parts),
        warnings=(*_short_deal(layout), *(warning for each in ahead for warning in each.warnings)),
        figures={
            "frontier": len(board.frontier),
            "keys_needed": quests.keys_needed,
            **{name: figure for each in ahead for name, figure in each.figures.items()},
        },
        checks=tuple(_statements(board, quests)),
        summary=(
            f"{counted(len(board.frontier), 'cell')} can be explored, "
            f"and the exit needs {counted(quests.keys_needed, 'key')}."
        ),
        notes=tuple(note for each in ahead for note in each.notes),
        overlay=Overlay(open_cells=tuple(board.frontier), open_meaning="may be explored"),
    )


def _statements(board: Board, quests: QuestDraw) -> Iterator[tuple[str, str]]:
    wedge = board.wedge
    yield "not-a-v", f"the camp on {wedge.camp} is the point of a {wedge.degrees}-degree V"
    yield "outside-v", "every tile lies between the arms"
    yield "disconnected", "every tile is joined to the camp"
    yield "no-farm", "farmland touches the camp"
    if board.exits:
        yield "exit-unreachable", f"a walk can reach the exit on {listed(board.exits)}"
    else:
        yield "sealed", "players can walk to a tile from which to explore"
    given = counted(quests.keys_given, "key")
    yield "too-few-keys", f"the quests give {given}, and the exit needs {quests.keys_needed}"


def _shape_problems(board: Board) -> Iterator[Remark]:
    tiles, camp = board.layout.tiles, board.wedge.camp
    if gaps := {side: cell for side, cell in board.wedge.arm_cells.items() if cell not in tiles}:
        sides = listed(gaps, "or")
        places = tuple(cell for cell in gaps.values() if cell.has_name)
        mend = f"Put a tile on {listed(places)}"
        if len(places) < len(gaps):
            mend = "Move the map to make room for the arms"
        message = f"the V has no {sides} arm: no tile is at the camp's upper {sides}. {mend}"
        yield Remark("not-a-v", message, places or (camp,))

    if outside := tuple(cell for cell in tiles if cell not in board.wedge):
        message = f"the arms of the V leave out {some(outside)}. Keep every tile between them"
        yield Remark("outside-v", message, outside)

    joined = steps_from([camp], tiles, board.grid)
    if apart := tuple(cell for cell in tiles if cell not in joined):
        message = f"no chain of tiles joins {some(apart)} to the camp. Fill the gap"
        yield Remark("disconnected", message, apart)


def _missing_farm(board: Board) -> Iterator[Remark]:
    camp = board.wedge.camp
    farmland = board.layout.cells_of(TERRAIN, "farmland")
    beside = board.grid.neighbours(camp)
    if set(beside).isdisjoint(farmland):
        places = sorted(cell for cell in beside if cell in board.wedge and cell.has_name)
        mend = f"Put farmland on {listed(places, 'or')}" if places else "Put farmland beside it"
        message = f"no farmland touches the camp on {camp}, so the first farm has no place. {mend}"
        yield Remark("no-farm", message, (camp, *farmland))


def _sealed(board: Board) -> Iterator[Remark]:
    if not board.frontier:
        shore = board.shore
        ways_out = [
            cell for cell in shore if any(map(board.may_explore, board.grid.neighbours(cell)))
        ][:_MOST_MENDS]
        mend = f"Change {listed(ways_out, 'or')} to land" if ways_out else "Lay land through them"
        message = f"the lakes on {some(shore)} close the V, and nothing can be explored. {mend}"
        yield Remark("sealed", message, shore)


def _exit_problems(board: Board, budget: Budget) -> Iterator[Remark]:
    obstacles = board.obstacles_to_exit(budget)
    if not obstacles:
        return
    lakes = [cell for cell in obstacles if cell in board.blocked]
    gaps = [cell for cell in obstacles if cell not in board.blocked and cell.has_name]
    reasons = [f"water bars the way at {listed(lakes)}"] if lakes else []
    reasons += [f"{listed(gaps)} may not be explored"] if gaps else []
    yield Remark(
        "exit-unreachable",
        f"no walk reaches the exit on {listed(board.exits)}, however exploring goes"
        + (f": {listed(reasons)}. Put land on {listed(lakes + gaps)}" if reasons else ". Move it"),
        (*board.exits, *lakes, *gaps),
    )


def _short_deal(layout: Layout) -> Iterator[Remark]:
    if missing := [name for name in _OPENING_TILES if not layout.cells_of(TERRAIN, name)]:
        message = (
            f"the rules start with a forest and a grassland; the map has no {listed(missing, 'or')}"
        )
        yield Remark("few-pieces", message)
