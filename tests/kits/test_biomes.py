"""The Biomes kit: its numbers, what its backs hide, and that its words follow its fields."""

from collections import Counter

from PIL import Image, ImageChops, ImageFilter

from support.kits import definition_of, designs_of, edited_kit, printed, words_on

RIM = (211, 227, 233)
BACK_OF_TILE = (235, 243, 246)
PIXELS_PER_MM = 5


def component(name):
    return definition_of("biomes").components[name]


def rows(name):
    return [item.fields.values for item in component(name).items]


def copies(name):
    return Counter(item.id for item in component(name).items for _ in range(item.count))


def pieces(name, item=None):
    designs = [each for each in designs_of("biomes") if each.component == name]
    return [each.pieces[0] for each in designs if item in (None, each.item)]


def words(name, item=None):
    return "".join(each.text for each in words_on(pieces(name, item)[0].front)).replace(" ", "")


def middle_of(pdf, page, ground):
    """The middle 34 mm of the first tile, which is found by the colour of its ground."""
    x, y = (round(each * PIXELS_PER_MM) for each in pdf.pages[page].filled(ground)[0].centre)
    reach = 17 * PIXELS_PER_MM
    picture = pdf.image(page, PIXELS_PER_MM).filter(ImageFilter.GaussianBlur(4))
    return picture.crop((x - reach, y - reach, x + reach, y + reach))


def difference(first, second):
    """The most that two pictures differ by, within the circle that a turn keeps."""
    circle = Image.radial_gradient("L").resize(first.size).point(lambda far: 255 * (far < 170))
    return ImageChops.darker(
        ImageChops.difference(first, second).convert("L"), circle
    ).getextrema()[1]


def test_the_box_holds_the_secrets_for_each_size_of_group():
    assert sum(int(row["count_for_two"]) for row in rows("secrets")) == 41
    assert copies("secrets").total() == 47
    assert (copies("secrets") + copies("extra-secrets")).total() == 58
    assert "Inthebox:3/5/5" in words("reference-sheets", "secrets").partition("CaravanKit")[2][:30]


def test_secrets_print_their_weights():
    light = {"supply", "clairvoyance", "foresight", "teleport"}
    for name in ("secrets", "spares", "keys"):
        for item in copies(name):
            weight = "" if item == "captured" else "1" if item in light else "2"
            assert "".join(filter(str.isdigit, words(name, item))) == weight, item


def test_a_tiles_back_shows_neither_its_kind_nor_how_it_is_turned():
    quarries, fountain = (
        printed("biomes", "terrain/quarry"),
        printed("biomes", "quest-tiles/fountain"),
    )
    back = middle_of(quarries, 1, BACK_OF_TILE)
    front = middle_of(quarries, 0, RIM)
    assert difference(back, middle_of(fountain, 1, BACK_OF_TILE)) < 25
    assert difference(back, back.rotate(60, Image.Resampling.BICUBIC)) < 25
    assert difference(front, front.rotate(60, Image.Resampling.BICUBIC)) > 100


def test_quarries_have_several_patterns_of_cliffs():
    patterns = [row["cliffs"] for row in rows("terrain") if row["id"] == "quarry"]
    assert len(set(patterns)) == 6
    assert all(1 <= len(pattern.split()) <= 3 for pattern in patterns)


def test_every_kit_has_a_building_and_every_building_a_token():
    kits = copies("secrets") + copies("extra-secrets")
    built = Counter(each.rstrip("-12345") for each in copies("buildings").elements())
    assert built["farm"] == kits["farm-kit"] + 1
    assert (built["blacksmith"], built["camp"]) == (kits["blacksmith-kit"], kits["camp-kit"])
    between_camps = int(definition_of("biomes").constants.values["caravans"]["length"]) - 2
    assert list(copies("caravan-markers").values()) == [between_camps] * kits["caravan-kit"]

    producers = {row["id"] for row in rows("buildings") if row["mark"]}
    camps = {f"{row['side']}-{row['quest']}" for row in rows("quest-tiles") if row["side"]}
    assert set(copies("cool-down-tokens")) == producers | camps


def test_each_quest_takes_the_tiles_that_bear_its_number():
    for quest in rows("quest-boards"):
        taken = {each for each in quest["takes"].split() if each.startswith("quest-tiles/")}
        marked = [row["id"] for row in rows("quest-tiles") if row["quest"] == quest["number"]]
        assert taken == {f"quest-tiles/{each}" for each in marked}


def test_a_secret_cannot_turn_over_in_the_box():
    depth = min(min(panel.size) for panel in pieces("secret-box")[0].panels)
    assert depth < min(component("secrets").cut.size) * 0.75


def test_the_cool_down_loop_has_its_usual_starts_in_its_corners():
    (board,) = pieces("cool-down-board")
    numbers = [each for each in words_on(board.front) if each.points > 24]
    assert [each.text for each in numbers] == [str(number) for number in range(20)]
    across, down = (
        [sum(corner[axis] for corner in each.corners) / 4 for each in numbers] for axis in (0, 1)
    )

    def is_outermost(place, places):
        return min(abs(place - min(places)), abs(place - max(places))) < 3

    corners = [
        n for n in range(20) if is_outermost(across[n], across) and is_outermost(down[n], down)
    ]
    assert corners == [0, 6, 10, 16]


def test_the_dragons_chart_improves_with_each_attacker():
    pdf = printed("biomes", "quest-boards/dragon")
    injuries, wins = (
        [round(each.size[0]) for each in pdf.pages[0].filled(colour)]
        for colour in ((249, 220, 213), (217, 239, 211))
    )
    # A result is as wide as its faces: 4, 3, 2 and 1 of them injure, and 1, 2, 3 and 4 win.
    assert injuries == wins[::-1] == [34, 27, 19, 11]


def test_changed_numbers_change_the_print():
    kit = edited_kit(
        "biomes",
        ("terrain.csv", "no,,,2", "no,7,,"),
        ("secrets.csv", "4,4,1,goods", "4,4,7,goods"),
        ("quests.yaml", "speed: 2", "speed: 1"),
        ("game.yaml", "carry: 4", "carry: 3"),
    )
    wanted = {
        "terrain/desert": "Enter:7",
        "reference-sheets/turn": "DesertMovingontoitcosts7",
        "spares/supply": "7Supply",
        "quest-boards/fountain": "take1steptowards",
        "player-boards/fox": "carryupto3weight",
    }
    letters = "".join("".join(page.letters.split()) for page in printed(kit, *wanted).pages)
    assert [piece for piece, expected in wanted.items() if expected not in letters] == []


def test_numbers_that_cannot_be_shown_are_reported(run):
    kit = edited_kit(
        "biomes",
        ("quests.yaml", "keys: 1", "keys: 2"),
        ("game.yaml", "camp_razed: 19", "camp_razed: 20"),
        ("game.yaml", "{supplies: 4,", "{supplies: 5,"),
    )
    complaints = {
        "quest-boards/tomb": "exactly one key",
        "cool-down-board": "space of the loop",
        "camp-store": "no room",
    }
    result = run("build", str(kit), *(f"--only={piece}" for piece in complaints))
    assert result.exit_code != 0
    assert [piece for piece, expected in complaints.items() if expected not in result.stderr] == []
