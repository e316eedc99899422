"""The bundled games and layouts."""

import csv
import json

import pypdf
import pytest

import punchboard
from support.pdf import Pdf, figure_of

KITS = {
    "fuji": {
        "volcano": 1,
        "rubble": 2,
        "landscape": 24,
        "village": 6,
        "skills": 6,
        "equipment": 15,
        "stamina-board": 1,
        "eruption-tokens": 2,
        "equipment-tokens": 7,
    },
    "biomes": {"terrain": 75, "main-camp": 1, "quest-tiles": 14, "quest-boards": 10, "keys": 9},
}
LAYOUTS = [layout for game in punchboard.bundled() for layout in game.layouts]
LAVA = (217, 58, 20)


@pytest.fixture(scope="module")
def fuji(tmp_path_factory):
    return Pdf(punchboard.build("fuji", tmp_path_factory.mktemp("fuji"), cover=False).files[0])


@pytest.mark.parametrize("options", [[], ["--sides", "fold", "--pack", "tight", "--low-ink"]])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", KITS)
def test_kit_builds_without_a_warning_in_vectors_and_embedded_fonts(run, game, paper, options):
    result = run("build", game, "--paper", paper, "--strict", "--json", *options)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["pieces"]) == (0, KITS[game])
    for page in pypdf.PdfReader(report["files"][0]).pages:
        assert not page.images
        for font in page["/Resources"].get("/Font", {}).values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


@pytest.mark.parametrize("table", ["landscape", "village", "skills", "equipment"])
def test_every_fuji_card_can_be_found_by_its_text(fuji, table):
    text = " ".join(fuji.text.split())
    path = punchboard.load("fuji").path.with_name(f"{table}.csv")
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
        assert row["name"] in text
        assert row.get("requirement", row.get("text")).replace("**", "") in text


def test_fujis_rubble_and_landscape_have_lava_backs(fuji):
    backs = [shape for page in fuji.pages[1::2] for shape in page.filled(LAVA)]
    assert [shape.size for shape in backs] == [pytest.approx((64, 64), abs=0.01)] * 26


def test_fujis_skill_cards_are_poker_size_between_their_marks(fuji):
    page = next(page for page in fuji.pages if "Survivalist" in page.text)
    marks = [figure_of(line) for line in page.lines]
    xs = sorted({round(mark.left, 3) for mark in marks if mark.size[0] == 0})
    ys = sorted({round(mark.top, 3) for mark in marks if mark.size[1] == 0})
    assert (xs[1] - xs[0], ys[1] - ys[0]) == pytest.approx((63.5, 88.9), abs=0.005)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_bundled_layout_is_playable_as_dealt(layout, players):
    report = punchboard.check(layout, players=players)
    assert (report.verdict, report.warnings) == ("playable", ())


def test_list_names_every_game_and_layout(run):
    names = [line.split()[0] for line in run("list").stdout.splitlines()]
    assert sorted(names) == sorted([*KITS, *LAYOUTS])
    assert "fuji/ridge" in json.loads(run("list", "--json").stdout.splitlines()[1])["layouts"]
