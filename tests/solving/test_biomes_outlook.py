"""Biomes' warnings on the room for quests and on the stocks."""

import pytest

import punchboard
from support.kits import edited_kit

WIDE_V = ". F . / W C G"
NARROW_V = ". W / F G / . C"
LONG_ARM = "D W F G / . . C ."
FIVE_NARROW = "D W / F G / . C"


def warned(report):
    assert report.verdict == "playable"
    return [warning.code for warning in report.warnings]


@pytest.mark.parametrize(("rows", "grid"), [(WIDE_V, "hex-flat"), (NARROW_V, "hex-pointy")])
def test_a_named_quest_that_does_not_fit_is_warned_of(judge, rows, grid):
    report = judge("biomes", rows, f"grid: {grid}\nquests: [tug-of-war, fountain, tomb]")
    assert warned(report) == ["quest-does-not-fit"] * 2
    tug, tomb = (warning.message for warning in report.warnings)
    assert "Tug of War needs a line of 8 cells" in tug
    assert "Tomb needs an empty cell at distance 5" in tomb
    room = {"tug-of-war": 0, "fountain": report.figures["frontier"], "tomb": 0}
    assert report.figures["quest_room"] == room


def test_the_rules_own_start_gets_a_note_and_no_warning(judge):
    report = judge("biomes", WIDE_V, players=5)
    assert "quest-does-not-fit" not in warned(report)
    assert "Tug of War needs a line of 8 cells" in str(report)


@pytest.mark.parametrize(("quests", "expected"), [(7, 0), (8, 1), (9, 2)])
def test_a_number_of_quests_is_warned_of_only_if_no_choice_fits(judge, quests, expected):
    report = judge("biomes", FIVE_NARROW, f"grid: hex-pointy\nquests: {quests}")
    assert warned(report).count("quest-does-not-fit") == expected


def test_the_short_line_fits_sooner(judge):
    quests = "quests: [tug-of-war]"
    assert warned(judge("biomes", LONG_ARM, quests)) == ["quest-does-not-fit"]
    assert warned(judge("biomes", LONG_ARM, f"{quests}\noptions: {{short_tug: true}}")) == []


def test_the_tomb_fits_later_if_a_tile_must_be_that_far(judge):
    assert warned(judge("biomes", LONG_ARM, "quests: [tomb]")) == []
    more = "quests: [tomb]\noptions: {tomb_beside_far_tile: true}"
    assert warned(judge("biomes", LONG_ARM, more)) == ["quest-does-not-fit"]


def test_the_shapes_are_read_from_the_kit(judge):
    kit = edited_kit("biomes", ("quests.yaml", "distance: 5", "distance: 1"))
    (warning,) = judge(kit, WIDE_V, "quests: [fountain, tomb]").warnings
    assert "Fountain of Prosperity needs a flower of 7 empty cells at distance 1" in warning.message


def test_a_quest_on_the_map_needs_no_room_and_brings_the_exit_nearer(judge):
    before = judge("biomes", f". D . / {WIDE_V}", "quests: [tomb]")
    after = judge("biomes", f". D . / {WIDE_V}", "quests: [tomb]\nlegend: {D: quest-tiles/tomb}")
    assert (warned(before), warned(after)) == (["quest-does-not-fit"], [])
    assert [round(each.figures["mean_explorations"]) for each in (before, after)] == [16, 8]


def test_nothing_is_to_come_once_the_exit_is_found(judge):
    report = judge("biomes", f". X . / {WIDE_V}", players=5)
    assert (warned(report), set(report.figures)) == ([], {"frontier", "keys_needed"})


def test_running_out_of_budget_for_a_warning_leaves_the_verdict(judge):
    report = judge("biomes", WIDE_V, "quests: [tomb]", budget=1)
    assert (warned(report), "quest_room" in report.figures) == ([], False)
    assert "budget ran out" in str(report)


@pytest.mark.parametrize(("players", "wanted"), [(2, 33), (3, 49), (4, 65), (5, 82)])
def test_the_box_runs_dry_with_four_players_or_more(judge, players, wanted):
    report = judge("biomes", WIDE_V, players=players)
    assert round(report.figures["mean_secrets_wanted"]) == wanted
    assert warned(report) == ["box-runs-dry"] * (players >= 4)


def test_quests_take_the_secrets_that_their_boards_show(judge):
    def wanted(quest):
        return judge("biomes", WIDE_V, f"quests: [{quest}]").figures["mean_secrets_wanted"]

    taken = [wanted(quest) - wanted("gang") for quest in ("tomb", "dragon", "atlantis", "vesuvius")]
    assert taken == pytest.approx([3, 2, 5, 2], abs=0.011)
    # Six tiles, each a lake one time in seven, or else with 7/6 secrets, or a forest's 8/6.
    assert wanted("fountain") - wanted("gang") == pytest.approx(6 * 43 / 42, abs=0.05)


def test_adding_the_secrets_that_the_warning_asks_for_ends_it(judge):
    (warning,) = judge("biomes", WIDE_V, players=5).warnings
    assert "Add 24 secrets" in warning.message
    kit = edited_kit("biomes", ("secrets.csv", "Supply,4", "Supply,28"))
    assert warned(judge(kit, WIDE_V, players=5)) == []


def test_a_short_stack_is_warned_of_on_a_layout_and_on_the_game(judge):
    kit = edited_kit("biomes", ("terrain.csv", "Desert,10", "Desert,3"))
    (warning,) = judge(kit, WIDE_V).warnings
    # It lasts only if 6 of the first 9 rolls that show a desert or a quest show a quest.
    assert warning.code == "stack-runs-dry"
    assert f"desert (3 left, dry in {1 - (84 + 36 + 9 + 1) / 512:.0%} of games)" in warning.message
    assert "stack-runs-dry" in warned(punchboard.check(kit, players=3))
