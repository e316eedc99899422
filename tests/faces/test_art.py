"""Pictures and icons from the user's files."""

import base64
import random
from pathlib import Path

import pypdf
import pytest
from PIL import Image

import punchboard
from support.cards import BLUE, CARD, RED, SVG, WHITE, color_on_card, encoded, face
from support.pdf import Pdf


def red_beside_blue():
    image = Image.new("RGB", (800, 400), RED)
    image.paste(BLUE, (400, 0, 800, 400))
    return image


def stored_images(pdf):
    """The size of each image in the file."""
    reader = pypdf.PdfReader(pdf.path)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    return [
        (each["/Width"], each["/Height"])
        for each in objects
        if isinstance(each, dict) and each.get("/Subtype") == "/Image"
    ]


@pytest.mark.parametrize(("fit", "corner"), [("cover", RED), ("stretch", RED), ("contain", WHITE)])
@pytest.mark.parametrize("file_format", ["png", "jpeg", "webp"])
def test_pictures_fit_their_box(build, write, fit, corner, file_format):
    write(f"art/a.{file_format}", encoded(red_beside_blue(), file_format))
    pdf = build(face(f"{{image: art/a.{file_format}, box: [10, 10, 40, 40], fit: {fit}}}"))
    for spot, color in (((12, 12), corner), ((20, 30), RED), ((40, 30), BLUE), ((55, 30), WHITE)):
        assert color_on_card(pdf, *spot) == pytest.approx(color, abs=4)


def test_a_photo_is_turned_upright(build, write):
    exif = Image.Exif()
    exif[0x0112] = 6
    write("a.jpg", encoded(red_beside_blue(), "jpeg", exif=exif))
    pdf = build(face("{image: a.jpg}"))
    assert color_on_card(pdf, 50, 10) == pytest.approx(RED, abs=4)
    assert color_on_card(pdf, 10, 50) == pytest.approx(BLUE, abs=4)


@pytest.mark.parametrize(
    ("image", "expected"),
    [
        (Image.new("I;16", (400, 400), 0x8080), (128, 128, 128)),
        (Image.new("RGBA", (400, 400), (0, 0, 255, 128)), (127, 0, 128)),
    ],
)
def test_deep_grey_and_translucent_pictures_keep_their_tone(build, write, image, expected):
    write("a.png", encoded(image, "png"))
    pdf = build(face("{rect: trim, fill: red}", "{image: a.png}", items="[{count: 2}]"))
    assert color_on_card(pdf, 30, 30) == pytest.approx(expected, abs=2)


def test_paths_are_relative_to_the_file_that_names_them(build, write):
    write("data/cards.csv", "name,image\nElf,a.png")
    write("data/a.png", encoded(Image.new("RGB", (400, 400), BLUE), "png"))
    write("a.png", encoded(Image.new("RGB", (400, 400), RED), "png"))
    elements = ("{image: a.png}", '{image: "{{ image }}", box: [0, 0, 20, 20]}')
    pdf = build(face(*elements, items="data/cards.csv"))
    assert [color_on_card(pdf, 10, 10), color_on_card(pdf, 40, 40)] == [BLUE, RED]


def test_an_svg_icon_stays_vector_and_can_be_tinted(build, write):
    write(
        "a.svg",
        SVG % '<g transform="translate(10 10)"><circle cx="10" cy="10" r="5" fill="red"/></g>',
    )
    icons = ("{icon: dot, box: [0, 0, 20, 20]}", "{icon: dot, box: [20, 20, 40, 40], color: blue}")
    page = build(face(*icons, top="icons: {dot: a.svg}")).pages[0]
    card, (own,), (tinted,) = page.filled((254, 254, 254))[0], page.filled(RED), page.filled(BLUE)
    assert (*own.size, *tinted.size) == pytest.approx((10, 10, 20, 20), abs=0.1)
    assert own.centre == pytest.approx((card.left + 10, card.top + 10), abs=0.1)
    assert not page.images


@pytest.mark.parametrize("size", ['height="16"', 'width="1em" height="1em"'])
def test_an_svg_fills_its_box_whatever_size_it_states(build, write, size):
    body = '<circle cx="20" cy="20" r="10" fill="rebeccapurple"/>'
    write("a.svg", SVG.replace("viewBox", f"{size} viewBox") % body)
    (disc,) = build(face("{image: a.svg, box: trim}")).pages[0].filled((102, 51, 153))
    assert disc.size == pytest.approx((60, 60), abs=0.1)


@pytest.mark.parametrize(
    ("under", "warns", "centre"),
    [
        ('<path d="M10 10h20v20H10z"/>', False, RED),
        ('<circle cx="20" cy="20" r="10"/>', True, WHITE),
    ],
)
def test_a_tint_never_merges_a_figure_with_its_ground(build, write, under, warns, centre):
    write("a.svg", SVG % f'{under}<rect x="18" y="18" width="4" height="4" fill="#fff"/>')
    pdf = build(face("{icon: a, color: red}", top="icons: {a: a.svg}"), warns=warns)
    assert color_on_card(pdf, 30, 30) == centre != color_on_card(pdf, 15, 30)


