"""`punchboard generate` for a game with no Python."""

import json
from collections import Counter
from pathlib import Path

import pytest

import punchboard
from punchboard._solve.filling import program
from punchboard._solve.generation import grading
from support.generating import generated, keys_of
from support.pdf import Pdf

ROOT = Path(__file__).parents[2]
GAME = """
name: Isle
components:
  tiles:
    kind: tile
    shape: hex-pointy
    items:
      - {id: camp, count: 1}
      - {id: grass, count: 10}
      - {id: hill, count: 4, move_cost: 2}
      - {id: lake, count: 4, blocked: true}
      - {id: gold, count: 3}
setup:
  grid: hex-pointy
  legend: {C: tiles/camp, g: tiles/grass, h: tiles/hill, w: tiles/lake, T: tiles/gold}
  rules:
"""
RULES = [
    "{count: C, min: 1, max: 1}",
    "{connected: walkable}",
    "{reach: T, from: C, within: 6}",
    "{apart: [T, T], min: 2}",
]
THIRD_PLAYER = GAME.replace("  rules:", "  markers: {start: {}, third: {min_players: 3}}\n  rules:")
FIRST_RULE_LINE = 17
ISLAND = ". ? ? ?/? ? ? ?/? ? ? ? ?/? ? ? ?/. ? ? ?"


@pytest.fixture
def template(write):
    def write_template(rows, rules=RULES, more="", game=GAME, name="map.yaml"):
        write("game.yaml", game + "".join(f"    - {rule}\n" for rule in rules))
        indented = "".join(f"  {row}\n" for row in rows.split("/"))
        up = "../" * name.count("/")
        return write(name, f"game: {up}game.yaml\nmap: |\n{indented}{more}\n")

    return write_template


def symbols_in(path):
    return keys_of(path)["map"].split()


