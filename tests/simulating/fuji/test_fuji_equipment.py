"""The 15 equipment cards. The first player holds each."""

import pytest

from punchboard._solve.replay import IllegalPlayError
from support.fuji_play import HIGH, LOW, Game, cell, cells

MARKERS = "D1 E1 F1"
ALL_LOW = [LOW] * 3


def use(card, rolls, phase=4, more=(), setup=(), markers=MARKERS, **choices):
    game = Game(**({"holds": {0: card}} | dict(setup)))
    game.ending = game.play(rolls, markers, uses=[(phase, 0, card, dict(more))], **choices)
    assert [each.id for each in game.scene.discards] == [card]
    return game


def test_binoculars_swap_two_empty_landscape_cards():
    game = use("binoculars", ALL_LOW, 2, {"cells": "G1 J1"}, {"cards": {"G1": "5", "J1": "odd"}})
    assert [game.scene.cards[each].requirement for each in cells("G1 J1")] == ["odd", "5"]


@pytest.mark.parametrize("other", ["D1", "E1", "H1", "I1", "K1", "B1", "J1"])
def test_binoculars_move_no_meeple_marker_token_village_or_rubble(other):
    setup = {"eruption": "H1", "equipment": "I1"}
    with pytest.raises(IllegalPlayError, match="two empty landscape cards"):
        use("binoculars", ALL_LOW, 2, {"cells": f"J1 {other}"}, setup, markers="G1 E1 F1")


def test_binoculars_move_no_lava():
    game = Game(rows="V L L L L L L H", holds={0: "binoculars"})
    game.scene.board.erupt()
    with pytest.raises(IllegalPlayError, match="two empty landscape cards"):
        game.play(ALL_LOW, MARKERS, uses=[(2, 0, "binoculars", {"cells": "B1 G1"})])


def test_the_flashlight_rerolls_in_phase_2_and_the_marker_may_then_move():
    game = use("flashlight", [*ALL_LOW, "66"], 2, {"marker": "G1"}, rerolls={0: [[0, 1]]})
    assert (game.rerolls(phase=2)[0], game.margins[0], game.meeples) == (1, 12, "G1 D1 D1")


def test_the_radio_shows_dice_until_the_phase_ends():
    game = use("radio", [HIGH, LOW, LOW], 2)
    assert game.script.sights[2, 1][0] == game.match.screens.rolls[0]
    assert game.script.sights[3, 1][0] is None


def test_the_radio_in_phase_4_shows_nothing_of_the_next_round():
    game = use("radio", [HIGH, LOW, LOW])
    game.play([HIGH, LOW, LOW], MARKERS)
    assert game.script.sights[2, 1][0] is None


def test_the_rope_steps_at_once_which_changes_the_rerolls_and_meets_tokens():
    setup = {"equipment": "E1", "eruption": "E1"}
    game = use("rope", ALL_LOW, 2, {"cells": "D1 E1"}, setup, markers="G1 E1 F1")
    assert (game.meeples, game.rerolls()[0]) == ("E1 D1 D1", 1)
    assert (game.held(0), game.lava) == (["binoculars"], "A1 B1 C1")


def test_the_rope_can_win_the_game():
    game = Game(holds={0: "rope"})
    game.scene.board.meeples[:] = cells("J1 L1 M1")
    ending = game.play(ALL_LOW, "J1 L1 M1", uses=[(4, 0, "rope", {"cells": "J1 K1"})])
    assert (ending.cause, game.scene.board.meeples[0]) == ("", cell("K1"))


def test_a_card_that_is_found_waits_for_the_next_round():
    game = Game(holds={0: "rope map"}, equipment="E1", skills={0: "equipment-manager"})
    uses = [(2, 0, "rope", {"cells": "D1 E1"}), (2, 0, "binoculars", {"cells": "I1 J1"})]
    with pytest.raises(IllegalPlayError, match="cannot be used now"):
        game.play(ALL_LOW, "G1 D1 F1", uses=uses)


def test_the_knife_copies_a_card_that_stays_where_it_is():
    setup = {"holds": {0: "pocket-knife", 1: "flare-gun"}}
    game = use("pocket-knife", ALL_LOW, 4, {"copy": "flare-gun"}, setup)
    assert (game.margins, game.held(1)) == ([3, 0, 0], ["flare-gun"])
    for phase, card in ((2, "flare-gun"), (4, "first-aid-kit")):
        with pytest.raises(IllegalPlayError, match="cannot be copied"):
            use("pocket-knife", ALL_LOW, phase, {"copy": card}, setup)


