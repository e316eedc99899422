"""The Fuji kit."""

import csv
from collections import Counter
from functools import partial
from pathlib import Path

import pytest
import yaml

import punchboard
from punchboard._games.fuji.requirements import parse_requirement
from support.kits import edited_kit, printed
from support.pdf import Pdf, figure_of

KIT = punchboard.load("fuji").path.parent
LAYOUTS = sorted((KIT.parents[1] / "layouts/fuji").glob("*.yaml"))
LAVA = (217, 58, 20)
DIE_COLORS = {"blue": (124, 195, 245), "yellow": (255, 216, 61), "pink": (249, 163, 202)}
OUTLINES_PER_PIP = {"blue": 1, "yellow": 1, "pink": 5}
MAP_COLORS = {"V": (74, 23, 18), "R": (185, 181, 178), "L": (197, 220, 174), "H": (248, 212, 119)}
MARKER_COLORS = {"start": (38, 56, 92), "equipment": (47, 93, 80), "eruption": LAVA}


def rows_of(table):
    return list(csv.DictReader((KIT / table).read_text(encoding="utf-8").splitlines()))


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def dice_of(owner):
    items = read(KIT / "dice.yaml")["components"]["dice"]["items"]
    return [each["faces"] for each in items if each["owner"] == owner for _ in range(each["count"])]


def test_every_terrain_card_prints_a_requirement_that_the_solver_reads():
    text = printed("fuji", "landscape", "village").prose
    rows = rows_of("landscape.csv") + rows_of("village.csv")
    assert [row["id"] for row in rows if f"{row['name']} {row['requirement']}" not in text] == []
    parse = partial(parse_requirement, tuple(DIE_COLORS))
    assert len({parse(row["requirement"]) for row in rows}) == 30


def test_rubble_and_landscape_have_lava_backs():
    backs = (
        printed("fuji", "volcano", "rubble", "landscape/cairn", "village/inn").pages[1].filled(LAVA)
    )
    assert [shape.size for shape in backs] == [pytest.approx((64, 64), abs=0.01)] * 3


@pytest.mark.parametrize("path", LAYOUTS, ids=lambda path: path.stem)
def test_a_scenario_card_shows_its_layout_cell_for_cell(path):
    layout = read(path)
    # This paper is too low for the card to be turned.
    page = printed("fuji", f"scenarios/{path.stem}", paper="200x120", sides="fronts").pages[0]
    assert layout["name"] in page.text

    def on_the_map(rgb):
        """The key's signs are smaller than the map's, and the card's heading is larger."""
        return [each for each in page.filled(rgb) if 5 < each.size[0] < 12]

    cells = {symbol: on_the_map(rgb) for symbol, rgb in MAP_COLORS.items()}
    left, top = (
        min(each.centre[axis] for some in cells.values() for each in some) for axis in (0, 1)
    )
    pitch = cells["V"][0].size[0] + 0.5

    def name(figure):
        x, y = figure.centre
        return f"{chr(ord('A') + round((x - left) / pitch))}{round((y - top) / pitch) + 1}"

    written = {
        f"{chr(ord('A') + column)}{row}": symbol[0]
        for row, line in enumerate(layout["map"].splitlines(), start=1)
        for column, symbol in enumerate(line.split())
        if symbol != "."
    }
    assert {name(each): symbol for symbol, some in cells.items() for each in some} == written
    for marker, rgb in MARKER_COLORS.items():
        wanted = layout["markers"][marker]
        wanted = [wanted] if isinstance(wanted, str) else wanted
        assert sorted(map(name, on_the_map(rgb))) == sorted(wanted)


def test_a_scenario_needs_no_level_and_names_its_options():
    game = edited_kit("fuji", ("scenarios.yaml", "layouts: [fuji/", "layouts: [mine.yaml]  # "))
    layout = "game: game.yaml\nmap: V R L H\noptions: {villages_burn: true, third_meeple: false}"
    Path(game, "mine.yaml").write_text(layout, encoding="utf-8")
    text = printed(game, "scenarios").prose
    assert "villages burn too" in text
    assert "deep rules" not in text
    assert "Try level" not in text


@pytest.mark.parametrize("owner", ["blue", "purple", "green", "black"])
def test_a_players_dice_have_every_face_twice_and_split_by_their_low_blues(owner):
    faces = Counter(face for die in dice_of(owner) for face in die)
    assert faces == {f"{color} {value}": 2 for color in DIE_COLORS for value in range(1, 7)}
    low_blues = [{"blue 1", "blue 2", "blue 3"}.intersection(die) for die in dice_of(owner)]
    assert low_blues == [{f"blue {value}"} for value in (1, 1, 2, 2, 3, 3)]


