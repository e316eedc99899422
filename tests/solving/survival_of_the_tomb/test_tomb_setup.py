"""The Tomb's setup rules, its own parts and its bundled layouts."""

from itertools import permutations, product

import pytest

import punchboard
from punchboard._games.survival_of_the_tomb import RULESET
from punchboard._model.layout import Layout
from punchboard._solve.budget import Budget
from punchboard._solve.judge import judge_parts
from support.kits import edited_kit
from support.survival_of_the_tomb_layouts import GAME, kit_with, verdict_on

ROW = "S S S R B Y"
BUNDLED = ("great-hall", "long-gallery", "three-islets")
ALL_RAVINES = "SSSRRBBYY~~~/~~~~~~~~~~~~/~~~~~~~~~~~~/~~~~........"


def codes(remarks):
    return [remark.code for remark in remarks]


def parts_verdict(players=None, **changes):
    game = kit_with(**changes)
    return judge_parts(Layout.bare(game, game.setup, players), RULESET, Budget())[0]


@pytest.mark.parametrize(
    ("rows", "more", "code", "cells"),
    [
        ("S S S R B X Y", "", "unreachable", "G1 F1"),
        ("N R B Y", "", "no-start", ""),
        ("S S S R B X X", "", "no-corrupted-tile", ""),
        ("S S S R B Y Y Y", "", "inventory", "F1 G1 H1"),
        (ROW + " N" * 7, "", "off-board", "M1"),
        (ROW + " / ." * 7 + " / N", "", "off-board", "A9"),
        ("S R B Y", "legend: {S: normal-tiles/plain-eye}", "no-start", ""),
        (ROW, "legend: {Y: normal-tiles/corrupted-red}", "no-corrupted-tile", ""),
        (ROW, "markers: {rupture: D1}", "rupture-target", "D1"),
        (ROW + " ~", "markers: {rupture: G1}", "rupture-target", "G1"),
        (ROW + " X", "markers: {rupture: G1}", "rupture-target", "G1"),
        (ROW, "players: 4\nmarkers: {rupture: A1, rupture4: A1}", "rupture-overlap", "A1"),
        (ROW, "stock: {bridges: 57}", "inventory", ""),
        (ROW, "stock: {cards: {yellow: 1}}", "few-cards", ""),
        (ROW, "stock: {treasures: 2}\ndiscards: red", "few-treasures", ""),
        (ROW, "stock: {walls: 0}", "few-walls", ""),
        (ROW, "discards: [red, red]", "already-lost", ""),
        (ROW, "discards: [red, blue, yellow]", "already-lost", ""),
        (ROW, "health: [3, 0, 4]", "already-lost", ""),
    ],
)
def test_problems_name_their_cells(judge, rows, more, code, cells):
    report = judge(GAME, rows, more)
    assert report.verdict == "unplayable"
    assert [(each.code, " ".join(each.cells)) for each in report.problems] == [(code, cells)]


@pytest.mark.parametrize(
    ("rows", "more", "warnings"),
    [
        (ROW, "players: 5", []),
        ("S R B Y", "", []),
        ("S S S R B . Y", "", ["needs-roll"]),
        (ROW, "markers: {rupture: [A1, B1, C1]}", []),
        (ROW, "discards: [red, blue]\nhealth: [1, 1, 1]", []),
        (ROW + " P", "legend: {P: normal-tiles/plain-eye}\nmarkers: {rupture: G1}", []),
        (ROW + " N", "players: 3\nmarkers: {rupture: [A1, B1, C1, G1]}", ["extra-ruptures"]),
        (ROW + " N N N N", "markers: {rupture: I1}", []),
        (ROW + " N N N N", "markers: {rupture: J1}", ["rupture-aim"]),
        (ROW + " X N", "markers: {rupture: H1}", ["rupture-aim"]),
    ],
)
def test_small_and_odd_setups_are_only_warned_of(judge, rows, more, warnings):
    report = judge(GAME, rows, more)
    assert (report.verdict, codes(report.warnings)) == ("playable", ["few-pieces", *warnings])


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("stock: 3", "give the counts by name"),
        ("stock: {bridge: 1}", "did you mean 'bridges'"),
        ("stock: {cards: {green: 1}}", "unknown colour 'green'"),
        ("stock: {walls: -1}", "out of range"),
        ("discards: [rde]", "did you mean 'red'"),
        ("health: many", "not a whole number"),
        ("grid: hex-flat", "unknown grid"),
        ("legend: {Y: walls}", "the symbol Y is no tile"),
    ],
)
def test_bad_keys_are_refused(judge, more, message):
    with pytest.raises(punchboard.InputError, match=message):
        judge(GAME, ROW, more)


@pytest.mark.parametrize(
    ("constants", "message"),
    [
        ({"costs": {"dig": "free"}}, "costs: dig: 'free' is not a whole number"),
        ({"ap": "4"}, "ap: gain is missing"),
        ({"ap": {"gain": 0}}, "a pawn holds 0 at most"),
        ({"island": ""}, "need the constant island"),
        ({"treasure_roll": [{"target": "destroyed", "result": "build"}]}, "target empty only"),
    ],
)
def test_bad_constants_are_refused(constants, message):
    with pytest.raises(punchboard.InputError, match=message):
        verdict_on(ROW, constants=constants)


def test_dots_beyond_the_board_break_no_rule_and_give_no_way():
    verdict = verdict_on("SSSRBY" + "." * 7)
    assert (verdict.outcome, codes(verdict.warnings)) == ("playable", ["off-board", "few-pieces"])
    round_the_end = "SSSRBNNNNNNN./XXXXXXXXXXXX./NNNNNNNNNNNY."
    assert codes(verdict_on(round_the_end).problems) == ["unreachable"]
    assert verdict_on(round_the_end, constants={"board": {"columns": 13}}).outcome == "playable"


