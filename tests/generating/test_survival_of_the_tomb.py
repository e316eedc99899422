"""The Tomb's generated islands, their measure and their cards."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import punchboard
from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb import RULESET
from punchboard._games.survival_of_the_tomb.generator.bottlenecks import bottlenecks
from punchboard._games.survival_of_the_tomb.generator.island import is_corner
from punchboard._games.survival_of_the_tomb.table import read_table
from punchboard._model.layout import Layout, Tile
from punchboard._solve.budget import Budget
from punchboard._solve.judge import judge
from punchboard._solve.ruleset import ImpossibleError
from support.generating import generated, keys_of
from support.kits import edited_kit
from support.pdf import Pdf, figure_of
from support.survival_of_the_tomb_layouts import GAME, kit_with, layout_of

DEAL = {"N": 23, "~": 8, "S": 3, "R": 2, "B": 2, "Y": 2}
BANDS = {"easy": range(86), "normal": range(86, 121), "hard": range(121, 400)}
BOTTLENECKS = {"easy": (0, 1), "normal": (1, 7), "hard": (8, 200)}
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
SIGNS = {
    "N": (239, 220, 174),
    "S": (127, 210, 201),
    "R": (201, 47, 51),
    "B": (37, 89, 189),
    "Y": (255, 220, 46),
    "~": (13, 59, 71),
    "rupture": (110, 47, 28),
}


def tiles_in(rows):
    return {
        Cell(row, column): symbol
        for row, symbols in enumerate(rows)
        for column, symbol in enumerate(symbols)
        if symbol != "."
    }


def rows_in(keys):
    return [line.split() for line in keys["map"].splitlines()]


def regions_in(cells):
    left, regions = set(cells), 0
    while left:
        regions += 1
        edge = {left.pop()}
        while edge:
            steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
            edge = left & {(row + y, column + x) for row, column in edge for y, x in steps}
            left -= edge
    return regions


def first_draft(players=None, **changes):
    game = kit_with(**changes)
    bare = Layout.bare(game, game.setup, players)
    return bare, next(RULESET.propose(bare, Chance(1), "normal", Budget()))


def travel_of(rows, **keys):
    layout = layout_of(rows, **keys)
    return RULESET.rate(layout, judge(layout, RULESET, Budget())).measured["travel_ap"]


@pytest.mark.parametrize("difficulty", BANDS)
def test_an_island_is_a_whole_deal_in_its_band_and_is_described_truly(difficulty):
    paths = generated(GAME, count=4, difficulty=difficulty)
    for keys in map(keys_of, paths):
        rows = rows_in(keys)
        tiles = tiles_in(rows)
        assert [len(row) for row in rows] == [12] * 8
        assert Counter(tiles.values()) == DEAL
        assert regions_in(tiles) == 1
        assert keys["difficulty"] == difficulty
        assert keys["measured"]["travel_ap"] in BANDS[difficulty]
        narrows = bottlenecks(read_table(layout_of("/".join(map("".join, rows)))))
        fewest, most = BOTTLENECKS[difficulty]
        assert fewest <= sum(narrows.values()) <= most
        counts = {name: len(cells) for name, cells in keys["markers"].items()}
        assert counts == {"rupture": 3, "rupture4": 1, "rupture5": 1}

        parts = regions_in(cell for cell, symbol in tiles.items() if symbol != "~")
        phrases = [f"{NUMBERS[parts]} parts", f"{NUMBERS[parts]} islets"]
        phrases += {1: ["unbroken"], 2: ["gorge, which only"]}.get(parts, [])
        assert any(phrase in keys["description"].lower() for phrase in phrases)
    for players in (3, 4, 5):
        report = punchboard.check(paths[0], players=players)
        assert (report.verdict, list(report.warnings)) == ("playable", [])


@pytest.mark.parametrize(
    ("rows", "hauls"),
    [
        # For each colour, the landings that could no longer reach it if the tile were gone.
        ("S R B Y", {"B1": 2 * (3 + 1 + 1) / 4, "C1": 2 * (1 + 3 + 2) / 4}),
        ("S R/B Y", {}),
        ("S R ~ B N/N N . N Y", {"B1": 2 * (8 + 3 + 3) / 9, "D1": 2 * (3 + 8 + 4) / 9}),
    ],
)
def test_a_bottleneck_counts_the_hauls_that_cannot_get_round_it(rows, hauls):
    found = bottlenecks(read_table(layout_of(rows)))
    assert {str(cell): count for cell, count in found.items()} == pytest.approx(hauls)


def test_a_corner_that_may_be_cut_off_is_never_a_doorway():
    tiles = tiles_in(["NN.....", "NNNNNNN", "NN...NN"])
    corners = {cell for cell in tiles if is_corner(cell, tiles)}
    assert corners == {Cell(0, 0), Cell(2, 0), Cell(1, 6), Cell(2, 6)}


@pytest.mark.parametrize(
    ("players", "ruptures"),
    [(3, {"rupture": 6}), (4, {"rupture": 6, "rupture4": 2})],
)
def test_only_the_ruptures_of_the_players_asked_for_are_marked(players, ruptures):
    _, draft = first_draft(players, constants={"opening_ruptures": 2})
    assert {name: len(cells) for name, cells in draft["markers"].items()} == ruptures


@pytest.mark.parametrize(
    ("rows", "keys", "travel"),
    [
        # The ways cost 1 + 2 + 3. From the four tiles, hauls to R, B and Y take 4, 4 and 6 steps.
        ("S R B Y", {}, 6 + 2 * (14 * 2) // 4),
        # The ways cost 1 + 2 + 5. The hauls take 5, 5 and 9 steps, 5 of them onto a new bridge.
        ("S R B ~ Y", {}, 8 + round(2 * (19 * 2 + 5) / 4)),
        # Treasures also land on the two dots, one of them beyond a new ravine.
        ("S R B Y . .", {}, 6 + round(2 * ((11 + 9 + 9) * 2 + 3) / 6)),
        # With no bridge, five of the hauls are stranded, at 3 AP for each of 8 + 12 steps.
        ("S R B ~ Y", {"stock": {"bridges": 0}}, 8 + 2 * (5 * 2 + 5 * 60) // 4),
    ],
)
def test_travel_is_the_ways_and_two_average_hauls_of_each_colour(rows, keys, travel):
    assert travel_of(rows, **keys) == travel


@pytest.mark.parametrize(
    ("changes", "deal"),
    [
        ({"counts": {"ravine-tiles": 3}}, {**DEAL, "N": 28, "~": 3}),
        ({"counts": {"normal-tiles/plain": 3}}, {**DEAL, "N": 18, "~": 13}),
        ({"counts": {"normal-tiles/corrupted-red": 3, "bridges": 1}}, {**DEAL, "N": 22, "R": 3}),
        (
            {"constants": {"board": {"rows": 4, "columns": 6}, "island": [4, 6, 6, 4]}},
            {**DEAL, "N": 3},
        ),
    ],
)
def test_an_edited_kit_gets_an_island_from_its_own_box(changes, deal):
    bare, draft = first_draft(5, **changes)
    symbols = tiles_in(draft["map"])
    assert Counter(symbols.values()) == deal
    layout = replace(
        bare,
        tiles={cell: Tile(bare.legend[name], 0, bare.location) for cell, name in symbols.items()},
        markers=draft["markers"],
        extent=(len(draft["map"]), len(draft["map"][0])),
    )
    verdict = judge(layout, RULESET, Budget())
    assert (verdict.outcome, verdict.warnings) == ("playable", ())


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"counts": {"normal-tiles/corrupted-blue": 0}}, "no blue corrupted tile"),
        ({"counts": {"normal-tiles/start": 0}}, "no start tile"),
        ({"counts": {"loot/red": 1}}, "2 red treasure cards"),
        ({"constants": {"board": {"rows": 2, "columns": 4}}}, "8 cells for 9"),
        ({"constants": {"opening_ruptures": 19}}, "95 ruptures"),
    ],
)
def test_a_kit_that_allows_no_island_says_why(changes, reason):
    with pytest.raises(ImpossibleError, match=reason):
        first_draft(**changes)


def test_the_island_can_be_laid_out_from_its_card():
    layout_file, card_file = map(Path, punchboard.generate(GAME, "out", seed=7).files)
    keys, pdf = keys_of(layout_file), Pdf(card_file)
    page = pdf.pages[0]
    # The board's signs for its rows and its columns. The winged sun and the frieze are elsewhere.
    rows = sorted(sign.centre[1] for sign in page.filled((184, 83, 42)))
    columns = sorted(sign.centre[0] for sign in page.filled((230, 178, 58)) if sign.size[0] < 6)
    assert (len(rows), len(columns)) == (8, 12)
    half_a_cell = (columns[1] - columns[0]) / 2

    def cells_under(figures):
        return {
            Cell(row, column)
            for x, y in (figure.centre for figure in figures)
            for row, middle_y in enumerate(rows)
            for column, middle_x in enumerate(columns)
            if max(abs(x - middle_x), abs(y - middle_y)) < half_a_cell
        }

    shown = {name: cells_under(page.filled(rgb)) for name, rgb in SIGNS.items()}
    ruptures = shown.pop("rupture")
    # A ravine has stones of a plain tile's colour, so the later sign wins.
    assert {cell: name for name in shown for cell in shown[name]} == tiles_in(rows_in(keys))
    marked = {name: set(map(Cell.from_name, cells)) for name, cells in keys["markers"].items()}
    assert ruptures == set().union(*marked.values())
    for digit in "45":
        figures = [figure_of(char) for char in page.chars if char["text"] == digit]
        assert cells_under(figures) == marked[f"rupture{digit}"]

    difficulty = f"{keys['difficulty'].capitalize()}: {keys['measured']['travel_ap']} AP"
    phrases = [keys["name"], "3 to 5 players", difficulty, "Seed 7.", "23 × normal", "8 × ravine"]
    assert [phrase for phrase in phrases if phrase not in pdf.prose] == []


def test_a_card_gives_every_setting_of_its_layout():
    kit = edited_kit(GAME, ("scenarios.yaml", f"{GAME}/great-hall", "late.yaml"))
    (kit / "late.yaml").write_text(
        "game: game.yaml\nplayers: 3\nmap: S R B X Y P\nlegend: {P: normal-tiles/plain-eye}\n"
        "stock: {bridges: 0, cards: {yellow: 2}, treasures: 3}\ndiscards: red\nhealth: [4, 2, 3]\n"
        "options: {bridges_stay_out: false, walls_stay_out: true}\n",
        encoding="utf-8",
    )
    result = punchboard.build(kit, "out", only=["scenarios/late"], cover=False, sides="fronts")
    text = Pdf(result.files[0]).prose
    assert result.warnings == ()
    assert "3 players" in text
    assert "1 × destroyed 1 × plain-eye" in text
    assert (
        "Stock: bridges 0; treasure cards yellow 2; treasures 3 of each colour. Discards: red. "
        "Health: 4, 2, 3. Removed walls leave the game. This"
    ) in text


def test_a_kit_with_no_cost_to_carry_is_still_checked_and_rated():
    kit = edited_kit(GAME, ("game.yaml", "    carry: 2\n", ""))
    (path,) = generated(kit)
    assert punchboard.check(path).verdict == "playable"


def test_a_cost_to_carry_in_words_counts_as_a_step():
    in_words, as_a_step = (
        travel_of("SRBY", constants={"costs": {"carry": carry}}) for carry in ("double", 1)
    )
    assert in_words == as_a_step < travel_of("SRBY")


def test_of_symbols_for_one_glyph_the_commonest_is_laid_up_to_its_count():
    pinned = "P: normal-tiles/plain-reeds\n    N: {piece: normal-tiles/plain-eye,"
    kit = edited_kit(GAME, ("game.yaml", "N: {piece: normal-tiles,", pinned))
    symbols = Counter(keys_of(*generated(kit, players=3))["map"].split())
    assert (symbols["N"], symbols["P"]) == (15, 0)
