import pytest

import punchboard
from support.kits import edited_kit

WIDE_V = ". F . / W C G"
ELEVEN_LAKES = "L L M L L / L L M L L / L L F L G / . . C . ."


def codes(report):
    return [problem.code for problem in report.problems]


@pytest.mark.parametrize(("players", "keys"), [(2, 2), (3, 3), (4, 4), (5, 5)])
def test_keys_needed_follow_the_players(judge, players, keys):
    assert judge("biomes", WIDE_V, players=players).figures["keys_needed"] == keys


@pytest.mark.parametrize(
    ("quests", "keys"),
    [("1", 1), ("4", 3), ("[tomb, Dragon's Lair, escape]", 2), ("Tug of War", 1)],
)
def test_keys_needed_follow_the_quests(judge, quests, keys):
    report = judge("biomes", WIDE_V, f"quests: {quests}")
    assert (report.verdict, report.figures["keys_needed"]) == ("playable", keys)


@pytest.mark.parametrize(
    ("rows", "more", "code", "cells"),
    [
        (". F . / W G G", "", "not-a-v", ()),
        (". F . / . C G", "", "not-a-v", ("A2",)),
        (". F . / . C .", "", "not-a-v", ("A2", "C2")),
        (". D . / . . . / . F . / W C G", "", "disconnected", ("B1",)),
        (WIDE_V, "quests: 10", "inventory", ()),
        (WIDE_V, "quests: [tomb, tomb]", "inventory", ()),
        (WIDE_V, "quests: []", "too-few-keys", ()),
        ("X F X / W C G", "", "inventory", ("A1", "C1")),
    ],
)
def test_problems_name_their_cells(judge, rows, more, code, cells):
    problems = judge("biomes", rows, more).problems
    assert [(problem.code, problem.cells) for problem in problems] == [(code, cells)]


@pytest.mark.parametrize(
    ("quests", "expected"), [("[atlantis]", ["inventory"]), ("9", ["inventory"]), ("8", [])]
)
def test_atlantis_needs_two_lakes_left(judge, quests, expected):
    assert codes(judge("biomes", ELEVEN_LAKES, f"quests: {quests}")) == expected


def test_a_quests_tile_on_the_map_is_counted_once(judge):
    more = "quests: [dragon]\nlegend: {A: quest-tiles/lair}"
    assert judge("biomes", f". A . / {WIDE_V}", more).verdict == "playable"


def test_cells_beside_the_exit_cannot_be_explored_to_reach_it(judge):
    (problem,) = judge("biomes", ". X . / . L . / . F . / W C G").problems
    assert (problem.code, problem.cells[0]) == ("exit-unreachable", "B1")


def test_exploring_can_lead_round_a_lake_to_the_exit(judge):
    assert judge("biomes", ". X . / . M . / . L . / . F . / W C G").verdict == "playable"


def test_a_playable_report_lists_its_checks(judge):
    checks = [check["code"] for check in judge("biomes", WIDE_V).proof["checks"]]
    expected = "not-a-v outside-v disconnected no-farm sealed too-few-keys inventory"
    assert checks == expected.split()


def test_a_square_grid_is_refused(judge):
    with pytest.raises(punchboard.InputError, match="hex-flat or hex-pointy"):
        judge("biomes", WIDE_V, "grid: square")


@pytest.mark.parametrize(
    ("name", "quest"),
    [("The Fountain", "fountain"), ("Mt. Vesuvius", "vesuvius"), ("dragon-lair", "dragon")],
)
def test_a_quest_may_be_named_by_its_telling_words(judge, name, quest):
    (problem,) = judge("biomes", WIDE_V, f"quests: [{name}, {quest}]").problems
    assert f"too few quest boards for {quest}" in problem.message


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("war", "use tug-of-war or trade-war"), ("tombb", "did you mean 'tomb'"), ("of", "unknown")],
)
def test_an_unclear_quest_is_refused(judge, name, complaint):
    with pytest.raises(punchboard.InputError, match=complaint):
        judge("biomes", WIDE_V, f"quests: [{name}]")


