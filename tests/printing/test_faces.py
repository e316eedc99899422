"""Templates, elements and art."""

import io
import json

import pytest
from PIL import Image

import punchboard

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 20 20">%s</svg>'


def face(*elements, items="[{name: Elf}]", top=""):
    """A 60 mm card whose cut is filled with near-white, so that it can be found."""
    listed = ", ".join(["{rect: trim, fill: '#fefefe'}", *elements])
    return f"{top}\ncomponents: {{cards: {{size: 60, items: {items}, front: [{listed}]}}}}"


def color_on_card(pdf, x, y, card=0):
    origin = pdf.pages[0].filled((254, 254, 254))[card]
    return pdf.color_at(origin.left + x, origin.top + y)


def encoded(image, file_format, **options):
    buffer = io.BytesIO()
    image.save(buffer, file_format, **options)
    return buffer.getvalue()


def red_beside_blue():
    image = Image.new("RGB", (200, 100), RED)
    image.paste(BLUE, (100, 0, 200, 100))
    return image


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ code }} {{ price }} {{ flies }}", "007 1.10 no"),
        (
            "{{ code + 1 }} {{ code * 2 }} {{ -code }} {{ 14 / code }} {{ code + price }}",
            "8 14 -7 2 8.1",
        ),
        ("{{ name + '!' }} {{ 'x' * code }} {{ name ~ code }}", "Elf! xxxxxxx Elf007"),
        (
            "{{ code == 7 }} {{ code == '007' }} {{ code > 10 }} {{ code > price }}",
            "true true false true",
        ),
        (
            "{{ 'air' if flies else 'land' }} {{ blank > 0 }} {{ blank | default(3) }}",
            "land false 3",
        ),
        ("{{ Move_Cost }} {{ range }} {{ max(code, 9) }} {{ tags }}", "2 5 9 a, b"),
        (
            "{{ code is odd }} {{ price | int }} [{{ blank + blank }}] {{ blank + blank + count }}",
            "true 1 [] 1",
        ),
        ("{% for tag in tags %}[{{ tag | upper }}]{% endfor %} {#1}", "[A][B] {#1}"),
    ],
)
def test_fields_print_as_typed_and_still_act_as_numbers(build, template, expected):
    items = """[{name: Elf, code: 007, price: 1.10, flies: no, blank: ,
        Move Cost: 2, range: 5, tags: [a, b]}]"""
    assert build(face(f"{{text: {json.dumps(template)}}}", items=items)).lines == [expected]


def test_constants_are_found_by_the_names_typed(build):
    element = '{text: "{{ constants.maxHP }} {{ constants.keys }}"}'
    assert build(face(element, top="constants: {maxHP: 6, keys: 3}")).lines == ["6 3"]


def test_conditions_are_decided_for_each_item(build):
    items = "[{cost: 0}, {cost: 10}, {cost: 2}, {}]"
    pdf = build(face('{text: "costs {{ cost }}", if: "cost > 1"}', items=items))
    assert " ".join(pdf.lines) == "costs 10 costs 2"


def test_parts_of_a_field_compare_as_numbers(build):
    element = '{for: "n in phases.split()", if: "n == 4", text: "phase {{ n }}"}'
    assert build(face(element, items="[{phases: 2 4}]")).lines == ["phase 4"]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("name.__class__", "unsafe"),
        ("9 ** (9 ** 9)", "too large"),
        ("'x' * 10 ** 9", "too large"),
        ("name > 3", "'Elf' is used as a number"),
        ("name | int", "'Elf' is used as a number"),
        ("piece.widht", "did you mean 'width'"),
        ("1 / 0", "division by zero"),
        ("name.upper", "not text"),
        ("move cost", "{{ move_cost }}"),
    ],
)
def test_a_template_that_cannot_be_worked_out_is_an_error(build, expression, expected):
    with pytest.raises(punchboard.InputError, match=expected):
        build(face(f'{{text: "{{{{ {expression} }}}}"}}'))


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
        (Image.new("I;16", (9, 9), 0x8080), (128, 128, 128)),
        (Image.new("RGBA", (9, 9), (0, 0, 255, 128)), (127, 0, 128)),
    ],
)
def test_deep_grey_and_translucent_pictures_keep_their_tone(build, write, image, expected):
    write("a.png", encoded(image, "png"))
    pdf = build(face("{rect: trim, fill: red}", "{image: a.png}", items="[{count: 2}]"))
    assert color_on_card(pdf, 30, 30) == pytest.approx(expected, abs=2)


def test_paths_are_relative_to_the_file_that_names_them(build, write):
    write("data/cards.csv", "name,image\nElf,a.png")
    write("data/a.png", encoded(Image.new("RGB", (9, 9), BLUE), "png"))
    write("a.png", encoded(Image.new("RGB", (9, 9), RED), "png"))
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


@pytest.mark.parametrize(
    "body",
    [
        "<text>Hi</text>",
        '<g opacity=".2"><rect width="5" height="5" style="opacity:1"/></g>',
        '<rect width="5" height="5" stroke="red" paint-order="stroke fill"/>',
        '<rect width="5" height="5" fill="url(#fade)"/>',
        '<g mask="url(#m)"><rect width="5" height="5"/></g>',
        '<clipPath id="c"><rect width="1" height="1"/></clipPath>'
        '<g clip-path="url(#c)"><rect width="5" height="5"/></g>',
        '<style>rect { filter: url(#blur) }</style><rect width="5" height="5"/>',
    ],
)
def test_svg_that_would_lose_detail_is_refused(build, write, body):
    write("a.svg", SVG % body)
    with pytest.raises(punchboard.InputError, match="export it as PNG"):
        build(face("{image: a.svg}"))


@pytest.mark.parametrize(
    "shape", ["kind: card", "{kind: token, shape: circle}", "{kind: tile, shape: hex-flat}"]
)
def test_the_default_face_shows_an_items_fields(build, shape):
    items = "[{name: Elf, text: Quick, icon: hearts, color: blue}]"
    pdf = build(f"components: {{pieces: {{{shape.strip('{}')}, items: {items}}}}}")
    assert pdf.lines == ["Elf", "Quick"]
    assert pdf.pages[0].filled(BLUE)
    assert "game-icons.net, CC BY 3.0" in pdf.text
