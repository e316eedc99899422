"""Selectors, edges, fairness and races, by example."""

import json
from pathlib import Path

import pytest

import punchboard
from punchboard._solve import general_rules
from punchboard._solve.budget import Budget
from punchboard._solve.replay import IllegalPlayError
from punchboard._solve.rules.engine import replay_way
from punchboard._solve.rules.terrain import Terrain

GAME = """\
components:
  tiles:
    front: [{text: "{{ id }}"}]
    items:
      - {id: grass, count: 20, terrain: Open, tags: [dry, flat]}
      - {id: hill, count: 9, terrain: rough, move_cost: 2, value: 1, tags: dry}
      - {id: lake, count: 9, terrain: wet, blocked: yes, value: 3}
      - {id: road, count: 9, edges: "- road - road"}
      - {id: bend, count: 9, edges: {n: road, e: road}}
      - {id: jack, count: 9, edges: "- plug - socket"}
      - {id: hall, count: 9, edges: e w}
      - {id: ice, count: 9, move_cost: 0.666666666666667, tags: "cold, slick", edges: 0 0 0 0}
  gems: {kind: token, items: [{id: ruby, count: 2, value: 5}]}
setup:
  legend:
    g: tiles/grass
    h: tiles/hill
    w: tiles/lake
    I: tiles/road
    L: tiles/bend
    J: tiles/jack
    H: tiles/hall
    i: tiles/ice
    "#": {piece: none, label: printed wall, fields: {blocked: true}}
    b: {piece: tiles/lake, label: frozen lake, fields: {blocked: false}}
  markers: {start: , goal: , fire: , ruby: {piece: gems/ruby}}
"""
RULES_LINE = len(GAME.splitlines()) + 1
RACE = "markers: {fire: A1, start: B1, goal: F1}"


@pytest.fixture
def under(write, judge):
    def check_under(rule, rows, more="", edges="", **options):
        write("game.yaml", f"{GAME}  rules: [{rule}]\n" + (edges and f"  edges: {edges}\n"))
        return judge("game.yaml", rows, more, **options)

    return check_under


def faults(report):
    return [(problem.code, *problem.cells) for problem in report.problems]


@pytest.mark.parametrize(
    ("selector", "cells"),
    [
        ("all", "A1 B1 C1 D1 E1"),
        ("walkable", "A1 B1 E1"),
        ("{terrain: open}", "A1"),
        ("{terrain: [open, wet]}", "A1 C1 E1"),
        ("{tags: dry}", "A1 B1"),
        ("{tags: dry, value: 1.0}", "B1"),
        ("{value: {min: 2}}", "C1 E1"),
        ("{value: {max: 2}}", "B1"),
        ("{blocked: true}", "C1 D1"),
        ("{blocked: no}", "A1 B1 E1"),
        ("{Move Cost: 1, not: {blocked: yes}}", "A1 E1"),
        ("{not: [g, start]}", "C1 D1 E1"),
        ("[start, {terrain: wet}]", "B1 C1 E1"),
        ("'#'", "D1"),
    ],
)
def test_selector(under, selector, cells):
    report = under(f"{{count: {selector}, max: 0}}", "g h w # b", "markers: {start: B1}")
    assert faults(report) == [("count", *cells.split())]


def test_a_cell_with_commas_is_a_list(under):
    assert faults(under("{count: {tags: slick}, max: 0}", "g i")) == [("count", "B1")]
    assert faults(under("{count: {tags: 'cold, slick'}, max: 0}", "g i")) == [("count", "B1")]


@pytest.mark.parametrize(
    "rule",
    ["{reach: goal, from: start, within: 2}", "{outrun: fire, from: start, to: goal, speed: 2}"],
)
def test_thirds_from_a_spreadsheet_add_up(under, rule):
    report = under(rule, "g i i i g", "markers: {start: A1, goal: D1, fire: E1}")
    assert [way["cost"] for way in report.proof["rule_ways"]] == [2]


@pytest.mark.parametrize("both", ["[start, goal]", "[start, h]"])
def test_two_things_on_one_cell_are_not_apart(under, both):
    rule = f"{{apart: [{both}, {both}], min: 2}}"
    assert faults(under(rule, "h g g", "markers: {start: A1, goal: A1}")) == [("apart", "A1")]
    assert not under(rule, "h g g", "markers: {start: C1, goal: A1}").problems


