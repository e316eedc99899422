import json
import random

import pytest
from PIL import ImageOps

import punchboard
from support.pdf import MM, Pdf, figure_of

BOX = [4, 20, 55, 30]
WARNING_RED = (214, 24, 40)


def card(text, more="", **fields):
    """One card on white, so that the box can be found, with `text` as its item's field."""
    item = json.dumps({"name": "Elf", "rules": text, **fields}, ensure_ascii=False)
    return f"""
        components:
          cards:
            items:
              - {item}
            front:
              - {{rect: {BOX}, fill: white}}
              - {{text: "{{{{ rules }}}}", box: {BOX}, {more}}}
    """


def box_on(page):
    return page.filled((255, 255, 255))[0]


def chars_in_box(page):
    return [char for char in page.chars if figure_of(char).overlaps(box_on(page))]


@pytest.mark.parametrize(
    "text",
    [
        "{{ x }} {% if %} <b>Tom & Jerry</b> &amp;",
        "007 no 1.10 1:30 12:30:45",
        "2*3*4 and 2 * 3 and a lone * or **",
        "(brackets) back\\slash 100% #1",
        "Ñandú Ωμέγα Привет → ★ ♥ ⚔",
    ],
)
def test_a_cell_prints_as_typed(build, text):
    assert build(card(text, "size: 7")).lines == [text]


def test_markup_sets_bold_and_italic(build):
    page = build(card("a **b** *c* ***d*** **e *f* g** \\*h\\*")).pages[0]
    styles = {char["text"]: char["fontname"].split("-")[-1] for char in chars_in_box(page)}
    expected = {"Regular": "ah*", "Bold": "beg", "Italic": "c", "BoldItalic": "df"}
    for style, letters in expected.items():
        assert {styles[letter] for letter in letters} == {style}


def test_one_rows_markup_cannot_reach_the_next(build):
    source = "components: {cards: {items: [{text: '**open'}, {text: 'shut**'}]}}"
    pdf = build(source)
    assert not any("Bold" in char["fontname"] for char in pdf.pages[0].chars)
    assert "**open" in pdf.text


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_alignment(build, align, share):
    page = build(card("Hello there", f"align: {align}, size: 12")).pages[0]
    chars, box = chars_in_box(page), box_on(page)
    left, right = chars[0]["x0"] * MM, chars[-1]["x1"] * MM
    assert left - box.left == pytest.approx((55 - (right - left)) * share, abs=0.02)
    assert chars[0]["size"] == pytest.approx(12)


def test_an_inline_icon_stands_between_its_words(build):
    page = build(card("A :hearts: B", "color: blue")).pages[0]
    first, *_, last = map(figure_of, chars_in_box(page))
    (icon,) = page.filled((0, 0, 255))
    assert first.right < icon.left < icon.right < last.left
    assert first.top < icon.centre[1] < first.bottom


def test_long_text_shrinks_to_fit(build):
    page = build(card("word " * 60, "size: 12")).pages[0]
    assert page.text.count("word") == 60
    assert 6 <= chars_in_box(page)[0]["size"] < 12


def test_text_that_cannot_fit_is_reported_and_marked(build):
    pdf = build(card("word " * 600), warns=True)
    (warning,) = pdf.warnings
    assert warning.startswith("game.yaml:5: warning: cards 'Elf', rules")
    assert pdf.pages[0].filled(WARNING_RED)
    assert {round(char["size"], 3) for char in chars_in_box(pdf.pages[0])} == {6}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fire 火", "no font has '火' (U+706B)"),
        ("Pay :heartz:", "did you mean 'hearts'?"),
        ("W" * 40, "is split over lines"),
    ],
)
def test_no_misprint_is_silent(build, text, expected):
    (warning,) = build(card(text), warns=True).warnings
    assert expected in warning


@pytest.mark.parametrize(
    ("shape", "element", "is_stray"),
    [
        ("rect", "{text: Hello, box: [0, 0, 40, 9]}", False),
        ("hex-flat", "{text: Hello, box: [0, 0, 40, 9]}", True),
        ("circle", "{text: Hello, box: [0, 0, 40, 9]}", True),
        ("hex-pointy", "{text: Hello}", False),
        ("circle", "{text: Hello}", False),
        ("rect", "{text: Hello, box: [4, 50, 30, 9]}", True),
        ("rect", "{group: [{text: Hello}], at: [20, 5], rotate: -90}", True),
    ],
)
def test_text_off_the_piece_is_a_warning(build, shape, element, is_stray):
    source = f"components: {{tiles: {{size: 40, shape: {shape}, back: [{element}]}}}}"
    warnings = build(source, warns=is_stray).warnings
    assert ["'Hello' runs off" in warning for warning in warnings] == [True] * is_stray


@pytest.mark.parametrize("seed", range(20))
def test_all_ink_stays_in_the_box(write, seed):
    rng = random.Random(seed)
    words = ["a", "Quigley", "**bold words**", "*lean*", ":hearts:", "W" * 40, "\n", "x-ray", "★"]
    text = " ".join(rng.choices(words, k=rng.choice([2, 10, 40, 200])))
    align, valign = rng.choice(["left", "center", "right"]), rng.choice(["top", "middle", "bottom"])
    write("game.yaml", card(text, f"size: {rng.randint(7, 90)}, align: {align}, valign: {valign}"))
    pdf = Pdf(punchboard.build("game.yaml").files[0])
    box = box_on(pdf.pages[0])
    around = (box.left - 3, box.top - 15, box.right + 3, box.bottom + 15)
    ink = ImageOps.invert(pdf.image().crop([round(5 * side) for side in around])).getbbox()
    left, top, right, bottom = (side / 5 for side in ink)
    assert min(left - 3, top - 15, 58 - right, 45 - bottom) >= -0.45
