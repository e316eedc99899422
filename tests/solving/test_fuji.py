import shutil
from pathlib import Path

import pytest

import punchboard
from punchboard._games.fuji import RULESET
from punchboard._solve.budget import Budget, BudgetSpentError
from support.fuji_layouts import layout_of, verdict_on

CASES = Path(__file__).parents[1] / "cases" / "fuji"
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
            ("V R R L X H", "markers: {start: D1}\nlegend: {X: {piece: none}}", "the space at E1"),
            ("V R R X L H", "markers: {start: D1}\nlegend: {X: {piece: none}}", "the space at D1"),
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

    def test_a_range_of_one_is_one_step(self):
        (problem,) = verdict_on(layout_of("V R R L L H", 3, move_range=1, start="D1")).problems
        assert problem.message.endswith("within 1 step")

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

    def test_the_double_eruption_is_the_token_nearest_the_village(self, judge):
        more = "markers: {start: D1, eruption: [E1, F1]}\noptions: {double_eruption: %s}"
        rows = "V R R L L L L L H H H"
        assert judge("fuji", rows, more % "no").verdict == "playable"
        assert judge("fuji", rows, more % "yes").verdict == "unplayable"
        report = judge("fuji", rows, more.replace("F1", "H1") % "yes")
        moves = [move for each in report.proof["rounds"] for move in each["moves"]]
        flows = {move["tokens"][0]: len(move["lava"]) for move in moves if move["tokens"]}
        assert flows == {"E1": 1, "H1": 2}

    def test_burning_villages_can_decide(self, judge):
        rows, more = "L L L / . H . / . R . / . V .", "markers: {start: B1}\noptions: {%s}"
        assert judge("fuji", rows, more % "").verdict == "playable"
        assert judge("fuji", rows, more % "villages_burn: yes").verdict == "unplayable"

    def test_the_quickest_win_may_pass_over_a_village_that_burns_too_soon(self):
        def rounds(players):
            rows = "V R H L L L L L L L H H"
            layout = layout_of(rows, players, ["villages_burn"], start="D1")
            return verdict_on(layout).figures["rounds"]

        assert (rounds(2), rounds(3)) == (2, 4)

    def test_opposite_seats_share_a_card_so_four_pass_where_three_cannot(self, judge):
        report = judge("fuji", CHOKE, "markers: {start: A1, start2: A1}", players=4)
        assert report.figures == {"rounds": 4, "slack": 0}

    def test_neighbours_cannot_both_succeed_on_one_requirement(self):
        def rounds(rows):
            return verdict_on(layout_of(rows, 2, start="D1")).figures["rounds"]

        assert (rounds("V R R L I H"), rounds("V R R L I I")) == (1, 2)


class TestHugeMaps:
    FIELD = "/".join(["V " + "L " * 29, *["L " * 30] * 28, "L " * 27 + "H H H"])

    @pytest.mark.parametrize("steps", [1000, 100_000])
    def test_all_work_is_charged(self, steps):
        tokens = " ".join(f"{column}{row}" for column in "MNOPQ" for row in range(1, 30))
        layout = layout_of(self.FIELD, 4, start="J9", start2="K9", eruption=tokens)
        with pytest.raises(BudgetSpentError):
            RULESET.search(layout, Budget(steps))

    def test_a_trail_too_long_to_rank_or_look_down_is_still_decided(self):
        verdict = verdict_on(layout_of("V R R " + "L " * 150 + "H H H", 3, start="D1"))
        assert (verdict.figures["rounds"], verdict.figures["slack"]) == (51, 2)

    def test_a_budget_that_ends_after_the_proof_costs_only_the_slack_or_the_reason(self):
        def outcomes(players):
            layout = layout_of(CHOKE, players, start="A1")
            return [verdict_on(layout, steps) for steps in range(1000, 9000, 200)]

        unfinished = [each for each in outcomes(2) if "slack-undecided" in codes(each.warnings)]
        assert {(each.outcome, *each.figures) for each in unfinished} == {("playable", "rounds")}
        reasons = [problem.message for each in outcomes(3) for problem in each.problems]
        assert reasons[0].startswith("in every line of play")


def test_round_1_flips_only_the_first_rubble_card(judge):
    report = judge("fuji", "V R R L L L L L L H H H", "markers: {start: D1}")
    assert report.proof["rounds"][0]["lava"] == ["B1"]
