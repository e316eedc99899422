"""The user's fonts, fallback, and scripts other than Latin."""

import pypdf
import pytest

import punchboard
from support.cards import WARNING_RED, color_on_card, face, letters
from support.fonts import ASCII, block_font
from support.pdf import MM

CHINESE = "天地玄黄宇宙洪荒日月盈昃辰宿列张寒来暑往秋收冬藏闰余成岁律吕调阳云腾致雨露结为霜"


def text_in(text, more=""):
    return f'{{text: "{text}", box: [5, 5, 50, 50], {more}}}'


def fonts_by_letter(pdf):
    return {char["text"]: char["fontname"].split("+")[1] for char in letters(pdf)}


@pytest.mark.parametrize("is_cff", [False, True], ids=["ttf", "otf"])
def test_the_users_font_is_embedded_and_drawn(build, write, is_cff):
    write("fonts/a.otf", block_font(ASCII, is_cff=is_cff))
    pdf = build(face(text_in("Hi", "font: own, size: 40"), top="fonts: {own: fonts/a.otf}"))
    assert fonts_by_letter(pdf) == {"H": "Blocks", "i": "Blocks"}
    for char in letters(pdf):
        assert char["at"].size[0] == pytest.approx(40 * MM)
        assert color_on_card(pdf, char["at"].left + 2, char["at"].centre[1]) == (0, 0, 0)


def test_two_fonts_with_one_name_stay_apart(build, write):
    write("a.ttf", block_font(ASCII))
    write("b.ttf", block_font(ASCII, advance=500))
    top = "fonts: {default: {regular: a.ttf, bold: b.ttf}}"
    wide, narrow = letters(build(face(text_in("x**x**"), top=top)))
    assert wide["width"] == pytest.approx(2 * narrow["width"])


def test_a_missing_style_is_imitated(build, write):
    write("a.ttf", block_font(ASCII))
    pdf = build(face(text_in("a **b** *c*"), top="fonts: {default: a.ttf}"))
    assert [fonts_by_letter(pdf)[each] for each in "abc"] == [
        "Blocks",
        "Blocks-Bold",
        "Blocks-Italic",
    ]


def test_a_fallback_draws_what_a_thin_font_lacks(build, write):
    write("a.ttf", block_font(ASCII))
    pdf = build(face(text_in("Ñandú⚔"), top="fonts: {default: a.ttf}"))
    fonts = fonts_by_letter(pdf)
    assert "".join(fonts) == "Ñandú⚔"
    assert [fonts[each] for each in "Ñandú"] == [
        "FiraGO-Regular",
        *["Blocks"] * 3,
        "FiraGO-Regular",
    ]
    assert fonts["⚔"].startswith("NotoSansSymbols")


def test_a_character_that_no_font_has_is_named_with_its_row(build, write):
    write("cards.csv", "name,rules\nElf,fine\nOrc,odd \U00013000")
    pdf = build(face(text_in("{{ rules }}"), items="cards.csv"), warns=True)
    (warning,) = pdf.warnings
    assert warning.startswith("cards.csv:3: warning: cards 'Orc', rules")
    assert "'\U00013000' (U+13000)" in warning


def test_the_cover_tells_of_a_missing_character_too(build):
    (warning,) = build(face(top="cover: true\nname: \U00013000"), warns=True).warnings
    assert "on the cover, no font has" in warning


def test_chinese_wraps_without_spaces_in_any_font_of_the_game(build, write):
    write("cjk.ttf", block_font(CHINESE))
    top = f"name: {CHINESE[:2]}\nfonts: {{cjk: cjk.ttf}}"
    pdf = build(face(text_in(CHINESE, "size: 12"), top=top))
    assert pdf.lines == [CHINESE[start : start + 11] for start in range(0, 40, 11)]
    assert f"{CHINESE[:2]} · sheet 1" in pdf.text
    assert not pdf.pages[0].filled(WARNING_RED)


def test_emphasis_needs_no_spaces_in_chinese(build, write):
    write("cjk.ttf", block_font(CHINESE))
    pdf = build(face(text_in("天*地*玄"), top="fonts: {cjk: cjk.ttf}"))
    assert fonts_by_letter(pdf) == {"天": "Blocks", "地": "Blocks-Italic", "玄": "Blocks"}


def test_a_line_of_chinese_never_starts_with_a_full_stop(build, write):
    write("cjk.ttf", block_font(CHINESE + "。"))
    pdf = build(face(text_in(f"{CHINESE[:11]}。", "size: 12"), top="fonts: {cjk: cjk.ttf}"))
    assert pdf.lines == [CHINESE[:10], f"{CHINESE[10]}。"]


@pytest.mark.parametrize(
    ("typed", "left_to_right"),
    [
        ("אבג דה", "הד גבא"),
        ("אב 12 גד!", "!דג 12 בא"),
        ("Say אב גד now", "Say דג בא now"),
        ("אב **גד** go on", "go on דג בא"),
        ("ابت 50%", "%50 تبا"),
    ],
)
def test_right_to_left_text_is_ordered_as_it_is_read(build, typed, left_to_right):
    chars = sorted(letters(build(face(text_in(typed)))), key=lambda char: char["x0"])
    assert "".join(char["text"] for char in chars) == left_to_right


def test_right_to_left_text_starts_at_the_top_right(build):
    chars = letters(build(face(text_in("א " + "בבב " * 20 + "ג"))))
    first, last = (next(char["at"] for char in chars if char["text"] == each) for each in "אג")
    assert first.right == pytest.approx(55, abs=0.1)
    assert first.bottom < last.top


def test_arabic_letters_join(build):
    pdf = build(face(text_in("ببب", "size: 50")))
    last, middle, first = letters(pdf)
    assert len({round(char["width"], 2) for char in (first, middle, last)}) > 1
    baseline = middle["at"].bottom - 0.265 * 50 * MM
    for x in (middle["at"].left, middle["at"].right):
        assert color_on_card(pdf, x, baseline - 0.6) == pytest.approx((0, 0, 0), abs=70)


def test_devanagari_forms_conjuncts_and_is_found_as_typed(build):
    pdf = build(face(text_in("क्ष कि क")))
    conjunct, _, with_vowel, _, alone = letters(pdf)
    assert (conjunct["text"], with_vowel["text"]) == ("क्ष", "कि")
    assert conjunct["width"] < 1.2 * alone["width"]
    assert "क्ष कि क" in pypdf.PdfReader(pdf.path).pages[0].extract_text()


@pytest.mark.parametrize(
    ("fonts", "element", "expected"),
    [
        ("{own: a.ttf}", "font: onw", "unknown font 'onw'; did you mean 'own'?"),
        ("{own: b.ttf}", "font: own", "there is no file 'b.ttf'"),
        ("{own: game.yaml}", "font: own", "cannot read 'game.yaml' as a font"),
        ("{own: {bold: a.ttf}}", "font: own", "needs 'regular'"),
        ("{own: locked.ttf}", "font: own", "forbids embedding"),
    ],
)
def test_a_font_at_fault_is_one_error(build, write, fonts, element, expected):
    write("a.ttf", block_font(ASCII))
    write("locked.ttf", block_font(ASCII, fsType=2))
    with pytest.raises(punchboard.InputError) as caught:
        build(face(text_in("Hi", element), top=f"fonts: {fonts}"))
    (error,) = caught.value.diagnostics
    assert expected in error.message
