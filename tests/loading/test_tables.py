"""Tables as people save them give the same cards, or an error that names the cause."""

import pytest

import punchboard

GAME = """
    components:
      cards:
        items: %s
        front: [{text: "{{ name }}/{{ rules_text }}"}]
"""
CLEAN = 'name,qty,rules text\nElf,2,"Say ""hi"", then run"\nÑandú,,007\nGhost,0,boo\n'
CARDS = 'Elf/Say "hi", then run Elf/Say "hi", then run Ñandú/007'


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("cp1252"),
        CLEAN.replace(",", "\t").replace("\t then", ", then").encode("utf-16"),
        CLEAN.replace(",", ";").replace("; then", ", then").encode(),
        ("sep=;\n" + CLEAN.replace(",", ";").replace("; then", ", then")).encode(),
        CLEAN.replace("name,qty,rules text", " Name , COPIES,Rules-Text").encode(),
        ("My deck,,\n\n" + CLEAN.replace("\nÑ", "\n,,\n\nÑ")).encode(),
        CLEAN.replace(",2,", ",2.0,").replace("\n", ",,\n").encode(),
        CLEAN.replace(",", ";").replace("; then", ", then").replace(";2;", ";2,0;").encode(),
        ("Rules\n" + CLEAN).encode(),
        f"```csv\n{CLEAN}```\n".encode(),
    ],
    ids=[
        *("clean", "excel", "1252", "utf-16", "semicolons", "sep", "headers", "title", "floats"),
        *("decimal-comma", "title-like-a-column", "pasted"),
    ],
)
def test_variants_print_the_same_cards(build, write, data):
    write("cards.csv", data)
    assert " ".join(build(GAME % "cards.csv").lines) == CARDS


def test_excels_csv_keeps_its_first_column(build, write):
    write("cards.csv", b"\xef\xbb\xbfname,qty\r\nElf,2\r\n")
    assert build("components: {cards: {items: cards.csv}}").text.count("Elf") == 2


def test_a_tsv_splits_only_at_tabs(build, write):
    write("cards.tsv", "name\trules text\nElf\ta, b; c, d\n")
    assert build(GAME % "cards.tsv").lines == ["Elf/a, b; c, d"]


def test_a_title_is_skipped_above_headings_in_any_language(build, write):
    write("cards.csv", "Mein Spiel, Fassung 2\nKarte;Wert\nElf;1,5\nOrk;3\n")
    front = """[{text: "{{ karte }} {{ wert }}", if: wert < 2}]"""
    assert build(f"components: {{cards: {{items: cards.csv, front: {front}}}}}").lines == [
        "Elf 1,5"
    ]


@pytest.mark.parametrize("saved_as", ["cp1251", "utf-8"])
def test_an_encoding_can_be_stated(build, write, saved_as):
    write("cards.csv", b"name\n" + "Привет".encode(saved_as))
    assert build("components: {cards: {items: cards.csv, encoding: cp1251}}").lines == ["Привет"]


def test_items_from_a_yaml_file(build, write):
    write("cards.yaml", "- {name: Elf, quantity: 2, rules text: no}\n- {name: Orc}")
    assert " ".join(build(GAME % "cards.yaml").lines) == "Elf/no Elf/no Orc/"


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("name,qty\nElf,2\nOrc,174430", "cards.csv:3: qty: 174430 is out of range"),
        ('name,qty\n"Two\nlines",1\nOrc,two', "cards.csv:4: qty: 'two' is not a whole number"),
        ("name,qty\nElf,1.000", "cards.csv:2: qty: '1.000' could be read two ways"),
        ("name,qty,count\nElf,2,3", "cards.csv:2: count and qty give different numbers"),
        ("name,text\nElf,Say hi, then run", "cards.csv:2: this row has more cells"),
        ("name\nElf\nOrc, the bold", "cards.csv:3: this row has more cells"),
        ('name,text\nElf,"Oops\nOrc,fine', "cards.csv:2: cannot read this row"),
        ("name,Name\nElf,Orc", "cards.csv:1: two columns are called 'name'"),
        ("", "cards.csv:1: the table is empty"),
        ("PK\3\4\0\0", "cards.csv:1: this is not readable text"),
    ],
)
def test_a_bad_table_is_refused_at_its_row(write, table, expected):
    write("cards.csv", table)
    with pytest.raises(punchboard.InputError) as caught:
        punchboard.load(write("game.yaml", GAME % "cards.csv"))
    assert str(caught.value).startswith(expected)