@pytest.mark.parametrize("rule", ["{fair: g, to: goal}", "{outrun: w, from: g, to: goal}"])
def test_a_rule_that_fails_for_want_of_a_goal_is_not_idle(under, rule):
    report = under(rule, "g g w")
    assert (report.verdict, report.warnings) == ("unplayable", ())


def test_a_marker_called_all_keeps_its_meaning(write, judge):
    write("game.yaml", GAME.replace("goal:", "all:") + "  rules: [{count: all, max: 0}]")
    assert faults(judge(".", "g g", "markers: {all: B1}")) == [("count", "B1")]


def test_no_piece_is_measured_against_itself(under):
    assert under("{apart: [h, {tags: dry}], min: 2}", "h w g").verdict == "playable"
    assert faults(under("{apart: [h, {tags: dry}], min: 2}", "h g")) == [("apart", "A1", "B1")]


@pytest.mark.parametrize(
    ("bounds", "rows", "cells"),
    [
        ("", "h w / g h", None),
        ("", "h g / g w", "A1"),
        (", min: 2", "w h w", None),
        (", max: 1", "h g", None),
        (", max: 1", "w h w", "B1 A1 C1"),
    ],
)
def test_adjacent(under, bounds, rows, cells):
    report = under(f"{{adjacent: h, to: w{bounds}}}", rows)
    assert faults(report) == ([("adjacent", *cells.split())] if cells else [])


def test_connected_blames_what_is_cut_off_from_its_root(under):
    assert faults(under("{connected: all}", "h . g g")) == [("connected", "A1")]
    assert faults(under("{connected: all, from: h}", "h . g g")) == [("connected", "C1", "D1")]


def test_a_report_of_faults_leaves_out_the_rules_that_hold(under):
    rules = "{fair: g, to: h, within: 2}, {reach: h, from: g}, {count: w, min: %d}"
    assert "A1" in str(under(rules % 0, "g h g"))
    assert "A1" not in str(under(rules % 1, "g h g"))


def test_an_empty_selector_selects_nothing(under):
    assert faults(under("{count: [], min: 1}", "g")) == [("count",)]


def test_a_count_of_markers_points_at_their_line(under):
    (problem,) = under("{count: start, min: 2}", "g", "markers:\n  start: A1").problems
    assert problem.line == 5


def test_hexes_on_the_usual_square_grid_are_a_warning(write, judge):
    write("game.yaml", "components: {t: {shape: hex-flat, size: 30}}\nsetup: {legend: {T: t}}")
    assert [warning.code for warning in judge(".", "T").warnings] == ["wrong-grid"]
    assert judge(".", "T", "grid: hex-flat").warnings == ()


def test_a_ruleset_refuses_a_grid_that_it_is_not_for(write, judge):
    write("game.yaml", GAME + "  ruleset: traps-and-treasures\n  grid: hex-flat")
    for check in (lambda: judge(".", "g"), lambda: punchboard.check(".")):
        with pytest.raises(punchboard.InputError, match="not for a hex-flat grid"):
            check()


def test_symbols_that_look_alike_show_their_letters(write, judge):
    report = judge(
        "fuji", "V R R L P H H", "legend: {P: landscape/pine-ridge}\nmarkers: {start: D1}"
    )
    punchboard.save_picture(report, "pinned.svg")
    assert ">P<" in Path("pinned.svg").read_text(encoding="utf-8")


