"""The Survival of the Tomb kit."""

import math
import re
from collections import Counter
from statistics import mode
from types import SimpleNamespace

import pytest
import yaml

from punchboard._core.geometry import outline_bounds
from punchboard._model.drawing import Shape
from punchboard._model.extents import leaves
from support.kits import definition_of, designs_of, edited_kit, printed, words_on
from support.pdf import figure_of, rgb_of

GAME = "survival-of-the-tomb"
FOLDER = definition_of(GAME).path.parent
RULES = yaml.safe_load((FOLDER / "game.yaml").read_text(encoding="utf-8"))["constants"]
PAPYRUS = (252, 245, 225)
MIST = (227, 244, 240)
TURQUOISE = (47, 176, 168)
TREASURE_TINTS = [(248, 211, 200), (207, 223, 247), (255, 243, 176)]
PITCH = 38  # From one cell to the next.
TARGET = 1.6  # The ring at each end of a seam.


def size_of(component):
    return definition_of(GAME).components[component].cut.size


def copies_by(component, *fields):
    copies = Counter()
    for item in definition_of(GAME).components[component].items:
        copies[" ".join(item.fields.values[field] for field in fields).strip()] += item.count
    return copies


def fronts_of(component):
    return [each.pieces[0].front for each in designs_of(GAME) if each.component == component]


def slots_on(board, rgb, component):
    """How many shapes of a colour hold the piece, with at most 1 mm to spare."""
    (front,) = fronts_of(board)
    width, height = size_of(component)
    boxes = [
        transform.bounds(outline_bounds(leaf.outline))
        for leaf, transform in leaves(front)
        if isinstance(leaf, Shape) and leaf.fill and leaf.fill[:3] == rgb
    ]
    spare = [(box.width - width, box.height - height) for box in boxes]
    return sum(min(room) > -0.01 and max(room) < 1.01 for room in spare)


def outlines_on(page, rgb, side):
    shapes = [
        shape for shape in page.shapes if shape["stroke"] and rgb_of(shape, "stroking_color") == rgb
    ]
    square = pytest.approx((side, side), abs=0.01)
    return [figure for figure in map(figure_of, shapes) if figure.size == square]


def cells_on(page):
    return outlines_on(page, TURQUOISE, size_of("normal-tiles").width)


def seam_of(page):
    """Where a corner part's two seams lie: the two targets of each share an x or a y."""
    centres = [target.centre for target in outlines_on(page, (0, 0, 0), TARGET)]
    assert len(centres) == 4
    return SimpleNamespace(
        x=mode(round(x, 2) for x, _ in centres), y=mode(round(y, 2) for _, y in centres)
    )


def test_tiles_and_decks_have_the_rulebooks_mix():
    colors = ("red", "blue", "yellow")
    assert copies_by("normal-tiles", "type", "color") == {
        "plain": 87,
        "start": 3,
        **{f"corrupted {color}": 2 for color in colors},
    }
    assert copies_by("loot", "type", "color") == {
        "dirt": 15,
        **{f"treasure {color}": 4 for color in colors},
    }
    assert copies_by("treasures", "color") == dict.fromkeys(colors, 4)
    assert copies_by("cleanse-tokens", "color") == dict.fromkeys(colors, 1)
    directions = ("north", "east", "south", "west")
    assert copies_by("concussion-cards", "direction") == dict.fromkeys(directions, 12)


def test_the_aids_print_the_rulebooks_numbers():
    text = printed(GAME, "rules-aids").prose
    costs = ["Step 1", "Risky step 2", "Carry 2", "Jump 3+", "Heavy load +1", "Dig 1", "Dump 1"]
    costs += ["Bridge 1", "Reinforce 1", "Remove wall 1", "Cleanse 1"]
    phrases = [
        "3 to 5 players",
        "3 start, 6 corrupted, 8 ravine and 23 plain tiles",
        "the 40 island cells",
        "all 20 walls",
        "Take 4 AP",
        "unused AP above 4",
        "One ravine costs 3 AP, and each further one adds 2",
        "hold 2 or more dirt",
        "while you hold 4 dirt",
        "2 matching treasures, or 3 different ones",
        # The two d6 tables give each row and each column once.
        "Row 1 2 3 4 – – 5 6 7 8 – – Column 1 2 3 4 5 6 7 8 9 10 11 12",
    ]
    assert [phrase for phrase in costs + phrases if phrase not in text] == []


def test_changed_rules_change_every_part_that_prints_them():
    kit = edited_kit(
        GAME,
        ("game.yaml", "carry: 2", "carry: 5"),
        ("game.yaml", "treasures_to_cleanse: 2", "treasures_to_cleanse: 1"),
        ("game.yaml", "start_ravines: 8", "start_ravines: 0"),
        ("game.yaml", "beside_rupture, result: add_rupture", "beside_rupture, result: nothing"),
    )
    text = printed(kit, "rules-aids", "reference-boards", "loot/red").prose
    phrases = [
        "Carry 5 Step with",
        "Carry one treasure a step 5",
        "Carry: 5 AP",
        "with 1 matching treasure 1",
        "hold 1 treasure of",
        "0 ravine and 31 plain tiles",
        "Beside a rupture Nothing happens",
    ]
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_each_character_says_what_its_health_means():
    text = " ".join(words.text for front in fronts_of("characters") for words in words_on(front))
    labels = Counter(re.findall(r"\d health \w+", text))
    assert labels == {"5 health Easier": 2, "4 health Standard": 4, "3 health Harder": 2}


