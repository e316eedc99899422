"""What every bundled game promises."""

import json
from pathlib import Path

import pypdf
import pytest
import yaml

import punchboard
from punchboard._core.polygons import encloses, flattened
from punchboard._model.drawing import Shape
from punchboard._model.extents import leaves
from punchboard._solve.ruleset import ruleset_for
from support.generating import keys_of
from support.kits import definition_of, designs_of, words_on

ROOT = Path(__file__).parents[2]
LEAST_COPIES = yaml.safe_load((ROOT / "tests/cases/kits.yaml").read_text(encoding="utf-8"))
GAMES = [game.name for game in punchboard.bundled()]
LAYOUTS = [(game.name, layout) for game in punchboard.bundled() for layout in game.layouts]
PRINTINGS = [
    "--paper a4 --sides duplex",
    "--paper a4 --sides fold",
    "--paper letter --sides duplex",
    "--paper letter --sides fold",
    "--paper letter --pack tight --low-ink",
]
# The components that are mixed face down, each string being one heap.
HEAPS = {
    "fuji": ["landscape", "village", "equipment", "skills", "characters", "scenarios"],
    "biomes": ["terrain", "quest-boards", "secrets extra-secrets spares keys"],
    "treacherous-terrain": [],
    "traps-and-treasures": ["dungeon-tiles", "monsters", "treasures"],
    "survival-of-the-tomb": ["normal-tiles ravine-tiles", "loot", "concussion-cards"],
}
SMALLEST_TEXT = 7
PLAIN_SEGMENTS = 10  # A rectangle with round corners has this many.


def squeezed(text):
    return "".join(text.split())


def cover_lines(game):
    definition = definition_of(game)
    assert definition.assumed
    of_parts = [line for each in definition.components.values() for line in each.assumed]
    own = [*definition.assumed, *definition.needs, *definition.credits]
    return [*own, *of_parts, "unofficial prototype kit"]


@pytest.mark.usefixtures("faces_drawn_once")
@pytest.mark.parametrize("game", GAMES)
def test_kit_builds_whole_and_small_with_a_full_cover_and_no_warning(run, game):
    for printing in PRINTINGS:
        assert_builds_whole(run, game, printing)


def assert_builds_whole(run, game, printing):
    result = run("build", game, "--strict", "--json", *printing.split())
    assert (printing, result.exit_code, result.stderr) == (printing, 0, "")
    report = json.loads(result.stdout)
    assert report["pieces"] == punchboard.load(game).pieces
    (file,) = map(Path, report["files"])
    assert file.stat().st_size < 5_000_000
    assert b"/Subtype /Image" not in file.read_bytes()
    pages = pypdf.PdfReader(file).pages
    cover = squeezed(pages[0].extract_text())
    assert [line for line in cover_lines(game) if squeezed(line) not in cover] == []
    for page in pages:
        for font in page["/Resources"].get("/Font", {}).values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


@pytest.mark.parametrize("game", LEAST_COPIES)
def test_kit_has_every_part(game):
    pieces = punchboard.load(game).pieces
    lacking = [name for name, least in LEAST_COPIES[game].items() if pieces.get(name, 0) < least]
    assert lacking == []


@pytest.mark.parametrize("game", GAMES)
def test_text_is_large_enough_and_inside_the_safe_area(game):
    too_small, unsafe = set(), set()
    for design in designs_of(game):
        component = definition_of(game).components[design.component]
        # A kit cannot get round this by giving itself a thin margin.
        margin = max(component.safe, min(2, min(component.cut.size) / 10)) - 0.05
        for piece in design.pieces:
            areas = [panel.grown(-margin).corners for panel in piece.panels]
            areas = areas or [flattened(component.cut.outline(-margin))]
            faces = [face for face in (piece.front, piece.back) if face]
            for words in (each for face in faces for each in words_on(face)):
                if piece.panels and words.text == "glue":
                    continue
                if words.points < SMALLEST_TEXT - 0.01:
                    too_small.add((design.component, words.text, round(words.points, 1)))
                if not any(all(encloses(area, at) for at in words.corners) for area in areas):
                    unsafe.add((design.component, words.text))
    assert (sorted(too_small), sorted(unsafe)) == ([], [])