class TestEdges:
    def test_a_misfit_names_the_turn_that_mends_it(self, under):
        (problem,) = under("{match: all}", "I L / . I@90").problems[:1]
        assert problem.message.startswith("road on A1 meets a blank edge on B1. Write ")
        assert "L@180 on B1" in problem.message
        assert under("{match: all}", "I L@180 / . I@90").verdict == "playable"

    def test_pieces_outside_the_selection_need_not_fit(self, under):
        assert under("{match: [I, L]}", "g I I g").verdict == "playable"

    def test_an_edge_that_prints_blank_is_blank(self, under):
        assert under("{match: all, rim: none}", "g i").verdict == "playable"

    def test_a_piece_breaks_the_rim_once(self, under):
        assert faults(under("{match: all, rim: road}", "g")) == [("match", "A1")]

    def test_yes_is_unknown_where_no_edge_is_named(self, write, judge):
        rules = "  edges: {passable: yes}\n  rules: [{connected: all}]"
        write("game.yaml", GAME.replace("edges: e w", "edges: 0 1 0 1") + rules)
        with pytest.raises(punchboard.InputError, match="unknown edge 'yes'"):
            judge(".", "H H")

    def test_a_hex_with_edges_needs_a_hex_grid(self, write, judge):
        tiles = "components: {t: {shape: hex-flat, size: 40, items: [{id: a, edges: n s}]}}\n"
        write("game.yaml", tiles + "setup: {legend: {I: t}, rules: [{match: all}]}")
        with pytest.raises(punchboard.InputError, match="write grid: hex-flat"):
            judge(".", "I")

    def test_a_spreadsheets_dash_is_a_blank_edge(self, write, judge):
        write(
            "game.yaml", GAME.replace("- road - road", "– road – road") + "  rules: [{match: all}]"
        )
        assert judge(".", "I / g").verdict == "playable"

    def test_rim(self, under):
        assert under("{match: all, rim: none}", "L@90 L@180 / L L@270").verdict == "playable"
        assert faults(under("{match: all, rim: '-'}", "I I")) == [("match", "A1"), ("match", "B1")]

    @pytest.mark.parametrize(
        ("rows", "edges", "fits"),
        [
            ("J J", "", False),
            ("J J@180", "", True),
            ("J J", "{fits: {plug: socket}}", True),
            ("J J@180", "{fits: {plug: socket}}", False),
            ("J@180 J", "{fits: {plug: socket}}", False),
            ("I I", "{fits: {plug: socket}}", True),
        ],
    )
    def test_an_edge_fits_its_like_or_its_partners(self, under, rows, edges, fits):
        assert (under("{match: all}", rows, edges=edges).verdict == "playable") == fits

    @pytest.mark.parametrize(
        ("via", "edges", "rows", "is_joined"),
        [
            ("", "", "I I@90", True),
            (", via: road", "", "I I", True),
            (", via: road", "", "I I@90", False),
            ("", "{passable: yes}", "H H@180", True),
            ("", "{passable: yes}", "H H@90", False),
            ("", "{blocked: plug}", "g J", True),
            ("", "{blocked: plug}", "J g", False),
        ],
    )
    def test_either_side_of_an_edge_can_bar_the_way(self, under, via, edges, rows, is_joined):
        report = under(f"{{connected: all{via}}}", rows, edges=edges)
        assert (report.verdict == "playable") == is_joined

    def test_edges_that_are_not_printed_are_a_warning(self, write, build):
        tiles = "components: {tiles: {kind: tile, items: [{id: hall, edges: n s}]%s}}\n"
        setup = "setup: {legend: {I: tiles}, rules: [{match: all}]}"
        (warning,) = punchboard.load(write("game.yaml", tiles % "" + setup)).warnings
        advice = warning.message.partition("add ")[2]
        assert "hall" in build(tiles % f", {advice}" + setup).text

    def test_the_picture_shows_them(self, under):
        punchboard.save_picture(under("{match: all}", "J J", edges="{blocked: none}"), "a.svg")
        picture = Path("a.svg").read_text(encoding="utf-8")
        assert [word for word in ("plug", "socket", "wall") if f">{word}<" not in picture] == []


class TestFair:
    MARKERS = "markers: {start: [A1, E1], goal: C1}"

    def test_costs_are_compared_and_not_distances(self, under):
        assert under("{fair: start, to: goal}", "g g g g g", self.MARKERS).figures == {"gap": 0}
        report = under("{fair: start, to: goal}", "g g g h g", self.MARKERS)
        assert faults(report) == [("fair", "E1", "A1")]
        assert "is 2 from A1 and 3 from E1" in report.problems[0].message
        assert not under("{fair: start, to: goal, gap: 1}", "g g g h g", self.MARKERS).problems

    def test_a_start_with_no_way_is_never_fair(self, under):
        report = under("{fair: start, to: goal, gap: 99}", "g w g w g", self.MARKERS)
        assert faults(report) == [("fair", "A1", "E1")]

    def test_a_token_has_its_own_worth(self, under):
        rule = "{fair: start, to: [h, ruby], within: 2, sum: value}"
        report = under(rule, "g h g g g h g", "markers: {start: [A1, G1], ruby: B1}")
        assert "is 6 from A1 and 1 from G1" in report.problems[0].message


