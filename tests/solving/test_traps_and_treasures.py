"""Traps and Treasures as a designer meets it: layouts, edited kits and reports."""

import json
from pathlib import Path

import pytest

import punchboard
from support.kits import edited_kit
from support.pdf import Pdf
from support.traps_and_treasures_setups import GAME

HOME_COLOR = (244, 194, 60)
SEALED = ". U@180 . / U@90 H U@270 / . U ."


def codes(findings):
    return [finding.code for finding in findings]


@pytest.fixture
def check(write):
    """Check a layout that has no map."""

    def check_keys(game=GAME, budget=5_000_000, **keys):
        path = write("layout.yaml", json.dumps({"game": str(game), "players": 2, **keys}))
        return punchboard.check(path, budget=budget)

    return check_keys


@pytest.mark.parametrize(
    ("players", "gold", "split"),
    [
        (2, 30, "15-15"),
        (2, 50, "25-25"),
        (2, 58, "29-29"),
        (2, 59, None),
        (3, 87, "29-29-29"),
        (3, 88, None),
        (4, 50, "13-13-12-12"),
        (4, 116, "29-29-29-29"),
        (4, 117, None),
        (2, 5000, None),
    ],
)
def test_a_pile_can_stall_until_it_is_more_than_all_can_hold(check, players, gold, split):
    report = check(players=players, gold=gold, target=30)
    assert (report.verdict, codes(report.warnings)) == ("playable", ["deadlock"] if split else [])
    assert "-".join(map(str, report.figures["deadlock"] or ())) == (split or "")
    assert all(split in warning.message for warning in report.warnings)
    assert (f"can also stall at {split}." in " ".join(str(report).split())) == bool(split)
    assert ("deadlock" in [each["code"] for each in report.proof["checks"]]) == (split is None)


@pytest.mark.parametrize(("players", "target"), [(2, 2), (3, 10), (4, 45)])
def test_the_safe_pile_follows_the_target(check, players, target):
    all_fall_short = players * (target - 1)
    stalls, safe = (
        check(players=players, target=target, gold=all_fall_short + extra) for extra in (0, 1)
    )
    assert (codes(stalls.warnings), safe.warnings) == (["deadlock"], ())
    assert stalls.figures["deadlock"] == [target - 1] * players
    assert f"shared by {players} players" in str(safe)


