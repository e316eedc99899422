"""Templates over an item's fields."""

import json

import pytest

import punchboard
from support.cards import RED, boxes, face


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


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ [ten, nine] | max }} {{ [ten, nine] | min }} {{ ten > '9' }}", "10 9 true"),
        ("{{ [x, ten, nine] | sort }}", "9, 10, X"),
        ("{{ pair.split('/')[0] * 2 }} {{ pair[0] + pair[2:] }} {{ (ten | trim) * 2 }}", "6 15 20"),
        ("{% for n in pair.split('/') %}{{ n * 2 }} {% endfor %}", "6 24"),
        ("{{ {10: 'a'}.get(ten) }} {{ {10: 'b'}[ten] }} {{ fields['Ten'] }}", "a b 10"),
        ("{{ constants[school] }} {{ school in constants }} {{ x in constants }}", "3 true false"),
        ("{{ dear > cheap }} {{ dear + cheap }} {{ odds * 100 }}", "true 120 25"),
        ("{{ (5 / 2) | round }} {{ 1.005 | round(2) }} {{ 2.9 | round(0, 'floor') }}", "3 1.01 2"),
        ("{{ '{:02d}'.format(nine) }} {{ '%s!' % x }} {{ 'on' if off else 'off' }}", "09 X! off"),
    ],
)
def test_cells_are_numbers_wherever_a_spreadsheet_would_take_them_so(build, template, expected):
    items = """[{ten: 10, nine: 9, x: X, pair: 3/12, school: Fire, dear: $100, cheap: 20 €,
        odds: 25%, off: FALSCH}]"""
    source = face(f"{{text: {json.dumps(template)}}}", items=items, top="constants: {Fire: 3}")
    assert build(source).lines == [expected]


@pytest.mark.parametrize("expression", ["x + rent", "x > rent", "max(x, rent)"])
def test_a_word_is_not_added_to_a_number_or_ranked_with_it(build, expression):
    with pytest.raises(punchboard.InputError, match="'X' is used as a number"):
        build(face(f'{{text: "{{{{ {expression} }}}}"}}', items="[{x: X, rent: 900}]"))


def test_a_cell_that_is_no_key_is_reported_at_its_row(build, write):
    write("cards.csv", "name,school\nElf,fire\nOrc,frie")
    source = face(
        '{text: "{{ constants[school] }}"}', items="cards.csv", top="constants: {fire: 1}"
    )
    with pytest.raises(punchboard.InputError, match=r"cards.csv:3: .* did you mean 'fire'"):
        build(source)


def test_a_field_of_symbols_can_be_repeated(build):
    pdf = build(face('{text: "{{ mark * rank }}"}', items="[{mark: ★, rank: 3}]"))
    assert pdf.lines == ["★★★"]


@pytest.mark.parametrize(
    "condition", ["price > 2", "price == 1200", "price > rent", "price + rent"]
)
def test_a_number_that_could_be_read_two_ways_is_refused(build, condition):
    with pytest.raises(punchboard.InputError, match="'1,200' could be read two ways"):
        build(face(f"{{text: dear, if: {condition}}}", items="[{price: '1,200', rent: 900}]"))


def test_repeating_over_a_mapping_says_how(write):
    source = face("{text: x, for: key in constants}", top="constants: {a: 1}")
    with pytest.raises(punchboard.InputError, match=r"add \.keys\(\)"):
        punchboard.build(write("game.yaml", source))


def test_an_unmet_requirement_stops_the_build_at_each_row(write):
    write("heroes.csv", "name,health\nElf,3\nOrc,9\nImp,0")
    requirement = '{require: 1 <= health <= 5, message: "{{ health }} is off the track"}'
    source = face(requirement, "{require: name != 'Elf'}", items="heroes.csv")
    with pytest.raises(punchboard.InputError) as raised:
        punchboard.build(write("game.yaml", source))
    found = [(each.line, each.message.split("): ")[1]) for each in raised.value.diagnostics]
    assert found == [
        (2, "this does not hold: name != 'Elf'"),
        (3, "9 is off the track"),
        (4, "0 is off the track"),
    ]


def test_a_requirement_that_holds_takes_no_room(build):
    row = "{row: [{require: players.max == 4}, {rect: full, fill: red}], box: [5, 5, 50, 10]}"
    assert boxes(build(face(row, top="players: {max: 4}")), RED) == [[5, 5, 50, 10]]


def test_a_part_of_a_blank_field_is_refused_in_plain_words(write):
    source = face("{text: '{{ cost.gold }}'}", items="[{cost: {gold: 1}}, {name: Imp}]")
    with pytest.raises(punchboard.InputError, match="a blank is plain text, which has no 'gold'"):
        punchboard.build(write("game.yaml", source))
