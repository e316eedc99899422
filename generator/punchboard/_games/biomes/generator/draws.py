"""Draws of quests for a board, screened as `check` would judge them."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._games.biomes.board import Board
from punchboard._games.biomes.generator.kit import Kit
from punchboard._games.biomes.outlook import examine_stocks
from punchboard._games.biomes.quests import Quest, QuestDraw
from punchboard._games.biomes.rating import rating_of, walk_to_frontier
from punchboard._games.biomes.room import fit_of
from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty
from punchboard._solve.budget import Budget

_DRAWS_FOR_A_BOARD = 24
_STEPS_TO_RATE = 200
_STEPS_TO_FORECAST = 1_500


@frozen
class Wish:
    band: Difficulty | None
    allows_warnings: bool = False


def draw_for(
    board: Board, count: int, wish: Wish, kit: Kit, chance: Chance, budget: Budget
) -> Layout | None:
    """The board with quests that meet the wish, if a few tries find some."""
    pool = [quest for quest in kit.quests if wish.allows_warnings or _fits(quest, board, budget)]
    walk = walk_to_frontier(board)
    for names in _draws(pool, count, chance):
        budget.spend(_STEPS_TO_RATE * len(kit.groups))
        layout = replace(board.layout, settings={"quests": names})
        quests = QuestDraw(layout)
        ratings = [rating_of(quests, prices, walk) for prices in kit.prices]
        # The card names one difficulty, which must be true for every group that it is for.
        band, *other_bands = {rating.difficulty if rating else None for rating in ratings}
        if other_bands or band is None or wish.band not in (None, band) or any(quests.problems()):
            continue
        if wish.allows_warnings or _stocks_last(layout, quests, kit, budget):
            return layout
    return None


def _fits(quest: Quest, board: Board, budget: Budget) -> bool:
    fit = fit_of(quest, board, budget)
    return fit is None or bool(fit.cells)


def _draws(pool: list[Quest], count: int, chance: Chance) -> Iterator[tuple[str, ...]]:
    """Different ones, each in the order of the boards."""
    if len(pool) < count:
        return
    picks = [sorted(chance.shuffled(range(len(pool)))[:count]) for _ in range(_DRAWS_FOR_A_BOARD)]
    yield from dict.fromkeys(tuple(pool[index].id for index in pick) for pick in picks)


def _stocks_last(layout: Layout, quests: QuestDraw, kit: Kit, budget: Budget) -> bool:
    """A full game may keep the warnings that the kit itself gets."""
    is_full_game = quests.count > kit.most_in_short_game
    for players in kit.groups:
        budget.spend(_STEPS_TO_FORECAST)
        warnings = examine_stocks(replace(layout, players=players), quests).warnings
        excused = kit.own_warnings[players] if is_full_game else set()
        if any(warning.code not in excused for warning in warnings):
            return False
    return True
