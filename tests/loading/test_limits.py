"""Past a limit there is one clear refusal, and a game never runs code or fetches anything."""

import json
import socket
from pathlib import Path

import pytest
from PIL import Image

import punchboard
from support.cards import SVG, encoded, face
from support.workbooks import ods_of


def refusal(write, source):
    with pytest.raises(punchboard.InputError) as caught:
        punchboard.build(write("game.yaml", source))
    (error,) = caught.value.diagnostics
    assert not Path("output").exists()
    return str(error)


def text_of(template):
    return face(f"{{text: {json.dumps(template)}}}", items="[{name: A}, {name: B}]")


def test_aliases_cannot_expand_without_bound(write):
    levels = [f"  l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    top = "\n".join(["constants:", "  l0: &l0 x", *levels])
    assert "expands to over" in refusal(write, face(top=top))


def test_a_vast_file_is_refused(write):
    write("cards.csv", b"name\n" + b"x" * 20_000_000)
    assert "over the limit of 20 MB" in refusal(write, face(items="cards.csv"))


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", b"name\n" + b"x\n" * 50_001),
        ("a.csv", ",".join(f"c{n}" for n in range(3000)).encode() + b"\nx,y" * 1000),
        (
            "a.ods",
            ods_of(
                '<table:table><table:table-row table:number-rows-repeated="999999999">'
                "<table:table-cell><text:p>x</text:p></table:table-cell>"
                "</table:table-row></table:table>"
            ),
        ),
        ("a.ods", ods_of(" " * 50_000_001)),
    ],
    ids=["rows", "cells", "repeats", "unpacked"],
)
def test_a_vast_table_is_refused(write, name, data):
    write(name, data)
    assert "is limited to" in refusal(write, face(items=name))


def test_too_many_copies_in_all_are_refused(write):
    items = json.dumps([{"count": 10_000}] * 6)
    assert "60,000 pieces is beyond the limit" in refusal(write, face(items=items))


def test_a_long_chain_of_includes_is_refused(write):
    for number in range(102):
        write(f"{number}.yaml", f"include: {number + 1}.yaml")
    assert "limited to 100 included files" in refusal(write, face(top="include: 0.yaml"))


def test_a_picture_of_too_many_pixels_is_refused(write):
    write("a.png", encoded(Image.new("1", (9000, 9000)), "png"))
    assert "over the limit of 80,000,000 pixels" in refusal(write, face("{image: a.png}"))


def test_an_svg_cannot_expand_without_bound(write):
    levels = "".join(
        f'<g id="l{n}">' + f'<use href="#l{n - 1}"/>' * 9 + "</g>" for n in range(1, 12)
    )
    write("a.svg", SVG % f'<rect id="l0" width="9" height="9"/>{levels}')
    assert "beyond the limit of 200,000 parts" in refusal(write, face("{image: a.svg}"))


@pytest.mark.parametrize(
    "template",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% set a = 'xxxxxxxx' %}" + "{% set a = a ~ a %}" * 60,
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a }}",
        "{% set a = 'x' * 99999 %}{{ a.replace('x', a) }}",
        "{% set a = 'x' * 99999 %}{{ a | join(a) }}",
        "{% set a = 'x' * 99999 %}{{ range(9999) | map('replace', '1', a) | list }}",
        "{% set a = range(99999) | list %}{{ a | select('in', a) | length }}",
        "{% set a = 'x' * 99999 %}{{ ('{0}' * 9999).format(a) }}",
        "{{ '%999999999d' % 1 }}",
        "{{ '{:{}}'.format(1, 999999999) }}",
        "{{ 'x'.ljust(999999999) }}",
        "{{ [1] | batch(999999999, 0) | list }}",
        "{{ 1.5 | round(999999999, 'ceil') }}",
        "{{ ((9 ** 64) ** 64) ** 64 }}",
    ],
    ids=lambda template: template[-40:],
)
def test_template_work_is_bounded_and_ends_the_run(write, template):
    message = refusal(write, text_of(template))
    assert "steps of template work" in message or "too large" in message


@pytest.mark.parametrize(
    ("top", "element", "expected"),
    [
        (
            "",
            "{for: a in range(999), group: [{for: b in range(999), rect: full}]}",
            "50,000 elements",
        ),
        ("", "{grid: [101, 100]}", "limit of 10,000"),
        (
            "faces: {" + "".join(f"f{n}: [{{use: f{n + 1}}}], " for n in range(300)) + "f300: []}",
            "{use: f0}",
            "nested over 40 deep",
        ),
    ],
    ids=["repeats", "cells", "nesting"],
)
def test_a_face_is_bounded(write, top, element, expected):
    assert expected in refusal(write, face(element, top=top, items="[{name: A}, {name: B}]"))


def test_a_look_up_in_a_large_table_for_each_cell_is_within_the_limit(build):
    deck = json.dumps(
        [{**dict.fromkeys("abcdefghijklmnopqrstuvwxyz", "x"), "n": n} for n in range(500)]
    )
    label = "{{ (components.deck | selectattr('n', '==', cell.number) | first).n }}"
    board = f'{{front: [{{grid: [8, 8], label: "{label}"}}]}}'
    source = f"components: {{deck: {{items: {deck}, front: []}}, board: {board}}}"
    assert "62 63 64" in build(source, only=["board"]).text


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ range.__globals__ }}",
        "{{ name | attr('__class__') }}",
        "{{ '{0.__class__}'.format(name) }}",
        "{{ lipsum() }}",
        "{{ constants.update({'a': 1}) }}",
        "{% include 'game.yaml' %}",
        "{% import 'os' as os %}",
        "{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}",
    ],
)
def test_a_template_reaches_no_code_and_no_file(write, template):
    with pytest.raises(punchboard.InputError):
        punchboard.build(write("game.yaml", text_of(template)))


@pytest.mark.parametrize(
    "source",
    [
        face("{image: 'ADDRESS/a.png'}"),
        face(items="'ADDRESS/a.csv'"),
        face(top="include: ADDRESS/a.yaml"),
        face(top="icons: {a: 'ADDRESS/a.svg'}"),
        face(top="fonts: {a: 'ADDRESS/a.ttf'}"),
        face("{image: a.svg}"),
    ],
    ids=["image", "items", "include", "icon", "font", "svg"],
)
def test_an_address_is_refused_and_never_called(write, source):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}"
        write("a.svg", SVG % f'<image width="9" height="9" href="{address}/a.png"/>')
        message = refusal(write, source.replace("ADDRESS", address))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "nothing is ever fetched" in message or "never followed" in message
