"""Rows, columns and tables, which work out their own spacing."""

import random

import pytest
from PIL import ImageOps

import punchboard
from support.cards import BLUE, CARD, RED, WARNING_RED, boxes, face, letters, words
from support.pdf import Pdf

DOTS = "{for: n in range(%s), ellipse: full, fill: red}"


@pytest.mark.parametrize(
    ("justify", "lefts"),
    [
        ("start", [5, 17, 29]),
        ("center", [13, 25, 37]),
        ("end", [21, 33, 45]),
        ("between", [5, 25, 45]),
        ("evenly", [9, 25, 41]),
    ],
)
def test_a_row_spaces_itself(build, justify, lefts):
    pdf = build(face(f"{{row: [{DOTS % 3}], box: [5, 5, 50, 10], gap: 2, justify: {justify}}}"))
    assert boxes(pdf, RED) == [[left, 5, 10, 10] for left in lefts]


def test_a_full_row_shrinks_to_its_box(build):
    pdf = build(face(f"{{row: [{DOTS % 10}], box: [5, 5, 49, 4], gap: 1}}"))
    assert boxes(pdf, RED) == [[5 + 5 * step, 5, 4, 4] for step in range(10)]
    pdf = build(face(f"{{row: [{DOTS % 10}], box: [5, 5, 39, 10], gap: 1}}"))
    assert [box[2:] for box in boxes(pdf, RED)] == [[3, 3]] * 10


def test_spans_are_exact_and_shares_take_the_rest(build):
    children = (
        "{rect: full, fill: red, span: 6}, {rect: full, fill: red, if: 'false'}, "
        "{rect: full, fill: red}, {rect: full, fill: red, share: 3}"
    )
    pdf = build(face(f"{{column: [{children}], box: [5, 5, 20, 50], gap: 2}}"))
    assert boxes(pdf, RED) == [[5, 5, 20, 6], [5, 13, 20, 10], [5, 25, 20, 30]]


def test_a_blank_field_leaves_no_gap(build):
    column = '{column: [{text: "{{ note }}"}, {rect: full, fill: red}], box: [5, 5, 50, 50]}'
    assert boxes(build(face(column, items="[{note: }]")), RED) == [[5, 5, 50, 50]]


def test_a_column_gives_text_its_height_and_shrinks_all_of_it_together(build):
    texts = '{text: Title, size: 20}, {text: "{{ rules }}", size: 10}, {text: End, size: 10}'
    column = f"{{column: [{texts}], box: [5, 5, 50, 50]}}"
    short = letters(build(face(column, items="[{rules: word}]")))
    long = letters(build(face(column, items=f"[{{rules: {'word ' * 75}}}]")))
    assert [round(short[index]["size"], 2) for index in (0, -1)] == [20, 10]
    assert long[-1]["size"] < 10
    assert long[0]["size"] == pytest.approx(2 * long[-1]["size"], abs=0.5)
    assert long[-4]["at"].bottom < long[-1]["at"].top < 55


def test_text_beside_an_icon_wraps(build):
    row = f"{{row: [{DOTS % 1}, {{text: {'word ' * 8}}}], box: [5, 5, 50, 10]}}"
    pdf = build(face(row))
    assert boxes(pdf, RED) == [[5, 5, 10, 10]]
    assert {round(char["size"], 2) for char in letters(pdf)} == {9}
    assert len(pdf.lines) == 2


def test_an_overfull_column_blames_its_longest_field(build, write):
    write("cards.csv", f"name,rules\nElf,{'word ' * 600}")
    column = '{column: [{text: "{{ name }}"}, {for: "line in [rules]", text: "{{ line }}"}]}'
    pdf = build(face(column, items="cards.csv"), warns=True)
    (warning,) = pdf.warnings
    assert warning.startswith("cards.csv:2: warning: cards 'Elf', rules")
    assert pdf.lines[0] == "Elf"
    assert boxes(pdf, WARNING_RED)


