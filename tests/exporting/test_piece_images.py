"""`--format svg` and `--format png`, with an image for each side of each piece."""

import base64
import io
import json
import re
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageFilter, ImageStat

import punchboard
from support.cards import BLUE, CARD, GREEN, RED, SVG, encoded, face
from support.images import greatest_difference, on_paper, picture, recorded

BOTH = pytest.mark.parametrize("kind", ["svg", "png"])
DECK = """
components:
  cards:
    items: cards.csv
    front: [{rect: full, fill: "{{ color }}"}]
    back: [{rect: full, fill: "{{ rear }}"}]
"""


@pytest.fixture
def export(write):
    def export_game(source, kind="png", **options):
        result = punchboard.build(write("game.yaml", source), "out", format=kind, **options)
        assert result.warnings == ()
        return result

    return export_game


def middle(image):
    return image.getpixel((image.width // 2, image.height // 2))[:3]


@BOTH
def test_each_image_is_the_face_that_it_is_named_for(run, write, kind):
    write("cards.csv", "name,count,color,rear\nElf,3,red,green\nNone,0,red,red\nOrc,1,blue,red")
    result = run("build", write("duel.yaml", DECK), "--format", kind, "--json")
    report = json.loads(result.stdout)
    assert (report["pieces"], report["pages"], report["warnings"]) == ({"cards": 4}, 0, [])
    images = {Path(file): picture(file) for file in report["files"]}
    colors = {"elf_front": RED, "elf_back": GREEN, "orc_front": BLUE, "orc_back": RED}
    folder = Path("output/duel", kind)
    assert {path: middle(image) for path, image in images.items()} == {
        folder / f"cards_{name}.{kind}": color for name, color in colors.items()
    }
    assert {image.size for image in images.values()} == {(750, 1050)}
    entry = recorded(folder)[f"cards_elf_back.{kind}"]
    assert (entry["item"], entry["side"], entry["copies"]) == ("Elf", "back", 3)
    assert not Path("output/duel/duel.record.json").exists()


def test_pdf_svg_and_png_agree(build, export, write):
    write("flat.svg", SVG % '<path d="M10 10h20L20 30z" fill="teal" stroke="red"/>')
    write("photo.jpg", encoded(Image.radial_gradient("L").convert("RGB"), "JPEG"))
    source = face(
        "{rect: [3, 3, 30, 20], radius: 5, fill: {linear: [red, blue]}, stroke: navy}",
        "{image: flat.svg, box: [36, 3, 20, 20]}",
        "{image: photo.jpg, box: [3, 25, 20, 20], clip: circle}",
        "{text: '**AVA** *fly* :coin: <&> Ñ שלום ♞', box: [25, 25, 32, 30], size: 14}",
        "{group: [{die: 5, box: [5, 46, 11, 11]}], opacity: 0.5}",
    )
    pdf = build(source)
    card = pdf.pages[0].filled(CARD)[0]
    printed = pdf.image(0, 10).crop([round(10 * side) for side in card])
    # Viewers put an edge up to two pixels apart. Three, or 0.3 mm, would fail.
    for kind in ("svg", "png"):
        (file,) = export(source, kind, dpi=254).files
        assert greatest_difference(printed, picture(file, 254), blur=4) < 65
    (other,) = export(source.replace("fly", "fry"), dpi=254).files
    assert greatest_difference(printed, picture(other), blur=4) > 65


@pytest.mark.parametrize(("dpi", "size"), [(72, (180, 252)), (600, (1500, 2100))])
def test_dots_per_inch(export, dpi, size):
    with Image.open(export("components: {cards: {}}", dpi=dpi).files[0]) as image:
        assert image.size == size
        assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)


def test_a_picture_keeps_the_detail_that_the_dpi_can_show(export, write):
    stripes = Image.frombytes("L", (1200, 1200), b"\x00\xff" * 720_000)
    write("fine.png", encoded(stripes, "PNG"))
    source = "components: {a: {size: 1in, front: [{image: fine.png}]}}"
    image = picture(export(source, dpi=1200).files[0])
    assert image.convert("L").crop((500, 500, 510, 501)).getextrema() == (0, 255)
    for dpi, pixels in ((1200, 1200), (600, 600)):
        svg = export(source, "svg", dpi=dpi).files[0].read_bytes()
        (embedded,) = re.findall(rb'base64,([^"]+)', svg)
        assert Image.open(io.BytesIO(base64.b64decode(embedded))).width == pixels


@BOTH
def test_pixel_art_stays_sharp(export, write, kind):
    write("art.png", encoded(Image.frombytes("L", (2, 2), b"\x00\xff\x00\xff"), "PNG"))
    source = "components: {a: {size: 1in, front: [{image: art.png, box: trim}]}}"
    (file,) = punchboard.build(write("game.yaml", source), format=kind, dpi=40).files
    assert [picture(file, 40).getpixel((x, 20))[0] for x in (18, 22)] == [0, 255]


@BOTH
def test_a_piece_is_cut_to_shape_and_is_paper_where_it_is_blank(export, kind):
    source = (
        "components: {a: {kind: tile, shape: hex-flat, front: [{rect: [0, 0, 9, 40], fill: red}]}}"
    )
    image = picture(export(source, kind, dpi=254).files[0], 254)
    assert image.size == (462, 400)
    assert image.getpixel((20, 20))[3] == 0
    assert (image.getpixel((20, 200)), image.getpixel((231, 200))) == ((*RED, 255), (255,) * 4)


@pytest.mark.parametrize(("kind", "own_bleed"), [("png", 0), ("png", 1), ("svg", 0)])
def test_bleed_draws_out_whatever_reaches_the_edge(export, kind, own_bleed):
    elements = "[{rect: full, fill: blue}, {rect: [-B, -B, 45, 11], fill: red}, {text: Hello}]"
    source = f"components: {{a: {{size: 40, bleed: B, front: {elements}}}}}"
    source = source.replace("B", str(own_bleed))
    cut = picture(export(source, dpi=254).files[0])
    bled = on_paper(picture(export(source, kind, dpi=254, bleed=4).files[0], 254))
    assert bled.size == (480, 480)
    assert greatest_difference(cut, bled.crop((40, 40, 440, 440)), blur=2) < 55
    for box, color in {
        (0, 0, 480, 45): RED,
        (0, 0, 45, 130): RED,
        (435, 160, 480, 480): BLUE,
        (0, 435, 480, 480): BLUE,
    }.items():
        for extremes, channel in zip(bled.crop(box).getextrema(), color, strict=True):
            assert extremes == pytest.approx((channel, channel), abs=5)


@pytest.mark.parametrize("shape", ["circle", "hex-flat", "hex-pointy"])
def test_bleed_round_other_shapes_has_no_seams(export, shape):
    elements = "[{rect: full, fill: yellow}, {outline: 0, fill: blue}]"
    source = f"components: {{a: {{kind: tile, shape: {shape}, front: {elements}}}}}"
    image = picture(export(source, dpi=254, bleed=3).files[0])
    assert min(image.size) == 460
    within_rim = image.getchannel("A").point([0] * 255 + [255]).filter(ImageFilter.MinFilter(3))
    assert ImageStat.Stat(image.getchannel("R"), within_rim).extrema[0][1] < 6


@BOTH
def test_names_are_safe_and_distinct_whatever_the_items_are_called(export, kind):
    names = ["Elf", "ELF", "elf", "elf-2", "../../up", "a/b", "a\\b", "CON", "nul.txt", "?", "*"]
    names += ["é", "e\u0301", "Straße", "STRASSE", "ς", "σ", "x" * 300, "x" * 301, "龍" * 99, " ."]  # noqa: RUF001
    items = [{"id": name, "color": f"#0000{number:02x}"} for number, name in enumerate(names)]
    cards = {"size": 5, "items": items, "front": [{"rect": "full", "fill": "{{ color }}"}]}
    game = json.dumps({"components": {"cards": cards, "CARDS": cards, "aux": cards}})
    files = export(game, kind, dpi=20).files

    assert {file.parent for file in files} == {Path("out")}
    compared = {unicodedata.normalize("NFD", file.name).upper().casefold() for file in files}
    assert len(compared) == len(files) == 3 * len(names)
    assert all(re.fullmatch(r"\w[\w-]{,110}\.(svg|png)", file.name) for file in files)
    entries = recorded("out")
    for number, file in enumerate(files):
        assert middle(picture(file, 20))[2] == number % len(names)
        assert entries[file.name]["item"].strip() == names[number % len(names)].strip()
    assert [file.name for file in export(game, kind, dpi=20, only=["cards/elf"]).files] == [
        files[2].name
    ]


def test_a_repeated_id_does_not_take_another_items_name(export):
    files = export("components: {a: {items: [{id: x}, {id: x}, {id: x 2}]}}", dpi=10).files
    assert [file.stem for file in files] == ["a_x_front", "a_x-3_front", "a_x-2_front"]


def test_an_svg_keeps_the_users_text_as_text_and_carries_credits(export):
    name = "</text><script>alert(1)</script> &amp; ]]>"
    items = json.dumps([{"id": f"{name}\b", "name": name}])
    source = face("{text: '{{ name }}', size: 5}", "{icon: coin, box: [9, 9, 9, 9]}", items=items)
    root = ElementTree.parse(export(source, "svg").files[0]).getroot()
    assert root.find(".//{*}script") is None
    assert [each.text for each in root.iterfind(".//{*}text")] == [name]
    assert root.find("{*}title").text == f"cards/{name}, front"
    assert "game-icons.net" in root.find("{*}desc").text
    with Image.open(export(source).files[0]) as image:
        assert "game-icons.net" in image.info["Copyright"]


def test_stickers_nets_and_lone_pieces(export):
    source = """
    components:
      dice: {kind: die, form: stickers, faces: [1, 2]}
      hero: {kind: standee}
      map: {kind: board, size: [400, 300], back: [{rect: full, fill: red}]}
    """
    files = export(source, dpi=25.4, sides="fronts").files
    assert [file.stem for file in files] == [
        "dice_face-1",
        "dice_face-2",
        "hero_front",
        "map_front",
    ]
    assert picture(files[3]).size == (400, 300)


@BOTH
def test_the_same_game_gives_the_same_bytes(export, kind):
    first, second = (export("components: {a: {}}", kind).files[0].read_bytes() for _ in "12")
    assert first == second
