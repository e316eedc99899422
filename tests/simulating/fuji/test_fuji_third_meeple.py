"""The third meeple's dice lie in two halves, and cards and injuries treat them as one set."""

import pytest

from punchboard._solve.replay import IllegalPlayError
from support.fuji_play import LOW, Game

MARKERS = "D1 E1 F1"


def game_with(card=""):
    return Game(players=2, options=("third_meeple",), holds={2: card})


def test_duct_tape_reaches_both_halves():
    game = game_with("duct-tape")
    game.play([LOW, LOW, "111", "111"], MARKERS, uses=[(4, 2, "duct-tape", {})], turn={0: 6})
    assert game.margins[2] == 12


def test_the_carabiner_rerolls_one_die_in_all():
    game = game_with("carabiner")
    game.play([LOW, LOW, "111", "111", "116"], MARKERS, uses=[(4, 2, "carabiner", {})])
    assert game.margins[2] == 6


def test_the_machete_shelves_two_dice_in_all():
    game = game_with("machete")
    game.play([LOW, LOW, "666", "666"], MARKERS, uses=[(4, 2, "machete", {})], shelve={2: [0, 1]})
    assert game.margins[2] == 24


def test_a_leg_injury_takes_a_die_from_the_fuller_half():
    game = game_with()
    game.scene.hands[2].dice.pop()
    game.play([LOW, LOW, "11", "111"], MARKERS, injury="Leg")
    assert [len(hand.dice) for hand in game.scene.hands[2:]] == [2, 2]


def test_it_marks_a_card_of_its_own_and_can_collapse():
    with pytest.raises(IllegalPlayError, match="no neighbour has marked"):
        game_with().play([LOW] * 3, "D1 E1 E1")
    game = game_with()
    game.party[2].fatigue = 10
    assert game.play([LOW] * 3, MARKERS).cause == "exhaustion"
