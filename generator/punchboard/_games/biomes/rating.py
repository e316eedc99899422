"""How hard a Biomes layout is: the actions that each key of the exit takes."""

from collections.abc import Mapping
from fractions import Fraction

from punchboard._games.biomes.board import Board
from punchboard._games.biomes.ground import MAIN_CAMP
from punchboard._games.biomes.prices import prices_of
from punchboard._games.biomes.quests import Quest, QuestDraw
from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Rating
from punchboard._model.verdict import Verdict
from punchboard._solve.graph import Routes

_NORMAL_FROM = 18
_HARD_FROM = 24


def rate(layout: Layout, verdict: Verdict) -> Rating | None:
    board = Board(layout, layout.cells_of(MAIN_CAMP)[0])
    walk = walk_to_frontier(board)
    if board.exits and verdict.proof:
        # No quest is still to be met, so the walk that matters is the proof's, to the exit.
        walk = Fraction(str(verdict.proof["actions"]))
    quests = QuestDraw(layout)
    return rating_of(quests, prices_of(quests.possible, layout), walk)


def rating_of(
    quests: QuestDraw, prices: Mapping[str, Fraction | None], walk: Fraction
) -> Rating | None:
    """None if too few of the keys can be won. A group that may choose takes the cheapest quests."""

    def price_of_keys(quest: Quest) -> list[Fraction]:
        price = prices[quest.id]
        return [price / quest.keys for _ in range(quest.keys)] if price is not None else []

    on_offer = sorted(price for quest in quests.possible for price in price_of_keys(quest))
    wanted = max(0, quests.keys_needed - quests.escape_keys)
    if len(on_offer) < wanted:
        return None
    actions = round(walk + Fraction(sum(on_offer[:wanted]), max(1, quests.keys_needed)), 1)
    return Rating(_band(actions), {"actions_per_key": float(actions)})


def walk_to_frontier(board: Board) -> Fraction:
    """The mean actions to walk from the camp and explore a cell, which is how quests are met."""
    entry_costs = {cell: board.ground[cell].move_cost for cell in board.walkable}
    walks = Routes([board.wedge.camp], entry_costs.get, board.grid).costs
    costs = [
        min(
            Fraction(walks[near]) + Fraction(board.ground[near].explore_cost)
            for near in board.grid.neighbours(cell)
            if near in walks
        )
        for cell in board.frontier
    ]
    return Fraction(sum(costs), max(1, len(costs)))


def _band(actions: Fraction) -> Difficulty:
    if actions < _NORMAL_FROM:
        return "easy"
    return "normal" if actions < _HARD_FROM else "hard"