def test_fillings_pass_check_keep_what_is_given_and_differ(template, run):
    path = template(ISLAND.replace("? ? ? ? ?", "? ? C ? w"), more="markers: {flag: B2}")
    result = run("generate", path, "--count", 5, "--seed", 3, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    *layouts, cards = json.loads(result.stdout)["files"]
    assert len({tuple(symbols_in(each)) for each in layouts}) == 5
    assert [keys_of(each)["name"] for each in layouts[:3]] == ["map", "map 2", "map 3"]
    for each in layouts:
        report, rows = punchboard.check(each), keys_of(each)["map"].splitlines()
        assert (report.verdict, report.warnings) == ("playable", ())
        assert rows[2].split()[2::2] == ["C", "w"]
        assert [len(row.replace(".", "").split()) for row in rows] == [3, 4, 5, 4, 3]
        assert keys_of(each)["markers"] == {"flag": "B2"}
        assert keys_of(each)["measured"] == {"cost": report.figures["cost"]}
    assert Pdf(Path(cards), []).text.count("× camp") == 5


def test_the_default_card_says_what_to_lay_out(template):
    game = "players: {min: 2, max: 4}" + GAME
    path = template("C g ?/w T h", game=game, more="name: <b>Cove</b> {{ 1 }}\nplayers: 3")
    result = punchboard.generate(path, seed=77)
    (layout,) = result.layouts
    text = " ".join(Pdf(result.files[-1], []).text.split())
    labels = {"C": "camp", "g": "grass", "h": "hill", "w": "lake", "T": "gold"}
    counts = [f"{n} × {labels[each]}" for each, n in Counter(symbols_in(layout.file)).items()]
    facts = ["<b>Cove</b> {{ 1 }}", "3 players", layout.difficulty.capitalize(), "seed 77"]
    assert [each for each in (*counts, *facts) if each not in text] == []


def test_a_long_legend_and_a_description_in_lines_fit_on_one_small_card(template):
    symbols = [f"g{number}" for number in range(27)]
    legend = ", ".join(f"{each}: {{piece: none, label: land {each}}}" for each in symbols)
    rows = "/".join(" ".join(symbols[start::3]) for start in range(3)) + "/?"
    path = template(rows, [], f'legend: {{{legend}}}\ndescription: "Go north.\\nThen east."')
    result = punchboard.generate(path, count=2, seed=1)
    pdf = Pdf(result.files[-1], [])
    assert (result.warnings, len(pdf.pages)) == ((), 1)
    assert (pdf.text.count("land g"), pdf.text.count("Then east.")) == (54, 2)


def test_every_piece_is_about_as_likely_on_a_cell_as_a_shuffle_makes_it(template):
    path = template(ISLAND, ["{apart: [T, T], min: 2}"])
    fillings = [symbols_in(each) for each in generated(path, count=60)]
    for place in (1, 12, 23):
        seen = Counter(filling[place] for filling in fillings)
        assert 15 <= seen["g"] <= 40 and len(seen) >= 4, seen


def test_if_fewer_exist_it_writes_them_all_and_says_so(template, run):
    rules = [*RULES, "{count: T, min: 2}", "{count: [h, w], max: 0}"]
    result = run("generate", template("? ? ? ?", rules), "--count", 20, "--json")
    assert result.exit_code == 0
    assert "only 6 different layouts exist, fewer than the 20" in result.stderr
    maps = ["".join(symbols_in(each)) for each in json.loads(result.stdout)["files"][:-1]]
    assert sorted(maps) == sorted(["TCTg", "TgTC", "TCgT", "TgCT", "CTgT", "gTCT"])


def test_a_tight_board_is_solved(template):
    """Seven on 19 hexes can keep apart in just one way."""
    game = GAME.replace("gold, count: 3", "gold, count: 7")
    (path,) = generated(template(ISLAND, [RULES[3], "{count: T, min: 7}"], game=game))
    assert symbols_in(path).count("T") == 7


def test_an_impossible_map_names_just_the_rules_in_conflict(template, run):
    result = run("generate", template("? ? ? ?", [*RULES, "{count: T, min: 3}"]), "--json")
    assert result.exit_code == 1
    report = json.loads(result.stdout)
    assert (report["outcome"], report["files"]) == ("impossible", [])
    assert [each["code"] for each in report["problems"]] == ["impossible", "apart", "count"]
    assert result.stderr.splitlines()[1:] == [
        f"game.yaml:{FIRST_RULE_LINE + 3}: [apart] the distance from T to T is at least 2",
        f"game.yaml:{FIRST_RULE_LINE + 4}: [count] the number of T is at least 3",
    ]
    assert not Path("output").exists()


def test_the_conflict_is_a_smallest_and_not_merely_a_minimal_one(template):
    three = ["{count: g, min: 1}", "{count: h, min: 1}", "{count: w, min: 1}"]
    two = ["{count: T, min: 1, code: one}", "{count: T, max: 0, code: two}"]
    for rules in (three + two, two + three):
        result = punchboard.generate(template("? ?", rules))
        assert [each.code for each in result.problems] == ["impossible", "one", "two"]


@pytest.mark.parametrize(
    ("rows", "rules", "words"),
    [
        ("/".join(["? ? ? ? ?"] * 5), RULES, "25 cells cannot be filled from the pieces left"),
        ("C C ?", RULES, "the map uses more than the game has, by 1 × tiles/camp"),
        ("? ? ? ? ? ?", ["{count: T, min: 4}"], "more pieces might mend it too"),
    ],
)
def test_a_short_stock_is_named(template, run, rows, rules, words):
    result = run("generate", template(rows, rules))
    assert (result.exit_code, words in result.stderr) == (1, True), result.stderr


def test_counting_arguments_need_no_search(template):
    game = GAME.replace("count: 10", "count: 60").replace("count: 3", "count: 60")
    board = "/".join(["? " * 10] * 10)
    for rules in (
        ["{count: g, min: 50}", "{count: T, min: 51}"],
        [RULES[3], "{count: T, min: 51}"],
    ):
        result = punchboard.generate(template(board, rules, game=game), budget=400_000)
        assert result.outcome == "impossible"


def test_a_spent_budget_is_status_3_and_no_claim(template, run):
    result = run("generate", template(ISLAND), "--budget", 50, "--json")
    assert (result.exit_code, json.loads(result.stdout)["outcome"]) == (3, "undecided")
    assert "raise --budget" in result.stderr


def test_a_rule_too_large_to_state_is_still_kept(template, monkeypatch):
    monkeypatch.setattr(program, "LARGEST_RULE", 0)
    rules = [RULES[0], "{count: T, min: 1}", "{reach: T, from: C, within: 1}"]
    for path in generated(template("? ? ? ?", rules), count=3):
        assert punchboard.check(path).verdict == "playable"
    result = punchboard.generate(template("C g ? ?", rules))
    assert (result.outcome, result.problems[1].code) == ("impossible", "reach")
    three = ["{count: g, min: 1}", "{count: h, min: 1}", "{count: w, min: 1}"]
    result = punchboard.generate(template("C T ? ?", [*three, "{reach: T, from: C, within: 0}"]))
    assert "these 3 rules together. Ease" in result.problems[0].message


def test_rules_that_only_warn_are_kept_where_they_can_be(template):
    advice = ["{count: C, min: 2, warn: true}", "{count: w, min: 3, warn: true}"]
    result = punchboard.generate(template("? ? ? ?", advice), count=3)
    assert [symbols_in(each.file).count("w") >= 3 for each in result.layouts] == [True] * 3
    assert {each.code for each in result.warnings} == {"count"}


def test_markers_are_placed_on_ground_of_their_own(template):
    rules = ["{reach: goal, from: start}", "{apart: [start, goal], min: 2}"]
    path = template("g w ?/? ? h", rules, 'markers: {start: [A1, "?"], goal: "?"}')
    for each in generated(path, count=8):
        markers, symbols = keys_of(each)["markers"], symbols_in(each)
        cells = [*markers["start"], markers["goal"]]
        under = [symbols["ABC".index(column) + 3 * (int(row) - 1)] for column, row in cells]
        assert (cells[0], len(set(cells)), "w" in under) == ("A1", 3, False)
        assert punchboard.check(each).verdict == "playable"


def test_it_suits_every_number_of_players_or_else_says_which(template):
    game = "players: {min: 2, max: 3, default: 2}" + THIRD_PLAYER
    rules, more = ["{apart: [third, start], min: 3}"], 'markers: {start: A1, third: "?"}'
    for each in generated(template("g ? ? ?", rules, more, game), count=3):
        assert (keys_of(each)["markers"]["third"], "players" in keys_of(each)) == ("D1", False)
    result = punchboard.generate(template("g ? ?", rules, more, game))
    assert keys_of(result.files[0])["players"] == 2
    assert [each.code for each in result.warnings] == ["players"]
    assert punchboard.generate("map.yaml", players=3).outcome == "impossible"


def test_fillings_differ_in_a_marker_that_only_a_larger_group_uses(template):
    game = "players: {min: 2, max: 3, default: 2}" + THIRD_PLAYER
    paths = generated(template("C g g", RULES[:1], 'markers: {third: "?"}', game), count=3)
    assert sorted(keys_of(each)["markers"]["third"] for each in paths) == ["A1", "B1", "C1"]


def test_a_game_with_no_most_players_suits_every_number_too(template):
    game = "players: {min: 2, default: 2}" + THIRD_PLAYER
    rules, more = ["{fair: [start, third], to: C}"], 'markers: {start: B1, third: "?"}'
    (path,) = generated(template("C g g", rules, more, game))
    assert keys_of(path)["markers"]["third"] == "B1"


def test_a_conflict_says_which_number_of_players_it_holds_for(template):
    rules, more = ["{count: third, min: 1}"], 'markers: {third: "?"}'
    path = template("C ?", rules, more, "players: {min: 2, max: 3, default: 2}" + THIRD_PLAYER)
    problems = punchboard.generate(path).problems
    assert [each.code for each in problems] == ["impossible", "count", "players"]
    assert "for 2 players" in problems[-1].message
    (made,) = generated(template("C ?", rules, more, THIRD_PLAYER))
    assert keys_of(made)["players"] == 3


def test_difficulties_come_out_in_order(template):
    path = template(ISLAND)
    costs = [
        [punchboard.check(each).figures["cost"] for each in generated(path, 3, 5, None, difficulty)]
        for difficulty in ("easy", "normal", "hard")
    ]
    assert max(costs[0]) < min(costs[1]) <= max(costs[1]) < min(costs[2])


def test_a_difficulty_that_no_filling_has_is_refused(template, run):
    result = run("generate", template("C T ?"), "--difficulty", "hard")
    assert (result.exit_code, "normal and not hard" in result.stderr) == (1, True)
    result = run("generate", template("C ?", RULES[:2]), "--difficulty", "hard")
    assert (result.exit_code, "has nothing to measure" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("sample", "normal"),
    [
        ([1, 2, 3, 4, 5, 6], (3, 4)),
        ([1, 1, 1, 1, 2, 3], (2, 2)),
        ([2, 5, 5], (5, 5)),
        ([4], (4, 4)),
    ],
)
def test_normal_is_the_middle_third(sample, normal):
    assert grading.middle_third(sample) == normal


def test_a_game_uses_its_templates_or_else_a_plain_board(template):
    template("?")
    result = punchboard.generate("game.yaml")
    assert len([each for each in symbols_in(result.files[0]) if each != "."]) == 19
    assert [each.code for each in result.warnings] == ["no-templates"]
    template("C ? T", name="templates/short.yaml")
    template("C ? ? T", name="templates/long.yaml")
    assert {len(symbols_in(each)) for each in generated(".", count=8)} == {3, 4}


def test_a_bundled_games_template_is_judged_by_its_python_and_mirrors_are_one(write):
    lanes = "map: |\n  . . . ? . . .\n  V R R L L L H\n  . . . ? . . .\nmarkers: {start: D2}"
    result = punchboard.generate(write("a.yaml", f"game: fuji\nplayers: 2\n{lanes}"), count=9)
    pairs = [sorted(symbols_in(each.file)[3::14]) for each in result.layouts]
    assert sorted(pairs) == [["H", "H"], ["H", "L"], ["L", "L"]]
    assert all(punchboard.check(each.file).verdict == "playable" for each in result.layouts)


def test_the_example_game_is_generated_for_two_and_three(run, monkeypatch):
    monkeypatch.setattr(grading, "SAMPLE_SIZE", 3)
    result = run("generate", ROOT / "examples/wildfire", "--seed", 1, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    layout, cards = json.loads(result.stdout)["files"]
    for players in (2, 3):
        report = punchboard.check(layout, players=players)
        assert (report.verdict, report.warnings) == ("playable", ())
    assert "Rounds for the slowest escape" in Pdf(Path(cards), []).text


@pytest.mark.parametrize(
    ("rows", "more", "words"),
    [
        ("C g T", "", "map.yaml:2: there is no ? to fill"),
        ("C ?@60", "", "map.yaml:3: the ? at B1 cannot be turned"),
        ("C ? Z", "", "map.yaml:3: unknown symbol 'Z' at C1"),
        ("C ?", "markers: {flag: D9}", "map.yaml:4: flag: there is no piece on 'D9'"),
        ("C ?", "markers:\n  flag: ?", 'map.yaml:5: put ? in quotes, as "?"'),
        ("C ?", "measured: {cost: high}", "map.yaml:4: cost:"),
    ],
)
def test_a_bad_template_gets_its_line(template, run, rows, more, words):
    result = run("generate", template(rows, more=more))
    assert (result.exit_code, words in result.stderr) == (2, True), result.stderr


def test_check_points_to_generate_once(template, run):
    result = run("check", template(ISLAND))
    (error,) = result.stderr.splitlines()
    assert "B1 is still to be filled (?), like 18 other cells; run punchboard generate" in error
