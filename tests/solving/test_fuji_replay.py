import copy
from dataclasses import replace

import pytest

import punchboard
from punchboard._games.fuji import RULESET, proof
from punchboard._games.fuji.search import Search
from punchboard._solve.replay import IllegalPlayError
from support.fuji_layouts import layout_of

TRAIL = "V R R L L L L H H"


def move(player, route, tokens="", lava=""):
    return {
        "player": player,
        "route": route.split(),
        "tokens": tokens.split(),
        "lava": lava.split(),
    }


def play(markers, *moves, lava=""):
    return {"markers": markers.split(), "moves": list(moves), "lava": lava.split()}


def line(*rounds):
    numbered = [{"round": number, **each} for number, each in enumerate(rounds, start=1)]
    return copy.deepcopy({"starts": ["D1", "D1"], "rounds": numbered})


def replay(claims, rows=TRAIL, start="D1", eruption="G1", players=2, **more):
    RULESET.replay(layout_of(rows, players, start=start, eruption=eruption, **more), claims)


FIRST = play("G1 F1", move(1, "D1 E1 F1 G1", "G1", "B1"), move(2, "D1 E1 F1"), lava="C1")
LAST = play("I1 H1", move(1, "G1 H1 I1"), move(2, "F1 G1 H1"))


def test_a_true_line_is_accepted_and_no_part_of_it_may_be_missing():
    replay(line(FIRST, LAST))
    for part in (lambda p: p, lambda p: p["rounds"][0], lambda p: p["rounds"][1]["moves"][0]):
        for key in part(line(FIRST, LAST)):
            claims = line(FIRST, LAST)
            del part(claims)[key]
            with pytest.raises(IllegalPlayError, match=f"{key} is not a"):
                replay(claims)


@pytest.mark.parametrize(
    ("rounds", "fault"),
    [
        ([], "ends before"),
        ([FIRST], "ends before"),
        ([FIRST, LAST, LAST], "after the game is won"),
        ([play("D1 E1")] * 3, "lava reaches the meeple on D1"),
        ([play("E1 E1", move(1, "D1 E1"))], "no neighbour has marked"),
        ([play("H1 E1")], "in range"),
        ([play("C1 E1")], "in range"),
        ([play("E1")], "every meeple needs a marker"),
        ([{**play(""), "markers": [None, "E1"]}], "must mark"),
        ([play("F1 E1", move(1, "D1 F1"))], "does not touch"),
        ([play("F1 E1", move(1, "D1 E1 D1 E1 F1"))], "too long"),
        ([play("E1 D1", move(1, "D1 C1 D1 E1"))], "cannot be entered"),
        ([play("F1 E1", move(1, "D1 E1"))], "not the marked card"),
        ([play("F1 E1", move(1, "E1 F1"))], "not on E1"),
        ([play("F1 E1", move(1, ""))], "no route"),
        ([play("E1 F1", move(1, "D1 E1"), move(1, "E1"))], "twice"),
        ([play("F1 E1", move(0, "D1 E1"))], "no such player"),
        ([play("F1 E1", move(3, "D1 E1"))], "no such player"),
        ([play("F1 E1", move("1", "D1 E1 F1"))], "player is not a number"),
        ([play("F1 here")], "not a cell"),
    ],
)
def test_illegal_play_is_rejected(rounds, fault):
    with pytest.raises(IllegalPlayError, match=fault):
        replay(line(*rounds))


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ((0, "round"), 2, "another number"),
        ((0, "lava"), [], "closing eruption takes C1, and the proof says nothing"),
        ((0, "lava"), ["C1", "C1"], "closing eruption takes C1"),
        ((1, "lava"), ["D1"], "closing eruption takes nothing"),
        ((0, "moves", 0, "tokens"), [], "player 1 sets off G1"),
        ((1, "moves", 1, "tokens"), ["G1"], "player 2 sets off nothing"),
        ((0, "moves", 0, "lava"), ["C1"], "player 1 brings lava to B1"),
        ((0, "moves", 1, "lava"), ["C1"], "player 2 brings lava to nothing"),
        ((0, "moves", 1), "D1", "player is not a number"),
    ],
)
def test_a_false_claim_about_legal_play_is_rejected(path, value, fault):
    claims = line(FIRST, LAST)
    part = claims["rounds"]
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(IllegalPlayError, match=fault):
        replay(claims)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"start": "E1"}, "do not begin"),
        ({"players": 3}, "do not begin"),
        ({"options": ["third_meeple"]}, "do not begin"),
        ({"eruption": "E1 F1 G1"}, "lava reaches the meeple on D1"),
        ({"options": ["double_eruption"]}, "brings lava to B1 and C1"),
        ({"rows": "V R R L L P P H H"}, "one requirement"),
    ],
)
def test_a_line_for_another_table_is_rejected(change, fault):
    with pytest.raises(IllegalPlayError, match=fault):
        replay(line(FIRST, LAST), **change)


@pytest.mark.parametrize(
    ("starts", "fault"),
    [("E1 D1 D1 E1", "ends before"), ("E1 D1 E1 D1", "ends before"), ("D1 E1 E1 E1", "not begin")],
)
def test_four_players_start_in_any_two_pairs(starts, fault):
    with pytest.raises(IllegalPlayError, match=fault):
        replay({"starts": starts.split(), "rounds": []}, players=4, start2="E1")


def assert_is_withheld():
    report = punchboard.check("fuji/ridge")
    assert (report.verdict, report.proof) == ("undecided", None)
    assert [warning.code for warning in report.warnings] == ["proof-rejected"]


def test_check_never_reports_a_line_that_does_not_win(monkeypatch):
    honest = Search.run

    def stop_early(*arguments, **options):
        win = honest(*arguments, **options)
        return win and win._replace(rounds=win.rounds[:-1])

    monkeypatch.setattr(Search, "run", stop_early)
    assert_is_withheld()


def test_check_never_reports_a_proof_that_misstates_the_lava(monkeypatch):
    honest = proof.as_data

    def forget_lava(line, records):
        return honest(line, [replace(record, flipped_at_end=[]) for record in records])

    monkeypatch.setattr(proof, "as_data", forget_lava)
    assert_is_withheld()
