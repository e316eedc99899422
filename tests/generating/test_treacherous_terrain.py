"""Generated deals of Treacherous Terrain, and their cards."""

import csv
import re
from itertools import permutations, product
from pathlib import Path

import pytest
import yaml

import punchboard
from punchboard._core.chance import Chance
from punchboard._games.treacherous_terrain import RULESET
from punchboard._games.treacherous_terrain.generator import propose
from punchboard._model.layout import Layout
from punchboard._model.verdict import Verdict
from punchboard._solve.budget import Budget
from punchboard._solve.ruleset import ImpossibleError
from support.generating import generated, keys_of
from support.kits import definition_of, edited_kit, printed
from support.pdf import Pdf

GAME = "treacherous-terrain"
KIT = definition_of(GAME).path.parent
TILES = {
    tile["id"]: tile
    for tile in csv.DictReader((KIT / "tiles.csv").read_text(encoding="utf-8").splitlines())
}
COLORS = yaml.safe_load((KIT / "theme.yaml").read_text(encoding="utf-8"))["colors"]
SEEDS = {"easy": 5, "normal": 3, "hard": 5}  # Their deals are quick to check.


def kit_of(*tiles):
    """Each tile is its id, its two sides and its count."""
    kit = edited_kit(GAME)
    rows = ["id,name,side_1,side_2,count", *(f"{tile.split(',')[0]},{tile}" for tile in tiles)]
    (kit / "tiles.csv").write_text("\n".join(rows), encoding="utf-8")
    return kit


def drafts_of(kit):
    game = definition_of(str(kit.resolve()))
    return list(RULESET.propose(Layout.bare(game, game.setup, None), Chance(1), None, Budget()))


