"""Biomes' checks, walks, fits and forecasts against naive versions of each."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from punchboard._games.biomes import RULESET
from punchboard._games.biomes.board import Board
from punchboard._games.biomes.quests import QuestDraw
from punchboard._games.biomes.room import fit_of
from punchboard._games.biomes.stocks import forecast
from punchboard._solve.budget import Budget
from punchboard._solve.judge import judge
from support.biomes_brute_force import (
    NaiveBoard,
    chance_of_finding_empty,
    grown_board,
    layout_of,
    mean_tiles_laid,
    random_board,
)
from support.kits import definition_of

GRIDS = ["hex-flat", "hex-pointy"]


def compare_verdicts(tiles, grid):
    layout = layout_of(definition_of("biomes"), tiles, grid, quests=("gang",))
    verdict, naive = judge(layout, RULESET, Budget()), NaiveBoard(tiles, grid)
    faults = naive.faults()
    assert [problem.code for problem in verdict.problems] == faults, tiles
    assert verdict.figures["frontier"] == len(naive.frontier), tiles
    assert verdict.outcome == ("unplayable" if faults else "playable"), tiles
    if faults:
        return faults
    proof = verdict.proof
    assert (proof["explorations"], proof["actions"]) == naive.best_walk(), tiles
    return [(proof["goal"], proof["explorations"] > 0)]


def compare_fits(rng, grid):
    tiles = grown_board(rng, grid)
    short, far_tile = rng.random() < 0.3, rng.random() < 0.3
    options = ["short_tug"] * short + ["tomb_beside_far_tile"] * far_tile
    distance = rng.choice([1, 2, 3, 5, 5, 5])
    layout = layout_of(definition_of("biomes"), tiles, grid, quests=9, options=options)
    naive = NaiveBoard(tiles, grid)
    fits = {
        "tug-of-war": lambda cell: naive.fits_tug(cell, 4 - short, 3 - short),
        "fountain": lambda cell: naive.fits_fountain(cell, distance),
        "tomb": lambda cell: naive.fits_tomb(cell, distance, far_tile),
    }
    board = Board(layout, layout.cells_of("main-camp")[0])
    for quest in QuestDraw(layout).possible:
        fields = replace(quest.fields, values={**quest.fields.values, "distance": str(distance)})
        fit = fit_of(replace(quest, fields=fields), board, Budget())
        assert (fit is not None) == (quest.id in fits)
        if fit is not None:
            assert set(fit.cells) == set(filter(fits[quest.id], naive.frontier)), (quest.id, tiles)
            yield quest.id, bool(fit.cells)


@pytest.mark.parametrize("grid", GRIDS)
def test_problems_frontier_and_walks_agree(grid):
    seen = Counter()
    for seed in range(200):
        seen.update(compare_verdicts(random_board(random.Random(seed), grid), grid))
        seen.update(compare_verdicts(grown_board(random.Random(seed), grid, seed % 4 > 0), grid))
    # Six problems, and walks to the frontier, to the exit, and to the exit by exploring.
    assert len(seen) == 9
    assert min(seen.values()) >= 5, seen


@pytest.mark.parametrize("grid", GRIDS)
def test_quests_fit_on_the_same_cells(grid):
    seen = Counter(each for seed in range(120) for each in compare_fits(random.Random(seed), grid))
    assert len(seen) == 6
    assert min(seen.values()) >= 5, seen


@pytest.mark.parametrize("seed", range(6))
def test_the_forecast_agrees_with_following_every_roll(seed):
    rng = random.Random(seed)
    symbols = {"grassland": "G", "farmland": "F", "forest": "W", "quarry": "Q"}
    symbols |= {"desert": "D", "mountain": "M", "lake": "L"}
    stacks = tuple(rng.sample([0, 0, 0, 1, 1, 2, 3], 7))
    printed = (11, 11, 11, 10, 10, 10, 12)
    on_map = [
        symbol
        for symbol, count, left in zip(symbols.values(), printed, stacks, strict=True)
        for _ in range(count - left)
    ]
    tiles = {(0, column): symbol for column, symbol in enumerate(on_map)}
    names = ("gang", "dragon", "vesuvius")[: 1 + seed % 3]
    layout = layout_of(definition_of("biomes"), tiles, "hex-flat", quests=names)
    quests = QuestDraw(layout).possible
    ahead = forecast(layout, quests, quests)

    boards = len(names) + 1
    laid = [mean_tiles_laid(stacks, boards, index) for index in range(7)]
    dry = [chance_of_finding_empty(stacks, boards, index) for index in range(7)]
    assert ahead.explorations == pytest.approx(boards + sum(laid))
    assert [ahead.dry_chances[kind] for kind in symbols] == pytest.approx(dry)

    explored = Counter(on_map) - Counter("FWG")
    per_tile = dict.fromkeys("GFQDM", 7 / 6) | {"W": 8 / 6, "L": 0}
    on_tiles = sum(
        (explored[symbol] + more) * per_tile[symbol]
        for symbol, more in zip(symbols.values(), laid, strict=True)
    )
    picks, opening, on_boards = 3, 3, 2 * (len(names) - 1)
    assert ahead.secrets_wanted == pytest.approx(picks + opening + on_boards + on_tiles)
