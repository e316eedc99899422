"""The Traps and Treasures kit."""

import csv
import re
from collections import Counter
from functools import cache

import yaml

import punchboard
from support.kits import definition_of, edited_kit, printed

GAME = "traps-and-treasures"
KIT = punchboard.load(GAME).path.parent
TERM = r"([+-]\d+ (gold|health)|\+\d+ (treasure|action))"


@cache
def read(name):
    text = (KIT / name).read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines())) if name.endswith("csv") else yaml.safe_load(text)


def fronts(game, *only):
    return printed(game, *only, sides="fronts")


def first_changed(file, *changes):
    return edited_kit(GAME, *((file, old, new) for old, new in changes), times=1)


def outcomes_at(level):
    return [roll for card in read("monsters.yaml") for roll in card["levels"][level]["rolls"]]


def test_the_rulebooks_numbers():
    rules = read("game.yaml")["constants"]
    assert (rules["target"], rules["max_health"], rules["rest_heals"]) == (30, 5, 1)
    assert (rules["actions"], rules["hand_size"], set(rules["costs"].values())) == (3, 5, {1})
    assert rules["rings_per_level"] == {2: 1, 3: 1, 4: 2}


def test_there_are_eight_each_of_thirteen_wall_patterns():
    rooms = read("rooms.csv")
    assert [room["count"] for room in rooms] == ["8"] * 13
    patterns = {frozenset(room["open"].split()) for room in rooms}
    assert Counter(map(len, patterns)) == {4: 1, 3: 4, 2: 6, 1: 2}
    assert len({room["icon"] for room in rooms}) == 13


def test_every_tile_is_white_at_its_doors_and_dark_at_its_walls():
    kit = first_changed("rooms.csv", *[(",8,", ",1,")] * 13)
    pdf = fronts(kit, "dungeon-tiles")
    picture = pdf.image(pixels_per_mm=5).convert("L")
    near_edges = {"n": (0, -21), "e": (21, 0), "s": (0, 21), "w": (-21, 0)}
    for room in read("rooms.csv"):
        # The floor's colour finds the tile.
        (floor,) = pdf.pages[0].filled(tuple(bytes.fromhex(room["tint"][1:])))
        x, y = floor.centre
        shades = {
            edge: picture.getpixel((round((x + across) * 5), round((y + down) * 5)))
            for edge, (across, down) in near_edges.items()
        }
        assert {edge for edge in shades if shades[edge] > 240} == set(room["open"].split())
        assert all(shade > 240 or shade < 90 for shade in shades.values())


def test_every_level_and_roll_has_an_outcome_from_the_vocabulary():
    cards = read("monsters.yaml")
    assert [[len(foe["rolls"]) for foe in card["levels"]] for card in cards] == [[6, 6, 6]] * 20
    known = re.compile(f"nothing|death|{TERM}( and {TERM})?")
    outcomes = [outcome for level in range(3) for outcome in outcomes_at(level)]
    assert [outcome for outcome in outcomes if not known.fullmatch(outcome)] == []


def test_deeper_monsters_pay_more_and_hurt_more():
    def total(level, pattern):
        return sum(map(int, re.findall(pattern, " ".join(outcomes_at(level)))))

    gold = [total(level, r"([+-]\d+) gold") for level in range(3)]
    harm = [total(level, r"-(\d+) health") for level in range(3)]
    assert 0 < 4 * gold[0] < 2 * gold[1] < gold[2]
    assert harm[0] < harm[1] < harm[2]


def test_a_monsters_rows_are_printed_from_its_rolls():
    old = ", ".join(read("monsters.yaml")[0]["levels"][0]["rolls"])
    new = "death, -7 gold, nothing, +2 action, +1 treasure, +9 gold and -4 health"
    page = fronts(first_changed("monsters.yaml", (old, new)), "monsters/Beasts").pages[0]
    rows = "Youdie-7goldNothinghappens+2actions+1treasure+9-4".replace("-", "\N{MINUS SIGN}")
    assert f"CheekyRatLevel1{rows}SulkyBoar" in "".join(page.letters.split())