def test_a_full_deal_needs_no_rows_of_dots():
    verdict = verdict_on("..RNN~!NNY../B~!NNSNN~NN~/~NN~NNSSN!~B/..YNNN~NNR..")
    assert (verdict.outcome, verdict.warnings) == ("playable", ())


def test_every_start_tile_needs_a_pawn():
    four = {"normal-tiles/start": 4}
    assert codes(verdict_on("SSSSRBY", players=3, counts=four).problems) == ["vacant-start"]
    assert verdict_on("SSSSRBY", players=4, counts=four).outcome == "playable"
    assert codes(parts_verdict(counts=four).problems) == ["vacant-start"]
    assert parts_verdict(players=4, counts=four).outcome == "playable"


def test_a_full_island_needs_a_target_for_each_opening_rupture():
    assert verdict_on(ALL_RAVINES, players=3).outcome == "playable"
    assert codes(verdict_on(ALL_RAVINES, players=4).problems) == ["few-targets"]
    assert verdict_on(ALL_RAVINES.replace(".", "X"), players=4).outcome == "playable"


def test_the_kit_has_87_plain_tiles():
    def board(first_row):
        return "/".join([first_row, *["N" * 12] * 7])

    assert verdict_on(board("SSSRBY...NNN")).outcome == "playable"
    assert codes(verdict_on(board("SSSRBY..NNNN")).problems) == ["inventory"]


def test_the_kits_own_figures():
    verdict = parts_verdict()
    assert (verdict.outcome, verdict.warnings) == ("playable", ())
    assert verdict.figures == {
        "island": 40,
        "least_ap": 9,
        "longest_jump": 3,
        "clock_turns": 21,
        "clock_ap": 84,
    }


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"counts": {"loot/yellow": 1}}, "few-cards"),
        ({"counts": {"treasures/red": 1}}, "few-treasures"),
        ({"counts": {"walls": 0}}, "few-walls"),
        ({"constants": {"walls_per_turn": 21}}, "few-walls"),
        ({"counts": {"cleanse-tokens/blue": 0}}, "inventory"),
        ({"counts": {"concussion-cards": 0}}, "inventory"),
        ({"counts": {"health-tokens": 2}}, "inventory"),
        ({"constants": {"costs": {"cleanse": 9}}}, "few-ap"),
        ({"constants": {"discards_to_lose": {"same": 0}}}, "already-lost"),
    ],
)
def test_a_fault_in_the_parts_also_shows_in_a_layout(changes, code):
    for verdict in (parts_verdict(**changes), verdict_on(ROW, **changes)):
        assert (verdict.outcome, codes(verdict.problems)) == ("unplayable", [code])
        assert verdict.problems[0].location.line


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"counts": {"normal-tiles/start": 0}}, "no-start"),
        ({"counts": {"normal-tiles/corrupted-red": 0}}, "no-corrupted-tile"),
        ({"counts": {"normal-tiles/plain": 3}}, "inventory"),
        ({"counts": {"ravine-tiles": 7}}, "inventory"),
        ({"counts": {"rupture-tokens": 4}}, "inventory"),
        ({"constants": {"board": {"columns": 11}}}, "off-board"),
        ({"constants": {"start_ravines": 32}}, "off-board"),
        ({"constants": {"start_ravines": 30}}, "few-targets"),
    ],
)
def test_parts_that_cannot_deal_the_island(changes, code):
    assert code in codes(parts_verdict(**changes).problems)


def test_too_few_ap_tokens_are_a_warning():
    verdict = parts_verdict(counts={"ap-tokens": 23})
    assert (verdict.outcome, codes(verdict.warnings)) == ("playable", ["few-pieces"])


def test_an_edited_copy_of_the_kit_changes_the_verdict(judge):
    kit = edited_kit(
        GAME,
        ("tokens.yaml", "count: 56", "count: 0"),
        *(("characters.csv", f",{health},#", ",0,#") for health in (3, 5)),
    )
    assert codes(judge(kit, "S S S R B ~ ~ ~ ~ Y").problems) == ["unreachable"]
    (problem,) = punchboard.check(kit).problems
    assert (problem.code, problem.line) == ("already-lost", 2)
    assert problem.file.endswith("characters.csv")


def aim(rows, pawn):
    """The cells that a d6 can count to from a pawn, over an unbroken run."""
    for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        for roll in range(1, 7):
            cell = (pawn[0] + roll * down, pawn[1] + roll * across)
            if cell not in rows:
                break
            yield cell


@pytest.mark.parametrize(("name", "players"), list(product(BUNDLED, (3, 4, 5))))
def test_a_bundled_layout_is_a_deal_that_setup_could_give(name, players):
    report = punchboard.check(f"{GAME}/{name}", players=players)
    assert (report.verdict, report.warnings) == ("playable", ())

    (judgement,) = report._judgements.values()
    tiles = {cell: tile.symbol.name for cell, tile in judgement.layout.tiles.items()}
    assert sorted(tiles.values()) == sorted("SSSRRBBYY" + "~" * 8 + "N" * 23)
    starts = [cell for cell, symbol in tiles.items() if symbol == "S"]
    ruptures = [cell for cells in judgement.layout.markers.values() for cell in cells]
    assert any(
        all(rupture in aim(tiles, start) for start, rupture in zip(starts, chosen, strict=True))
        for chosen in permutations(ruptures, len(starts))
    )
