"""How hard a dungeon is: the fewest actions that win it, beside those for an empty table."""

from punchboard._core.frozen import frozen
from punchboard._games.traps_and_treasures.income import paying_levels
from punchboard._games.traps_and_treasures.keys import arrange
from punchboard._games.traps_and_treasures.search.corridors import Depth, find_depth
from punchboard._games.traps_and_treasures.search.expedition import Expedition
from punchboard._games.traps_and_treasures.search.planning import plan_win
from punchboard._games.traps_and_treasures.table import Table, read_table
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Rating
from punchboard._model.verdict import Verdict
from punchboard._solve.budget import Budget, BudgetSpentError

# What each band costs beyond an empty table, in moves. One room more, out and back, is two.
_LEAST_FOR_NORMAL = 2
_LEAST_FOR_HARD = 5


@frozen
class NewGame:
    """The kit's own game for some number of players, with home alone on the table."""

    table: Table
    depth: Depth
    actions: int

    def band_of(self, actions: int) -> Difficulty:
        extra_moves = (actions - self.actions) // max(1, self.table.costs["move"])
        if extra_moves >= _LEAST_FOR_HARD:
            return "hard"
        return "normal" if extra_moves >= _LEAST_FOR_NORMAL else "easy"


def rate(layout: Layout, verdict: Verdict) -> Rating | None:
    actions = verdict.figures.get("actions")
    try:
        usual = new_game(read_table(empty_table(layout.game, layout.players)), Budget())
    except BudgetSpentError:
        return None
    if usual is None or not isinstance(actions, int):
        return None
    return Rating(usual.band_of(actions), {"actions": actions})


def empty_table(game: Game, players: int | None) -> Layout:
    assert game.setup is not None
    return arrange(Layout.bare(game, game.setup, players))


def new_game(table: Table, budget: Budget) -> NewGame | None:
    """Nothing if it cannot be won."""
    depth = find_depth(table, budget)
    actions = actions_to_win(table, depth, budget)
    return None if actions is None else NewGame(table, depth, actions)


def actions_to_win(table: Table, depth: Depth, budget: Budget) -> int | None:
    """The figure that `check` gives, or nothing if no level in reach pays."""
    if not paying_levels(table, depth.level):
        return None
    return plan_win(Expedition(table), depth, budget).actions
