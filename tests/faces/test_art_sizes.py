"""Art fills its box, whatever units it is drawn in."""

import pytest
from PIL import Image

from support.cards import BLUE, CARD, RED, color_on_card, encoded, face

IMAGE = "{image: NAME, box: [10, 10, 40, 40], fit: stretch}"
GRADIENT = '<linearGradient id="g"><stop stop-color="gold"/></linearGradient>'


def assert_red_beside_blue(pdf):
    for y in (10.6, 49.4):
        for x, color in ((10.6, RED), (29.4, RED), (30.6, BLUE), (49.4, BLUE), (51, CARD)):
            assert color_on_card(pdf, x, y) == pytest.approx(color, abs=4), (x, y)


def svg_of(width, height, more=""):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{more}'
        f'<rect width="{width}" height="{height}" fill="blue"/>'
        f'<rect width="{width / 2}" height="{height}" fill="red"/></svg>'
    )


@pytest.mark.parametrize("more", ["", GRADIENT], ids=["vector", "painted"])
@pytest.mark.parametrize("size", [(0.001, 0.002), (1.4, 1), (2.5, 3.5), (10.4, 7.6), (5e7, 3e7)])
def test_an_svg_with_a_small_fractional_or_vast_view_box(build, write, size, more):
    write("a.svg", svg_of(*size, more))
    assert_red_beside_blue(build(face(IMAGE.replace("NAME", "a.svg"))))


@pytest.mark.parametrize("name", ["a.svg", "a.png"])
def test_shared_art_of_many_units_is_not_cropped(build, write, name):
    write("a.svg", svg_of(21_000, 29_700))
    strip = Image.new("RGB", (14_000, 300), RED)
    strip.paste(BLUE, (7_000, 0, 14_000, 300))
    write("a.png", encoded(strip, "png"))
    elements = (IMAGE.replace("NAME", name), "{text: '{{ name }}'}")
    assert_red_beside_blue(build(face(*elements, items="[{name: A}, {name: B}]")))


@pytest.mark.parametrize("style", ["fill: blue, opacity: 0.999", "fill: {linear: [blue, '#00fe']}"])
def test_a_faded_path_of_many_units_is_not_cropped(build, style):
    path = f"{{path: 'M 0 0 H 50000 V 50000 H 0 Z', {style}}}"
    pdf = build(face(f"{{group: [{path}], scale: 0.001}}"))
    assert color_on_card(pdf, 49, 49) == pytest.approx(BLUE, abs=20)