def lanes_of(deal, side="side_1"):
    top, bottom = "", ""
    for word in deal:
        name, _, degrees = word.partition("@")
        a, b, c, d = TILES[name][side].replace("/", " ").split()
        for _ in range(int(degrees or 0) // 90):
            a, b, c, d = c, a, d, b
        top, bottom = top + a + b, bottom + c + d
    return top, bottom


def test_each_difficulty_deals_every_tile_once_and_hard_has_less_supply():
    made = [keys_of(*generated(GAME, seed=seed, difficulty=aim)) for aim, seed in SEEDS.items()]
    for keys in made:
        assert sorted(word.split("@")[0] for word in keys["tiles"]) == sorted(TILES)
    easy, normal, hard = (keys["measured"]["odds"] for keys in made)
    assert 1 > easy >= 0.99 > normal >= 0.85 > hard > 0
    hearts = [min((lane + "h").index("h") for lane in lanes_of(keys["tiles"])) for keys in made]
    assert hearts[0] < hearts[1]
    assert [keys.get("supply") for keys in made] == [None, None, 1]


@pytest.mark.parametrize(
    ("odds", "band"),
    [(1.0, "easy"), (0.99, "easy"), (0.9899, "normal"), (0.85, "normal"), (0.8499, "hard")],
)
def test_the_bands(odds, band):
    rating = RULESET.rate(None, Verdict("playable", "", figures={"odds": odds}))
    assert (rating.difficulty, rating.measured) == (band, {"odds": odds})


def test_odds_that_the_budget_left_unknown_are_no_rating():
    figures = {"odds": 0.0, "odds_bounds": [0.0, 1.0]}
    assert RULESET.rate(None, Verdict("playable", "", figures=figures)) is None


def test_an_edited_kit_is_dealt_within_its_counts():
    kit = kit_of("twin,x r / d r,r r / d r,2", "lost,h d / d d,d d / d d,0")
    (path,) = generated(kit)
    keys = keys_of(path)
    assert [word.split("@")[0] for word in keys["tiles"]] == ["twin", "twin"]
    report = punchboard.check(path)
    assert (report.verdict, report.warnings) == ("playable", ())
    assert keys["measured"]["odds"] == pytest.approx(report.figures["odds"], abs=1e-9)


def test_every_deal_that_can_be_won_is_offered_once():
    drafts = drafts_of(kit_of("ford,x L / d d,d d / d d,1", "pool,h L / d d,d d / d d,1"))
    lava_lanes = {"": "top", "@90": "bottom", "@180": "bottom", "@270": "top"}
    # The lanes are shut where lava meets in the middle, one space in each lane.
    open_deals = [
        [first + left, second + right]
        for first, second in permutations(("ford", "pool"))
        for left, right in product(lava_lanes, repeat=2)
        if left not in ("", "@90")
        or right not in ("@180", "@270")
        or lava_lanes[left] == lava_lanes[right]
    ]
    assert len(open_deals) == 28
    assert sorted(draft["tiles"] for draft in drafts) == sorted(open_deals)


def first_hard_draft(kit):
    game = definition_of(str(kit.resolve()))
    bare = Layout.bare(game, game.setup, None)
    return next(RULESET.propose(bare, Chance(1), "hard", Budget(500_000)))


def test_a_row_that_cannot_be_crossed_on_less_supply_keeps_the_usual():
    assert first_hard_draft(kit_of("scree,r r / r r,d d / d d,3"))["supply"] is None


def test_a_large_kit_with_no_deal_of_the_bands_pace_still_offers_some(monkeypatch):
    monkeypatch.setattr(propose, "_STEPS_TO_WAIT", 10_000)
    kit = kit_of(*(f"well-{number},h d / d h,d d / d d,1" for number in range(4)))
    assert len(first_hard_draft(kit)["tiles"]) == 4


def test_a_tile_with_a_space_in_its_id_is_dealt_and_drawn():
    result = punchboard.generate(kit_of("old well,h r / r d,d d / d d,1"), "out", seed=1)
    assert "old well N points" in Pdf(result.files[1]).prose


def test_a_description_gives_the_deals_own_walks():
    drafts = drafts_of(kit_of("well,h r / r d,d d / d d,1"))
    assert {draft["tiles"][0]: draft["description"] for draft in drafts} == {
        "well": "Water is close: at best a heart is 1 point away, and the treasure 4.",
        "well@90": "Water is close: at best a heart is 3 points away, and the treasure 4.",
        "well@180": "Water is close: at best a heart is 3 points away, and the treasure 4.",
        "well@270": "Water is close: at best a heart is 1 point away, and the treasure 4.",
    }


@pytest.mark.parametrize(
    ("tile", "reason"),
    [
        ("pit,L h / d L,d d / d d,1", "reach the treasure. Ease side 1"),
        ("pit,h d / d d,L L / L L,3", "come home with treasure. Ease side 2"),
        ("pit,h d / d d,h d / d d,1", "pit has a bonus on side 2"),
    ],
)
def test_a_kit_with_no_deal_to_win_is_impossible(tile, reason):
    with pytest.raises(ImpossibleError, match=reason):
        drafts_of(kit_of(tile))


def card_of(lines):
    kit = edited_kit(GAME)
    source = kit / "scenarios.yaml"
    text = re.sub(r"layouts:\n( +- .*\n)+", "layouts: [own.yaml]\n", source.read_text("utf-8"))
    source.write_text(text, encoding="utf-8")
    Path(kit, "own.yaml").write_text(f"game: game.yaml\n{lines}", encoding="utf-8")
    return printed(kit, "scenarios", sides="fronts")


def lanes_on(page, light, width):
    """Each space is told by its colours. `width` is that of one, which leaves out the legend."""

    def filled(color):
        return page.filled(tuple(bytes.fromhex(COLORS[color][1:])))

    marks = {"h": "heart", "a": "arrow", "x": "die", "L": "glow", "r": f"{light}-gravel"}
    shapes = {symbol: filled(color) for symbol, color in marks.items()}
    frames = [each for each in filled(f"{light}-rim") if each.size == pytest.approx([width] * 2)]

    def symbol_at(x, y):
        for symbol, figures in shapes.items():
            if any(
                abs(each.centre[0] - x) + abs(each.centre[1] - y) < width / 8 for each in figures
            ):
                return symbol
        return "d"

    return tuple(
        "".join(
            symbol_at(frame.left + width * across, frame.top + width * down)
            for frame in sorted(frames)
            for across in (0.25, 0.75)
        )
        for down in (0.25, 0.75)
    )


def test_the_card_shows_both_sides_of_a_deal_as_they_lie():
    deal = ["furnace@90", "last-well@270", "hot-spring@180", "bone-ridge"]
    card = card_of(f"tiles: {deal}\nseed: 41\ndifficulty: hard\nmeasured: {{odds: 0.9899999}}")
    (page,) = card.pages
    assert lanes_on(page, "day", 22.8) == lanes_of(deal)
    assert lanes_on(page, "dusk", 10.6) == lanes_of(deal, "side_2")
    assert re.search(
        "Base camp.*The Furnace N points right.*Last Well N points left.*Hot Spring N points down"
        ".*Bone Ridge N points up.*Treasure.*Supplies start at 2. Hard Phase I odds with best play:"
        " at least 98.999% 2 players Seed 41",
        card.prose,
    )


def test_the_card_names_the_printed_tiles_in_a_map_and_gives_its_settings():
    card = card_of(
        "map: ['. r h d d', '. d r@90 L x']\nsupply: 3\n"
        "options: {no_riding: true, six_supplies: false}"
    )
    assert lanes_on(card.pages[0], "day", 22.8) == ("rhdd", "drLx")
    assert re.search(
        "Last Well N points right Custom not in kit.*Side 2 not given"
        ".*Supplies start at 3. A tile with a pawn on it cannot be rotated. 2 players",
        card.prose,
    )
