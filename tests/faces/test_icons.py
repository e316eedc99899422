"""Built-in icons, icons among words, and dice."""

import json

import pypdf
import pytest
from PIL import Image

from support.cards import BLUE, RED, SVG, boxes, color_on_card, face, letters, words
from support.pdf import MM

ICONS = "icons: {coin: coin.svg, gem: gem.svg}"


@pytest.fixture
def set_text(build, write):
    """`:coin:` is a red square and `:gem:` a blue one."""
    for name, color in (("coin", "red"), ("gem", "blue")):
        write(f"{name}.svg", SVG % f'<rect x="10" y="10" width="20" height="20" fill="{color}"/>')
    return lambda text, more: build(
        face(f'{{text: "{text}", box: [5, 5, 50, 30], {more}}}', top=ICONS)
    )


@pytest.mark.parametrize("align", ["left", "center", "right"])
@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("A :coin: B", 12),
        (":coin:B", 20),
        ("A" * 20 + " :coin: B", 12),
        ("A " * 200 + ":coin:B", 30),
    ],
    ids=["sentence", "first", "line-break", "shrunk"],
)
def test_an_icon_keeps_its_place_on_the_baseline(set_text, align, text, size):
    pdf = set_text(text, f"size: {size}, align: {align}")
    ((x, y, side, _),) = boxes(pdf, RED)
    following = letters(pdf)[-1]
    em = following["size"] * MM
    baseline = following["at"].bottom - 0.265 * em
    assert (side / em, (baseline - y) / em) == pytest.approx((1.05, 0.87), abs=0.01)
    assert 0 < following["at"].left - (x + side) < 0.4 * em
    assert (following["size"] < size - 1) == (size == 30)


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_an_icon_alone_lies_where_it_would_among_words(set_text, align, share):
    ((x, y, side, _),) = boxes(set_text(":coin:", f"size: 12, align: {align}"), RED)
    ((_, y_among_words, side_among_words, _),) = boxes(set_text("A :coin: B", "size: 12"), RED)
    assert (y, side) == (y_among_words, side_among_words)
    assert x == pytest.approx(5 + (50 - side) * share, abs=0.25)


@pytest.mark.parametrize(
    ("text", "is_coin_left"), [("a :coin::gem:", True), ("א :coin::gem:", False)]
)
def test_icons_follow_the_order_of_reading(set_text, text, is_coin_left):
    pdf = set_text(text, "size: 12")
    assert (boxes(pdf, RED)[0][0] < boxes(pdf, BLUE)[0][0]) == is_coin_left


@pytest.mark.parametrize("name", ["hearts", "coin", "Ice Shield"])
def test_a_built_in_icon_is_tinted_and_credited(build, name):
    pdf = build(face(f"{{icon: {name}, color: blue}}"))
    assert boxes(pdf, BLUE)
    assert "game-icons.net, CC BY 3.0" in pdf.text
    assert "game-icons.net" in pypdf.PdfReader(pdf.path).metadata.subject


@pytest.mark.parametrize("number", range(1, 10))
def test_a_die_shows_its_number_of_pips(build, number):
    pdf = build(face(f"{{die: {number}, box: [10, 10, 40, 20], fill: blue, color: red}}"))
    pips, (side,) = boxes(pdf, RED), boxes(pdf, BLUE)
    assert len({tuple(pip) for pip in pips}) == number
    assert side[2] == side[3] == pytest.approx(20, abs=0.7)


def test_a_die_shows_any_other_face_as_text(build):
    assert words(build(face("{die: 12}")))["12"] == pytest.approx((30, 30), abs=4)


def test_a_die_among_words_has_holes_for_pips_and_needs_no_credit(build):
    pdf = build(face("{icon: die-1, box: trim, color: red}", "{text: ':die-6:', color: blue}"))
    assert len(boxes(pdf, BLUE)) == 1 + 6
    assert color_on_card(pdf, 30, 30) != RED == color_on_card(pdf, 15, 30)
    assert "game-icons" not in pdf.text


def test_icons_are_found_by_a_word(run):
    names = run("icons", "Swords").stdout.splitlines()
    assert names[0] == "sword"
    assert {"broadsword", "crossed-swords"} < set(names)
    assert all("sword" in name for name in names)
    assert json.loads(run("icons", "ice", "shield", "--json").stdout)["icons"][0] == "ice-shield"


def test_a_search_with_no_icon_offers_a_word(run):
    result = run("icons", "swrod")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "did you mean 'sword'?" in result.stderr


def test_found_icons_can_be_drawn(run):
    run("icons", "coin", "--picture", "coins.png")
    with Image.open("coins.png") as picture:
        assert picture.convert("L").getextrema()[0] < 60
    assert run("icons", "--picture", "all.png").exit_code == 2
