"""XLSX and ODS files give what their cells show."""

import datetime
import random

import pytest
from openpyxl.styles.numbers import BUILTIN_FORMATS

import punchboard
from support.workbooks import Shown, ods, ods_of, xlsx

WRITERS = {"xlsx": xlsx, "ods": ods}
FRONT = '[{text: "{{ name }}/{{ rules_text }}"}]'
DECKS = {"Notes": [["To do"]], "Spells": [["name"], ["Zap"]], "Units": [["name"], ["Elf"]]}


@pytest.fixture(params=WRITERS)
def workbook(request, write):
    return lambda sheets: write(f"cards.{request.param}", WRITERS[request.param](sheets))


def game(path, front=FRONT, more="", name="cards"):
    return f"components: {{{name}: {{items: {path}, front: {front}, {more}}}}}"


def test_a_workbook_prints_as_its_clean_table_does(build, workbook):
    rows = [
        [None, "My deck"],
        [],
        [None, " Name", "QTY", "Rules Text"],
        [None, "Elf", 2.0, 'Say "hi" & <run>'],
        [],
        [None, "Ñandú", None, "007"],
        [None, "Ghost", 0, "boo"],
        [None, 12, "1", "no\n1.10"],
    ]
    expected = 'Elf/Say "hi" & <run> Elf/Say "hi" & <run> Ñandú/007 12/no 1.10'
    assert " ".join(build(game(workbook({"Sheet1": rows}))).lines) == expected


@pytest.mark.parametrize(
    "cell",
    [
        Shown(7, "000", "007"),
        Shown(1.1, "0.00", "1.10"),
        Shown(2.0, "General", "2"),
        Shown(0.1 + 0.2, "General", "0.3"),
        Shown(0.255, "0%", "26%"),
        Shown(2.5, "0", "3"),
        Shown(1200, "#,##0", "1,200"),
        Shown(5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "$5.00"),
        Shown(-5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "($5.00)"),
        Shown(3, "#,##0\\ [$€-407]", "3 €"),
        Shown(2, "\\+0;\\-0;0", "+2"),
        Shown(-2, '0" VP"', "-2 VP"),
        Shown(1.5, "# ?/?", "1 1/2"),
        Shown(7, "@", "7"),
        Shown(-0.2, "0", "0"),
        Shown(5, BUILTIN_FORMATS[44], "$5.00"),
    ],
    ids=lambda cell: cell.text,
)
def test_a_number_prints_as_shown_and_compares_by_value(build, workbook, cell):
    front = f'[{{text: "{{{{ cost }}}}", if: "cost == {round(cell.value, 9)}"}}]'
    path = workbook({"a": [["name", "cost"], ["Elf", cell]]})
    assert build(game(path, front)).lines == [cell.text]


@pytest.mark.parametrize(
    ("value", "excel_format", "expected", "warns"),
    [
        ("Elf", '"The "@', "The Elf", False),
        (True, "General", "TRUE", False),
        (datetime.time(1, 30), "h:mm", "1:30", False),
        (datetime.date(1969, 7, 20), "d mmmm yyyy", "20 July 1969", False),
        (datetime.date(1969, 7, 20), "yyyy\\-mm\\-dd", "1969-07-20", False),
        (datetime.date(2026, 1, 2), "d-mmm", "2-Jan", True),
    ],
)
def test_flags_times_and_dates(build, write, value, excel_format, expected, warns):
    write("a.xlsx", xlsx({"a": [["name"], [Shown(value, excel_format, "")]]}))
    pdf = build("components: {cards: {items: a.xlsx}}", warns=warns)
    assert pdf.lines == [expected]
    assert all(each.startswith("a.xlsx:2: warning: A2 holds a date") for each in pdf.warnings)


@pytest.mark.parametrize(
    ("name", "more", "expected"),
    [
        ("a", "sheet: Units", "Elf"),
        ("a", "sheet: spells", "Zap"),
        ("a", "sheet: 3", "Elf"),
        ("units", "", "Elf"),
    ],
)
def test_a_sheet_is_chosen_by_name_or_number(build, workbook, name, more, expected):
    assert build(game(workbook(DECKS), "default", more, name)).lines == [expected]


@pytest.mark.parametrize("excel_format", ['0.0,"k"', "# ?/8", "[>0]+0;0", '0"-"000', "0.0E+00"])
def test_a_number_format_that_is_not_understood_is_a_warning(build, write, excel_format):
    write("a.xlsx", xlsx({"a": [["name"], [Shown(1500, excel_format, "")]]}))
    pdf = build("components: {cards: {items: a.xlsx}}", warns=True)
    assert pdf.lines == ["1500"]
    assert "is not understood, so A2 prints as '1500'" in pdf.warnings[0]