@pytest.mark.parametrize("game", GAMES)
def test_every_piece_has_a_face_of_its_own_with_a_picture(game):
    def is_drawn(shape):
        return isinstance(shape, Shape) and len(shape.outline) > PLAIN_SEGMENTS

    assert all(component.front for component in definition_of(game).components.values())
    bare = {
        (design.component, design.item)
        for design in designs_of(game)
        for piece in design.pieces
        if not any(is_drawn(leaf) for leaf, _ in leaves(piece.front))
    }
    assert bare == set()


@pytest.mark.parametrize(("game", "heap"), [(game, heap) for game in GAMES for heap in HEAPS[game]])
def test_nothing_tells_apart_the_pieces_of_a_face_down_heap(game, heap):
    designs = [design for design in designs_of(game) if design.component in heap.split()]
    assert {design.component for design in designs} == set(heap.split())
    first, *others = (piece for design in designs for piece in design.pieces)
    assert first.back
    assert all(piece.cut == first.cut and piece.back.looks_like(first.back) for piece in others)


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_has_the_kits_page_and_its_gallery_is_up_to_date(game):
    pieces = punchboard.load(game).pieces
    page, gallery = (
        (ROOT / f"docs/{name}.md").read_text(encoding="utf-8") for name in (game, "gallery")
    )
    assert [name for name in pieces if f"`{name}`" not in page] == []
    assert f"`punchboard build {game}` prints {sum(pieces.values())} pieces" in gallery


@pytest.mark.parametrize("game", GAMES)
def test_kit_can_be_read_where_pyyaml_has_no_c_parser(game):
    for path in definition_of(game).path.parent.glob("*.yaml"):
        assert yaml.load(path.read_text(encoding="utf-8"), yaml.SafeLoader)


@pytest.mark.parametrize("game", GAMES)
def test_kit_is_plain_data_and_its_fonts_have_their_licence(game):
    files = [path for path in definition_of(game).path.parent.rglob("*") if path.is_file()]
    fonts = [path for path in files if path.suffix in (".ttf", ".otf")]
    licences = {path.with_name("OFL.txt") for path in fonts}
    assert {path.suffix for path in set(files) - set(fonts) - licences} <= {".yaml", ".csv", ".svg"}
    assert all("OPEN FONT LICENSE" in path.read_text(encoding="utf-8").upper() for path in licences)


@pytest.mark.parametrize(("game", "layout"), LAYOUTS)
def test_bundled_layout_is_playable_for_any_number_of_players_and_truly_rated(game, layout):
    players, written = definition_of(game).players, keys_of(ROOT / f"layouts/{layout}.yaml")
    ratings = {}
    for count in range(players.least, players.most + 1):
        report = punchboard.check(layout, players=count)
        warnings = {warning.code for warning in report.warnings}
        # Biomes' box of secrets is the rulebook's, which large groups do empty.
        expected = {"box-runs-dry"} if game == "biomes" and count >= 4 else set()
        assert (count, report.verdict, warnings - expected) == (count, "playable", set())
        (judged,) = report._judgements.values()
        ratings[count] = ruleset_for(definition_of(game)).rate(judged.layout, judged.verdict)
    rating = ratings[written.get("players", players.default)]
    assert (written["difficulty"], written["measured"]) == (rating.difficulty, rating.measured)


@pytest.mark.parametrize("game", GAMES)
def test_bundled_layouts_span_easy_to_hard_and_each_has_its_card(game):
    paths = list((ROOT / "layouts" / game).glob("*.yaml"))
    assert {keys_of(path)["difficulty"] for path in paths} == {"easy", "normal", "hard"}
    cards = definition_of(game).components["scenarios"].items
    assert sorted(card.id for card in cards) == sorted(path.stem for path in paths)


def test_list_names_every_game_and_layout(run):
    names = [line.split()[0] for line in run("list").stdout.splitlines()]
    assert sorted(names) == sorted([*LEAST_COPIES, *(layout for _, layout in LAYOUTS)])
    records = [json.loads(line) for line in run("list", "--json").stdout.splitlines()]
    assert any("fuji/ridge" in record["layouts"] for record in records)
