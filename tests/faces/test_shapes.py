"""Shapes, gradients, opacity and groups."""

import pytest

import punchboard
from support.cards import BLUE, CARD, RED, SVG, boxes, color_on_card, face

PURPLE = (128, 0, 127)


def test_repeats_and_groups_place_their_children(build):
    element = """{for: "n in range(3)", let: {x: "{{ 10 + n * 20 }}"}, at: ["{{ x }}", 30],
        rotate: 90, scale: 2, group: [{rect: [0, 0, 5, 1], fill: red}]}"""
    page = build(face(element)).pages[0]
    card = page.filled((254, 254, 254))[0]
    found = [
        side
        for bar in page.filled(RED)
        for side in (bar.right - card.left, bar.top - card.top, *bar.size)
    ]
    assert found == pytest.approx([10, 30, 2, 10, 30, 30, 2, 10, 50, 30, 2, 10], abs=0.01)


def test_elements_paint_in_order_with_styles_and_named_colours(build):
    top = "colors: {fire: '#f00'}\nstyles: {hot: {fill: fire, size: 20}}"
    elements = (
        "{rect: [0, 0, 60, 30], style: hot}",
        "{ellipse: [0, 0, 20, 20], style: hot, fill: blue}",
        "{polygon: [[0, 40], [20, 40], [0, 60]], fill: blue}",
        "{path: M 40 40 h 20 v 20 z, fill: fire}",
        "{line: [[30, 40], [30, 60]], stroke: blue, stroke_width: 2}",
    )
    pdf = build(face(*elements, top=top))
    spots = [(10, 10), (1, 1), (5, 45), (55, 45), (30, 50)]
    assert [color_on_card(pdf, *spot) for spot in spots] == [BLUE, RED, BLUE, RED, BLUE]
    assert not any(shape["stroke"] for shape in pdf.pages[0].shapes)


def test_a_repeated_face_keeps_its_transparency(build):
    pdf = build(
        face("{rect: trim, fill: red}", "{rect: trim, fill: '#0000ff80'}", items="[{count: 3}]")
    )
    assert color_on_card(pdf, 30, 30, card=2) == pytest.approx((127, 0, 128), abs=2)


@pytest.mark.parametrize(
    ("fill", "red", "between", "blue"),
    [
        ("{linear: [red, blue]}", (30, 0.3), (5, 30), (30, 59.7)),
        ("{linear: [red, blue], angle: 90}", (0.3, 30), (30, 5), (59.7, 30)),
        ("{linear: [red, blue], angle: 45}", (0.3, 59.7), (10, 10), (59.7, 0.3)),
        ("{linear: [red, blue], stops: [0.5, 75%]}", (30, 29), (30, 37.5), (30, 46)),
        ("{radial: [red, blue]}", (30, 30), (45, 30), (2, 2)),
        ('{linear: ["{{ hue }}", blue]}', (30, 0.3), (5, 30), (30, 59.7)),
    ],
)
def test_gradients_run_their_way_on_every_copy(build, fill, red, between, blue):
    pdf = build(face(f"{{rect: full, fill: {fill}}}", items="[{hue: red, count: 2}]"))
    for spot, color in ((red, RED), (between, PURPLE), (blue, BLUE)):
        assert color_on_card(pdf, *spot, card=1) == pytest.approx(color, abs=6)


def test_a_gradient_fades_to_transparent_without_darkening(build):
    pdf = build(
        face("{rect: trim, fill: blue}", "{rect: trim, fill: {linear: [red, transparent]}}")
    )
    assert color_on_card(pdf, 30, 30) == pytest.approx(PURPLE, abs=4)
    assert color_on_card(pdf, 30, 59.7) == pytest.approx(BLUE, abs=4)


def test_a_group_fades_as_one(build):
    squares = "[{rect: [0, 0, 40, 40], fill: lime}, {rect: [0, 0, 50, 50], fill: red}]"
    pdf = build(face("{rect: trim, fill: blue}", f"{{group: {squares}, opacity: 0.5}}"))
    assert color_on_card(pdf, 20, 20) == pytest.approx(PURPLE, abs=2)


def test_a_dashed_line_has_gaps(build):
    pdf = build(face("{line: [[0, 30], [60, 30]], stroke: red, stroke_width: 4, dash: [10, 5]}"))
    assert [color_on_card(pdf, x, 30) for x in (9, 11, 14, 16)] == [RED, CARD, CARD, RED]


def test_a_polygon_turns_about_its_middle(build):
    pdf = build(face("{polygon: [[10, 25], [50, 25], [30, 35]], fill: red, rotate: 90}"))
    assert boxes(pdf, RED) == [[25, 10, 10, 40]]


def test_a_group_with_a_box_is_a_piece_to_its_children(build):
    children = '[{rect: full, fill: red}, {rect: [1, 2, "{{ box.width / 2 }}", 3], fill: blue}]'
    pdf = build(face(f"{{group: {children}, box: [10, 20, 30, 15]}}"))
    assert boxes(pdf, RED) + boxes(pdf, BLUE) == [[10, 20, 30, 15], [11, 22, 15, 3]]


def test_a_clip_that_cuts_text_is_a_warning(build):
    group = "{group: [{rect: full, fill: red}, {text: Hello, valign: %s, align: center}], %s}"
    clip = "box: [10, 10, 40, 40], clip: circle"
    pdf = build(face(group % ("middle", clip)))
    assert [color_on_card(pdf, 12, 12), color_on_card(pdf, 30, 12)] == [CARD, RED]
    (warning,) = build(face(group % ("top, size: 30", clip)), warns=True).warnings
    assert "the clip cuts through the text 'Hello'" in warning


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ("{rect: full, fill: {linaer: [red, blue]}}", "did you mean 'linear'"),
        ("{rect: full, fill: {linear: [red]}}", "2 to 100 colours"),
        ("{rect: full, fill: [red, blue]}", "a gradient as"),
        ("{rect: full, fill: {linear: [red, blue], stops: [1, 0]}}", "rise from 0 to 1"),
        ("{rect: full, stroke: {linear: [red, blue]}}", "only a fill"),
        ("{rect: full, opacity: 50}", "from 0 to 1"),
        ("{text: Hi, outline: white}", "use stroke"),
        ("{image: a.png, clip: cirlce}", "did you mean 'circle'"),
    ],
)
def test_a_bad_paint_is_refused(write, element, expected):
    with pytest.raises(punchboard.InputError, match=expected):
        punchboard.load(write("game.yaml", face(element)))


def test_a_dies_pips_can_be_icons(build, write):
    write("block.svg", SVG % '<rect x="10" y="10" width="20" height="20"/>')
    die = "{die: 3, pip: block, box: [10, 10, 40, 40], color: red}"
    pips = boxes(build(face(die, top="icons: {block: block.svg}")), RED)
    middles = [x + width / 2 for x, _, width, _ in pips]
    assert middles == pytest.approx([40.56, 30, 19.44], abs=0.02)
