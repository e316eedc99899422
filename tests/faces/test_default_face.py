"""The face of a component that has no front, and tables that are built with no game file."""

import json
from pathlib import Path

import pytest

from support.cards import BLUE
from support.pdf import Pdf
from support.samples import TABLE

FLAT = [
    f"kind: {kind}, shape: {shape}"
    for kind in ("card", "tile", "token", "board")
    for shape in ("rect", "circle", "hex-flat", "hex-pointy")
]
FOLDED = ["kind: standee", "kind: screen", "kind: tuckbox, holds: 20"]


@pytest.mark.parametrize("component", [*FLAT, *FOLDED, "size: micro", "size: [88, 63], radius: 4"])
def test_the_default_face_shows_an_items_fields(build, component):
    items = "[{name: Elf, text: Quick, icon: hearts, color: blue}]"
    pdf = build(f"components: {{pieces: {{{component}, items: {items}}}}}")
    assert "ElfQuick" in pdf.pages[0].letters
    assert pdf.pages[0].filled(BLUE)
    assert "game-icons.net, CC BY 3.0" in pdf.pages[0].letters


def test_a_card_shows_the_columns_that_designers_have(build, write):
    write(
        "cards.csv",
        "Title,Cost,Type,Effect,Flavour,Attack,Hit Points,Notes\n"
        "Elf,3,Scout,Draw.,Shy.,2,4,to do\nOrc,,,,,X,,\n",
    )
    pdf = build("components: {cards: {items: cards.csv}}")
    assert pdf.pages[0].letters.startswith("Elf3ScoutDraw.Shy.2ATTACK4HIT POINTSOrcXATTACK")


def test_a_card_with_art_and_no_rules_has_room_for_its_type(build):
    pdf = build("components: {a: {items: [{name: Elf, type: Scout, icon: archer}]}}")
    assert pdf.lines == ["Elf", "Scout"]


def test_an_odd_figure_does_not_hide_its_column(build):
    items = "[{name: A, attack: X}, {name: B, attack: 2}, {name: C, attack: 1 per head}]"
    letters = build(f"components: {{a: {{items: {items}}}}}").pages[0].letters
    assert letters.startswith("AXATTACKB2ATTACKC1 per headATTACK")


def test_a_token_with_no_name_shows_its_worth(build):
    items = "[{icon: coin, value: 1}, {icon: coin, value: 5}]"
    assert build(f"components: {{a: {{kind: token, items: {items}}}}}").lines == ["1 5"]


@pytest.mark.parametrize("shape", ["rect", "circle", "hex-flat"])
def test_a_lone_figure_fills_its_token(build, shape):
    def size_of(item):
        pdf = build(f"components: {{a: {{kind: token, shape: {shape}, items: [{{{item}}}]}}}}")
        return pdf.pages[0].chars[0]["size"]

    word = size_of("name: Orc")
    for item in ("name: 5", "name: A", "id: 10", "text: '+100'"):
        assert size_of(item) > 2 * word
    for item in ("name: 5, icon: coin", "name: 5, text: VP", "name: T1", "name: 10000"):
        assert size_of(item) <= word


def test_items_that_differ_only_in_what_is_not_shown_are_a_warning(build):
    items = "[{name: Orc, clan: red}, {name: Orc, clan: red}, {name: Orc, clan: blue}]"
    (warning,) = build(f"components: {{a: {{items: {items}}}}}", warns=True).warnings
    assert "leaves out 'clan'" in warning


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- Run\\n- Hide", ["• Run", "• Hide"]),
        ("- 2 attack\\n+ 1 guard", ["- 2 attack", "+ 1 guard"]),
    ],
)
def test_a_dash_is_a_bullet_unless_it_may_be_a_minus(build, text, expected):
    assert build(f'components: {{a: {{items: [{{text: "{text}"}}]}}}}').lines == expected


def test_a_game_can_have_a_default_face_of_its_own(build):
    source = 'faces: {default: [{text: "my {{ name }}"}]}\ncomponents: {a: {items: [{name: Elf}]}}'
    assert build(source).lines == ["my Elf"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cards.csv", TABLE),
        ("cards.CSV", TABLE.encode("utf-16")),
        ("cards.tsv", "name\tqty\nElf\t2\nÑandú"),
        ("cards.yaml", "[{name: Elf, qty: 2}, {name: Ñandú}]"),
    ],
)
def test_a_table_builds_with_no_game_file(run, write, name, content):
    result = run("build", write(f"data/{name}", content), "--json", "--strict")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["pieces"]) == (0, {"cards": 3})
    assert report["files"] == [str(Path("output/cards/cards.pdf"))]
    text = Pdf(Path(report["files"][0])).text
    assert (text.count("Elf"), text.count("Ñandú")) == (2, 1)


def test_a_bare_tables_faults_name_their_rows(run, write):
    result = run("build", write("a.csv", "name,qty,icon\nElf,174430,\nOrc,1,swrod"))
    assert result.exit_code == 2
    assert [line.split()[0] for line in result.stderr.splitlines()] == ["a.csv:2:", "a.csv:3:"]
