"""Generated Biomes scenarios: their boards, their quests, their measure and their cards."""

import re
from collections import Counter
from pathlib import Path

import pytest

import punchboard
from punchboard._games.biomes.rating import rate
from support.generating import generated, keys_of
from support.kits import edited_kit, printed
from support.pdf import Pdf

STOCK = {"C": 1, "G": 11, "F": 11, "W": 11, "Q": 10, "D": 10, "M": 10, "L": 12}
USUAL_QUESTS = {2: 3, 3: 5, 4: 7, 5: 9}
BANDS = {"easy": (0, 18), "normal": (18, 24), "hard": (24, 100)}
WIDE_V = "map: |\n  . F .\n  W C G\n"


def tiles_of(keys):
    """Each symbol by its steps along the left arm and the right arm."""
    places = {
        (column, row - column // 2): symbol
        for row, line in enumerate(keys["map"].splitlines())
        for column, symbol in enumerate(line.split())
        if symbol != "."
    }
    ((across, down),) = [place for place, symbol in places.items() if symbol == "C"]
    return {(down - y + across - x, down - y): symbol for (x, y), symbol in places.items()}


def could_be_explored(tiles):
    """Every tile lies beside land that is joined to the camp."""
    reached = [(0, 0)]
    for left, right in reached:
        if tiles[left, right] != "L":
            steps = ((1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1))
            beside = [(left + one, right + other) for one, other in steps]
            reached += [each for each in beside if each in tiles and each not in reached]
    return len(reached) == len(tiles)


def is_pre_explored(keys):
    return any(min(place) > 0 and place != (1, 1) for place in tiles_of(keys))


def rating_of(layout):
    (judged,) = punchboard.check(layout)._judgements.values()
    return rate(judged.layout, judged.verdict)


def written(text, game="biomes"):
    path = Path("own.yaml")
    path.write_text(f"game: {game}\n{text}", encoding="utf-8")
    return path


def test_a_batch_holds_both_kinds_and_suits_every_group():
    paths = generated("biomes", count=10)
    assert {is_pre_explored(keys_of(path)) for path in paths} == {True, False}
    for path in paths:
        keys = keys_of(path)
        tiles = tiles_of(keys)
        assert min(map(min, tiles)) == 0
        assert sorted(tiles[place] for place in ((1, 0), (0, 1), (1, 1))) == ["F", "G", "W"]
        assert could_be_explored(tiles)
        assert not Counter(tiles.values()) - Counter(STOCK)
        assert len(set(keys["quests"])) == (2 if is_pre_explored(keys) else 3)
        assert f"{len(tiles)} tiles" in keys["description"]
        report = punchboard.check(path, players=2)  # The smallest box is the first to run dry.
        assert (report.verdict, report.warnings) == ("playable", ())


@pytest.mark.parametrize("players", [2, 4])
def test_a_pre_explored_board_finds_the_exit_sooner(players):
    usual = punchboard.check("biomes/wide-v", players=players).figures["mean_explorations"]
    paths = generated("biomes", count=2, seed=3, players=players, difficulty="easy")
    shorter = [path for path in paths if is_pre_explored(keys_of(path))]
    assert shorter
    for path in shorter:
        assert len(keys_of(path)["quests"]) < USUAL_QUESTS[players]
        report = punchboard.check(path)
        assert report.figures["mean_explorations"] < 0.85 * usual
        assert report.warnings == ()


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("difficulty", BANDS)
def test_each_difficulty_keeps_to_its_band(difficulty, players):
    (path,) = generated("biomes", seed=3, players=players, difficulty=difficulty)
    least, beyond = BANDS[difficulty]
    assert keys_of(path)["difficulty"] == difficulty
    assert least <= keys_of(path)["measured"]["actions_per_key"] < beyond


# On the wide V, every cell of the frontier takes one move and one exploration.
@pytest.mark.parametrize(
    ("quests", "price"),
    [
        ("atlantis", 6 * 2),
        ("tomb", 5 + 6 * 2),
        ("fountain", (3 + 4) * 2),
        ("vesuvius", 3 + 3 * 4 - 1),
        ("gang", 3 + 3 * 10 / 3.5),
        ("dragon", 2 + 2 * 3 * 10 / 3.5),
        ("ruins", 6 * (1 + 2 * 2)),
        ("trade-war", 93 / 16 * 3 * 2),
        ("tug-of-war", 12 * 3 * 7 / 3),
        ("tomb, ruins", (17 + 30) / 2),
        ("tomb, ruins, atlantis", (17 + 12) / 2),
    ],
)
def test_the_measure_is_the_walk_and_the_cheapest_keys(quests, price):
    rating = rating_of(written(f"quests: [{quests}]\n{WIDE_V}"))
    assert rating.measured == {"actions_per_key": round(2 + price, 1)}


def test_the_measure_counts_the_walk_to_a_known_exit_and_a_free_key():
    board = "map: |\n  . X .\n  . M .\n  . F .\n  W C G\n"
    text = f"quests: [tomb, ruins]\noptions: {{escape_gives_key: true}}\n{board}"
    assert rating_of(written(text)).measured == {"actions_per_key": 4 + 17 / 2}


def test_an_edited_kit_gets_scenarios_within_its_own_stocks_and_prices():
    kit = edited_kit(
        "biomes",
        ("terrain.csv", "Desert,10", "Desert,0"),
        ("terrain.csv", "Lake,12", "Lake,1"),
        ("quests.yaml", "cost: 2", "cost: 3"),
        ("game.yaml", "F: terrain/farmland", "F: {piece: terrain/farmland, min_players: 2}"),
    )
    for path in generated(kit, count=2, seed=3, players=2):
        symbols = Counter(tiles_of(keys_of(path)).values())
        assert (symbols["D"], symbols["L"] <= 1) == (0, True)
        assert "atlantis" not in keys_of(path)["quests"]
    tomb = rating_of(written(f"quests: [tomb]\n{WIDE_V}", game=kit))
    assert tomb.measured == {"actions_per_key": 2 + 5 + 6 * 3}


def test_a_kit_that_allows_no_game_is_refused_with_the_reason(run):
    result = run("generate", str(edited_kit("biomes", ("quests.yaml", "keys: 1", "keys: 0"))))
    assert result.exit_code == 1
    assert "Add a quest that gives a key" in " ".join((result.stdout + result.stderr).split())


def test_a_generated_card_tells_the_whole_setup(run):
    result = run("generate", "biomes", "--count=1", "--seed=3", "--players=4", "-o", "out")
    assert (result.exit_code, result.stderr) == (0, "")
    (keys,) = map(keys_of, Path("out").glob("*.yaml"))
    (pdf,) = map(Pdf, Path("out").glob("*.pdf"))
    count, tiles = len(keys["quests"]), Counter(tiles_of(keys).values())
    expected = [
        keys["name"],
        "4 players",
        f"{count} quests",
        f"Keys needed: {(count + 2) // 2}",
        keys["difficulty"].capitalize(),
        f"{keys['measured']['actions_per_key']} actions per key",
        "Seed 3",
        f"{tiles['W']} × forest",
        "Other land",
    ]
    assert [words for words in expected if words not in pdf.prose] == []
    telling_words = [quest.split("-")[0].capitalize() for quest in keys["quests"]]
    assert [word for word in telling_words if word not in pdf.prose] == []
    # Once on each tile, and once in the legend.
    letters = Counter(re.findall(r"\b[CFWGQDML]\b", pdf.prose))
    assert letters == tiles + Counter(tiles.keys())


def test_the_bundled_cards_leave_the_quests_to_the_table_or_name_them():
    prose = printed("biomes", "scenarios/wide-v", "scenarios/mountain-pass").prose
    assert "Quests 3 5 7 9 Keys needed 2 3 4 5" in prose
    assert "3 quests Shuffle these onto Escape. Disintegrating Ruins" in prose


def test_a_card_of_four_tiles_says_what_goes_on_land_that_is_not_the_openings():
    kit = edited_kit("biomes", ("scenarios.yaml", "layouts: [biomes/", "layouts: [own.yaml]  # "))
    (kit / "own.yaml").write_text("game: game.yaml\nmap: ['. F .', 'W C D']", encoding="utf-8")
    assert "Other land" in printed(kit, "scenarios", sides="fronts").prose
