"""The side races, and the best split of supplies and treasure."""

from dataclasses import replace

import pytest

from punchboard._core.chance import Chance
from punchboard._games.treacherous_terrain.bots.players import Planners
from punchboard._games.treacherous_terrain.simulation.measures import split_measures
from punchboard._games.treacherous_terrain.simulation.races import Races
from punchboard._model.simulator import Playout
from punchboard._model.tally import Tally
from support.treacherous_terrain_play import DIRT, simulator_on, table_of


def sixes(seed=0):
    chance = Chance(seed)
    chance.roll = lambda: 6
    return chance


def test_side_races_score_every_pack():
    simulator, tally = simulator_on("dddd", "dddd"), Tally()
    for seed in range(30):
        tally.record(seed, simulator.bots[0].play(sixes(seed), None))
    for supplies in range(1, 9):
        assert tally.mean(("split_score", str(supplies))).value == 8 - supplies
        assert tally.mean(("split_gain", str(supplies))).value == 1 - supplies


def test_a_side_race_with_the_usual_pack_is_the_same_race():
    table = table_of("dddd dddd", "rLdr rrdr")
    planners, outcomes = Planners(table), set()
    usual = planners.pack(table.unturned, range(1, 9))
    for seed in range(8):
        races = Races(table, table.unturned, planners, Chance(seed))
        race, again = races.main_race(None), races.side_race(seed % 2, usual)
        assert (again.pawns, again.purchases) == (race.pawns, race.purchases)
        outcomes.add((race.score(0), race.score(1)))
    assert len(outcomes) > 1


def test_supplies_that_are_bought_for_the_rivals_pot_count_against_a_pack():
    table = table_of(DIRT, DIRT)
    races = Races(table, table.unturned, Planners(table), sixes())
    race = races.main_race(None)
    assert (race.score(0), race.score(1)) == (6, 6)
    # Either pawn needs a second round. The second player leads it, and so takes the pot.
    assert split_measures(race, races.side_race(0, 1), 0, 1) == {
        ("split_score", "1"): 5,
        ("split_gain", "1"): -3,
    }


def test_the_first_player_packs_first_from_a_small_pile():
    table = table_of("dddd", "dddd")
    table = replace(table, rules=replace(table.rules, treasure_stock=9))
    races = Races(table, table.unturned, Planners(table), sixes())
    assert races.side_race(1, 5) is None
    assert [races.side_race(1, 6).score(seat) for seat in (0, 1)] == [7, 2]
    assert [races.side_race(0, 5).score(seat) for seat in (0, 1)] == [3, 6]


@pytest.mark.parametrize(("races", "too_close"), [(20, []), (3, [1, 2, 4, 5, 6, 7, 8])])
def test_the_best_split_gains_most_on_the_rival_and_needs_enough_races(races, too_close):
    measures = {}
    for supplies in range(1, 9):
        measures["split_score", str(supplies)] = 8 - supplies
        measures["split_gain", str(supplies)] = -abs(3 - supplies)
    tally = Tally()
    for number in range(races):
        tally.record(number, Playout(2, measures=measures))
    best = simulator_on("dddd", "dddd").conclude(tally)["best_split"]
    assert best.value == {"supplies": 3, "treasure": 5, "too_close": too_close}
    assert ("too close to call" in best.sentence) == bool(too_close)