class TestOutrun:
    RULE = "{outrun: fire, from: start, to: goal, speed: 2, spread: 2, delay: 1}"

    def test_the_proof_has_a_move_for_each_round(self, under):
        report = under(self.RULE, "g g g g g g", RACE)
        moves = [["B1", "C1", "D1"], ["D1", "E1", "F1"]]
        assert report.proof["rule_ways"] == [
            {"rule": 1, "code": "outrun", "moves": moves, "cost": 4}
        ]
        assert report.figures == {"rounds": 2}

    def test_the_mend_is_the_least_that_works(self, under):
        (problem,) = under(self.RULE, "g g h h h h", RACE).problems
        assert "takes E1 at the end of round 3. " in problem.message
        assert problem.message.endswith("hold fire back by 1 round")
        assert not under(self.RULE.replace("delay: 1", "delay: 2"), "g g h h h h", RACE).problems

    @pytest.mark.parametrize(
        ("rows", "markers", "words"),
        [
            ("g g w g g g", RACE, "even if fire stands still"),
            ("g g g g g g", RACE.replace("B1", "A1"), "starts on A1, as fire does"),
        ],
    )
    def test_a_hopeless_race_says_why(self, under, rows, markers, words):
        assert words in under(self.RULE, rows, markers).problems[0].message

    @pytest.mark.parametrize(
        ("moves", "cost", "fault"),
        [
            ("C1-D1 D1-E1-F1", 3, "may not start"),
            ("B1-C1-D1 D1-E1", 3, "may not end"),
            ("B1-C1-D1 E1-F1", 3, "is not on E1"),
            ("B1-D1 D1-E1-F1", 3, "does not touch"),
            ("B1-C1-D1-E1 E1-F1", 4, "more than the runner's speed"),
            ("B1-C1-D1 D1-E1-F1", 3, "does not cost"),
            ("B1-C1 C1 C1-D1-E1 E1-F1", 4, "hazard has the runner in round 3"),
            ("B1-B2-B1 B1-C1-D1 D1-E1-F1", 6, "cannot be entered"),
            ("B1-C1-C2 C2-C1-D1 D1-E1-F1", 6, "an edge bars"),
        ],
    )
    def test_a_tampered_way_is_rejected(self, under, moves, cost, fault):
        report = under(self.RULE, "g g g g g g / . w J@270", RACE, edges="{blocked: plug}")
        (judgement,) = report._judgements.values()
        (rule,), terrain = judgement.layout.setup.rules, Terrain(judgement.layout)
        replay_way(rule, terrain, json.loads(json.dumps(report.proof["rule_ways"][0])), Budget())
        way = {"moves": [move.split("-") for move in moves.split()], "cost": cost}
        with pytest.raises(IllegalPlayError, match=fault):
            replay_way(rule, terrain, way, Budget())

    def test_a_search_that_cheats_gives_no_verdict(self, under, monkeypatch):
        monkeypatch.setattr("punchboard._solve.rules.outrunning._Race._is_lost", lambda *_: False)
        report = under(self.RULE, "g g h h h h", RACE)
        assert (report.verdict, report.proof) == ("undecided", None)


def test_a_rule_can_have_its_own_code_and_advice_or_only_warn(under):
    rule = "{count: h, min: 1, code: flat, mend: Raise a hill, means: a hill stands, warn: %s}"
    assert {"code": "flat", "holds": "a hill stands"} in under(rule % "no", "h").proof["checks"]
    (problem,) = under(rule % "no", "g").problems
    assert (problem.code, problem.message.split(". ")[1]) == ("flat", "Raise a hill")
    report = under(rule % "yes", "g")
    assert (report.verdict, [warning.code for warning in report.warnings]) == ("playable", ["flat"])
    assert "flat" not in [check["code"] for check in report.proof["checks"]]