def test_values_that_cannot_be_drawn_stop_the_build(run):
    kit = edited_kit(
        GAME,
        ("game.yaml", "8, 12, 12, 8", "8, 14, 12, 8"),
        ("game.yaml", "columns: 12", "columns: 13"),
        ("game.yaml", "start_ravines: 8", "start_ravines: 34"),
        ("game.yaml", "gain: 4", "gain: 5"),
        ("cards.yaml", "&card [32, 44]", "&card [33, 44]"),
        ("characters.csv", "Digger,5", "Digger,0"),
    )
    parts = ("playing-board", "rules-aids", "reference-boards", "characters/digger")
    result = run("build", str(kit), *(f"--only={part}" for part in parts))
    problems = [
        "the island must be no wider than the board",
        "the size of the board must hold its cells",
        "at most 12 rows and 12 columns",
        "room for its special tiles and ravines",
        "must fit the reference board",
        "must be larger than its piece",
        "health must be 1 to 5",
    ]
    assert result.exit_code == 2
    assert [problem for problem in problems if problem not in result.stderr] == []


def test_each_side_of_the_board_has_its_name_and_the_numbers_for_the_dice():
    (front,) = fronts_of("playing-board")
    width, height = size_of("playing-board")
    sides = {"NORTH": [], "EAST": [], "SOUTH": [], "WEST": []}
    for words in words_on(front):
        x, y = words.corners[0]
        distances = {"NORTH": y, "EAST": width - x, "SOUTH": height - y, "WEST": x}
        if words.text.isdigit() or words.text in sides:
            sides[min(distances, key=distances.get)].append(words.text)
    for side, count in {"NORTH": 12, "EAST": 8, "SOUTH": 12, "WEST": 8}.items():
        assert sides[side] == [*map(str, range(1, count + 1)), side, side]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_four_sheets_laid_target_on_target_make_the_grid_and_island(paper):
    pdf = printed(GAME, "playing-board", paper=paper, sides="fronts")
    assert re.findall(r"part ([A-Z]\d)", pdf.prose) == ["A1", "A2", "B1", "B2"]
    a1, a2, b1, b2 = pdf.pages[:4]
    # The parts are printed turned, so a strip runs down the page, and strip B lies left of A.
    places = {
        a1: (0, 0),
        a2: (0, seam_of(a1).y - seam_of(a2).y),
        b1: (seam_of(a1).x - seam_of(b1).x, 0),
        b2: (seam_of(a2).x - seam_of(b2).x, seam_of(b1).y - seam_of(b2).y),
    }
    cells, island = set(), set()
    for page, (x, y) in places.items():
        cells |= {(round(each.left + x, 1), round(each.top + y, 1)) for each in cells_on(page)}
        island |= {
            (round(each.left + x, 1), round(each.top + y, 1)) for each in page.filled(PAPYRUS)
        }
    left, top = min(cells)
    rows = [round(left + row * PITCH, 1) for row in range(8)]
    columns = [round(top + column * PITCH, 1) for column in range(12)]
    assert cells == {(x, y) for x in rows for y in columns}
    assert ["".join("#" if (x, y) in island else "." for y in columns) for x in rows] == [
        "............",
        "............",
        "..########..",
        "############",
        "############",
        "..########..",
        "............",
        "............",
    ]


def test_the_side_boards_have_slots_that_fit_their_pieces():
    most_ap = RULES["ap"]["gain"] + RULES["ap"]["keep"]
    assert slots_on("reference-boards", PAPYRUS, "characters") == 1
    assert slots_on("reference-boards", PAPYRUS, "loot") == 1 + RULES["dirt"]["limit"]
    assert slots_on("reference-boards", PAPYRUS, "ap-tokens") == most_ap
    assert slots_on("reference-boards", MIST, "ap-tokens") == most_ap

    assert slots_on("tracker-board", PAPYRUS, "concussion-cards") == 3
    for tint in TREASURE_TINTS:
        for component in ("loot", "cleanse-tokens", "treasures"):
            assert slots_on("tracker-board", tint, component) == 1


def test_a_walled_tile_holds_a_pawn_a_token_and_two_treasures():
    components = definition_of(GAME).components
    tile = size_of("normal-tiles").width
    gap = float(definition_of(GAME).constants.values["cell_gap"])
    room = tile - (components["walls"].folding.base - gap)
    token = max(size_of("concussion-tokens").width, size_of("rupture-tokens").width)
    treasure = size_of("treasures").width
    assert size_of("pawns").width + token <= room
    assert 2 * treasure <= room
    assert max(components["pawns"].folding.base, token) + treasure <= room
    assert size_of("walls").width <= tile
    assert sum(size_of("bridges")) / math.sqrt(2) <= size_of("ravine-tiles").width
