import csv
import json
import random
from itertools import groupby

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
        "*/* and */1+* and *+1/*+1",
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


@pytest.mark.parametrize(
    "neighbour",
    [
        *("**open", "*open", "shut**", "***", ":coin", "back\\", "<b>", "<!--", ") Tj ET Q"),
        *("{{ name }}", "{% set rules = 1 %}", "{% if", "{#", "\u202eabc", "שלום", "- list"),
    ],
)
def test_one_rows_markup_cannot_affect_another(build, write, neighbour):
    def middle_card(outer_text):
        with write("cards.csv", "").open("w", encoding="utf-8", newline="") as file:
            rows = [["name", "text"], [outer_text] * 2, ["Elf*", "a** :coin: *b"], [outer_text] * 2]
            csv.writer(file).writerows(rows)
        pdf = build("components: {cards: {items: cards.csv}}")
        return pdf.image().crop([round(5 * side) for side in (73.25, 0, 136.75, 280)]).tobytes()

    assert middle_card(neighbour) == middle_card("plain")


def test_rows_of_a_table_keep_their_markup_to_themselves(build):
    front = """[{table: "{{ components.a }}", columns: [text], header: false}]"""
    pdf = build(f"components: {{a: {{items: [{{text: '**x'}}, {{text: 'y**'}}], front: {front}}}}}")
    assert not any("Bold" in char["fontname"] for char in pdf.pages[0].chars)
    assert "**x" in pdf.text


@pytest.mark.parametrize(("valign", "share"), [("top", 0), ("middle", 0.5), ("bottom", 1)])
def test_vertical_alignment(build, valign, share):
    page = build(card("Hello", f"valign: {valign}, size: 10")).pages[0]
    top = figure_of(chars_in_box(page)[0]).bottom - 12 * MM
    assert top - box_on(page).top == pytest.approx((30 - 12 * MM) * share, abs=0.02)


def lines_in_box(page):
    return [list(line) for _, line in groupby(chars_in_box(page), key=lambda char: char["bottom"])]


def test_justified_lines_fill_the_box_but_for_the_last(build):
    page = build(card("some words of differing length " * 4, "align: justify")).pages[0]
    *full, last = (box_on(page).right - line[-1]["x1"] * MM for line in lines_in_box(page))
    assert full == pytest.approx([full[0]] * 3, abs=0.01)
    assert 0 <= full[0] < 0.25  # Room for an f, which leans out.
    assert last > 5


@pytest.mark.parametrize(
    ("marker", "more", "shown"), [("-", "", "-"), ("-", "bullet: ◆", "◆"), ("10.", "", "1")]
)
def test_a_lists_later_lines_hang_past_its_marker(build, marker, more, shown):
    first, second = lines_in_box(build(card(f"{marker} {'word ' * 12}", more)).pages[0])
    assert first[0]["text"] == shown
    assert second[0]["x0"] == pytest.approx(next(c["x0"] for c in first if c["text"] == "w"))


def test_paragraphs_are_set_apart(build):
    page = build(card("word " * 12 + "\nnext", "size: 10, paragraph_gap: 3")).pages[0]
    first, second, third = (line[0]["bottom"] * MM for line in lines_in_box(page))
    # A PDF places text to four decimals of a point.
    expected = pytest.approx((12 * MM, 12 * MM + 3), abs=0.0001 * MM)
    assert (second - first, third - second) == expected


def test_pairs_of_letters_are_kerned(build):
    first, _, _, alone = chars_in_box(build(card("AV A", "size: 40")).pages[0])
    assert first["width"] < alone["width"] - 0.5


def test_turned_text_reads_up_its_box(build):
    first, *_, last = map(
        figure_of,
        chars_in_box(build(card("Hello", "rotate: -90, align: center, valign: middle")).pages[0]),
    )
    assert first.left == pytest.approx(last.left)
    assert first.top > last.bottom


def test_an_outline_surrounds_the_letters_and_is_not_found_as_text(build):
    pdf = build(card("I", "size: 60, color: red, stroke: blue, stroke_width: 1, align: center"))
    assert pdf.lines == ["I"]
    x, y = figure_of(chars_in_box(pdf.pages[0])[0]).centre
    across = [pdf.color_at(x + step / 5, y) for step in range(20)]
    assert (across[0], across[-1]) == ((255, 0, 0), (255, 255, 255))
    assert 4 <= across.count((0, 0, 255)) <= 5


