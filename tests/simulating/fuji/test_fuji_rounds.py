"""The rulebook's worked examples, and the rules of a round."""

import pytest

from punchboard._core.chance import Chance
from punchboard._games.fuji.bots.careless import Careless
from punchboard._games.fuji.engine.witness import Witness
from punchboard._solve.replay import IllegalPlayError
from support.fuji_play import HIGH, LOW, Game, cell, cells, referee_of

ALL_LOW = [LOW] * 3


def test_clara_with_16_beats_jonas_10_but_not_steves_18():
    hands = ["b1 b1 b2 b2 b4 y6", "b1 y5 b2 y3 b4 b4", "y2 y5 b2 y3 b4 b4"]
    game = Game(cards={"F1": "yellow or 4"})
    game.play(hands, "E1 F1 G1")
    assert [game.faces(hand) for hand in range(3)] == hands
    card = game.scene.cards[cell("F1")]
    assert [card.total(roll) for roll in game.match.screens.rolls] == [10, 16, 18]
    assert (game.margins[1], game.meeples.split()[1]) == (-2, "D1")


def test_steve_moves_for_nothing_clara_stays_for_3_and_jona_fails_for_4():
    hands = ["b1 p4 b5 p1 b4 p5", "b1 b6 b2 y3 y1 p2", "b6 y2 b5 p1 y1 p5"]
    game = Game(cards={"F1": "pink or 4", "D1": "yellow or 6", "G1": "odd pink or odd blue"})
    game.play(hands, "F1 D1 G1")
    assert [game.faces(hand) for hand in range(3)] == hands
    assert game.margins == [14 - 6, 10 - 9, 11 - 12]
    assert (game.meeples, game.fatigue) == ("F1 D1 D1", [0, 3, 4])
    assert game.rerolls() == [1, 2, 0]
    assert game.lava == "A1 B1"


def test_12_against_9_and_5_is_a_margin_of_3_and_a_tie_fails():
    game = Game()
    game.play(["661111", "451111", "511111"], "E1 F1 G1")
    assert (game.margins[0], game.meeples, game.fatigue) == (3, "E1 D1 D1", [2, 4, 4])
    game.play(["611111", "611111", LOW], "F1 E1 G1")
    assert (game.margins[:2], game.meeples) == ([0, 0], "E1 D1 D1")


@pytest.mark.parametrize(
    ("level", "costs"),
    [(1, [2, 1, 1, 0, 0]), (2, [4, 3, 3, 2, 0]), (3, [5, 4, 4, 3, 1]), (4, [6, 5, 5, 5, 2])],
)
def test_stamina_follows_the_level_card(level, costs):
    card = referee_of(level=level).kit.level
    assert [card.cost(margin) for margin in (0, 1, 2, 3, 8)] == costs


def test_a_reroll_sign_adds_one_and_a_die_may_be_rerolled_again():
    game = Game(cards={"D1": "5", "G1": "5"})
    game.play([*ALL_LOW, "23", "4", "5"], "D1 E1 G1", rerolls={0: [[0, 1], [0], [0], [0]]})
    assert game.rerolls() == [3, 1, 1]
    assert game.faces(0) == "y5 p3 p1 p1 y1 y1"


def test_news_of_a_reroll_waits_until_phase_4():
    game = Game(holds={1: "water"})
    rerolls, uses = {0: [range(6)]}, [(4, 1, "water", {})]
    game.play([*ALL_LOW, HIGH], "E1 F1 G1", rerolls=rerolls, uses=uses)
    assert game.script.heard == ["WEAK", "WEAK", "STRONG"]


def test_opposite_seats_may_share_a_card_and_are_not_compared():
    game = Game(players=4)
    game.play(["611111", LOW, HIGH, LOW], "F1 E1 F1 E1")
    assert (game.margins, game.meeples) == ([6, -36, 36, -36], "F1 D1 F1 D1")


def test_a_player_with_no_card_left_to_mark_fails():
    game = Game(rows="V R R L H")
    game.play([LOW, LOW, HIGH], "D1 E1 none")
    assert game.fatigue == [4, 4, 4]


def test_equipment_is_found_by_ending_a_move_on_a_token_once():
    game = Game(equipment="E1 F1")
    game.play([HIGH, LOW, LOW], "F1 E1 G1")
    assert (game.held(0), game.scene.equipment_tokens) == (["binoculars"], {cell("E1")})
    game.play([LOW, HIGH, LOW], "G1 F1 E1")
    assert (game.meeples, game.held(1)) == ("F1 F1 D1", [])


@pytest.mark.parametrize(
    ("options", "lava"), [((), "A1 B1 C1"), (("double_eruption",), "A1 B1 C1 D1")]
)
def test_a_token_erupts_once_when_it_is_crossed(options, lava):
    game = Game(start="F1", eruption="G1", options=options)
    game.play([HIGH, LOW, LOW], "H1 E1 G1")
    assert (game.lava, game.scene.board.tokens) == (lava, {})


