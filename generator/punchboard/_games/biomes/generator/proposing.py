"""Which kind of scenario a seed makes, and what gives way if the kit cannot supply it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Literal

from punchboard._core.chance import Chance
from punchboard._games.biomes.board import Board
from punchboard._games.biomes.generator import land
from punchboard._games.biomes.generator.draws import Wish, draw_for
from punchboard._games.biomes.generator.kit import Kit
from punchboard._games.biomes.generator.naming import description_of, name_of
from punchboard._model.layout import Layout
from punchboard._model.scenario import DIFFICULTIES, Difficulty, Draft, rows_of
from punchboard._solve.budget import Budget

Kind = Literal["short V", "long V", "explored"]

# There are only three short Vs, so a batch soon has no use for more.
_SHARES: dict[Kind, float] = {"short V": 0.3, "long V": 0.2, "explored": 0.5}
_BOARDS_TRIED: dict[Kind, int] = {"short V": 3, "long V": 30, "explored": 40}
_LEAST_FRONTIER = 4  # As the narrow V has, so that a lake or two cannot seal the board.
_LEAST_EXPLORED, _MOST_EXPLORED = 7, 17
_QUESTS_FOR_CHEAP_KEYS = 7  # With so many, a group can pass over all the dear ones.
_STEPS_PER_TILE = 300


def propose(
    bare: Layout, chance: Chance, aim: Difficulty | None, budget: Budget
) -> Iterator[Draft]:
    kit = Kit(bare, budget)
    while True:
        yield _best_draft(kit, aim, chance, budget)


def _best_draft(kit: Kit, aim: Difficulty | None, chance: Chance, budget: Budget) -> Draft:
    for kind, wish in _wishes(kit, aim, chance):
        if draft := _search(kind, wish, kit, chance, budget):
            return draft
    # The judge's refusal then tells the user what is wrong with the kit.
    return _any_start(kit, chance)


def _wishes(kit: Kit, aim: Difficulty | None, chance: Chance) -> list[tuple[Kind, Wish]]:
    """The best first. A band that was asked for outlasts the kind, and any other does not."""
    first = chance.weighted(_SHARES)
    # Some quests have room on a long V, but not on a short one.
    second: Kind = "long V" if first == "short V" else "explored"
    kinds: list[Kind] = list(dict.fromkeys([first, second, "explored", *_SHARES]))
    # Where the full games are seldom hard, the short ones make up for it.
    leans_hard = first == "explored" and kit.full_count >= _QUESTS_FOR_CHEAP_KEYS
    usual_bands: tuple[Difficulty, ...] = (*DIFFICULTIES, "hard") if leans_hard else DIFFICULTIES
    bands = [aim] if aim else [chance.pick(usual_bands), None]
    wishes = [(kind, Wish(band)) for kind in kinds for band in bands]
    return wishes + [(kind, Wish(aim, allows_warnings=True)) for kind in kinds]


def _search(kind: Kind, wish: Wish, kit: Kit, chance: Chance, budget: Budget) -> Draft | None:
    counts = _short_counts(kit, wish, chance) if kind == "explored" else _full_counts(kit)
    for count, _ in product(counts, range(_BOARDS_TRIED[kind])):
        board = _board(kind, kit, chance)
        budget.spend(_STEPS_PER_TILE * len(board.ground))
        if len(board.frontier) < _LEAST_FRONTIER:
            continue
        if layout := draw_for(board, count, wish, kit, chance, budget):
            return _draft(Board(layout, board.wedge.camp), kind, chance)
    return None


def _board(kind: Kind, kit: Kit, chance: Chance) -> Board:
    if kind == "explored":
        return land.explored(kit, chance, chance.between(_LEAST_EXPLORED, _MOST_EXPLORED))
    return land.short_v(kit, chance) if kind == "short V" else land.long_v(kit, chance)


def _full_counts(kit: Kit) -> list[int]:
    """The usual number, and failing that one fewer, if that is not yet a short game."""
    return [each for each in (kit.full_count, kit.full_count - 1) if each > kit.most_in_short_game]


def _short_counts(kit: Kit, wish: Wish, chance: Chance) -> list[int]:
    """The exit comes after the last quest, so only fewer quests make a game shorter."""
    most = kit.most_in_short_game
    if not most:
        return []
    counts = chance.shuffled(range(min(most, max(2, kit.full_count // 2)), most + 1))
    # An even number needs as many keys as the next odd one, and so has one fewer to spare.
    if wish.band == "easy":
        counts.sort(key=lambda count: count % 2 == 0)
    elif wish.band == "hard":
        counts.sort(key=lambda count: count % 2 == 1)
    return counts


def _any_start(kit: Kit, chance: Chance) -> Draft:
    board = land.short_v(kit, chance)
    names = tuple(quest.id for quest in chance.shuffled(kit.quests)[: kit.full_count])
    layout = replace(board.layout, settings={"quests": names})
    return _draft(Board(layout, board.wedge.camp), "short V", chance)


def _draft(board: Board, kind: Kind, chance: Chance) -> Draft:
    is_explored = kind == "explored"
    return {
        "name": name_of(board, is_explored, chance),
        "description": description_of(board, is_explored),
        "quests": board.layout.settings["quests"],
        "map": rows_of({cell: tile.symbol.name for cell, tile in board.layout.tiles.items()}),
    }