def test_a_missing_table_names_the_nearest_file(write):
    write("cards.csv", CLEAN)
    with pytest.raises(punchboard.InputError, match=r"game.yaml:4: .* did you mean 'cards.csv'"):
        punchboard.load(write("game.yaml", GAME % "crads.csv"))


@pytest.mark.parametrize(
    ("table", "copies"),
    [
        ("Word\nApple\nBank\nCard\nName\nEgg", 5),
        ("Answer,A,B\nDog,Bark,Pet\nPainter,Art,Picture\nTree,Leaf,Wood", 3),
        ("Hero,Kind,Slot\nElf,x,y\nZap,Ability,Card\nOrc,x,y", 3),
        ("My deck\nname\nElf", 1),
        ("Dragon Deck,v3,\nName,Attack,Health\nElf,1,2", 1),
        ("Title,Dragon Deck\nVersion,3\n\nName,Text,Count\nElf,x,2", 2),
        ("Card,,Stats\nName,Text,Attack\nElf,Shoots,2", 1),
        ("name,qty\nElf,2\nname,qty\nOrc,1", 3),
        ("name,text,done\nElf,x,FALSE\n,,FALSE\n,,FALSE", 1),
        (",name,done\n,FALSE,FALSE\n,NO,", 2),
        ("name,qty\nElf,1\nOrc,1\nSummon,2", 4),
        (",name\n0,Elf\n1,Orc", 2),
    ],
)
def test_every_item_is_read_and_nothing_else(write, table, copies):
    write("cards.csv", table)
    game = punchboard.load(write("game.yaml", GAME % "cards.csv"))
    assert (game.pieces, game.warnings) == ({"cards": copies}, ())


def test_quotes_that_were_typed_in_a_tsv_are_printed(build, write):
    write("cards.tsv", 'name\trules text\nElf\t"Run," he said.\nOrc\t"Stand back."')
    assert " ".join(build(GAME % "cards.tsv").lines) == 'Elf/"Run," he said. Orc/"Stand back."'


def test_a_tsv_that_quotes_its_line_breaks_is_unquoted_throughout(build, write):
    write("cards.tsv", 'name\trules text\n"Elf"\t"two\nlines"')
    assert build(GAME % "cards.tsv").lines == ["Elf/two", "lines"]


def test_a_very_long_word_in_windows_1252_is_read(write):
    write("cards.csv", b"name\n" + b"x" * 100_000 + b" \xe9")
    assert punchboard.load("cards.csv").pieces == {"cards": 1}


def test_one_items_misspelled_field_is_a_warning(write):
    write("cards.yaml", "- {name: A, text: a}\n- {name: B, text: b}\n-\n- {name: C, txet: c}")
    game = punchboard.load("cards.yaml")
    assert game.pieces == {"cards": 3}
    assert [str(each) for each in game.warnings] == [
        "cards.yaml:4: warning: no other item has 'txet'; did you mean 'text'?"
    ]


def test_a_title_of_several_cells_is_skipped(write):
    write("cards.csv", "My deck,v2\nname,count\nElf,2")
    assert punchboard.load(write("game.yaml", GAME % "cards.csv")).pieces == {"cards": 2}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("name,qty\nElf,2\nTotal,2", "cards.csv:3: warning: this looks like a row of totals"),
        ("name,qty\nElf,2\nOrc,3\n,5", "cards.csv:4: warning: this looks like a row of totals"),
        ("name,qty\nElf,2\nOrc,3\nTotal cards,5", "cards.csv:4: warning: this looks like a row"),
        (",text\nElf,Shoots", "'Elf' is in a column with no heading"),
        ("Name,Card Count\nElf,4", "did you mean 'count'?"),
        ("name\nDéfense".encode("mac-roman"), "this file is not UTF-8"),
        ("name\nŁucznik".encode("cp1250"), "this file is not UTF-8"),
        ("Elf,2\nOrc,3", "the fields are 'elf' and '2'"),
        ("Name,No. of copies\nElf,4", "did you mean 'copies'?"),
        ("name,quality,power\nElf,3,Shoot at any foe", "did you mean 'text'?"),
        ("name,text\nElf,#REF!", "cards.csv:2: warning: text: '#REF!' is a spreadsheet's error"),
        ("name,a,b,c,d,e,f,g\nElf,1,2,3,4,5,6,7", "leaves out 'g'"),
        (b"name\n" + "Привет".encode("cp1251"), "as encoding: cp1251"),
    ],
)
def test_a_table_that_would_be_misread_is_a_warning(write, table, expected):
    write("cards.csv", table)
    game = punchboard.load(write("game.yaml", "components: {cards: {items: cards.csv}}"))
    (warning,) = game.warnings
    assert expected in str(warning)
