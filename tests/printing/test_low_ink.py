"""`--low-ink`, measured in rendered pages."""

import random
from functools import partial
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

import punchboard
from support.cards import face
from support.pdf import Pdf, figure_of, rgb_of


def ink_of(pdf):
    pages = (pdf.image(number, 4).convert("L") for number in range(len(pdf.pages)))
    return sum(ImageStat.Stat(ImageOps.invert(page)).sum[0] for page in pages)


def darkness(image, figure, pixels_per_mm=10):
    crop = image.convert("L").crop([round(side * pixels_per_mm) for side in figure])
    return ImageOps.invert(crop)


@pytest.fixture(scope="module")
def fuji(tmp_path_factory):
    cards = ["volcano", "rubble", "landscape", "village", "skills", "equipment", "eruption-tokens"]
    build = partial(punchboard.build, "fuji", only=cards)
    return [
        Pdf(build(tmp_path_factory.mktemp("out"), low_ink=low_ink).files[0])
        for low_ink in (False, True)
    ]


def test_fuji_takes_a_small_part_of_the_ink_and_no_colour(fuji):
    coloured, plain = fuji
    assert ink_of(plain) < 0.2 * ink_of(coloured)
    for number in range(len(plain.pages)):
        assert plain.image(number, 2).convert("HSV").getchannel("S").getbbox() is None


def test_every_letter_stays_where_it_was_and_is_dark(fuji):
    for coloured, plain in zip(*(pdf.pages for pdf in fuji), strict=True):
        assert [(char["text"], figure_of(char)) for char in plain.chars] == [
            (char["text"], pytest.approx(figure_of(char), abs=0.001)) for char in coloured.chars
        ]
        assert all(max(rgb_of(char)) < 110 for char in plain.chars)


@pytest.mark.parametrize(
    "beneath",
    [
        "{rect: full, fill: black}",
        "{rect: [5, 5, 50, 20], fill: navy}",
        "{ellipse: [18, 8, 4.4, 4.4], fill: black}",
        "{icon: hearts, box: [16, 6, 8, 8], color: black}",
        "{line: [[5, 10], [50, 10]], stroke: black, stroke_width: 6}",
        "{image: dark.png}",
    ],
)
def test_white_text_on_anything_dark_becomes_black_on_light(build, beneath):
    Image.new("RGB", (600, 600), "#101030").save("dark.png")
    text = "{text: '7', box: [18, 8, 4.4, 4.4], size: 8, color: white, align: center}"
    pdf = build(f"components: {{card: {{front: [{beneath}, {text}]}}}}", low_ink=True)
    levels = darkness(pdf.image(0, 10), figure_of(pdf.pages[0].chars[0]))
    assert levels.getextrema()[1] > 200
    assert ImageStat.Stat(levels).median[0] < 60


def test_a_white_icon_still_shows(build):
    front = "[{rect: full, fill: navy}, {text: ':sun: X', box: [20, 20, 30, 9], color: white}]"
    pdf = build(f"components: {{card: {{front: {front}}}}}", low_ink=True)
    letter = figure_of(next(char for char in pdf.pages[0].chars if char["text"] == "X"))
    beside = letter._replace(left=letter.left - 4.5, right=letter.left - 1)
    assert ImageStat.Stat(darkness(pdf.image(0, 10), beside)).mean[0] > 50


@pytest.mark.parametrize(
    "front",
    [
        '{rect: full, fill: "{{ color }}"}',
        '{ellipse: [4, 4, 12, 12], fill: "{{ color }}"}',
        '{icon: meeple, color: "{{ color }}"}',
        '{line: [[2, 10], [18, 10]], stroke: "{{ color }}", stroke_width: 2}',
        '{line: [[2, 10], [18, 10]], stroke: "{{ color }}", stroke_width: 0.4}',
    ],
)
def test_pieces_told_apart_by_colour_alone_still_differ(build, front):
    colors = ["red", "darkorange", "gold", "green", "teal", "blue", "purple", "hotpink"]
    items = [{"color": color} for color in colors]
    source = f"components: {{tokens: {{size: 20, items: {items}, front: [{front}]}}}}"
    image = build(source, low_ink=True, marks="none").image(0, 10)
    left = (210 - 10 * 20) / 2
    top = (297 - 14 * 20) / 2
    tokens = [
        darkness(image, (left + 20 * n + 0.2, top + 0.2, left + 20 * n + 19.8, top + 19.8))
        for n in range(len(colors))
    ]
    for first, second in combinations(tokens, 2):
        assert sum(ImageChops.difference(first, second).histogram()[80:]) > 20