SQUARE = 'x="10" y="10" width="20" height="20"'
LEFT_HALF = '<rect x="10" y="10" width="10" height="20" fill="white"/>'
HALF_RED = (254, 127, 127)


@pytest.mark.parametrize(
    ("body", "left", "right"),
    [
        (
            '<linearGradient id="g"><stop offset=".5" stop-color="red"/>'
            '<stop offset=".5" stop-color="red" stop-opacity=".5"/></linearGradient>'
            f'<rect {SQUARE} fill="url(#g)"/>',
            RED,
            HALF_RED,
        ),
        (f'<mask id="m">{LEFT_HALF}</mask><rect {SQUARE} fill="red" mask="url(#m)"/>', RED, CARD),
        (
            f'<clipPath id="c">{LEFT_HALF}</clipPath>'
            f'<g clip-path="url(#c)"><rect {SQUARE} fill="red"/></g>',
            RED,
            CARD,
        ),
        (
            f'<g opacity=".5"><rect {SQUARE} fill="blue"/><rect {SQUARE} fill="red"/></g>',
            HALF_RED,
            HALF_RED,
        ),
        (
            '<filter id="f"><feFlood flood-color="blue"/></filter>'
            f'<rect {SQUARE} filter="url(#f)"/>',
            BLUE,
            BLUE,
        ),
        (f"<style>g > rect {{ fill: blue }}</style><g><rect {SQUARE}/></g>", BLUE, BLUE),
        (f'<rect {SQUARE} class="a"/><style>.a {{ fill: blue }}</style>', BLUE, BLUE),
        (f'<style>.a{{fill:red}} .b{{fill:blue}}</style><rect {SQUARE} class="b a"/>', BLUE, BLUE),
        (f'<rect {SQUARE} fill="red" fill-opacity="50%"/>', HALF_RED, HALF_RED),
        ('<path d="M1 10V30" stroke="red" transform="scale(12 1)"/>', RED, CARD),
        (
            f'<image {SQUARE} preserveAspectRatio="none" href="data:image/png;base64,'
            f'{base64.b64encode(encoded(red_beside_blue(), "png")).decode()}"/>',
            RED,
            BLUE,
        ),
    ],
    ids=[
        "gradient",
        "mask",
        "clip",
        "opacity",
        "filter",
        "selector",
        "late-style",
        "classes",
        "percent",
        "uneven",
        "picture",
    ],
)
def test_svg_effects_are_painted(build, write, body, left, right):
    write("a.svg", SVG % body)
    pdf = build(face("{image: a.svg, box: trim}"))
    assert color_on_card(pdf, 15, 30) == pytest.approx(left, abs=3)
    assert color_on_card(pdf, 45, 30) == pytest.approx(right, abs=3)
    assert min(stored_images(pdf)[0]) / 60 * 25.4 >= 300


@pytest.mark.parametrize(("family", "warns"), [("sans-serif", False), ("Papyrus", True)])
def test_svg_text_is_drawn_and_a_change_of_font_is_told(build, write, family, warns):
    write(
        "a.svg",
        SVG % f'<text x="20" y="35" font-size="40" text-anchor="middle" '
        f'font-family="{family}" fill="red">I</text>',
    )
    pdf = build(face("{image: a.svg, box: trim}"), warns=warns)
    assert color_on_card(pdf, 30, 30) == RED
    assert all("'Papyrus'" in warning for warning in pdf.warnings)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f'<image {SQUARE} href="other.png"/>', "links to 'other.png'"),
        ('<use href="other.svg#a"/>', "links are never followed"),
        (f'<rect {SQUARE} fill="url(other.svg#a)"/>', "links are never followed"),
        (f'<image {SQUARE} href="data:image/png;base64,AAAA"/>', "cannot read"),
        ("<foreignObject>Hi</foreignObject>", "convert the text to paths"),
        ('<g id="a"><use href="#a"/></g>', "beyond the limit"),
        (f'<rect {SQUARE} fill="var(--ink)"/>', "a CSS variable"),
        ("", "nothing to draw"),
        ("<g>", "as SVG"),
    ],
)
def test_svg_that_would_lose_detail_is_refused(build, write, body, expected):
    write("other.png", encoded(red_beside_blue(), "png"))
    write("a.svg", SVG % body)
    with pytest.raises(punchboard.InputError, match=expected):
        build(face("{image: a.svg}"))


@pytest.mark.parametrize(
    ("clip", "inside", "outside"),
    [
        ("clip: circle", (11.5, 30), (14, 14)),
        ("clip: ellipse", (11.5, 30), (14, 14)),
        ("clip: hex-flat", (12, 30), (30, 11.5)),
        ("clip: hex-pointy", (30, 12), (11.5, 30)),
        ("clip: [[10, 10], [50, 10], [10, 50]]", (12, 12), (40, 40)),
        ("clip: M 50 50 H 10 L 50 10 Z", (40, 40), (12, 12)),
        ("radius: 10", (11, 30), (11, 11)),
    ],
)
def test_a_picture_is_clipped_to_any_shape(build, write, clip, inside, outside):
    write("a.png", encoded(Image.new("RGB", (300, 300), RED), "png"))
    pdf = build(face(f"{{image: a.png, box: [10, 10, 40, 40], {clip}}}"))
    assert [color_on_card(pdf, *inside), color_on_card(pdf, *outside)] == [RED, CARD]


