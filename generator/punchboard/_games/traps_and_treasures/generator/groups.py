"""The sizes of group that a dungeon has to suit, and what the kit rules out for them."""

from dataclasses import replace

from punchboard._core.grid import Cell
from punchboard._core.words import counted
from punchboard._games.traps_and_treasures.obstacles import why_no_win
from punchboard._games.traps_and_treasures.rating import (
    NewGame,
    actions_to_win,
    empty_table,
    new_game,
)
from punchboard._games.traps_and_treasures.search.corridors import find_depth
from punchboard._games.traps_and_treasures.setup_rules import part_problems
from punchboard._games.traps_and_treasures.table import Table, read_table
from punchboard._model.layout import Layout
from punchboard._model.scenario import DIFFICULTIES, Difficulty
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.ruleset import ImpossibleError


def new_games(bare: Layout, budget: Budget) -> list[NewGame]:
    """One for each size of rings. The first is for the group that a dungeon is rated for."""
    others = () if bare.game.players.is_open else bare.player_counts
    games: dict[int, NewGame] = {}
    for players in (bare.usual_players, *others):
        layout = empty_table(bare.game, players)
        table = _with_home_at_origin(read_table(layout))
        if problem := next(part_problems(layout, table), None):
            raise ImpossibleError(problem.message)
        if table.rings_per_level not in games:
            games[table.rings_per_level] = _winnable(layout, table, budget)
    return list(games.values())


def require_band(game: NewGame, aim: Difficulty, budget: Budget) -> None:
    """No dungeon costs more than staying in a room beside home."""
    beside_home = replace(game.depth, corridors=game.depth.corridors[:1])
    most = actions_to_win(game.table, beside_home, budget)
    if most is not None and DIFFICULTIES.index(game.band_of(most)) < DIFFICULTIES.index(aim):
        raise ImpossibleError(
            f"no dungeon is {aim} for {counted(game.table.players, 'player')}: staying beside "
            f"home wins in {counted(most, 'action')} on any map, and an empty table takes "
            f"{game.actions}. Raise target, make the deeper levels pay more, "
            "or try another --difficulty"
        )


def _with_home_at_origin(table: Table) -> Table:
    """An empty table's margin depends on its rings, and a cell must mean the same to each group."""
    origin = Cell(0, 0)
    return replace(table, home=origin, rooms={origin: table.rooms[table.home]})


def _winnable(layout: Layout, table: Table, budget: Budget) -> NewGame:
    """Whatever can be laid before play can be laid in play, so no map mends a lost game."""
    if game := new_game(table, budget):
        return game
    depth = find_depth(table, budget)
    if not depth.is_settled:
        raise BudgetSpentError
    reason = why_no_win(layout, table, depth.level).message
    raise ImpossibleError(f"no dungeon can be won by the base rules: {reason}")
