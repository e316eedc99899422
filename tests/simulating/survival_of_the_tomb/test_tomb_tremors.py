"""Tremors, the opening ruptures, and the five losses."""

import pytest

from punchboard._games.survival_of_the_tomb.engine.tremors import place_opening_rupture
from punchboard._solve.replay import IllegalPlayError
from support.survival_of_the_tomb_play import Scene


def hit(scene, roll, times, side="east"):
    for _ in range(times):
        scene.tremor(side, roll)


@pytest.mark.parametrize(
    ("side", "roll", "target"),
    [
        ("north", 6, "C1"),
        ("east", 2, "E2"),
        ("east", 3, "D2"),
        ("south", 1, "C3"),
        ("west", 4, "B2"),
    ],
)
def test_a_tremor_counts_round_the_run_and_through_walls(side, roll, target):
    scene = Scene("..N..../XNSNNXN/..N....").begun()
    scene.wall("C2", side)
    scene.tremor(side, roll)
    assert scene.names(scene.board.concussions) == [target]


def test_three_tremors_take_a_tile_from_concussion_to_destroyed():
    scene, states = Scene("SN").begun(), []
    board = scene.board
    for _ in range(4):
        scene.tremor("east", 1)
        states.append([len(board.concussions), len(board.ruptures), len(board.destroyed)])
    assert states == [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1]]


def test_a_tile_beside_a_rupture_ruptures_with_no_chain_reaction():
    scene = Scene("SNN!").begun()
    hit(scene, 1, 1)
    hit(scene, 2, 1)
    assert scene.names(scene.board.ruptures) == ["C1", "D1"]
    assert scene.names(scene.board.concussions) == ["B1"]


@pytest.mark.parametrize(("options", "left"), [((), 56), (("bridges_stay_out",), 55)])
def test_a_bridge_falls_and_its_ravine_stays(options, left):
    scene = Scene("S~", *options).begun()
    scene.take("bridge B1")
    hit(scene, 1, 4)
    board = scene.board
    assert (scene.names(board.ravines), scene.play.bridges_left) == (["B1"], left)
    assert not board.destroyed | board.ruptures | board.concussions | board.bridges


def test_a_new_rupture_clears_its_walls_and_discards_its_treasures():
    scene = Scene("SNN").begun()
    for wall in ("A1 east", "B1 north", "C1 north"):
        scene.wall(*wall.split())
    scene.treasure("B1", "red", "blue")
    hit(scene, 1, 2)
    play = scene.play
    assert (play.walls_left, len(scene.board.walls), scene.treasures) == (19, 2, {})
    assert (play.discards, len(play.hidden.loot)) == ({"red": 1, "blue": 1}, 27)
    assert (play.treasures_left["red"], scene.ending) == (3, None)


def test_the_used_concussion_cards_are_shuffled_when_the_deck_runs_out():
    hidden = Scene("S").play.hidden
    first, second = ([hidden.draw_side() for _ in range(48)] for _ in range(2))
    assert first != second
    assert sorted(first) == sorted(second) == sorted(["north", "east", "south", "west"] * 12)


def test_only_the_active_pawn_is_hurt_by_a_rupture_and_death_comes_at_no_health():
    scene = Scene("SS!", health=2)
    scene.turn("step C1")
    scene.turn()
    assert ([pawn.health for pawn in scene.pawns], scene.ending) == ([1, 2], None)
    scene.turn()
    assert scene.ending == ("death", "C1")


@pytest.mark.parametrize(("health", "ending"), [(2, None), (1, ("death", "B1"))])
def test_a_falling_pawn_steps_away_for_one_health(health, ending):
    scene = Scene("NSS", health=health).begun()
    scene.play.chooser.choose_refuge = min
    hit(scene, 1, 3, "west")
    fallen = scene.pawns[1]
    assert (scene.names([fallen.place]), fallen.health) == (["A1"], health - 1)
    assert scene.ending == ending


def test_a_falling_pawn_cannot_choose_a_rupture():
    scene = Scene("!SS").begun()
    scene.play.chooser.choose_refuge = lambda _places: scene.place("A1")
    with pytest.raises(IllegalPlayError, match="no rupture"):
        hit(scene, 1, 2, "west")


@pytest.mark.parametrize(("rows", "tremors"), [("S~S", 3), ("S!S", 2)])
def test_a_pawn_with_nowhere_to_go_is_lost(rows, tremors):
    scene = Scene(rows).begun()
    hit(scene, 2, tremors, "west")
    assert scene.ending == ("lost", "A1")


def test_collapse_takes_both_tiles_of_a_colour():
    scene = Scene("SRNR").begun()
    hit(scene, 3, 3)
    assert scene.ending is None
    hit(scene, 1, 3)
    assert scene.ending == ("collapse", "B1")


def test_a_cleansed_colour_cannot_collapse():
    scene = Scene("SR").begun()
    scene.treasure("B1", "red", "red")
    scene.take("step B1", "cleanse", "step A1")
    hit(scene, 1, 3)
    assert (scene.names(scene.board.destroyed), scene.ending) == (["B1"], None)


@pytest.mark.parametrize(
    ("discards", "ending"),
    [(["blue"], None), (["red"], ("corruption", "B1")), (["blue", "yellow"], ("corruption", "B1"))],
)
def test_corruption_takes_two_alike_or_three_different(discards, ending):
    scene = Scene("SN", discards=discards).begun()
    scene.treasure("B1", "red")
    hit(scene, 1, 2)
    assert scene.ending == ending


def test_blocked_comes_only_when_a_wall_is_due_and_none_was_taken_back():
    scene = Scene("SN", stock={"walls": 1})
    scene.turn(wall="B1 north")
    scene.turn("remove_wall B1 north")
    assert scene.ending is None
    scene.turn()
    assert scene.ending == ("blocked", "A1")
    with pytest.raises(IllegalPlayError, match="game is over"):
        scene.turn()


def test_an_opening_rupture_is_aimed_again_until_a_clear_plain_or_start_tile_is_hit():
    scene = Scene("SR~!N")
    scene.play.hidden.concussion_cards += ["east"] * 4 + ["north"]
    scene.dice.coming += [1, 1, 2, 3, 4]
    place_opening_rupture(scene.play, 0)
    assert (scene.names(scene.board.ruptures), scene.dice.coming) == (["D1", "E1"], [])


def test_a_pawn_that_can_aim_at_nothing_places_no_rupture():
    scene = Scene("SR~.N")
    place_opening_rupture(scene.play, 0)
    assert not scene.board.ruptures