def test_a_tint_keeps_a_stroked_mark_apart_from_its_ground(build, write):
    mark = '<path d="M15 20H25" fill="none" stroke="red" stroke-width="3"/>'
    write("a.svg", SVG % f'<circle cx="20" cy="20" r="10"/>{mark}')
    pdf = build(face("{icon: a, color: blue}", top="icons: {a: a.svg}"), warns=True)
    assert color_on_card(pdf, 30, 30) == RED


def test_a_nearly_black_icon_takes_its_texts_colour_and_keeps_its_border(build, write):
    border = f'<rect {SQUARE} fill="none" stroke="#231f20" stroke-width="6"/>'
    write("a.svg", SVG % f'{border}<circle cx="20" cy="20" r="2" fill="#231f20"/>')
    pdf = build(face("{text: ':a:', size: 100, color: blue}", top="icons: {a: a.svg}"))
    assert [color_on_card(pdf, x, 24) for x in (7, 14, 23)] == [BLUE, CARD, BLUE]


@pytest.mark.parametrize(
    "element", ["{image: a.png, rotate: 90, clip: piece}", "{group: [image: a.png], box: full}"]
)
def test_a_picture_that_fills_the_piece_runs_into_the_outer_bleed(build, write, element):
    write("a.png", encoded(Image.new("RGB", (600, 600), RED), "png"))
    pdf = build(face(element, size="size: [40, 60]"))
    assert [color_on_card(pdf, *spot) for spot in ((-1, 30), (20, 61), (1, 1))] == [RED] * 3


def test_a_picture_is_stored_once_however_it_is_named_and_placed(build, write):
    data = encoded(red_beside_blue(), "jpeg")
    write("a.jpg", data)
    write("art/copy.jpg", data)
    items = "[{art: a.jpg, w: 30, count: 20}, {art: ./a.jpg, w: 40}, {art: art/copy.jpg, w: 50}]"
    pdf = build(face('{image: "{{ art }}", box: [0, 0, "{{ w }}", 20]}', items=items))
    assert stored_images(pdf) == [(800, 400)]
    assert data in pdf.data


def test_a_picture_far_above_print_resolution_is_reduced_for_its_largest_use(build, write):
    noise = Image.frombytes("L", (300, 300), random.Random(1).randbytes(90_000))
    write("a.jpg", encoded(noise.resize((4000, 4000)), "jpeg"))
    pdf = build(
        face("{image: a.jpg, box: [0, 0, 10, 10]}", "{image: a.jpg, box: [0, 9, 2in, 2in]}")
    )
    assert stored_images(pdf) == [(800, 800)]


@pytest.mark.parametrize(
    ("element", "dpi"),
    [
        ("{image: a.png, box: [0, 0, 1in, 1in]}", None),
        ("{image: a.png, box: [0, 0, 2in, 1in]}", 75),
        ("{image: a.png, box: [0, 0, 2in, 1in], fit: contain}", None),
        ("{image: a.png, box: [0, 0, 1in, 1.5in], fit: stretch}", 100),
        ("{group: [{image: a.png, box: [0, 0, 1in, 1in]}], scale: 2}", 75),
        ("{icon: own, box: [0, 0, 2in, 2in]}", 75),
    ],
)
def test_a_picture_under_150_dpi_is_a_warning(build, write, element, dpi):
    write("a.png", encoded(Image.new("RGB", (150, 150), RED), "png"))
    warnings = build(face(element, top="icons: {own: a.png}"), warns=bool(dpi)).warnings
    assert [f"prints at {dpi} dpi" in warning for warning in warnings] == [True] * bool(dpi)


def test_one_file_is_found_as_art_and_as_an_icon_from_another_folder(write, monkeypatch):
    write("game/art/dot.png", encoded(Image.new("RGB", (300, 300), RED), "png"))
    elements = ("{image: art/dot.png, box: [0, 0, 20, 20]}", "{icon: dot, box: [30, 30, 20, 20]}")
    write("game/game.yaml", face(*elements, top="icons: {dot: art/dot.png}"))
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    pdf = Pdf(punchboard.build("../game").files[0])
    assert [color_on_card(pdf, 10, 10), color_on_card(pdf, 40, 40)] == [RED, RED]


def test_a_black_png_icon_takes_the_colour_of_its_text(build, write):
    image = Image.new("RGBA", (300, 300))
    image.paste((0, 0, 0, 255), (10, 10, 290, 290))
    write("a.png", encoded(image, "png"))
    pdf = build(face("{text: ':a:', size: 60, color: blue}", top="icons: {a: a.png}"))
    assert color_on_card(pdf, 15, 15) == BLUE
