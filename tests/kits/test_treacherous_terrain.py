"""The Treacherous Terrain kit."""

import csv

import pypdf
import pytest
import yaml

import punchboard
from support.kits import definition_of, edited_kit, printed
from support.pdf import figure_of

GAME = "treacherous-terrain"
KIT = punchboard.load(GAME).path.parent
RULES = yaml.safe_load((KIT / "game.yaml").read_text(encoding="utf-8"))["constants"]
COLORS = yaml.safe_load((KIT / "theme.yaml").read_text(encoding="utf-8"))["colors"]
TILES = list(csv.DictReader((KIT / "tiles.csv").read_text(encoding="utf-8").splitlines()))
COSTS = RULES["move_costs"]
SPACE_SIZE = 39


def face_of(symbols):
    """Top left, top right, bottom left and bottom right, as four letters."""
    return "".join(symbols.replace("/", " ").split())


@pytest.mark.parametrize("tile", TILES, ids=lambda tile: tile["id"])
def test_side_1_has_a_bonus_and_side_2_is_harsher_with_none(tile):
    day, dusk = face_of(tile["side_1"]), face_of(tile["side_2"])
    assert any("bonus" in RULES["spaces"][symbol] for symbol in day)
    assert not any("bonus" in RULES["spaces"][symbol] for symbol in dusk)
    assert dusk.count("L") >= day.count("L")
    assert dusk.count("L") + dusk.count("r") > day.count("L") + day.count("r")


def test_the_rulebooks_numbers():
    assert COSTS == {"dirt": 1, "rock": 2, "bridge": 1, "jump": 2, "leave": 1}
    assert (RULES["supply"]["start"], RULES["supply"]["drain"], RULES["pack_size"]) == (2, 1, 8)
    assert (RULES["prices"]["bridge"], RULES["prices"]["supply"]) == (1, 2)
    assert RULES["match"] == {"target": 15, "short_expeditions": 3}


def test_the_tokens_and_tracks_cover_any_two_packs():
    assert punchboard.load(GAME).pieces["treasure"] >= 2 * RULES["pack_size"]
    assert RULES["supply"]["most"] >= RULES["pack_size"]


def test_both_pawns_or_a_bridge_fit_on_a_space():
    components = definition_of(GAME).components
    assert 2 * components["pawns"].cut.size[0] <= SPACE_SIZE
    assert max(components["treasure"].cut.size) <= SPACE_SIZE


def filled(page, color):
    return page.filled(tuple(bytes.fromhex(COLORS[color][1:])))


def is_near(point, other, reach):
    return all(abs(one - two) < reach for one, two in zip(point, other, strict=True))


def symbol_printed_at(page, point, light):
    """Tell a space by the colours of the large shapes on it."""
    marks = {"h": "heart", "a": "arrow", "x": "die", "L": "crust"}
    marks |= {"r": f"{light}-gravel", "d": f"{light}-dirt"}
    for symbol, color in marks.items():
        if any(is_near(shape.centre, point, 16) for shape in filled(page, color)):
            return symbol
    return None


def letters_near(page, point, reach):
    letters = [each for each in page.chars if is_near(figure_of(each).centre, point, reach)]
    return "".join(letter["text"] for letter in letters)


def tile_centres(page, light):
    return [shape.centre for shape in filled(page, f"{light}-rim") if min(shape.size) > 90]


def mirror_of(page, sides):
    """The way from a point on a front to the point behind it."""
    if sides == "duplex":
        return lambda x, y: (page.size[0] - x, y)
    fold = figure_of(max(page.lines, key=lambda line: line["width"] + line["height"]))
    if fold.size[0] > fold.size[1]:
        return lambda x, y: (x, 2 * fold.top - y)
    return lambda x, y: (2 * fold.left - x, y)


@pytest.mark.parametrize(("sides", "paper"), [("duplex", "a4"), ("fold", "letter")])
def test_side_2_lies_behind_its_own_side_1_as_after_a_left_right_flip(sides, paper):
    pages = printed(GAME, "tiles", sides=sides, paper=paper).pages
    sheets = [pages] if sides == "duplex" else [(page, page) for page in pages]
    seen = []
    for front, back in sheets:
        behind = mirror_of(front, sides)
        for x, y in tile_centres(front, "day"):
            (tile,) = (each for each in TILES if each["name"] in letters_near(front, (x, y), 47))
            seen.append(tile["id"])
            assert any(is_near(behind(x, y), each, 0.01) for each in tile_centres(back, "dusk"))
            assert tile["name"] in letters_near(back, behind(x, y), 47)
            # The N stands just above the middle on both sides.
            assert letters_near(front, (x, y - 2), 1.5) == "N"
            assert letters_near(back, behind(x, y - 2), 1.5) == "N"
            half = SPACE_SIZE / 2
            spaces = [(x + across, y + down) for down in (-half, half) for across in (-half, half)]
            flipped = [behind(*spaces[index]) for index in (1, 0, 3, 2)]
            day = "".join(symbol_printed_at(front, each, "day") for each in spaces)
            dusk = "".join(symbol_printed_at(back, each, "dusk") for each in flipped)
            assert (day, dusk) == (face_of(tile["side_1"]), face_of(tile["side_2"]))
    assert sorted(seen) == sorted(tile["id"] for tile in TILES)


def test_changed_numbers_change_every_part_that_prints_them():
    game = edited_kit(GAME) / "game.yaml"
    source = yaml.safe_load(game.read_text(encoding="utf-8"))
    source["constants"]["move_costs"] |= {"rock": 3, "jump": 1, "leave": 2}
    source["constants"]["bonuses"]["heart"]["amount"] = 2
    source["constants"]["bonuses"]["arrow"]["effect"] = "reroll"
    source["constants"]["pack_size"] = 9
    source["constants"]["match"]["target"] = 21
    game.write_text(yaml.safe_dump(source), encoding="utf-8")

    letters = printed(game, "tiles/last-well", sides="fronts").pages[0].letters
    day = letters[: letters.index("Treacherous Terrain")]  # The footer starts there.
    assert day.count("3") == TILES[0]["side_1"].count("r")
    assert day.count("jump+1") == 4
    assert "+2 supplies" in day
    parts = ["player-aids/way-out", "player-aids/way-home", "base-camp", "supply-tracks/gecko"]
    result = punchboard.build(game, "out", only=[*parts, "score-sheets"], cover=False)
    pages = pypdf.PdfReader(result.files[0]).pages
    text = " ".join(word for page in pages for word in page.extract_text().split())
    on_aids = ["gains 2 supplies", "Arrow: you may reroll", "9 slots", "total of 21"]
    on_boards = ["Come home: 2 points", "7 8 9 Phase II", "first to 21"]
    assert [words for words in on_aids + on_boards if words not in text] == []
    assert "15" not in text


@pytest.mark.parametrize("symbols", ["a L / r", "a L / r x d"])
def test_a_side_without_four_spaces_is_refused(run, symbols):
    kit = edited_kit(GAME, ("tiles.csv", "a L / r x", symbols))
    result = run("build", kit, "--only", "tiles/furnace")
    assert result.exit_code != 0
    assert "'furnace', side_1" in result.stderr
