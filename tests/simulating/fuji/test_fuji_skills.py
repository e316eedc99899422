"""The six skills, and the four injuries."""

from dataclasses import replace

import pytest

from punchboard._games.fuji.engine.rounds import Referee
from punchboard._games.fuji.engine.witness import Witness
from punchboard._solve.replay import IllegalPlayError
from support.fuji_play import HIGH, LOW, PLAIN, Game, LoadedDice, Script, by_id, referee_of

FIVE = "11111"
FLARE = (4, 0, "flare-gun", {})


def injured(injury, skill=None, dice=LOW, **setup):
    """The first player has failed once, which reaches the first injury space."""
    game = Game(skills={0: skill} if skill else {}, start="F1", **setup)
    game.play([dice, LOW, LOW], "I1 G1 H1", injury=injury)
    assert [each.name for each in game.party[0].injuries] == [injury]
    for each in game.party:
        each.fatigue = 4 if each is game.party[0] else -9
    return game


@pytest.mark.parametrize(
    ("skill", "drawn", "kept"), [("equipment-manager", 4, 2), ("tinkerer", 3, 1)]
)
def test_first_equipment_that_is_not_kept_goes_under_the_deck(skill, drawn, kept):
    usual = referee_of()
    cards = list(usual.kit.equipment)
    kit = replace(usual.kit, skills=(by_id(usual.kit.skills, skill), PLAIN, PLAIN))
    script = Script()
    script.cards_to_keep = lambda skill, choices: range(len(choices))[-kept:]
    match = Referee(kit, usual.ground.table).set_up(script, LoadedDice(), Witness())
    assert [held.card for held in match.scene.party[0].equipment] == cards[drawn - kept : drawn]
    assert match.deck == cards[drawn:] + cards[: drawn - kept]


def test_a_card_that_is_found_and_handed_over_still_waits_for_the_next_round():
    game = Game(skills={0: "equipment-manager"}, holds={0: "rope", 1: "radio"}, equipment="E1")
    uses = [
        (2, 0, "rope", {"cells": "D1 E1"}),
        (2, 0, "binoculars", {"to": 1}),
        (2, 1, "binoculars", {"cells": "I1 J1"}),
    ]
    with pytest.raises(IllegalPlayError, match="cannot be used now"):
        game.play([LOW] * 3, "G1 D1 F1", uses=uses)


def test_the_manager_hands_cards_over_even_with_a_broken_arm():
    game = injured("Arm", "equipment-manager", holds={0: "flare-gun"})
    game.party[1].can_equip = True
    uses = [(4, 0, "flare-gun", {"to": 1}), (4, 1, "flare-gun", {})]
    game.play([LOW] * 3, "F1 G1 H1", uses=uses)
    assert (game.held(0), game.margins) == ([], [0, 3, 0])


def test_nobody_else_hands_cards_over():
    with pytest.raises(IllegalPlayError, match="only a skill"):
        Game(holds={0: "map"}).play([LOW] * 3, "D1 E1 F1", uses=[(4, 0, "map", {"to": 1})])


@pytest.mark.parametrize(("marker", "rerolls"), [("H1", 0), ("G1", 1)])
def test_the_scout_goes_four_steps_with_no_reroll_whatever_the_card(marker, rerolls):
    game = Game(skills={0: "scout"}, cards={marker: "5"})
    game.play(["55555", LOW, LOW], f"{marker} E1 F1")
    assert (game.meeples.split()[0], game.rerolls()[0]) == (marker, rerolls)


def test_the_buddy_shelves_one_die_for_the_round():
    game = Game(skills={0: "buddy"})
    game.play(["641111", "511111", LOW], "D1 E1 F1", shelve={0: [0]})
    assert game.margins[:2] == [-1, 1]
    with pytest.raises(IllegalPlayError, match="too many dice"):
        game.play([HIGH, LOW, LOW], "D1 E1 F1", shelve={0: [0, 1]})
    assert len(game.match.screens.rolls[0]) == 6


@pytest.mark.parametrize(("marker", "rerolls"), [("D1", 4), ("G1", 1)])
def test_the_survivalist_has_one_more_reroll(marker, rerolls):
    game = Game(skills={0: "survivalist"}, cards={"D1": "5"})
    game.play([FIVE, LOW, LOW], f"{marker} E1 F1")
    assert game.rerolls()[0] == rerolls


@pytest.mark.parametrize(("in_the_box", "most"), [(3, 3), (9, 3), (2, 2)])
def test_the_gatherer_earns_a_bar_for_each_reroll_passed_up_to_three(in_the_box, most):
    game = Game(skills={0: "gatherer"}, start="H1", level=1, kit_changes={"power_bars": in_the_box})
    earned = []
    for reroll in ([[0]], [], []):
        game.play([HIGH, LOW, LOW, "6" * len(reroll)], "H1 I1 J1", rerolls={0: reroll})
        earned.append(game.party[0].power_bars)
    assert earned == [1, most, most]


