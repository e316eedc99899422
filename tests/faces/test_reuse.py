"""Styles, colours, named faces and includes."""

import pytest
from PIL import Image

import punchboard
from support.cards import BLUE, RED, boxes, color_on_card, encoded, face


def errors_of(build, source):
    with pytest.raises(punchboard.InputError) as caught:
        build(source)
    return [str(error) for error in caught.value.diagnostics]


def test_styles_build_on_one_another_and_the_later_wins(build):
    top = """
colors: {accent: hot, hot: red}
styles:
  wide: {style: dot, box: [0, 0, 20, 20]}
  dot: {fill: accent, box: [0, 0, 5, 5], stroke: none}
  cold: {fill: blue}
"""
    pdf = build(face("{die: 1, style: wide}", "{die: 1, style: [dot, cold]}", top=top))
    assert boxes(pdf, RED) + boxes(pdf, BLUE) == [[0, 0, 20, 20], [0, 0, 5, 5]]


def test_a_named_face_is_used_in_a_box_with_values_of_its_own(build):
    top = 'faces: {badge: [{ellipse: full, fill: "{{ hue }}"}]}'
    uses = ("{use: badge, box: [5, 5, 9, 9], let: {hue: red}}", "{use: badge, box: [30, 5, 4, 4]}")
    pdf = build(face(*uses, top=top, items="[{hue: blue}]"))
    assert boxes(pdf, RED) + boxes(pdf, BLUE) == [[5, 5, 9, 9], [30, 5, 4, 4]]


def test_each_row_can_choose_its_face(build):
    source = """
        faces:
          spell: [{text: "cast {{ name }}"}]
          unit: [{use: default}, {text: veteran, valign: bottom}]
        components:
          cards: {items: [{name: Zap, kind: Spell}, {name: Elf, kind: unit}], front: "{{ kind }}"}
    """
    assert build(source).pages[0].letters.startswith("cast ZapElfveteran")


def test_a_row_that_chooses_no_face_is_a_warning(build):
    source = 'components: {cards: {items: [{name: Elf, kind: }], front: "{{ kind }}"}}'
    (warning,) = build(source, warns=True).warnings
    assert "cards 'Elf', kind: no face is named" in warning


@pytest.mark.parametrize(
    ("top", "element", "expected"),
    [
        ("faces: {frame: []}", "{use: farme}", "did you mean 'frame'?"),
        ("faces: {a: [{use: b}], b: [{use: a}]}", "{use: a}", "in a cycle: a > b > a"),
        ("styles: {a: {style: b}, b: {style: a}}", "{text: Hi}", "builds on itself"),
    ],
)
def test_reuse_at_fault_is_one_error(build, top, element, expected):
    (error,) = errors_of(build, face(element, top=top))
    assert expected in error


def test_included_files_find_their_own_files_and_yield_to_the_includer(build, write):
    write("lib/art.png", encoded(Image.new("RGB", (300, 300), BLUE), "png"))
    write("lib/tokens.csv", "name,count\nGold,2")
    write("lib/base.yaml", "colors: {main: green}\ncomponents: {tokens: {items: tokens.csv}}")
    write(
        "lib/theme.yaml",
        """
        include: base.yaml
        colors: {accent: main}
        icons: {own: art.png}
        faces:
          frame:
            - {rect: trim, fill: accent}
            - {image: art.png, box: [0, 0, 20, 20]}
            - {icon: own, box: [40, 0, 20, 20]}
        """,
    )
    top = "include: [lib/theme.yaml, lib/base.yaml]\ncolors: {main: red}"
    pdf = build(face("{use: frame}", top=top))
    assert pdf.text.count("Gold") == 2
    assert [color_on_card(pdf, x, 10) for x in (10, 30, 50)] == [BLUE, RED, BLUE]


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ("include: game.yaml", "other.yaml:1: include: these files include one another in a cycle"),
        ("\nstyles: {a: {blod: true}}", "other.yaml:2: unknown key 'blod'"),
        ("components: {cards: {}}", "game.yaml:2: other.yaml:1 has a component 'cards' too"),
        ("include: othre.yaml", "other.yaml:1: include: there is no file 'othre.yaml'"),
        ("- a list", "other.yaml:1: a game must be a mapping"),
    ],
)
def test_a_fault_in_an_included_file_is_reported_there(build, write, other, expected):
    write("other.yaml", other)
    (error,) = errors_of(build, face(top="include: other.yaml"))
    assert error.startswith(expected)