def test_mistyped_rolls_are_not_printed_in_silence(run):
    five_rolls = ("[-1 gold, -1 health, nothing,", "[-1 gold, -1 health,")
    seven_rolls = ("[-1 health, -1 gold, +1 gold,", "[death, -1 health, -1 gold, +1 gold,")
    no_and = ("[-1 health, nothing, nothing,", "[-1 gold -1 health, nothing, nothing,")
    kit = first_changed("monsters.yaml", five_rolls, seven_rolls, no_and)
    only = [f"--only=monsters/{card}" for card in ("Beasts", "Brutes", "Old Bones")]
    complaints = run("build", str(kit), *only).stderr
    assert re.search("'Beasts'.*each of the six rolls", complaints)
    assert re.search("'Brutes'.*each of the six rolls", complaints)
    assert re.search("'Old Bones'.*unknown key 'gold -1 health'", complaints)


def test_every_treasure_is_better_deeper_and_every_effect_is_used():
    cards = read("treasures.csv")
    for card in cards:
        assert 0 < int(card["level_1"]) < int(card["level_2"]) < int(card["level_3"]), card["name"]
    effects = read("treasure-cards.yaml")["constants"]["treasure_effects"]
    assert {card["effect"] for card in cards} == set(effects)


def test_a_treasures_text_is_made_from_its_fields():
    kit = first_changed("treasures.csv", ("Golden Duck,sell,1,3,5", "Golden Duck,hurry,1,4,7"))
    text = fronts(kit, "treasures/Golden Duck").prose
    assert "Level 1 Gain 1 action Level 2 Gain 4 actions Level 3 Gain 7 actions" in text
    assert "Bank" not in text


def test_gold_cannot_deadlock_or_lack_change():
    pieces = read("pieces.yaml")["components"]["gold"]["items"]
    stock = Counter({piece["value"]: piece["count"] for piece in pieces})
    assert sum(stock.elements()) > 1.5 * 4 * 29
    assert len({piece["shape"] for piece in pieces}) == len(pieces)
    trays = 4 * 2
    for amount in range(10):
        left = amount
        for value in sorted(stock, reverse=True):
            needed, left = divmod(left, value)
            assert needed * trays <= stock[value]
        assert left == 0


def test_four_pawns_stand_on_a_tile_and_markers_fit_their_spaces():
    parts = definition_of(GAME).components
    footprint = (parts["pawns"].cut.size.width, parts["pawns"].folding.base)
    assert 2 * max(footprint) <= parts["dungeon-tiles"].cut.size.width
    page = fronts(GAME, "score-sheets/Elf").pages[0]
    health, actions = page.filled((248, 217, 205)), page.filled((169, 205, 230))
    assert (len(health), len(actions)) == (5, 4)
    assert min(min(space.size) for space in health + actions) > parts["markers"].cut.size.width


def test_the_guide_maps_the_rings_of_each_level():
    page = fronts(GAME, "dungeon-guide").pages[0]
    assert "2 players ring 1 ring 2 rings 3+ 3 players" in " ".join(page.text.split())
    assert "4 players rings 1–2 rings 3–4 rings 5+" in " ".join(page.text.split())
    # The rows through home, whose own square has no number.
    letters = "".join(page.letters.split())
    assert "3211123" + "321123" + "3211123" in letters
    assert "3322111112233" + "332211112233" + "3322111112233" in letters


def test_changed_constants_reach_the_aids():
    changes = [("target: 30", "target: 45"), ("actions: 3", "actions: 4"), ("rest: 1", "rest: 2")]
    text = fronts(first_changed("game.yaml", *changes), "player-aid", "score-sheets/Elf").prose
    on_aid = ["Race to 45", "banked 45 gold", "up to 4 actions", "Rest 2 actions"]
    on_sheet = ["45 here", "Start each turn at 4", "Duel 1 Rest 2"]
    assert [phrase for phrase in on_aid + on_sheet if phrase not in text] == []
    assert "30" not in text