@pytest.mark.parametrize(
    ("element", "on_its_edge"),
    [
        ("{polygon: [[0, 0], [40, 0], [0, 40]], fill: red}", (20, 20)),
        ("{ellipse: trim, fill: red}", (5.86, 5.86)),
        ("{path: 'M0 0H40V40H0Z M9 9V31H31V9Z', fill: red}", (9, 20)),
    ],
)
def test_a_figure_that_spans_the_piece_is_not_taken_for_its_background(build, element, on_its_edge):
    pdf = build(f"components: {{tile: {{size: 40, front: [{element}]}}}}", low_ink=True)
    left, top, _, _ = pdf.pages[0].filled((255, 255, 255))[0]
    x, y = left + on_its_edge[0], top + on_its_edge[1]
    assert darkness(pdf.image(0, 10), (x - 0.3, y - 0.3, x + 0.3, y + 0.3)).getextrema()[1] > 100


def test_pieces_that_low_ink_cannot_tell_apart_are_a_warning(build):
    source = """
        components:
          runes:
            items: [{id: hot, ink: red}, {id: cold, ink: blue}]
            front: [{text: Rune, color: "{{ ink }}"}]
    """
    (warning,) = build(source, low_ink=True, warns=True).warnings
    assert "runes 'cold' looks the same as one of runes 'hot'" in warning


@pytest.mark.parametrize("ground", ["white", (0, 0, 0, 0)])
def test_pictures_that_differ_only_in_colour_are_a_warning(build, ground):
    for name, color, digit in (("a", "#d02020", "3"), ("b", "#2040d0", "3"), ("c", "#2040d0", "8")):
        art = Image.new("RGBA", (300, 300), ground)
        ImageDraw.Draw(art).ellipse((30, 30, 270, 270), color)
        ImageDraw.Draw(art).text((140, 130), digit, "white", font_size=30)
        art.save(f"{name}.png")
    items = [{"id": name} for name in "abc"]
    front = "[{image: '{{ id }}.png'}]"
    source = f"components: {{discs: {{size: 25, items: {items}, front: {front}}}}}"
    (warning,) = build(source, low_ink=True, warns=True).warnings
    assert "discs 'b' looks the same as one of discs 'a'" in warning


def test_backs_that_low_ink_cannot_tell_apart_are_a_warning(build):
    source = """
        components:
          spells: {back: [{rect: full, fill: "#000080"}]}
          curses: {back: [{rect: full, fill: "#1010a0"}]}
    """
    assert "looks the same" in build(source, low_ink=True, warns=True).warnings[0]
    build(source.replace("#1010a0", "royalblue"), low_ink=True)


@pytest.mark.parametrize(
    "mark",
    [
        "icon: round-star, box: [X, 10, 8, 8], color: COLOR",
        "ellipse: [X, 12, 4, 4], stroke: black, fill: COLOR",
    ],
)
@pytest.mark.parametrize(
    ("ground", "on", "off"),
    [
        ("white", "gold", "lightgrey"),
        ("white", "black", "darkgrey"),
        ("white", "red", "white"),
        ("navy", "gold", "dimgrey"),
    ],
)
def test_a_rating_of_one_in_three_still_reads_so(build, mark, ground, on, off):
    marks = [
        mark.replace("X", str(x)).replace("COLOR", color)
        for x, color in ((10, on), (20, off), (30, off))
    ]
    front = f"[{{rect: trim, fill: {ground}}}, {{{'}, {'.join(marks)}}}]"
    pdf = build(f"components: {{card: {{front: {front}}}}}", low_ink=True)
    left, top, _, _ = pdf.pages[0].filled((255, 255, 255))[0]
    inset = 4 if "icon" in mark else 2
    middles = [pdf.color_at(left + x + inset, top + 14)[0] for x in (10, 20, 30)]
    assert middles == [0, 255, 255]


