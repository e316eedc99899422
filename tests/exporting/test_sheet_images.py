"""`--per sheet`, and cut lines."""

import io
from xml.etree import ElementTree

import pytest
import svgelements

import punchboard
from support.cards import BLUE, RED
from support.images import greatest_difference, picture

MIXED = """
cover: true
components:
  cards:
    bleed: 2
    radius: 3
    items: [{name: Elf, count: 2}, {name: Orc}]
    front: [{rect: trim, fill: red}, {text: "{{ name }} :coin:", size: 20}]
    back: [{rect: full, fill: {radial: [gold, navy]}}]
  tiles: {kind: tile, shape: hex-pointy, count: 3, front: [{outline: 0, fill: blue}]}
"""


@pytest.fixture
def export(write):
    def export_game(source, kind="svg", **options):
        return punchboard.build(write("game.yaml", source), "sheets", format=kind, **options)

    return export_game


def layer(file, name):
    """The bounds of its paths in millimetres, from left to right and then down."""
    document = svgelements.SVG.parse(io.BytesIO(file.read_bytes()), ppi=96)
    paths = document.get_element_by_id(name) or []
    per_mm = document.width / document.viewbox.width
    return in_order([side / per_mm for side in path.bbox(with_stroke=False)] for path in paths)


def in_order(boxes):
    return sorted((tuple(box) for box in boxes), key=lambda box: (round(box[1]), box[0]))


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_each_page_looks_as_it_does_in_the_pdf(build, export, kind):
    options = {"paper": "a5", "back_offset": (2, -1)}
    pdf = build(MIXED, **options)
    result = export(MIXED, kind, per="sheet", dpi=127, **options)
    assert result.pages == len(result.files) == len(pdf.pages) > 2
    assert (result.pieces, result.files[0].stem[-8:]) == ({"cards": 3, "tiles": 3}, "_page-01")
    for number, file in enumerate(result.files):
        assert greatest_difference(pdf.image(number, 5), picture(file, 127), blur=5) < 65


@pytest.mark.parametrize("sides", ["duplex", "fold", "fronts"])
@pytest.mark.parametrize("pack", ["straight", "tight"])
def test_cut_lines_follow_the_fronts_in_the_pdf(build, export, sides, pack):
    options = {"sides": sides, "pack": pack, "cover": False}
    pdf = build(MIXED, **options)
    files = export(MIXED, cut_lines=True, **options).files
    assert sum(len(layer(file, "cut")) for file in files) == 6
    for page, file in zip(pdf.pages, files, strict=True):
        fronts = in_order(page.filled(RED) + page.filled(BLUE))
        assert layer(file, "cut") == [pytest.approx(each, abs=0.01) for each in fronts]


def test_layers_are_named_and_cuts_are_closed(export):
    (file,) = export("components: {hero: {kind: standee}}", cut_lines=True).files
    layers = ElementTree.parse(file).getroot().findall("{*}g")
    label = "{http://www.inkscape.org/namespaces/inkscape}label"
    assert [each.get(label) for each in layers] == ["print", "score", "cut"]
    assert [path.get("d")[-1] for path in layers[2]] == ["Z"]
    assert len(layer(file, "score")) >= 3


def test_a_png_sheet_has_its_cut_lines_beside_it(export):
    options = {"cover": False, "dpi": 50}
    plain = [file.read_bytes() for file in export(MIXED, "png", per="sheet", **options).files]
    front, back, cuts = export(MIXED, "png", cut_lines=True, **options).files
    assert [front.read_bytes(), back.read_bytes()] == plain
    assert cuts.name == f"{front.stem}_cut.svg"
    assert layer(cuts, "cut") == layer(export(MIXED, cut_lines=True, **options).files[0], "cut")
    assert layer(cuts, "print") == []


def test_a_split_board_is_cut_at_its_seam_and_keeps_its_glue_strip(export):
    source = "components: {map: {kind: board, size: [360, 270]}}"
    parts = [box for file in export(source, cut_lines=True).files for box in layer(file, "cut")]
    sizes = [sorted((right - left, bottom - top)) for left, top, right, bottom in parts]
    assert [long for _, long in sizes] == pytest.approx([270, 270], abs=0.01)
    assert sum(short for short, _ in sizes) == pytest.approx(360 + 8.5, abs=0.01)


def test_fewer_pages_leave_none_behind(export):
    first = export(MIXED, per="sheet").files
    assert export(MIXED, per="sheet", only=["tiles"], cover=False).files == first[:1]
    assert [file for file in first if file.exists()] == [first[0]]
