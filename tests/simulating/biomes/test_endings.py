"""How a game of Biomes ends, and how the bots get out of a tight spot."""

import pytest

from punchboard._games.biomes.engine import uses
from punchboard._games.biomes.engine.deeds import Discover, Explore, Move
from punchboard._games.biomes.engine.hexes import CAMP
from punchboard._games.biomes.engine.rounds import is_sealed, play, play_round
from support.biomes_play import Scene, board, edited, kit, tally

RING = dict.fromkeys(("F7", "G7", "H6", "I7", "J7"), "L")
ONE_GAP = RING | {"H6": "."}


def test_a_lake_in_the_last_gap_seals_the_board():
    scene = Scene(board(ONE_GAP))
    assert not is_sealed(scene.table)
    scene.stand("H7")
    scene.dice.script = [7]
    deeds = iter([Explore(scene.spot("H6"))])
    assert play(scene.table, lambda *_: next(deeds, None)) == "sealed"
    assert scene.table.round == 1


def test_extra_sight_or_a_teleport_to_land_beyond_unseals_it():
    scene = Scene(board(RING))
    scene.give("teleport")
    assert is_sealed(scene.table)
    scene.do(uses.Wear(scene.give("extra-sight")))
    assert not is_sealed(scene.table)

    scene = Scene(board(RING | {"H5": "G"}))
    assert is_sealed(scene.table)
    scene.give("teleport")
    assert not is_sealed(scene.table)


@pytest.mark.parametrize("way_out", ["extra-sight", "teleport"])
def test_a_way_out_that_is_at_hand_but_not_yet_used_keeps_the_board_open(way_out):
    scene = Scene(board(RING | {"H5": "G"}, kit(carry="0")))
    scene.stand("H7")
    (secret,) = scene.hide("H7", way_out)
    assert is_sealed(scene.table)
    secret.seen_by = (scene.pawn.seat,)
    assert not is_sealed(scene.table)
    assert scene.bots.decide(scene.table, scene.pawn).secret is secret


def test_scouts_keep_the_shared_place_for_an_extra_action_that_was_picked():
    for game, is_shared in ((None, False), (edited("secrets", "extra-action", count=0), True)):
        scene = Scene(board(game=game))
        sight = scene.give("extra-sight")
        assert scene.bots.decide(scene.table, scene.pawn) == uses.Wear(sight, is_shared)


def test_the_game_is_lost_once_nobody_is_active():
    scene = Scene(board(players=2))
    scene.hide("I8", "captured", "captured")
    scene.pawn.spot = scene.friend.spot = scene.spot("I8")
    assert play(scene.table, lambda *_: Discover()) == "nobody-active"
    assert (scene.table.round, scene.table.captures) == (1, 2)


def test_the_last_active_scout_discovers_nothing():
    scene = Scene(board(players=2))
    scene.stand("I8")
    assert isinstance(scene.bots.decide(scene.table, scene.pawn), Discover)
    scene.table.injure(scene.friend)
    assert isinstance(scene.bots.decide(scene.table, scene.pawn), Explore)


def test_a_game_in_which_nobody_can_pay_to_explore_is_stopped():
    result = tally(board(game=kit(costs={"explore": "999"})), 1)
    assert (result.endings, result.length.value) == ({"stalled": 1}, 51)


def test_free_deeds_cannot_make_a_turn_endless():
    scene = Scene(board(game=kit(costs={"move": "0"})))
    there_and_back = {scene.spot("H8"): Move(scene.spot("H7")), scene.spot("H7"): Move(CAMP)}
    assert play_round(scene.table, lambda _table, pawn: there_and_back[pawn.spot]) == ""


def test_a_layout_with_its_exit_is_over_before_it_starts():
    result = tally(board({"H6": "X"}), 1)
    assert (result.endings, result.length.value) == ({"": 1}, 0)
    assert [str(cell) for cell in result.cells] == ["H6"]
    assert result.mean("tiles_at_exit").value == 5


def test_with_every_stack_empty_only_quests_come_up():
    result = tally(board(game=edited("terrain", count=0)), 5)
    assert result.measures["explorations_to_exit"] == {4: 5}


def test_scouts_wait_for_the_farm_where_a_cliff_bars_the_only_way():
    game = edited("secrets", None, kit(opening={"supplies": "0"}), count=0)
    scene = Scene(board(RING | {"H6": "G"}, game))
    gap = scene.spot("H6")
    scene.table.land.lay(gap, scene.table.land.tiles[gap], cliff_sides=[3])
    scene.dice.script = [1, 1, 4]  # The farm makes its first supply in the third round.
    for _ in range(3):
        play_round(scene.table, scene.bots.decide)
    assert (scene.table.explorations, scene.lying_on("H8")) == (0, ["supply"])
    assert play(scene.table, scene.bots.decide) == "exit-found"


def test_a_scout_teleports_out_of_a_ring_of_lakes():
    scene = Scene(board(RING | {"H5": "G"}))
    teleport = scene.give("teleport")
    assert scene.bots.decide(scene.table, scene.pawn) == uses.Teleport(teleport, scene.spot("H5"))


def test_a_scout_flips_a_face_down_tile_only_where_nothing_else_can_be_explored():
    for lakes, is_flipped in ((ONE_GAP, True), (ONE_GAP | {"G7": "."}, False)):
        scene = Scene(board(lakes))
        scene.table.face_down[scene.spot("H6")] = scene.rules.stacks["forest"][0]
        scene.stand("H7")
        wanted = scene.spot("H6" if is_flipped else "G7")
        assert scene.bots.decide(scene.table, scene.pawn) == Explore(wanted)