def test_a_dies_faces_print_as_its_field_says_with_a_symbol_for_each_colour():
    page = printed("fuji", "dice/green-b", paper="100x100", sides="fronts").pages[0]
    pips = [each for each in page.shapes if each["fill"] and figure_of(each).size[1] < 3.5]
    pips = [(figure_of(each), len(each["pts"])) for each in pips]
    shown, symbols = [], set()
    for color, rgb in DIE_COLORS.items():
        for face in page.filled(rgb):
            outlines = [corners for pip, corners in pips if pip.overlaps(face)]
            shown.append(f"{color} {len(outlines) // OUTLINES_PER_PIP[color]}")
            symbols.add((OUTLINES_PER_PIP[color], *set(outlines)))
    assert sorted(shown) == sorted(dice_of("green")[2])
    assert len(symbols) == 3


def test_level_2_has_the_rulebooks_values():
    assert "Failed −4 1–2 −3 3–4 −2 5–6 −1 7+ 0" in printed("fuji", "levels/level-2").prose  # noqa: RUF001


def test_the_rules_sheet_has_the_rulebooks_rerolls_and_scores():
    prose = printed("fuji", "rules").prose
    assert "Rerolls 2 1 1 0" in prose
    assert [band for band in ("1–2", "3–4", "5–7", "8–11", "12+") if band not in prose] == []


def test_a_level_card_fits_its_slot_and_an_injury_token_its_own():
    def sizes(component):
        shapes = printed("fuji", component, paper="230x160", sides="fronts").pages[0].shapes
        return Counter(tuple(round(side, 2) for side in figure_of(each).size) for each in shapes)

    assert (44.45 + 1, 63.5 + 1) in sizes("stamina-board")
    assert sizes("skills/scout")[13, 13] == 4
    cover = Pdf(punchboard.build("fuji", only=["levels", "injury-tokens"]).files[0]).prose
    assert "levels, 44.45 × 63.5 mm" in cover
    assert "injury-tokens, 13 × 13 mm" in cover


@pytest.mark.parametrize(
    ("file", "old", "new", "parts", "wanted"),
    [
        ("game.yaml", "move_range: 3", "move_range: 1", "screens/blue rules", "up to 1 step away"),
        ("game.yaml", "move_range: 3", "move_range: 4", "scout", "up to 5 steps"),
        ("game.yaml", "[2, 1, 1, 0]", "[3, 2, 1, 0]", "screens/blue rules", "Rerolls 3 2 1 0"),
        ("game.yaml", "per_player: 4", "per_player: 5", "rules", "5 for each player"),
        ("equipment.csv", "add-to-total,3", "add-to-total,5", "flare-gun", "Add 5 to"),
        ("equipment.csv", "lend-dice,1", "lend-dice,2", "equipment/map", "Lend 2 dice"),
        ("skills.csv", "power-bars,1", "power-bars,2", "power-bars", "+2"),
    ],
)
def test_the_text_follows_the_rules_numbers(file, old, new, parts, wanted):
    game = edited_kit("fuji", (file, old, new))
    for part in parts.split():
        assert wanted in printed(game, part, paper="300x300").prose


@pytest.mark.parametrize(
    ("file", "old", "new", "part", "word"),
    [
        ("landscape.csv", "yellow or 4", "yelow or 4", "pine-ridge", "'yelow'"),
        ("landscape.csv", "yellow or 4", "yellow or 7", "pine-ridge", "'7'"),
        ("dice.yaml", "blue 1,", "blue 7,", "dice/blue-a", "'7'"),
        ("equipment.csv", "everyone", "evryone", "radio", "'evryone'"),
        ("equipment.csv", "spade,4", "spade,5", "shovel", "phase 2 or 4"),
        ("equipment.csv", "set-dice,1", "set-dice,", "shovel", "needs an amount"),
        ("boards.yaml", "10, 12]", "10, 22]", "stamina-board", "an injury space"),
    ],
)
def test_a_mistyped_rule_is_refused(run, file, old, new, part, word):
    result = run("build", edited_kit("fuji", (file, old, new)), "--only", part)
    assert result.exit_code != 0
    assert word in result.stderr