def test_the_lighter_borrows_a_die_for_the_round():
    game = use("lighter", [LOW, "641111", LOW], more={"teammate": 1}, lend={1: [0]})
    assert game.margins[:2] == [2, -2]
    assert [len(hand.dice) for hand in game.scene.hands[:2]] == [6, 6]


def test_the_map_lends_a_die():
    game = use("map", ["641111", LOW, LOW], more={"teammate": 2}, lend={0: [0]})
    assert game.margins == [-2, -6, 2]


def test_the_carabiner_has_everyone_reroll_one_die():
    assert use("carabiner", [*ALL_LOW, "456"]).margins == [-2, -1, 1]


def test_duct_tape_turns_some_1s_into_6s():
    game = use("duct-tape", ["121212", LOW, LOW], turn={0: 6, 4: 6})
    assert game.faces(0) == "b6 y2 p1 b2 y6 p2"


def test_the_compass_turns_some_6s_into_1s():
    assert use("compass", [HIGH, LOW, LOW], turn={0: 1, 2: 1}).faces(0) == "b1 b6 p1 p6 y6 y6"


def test_the_machete_shelves_two_dice():
    assert use("machete", ["664111", "511111", LOW], shelve={0: [0, 1]}).margins[:2] == [-1, 1]


def test_first_aid_saves_this_rounds_stamina_but_not_the_move():
    game = use("first-aid-kit", [LOW, HIGH, LOW], markers="G1 E1 F1", injury="Arm")
    assert (game.fatigue, game.meeples) == ([0, 0, 4], "D1 E1 D1")
    game.play([LOW, HIGH, LOW], "G1 E1 F1")
    assert game.fatigue[0] == 4


def test_the_shovel_sets_one_die():
    assert use("shovel", ALL_LOW, turn={3: 5}).faces(0) == "b1 b1 p1 b5 y1 y1"


def test_the_flare_gun_adds_3_on_its_holders_turn_alone():
    game = use("flare-gun", ["411111", "511111", LOW])
    assert (game.margins[:2], game.meeples) == ([2, 1], "D1 E1 D1")


def test_water_gives_two_rerolls_or_one_to_a_teammate():
    assert use("water", ALL_LOW).rerolls(phase=4) == [2, 0, 0]
    assert use("water", ALL_LOW, more={"teammate": 2}).rerolls(phase=4) == [0, 0, 1]


@pytest.mark.parametrize(
    ("card", "choices", "fault"),
    [
        ("flashlight", {"phase": 2, "more": {"teammate": 1}}, "gives a teammate no reroll"),
        ("rope", {"more": {"cells": "D1 E1 F1"}}, "too long"),
        ("rope", {"more": {"cells": "D1 C1"}}, "cannot be entered"),
        ("lighter", {"more": {"teammate": 0}}, "a teammate must be chosen"),
        ("lighter", {"more": {"teammate": 1}, "lend": {1: [0, 1]}}, "another number of dice"),
        ("map", {"more": {"teammate": 1}, "lend": {0: []}}, "another number of dice"),
        ("carabiner", {"risk": []}, "another number of dice"),
        ("duct-tape", {"turn": {0: 5}}, "cannot turn"),
        ("compass", {"turn": {0: 1}}, "cannot turn"),
        ("shovel", {"turn": {0: 5, 1: 5}}, "cannot turn"),
        ("machete", {"shelve": {0: [0, 1, 2]}}, "too many dice"),
    ],
)
def test_a_card_does_no_more_than_it_says(card, choices, fault):
    with pytest.raises(IllegalPlayError, match=fault):
        use(card, ALL_LOW, **choices)


def test_a_card_is_used_only_in_its_phase():
    with pytest.raises(IllegalPlayError, match="cannot be used now"):
        use("shovel", ALL_LOW, 2, setup={"holds": {0: "shovel rope"}})


def test_each_card_has_the_rulebooks_phases():
    cards = Game().kit.equipment
    early = {card.id for card in cards if 2 in card.phases}
    assert early == {"binoculars", "flashlight", "radio", "rope", "pocket-knife"}
    assert {card.id for card in cards if 4 not in card.phases} == {"binoculars", "flashlight"}
    assert len(cards) == 15