def test_low_ink_keeps_outlined_letters_and_drops_their_outline(build):
    pdf = build(card("Hello", "color: white, stroke: black, stroke_width: 1"), low_ink=True)
    assert pdf.lines == ["Hello"]
    assert not [each for each in pdf.pages[0].shapes if each["stroke"] and each["width"] < 20]


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_alignment(build, align, share):
    page = build(card("Hello there", f"align: {align}, size: 12")).pages[0]
    chars, box = chars_in_box(page), box_on(page)
    left, right = chars[0]["x0"] * MM, chars[-1]["x1"] * MM
    assert left - box.left == pytest.approx((55 - (right - left)) * share, abs=0.02)
    assert chars[0]["size"] == pytest.approx(12)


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
        ("Pay :haerts:", "did you mean 'hearts'?"),
        ("Cost:haerts:", "did you mean 'hearts'?"),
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
        ("rect", "{text: Hello, box: [4, 36.4, 30, 9]}", False),
        ("rect", "{text: Hello, box: [4, 50, 30, 9]}", True),
        ("rect", "{group: [{text: Hello}], at: [20, 5], rotate: -90}", True),
    ],
)
def test_text_off_the_piece_is_a_warning(build, shape, element, is_stray):
    source = f"components: {{tiles: {{size: 40, shape: {shape}, back: [{element}]}}}}"
    warnings = build(source, warns=is_stray).warnings
    assert ["'Hello' runs off" in warning for warning in warnings] == [True] * is_stray


@pytest.mark.parametrize(
    "element",
    [
        "{text: ':coin::coin::coin:', box: [32, 5, 40, 9], size: 14}",
        "{row: [{for: n in range(4), icon: coin}], box: [20, 5, 40, 7]}",
        "{text: gjpqy, box: [4, 36.8, 30, 9]}",
    ],
)
def test_icons_and_tails_off_the_piece_are_a_warning_too(build, element):
    (warning,) = build(f"components: {{a: {{size: 40, front: [{element}]}}}}", warns=True).warnings
    assert "runs off" in warning


def test_text_that_a_group_scales_out_of_sight_is_a_warning(build):
    source = "components: {a: {front: [{group: [{text: Hello}], scale: 0.25}]}}"
    assert "2.2 pt, too small to read" in build(source, warns=True).warnings[0]


@pytest.mark.parametrize(
    ("value", "expected"), [("", "Gain 1 now."), ("Sun", "Sun Gain 1 Sun now.")]
)
def test_markup_around_a_blank_field_prints_nothing(build, value, expected):
    text = "**{{ word }}** Gain 1 *{{ word }}* :{{ word | lower }}: now."
    pdf = build(f'components: {{a: {{items: [{{word: "{value}"}}], front: [text: "{text}"]}}}}')
    assert pdf.lines == [expected]


def test_only_a_raw_block_keeps_markup_around_a_template(build):
    source = 'components: {a: {items: [{word: ""}], front: [text: "%s"]}}'
    assert build(source % "**{{ word }}** {% if true %}Draw{% endif %}").lines == ["Draw"]
    assert build(source % "{% raw %}**{{ word }}**{% endraw %}").lines == ["{{ word }}"]


def test_italics_can_end_within_a_word(build):
    chars = chars_in_box(build(card("*Orc*s")).pages[0])
    assert ["Italic" in char["fontname"] for char in chars] == [True, True, True, False]


def test_an_icon_among_outlined_words_is_outlined(build):
    page = build(card(":heart:", "color: white, stroke: red")).pages[0]
    assert [each for each in page.shapes if each["stroke"] and each["stroking_color"] == (1, 0, 0)]


def ink_outside_the_box(write, text, more):
    """In millimetres, from a picture of the card."""
    pdf = Pdf(punchboard.build(write("game.yaml", card(text, more))).files[0])
    box = box_on(pdf.pages[0])
    around = (box.left - 3, box.top - 15, box.right + 3, box.bottom + 15)
    picture = pdf.image(0, 8).crop([round(8 * side) for side in around])
    left, top, right, bottom = (side / 8 for side in ImageOps.invert(picture).getbbox())
    return max(3 - left, 15 - top, right - 58, bottom - 45)


@pytest.mark.parametrize(
    "text", ["one\ntwo\nthree\nfour\nfive\nsix", "W" * 40], ids=["tall", "wide"]
)
@pytest.mark.parametrize("min_size", [6, 23])
def test_tall_or_wide_text_stays_in_its_box(write, text, min_size):
    assert ink_outside_the_box(write, text, f"size: 23, min_size: {min_size}") < 0.25


WORDS = [
    *("a", "Quigley", "**bold words**", "*jiffy f*", "W" * 40, "x-ray", "ÅỄǺ", "Ą̧q̣̣g", "\n", "\n- "),
    *(":hearts:", ":die-5:", "★", "∫", "火", "مرحبا بكم", "שָׁלוֹם", "क्षत्रिय कृृ", "ไม้ปู่"),
]
CHOICES = {
    "align": ["left", "center", "right", "justify"],
    "valign": ["top", "middle", "bottom"],
    "line_height": ["", 0.7, 2],
    "paragraph_gap": ["", 2],
    "stroke": ["", "blue"],
    "stroke_width": ["", 1],
    "bullet": ["", "':star:'"],
    "italic": ["", "true"],
    "rotate": ["", 180],
    "size": range(7, 90),
}


@pytest.mark.parametrize("seed", range(60))
def test_all_ink_stays_in_the_box(write, seed):
    rng = random.Random(seed)
    text = " ".join(["a", *rng.choices(WORDS, k=rng.choice([1, 4, 10, 40, 200]))])
    more = ", ".join(f"{key}: {rng.choice(values)}" for key, values in CHOICES.items())
    assert ink_outside_the_box(write, text, more) < 0.25