def test_bars_raise_one_total_for_one_turn():
    game = Game(skills={0: "gatherer"})
    game.play([LOW, "411111", "511111"], "D1 E1 F1", bars={1: 2})
    assert (game.meeples, game.fatigue, game.party[0].power_bars) == ("D1 E1 F1", [4, 3, 3], 0)
    with pytest.raises(IllegalPlayError, match="too few power bars"):
        Game(skills={0: "gatherer"}).play([LOW] * 3, "D1 E1 F1", bars={1: 3})


def test_the_tinkerer_uses_a_card_twice_and_it_no_longer_scores():
    game = Game(skills={0: "tinkerer"}, holds={0: "flare-gun"}, level=1)
    game.play([FIVE, LOW, LOW], "D1 E1 F1", uses=[FLARE])
    assert (game.margins[0], game.held(0), game.scene.score) == (3, ["flare-gun"], 12)
    game.play([FIVE, LOW, LOW], "D1 E1 F1", uses=[FLARE])
    assert (game.margins[0], game.held(0)) == (3, [])


def test_amnesia_costs_the_tinkerer_the_cards_that_were_used():
    game = Game(skills={0: "tinkerer"}, holds={0: "flare-gun map"})
    game.play([FIVE, HIGH, LOW], "D1 E1 F1", uses=[FLARE], injury="Amnesia")
    assert game.held(0) == ["map"]


def test_a_leg_injury_takes_a_die_only_after_everyone_has_moved():
    game = Game()
    game.play(["111116", "611111", LOW], "D1 E1 F1", injury="Leg")
    assert game.meeples == "D1 D1 D1"
    assert [len(hand.dice) for hand in game.scene.hands[:3]] == [5, 5, 5]


def test_a_broken_arm_stops_equipment():
    game = injured("Arm", "equipment-manager", holds={0: "flare-gun"})
    with pytest.raises(IllegalPlayError, match="cannot be used now"):
        game.play([LOW] * 3, "F1 G1 H1", uses=[FLARE])


def test_amnesia_stops_each_skill():
    with pytest.raises(IllegalPlayError, match="in range"):
        injured("Amnesia", "scout", FIVE).play([FIVE, LOW, LOW], "J1 G1 H1")
    game = injured("Amnesia", "survivalist", FIVE)
    game.play([FIVE, LOW, LOW], "F1 G1 H1")
    assert game.rerolls()[0] == 2
    game = injured("Amnesia", "gatherer")
    game.play([LOW] * 3, "F1 G1 H1")
    assert game.party[0].power_bars == 0
    game = injured("Amnesia", "buddy")
    game.play(["611111", LOW, LOW], "F1 G1 H1", shelve={0: [0]})
    assert game.margins[0] == 6


def test_amnesia_stops_the_spending_of_bars_and_the_handing_over_of_cards():
    game = injured("Amnesia", "gatherer")
    game.party[0].power_bars = 1
    game.play([LOW] * 3, "F1 G1 H1", bars={1: 1})
    assert (game.meeples, game.party[0].power_bars) == ("F1 F1 F1", 1)
    game = injured("Amnesia", "equipment-manager", holds={0: "map"})
    with pytest.raises(IllegalPlayError, match="only a skill"):
        game.play([LOW] * 3, "F1 G1 H1", uses=[(4, 0, "map", {"to": 1})])


def test_an_injury_needs_a_token():
    arm = referee_of().kit.injuries[1]
    game = Game(kit_changes={"injuries": (arm._replace(tokens=2),)})
    game.script.injury = lambda scene, seat, choices: choices[0]
    game.play([LOW] * 3, "D1 E1 F1")
    assert [len(each.injuries) for each in game.party] == [1, 1, 0]


def test_an_eye_injury_spares_only_rerolls_from_a_skill_or_equipment():
    game = injured("Eye", "survivalist", FIVE, holds={0: "water"}, cards={"F1": "5"})
    game.play([FIVE, LOW, LOW], "F1 G1 H1", uses=[(4, 0, "water", {})])
    assert (game.rerolls(), game.rerolls(phase=4)[0]) == ([1, 0, 0], 2)


def test_each_injury_space_that_is_passed_brings_a_different_injury():
    game = Game(level=4)
    game.party[2].fatigue = 3
    game.play([HIGH, LOW, LOW], "D1 E1 F1")
    assert [len(set(each.injuries)) for each in game.party] == [0, 1, 2]
    with pytest.raises(IllegalPlayError, match="cannot take that injury"):
        game.play([HIGH, LOW, LOW], "D1 E1 F1", injury="Arm")
