"""After any edit, the preview shows what a fresh one would, and has redrawn no more than that."""

import random
import shutil
from pathlib import Path

import pytest
from PIL import Image

from punchboard._assets.font_file import FONT_FOLDER
from punchboard._compose.text.runs import shaped_runs
from punchboard._impose.settings import PAPERS, PrintSettings
from punchboard._model.drawing import Picture
from punchboard._model.extents import leaves
from punchboard._preview.drawing_board import DrawingBoard, Printing
from punchboard._preview.stage import Stage
from support.cards import SVG, encoded
from support.previews import edit

GAME = """\
name: Skirmish
cover: true
include: [faces.yaml]
colors: {team: red}
constants: {bonus: 1}
icons: {mana: mana.svg}
fonts: {signs: signs.ttf}
styles: {title: {size: 12}}
components:
  cards:
    items: cards.csv
    front:
      - {rect: full, fill: "{{ color }}"}
      - {text: "{{ name }} {{ rules }}", box: [4, 4, 55, 10], style: title}
      - {image: "{{ art }}", box: [4, 20, 5, 5]}
      - {text: "{{ components.sides[0].name }} {{ constants.bonus }}", box: [4, 30, 55, 10]}
      - {use: "{{ look }}"}
    back: [{text: "★", font: signs}]
  sides:
    kind: token
    items: [{name: North}, {name: South}]
  tiles:
    kind: tile
    items: [{id: grass, count: 3, color: green}]
  tally:
    front: [{text: "{{ components.values() | map('length') | sum }}"}]
  scenarios:
    layouts: layouts
setup:
  legend: {g: tiles/grass}
"""
CARDS = """\
name,color,rules,art,look
Elf,team,,elf.png,
Orc,gold,:mana:,,banner
Imp,gold,,elf.png,
Hag,gold,,,
"""
EVERYTHING = 9
TOO_LONG = "word " * 60


def picture(color):
    return encoded(Image.new("RGB", (40, 40), color), "PNG")


def save(name, content):
    return lambda: Path(name).write_bytes(content)


def change(*words):
    return lambda: edit(*words)


# Each edit, and the items that it redraws. The tally and the scenario card read every item.
EDITS = {
    "a cell": (change("cards.csv", "Hag,gold", "Hag,blue"), 3),
    "a row inserted": (change("cards.csv", "Orc,", "Bat,gold,,,\nOrc,"), 3),
    "a row removed": (change("cards.csv", "Imp,gold,,elf.png,\n", ""), 2),
    "a credited icon": (change("cards.csv", "Hag,gold,", "Hag,gold,:coin:"), 3),
    "a warning": (change("cards.csv", "Orc,gold,", f"Orc,gold,{TOO_LONG}"), 3),
    "a comment": (change("game.yaml", "name:", "# Notes\nname:"), 0),
    "an element": (change("game.yaml", "[4, 4, 55, 10]", "[5, 4, 55, 10]"), 5),
    "a style": (change("game.yaml", "size: 12", "size: 11"), 5),
    "a named face": (change("faces.yaml", "navy", "teal"), 1),
    "an item that cards read": (change("game.yaml", "North", "West"), 7),
    "an item that maps show": (change("game.yaml", "color: green", "color: olive"), 3),
    "a size": (change("game.yaml", "kind: token", "kind: token\n    size: 25"), 3),
    "a colour": (change("game.yaml", "team: red", "team: pink"), EVERYTHING),
    "a constant": (change("game.yaml", "bonus: 1", "bonus: 2"), EVERYTHING),
    "the name": (change("game.yaml", "Skirmish", "Brawl"), EVERYTHING),
    "a picture": (save("elf.png", picture("blue")), 2),
    "an icon": (save("mana.svg", (SVG % '<circle cx="20" cy="20" r="9"/>').encode()), 1),
    "a font": (save("signs.ttf", (FONT_FOLDER / "NotoSansMath-Regular.ttf").read_bytes()), 9),
    "a map": (change("layouts/lawn.yaml", "g g", "g g g"), 2),
    "a new layout": (save("layouts/patch.yaml", b"game: ../game.yaml\nmap: g"), 3),
    "the legend": (change("game.yaml", "g: tiles/grass", "g: {piece: tiles, label: turf}"), 1),
}


class Preview:
    def __init__(self):
        self.stage = Stage()
        printing = Printing(PrintSettings(PAPERS["a4"], "duplex"), False, False, True)
        self.board = DrawingBoard(Path("game.yaml"), printing, self.stage)
        self.board.redraw()

    @property
    def is_stale(self):
        return any(place.stamp() != stamp for place, stamp in self.board.sources.stamps.items())

    @property
    def view(self):
        news = self.stage.news(0, patience=0)
        return news.get("pieces"), news.get("sheets"), self.board.layouts

    @property
    def faults(self):
        return [str(each) for each in self.board.diagnostics]

    def follow(self):
        assert self.is_stale
        self.board.redraw()
        assert not self.is_stale

    def assert_fresh(self):
        fresh = Preview()
        assert self.faults == fresh.faults
        assert self.view == fresh.view


