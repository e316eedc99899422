"""The Survival of the Tomb kit."""

import math
import re
import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest
import yaml

import punchboard
from support.kits import definition_of, designs_of, words_on
from support.pdf import Pdf, figure_of, rgb_of

GAME = "survival-of-the-tomb"
FOLDER = definition_of(GAME).path.parent
RULES = yaml.safe_load((FOLDER / "game.yaml").read_text(encoding="utf-8"))["constants"]
PAPYRUS = (252, 245, 225)
MIST = (227, 244, 240)
TURQUOISE = (47, 176, 168)
TREASURE_TINTS = [(248, 211, 200), (207, 223, 247), (255, 243, 176)]
ONE_SHEET = "560x400"  # Holds the playing board whole.


def printed(*only, game=GAME, **options):
    result = punchboard.build(game, "out", only=only, cover=False, strict=True, **options)
    return Pdf(result.files[0])


def prose(pdf):
    # Quicker than `pdf.text`, which also measures every shape.
    with closing(pypdfium2.PdfDocument(pdf.data)) as document:
        pages = [page.get_textpage().get_text_bounded() for page in document]
    return " ".join(" ".join(pages).split())


def size_of(component):
    return definition_of(GAME).components[component].cut.size


def copies_by(component, *fields):
    copies = Counter()
    for item in definition_of(GAME).components[component].items:
        copies[" ".join(item.fields.values[field] for field in fields).strip()] += item.count
    return copies


def slots_for(component, figures):
    """Those that hold the piece, with at most 1 mm to spare."""
    return [
        figure
        for figure in figures
        if all(
            -0.01 < room - side < 1.01
            for room, side in zip(figure.size, size_of(component), strict=True)
        )
    ]


def edited_kit(*changes):
    kit = Path(shutil.copytree(FOLDER, "kit"))
    text = (kit / "game.yaml").read_text(encoding="utf-8")
    for old, new in changes:
        assert text.count(old) == 1
        text = text.replace(old, new)
    (kit / "game.yaml").write_text(text, encoding="utf-8")
    return kit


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
    text = prose(printed("rules-aids"))
    costs = ["Step 1", "Risky step 2", "Carry 2", "Jump 3+", "Heavy load +1", "Dig 1", "Dump 1"]
    costs += ["Bridge 1", "Reinforce 1", "Remove wall 1", "Cleanse 1"]
    phrases = [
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
        ("carry: 2", "carry: 5"),
        ("treasures_to_cleanse: 2", "treasures_to_cleanse: 1"),
        ("start_ravines: 8", "start_ravines: 0"),
        ("beside_rupture, result: add_rupture", "beside_rupture, result: nothing"),
    )
    text = prose(printed("rules-aids", "reference-boards", "loot/red", game=kit))
    phrases = [
        "Carry 5 Step with",
        "Carry one treasure a step 5",
        "Carry: 5 AP",
        "with 1 matching treasure 1",
        "holds 1 treasure of",
        "0 ravine and 31 plain tiles",
        "Beside a rupture Nothing happens",
    ]
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_the_boards_cells_are_as_large_as_the_tiles_and_show_the_island():
    marks = map(figure_of, printed("normal-tiles/start", sides="fronts").pages[0].lines)
    cuts = sorted({round(mark.left, 3) for mark in marks if mark.size[0] == 0})
    tile = pytest.approx((cuts[1] - cuts[0],) * 2, abs=0.01)

    (board,) = printed("playing-board", paper=ONE_SHEET).pages
    outlines = [
        figure_of(shape)
        for shape in board.shapes
        if shape["stroke"] and rgb_of(shape, "stroking_color") == TURQUOISE
    ]
    cells = [outline for outline in outlines if outline.size == tile]
    columns = sorted({round(cell.left) for cell in cells})
    rows = sorted({round(cell.top) for cell in cells})
    assert (len(cells), len(rows), len(columns)) == (96, 8, 12)

    island = {(round(each.left), round(each.top)) for each in board.filled(PAPYRUS)}
    assert ["".join("#" if (x, y) in island else "." for x in columns) for y in rows] == [
        "............",
        "............",
        "..########..",
        "############",
        "############",
        "..########..",
        "............",
        "............",
    ]


def test_each_side_of_the_board_has_its_name_and_the_numbers_for_the_dice():
    (design,) = [each for each in designs_of(GAME) if each.component == "playing-board"]
    width, height = size_of("playing-board")
    sides = {"NORTH": [], "EAST": [], "SOUTH": [], "WEST": []}
    for words in words_on(design.pieces[0].front):
        x, y = words.corners[0]
        distances = {"NORTH": y, "EAST": width - x, "SOUTH": height - y, "WEST": x}
        if words.text.isdigit() or words.text in sides:
            sides[min(distances, key=distances.get)].append(words.text)
    for side, count in {"NORTH": 12, "EAST": 8, "SOUTH": 12, "WEST": 8}.items():
        assert sides[side] == [*map(str, range(1, count + 1)), side, side]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_board_takes_four_sheets(paper):
    text = prose(printed("playing-board", paper=paper))
    assert re.findall(r"part ([A-Z]\d)", text) == ["A1", "A2", "B1", "B2"]


def test_the_side_boards_have_slots_that_fit_their_pieces():
    reference = printed("reference-boards").pages[-1]  # The fifth is alone on its sheet.
    slots = reference.filled(PAPYRUS)
    most_ap = RULES["ap"]["gain"] + RULES["ap"]["keep"]
    assert len(slots_for("characters", slots)) == 1
    assert len(slots_for("loot", slots)) == 1 + RULES["dirt"]["limit"]
    assert len(slots_for("ap-tokens", slots)) == most_ap
    assert len(slots_for("ap-tokens", reference.filled(MIST))) == most_ap

    (tracker,) = printed("tracker-board").pages
    assert len(slots_for("concussion-cards", tracker.filled(PAPYRUS))) == 3
    for tint in TREASURE_TINTS:
        for component in ("loot", "cleanse-tokens", "treasures"):
            assert len(slots_for(component, tracker.filled(tint))) == 1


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


@pytest.mark.parametrize(
    "pile", [("normal-tiles", "ravine-tiles"), ("loot",), ("concussion-cards",)]
)
def test_pieces_that_are_shuffled_together_have_one_back(pile):
    first, *others = [each.pieces[0].back for each in designs_of(GAME) if each.component in pile]
    assert others
    assert all(back.looks_like(first) for back in others)
