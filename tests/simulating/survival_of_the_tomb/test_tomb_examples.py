"""The worked examples of the rules, as whole scripted games where they are such."""

import pytest

from support.survival_of_the_tomb_play import Scene, tally_on

RED = ["dig red D1", "step D1", "dig red D1", "cleanse"]
BLUE = ["dig blue E1", "step E1", "dig blue E1", "cleanse"]
YELLOW = ["dig yellow F1", "step F1", "dig yellow F1", "cleanse"]
STOCK = {"cards": 2, "bridges": 0}


@pytest.mark.parametrize(
    ("row", "stock", "last_turns", "turns"),
    [
        ("SSSRBY", STOCK, [YELLOW], 3),
        ("SSSRB~~~Y", STOCK, [["dig yellow I1"], ["jump I1"], ["dig yellow I1", "cleanse"]], 5),
        (
            "SSSRB~~~~Y",
            {**STOCK, "bridges": 1},
            [["dig yellow J1", "bridge F1"], ["dig yellow J1", "step F1"], ["jump J1", "cleanse"]],
            5,
        ),
        (
            "SSSRB.Y",
            {**STOCK, "cards": {"red": 3, "blue": 2, "yellow": 2}},
            [["dig red F1", "step F1", "dig yellow G1", "step G1"], ["dig yellow G1", "cleanse"]],
            4,
        ),
        ("SSSRBYXY", STOCK, [YELLOW], 3),
    ],
)
def test_one_pawn_wins_each_row_while_the_others_pass(row, stock, last_turns, turns):
    scene = Scene(row, stock=stock)
    for actions in [RED, BLUE, *last_turns]:
        scene.turn(*actions)
        if not scene.ending:
            scene.turn()
            scene.turn()
    assert scene.ending[0] == ""
    assert scene.play.turns == 3 * (turns - 1) + 1
    assert scene.play.walls_left == 20 - 3 * (turns - 1)


@pytest.mark.parametrize(("row", "stock"), [("SSSRB~~~~Y", STOCK), ("SSSRBXY", {})])
def test_the_team_never_wins_an_unwinnable_row(row, stock):
    tally = tally_on(row, 5, stock=stock)
    assert tally.win_rate.value == 0


@pytest.mark.parametrize(("ravines", "cost"), [(1, 3), (2, 5), (3, 7)])
def test_a_jump_costs_two_for_each_ravine_and_one_to_land(ravines, cost):
    scene = Scene("S" + "~" * ravines + "N").begun(ap=8)
    assert scene.take(f"jump {'ABCDE'[ravines + 1]}1") == [cost]


def test_four_saved_and_four_new_make_eight_and_no_more():
    scene, held = Scene("SNNN"), []
    for actions in (["step B1"], [], []):
        scene.turn(*actions)
        held.append(scene.play.pawn.ap)
    assert held == [3, 4, 4]
    assert scene.begun().play.pawn.ap == 8


def test_with_no_wall_removed_the_21st_turn_is_the_last():
    scene = Scene("SSSRBYNNNNNN")
    while not scene.ending:
        scene.turn()
    assert (scene.ending[0], scene.play.turns) == ("blocked", 21)


def test_the_count_starts_again_at_an_empty_cell_as_on_the_rules_aid():
    hits = []
    for roll in range(1, 7):
        scene = Scene("SN~N.N").begun()
        scene.tremor("east", roll)
        hits.append(scene.names(scene.board.concussions))
    assert hits == [["B1"], [], ["D1"], ["B1"], [], ["D1"]]