def test_a_pile_below_the_target_is_unplayable(run, write):
    result = run("check", write("short.yaml", f"game: {GAME}\nplayers: 2\ngold: 29"), "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["warnings"]) == (1, [])
    assert [(each["code"], each["line"]) for each in report["problems"]] == [("too-little-gold", 3)]


def test_the_kits_gold_has_no_limit(check):
    report = check(players=4, target=300)
    assert (report.verdict, report.warnings, report.figures["gold"]) == ("playable", (), None)
    assert report.proof["banked"] >= 300
    assert "more turns" in str(check(target=600))


def test_the_kits_depth_and_income(check):
    two, four = check().figures, check(players=4).figures
    assert (two["moves_to_level"], four["moves_to_level"]) == ([1, 2, 3], [1, 3, 5])
    assert (two["depth"], two["best_income"]) == (3, [3, 4, 10])
    # No three cards hold 30, so there are four fights and a rest besides the walk.
    assert (two["actions"], four["actions"], two["fewest"]) == (3 + 5 + 3, 5 + 5 + 5, True)


def test_the_games_own_parts():
    report = punchboard.check(GAME)
    assert (report.verdict, report.warnings) == ("playable", ())
    figures = report.figures
    mix = {"crossing": 8, "tee": 32, "corner": 32, "straight": 16, "dead end": 16}
    assert (figures["tiles"], figures["gold_pieces"], figures["gold_worth"]) == (mix, 50, 206)
    assert [each["safe_gold"] for each in figures["deadlock"].values()] == [59, 88, 117]
    assert figures["deadlock"]["2"]["plain_pieces"] == [25, 25]
    assert figures["deadlock"]["4"]["without_pencil"] is None
    assert figures["layouts"]["a new game for 4 players"]["moves_to_level"] == [1, 3, 5]
    assert "50 could stall at 25-25" in " ".join(str(report).split())


def test_a_sealed_dungeon_is_no_failure(judge):
    report = judge(GAME, SEALED)
    assert (report.verdict, codes(report.warnings)) == ("playable", ["unreached-level"])
    assert "never played by 3 players" in report.warnings[0].message
    assert "sealed short of ring 2" in report.warnings[0].message
    assert (report.figures["depth"], report.figures["tiles"]["dead end"]) == (1, 12)


def test_depth_counts_laid_rooms_and_what_the_stack_adds(judge):
    report = judge(GAME, ". U@180 . / U@90 H L@180 / . U .")
    assert report.figures["moves_to_level"] == [1, 3, 4]
    first_turn = report.proof["turns"][0]["deeds"]
    assert ["lay" in deed for deed in first_turn] == [False, True, True]


@pytest.mark.parametrize(
    ("rows", "more", "code", "cells"),
    [
        ("H I", "", "disconnected", ("B1",)),
        ("H . X X", "", "disconnected", ("C1", "D1")),
        ("H U@270 X", "", "disconnected", ("C1",)),
        ("X X", "", "home", ()),
        ("H H", "", "home", ("A1", "B1")),
        ("H" + " X" * 9, "", "inventory", tuple(f"{column}1" for column in "BCDEFGHIJ")),
        ("H X / L I@90", "options: {matching_edges: true}", "mismatch", ("B1", "B2")),
        ("H U@270", "options: {no_rotation: true}", "inventory", ("B1",)),
        (
            "H K@90",
            "options: {no_rotation: true}\nlegend: {K: dungeon-tiles/straight-ns}",
            "turned-tile",
            ("B1",),
        ),
    ],
)
def test_a_laid_dungeons_problems(judge, rows, more, code, cells):
    report = judge(GAME, rows, more)
    assert report.verdict == "unplayable"
    assert [(problem.code, problem.cells) for problem in report.problems] == [(code, cells)]


@pytest.mark.parametrize(
    ("rows", "more"),
    [
        ("H X / L I@90", ""),
        ("H" + " X" * 8, ""),
        ("H" + " T" * 32, ""),
        ("H@90 U@270", ""),
        (". .", ""),
        ("H K", "legend: {K: dungeon-tiles/tee-nsw}"),
        ("H" + " X" * 8, "legend: {H: dungeon-tiles/end-n}"),
        ("H K" + " X" * 8, "legend: {K: {piece: dungeon-tiles/end-n, fields: {open: n e s w}}}"),
    ],
)
def test_legal_dungeons(judge, rows, more):
    report = judge(GAME, rows, more)
    assert (report.verdict, report.warnings) == ("playable", ())


def test_a_pinned_home_uses_up_its_tile(judge):
    report = judge(GAME, "H" + " X" * 8, "legend: {H: dungeon-tiles/cross}")
    assert codes(report.problems) == ["inventory"]
    assert "uses 9 × crossing" in report.problems[0].message


def test_a_layout_can_give_home_its_doors(judge):
    report = judge(GAME, "H X", "legend: {H: {piece: dungeon-tiles, fields: {open: n}}}")
    assert codes(report.problems) == ["disconnected"]


def test_only_home_is_drawn_as_home(judge):
    report = judge(GAME, "K H K", "legend: {K: dungeon-tiles/cross, H: dungeon-tiles/end-n}")
    punchboard.save_picture(report, "pinned.pdf")
    page = Pdf(Path("pinned.pdf")).pages[0]
    # Each of the two maps has one home, and so has its key.
    assert (len(page.filled(HOME_COLOR)), "H home" in page.text) == (4, True)


def test_a_route_off_the_maps_corner_is_drawn_moved(judge):
    report = judge(GAME, "H U@270 / U")
    assert "moved so that home is on D1" in str(report)
    assert "west to A1" in " ".join(str(report).split())


def test_the_picture_shows_the_rings_and_the_route(check):
    punchboard.save_picture(check(), "line.pdf")
    page = Pdf(Path("line.pdf")).pages[0]
    level_colors = [(188, 215, 154), (169, 205, 230), (226, 169, 198)]
    # Each ring has one room of the route, and the key has one swatch.
    assert [len(page.filled(color)) for color in level_colors] == [8, 16, 24]
    assert "the way out and back" in page.text


@pytest.mark.parametrize(
    ("rows", "more", "words"),
    [
        ("H", "gold: -1", "layout.yaml:4: gold: -1 is out of range"),
        ("H", "target: 0", "target: 0 is out of range"),
        ("H", "grid: hex-flat", "unknown grid"),
        ("H P", "legend: {P: pawns}", "P at B1 is not one of the dungeon-tiles"),
    ],
)
def test_bad_layouts_are_errors(judge, rows, more, words):
    with pytest.raises(punchboard.InputError, match=words):
        judge(GAME, rows, more)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("monsters.yaml", "[-1 gold,", "[-1 glod,", r"monsters.yaml:\d+: .*'-1 glod' is not an"),
        ("rooms.csv", ",8,n e w,", ",8,n e x,", "rooms.csv:3: open"),
        ("game.yaml", "rest: 1}", "rest: 4}", "a rest costs 4 and a turn has 3"),
        ("game.yaml", "{move: 1", "{mvoe: 2", r"game.yaml:\d+: costs: give each deed's cost"),
        ("game.yaml", "setup:\n", "setup:\n  grid: hex-flat\n", "write grid: square"),
        ("game.yaml", "{2: 1,", "{2: 0,", r"game.yaml:\d+: rings_per_level: 0 is out of range"),
    ],
)
def test_bad_values_in_the_kit_are_errors(check, file, old, new, words):
    with pytest.raises(punchboard.InputError, match=words):
        check(edited_kit(GAME, (file, old, new), times=1))


