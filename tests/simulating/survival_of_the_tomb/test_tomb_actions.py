"""Each action's cost, effect and limits."""

import pytest

from punchboard._games.survival_of_the_tomb.engine.prices import candidates, is_legal, price
from punchboard._solve.replay import IllegalPlayError
from support.survival_of_the_tomb_play import Scene


@pytest.mark.parametrize(("dirt", "costs"), [(1, [2, 2, 1, 3]), (2, [3, 3, 2, 4])])
def test_two_dirt_add_one_to_every_kind_of_move(dirt, costs):
    scene = Scene("SN!N~N").begun(ap=20)
    scene.treasure("A1", "red", "blue")
    scene.play.pawn.dirt = dirt
    paid = scene.take("carry B1 red", "step C1", "step D1", "jump F1")
    assert paid == costs
    assert scene.treasures == {"A1": ["blue"], "B1": ["red"]}
    assert (scene.play.carry_steps, scene.play.dirt_ap) == (1, 4 * (dirt - 1))


def test_a_bridge_is_a_tile_for_carrying_and_dumping():
    scene = Scene("S~N").begun(ap=8)
    scene.treasure("A1", "red")
    assert scene.take("dig dirt", "bridge B1", "carry B1 red", "dump") == [1, 1, 2, 1]
    assert (scene.play.bridges_left, scene.play.pawn.dirt, scene.play.dirt_ap) == (55, 0, 1)


def test_reinforcing_takes_a_rupture_down_by_two_grades():
    scene = Scene("S!").begun()
    assert scene.take("reinforce B1") == [1]
    assert (scene.board.ruptures, scene.names(scene.board.concussions)) == (set(), ["B1"])
    assert scene.take("reinforce B1") == [1]
    assert not scene.board.concussions


@pytest.mark.parametrize("rows", ["S.", "S~", "SX"])
def test_dumped_dirt_goes_under_the_deck(rows):
    scene = Scene(rows, counts={"loot/dirt": 1}).begun()
    scene.take("dig dirt", "dump")
    assert [bool(card) for card in scene.play.hidden.loot] == [False] + [True] * 12


def test_digging_stops_with_the_deck_and_resumes_after_a_dump():
    scene = Scene("NS.", counts={"loot/dirt": 1}, stock={"cards": 0}).begun(ap=8)
    scene.take("dig", "step A1")
    with pytest.raises(IllegalPlayError, match="deck is empty"):
        scene.take("dig")
    assert scene.take("step B1", "dump", "step A1", "dig") == [1, 1, 1, 1]


def test_a_cleanse_spends_two_matching_treasures_once():
    scene = Scene("SR").begun()
    scene.treasure("B1", "red", "blue", "red", "red", "red")
    assert scene.take("step B1", "cleanse") == [1, 1]
    assert scene.treasures == {"B1": ["blue", "red", "red"]}
    assert (scene.play.uncleansed, scene.ending) == (["blue", "yellow"], None)
    with pytest.raises(IllegalPlayError, match="waits to be cleansed"):
        scene.take("cleanse")


@pytest.mark.parametrize(("options", "left"), [((), 20), (("walls_stay_out",), 18)])
def test_walls_are_removed_from_this_tile_or_the_next(options, left):
    scene = Scene("SNN", *options).begun()
    scene.wall("A1", "north")
    scene.wall("C1", "west")
    assert scene.take("remove_wall A1 north", "remove_wall B1 east") == [1, 1]
    assert (scene.board.walls, scene.play.walls_left) == (set(), left)


@pytest.mark.parametrize(
    ("rows", "wall", "actions", "fault"),
    [
        ("SN", "A1 east", ["step B1"], "wall is in the way"),
        ("SN", "B1 west", ["carry B1 red"], "wall is in the way"),
        ("S~", "A1 east", ["bridge B1"], "wall is in the way"),
        ("S!", "A1 east", ["reinforce B1"], "wall is in the way"),
        ("S~N", "B1 east", ["jump C1"], "wall is in the way"),
        ("S.", "A1 east", ["dig dirt", "dump"], "not beside a drop"),
        ("SNN", "C1 north", ["remove_wall C1 north"], "out of the pawn's reach"),
        ("S.N", "C1 west", ["remove_wall C1 west"], "out of the pawn's reach"),
        ("SN", "", ["remove_wall A1 east"], "no wall stands"),
        ("SN", "", ["dig dirt", "dump"], "not beside a drop"),
        ("S.", "", ["dump"], "holds no dirt"),
        ("S!", "", ["carry B1 red"], "onto a rupture"),
        ("SN", "", ["carry B1 blue"], "no such treasure"),
        ("S~N", "", ["carry C1 red"], "does not touch"),
        ("SN/NN", "", ["step B2"], "does not touch"),
        ("SX", "", ["step B1"], "nobody can stand"),
        ("SN", "", ["reinforce B1"], "no rupture or concussion"),
        ("SN", "", ["dig dirt", "step B1", "step A1", "dig"], "dug in this turn"),
        ("SR", "", ["carry B1 red", "cleanse"], "too few treasures"),
        ("SN", "", ["cleanse"], "no corrupted tile"),
        ("SNNN", "", ["carry B1 red", "step C1", "step D1", "dig"], "the pawn has 0"),
    ],
)
def test_an_illegal_action_is_refused(rows, wall, actions, fault):
    scene = Scene(rows).begun()
    scene.treasure("A1", "red")
    if wall:
        scene.wall(*wall.split())
    scene.take(*actions[:-1])
    with pytest.raises(IllegalPlayError, match=fault):
        scene.take(actions[-1])


def test_four_dirt_stop_a_pawn_from_digging():
    scene = Scene("SN").begun()
    scene.play.pawn.dirt = 3
    scene.take("dig dirt", "step B1")
    with pytest.raises(IllegalPlayError, match="too much dirt"):
        scene.take("dig")


def test_the_legal_actions_and_their_prices():
    scene = Scene("!S~N/.NXX").begun()
    scene.treasure("B1", "red", "red")
    scene.wall("B2", "south")
    play = scene.play
    legal = [(each, price(play, each)) for each in candidates(play) if is_legal(play, each)]
    prices = {"step A1": 2, "step B2": 1, "carry B2 red": 2, "jump D1": 3, "bridge C1": 1}
    prices |= {"reinforce A1": 1, "dig": 1, "remove_wall B2 south": 1}
    assert sorted(legal) == sorted((scene.action(words), cost) for words, cost in prices.items())


@pytest.mark.parametrize("wall", ["A1 east", "B1 north", "C1 north", "A1 north"])
def test_a_wall_needs_a_free_edge_of_a_tile_with_no_rupture(wall):
    scene = Scene("S!.")
    scene.turn(wall="A1 north")
    with pytest.raises(IllegalPlayError, match="a wall needs a free edge"):
        scene.turn(wall=wall)


def test_a_wall_stays_in_the_stock_if_no_edge_is_free():
    scene = Scene("S")
    for side in ("north", "east", "south", "west", "west"):
        scene.turn(wall=f"A1 {side}")
    assert (scene.play.walls_left, scene.ending) == (16, None)
