import shutil
from pathlib import Path

import pytest

import punchboard
from punchboard._core.diagnostics import BadValueError
from punchboard._games.fuji.requirements import parse_requirement

CASES = Path(__file__).parents[1] / "cases" / "fuji"
COLORS = ("blue", "yellow", "pink")
TRAIL = "V R R L L L H H H"
CHOKE = "L L L L L L / . . . . . L / . . V R R L / . . . . . L / . . . H H H"


def codes(findings):
    return [finding.code for finding in findings]


class TestReasons:
    def test_choke_point_is_named_with_its_rounds(self):
        (problem,) = punchboard.check(CASES / "choke-three.yaml").problems
        assert problem.cells == ("F3",)
        assert problem.message.startswith(
            "lava reaches F3 in round 3; the third player cannot pass it before round 4."
        )

    def test_the_suggested_mends_work(self, judge):
        message = judge("fuji", CHOKE, "markers: {start: A1}").problems[0].message
        assert "with start on B1, or if the lava has 1 more card to cross" in message
        assert judge("fuji", CHOKE, "markers: {start: B1}").verdict == "playable"
        later_lava = CHOKE.replace(". . V R R L", ". V L R R L").replace("V L", "V H")
        more = "markers: {start: A1}\noptions: {villages_burn: yes}"
        assert judge("fuji", later_lava, more).verdict == "playable"

    def test_tokens_are_blamed_when_they_decide(self):
        (problem,) = punchboard.check(CASES / "two-tokens.yaml").problems
        assert (problem.code, problem.cells) == ("eruption", ("C1", "D1", "E1"))
        assert "Without the token on D1 or E1" in problem.message

    @pytest.mark.parametrize(
        ("rows", "markers", "code", "cells"),
        [
            ("V R L L L R L H", "{start: C1}", "no-route", ("F1",)),
            ("V R L L L . H", "{start: C1}", "no-route", ("F1",)),
            ("V R R L H", "{start: D1}", "no-room", ("D1", "E1")),
            ("V R R L L L", "{start: D1}", "no-village", ()),
            ("R R L L L H", "{start: C1}", "no-volcano", ()),
            (TRAIL, "{}", "no-start", ()),
            (TRAIL, "{start: B1}", "bad-start", ("B1",)),
            (TRAIL, "{start: H1}", "bad-start", ("H1",)),
            (TRAIL, "{start: [D1, E1]}", "bad-start", ("D1", "E1")),
            ("V R R R L L L H", "{start: E1}", "inventory", ("B1", "C1", "D1")),
            (TRAIL, "{start: D1, eruption: [E1, F1, G1]}", "inventory", ("E1", "F1", "G1")),
        ],
    )
    def test_broken_setups(self, judge, rows, markers, code, cells):
        report = judge("fuji", rows, f"markers: {markers}")
        assert report.verdict == "unplayable"
        assert [(problem.code, problem.cells) for problem in report.problems] == [(code, cells)]

    def test_a_token_that_plays_no_part_is_not_blamed(self, judge):
        report = judge("fuji", "V L L L L H H L", "markers: {start: B1, eruption: [C1, H1]}")
        assert report.problems[0].cells == ("B1", "C1")

    @pytest.mark.parametrize(
        ("rows", "more", "expected"),
        [
            ("L L L V L L H H", "markers: {start: A1}", "Move the volcano"),
            ("V R R L L H4 H", "markers: {start: D1}", "left by the village for four players"),
            (
                "L L L / . H . / . R . / . V .",
                "markers: {start: B1}\noptions: {villages_burn: yes}",
                "lava reaches B2 in round 2; the third player cannot reach the village",
            ),
        ],
    )
    def test_unusual_causes_are_told_truly(self, judge, rows, more, expected):
        assert expected in judge("fuji", rows, more).problems[0].message

    def test_the_sixth_village_is_meant_for_four(self, judge):
        more = "markers: {start: D1, eruption: [E1, F1]}"
        report = judge("fuji", f"{TRAIL} / . . . . . . H H H", more)
        assert (report.verdict, codes(report.warnings)) == ("playable", ["extra-village"])

    def test_fewer_pieces_than_dealt_is_only_a_warning(self, judge):
        report = judge("fuji", "V R L L L H", "markers: {start: D1}")
        assert report.verdict == "playable"
        assert codes(report.warnings) == ["few-pieces"] * 3

    def test_a_token_that_nobody_can_reach_is_a_warning(self, judge):
        report = judge("fuji", TRAIL, "markers: {start: D1, eruption: [B1, E1]}")
        assert ("idle-marker", ("B1",)) in [(each.code, each.cells) for each in report.warnings]