@pytest.fixture
def preview(write):
    write("game.yaml", GAME)
    write("cards.csv", CARDS)
    write("faces.yaml", "faces: {banner: [{rect: [0, 70, 60, 9], fill: navy}]}")
    write("elf.png", picture("red"))
    write("mana.svg", SVG % '<path d="M10 10h20L20 30z"/>')
    write("layouts/lawn.yaml", "game: ../game.yaml\nmap: g g")
    shutil.copy(FONT_FOLDER / "NotoSansSymbols-Regular.ttf", "signs.ttf")
    preview = Preview()
    assert (preview.faults, preview.board.redrawn) == ([], EVERYTHING)
    return preview


@pytest.mark.parametrize("name", EDITS)
def test_one_edit(preview, name):
    make_edit, redrawn = EDITS[name]
    make_edit()
    preview.follow()
    assert preview.board.redrawn == redrawn
    preview.assert_fresh()


def test_every_edit_in_turn(preview):
    for make_edit, _ in random.Random(1).sample(list(EDITS.values())[3:], 12):
        make_edit()
        preview.follow()
        preview.assert_fresh()


def test_a_warning_stays_and_follows_its_row(preview):
    EDITS["a warning"][0]()
    preview.follow()
    edit("cards.csv", "Hag", "Nag")
    preview.follow()
    assert ([each[:20] for each in preview.faults], preview.board.redrawn) == (
        ["cards.csv:3: warning"],
        3,
    )
    edit("cards.csv", "Orc,", "Bat,gold,,,\nOrc,")
    preview.follow()
    assert [each[:20] for each in preview.faults] == ["cards.csv:4: warning"]


def test_a_fault_of_like_backs_passes_to_the_next_row(write):
    back = '[{text: "{{ words }}", box: [55, 4, 40, 10]}]'
    write("game.yaml", f"components: {{cards: {{items: cards.csv, back: {back}}}}}")
    write("cards.csv", "name,words\nElf,Overboard\nOrc,Overboard\n")
    preview = Preview()
    edit("cards.csv", "Elf,Overboard", "Elf,")
    preview.follow()
    assert [each[:20] for each in preview.faults] == ["cards.csv:3: warning"]


def test_saves_do_not_pile_up_fonts(preview):
    before = shaped_runs.cache_info().misses
    edit("game.yaml", "name:", "# Notes\nname:")
    preview.follow()
    assert shaped_runs.cache_info().misses == before


@pytest.mark.parametrize(
    ("file", "old", "new", "place"),
    [
        ("cards.csv", "Hag,gold", "Hag,glod", "cards.csv:5:"),
        ("cards.csv", "Hag,gold,,", "Hag,gold,,hag.png", "cards.csv:5:"),
        ("faces.yaml", "navy}", "navy", "faces.yaml:1:"),
        ("game.yaml", "bonus: 1", "bonsu: 1", "game.yaml:16:"),
        ("game.yaml", '"★"', '"{{ range(10**9) | list }}"', "game.yaml:18:"),
    ],
)
def test_an_error_keeps_the_last_good_view(preview, file, old, new, place):
    good = preview.view
    edit(file, old, new)
    preview.follow()
    assert {fault.split()[0] for fault in preview.faults} == {place}
    assert preview.view == good
    edit(file, new, old)
    preview.follow()
    assert (preview.faults, preview.view, preview.board.redrawn) == ([], good, 0)


@pytest.mark.parametrize("file", ["elf.png", "cards.csv", "game.yaml"])
def test_a_missing_file_is_waited_for(preview, file):
    good = preview.view
    Path(file).rename("elsewhere")
    preview.follow()
    assert preview.faults
    Path("elsewhere").rename(file)
    preview.follow()
    assert (preview.faults, preview.view) == ([], good)


def test_a_picture_is_held_once_however_often_its_cards_are_redrawn(preview):
    edit("cards.csv", "Imp", "Ape")
    preview.follow()
    cards = preview.view[0]["components"][0]["items"]
    drawings = [preview.stage.picture(card["faces"][0]["picture"]) for card in cards]
    painted = [leaf for each in drawings for leaf, _ in leaves(each.nodes[0])]
    first, second = (leaf.bitmap for leaf in painted if isinstance(leaf, Picture))
    assert first is second


def test_other_files_start_nothing(preview, write):
    write("notes.txt", "Buy glue")
    write("output/game.pdf", "")
    assert not preview.is_stale
