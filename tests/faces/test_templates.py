"""Templates over an item's fields."""

import json

import pytest

import punchboard
from support.cards import face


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
        ("{{ '%03d' | format(code | int) }} {{ '{:.1f}'.format(2 / 3) }}", "007 0.7"),
        ("{{ tags | map('upper') | join('-') }} {{ fields['move_cost'] }}", "A-B 2"),
        ("{% set twice = code * 2 %}{% if twice > 9 %}{{ twice }}{% endif %}", "14"),
        ("{{ components.cards | map(attribute='code') | sum }} {{ box.width }}", "7 60"),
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
        ("name * 2", "'Elf' is used as a number"),
        ("name > 3", "'Elf' is used as a number"),
        ("name | int", "'Elf' is used as a number"),
        ("piece.widht", "did you mean 'width'"),
        ("range(nmae)", "did you mean 'name'"),
        ("1 / 0", "division by zero"),
        ("name.upper", "not text"),
        ("move cost", "{{ move_cost }}"),
    ],
)
def test_a_template_that_cannot_be_worked_out_is_an_error(build, expression, expected):
    with pytest.raises(punchboard.InputError, match=expected):
        build(face(f'{{text: "{{{{ {expression} }}}}"}}'))


def test_a_field_of_symbols_can_be_repeated(build):
    pdf = build(face('{text: "{{ mark * rank }}"}', items="[{mark: ★, rank: 3}]"))
    assert pdf.lines == ["★★★"]


@pytest.mark.parametrize("condition", ["price > 2", "price == 1200"])
def test_a_number_that_could_be_read_two_ways_is_refused(build, condition):
    with pytest.raises(punchboard.InputError, match="'1,200' could be read two ways"):
        build(face(f"{{text: dear, if: {condition}}}", items="[{price: '1,200'}]"))
