"""The rules that whole games lean on, one at a time."""

import pytest

from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.engine.actions import BuySupply, carry_out
from punchboard._games.treacherous_terrain.engine.race import pack_choices
from punchboard._games.treacherous_terrain.line import Rotation
from punchboard._solve.replay import IllegalPlayError
from support.treacherous_terrain_brute_force import Numbers
from support.treacherous_terrain_play import move, play, race_on, way_out_on


@pytest.mark.parametrize(
    ("path", "points"), [("A1", 1), ("A2", 2), ("A1 B1 C1", 5), ("A1 B1 off", None), ("A2 B2", 3)]
)
def test_what_a_move_costs(path, points):
    phase = way_out_on("ddrd dddd")
    assert (
        next((die for die in range(1, 7) if move(path) in phase.legal_moves(die)), None) == points
    )


@pytest.mark.parametrize(
    ("ground", "path", "points"), [("d", "B1", 3), ("r", "B1", 4), ("L", "B1 A1", 4)]
)
def test_a_jump_adds_two(ground, path, points):
    race = race_on(f"d{ground}dd dddd", [3, 3])
    race.roll([2, 1, 1, 1])
    play(race, (2, "D1 C1"), 1)
    if ground == "L":
        race.lay_bridge(Cell(0, 1))
    assert move(path) in race.legal_moves(points)
    assert move(path) not in race.legal_moves(points - 1)


def test_the_lead_changes_and_the_supply_drops_until_the_expedition_fails():
    phase = way_out_on("dddd")
    for leader, supply in ((0, 1), (1, 0)):
        phase.roll([1, 1, 1, 1])
        assert phase.mover == leader
        play(phase, 1, 1, 1, 1)
        assert (phase.supply, phase.is_over) == (supply, not supply)


def test_arriving_with_the_last_die_comes_before_the_drop():
    phase = way_out_on("dddd", Numbers(supply=1))
    phase.roll([1, 1, 3, 3])
    play(phase, 1, 1, (3, "A1 B1 off"), (3, "A1 B1 off"))
    assert (phase.arrivals, phase.supply) == ([0, 1], 1)


@pytest.mark.parametrize(("die", "most", "supply"), [(1, 8, 3), (2, 8, 2), (1, 2, 2)])
def test_a_heart_needs_the_whole_die_and_room_on_the_track(die, most, supply):
    phase = way_out_on("hddd", Numbers(most=most))
    phase.roll([die] * 4)
    play(phase, (die, "A1"), die, die)
    assert phase.supply == supply


def test_a_held_arrow_turns_a_tile_with_its_rider_and_nothing_is_for_sale():
    phase = way_out_on("adrd")
    phase.roll([1, 1, 1, 1])
    play(phase, (1, "A1"), 1)
    phase.rotate(Rotation(0, 1))
    assert (str(phase.pawn.cell), phase.spaces[Cell(0, 0)].symbol) == ("B1", "r")
    with pytest.raises(IllegalPlayError, match="only for sale in Phase II"):
        carry_out(phase, BuySupply(), None)


def test_without_riding_only_empty_tiles_turn():
    phase = way_out_on("addd dddd", Numbers(ride=False))
    phase.roll([1, 1, 1, 1])
    phase.move(1, move("A1"))
    assert phase.legal_rotations() == [Rotation(1, 1), Rotation(1, -1)]


def test_the_rulebooks_packs_and_what_the_pile_allows():
    race = race_on("dddd", [3, 4])
    assert [pawn.treasure for pawn in race.pawns] == [5, 4]
    assert (pack_choices(race.rules), pack_choices(race.rules, 18)) == (range(1, 9), range(6, 9))


def test_the_first_one_home_takes_the_pot_but_not_the_bridges_or_later_payments():
    race = race_on("dLdL", [3, 4])
    race.roll([3, 3, 1, 1])
    race.lay_bridge(Cell(0, 1))
    race.reroll(1, 2)
    play(race, 1)
    race.buy_supply()
    play(race, (3, "B1 A1 off"))
    race.buy_supply()
    play(race, (3, "B1 A1 off"))
    assert [race.score(0), race.score(1)] == [5 - 1 - 1 - 2, 4 - 2 + 3]
    assert race.purchases == {"bridge": 1, "reroll": 1, "supply": 2}


def test_a_pawn_without_supplies_scores_nothing_and_the_other_goes_on():
    race = race_on("dddd", [1, 2])
    race.roll([1, 1, 1, 1])
    play(race, 1, 1, 1, 1)
    race.roll([3, 1, 1, 1])
    play(race, (3, "B1 A1 off"))
    assert (race.is_over, race.score(0), race.score(1)) == (True, 0, 6)
