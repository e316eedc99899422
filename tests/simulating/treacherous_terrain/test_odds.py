"""The default bots play Phase I to the odds that check reports."""

from fractions import Fraction

import pytest

from support import treacherous_terrain_brute_force as brute_force
from support.treacherous_terrain import verdict_on
from support.treacherous_terrain_brute_force import Numbers
from support.treacherous_terrain_play import DIRT, exact_chance, simulator_on, table_of, tally_on


@pytest.mark.parametrize(
    ("row", "supply", "fraction"),
    [
        (DIRT, 2, "6857/26244"),
        (DIRT, 3, "1940022347/2176782336"),
        ("rrrr rrrr rrrr rdrr", 2, "11/559872"),
    ],
)
def test_every_roll_gives_the_worked_fraction(row, supply, fraction):
    assert exact_chance(table_of(row, numbers=Numbers(supply=supply))) == Fraction(fraction)


@pytest.mark.parametrize(
    ("row", "numbers"),
    [
        ("drLd rdrL", Numbers(supply=1)),
        ("xdrd rrdr", Numbers(supply=1)),
        ("aadL LdLd", Numbers(supply=1)),
        ("aadL rLda", Numbers(supply=1)),
        ("aadd LdLd", Numbers(supply=1, ride=False)),
        ("axrd Ldrr", Numbers(supply=3, drain=2, dice=3)),
    ],
)
def test_every_roll_gives_the_exact_odds_with_lava_dice_and_arrows(row, numbers):
    odds = Fraction(verdict_on(row, numbers=numbers).figures["odds_fraction"])
    assert 0 < odds < 1
    assert exact_chance(table_of(row, numbers=numbers)) == odds


def test_every_roll_gives_what_a_naive_expectimax_finds():
    numbers = Numbers(supply=2, dice=2)
    odds = brute_force.odds(("xadd", "LdLd"), numbers)
    assert exact_chance(table_of("xadd LdLd", numbers=numbers)) == odds > 0


def test_sampled_games_agree_with_the_exact_odds():
    simulator = simulator_on(DIRT)
    tally = tally_on(simulator, 600)
    assert tally.win_rate.low < 6857 / 26244 < tally.win_rate.high
    assert simulator.conclude(tally)["odds"].value == 6857 / 26244


def test_with_hearts_sampled_games_agree_with_the_bounds_and_beat_random_ones():
    row, numbers = "rhdr rrrr", Numbers(supply=2, dice=2, most=3)
    least, most = verdict_on(row, numbers=numbers).figures["odds_bounds"]
    simulator = simulator_on(row, numbers=numbers)
    tally = tally_on(simulator, 200)
    assert tally.win_rate.low < least <= most < tally.win_rate.high
    assert tally.win_rate.exceeds(tally_on(simulator, 60, "random").win_rate)
    assert "odds" not in simulator.conclude(tally)