def test_watermarks_and_shadows_stay_behind_the_text(build):
    source = """
        components:
          card:
            front:
              - {text: "7", size: 150, color: "#eee", align: center}
              - {text: Draw, box: [25, 25, 30, 9]}
              - {text: Q, box: [5.3, 70.3, 9, 9], color: black}
              - {text: Q, box: [5, 70, 9, 9], color: white}
              - {text: Z, box: [25, 70, 9, 9], color: "#00000000"}
    """
    pdf = build(source, low_ink=True)
    seven, draw, _, _, _, shadow, lit, hidden = pdf.pages[0].chars[:8]
    assert [rgb_of(char)[0] for char in (seven, draw, shadow, lit)] == [205, 0, 205, 0]
    assert darkness(pdf.image(0, 10), figure_of(hidden)).getbbox() is None


def test_a_reprint_of_one_item_has_the_same_patterns(write):
    source = """
        components:
          gems:
            items: [{id: ruby, hue: red}, {id: jade, hue: green}]
            front: [{ellipse: [9, 9, 20, 20], fill: "{{ hue }}"}]
    """
    punchboard.build(write("game.yaml", source), low_ink=True)
    assert punchboard.build("game.yaml", low_ink=True, only=["ruby"], changed=True).files == ()


def test_a_shape_far_larger_than_its_piece_has_a_bounded_pattern(build):
    front = '[{group: [{rect: [0.01, 0.01, 5000, 5000], fill: "{{ color }}"}], scale: 900}]'
    source = f"components: {{a: {{items: [{{color: red}}, {{color: blue}}], front: {front}}}}}"
    assert len(build(source, low_ink=True).data) < 200_000


def test_a_busy_picture_takes_little_ink(build):
    noise = random.Random(1).randbytes(3 * 120 * 160)
    Image.frombytes("RGB", (120, 160), noise).resize((480, 640), Image.NEAREST).save("art.png")
    source = "components: {card: {count: 9, front: [{image: art.png}]}}"
    assert ink_of(build(source, low_ink=True)) < 0.3 * ink_of(build(source))


@pytest.mark.parametrize(
    ("ground", "figure"),
    [("navy", "white"), ("white", "black"), ("#c00000", "#007000"), ((0, 0, 0, 0), "white")],
)
def test_a_figure_in_a_picture_keeps_its_edges(build, ground, figure):
    art = Image.new("RGBA", (400, 400), ground)
    ImageDraw.Draw(art).rectangle((100, 100, 300, 300), figure)
    art.save("art.png")
    pdf = build("components: {a: {size: 40, front: [{image: art.png, box: trim}]}}", low_ink=True)
    left, top, _, _ = figure_of(pdf.pages[0].images[0])
    image = pdf.image(0, 10)
    assert darkness(image, (left + 9, top + 18, left + 11, top + 22)).getextrema()[1] > 100
    assert darkness(image, (left + 2, top + 2, left + 8, top + 8)).getextrema()[1] < 20


def test_the_colours_of_a_tiles_edges_are_told_apart_by_pattern(build):
    tiles = "[{sides: red blue - -}, {sides: blue red - -}]"
    source = (
        f'components: {{a: {{size: [40, 60], items: {tiles}, front: [edges: "{{{{ sides }}}}"]}}}}'
    )
    assert build(source, low_ink=True).warnings == []
    one = 'components: {a: {size: [40, 60], front: [edges: "%s - -"]}}'
    assert ink_of(build(one % "red blue", low_ink=True)) > 1.2 * ink_of(
        build(one % "red red", low_ink=True)
    )


def test_a_dashed_line_stays_dashed(build):
    source = "components: {a: {front: [{line: [[5, 5], [50, 5]], dash: [2, 1]}]}}"
    dashes = [line["dash"] for line in build(source, low_ink=True).pages[0].lines]
    assert any(dash and dash[0] for dash in dashes)


def test_a_nearly_transparent_line_stays_faint(build):
    lines = [
        f"{{line: [[5, {y}], [55, {y}]], stroke: '{color}'}}"
        for y, color in ((20, "#0000ff20"), (40, "blue"))
    ]
    page = build(face(*lines), low_ink=True).pages[0]
    drawn = [each for each in page.lines if figure_of(each).size[0] == pytest.approx(50, abs=0.01)]
    assert [rgb_of(each, "stroking_color")[0] for each in drawn] == [205, 60]