def test_a_move_fails_if_a_token_has_just_burnt_its_way():
    game = Game(rows="V L L L L H", start="C1", eruption="D1", cards={"B1": "1 or 2 or 3"})
    ending = game.play([HIGH, LOW, "444444"], "D1 B1 E1")
    assert (game.margins[1], game.fatigue[1]) == (6, 4)
    assert (ending.cause, ending.cells) == ("lava", cells("C1"))


def test_lava_from_a_token_ends_the_game_at_once():
    game = Game(rows="V L L L H", start="B1", eruption="C1")
    ending = game.play([HIGH, LOW, LOW], "C1 B1 D1")
    assert (ending.cause, ending.cells, game.fatigue) == ("eruption-token", cells("B1"), [0, 0, 0])


@pytest.mark.parametrize(("options", "cause"), [((), None), (("villages_burn",), "lava")])
def test_villages_burn_only_by_option(options, cause):
    game = Game(rows="V H L L L L L", start="E1", options=options)
    ending = game.play([HIGH, LOW, LOW], "B1 C1 D1")
    assert (ending and ending.cause) == cause


@pytest.mark.parametrize(("fatigue", "cause"), [(9, None), (10, "exhaustion")])
def test_the_last_space_is_a_collapse(fatigue, cause):
    game = Game()
    game.party[1].fatigue = fatigue
    ending = game.play([HIGH, LOW, LOW], "E1 F1 G1")
    assert (ending and ending.cause) == cause


def test_the_winning_move_ends_the_game_before_stamina_tokens_and_lava():
    game = Game(eruption="J1", holds={0: "map shovel", 1: "rope"})
    game.scene.board.meeples[:] = cells("I1 L1 M1")
    game.party[0].fatigue = 13
    game.party[1].injuries += game.kit.injuries[:2]
    ending = game.play(["611111", "511111", LOW], "K1 L1 M1")
    assert (ending.cause, game.lava, game.fatigue) == ("", "A1", [13, 0, 0])
    assert game.scene.score == 3 * 4 - 2 + 3


def test_scores_fall_into_the_rulebooks_bands():
    band_of = referee_of().kit.scoring.band_of
    assert [band_of(score).least for score in range(14)] == [
        0,
        1,
        1,
        3,
        3,
        5,
        5,
        5,
        *[8] * 4,
        12,
        12,
    ]


def test_two_players_must_also_beat_the_neutral_dice_of_which_they_see_three():
    game = Game(players=2)
    game.play(["661111", LOW, "411", "441"], "E1 F1")
    assert (game.margins[0], game.meeples) == (0, "D1 D1")
    assert [roll is not None for roll in game.script.sights[3, 0]] == [True, False, True, False]


def test_each_of_two_players_sees_one_die_of_each_kind_of_the_third_meeples():
    game = Game(players=2, options=("third_meeple",))
    game.play([LOW, LOW, "123", "654", "6", "6"], "D1 E1 F1", rerolls={2: [[0], [2]]})
    assert [game.faces(hand) for hand in (2, 3)] == ["b6 b2 b3", "b6 b5 y6"]
    assert (game.margins[2], game.meeples) == (23, "D1 D1 F1")
    seen = [[roll is not None for roll in game.script.sights[3, seat]] for seat in (0, 1)]
    assert seen == [[True, False, True, False], [False, True, False, True]]


def test_setup_follows_the_skills_and_the_third_meeple_has_six_dice():
    referee = referee_of(players=2, options=("third_meeple",))
    dealt = {}
    for seed in range(30):
        chance = Chance(seed)
        match = referee.set_up(Careless(chance), chance, Witness())
        scene = match.scene
        for seat, each in enumerate(scene.party):
            dice = sum(len(scene.hands[hand].dice) for hand in scene.hands_of[seat])
            dealt[each.skill.id] = (dice, len(each.equipment))
        assert dice == 6
        assert len({each.skill.id for each in scene.party}) == 3
    assert dealt == {
        "equipment-manager": (6, 2),
        "scout": (5, 2),
        "buddy": (6, 1),
        "survivalist": (5, 1),
        "gatherer": (6, 1),
        "tinkerer": (5, 1),
    }


@pytest.mark.parametrize(
    ("markers", "choices", "fault"),
    [
        ("E1 E1 F1", {}, "no neighbour has marked"),
        ("H1 E1 F1", {}, "in range"),
        ("none E1 F1", {}, "must mark"),
        ("D1 E1 F1", {"rerolls": {0: [[0, 0]]}}, "chosen twice"),
        ("D1 E1 F1", {"rerolls": {0: [[6]]}}, "not in the hand"),
        ("D1 E1 F1", {"order": [0, 1, 1]}, "one turn"),
    ],
)
def test_illegal_choices_are_refused(markers, choices, fault):
    with pytest.raises(IllegalPlayError, match=fault):
        Game().play(ALL_LOW, markers, **choices)
