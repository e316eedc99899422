"""Layouts drawn on pieces, and components with an item for each layout."""

import pytest

import punchboard
from support.cards import BLUE, GREEN, RED, WHITE, boxes, face, letters, on_card, words
from support.pdf import rgb_of

SETUP = """
players: {min: 2, max: 4, default: 2}
setup:
  legend:
    a: {piece: cards, color: red}
    b: {piece: cards, color: blue}
    big: {piece: cards, color: green, min_players: 4, label: big room}
  markers: {start: {}, star: {min_players: 4}, exit: {}}
"""
SCENARIOS = """
components:
  cards: {count: 0}
  scenarios:
    layouts: %s
    front:
      - {text: "{{ name }}, {{ description or 'plain' }}", box: [4, 4, 55, 8]}
      - {map: "{{ layout }}", box: [4, 14, 55, 40]}
"""


@pytest.fixture
def layout(write):
    def write_layout(rows, more="", name="one.yaml"):
        lines = "".join(f"  {row.strip()}\n" for row in rows.split("/"))
        return write(name, f"game: game.yaml\nmap: |\n{lines}{more}")

    return write_layout


def drawn(more=""):
    return face(f"{{map: one.yaml, box: [0, 0, 60, 60], {more}}}", top=SETUP)


def errors_of(write, source):
    with pytest.raises(punchboard.InputError) as raised:
        punchboard.build(write("game.yaml", source))
    return [str(each) for each in raised.value.diagnostics]


def test_pieces_fill_the_box_without_the_empty_rim(build, layout):
    layout(". . . . / . a . b / . . a")
    pdf = build(drawn())
    assert boxes(pdf, RED) == [[0, 10, 20, 20], [20, 30, 20, 20]]
    assert boxes(pdf, BLUE) == [[40, 10, 20, 20]]


@pytest.mark.parametrize(("grid", "shift"), [("hex-flat", (8.66, -5)), ("hex-pointy", (10, 0))])
def test_a_cropped_hex_map_keeps_its_stagger(build, layout, grid, shift):
    layout(". a b", f"grid: {grid}")
    pdf = build(drawn("cell_size: 10"))
    red, blue = (on_card(pdf, pdf.pages[0].filled(rgb)[0]).centre for rgb in (RED, BLUE))
    assert (blue[0] - red[0], blue[1] - red[1]) == pytest.approx(shift, abs=0.01)


def test_side_labels_name_the_cells_as_the_file_does(build, layout):
    layout(". / . . a / . b")
    pdf = build(drawn("labels: sides"))
    found = words(pdf)
    assert set(found) == {"a", "b", "B", "C", "2", "3"}
    assert (found["C"][0], found["2"][1]) == pytest.approx(found["a"], abs=1.5)
    assert (found["B"][0], found["3"][1]) == pytest.approx(found["b"], abs=1.5)