def test_faults_in_the_parts_show_for_the_game_and_for_a_layout(check):
    five_rolls = ("monsters.yaml", "[-1 gold, -1 health, nothing,", "[-1 gold, nothing,")
    kit = edited_kit(GAME, five_rolls, ("game.yaml", "max: 4", "max: 5"), times=1)
    for report in (punchboard.check(kit), check(kit, players=5)):
        assert codes(report.problems) == ["inventory", "inventory", "card-table"]
        assert "5 × pawns" in report.problems[0].message
        assert report.problems[2].file.endswith("monsters.yaml")
    assert codes(check(kit, players=4).problems) == ["card-table"]


def test_a_game_with_no_largest_group_seats_as_many_as_it_has_pawns(check):
    kit = edited_kit(GAME, ("game.yaml", "max: 4, ", ""))
    report = punchboard.check(kit)
    assert (report.verdict, list(report.figures["deadlock"])) == ("playable", ["2", "3", "4"])
    assert codes(check(kit, players=5).problems) == ["inventory", "inventory"]


def test_a_home_with_no_door_shows_for_the_game_and_for_a_layout(check):
    kit = edited_kit(GAME, ("game.yaml", "home_open: n e s w", "home_open: ''"))
    assert codes(punchboard.check(kit).problems) == codes(check(kit).problems) == ["no-way-out"]


def test_edited_constants_change_the_verdict(check):
    kit = edited_kit(GAME, ("game.yaml", "target: 30", "target: 10"), ("game.yaml", "2: 1", "2: 3"))
    figures = check(kit, gold=29).figures
    assert (figures["moves_to_level"], figures["safe_gold"]) == ([1, 4, 7], 19)
