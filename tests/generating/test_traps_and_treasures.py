"""Generated dungeons, and the scenario card that shows them."""

import re
from collections import Counter
from pathlib import Path

import pytest

import punchboard
from punchboard._core.chance import Chance
from punchboard._games.traps_and_treasures.generator.groups import new_games
from punchboard._games.traps_and_treasures.generator.ways import Surveyor
from punchboard._model.layout import Layout
from punchboard._solve.budget import Budget
from support.generating import generated, keys_of
from support.kits import definition_of, edited_kit, printed
from support.pdf import Pdf

GAME = "traps-and-treasures"
DOORS = {"H": "nesw", "X": "nesw", "T": "esw", "L": "ne", "I": "ns", "U": "n"}
STOCK = {"H": 1, "X": 8, "T": 32, "L": 32, "I": 16, "U": 16}
STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
WHITE, EMBER = (255, 255, 255), (217, 83, 30)


def turned(side, degrees):
    return "nesw"[("nesw".index(side) + degrees // 90) % 4]


def beyond(cell, side):
    return (cell[0] + STEPS[side][0], cell[1] + STEPS[side][1])


def rooms_in(keys):
    """The doors of each room, as it lies."""
    return {
        (row, column): {turned(side, int(word[2:] or 0)) for side in DOORS[word[0]]}
        for row, line in enumerate(keys["map"].splitlines())
        for column, word in enumerate(line.split())
        if word != "."
    }


def shapes_in(keys):
    return Counter(word[0] for word in keys["map"].split() if word != ".")


def exits_of(rooms):
    return [
        (cell, side) for cell in rooms for side in rooms[cell] if beyond(cell, side) not in rooms
    ]


def said(keys, noun):
    found = re.search(rf"(\d+) {noun}", keys["description"])
    return int(found[1]) if found else 0


def assert_well_built(keys, stock):
    rooms, shapes = rooms_in(keys), shapes_in(keys)
    assert shapes["H"] == 1
    assert shapes <= Counter(stock)
    assert len(rooms) - 1 <= (sum(stock.values()) - 1) // 2
    assert max(max(cell) for cell in rooms) < 11

    exits = exits_of(rooms)
    passages = [(cell, side) for cell in rooms for side in rooms[cell] if (cell, side) not in exits]
    assert all(turned(side, 180) in rooms[beyond(cell, side)] for cell, side in passages)
    assert said(keys, "room") == len(rooms) - 1
    assert said(keys, "dead end") == shapes["U"]
    assert said(keys, "open door") == len(exits)
    assert ("finished maze" in keys["description"]) == (not exits)
    cycles = len(passages) // 2 - len(rooms) + 1
    assert bool(cycles) <= said(keys, "hall") + said(keys, "loop") <= cycles


@pytest.mark.parametrize(
    ("difficulty", "for_three", "for_four"),
    [("easy", {11}, {15, 16}), ("normal", {13, 14, 15}, {17, 18, 19}), ("hard", {16}, {20, 21})],
)
def test_a_dungeon_is_well_built_and_in_its_band_for_every_group(difficulty, for_three, for_four):
    for path in generated(GAME, count=2, seed=3, difficulty=difficulty):
        keys = keys_of(path)
        assert_well_built(keys, STOCK)
        assert keys["difficulty"] == difficulty
        assert keys["measured"]["actions"] in for_three
        report = punchboard.check(path, players=4)
        assert (report.verdict, report.warnings) == ("playable", ())
        assert report.figures["actions"] in for_four


def test_a_normal_way_down_is_normal_on_the_rings_for_four_too():
    game = definition_of(GAME)
    games = new_games(Layout.bare(game, game.setup, None), Budget())
    surveyor = Surveyor(games, Chance(1), Budget())
    paces = [surveyor.way_for("normal").pace for _ in range(30)]
    # For four, 3 moves to ring 3 is easy, and 5 is hard unless ring 5 lies straight on.
    assert {pace[3] for pace in paces} == {4, 5}
    assert {pace[5] for pace in paces if pace[3] == 5} == {7}


def test_a_smaller_kit_gets_dungeons_from_its_own_tiles():
    kit = edited_kit(GAME, ("rooms.csv", ",8,", ",3,"), ("rooms.csv", "Fountain,3", "Fountain,0"))
    for path in generated(kit, count=2, players=2):
        assert_well_built(keys_of(path), {"H": 1, "T": 12, "L": 12, "I": 6, "U": 6})


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (("game.yaml", "target: 30", "target: 15"), "staying beside home wins in 10 actions"),
        (("game.yaml", "home_open: n e s w", "home_open: ''"), "home has no door"),
    ],
)
def test_a_kit_that_allows_no_hard_dungeon_is_told_why(run, change, reason):
    result = run("generate", str(edited_kit(GAME, change)), "--difficulty", "hard")
    assert result.exit_code == 1
    assert reason in " ".join(result.output.split())


def test_a_kit_with_too_few_tiles_is_told_so(run):
    kit = edited_kit(GAME, ("rooms.csv", ",8,", ",1,"), ("rooms.csv", ",1,n e", ",0,n e"))
    result = run("generate", str(kit))
    assert result.exit_code == 1
    assert "can spare 4 rooms" in " ".join(result.output.split())


def test_the_card_shows_every_wall_door_and_exit():
    result = punchboard.generate(GAME, "made", seed=4, players=4, difficulty="hard")
    layout, cards = map(Path, result.files)
    keys, pdf = keys_of(layout), Pdf(cards)
    rooms = rooms_in(keys)
    picture = pdf.image(pixels_per_mm=10)

    # The rooms are the largest white squares. The legend has smaller ones.
    squares = [each for each in pdf.pages[0].filled(WHITE) if each.size[0] < 20]
    side = max(square.size[0] for square in squares)
    centres = [square.centre for square in squares if square.size[0] > side - 0.01]
    left, top = map(min, zip(*centres, strict=True))
    pitch = side + 0.3

    def color_towards(centre, edge, distance):
        (x, y), (down, across) = centre, STEPS[edge]
        return picture.getpixel(
            (round((x + across * distance) * 10), round((y + down * distance) * 10))
        )

    drawn, arrows = {}, set()
    for centre in centres:
        cell = (round((centre[1] - top) / pitch), round((centre[0] - left) / pitch))
        drawn[cell] = {edge for edge in STEPS if color_towards(centre, edge, side * 0.44) == WHITE}
        arrows |= {
            (cell, edge) for edge in STEPS if color_towards(centre, edge, side / 2 + 1) == EMBER
        }
    assert drawn == rooms
    assert arrows == set(exits_of(rooms)) != set()

    corners = f"{shapes_in(keys)['L']} × corner"
    actions = f"{keys['measured']['actions']} actions"
    phrases = [keys["name"], "4 players", "Hard", corners, "Race to 30 gold", actions, "Seed 4"]
    assert [phrase for phrase in phrases if phrase not in pdf.prose] == []


def test_the_card_of_an_empty_table_gives_its_target_and_its_pile():
    text = printed(GAME, "scenarios/quick-raid", sides="fronts").prose
    assert "Lay only home" in text
    assert "Race to 15 gold. The pile holds just 57 gold." in text


def test_symbols_for_larger_groups_are_used_for_such_a_group():
    kit = edited_kit(GAME, ("game.yaml", "color: vellum,", "color: vellum, min_players: 3,"))
    assert shapes_in(keys_of(*generated(kit, players=3)))["L"] > 0
