"""Pieces at their true size, measured in the finished PDF."""

import cmath
import math

import pytest

from support.pdf import MM, points_of
from support.specimens import PAPERS, RED, WHITE, game


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_a_poker_card_measures_63_5_by_88_9(build, paper, bleed):
    front, back = build(game(bleed=bleed), paper=paper).pages
    for page, color in ((front, RED), (back, (254, 0, 0))):
        assert page.size == pytest.approx(PAPERS[paper], abs=0.01)
        assert page.filled(color)[0].size == pytest.approx((63.5, 88.9), abs=0.005)


def test_the_ink_of_a_poker_card_measures_the_same(build):
    source = "components: {card: {front: [{rect: trim, fill: blue}]}}"
    red, _, blue = build(source, paper="90x110").image(pixels_per_mm=50).split()
    is_white = red.point(lambda level: 255 * (level > 127))
    ink = blue.point(lambda level: 255 * (level > 127))
    ink.paste(0, mask=is_white)
    left, top, right, bottom = ink.getbbox()
    assert ((right - left) / 50, (bottom - top) / 50) == pytest.approx((63.5, 88.9), abs=0.05)


def test_letter_and_a_poker_card_in_points(build):
    (page,) = build(game(back=False), paper="letter").pages
    assert page.points == pytest.approx((612, 792), abs=0.001)
    assert [side / MM for side in page.filled(RED)[0].size] == pytest.approx([180, 252], abs=0.001)


@pytest.mark.parametrize(
    ("size", "shape", "expected"),
    [
        ("[2.5in, 9cm]", "rect", (63.5, 90)),
        ("72pt", "rect", (25.4, 25.4)),
        ("30", "circle", (30, 30)),
        ("40", "hex-pointy", (40, 46.188)),
        ("40", "hex-flat", (46.188, 40)),
        ("euro-poker", "rect", (63, 88)),
        ("medium-tile", "rect", (50.8, 50.8)),
        ("large-token", "circle", (25.4, 25.4)),
        ("small-hex", "hex-pointy", (44, 50.807)),
    ],
)
def test_sizes_and_shapes(build, size, shape, expected):
    (piece,) = build(game(size, shape=shape)).pages[0].filled(RED)
    assert piece.size == pytest.approx(expected, abs=0.005)


def test_a_hex_preset_is_a_hex_unless_told_otherwise(build):
    page = build("components: {a: {size: small-hex, front: [{outline: 0, fill: red}]}}").pages[0]
    (shape,) = page.shapes
    assert len(set(points_of(shape))) == 6


def test_round_corners_are_shown_in_the_waste(build):
    source = "components: {card: {radius: 5, front: [{outline: 0, fill: red}]}}"
    pdf = build(source, paper="90x110")
    (card,) = pdf.pages[0].filled(RED)
    image = pdf.image(pixels_per_mm=20)

    def around_corner(radius):
        centre = complex(card.left + 5, card.top + 5)
        points = (centre + cmath.rect(radius, math.radians(angle)) for angle in range(205, 245))
        return {image.getpixel((int(point.real * 20), int(point.imag * 20))) for point in points}

    assert around_corner(4.9) == {RED}
    assert (0, 0, 0) in around_corner(5.15)
    assert around_corner(5.4) == {WHITE}
    assert card.size == pytest.approx((63.5, 88.9), abs=0.005)


def test_text_in_a_round_corner_is_a_warning(build):
    source = "components: {card: {radius: 12, front: [{text: '1', box: [0.5, 0.5, 5, 5]}]}}"
    assert "runs off" in build(source, warns=True).warnings[0]
