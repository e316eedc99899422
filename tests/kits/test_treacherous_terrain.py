"""The Treacherous Terrain kit."""

import csv
from functools import cache
from itertools import permutations, product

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
MOVES_A_ROUND = RULES["movement_dice"] // 2
BEST_DIE = 6
START = (-1, 0)  # A place is a column and a lane.
ARRIVED = (4, 0)  # Beyond the two tiles that one move can touch.
SPACE_SIZE = 39


def face_of(symbols):
    """Top left, top right, bottom left and bottom right, as four letters."""
    return "".join(symbols.replace("/", " ").split())


def turned(face):
    return face[2] + face[0] + face[3] + face[1]


def rotations(face):
    return [face, turned(face), face[::-1], turned(face[::-1])]


def deals(side):
    orders = permutations(face_of(tile[side]) for tile in TILES)
    return [deal for order in orders for deal in product(*map(rotations, order))]


def symbol_at(row, place):
    column, lane = place
    return row[column // 2][lane * 2 + column % 2]


def ground_of(symbol):
    return RULES["spaces"][symbol]["ground"]


def steps(row, place):
    """Each neighbouring place, with what a jump to it adds."""
    if place == START:
        return [((0, 0), 0), ((0, 1), 0)]
    column, lane = place
    columns = [each for each in (column - 1, column + 1) if 0 <= each < 2 * len(row)]
    along = [((each, lane), COSTS["jump"] * (each // 2 != column // 2)) for each in columns]
    return [*along, ((column, 1 - lane), 0)]


@cache
def moves(row, start, is_last, may_bridge):
    """Where one die can end a move, farthest first, and the bridges that it takes."""
    found = set()

    def walk(path, points, bridges):
        if is_last and path[-1][0] == 2 * len(row) - 1 and points >= COSTS["leave"]:
            found.add((ARRIVED, bridges))
        for place, jump in steps(row, path[-1]):
            ground = ground_of(symbol_at(row, place))
            is_lava = ground == "lava"
            left = points - jump - COSTS["bridge" if is_lava else ground]
            if left >= 0 and place not in path and (may_bridge or not is_lava):
                if not is_lava:
                    found.add((place, bridges))
                walk([*path, place], left, bridges + is_lava)

    walk([start], BEST_DIE, 0)
    return sorted(found, reverse=True)


def ahead(row, place):
    """The row without the tile that a pawn has left behind, and its place in that."""
    column, lane = place
    return row[column // 2 :], (column % 2, lane)


def after_an_arrow(row, place):
    """Each way to rotate the pawns' own tile, which carries them, or the next one."""
    column, lane = place
    yield (turned(row[0]), *row[1:]), (1 - lane, column)
    yield (rotations(row[0])[3], *row[1:]), (lane, 1 - column)
    if len(row) > 1:
        for face in rotations(row[1])[1::2]:
            yield (row[0], face, *row[2:]), place


@cache
def team_crosses(row, place=START, moves_left=RULES["supply"]["start"] * MOVES_A_ROUND):
    """Whether both pawns can cross in step, on dice that fit each move exactly, with no hearts.

    Only the second to land on an arrow uses it, so a rotation never parts them.
    """
    if moves_left == 0:
        return False
    for end, _ in moves(row[:2], place, len(row) <= 2, False):
        if end == ARRIVED:
            return True
        choices = [ahead(row, end)]
        if symbol_at(row, end) == "a":
            choices += after_an_arrow(*ahead(row, end))
        if any(team_crosses(*choice, moves_left - 1) for choice in choices):
            return True
    return False


@cache
def gets_home(row, place, moves_left, treasure):
    """Whether a pawn can cross alone and keep some treasure, buying nothing but bridges."""
    if moves_left == 0:
        return False
    for end, bridges in moves(row[:2], place, len(row) <= 2, True):
        kept = treasure - bridges * RULES["prices"]["bridge"]
        if kept > 0 and (end == ARRIVED or gets_home(*ahead(row, end), moves_left - 1, kept)):
            return True
    return False


def gets_home_on(row, supplies):
    return gets_home(row, START, supplies * MOVES_A_ROUND, RULES["pack_size"] - supplies)


def test_every_deal_can_be_crossed():
    assert len(set(deals("side_1"))) == 6144
    assert [deal for deal in deals("side_1") if not team_crosses(deal)] == []


def test_every_deal_has_a_way_home_with_treasure():
    # A row seen from its other end is another deal, so one direction covers both.
    assert [deal for deal in deals("side_2") if not gets_home_on(deal, supplies=3)] == []


@pytest.mark.parametrize(
    ("row", "crosses"),
    [
        ("rrrr rrrr rrrr rrrr", False),
        ("rrrr rrrr rrrr rdrr", True),
        ("dddd dLdd ddLd dddd", False),
        ("addd dLdd ddLd dddd", True),
        ("addd dLLd dddd dddd", False),
    ],
)
def test_the_search_tells_near_misses_apart(row, crosses):
    assert team_crosses(tuple(row.split())) == crosses


def test_a_tile_of_lava_can_be_bridged_only_at_an_end():
    assert gets_home_on(("LLLL", "dddd", "dddd", "dddd"), supplies=2)
    assert not gets_home_on(("dddd", "LLLL", "dddd", "dddd"), supplies=4)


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