@pytest.mark.parametrize(("option", "keys"), [("escape_gives_key", 1), ("keys_round_down", 0)])
def test_other_readings_let_escape_be_played_alone(judge, option, keys):
    report = judge("biomes", WIDE_V, f"quests: 0\noptions: {{{option}: true}}")
    assert (report.verdict, report.figures["keys_needed"]) == ("playable", keys)


def test_a_key_for_escape_comes_out_of_the_stock(judge):
    more = "quests: 9\noptions: {escape_gives_key: true}"
    (problem,) = judge("biomes", WIDE_V, more).problems
    assert "10 × keys" in problem.message


@pytest.mark.parametrize(
    ("symbol", "expected"),
    [
        ("{piece: none}", []),
        ("{piece: terrain/lake, fields: {blocked: no}}", []),
        ("{piece: terrain/desert, fields: {blocked: yes}}", ["sealed"]),
        ("terrain", []),
    ],
)
def test_a_layouts_own_symbol_decides_whether_it_blocks(judge, symbol, expected):
    rows = ". L P L . / L W F G L / . . C . ."
    assert codes(judge("biomes", rows, f"legend: {{P: {symbol}}}")) == expected


def test_the_parts_are_judged_for_every_number_of_players():
    report = punchboard.check("biomes")
    by_players = report.figures["by_players"]
    assert report.verdict == "playable"
    assert punchboard.check("biomes", budget=10).verdict == "undecided"
    assert {
        players: (each["quests"], each["keys_needed"], each["secrets_in_box"])
        for players, each in by_players.items()
    } == {"2": (3, 2, 41), "3": (5, 3, 47), "4": (7, 4, 58), "5": (9, 5, 58)}
    assert [(each.code, each.message[:13]) for each in report.warnings] == [
        ("box-runs-dry", "for 4 players"),
        ("box-runs-dry", "for 5 players"),
    ]
    assert list(punchboard.check("biomes", players=2).figures["by_players"]) == ["2"]


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        (("secrets.yaml", "Key, count: 9", "Key, count: 6"), "inventory", "4 players, the quests"),
        (("quests.yaml", "keys: 1", "keys: 0"), "too-few-keys", "for 2 players"),
        (("quests.yaml", "name: Escape", "name: Escape\n  count: 0"), "inventory", "no Escape"),
        (("terrain.csv", "Forest,11", "Forest,0"), "inventory", "one terrain/forest"),
        (("players.csv", "\nhare,Hare,rabbit,#b02a70,#fad7e8,grassland", ""), "inventory", "pawn"),
    ],
)
def test_a_fault_in_the_parts_shows_on_the_game_and_on_a_layout(judge, change, code, words):
    kit = edited_kit("biomes", change)
    problem = punchboard.check(kit).problems[0]
    assert (problem.code, problem.cells) == (code, ())
    assert words in problem.message
    assert codes(judge(kit, WIDE_V, players=5)) == [code]


def test_a_number_of_players_without_a_number_of_quests_is_a_warning():
    report = punchboard.check(edited_kit("biomes", ("game.yaml", ", 4: 7, 5: 9}", "}")))
    warning = report.warnings[0]
    assert (report.verdict, warning.code) == ("playable", "no-quest-count")
    assert "4 or 5 players" in warning.message


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (("quests.yaml", "distance: 5", "distance: far"), r"quests.yaml:\d+: .*distance"),
        (("game.yaml", "{move: 1,", "{move: -1,"), r"game.yaml:\d+: .*cannot be negative"),
    ],
)
def test_a_bad_number_in_the_kit_is_named_with_its_line(judge, change, complaint):
    with pytest.raises(punchboard.InputError, match=complaint):
        judge(edited_kit("biomes", change), WIDE_V)
