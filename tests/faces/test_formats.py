"""One face looks the same from each painter."""

import io

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from punchboard._api.drawn_layouts import DrawnLayouts
from punchboard._compose.item_faces import ItemFaces
from punchboard._compose.studio import Studio
from punchboard._core.diagnostics import Log
from punchboard._load.game import read_game
from punchboard._model.drawing import Drawing
from punchboard._render.png import render_png
from punchboard._render.svg import render_svg
from support.cards import CARD, SVG, face

PIXELS = 600


@pytest.mark.parametrize(
    "element",
    [
        "{rect: [5, 5, 50, 30], radius: 8, fill: red, stroke: navy, stroke_width: 2, dash: [4, 2]}",
        "{image: flat.svg, box: [5, 5, 40, 50], fit: contain}",
        "{image: shaded.svg, box: [5, 5, 50, 50], clip: hex-flat}",
        "{text: 'AVA Tom & <Jerry> fly off :coin: again', size: 20, stroke: gold, rotate: 2}",
        "{ellipse: [5, 5, 50, 30], fill: {radial: [red, blue, transparent]}}",
        "{group: [{rect: trim, fill: {linear: [red, blue], angle: 30}}, {die: 5}], opacity: 0.6}",
    ],
    ids=["rounded-box", "flat-svg", "shaded-svg", "text", "radial", "faded-group"],
)
def test_pdf_svg_and_png_look_the_same(build, write, element):
    write("flat.svg", SVG % '<path d="M10 10h20L20 30z" fill="teal" stroke="red"/>')
    shade = '<linearGradient id="g"><stop/><stop offset="1" stop-color="red"/></linearGradient>'
    write("shaded.svg", SVG % f'{shade}<circle cx="20" cy="20" r="10" fill="url(#g)"/>')
    pdf = build(face(element))
    card = pdf.pages[0].filled(CARD)[0]
    printed = pdf.image(0, 10).crop([round(10 * side) for side in card])

    log = Log()
    game = read_game(write("game.yaml", face(element)), log)
    cards = game.components["cards"]
    studio = Studio(game, log, DrawnLayouts(game, log).named)
    drawing = Drawing(cards.cut.size, (ItemFaces(studio, cards, cards.items[0]).front(),))
    from_svg = resvg_py.svg_to_bytes(
        svg_string=render_svg(drawing).decode("utf-8"),
        width=PIXELS,
        dpi=96,
        background="white",
        skip_system_fonts=True,
    )

    def softened(image):
        return image.convert("RGB").filter(ImageFilter.BoxBlur(4)).crop((10, 10, 590, 590))

    assert softened(printed).convert("L").getextrema()[0] < 150
    for data in (bytes(from_svg), render_png(drawing, 254)):
        difference = ImageChops.difference(
            softened(printed), softened(Image.open(io.BytesIO(data)))
        )
        # Viewers put a clip's edge up to two pixels apart. Three, or 0.3 mm, would fail.
        assert max(high for _, high in difference.getextrema()) < 65