@pytest.mark.parametrize(
    ("rule", "edges", "message"),
    [
        ("{count: {terain: wet}, max: 1}", "", "unknown field 'terain'; did you mean 'terrain'"),
        ("{count: {terrain: ruogh}, max: 1}", "", "unknown terrain 'ruogh'; did you mean 'rough'"),
        ("{count: {not: q}, max: 1}", "", "unknown symbol or marker 'q'"),
        ("{count: {value: {least: 1}}, max: 1}", "", "unknown key 'least'"),
        ("{count: {}, max: 1}", "", "name a field"),
        ("{connected: all, via: raod}", "", "unknown edge 'raod'; did you mean 'road'"),
        ("{match: all}", "{field: egdes}", "unknown field 'egdes'; did you mean 'edges'"),
        ("{match: all}", "{fits: {plug: sokcet}}", "unknown edge 'sokcet'"),
        ("{adjacent: g}", "", "needs 'to'"),
        ("{fair: start, to: h, sum: value}", "", "needs 'within'"),
        ("{fair: start, to: h, within: 2, sum: valeu}", "", "unknown field 'valeu'"),
        ("{outrun: fire, from: start, to: goal, speed: 0}", "", "must be more than 0"),
    ],
)
def test_a_slip_is_an_error_at_its_line(under, rule, edges, message):
    line = RULES_LINE + bool(edges)
    with pytest.raises(punchboard.InputError, match=f"game.yaml:{line}: .*{message}"):
        under(rule, "g", edges=edges)


def test_a_huge_map_is_undecided_unless_a_fault_is_found_first(under):
    rows = "/".join(["# " * 100] * 100)
    assert under("{apart: [all, all], min: 1}", rows, budget=10_000).verdict == "undecided"
    report = under("{count: g, min: 1}, {apart: [all, all], min: 1}", rows, budget=10_000)
    assert faults(report) == [("count",)]


def test_a_rule_reports_only_its_first_faults(under):
    report = under("{reach: g, from: '#'}", "g ." + " #" * 30)
    assert len(report.problems) == general_rules._MOST_FAULTS


class TestAGamesOwnParts:
    def check(self, write, rule, game=GAME):
        return punchboard.check(write("game.yaml", f"{game}  rules: [{rule}]"))

    def test_with_no_layouts_it_says_so(self, write):
        report = self.check(write, "{count: [h, w, b], min: 18}")
        assert report.verdict == "playable"
        assert [warning.code for warning in report.warnings] == ["no-layouts"]
        punchboard.save_picture(report, "parts.svg")
        assert "enough pieces" in Path("parts.svg").read_text(encoding="utf-8")

    @pytest.mark.parametrize(
        ("rule", "code"),
        [
            ("{count: [h, w, b], min: 19}", "inventory"),
            ("{count: ruby, min: 3}", "inventory"),
            ("{count: h, min: 3, max: 2}", "count"),
        ],
    )
    def test_a_rule_that_no_map_could_meet(self, write, rule, code):
        (problem,) = self.check(write, rule).problems
        assert (problem.code, problem.line) == (code, RULES_LINE)

    @pytest.mark.parametrize(
        ("rule", "code"),
        [("{connected: walkable}", "unusable-symbol"), ("{count: h, min: 10}", "inventory")],
    )
    def test_its_layouts_have_the_last_word(self, write, rule, code):
        write("layouts/a.yaml", f"game: ..\nlegend: {{h: tiles/grass}}\nmap: {'h ' * 10}")
        report = self.check(write, rule, GAME.replace("legend:", "legend:\n    any: tiles"))
        assert (report.verdict, [each.code for each in report.warnings]) == ("playable", [code])
        assert len(report.proof["checks"]) == (code == "inventory")

    def test_a_mistyped_symbol_is_noticed_before_there_are_layouts(self, write):
        warning = self.check(write, "{count: strat, max: 1}").warnings[0]
        assert (warning.code, warning.line) == ("idle-rule", RULES_LINE)
        assert "did you mean 'start'" in warning.message

    def test_the_last_line_has_the_whole_verdict(self, write):
        write("layouts/flat.yaml", "game: ..\nmap: g")
        lines = str(self.check(write, "{count: h, min: 1}")).splitlines()
        assert (lines[0], lines[-1]) == ("game.yaml (parts): playable", "game.yaml: unplayable")

    def test_a_bad_field_is_found_before_any_map_uses_it(self, write):
        with pytest.raises(punchboard.InputError, match=r"game.yaml:8: edges: .* 3 are listed"):
            self.check(write, "{match: all}", GAME.replace("- road - road", "road - road"))
