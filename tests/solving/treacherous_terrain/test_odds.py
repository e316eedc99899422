"""Phase I's odds, against worked numbers and a naive expectimax."""

import random
from fractions import Fraction

import pytest

from punchboard._games.treacherous_terrain.odds.lanes import Lanes
from support import treacherous_terrain_brute_force as brute_force
from support.treacherous_terrain import random_odds, verdict_on
from support.treacherous_terrain_brute_force import Numbers


@pytest.mark.parametrize(
    ("row", "supply", "fraction"),
    [
        ("dddd dddd dddd dddd", 2, "6857/26244"),
        ("dddd dddd dddd dddd", 3, "1940022347/2176782336"),
        ("rrrr rrrr rrrr rdrr", 2, "11/559872"),
    ],
)
def test_worked_numbers(row, supply, fraction):
    figures = verdict_on(row, numbers=Numbers(supply=supply)).figures
    assert figures == {"rounds": 2, "odds": float(Fraction(fraction)), "odds_fraction": fraction}


def test_a_row_that_cannot_be_crossed_has_no_chance():
    assert verdict_on("rrrr rrrr rrrr rrrr").figures == {"odds": 0}


@pytest.mark.parametrize(("symbols", "rows"), [("ddrrL", 10), ("ddrrLax", 6)])
def test_without_hearts_the_odds_are_exact(symbols, rows):
    found = set()
    for seed in range(rows):
        row, numbers = random_odds(seed, symbols)
        chance = Fraction(verdict_on(row, numbers=numbers).figures.get("odds_fraction", 0))
        assert chance == brute_force.odds(tuple(row.split()), numbers), seed
        found.add(chance)
    assert len(found) > rows / 2


@pytest.mark.parametrize(("row", "limit"), [("hddL dLdd", 3), ("xhLd dddL", 2)])
def test_with_hearts_the_bounds_all_but_meet(row, limit):
    numbers = Numbers(supply=1, dice=2, most=limit)
    least, most = verdict_on(row, numbers=numbers).figures["odds_bounds"]
    lost, won = (brute_force.odds(tuple(row.split()), numbers, 12, end, float) for end in (0, 1))
    assert lost - 1e-7 <= least <= most <= won + 1e-7
    assert won - lost < 1e-3
    assert most - least < 1e-7


@pytest.mark.parametrize("row", ["adrL Lrdr", "ahrL Lrdr"])
def test_a_smaller_budget_only_widens_the_bounds(row):
    numbers = Numbers(supply=3 if "h" not in row else 2, dice=2, most=3)
    best = verdict_on(row, numbers=numbers, steps=500_000).figures
    least, most = best.get("odds_bounds", [best.get("odds")] * 2)
    widths = set()
    for steps in (8000, 16_000, 30_000, 60_000):
        verdict = verdict_on(row, numbers=numbers, steps=steps)
        low, high = verdict.figures.get("odds_bounds", [verdict.figures.get("odds")] * 2)
        assert verdict.outcome == "playable"
        assert low <= most and least <= high
        widths.add(high - low)
    assert len(widths) > 1


def test_the_bounds_on_a_full_row_hold_its_true_odds():
    # From value iteration over all 256 orientations, which is too slow to run here.
    figures = verdict_on("rrrL addh radr arxx", numbers=Numbers(supply=1), steps=1_200_000).figures
    least, most = figures["odds_bounds"]
    assert 0.2 < least < 0.51447 < most < 0.9
    assert figures["odds"] == least


@pytest.mark.parametrize("rounds_up", [False, True])
def test_lanes_work_as_plain_numbers_do(rounds_up):
    rng = random.Random(1)
    certain = 1 << 30
    lanes = Lanes(7, certain, 1296, rounds_up)
    these, those = (
        [rng.choice((0, certain, rng.randrange(certain))) for _ in range(7)] for _ in "ab"
    )
    packed = [lanes.pack(these), lanes.pack(those)]
    assert lanes.best(packed[:1], packed[1:]) == [lanes.pack(map(max, these, those))]
    sums = [1000 * this + 296 * that for this, that in zip(these, those, strict=True)]
    means = [-(-each // 1296) if rounds_up else each // 1296 for each in sums]
    assert lanes.mean(packed, [1000, 296]) == lanes.pack(means)