def test_pieces_and_markers_for_any_number_of_players_are_shown(build, layout):
    layout("a b big", "markers: {start: A1, star: B1, exit: B1}")
    pdf = build(drawn())
    columns = {word: int(x // 20) for word, (x, _) in words(pdf).items()}
    assert columns == {"a": 0, "S1": 0, "b": 1, "S2": 1, "E": 1, "big": 2, "4+": 2}
    assert len(boxes(pdf, GREEN)) == 1


def test_symbols_that_would_look_alike_show_their_letters(build, write):
    write("one.yaml", "game: fuji\nmap: V L P\nlegend: {P: landscape/cairn}")
    parts = "{volcano: {count: 0}, landscape: {items: [{id: cairn, count: 0}]}, cards:"
    legend = "{V: {piece: volcano, icon: fire}, L: {piece: landscape, icon: fern}}"
    source = face("{map: one.yaml}", top=f"setup: {{legend: {legend}}}").replace("{cards:", parts)
    assert list(words(build(source))) == ["L", "P"]


def test_each_takes_the_place_of_the_signs(build, layout):
    layout("a@90 big", "markers: {exit: A1}")
    names = "cell.name, cell.symbol, cell.rotation, cell.color, cell.min_players"
    text = f"{{{{ ([{names}] + cell.markers) | join('_') }}}}"
    pdf = build(drawn(f'fill: white, each: [{{text: "{text}", size: 6}}]'))
    assert list(words(pdf)) == ["A1_a_90_#ff0000_0_exit", "B1_big_0_#008000_4"]
    assert boxes(pdf, RED) == []


def test_a_component_has_an_item_for_each_layout(build, layout):
    layout("a a", "name: Twins\ndescription: two reds", "maps/b.yaml")
    layout("b", name="maps/a.yaml")
    layout("big", name="last.yaml")
    pdf = build(SETUP + SCENARIOS % "[maps, last.yaml]")
    assert [line for line in pdf.lines if "," in line] == [
        "a, plain",
        "Twins, two reds",
        "last, plain",
    ]
    assert [len(pdf.pages[0].filled(rgb)) for rgb in (RED, BLUE, GREEN)] == [2, 1, 1]


def test_an_edited_layout_is_reprinted(write, layout):
    layout("a", name="maps/a.yaml")
    layout("b", name="maps/b.yaml")
    game = write("game.yaml", SETUP + SCENARIOS % "maps")
    punchboard.build(game)
    layout("b", "markers: {exit: A1}", "maps/b.yaml")
    assert punchboard.build(game, changed=True).pieces == {"scenarios": 1}


def test_a_layout_that_its_game_prints_can_still_be_checked(write, layout):
    write("game.yaml", (SETUP + SCENARIOS % "one.yaml").replace("count: 0", "count: 2"))
    assert punchboard.check(layout("a b")).verdict == "playable"


def test_faults_in_a_drawn_layout_are_all_given_with_its_lines(write, layout):
    layout("a / a z", "markers: {exit: C9}\nlevle: 2")
    errors = errors_of(write, drawn())
    assert [error.split(": ")[0] for error in errors] == ["one.yaml:4", "one.yaml:5", "one.yaml:6"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (face("{map: one.yaml}"), "the game has no setup section"),
        (face("{map: eno.yaml}", top=SETUP), "did you mean 'one.yaml'?"),
        (face("{map: 'https://example.com/a.yaml'}", top=SETUP), "nothing is ever fetched"),
        (SETUP + SCENARIOS % "fuji/rige", "did you mean 'fuji/ridge'?"),
        (SETUP + SCENARIOS % "game.yaml", "'game.yaml' has no map"),
        (SETUP + SCENARIOS % "one.yaml\n    items: []", "layouts gives the items"),
    ],
)
def test_a_map_that_cannot_be_drawn_is_refused(write, layout, source, message):
    layout("a")
    (error,) = errors_of(write, source)
    assert message in error


@pytest.mark.parametrize(
    ("paint", "ink"),
    [("fill: white", (34, 34, 40)), ("fill: black", WHITE), ("fill: white, color: red", RED)],
)
def test_signs_show_against_the_fill_that_is_given(build, layout, paint, ink):
    layout("a b")
    assert [rgb_of(char) for char in letters(build(drawn(paint)))] == [ink, ink]


@pytest.mark.parametrize("labels", ["labels: cells", "label: A1"])
def test_a_cells_label_is_clear_of_its_sign(build, layout, labels):
    layout("a")
    sign, *label = (char["at"] for char in letters(build(drawn(labels))))
    assert len(label) == 2
    assert all(each.bottom < sign.top for each in label)


def test_a_mistyped_icon_and_tiny_letters_are_warnings(build, layout):
    layout(" ".join("a" * 40))
    source = drawn().replace("color: red", "color: red, icon: fier")
    mistyped, tiny = build(source, warns=True).warnings
    assert "unknown icon 'fier'" in mistyped
    assert "too small to read" in tiny


def test_a_folders_layouts_are_in_numbered_order_and_may_lack_markers(build, layout):
    for number in (10, 2):
        layout("a", name=f"maps/s{number}.yaml")
    source = (SETUP + SCENARIOS % "maps").replace("description", "markers.get('exit')")
    assert [line for line in build(source).lines if "," in line] == ["s2, plain", "s10, plain"]


def text_of(pdf):
    return "".join("".join(letter["text"] for letter in letters(pdf)).split())


def test_a_whole_map_keeps_its_empty_cells(build, layout):
    layout(". . . / . a . / . . .")
    pdf = build(drawn("whole: true, each: [{text: \"{{ cell.symbol or '-' }}\"}]"))
    assert boxes(pdf, RED) == [[20, 20, 20, 20]]
    assert text_of(pdf) == "----a----"


def legend(more="", box="[0, 0, 60, 60]"):
    return face(f"{{legend: one.yaml, box: {box}, {more}}}", top=SETUP)


def test_a_legend_counts_the_pieces_that_the_map_uses(build, layout):
    layout("a a big", "markers: {star: A1}")
    pdf = build(legend())
    assert text_of(pdf) == "a2×cardsbig1×bigroom(4+players)S2star(4+players)"
    assert (len(boxes(pdf, RED)), len(boxes(pdf, BLUE)), len(boxes(pdf, GREEN))) == (1, 0, 1)


def test_a_legend_takes_columns_before_it_shrinks_and_warns_if_it_cannot_fit(build, layout):
    layout("a b")
    pdf = build(legend(box="[0, 0, 60, 6]"))
    (red,), (blue,) = boxes(pdf, RED), boxes(pdf, BLUE)
    assert (red[1], red[0] + 20 < blue[0]) == (blue[1], True)
    assert "2 entries do not fit" in str(build(legend(box="[0, 0, 15, 4]"), warns=True).warnings)


def test_a_legends_signs_can_be_painted_like_a_maps(build, layout):
    layout("a", "markers: {exit: A1}")
    pdf = build(legend('each: [{text: "{{ cell.symbol }}{{ cell.markers | length }}", size: 6}]'))
    assert text_of(pdf) == "a01×cards1exit"


@pytest.mark.parametrize(("more", "shown"), [("", "2to4players"), ("players: 3", "3players")])
def test_a_scenario_card_needs_no_front(build, layout, more, shown):
    layout("a b", f"difficulty: hard\nmeasured: {{cost: 4}}\n{more}")
    text = "".join(build(SETUP + "components: {cards: {layouts: one.yaml}}").text.split())
    assert [each for each in ("one", shown, "Hard", "1×cards", "cost4") if each not in text] == []


def test_a_symbol_that_no_font_has_is_warned_of(build, layout):
    layout("\u0f40", "legend: {\u0f40: cards/Elf}")
    (warning,) = build(drawn(), warns=True).warnings
    assert "the sign '\u0f40'" in warning
