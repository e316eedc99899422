"""Where a treasure lands."""

import pytest

from punchboard._games.survival_of_the_tomb.engine.board import Link
from punchboard._solve.replay import IllegalPlayError
from support.survival_of_the_tomb_play import Scene


def test_a_rupture_a_bare_ravine_a_destroyed_tile_and_a_cell_with_no_link_are_rolled_again():
    scene = Scene("SN!~X.").begun()
    scene.board.concussions.add(scene.place("B1"))
    scene.take("dig red C1 D1 E1 F1 B1")
    assert (scene.treasures, scene.board.concussions) == ({"B1": ["red"]}, set())
    assert (scene.dice.coming, scene.play.treasures_left["red"]) == ([], 3)


def test_a_bridge_takes_a_treasure():
    scene = Scene("S~").begun()
    scene.take("bridge B1", "dig blue B1")
    assert scene.treasures == {"B1": ["blue"]}


def test_an_empty_cell_gets_a_tile_and_the_shortest_line_of_ravines():
    scene = Scene("S.....~").begun()
    scene.take("dig red E1")
    assert scene.treasures == {"E1": ["red"]}
    assert scene.names(scene.board.floor) == ["A1", "E1"]
    assert scene.names(scene.board.ravines) == ["F1", "G1"]
    assert (scene.play.tiles_left, scene.play.ravines_left) == (86, 69)


def test_the_players_settle_a_tie_but_only_with_a_shortest_link():
    scene = Scene("S...N").begun()
    scene.play.chooser.choose_link = lambda _color, links: links[-1]
    scene.take("dig red C1")
    assert scene.names(scene.board.ravines) == ["B1"]

    scene = Scene("S...N").begun()
    scene.play.chooser.choose_link = lambda _color, _links: Link((), 0)
    with pytest.raises(IllegalPlayError, match="shortest links"):
        scene.take("dig red C1")


@pytest.mark.parametrize("counts", [{"normal-tiles/plain": 0}, {"ravine-tiles": 1}])
def test_a_roll_that_the_spare_tiles_cannot_serve_is_rolled_again(counts):
    scene = Scene("S...", counts=counts).begun()
    scene.take("dig red D1 A1")
    assert scene.treasures == {"A1": ["red"]}


def test_a_card_with_no_treasure_in_the_stock_is_set_aside():
    scene = Scene("SN", stock={"treasures": {"red": 0}}).begun()
    scene.take("dig red")
    assert (scene.treasures, len(scene.play.hidden.loot)) == ({}, 26)


def test_a_card_that_no_cell_can_take_goes_under_the_deck():
    scene = Scene("S~").begun()
    scene.board.ruptures.add(scene.place("A1"))
    scene.take("dig red")
    loot = scene.play.hidden.loot
    assert (scene.treasures, loot[0], len(loot)) == ({}, "red", 27)


def test_a_treasure_that_an_edited_kit_puts_on_a_rupture_is_discarded():
    anywhere = {"treasure_roll": [{"target": "other", "result": "place"}]}
    scene = Scene("S!", constants=anywhere).begun()
    scene.take("dig red B1")
    assert (scene.treasures, scene.play.discards) == ({}, {"red": 1})