def test_a_zero_that_its_format_hides_still_drops_its_item(workbook):
    path = workbook({"a": [["name", "qty"], ["Elf", Shown(0, "0;-0;;@", "")], ["Orc", 2]]})
    assert punchboard.load(path).pieces == {"cards": 2}


def test_a_vast_sheet_is_no_fault_unless_it_is_used(write):
    def add_far_cell(workbook):
        workbook["Notes"]["A60000"] = "x"

    write("a.xlsx", xlsx(DECKS, add_far_cell))
    assert punchboard.load(write("a.yaml", game("a.xlsx", more="sheet: Units"))).warnings == ()
    with pytest.raises(punchboard.InputError, match="'Notes', a sheet is limited to"):
        punchboard.load(write("a.yaml", game("a.xlsx", more="sheet: Notes")))


def test_a_sheet_that_is_only_guessed_is_a_warning(build, workbook):
    pdf = build(game(workbook(DECKS), "default"), warns=True)
    assert pdf.lines == ["Zap"]
    assert "has the sheets 'Spells' and 'Units'" in pdf.warnings[0]


def test_a_bare_workbook_prints_each_sheet_of_items(workbook):
    result = punchboard.build(workbook(DECKS))
    assert result.pieces == {"Spells": 1, "Units": 1}
    assert "leaves out 'Notes'" in result.warnings[0].message
    assert punchboard.build(workbook({"Sheet1": DECKS["Units"]})).pieces == {"cards": 1}


def test_a_fault_names_its_sheet_and_row(build, workbook):
    path = workbook({**DECKS, "Units": [["name", "qty"], [], ["Elf", 174430]]})
    with pytest.raises(punchboard.InputError, match=f"{path}:3: in the sheet 'Units', qty: 174430"):
        build(game(path, "default", "sheet: Units"))
    with pytest.raises(punchboard.InputError, match="did you mean 'Units'"):
        build(game(path, "default", "sheet: Untis"))


def test_a_cell_merged_over_rows_belongs_to_each(build, write):
    rows = [["name", "rules text"], ["A", "fly"], ["B"], ["C"]]
    write("a.xlsx", xlsx({"a": rows}, lambda workbook: workbook["a"].merge_cells("B2:B3")))
    assert " ".join(build(game("a.xlsx")).lines) == "A/fly B/fly C/"


def test_ods_repeats_spaces_merges_and_comments(build, write):
    def cell(text, attributes=""):
        return f"<table:table-cell {attributes}>{text}</table:table-cell>"

    comment = "<office:annotation><text:p>Too strong?</text:p></office:annotation>"
    rows = [
        cell("<text:p>name</text:p>") + cell("<text:p>rules text</text:p>"),
        cell(f"{comment}<text:p>A<text:s/><text:span>b</text:span></text:p>")
        + cell("<text:p>fly</text:p>", 'table:number-rows-spanned="2"'),
        cell("<text:p>C</text:p>") + "<table:covered-table-cell/>",
        cell("<text:p>x</text:p>", 'table:number-columns-repeated="2"'),
    ]
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    write("a.ods", ods_of(f"<table:table>{table}</table:table>"))
    assert " ".join(build(game("a.ods")).lines).startswith("A b/fly C/fly")
    assert build(game("a.ods")).lines[-1].endswith("x/x")


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (
            xlsx({"a": [["name", "qty"], ["Elf", "=1+1"]]}),
            "a.xlsx:2: the formula in B2 has no saved",
        ),
        (xlsx({"a": []}), "a.xlsx:1: every sheet of this workbook is empty"),
        (b"name,qty\nElf,2", "a.xlsx: this is not a readable workbook"),
        (b"\xd0\xcf\x11\xe0", "a.xlsx: this workbook is an old XLS or has a password"),
    ],
    ids=["formula", "empty", "renamed", "locked"],
)
def test_a_workbook_that_cannot_be_trusted_is_refused(write, data, expected):
    with pytest.raises(punchboard.InputError, match=expected):
        punchboard.load(write("a.xlsx", data))


def test_a_damaged_workbook_never_gives_a_traceback(run, workbook):
    path = workbook(DECKS)
    sound, statuses = path.read_bytes(), set()
    for seed in range(40):
        rng, data = random.Random(seed), bytearray(sound)
        data[rng.randrange(len(data))] = rng.randrange(256)
        path.write_bytes(data)
        statuses.add(run("build", path).exit_code)
    assert statuses == {0, 2}