class TestRules:
    def test_slack_counts_the_rounds_that_may_be_failed(self, judge):
        assert judge("fuji", TRAIL, "markers: {start: D1}").figures == {"rounds": 2, "slack": 2}

    def test_slack_has_no_limit_where_lava_never_comes(self, judge):
        report = judge("fuji", "V R . L L L H", "markers: {start: D1}")
        assert report.figures["slack"] is None
        assert "harmless-lava" in codes(report.warnings)

    def test_the_marked_village_is_there_only_for_four(self, judge):
        rows, more = "V R R L L L L H4", "markers: {start: E1, start2: F1}"
        assert codes(judge("fuji", rows, more, players=3).problems) == ["no-village"]
        assert judge("fuji", rows, more, players=4).figures["rounds"] == 2

    def test_a_third_meeple_makes_two_players_as_slow_as_three(self, judge):
        more = "players: 2\nmarkers: {start: A1}\noptions: {third_meeple: %s}"
        assert judge("fuji", CHOKE, more % "no").verdict == "playable"
        assert judge("fuji", CHOKE, more % "yes").verdict == "unplayable"

    def test_the_stock_is_read_from_the_game_that_gets_printed(self, judge):
        shutil.copytree(punchboard.load("fuji").path.parent, "mine")
        rows, more = "V R R R L L L H", "markers: {start: E1}"
        assert codes(judge("mine", rows, more).problems) == ["inventory"]
        game = Path("mine/terrain.yaml")
        game.write_text(game.read_text("utf-8").replace("count: 2", "count: 3", 1), "utf-8")
        assert judge("mine", rows, more).verdict == "playable"
        assert punchboard.load("mine").pieces["rubble"] == 3

    def test_a_pinned_card_exists_once(self, judge):
        more = "markers: {start: D1}\nlegend: {P: landscape/cairn}"
        (problem,) = judge("fuji", "V R R L P P H", more).problems
        assert (problem.code, problem.cells) == ("inventory", ("E1", "F1"))

    @pytest.mark.parametrize("case", ["choke-three", "choke-two", "two-tokens"])
    def test_a_small_budget_is_undecided_and_never_wrong(self, case):
        truth = punchboard.check(CASES / f"{case}.yaml").verdict
        verdicts = [
            punchboard.check(CASES / f"{case}.yaml", budget=2**n).verdict for n in range(16)
        ]
        assert verdicts[0] == "undecided"
        assert set(verdicts) == {"undecided", truth}


class TestRequirements:
    @pytest.mark.parametrize(
        ("requirement", "hand", "total"),
        [
            ("yellow or 4", "b1 b1 b2 b2 b4 y6", 10),
            ("yellow or 4", "b1 y5 b2 y3 b4 b4", 16),
            ("yellow or 4", "y2 y5 b2 y3 b4 b4", 18),
            ("pink or 4", "b1 p4 b5 p1 b4 p5", 14),
            ("odd pink or odd blue", "b6 y2 b5 p1 y1 p5", 11),
            ("even yellow", "y2 y5 b2 y4 b4 p6", 6),
        ],
    )
    def test_totals_match_the_worked_examples(self, requirement, hand, total):
        faces = {(color[0], pips) for color, pips in parse_requirement(COLORS, requirement)}
        assert (
            sum(int(pips) for color, pips in hand.split() if (color, int(pips)) in faces) == total
        )

    @pytest.mark.parametrize("requirement", ["yelow", "pink blue", "7", "odd 3"])
    def test_nonsense_is_refused(self, requirement):
        with pytest.raises(BadValueError):
            parse_requirement(COLORS, requirement)

    def test_every_card_of_the_kit_has_its_own(self):
        components = punchboard.load("fuji")._definition.components
        items = components["landscape"].items + components["village"].items
        assert len({parse_requirement(COLORS, i.fields.values["requirement"]) for i in items}) == 30