def test_an_overfull_row_is_reported_and_marked(build, write):
    write("cards.csv", "name,cost\nElf,40")
    row = f"{{row: [{DOTS % 'cost'}], box: [5, 5, 50, 10]}}"
    pdf = build(face(row, items="cards.csv"), warns=True)
    (warning,) = pdf.warnings
    assert warning.startswith("cards.csv:2: warning: cards 'Elf', cost")
    assert boxes(pdf, WARNING_RED)


def test_a_tables_cells_line_up_under_their_headings(build):
    rows = "[[Roll, Result], [1, Miss], [20, Hit]]"
    look = "header_fill: blue, stripe: red, widths: [1, 3], column_align: [center, center]"
    pdf = build(face(f"{{table: {rows}, box: [10, 10, 40, 30], {look}}}"))
    assert boxes(pdf, BLUE) + boxes(pdf, RED) == [[10, 10, 40, 10], [10, 30, 40, 10]]
    expected = {"Roll": (15, 15), "Result": (35, 15), "1": (15, 25), "Hit": (35, 35)}
    for word, middle in expected.items():
        assert words(pdf)[word] == pytest.approx(middle, abs=0.4)
    assert "Bold" in letters(pdf)[0]["fontname"]


def test_a_table_lists_another_components_items(build):
    source = """
        components:
          tiles: {items: [{id: hill, Move Cost: 02}, {id: lake, count: 0}, {id: bog}], back: []}
          aid: {front: [{table: "{{ components.tiles }}", columns: [ID, Move Cost, Count]}]}
    """
    assert build(source, only=["aid"]).lines == ["ID Move Cost Count", "hill 02 1", "bog 1"]


def test_a_table_shrinks_as_one_and_reports_rows_that_are_left_out(build):
    table = "{table: \"{{ range(%s) | map('string') | batch(2) }}\", box: [5, 5, 50, 50]}"
    sizes = {char["size"] for char in letters(build(face(table % 20)))}
    assert len(sizes) == 1
    assert 6 < sizes.pop() < 9
    pdf = build(face(table % 40), warns=True)
    assert "only 11 of the table's 20 rows fit" in pdf.warnings[0]
    assert boxes(pdf, WARNING_RED)


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("[[a, b]], widths: [1, 2, 3]", "widths lists 3, and the table has 2 columns"),
        ("[{name: Elf}], columns: [nmae]", "did you mean 'name'"),
        ("cards.csv", "a list of rows"),
    ],
)
def test_a_bad_table_is_refused(build, table, expected):
    with pytest.raises(punchboard.InputError, match=expected):
        build(face(f"{{table: {table}}}"))


def random_stack(rng, depth=0):
    def child():
        text = " ".join(rng.choices(["a", "word", "Quigley", ":coin:"], k=rng.choice([1, 5, 30])))
        choices = [
            f"text: '{text}', size: {rng.randint(6, 30)}",
            f"for: n in range({rng.choice([1, 3, 30])}), icon: hearts",
            f"rect: full, fill: red, span: {rng.randint(1, 30)}",
            "rect: full, fill: blue",
            f"table: [[a, '{text}'], [b, c]], stroke: none, padding: 0",
        ]
        return f"{{{rng.choice(choices + [random_stack(rng, 1)] * 2 if not depth else choices)}}}"

    children = ", ".join(child() for _ in range(rng.randint(1, 4)))
    return f"{rng.choice(['row', 'column'])}: [{children}], gap: {rng.randint(0, 3)}"


@pytest.mark.parametrize("seed", range(40))
def test_all_ink_stays_in_a_row_or_column(write, seed):
    element = f"{{{random_stack(random.Random(seed))}, box: [10, 10, 40, 40]}}"
    pdf = Pdf(punchboard.build(write("game.yaml", face(element))).files[0])
    card = pdf.pages[0].filled(CARD)[0].left, pdf.pages[0].filled(CARD)[0].top
    window = [round(5 * (origin + side)) for side in (1, 59) for origin in card]
    picture = ImageOps.invert(pdf.image().crop(window).convert("L"))
    ink = picture.point(lambda level: level > 20).getbbox()
    assert min(ink[:2]) / 5 + 1 > 9.6
    assert max(ink[2:]) / 5 + 1 < 50.4
    assert bool(boxes(pdf, WARNING_RED)) <= bool(punchboard.build("game.yaml").warnings)
