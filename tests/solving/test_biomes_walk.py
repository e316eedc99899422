"""The walk in a Biomes proof, and the engine that replays it."""

import random
from collections import Counter

import pytest

from punchboard._games.biomes import RULESET
from punchboard._games.biomes.engine import replay
from punchboard._solve.budget import Budget
from punchboard._solve.judge import judge as judge_layout
from punchboard._solve.replay import IllegalPlayError
from support.biomes_brute_force import grown_board, layout_of
from support.kits import definition_of, edited_kit

ROUND_THE_LAKE = ". X . / . M . / . L . / . F . / W C G"
PASS = ". . X . . / . L M L . / L W F G L / . . C . ."


def layout_from(rows):
    tiles = {
        (row, column): symbol
        for row, text in enumerate(rows.split("/"))
        for column, symbol in enumerate(text.split())
        if symbol != "."
    }
    return layout_of(definition_of("biomes"), tiles, "hex-flat")


def walk(goal, start, *steps):
    """A proof whose totals agree with its steps, each given as `move n C3 1`."""
    steps = [
        {"action": action, "towards": towards, "cell": cell.strip("-") or None, "cost": int(cost)}
        for action, towards, cell, cost in map(str.split, steps)
    ]
    return {
        "goal": goal,
        "start": start,
        "steps": steps,
        "actions": sum(step["cost"] for step in steps),
        "explorations": sum(step["action"] == "explore" for step in steps),
    }


THROUGH_THE_PASS = walk("exit", "C4", "move n C3 1", "move n C2 2", "move n C1 1")


def test_the_proof_walks_to_the_exit(judge):
    report = judge("biomes", PASS)
    assert {key: report.proof[key] for key in THROUGH_THE_PASS} == THROUGH_THE_PASS
    assert "From C4, move to C3, C2, C1." in str(report)


def test_a_cell_beyond_the_first_row_is_given_by_its_direction(judge):
    report = judge("biomes", PASS.partition("/")[2])
    expected = walk("frontier", "C3", "move n C2 1", "move n C1 2", "explore nw - 1")
    assert report.proof["steps"] == expected["steps"]
    assert "explore the cell to the north-west" in str(report)
    assert "+ may be explored" in " ".join(str(report).split())


def test_the_walk_pays_the_kits_own_costs(judge):
    kit = edited_kit(
        "biomes", ("terrain.csv", "no,2,2", "no,3,2"), ("game.yaml", "move: 1", "move: 2")
    )
    report = judge(kit, PASS)
    assert (report.proof["actions"], report.warnings) == (7, ())


def test_a_step_that_no_turn_can_pay_for_is_warned_of(judge):
    report = judge(edited_kit("biomes", ("game.yaml", "actions: 3", "actions: 1")), PASS)
    assert report.verdict == "playable"
    assert [(each.code, each.cells) for each in report.warnings] == [("too-few-actions", ("C2",))]


def test_a_walk_that_needs_more_land_than_is_left_is_warned_of(judge):
    changes = [("terrain.csv", f",{count},", ",1,") for count in ("11", "10")]
    changes += [("terrain.csv", f"Quarry,{count},4", "Quarry,0,4") for count in "12"]
    report = judge(edited_kit("biomes", *changes), ROUND_THE_LAKE, "quests: [gang]")
    assert (report.verdict, report.proof["explorations"]) == ("playable", 2)
    assert [warning.code for warning in report.warnings] == ["stack-runs-dry"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"goal": "frontier"}, "must lead to the exit"),
        ({"start": "C3"}, "must start on the main camp"),
        ({"start": None}, "not a cell"),
        ({"steps": None}, "no list of steps"),
        ({"steps": ["n"]}, "not a step"),
        ({"steps": [{"action": "move", "towards": ["n"]}]}, "not a direction"),
        ({"actions": 3}, "actions are miscounted"),
        ({"explorations": 1}, "explorations are miscounted"),
    ],
)
def test_a_tampered_claim_is_rejected(change, fault):
    assert replay(layout_from(PASS), THROUGH_THE_PASS).is_on_exit
    with pytest.raises(IllegalPlayError, match=fault):
        replay(layout_from(PASS), THROUGH_THE_PASS | change)


@pytest.mark.parametrize(
    ("rows", "goal", "start", "steps", "fault"),
    [
        (PASS, "exit", "C4", "move n C3 1, move n C2 2", "stops short"),
        (PASS, "exit", "C4", "move n C3 1, move n C2 1, move n C1 1", "costs 2"),
        (PASS, "exit", "C4", "move n C3 1, move n C1 1", "does not lie n"),
        (PASS, "exit", "C4", "move n C3 1, move nw B2 1", "cannot move"),
        (PASS, "exit", "C4", "move n C3 1, move n C2 2, explore nw B1 1", "cannot explore"),
        (PASS, "exit", "C4", "move n C3 1, move n C2 2, move n C1 1, move s C2 2", "past its goal"),
        (PASS, "exit", "C4", "teleport n C3 1", "not an action"),
        (PASS, "exit", "C4", "move e D4 1", "not a direction"),
        (ROUND_THE_LAKE, "exit", "B5", "move n B4 1, move nw A4 1", "cannot move"),
        (ROUND_THE_LAKE, "exit", "B5", "move n B4 1, explore n B3 1", "cannot explore"),
        (". F . / W C G", "frontier", "B2", "explore s B3 1", "cannot explore"),
        (". F . / W C G", "frontier", "B2", "move nw A2 1, explore s A3 1", "cannot explore"),
        (". F . / D C G", "frontier", "B2", "move nw A2 1, explore n A1 1", "costs 2"),
        (". F . / W C G", "frontier", "B2", "move n B1 1", "stops short"),
    ],
)
def test_an_illegal_walk_is_rejected(rows, goal, start, steps, fault):
    with pytest.raises(IllegalPlayError, match=fault):
        replay(layout_from(rows), walk(goal, start, *steps.split(",")))


def test_a_small_budget_is_undecided_and_never_wrong():
    seen = Counter()
    for seed in range(60):
        tiles = grown_board(random.Random(seed), "hex-pointy", has_exit=True)
        layout = layout_of(definition_of("biomes"), tiles, "hex-pointy")
        truth, hurried = (judge_layout(layout, RULESET, each) for each in (Budget(), Budget(50)))
        assert hurried.outcome in (truth.outcome, "undecided")
        seen[hurried.outcome] += 1
    assert len(seen) == 3


def test_a_broken_rule_decides_although_the_budget_is_spent(judge):
    report = judge("biomes", ROUND_THE_LAKE.replace("F", "D"), budget=1)
    assert (report.verdict, report.problems[0].code) == ("unplayable", "no-farm")
