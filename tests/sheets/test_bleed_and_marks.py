"""What lies around a cut."""

import io
import math

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from support.geometry import lies_on, separation, sides
from support.pdf import points_of
from support.specimens import BACK, BLUE, RED, WHITE, cut_marks, game, specimens


def sampler(pdf, page=0):
    image = pdf.image(page, pixels_per_mm=10)
    return lambda x, y: image.getpixel((int(x * 10), int(y * 10)))


def test_bleed_runs_past_the_cut_and_no_further(build):
    source = """
        components:
          card: {bleed: 3, front: [{rect: [-9, -9, 99, 199], fill: blue}, {rect: trim, fill: red}]}
    """
    pdf = build(source)
    card = pdf.pages[0].filled(RED)[0]
    colors = [pdf.color_at(card.right + past, card.centre[1]) for past in (-0.5, 0.5, 2.5, 3.5)]
    assert colors == [RED, BLUE, BLUE, WHITE]


@pytest.mark.parametrize("page", [0, 1])
def test_touching_cards_have_bleed_around_the_block(build, page):
    pdf = build("""
        components:
          cards:
            items: [{n: 10}, {n: 20}, {n: 30}, {n: 40}]
            front: &face
              - {rect: full, fill: "rgb(0, 0, {{ n }})"}
              - {outline: 10, fill: red}
            back: *face
    """)
    color_at = sampler(pdf, page)
    middles = [panel.centre for panel in pdf.pages[page].filled(RED)]
    assert math.dist(middles[0], middles[1]) == pytest.approx(63.5, abs=0.001)
    assert math.dist(middles[0], middles[3]) == pytest.approx(88.9, abs=0.001)

    def across_edge(card, right, down, distances):
        x, y = middles[card]
        right *= -1 if page else 1
        points = [(x + right * (31.75 + d), y + down * (44.45 + d)) for d in distances]
        return [color_at(*point)[2] for point in points]

    assert across_edge(0, 1, 0, (-0.2, 0.2)) == [10, 20]
    assert across_edge(0, 0, 1, (-0.2, 0.2)) == [10, 40]
    for card, right, down in ((0, -1, 0), (0, 0, -1), (2, 1, 0), (1, 0, 1), (3, 1, 0), (3, -1, 1)):
        assert across_edge(card, right, down, (1.8, 2.3)) == [10 * (card + 1), 255]


def test_outer_bleed_stops_at_the_margin(build):
    pdf = build(game(count=9, back=False), paper="letter")
    card, color_at = specimens(pdf.pages[0])[0].bounds, sampler(pdf)
    assert card.top == pytest.approx(6.35, abs=0.001)
    assert [color_at(card.centre[0], y) for y in (4.8, 5.2, 6.2)] == [WHITE, BLUE, BLUE]


@pytest.mark.parametrize(
    "element",
    [
        "{rect: BOX, fill: red, stroke: blue, stroke_width: 3}",
        "{rect: BOX, fill: red, radius: 9}",
        "{rect: BOX, fill: red, rotate: 30}",
        "{ellipse: BOX, fill: red}",
        "{group: [{rect: BOX, fill: red}], scale: 0.5}",
        "{icon: sun, box: BOX}",
        "{image: art.png, box: BOX, fit: contain}",
    ],
)
def test_outer_bleed_changes_nothing_on_the_piece(build, element):
    Image.radial_gradient("L").resize((512, 512)).save("art.png")
    cards = []
    for box in ("full", "trim"):
        front = f"[{{rect: trim, fill: lime}}, {element.replace('BOX', box)}]"
        pdf = build(f"components: {{card: {{front: {front}}}}}")
        cards.append(cut_out(pdf, pdf.pages[0].filled((0, 255, 0))[0]))
    assert ImageChops.difference(*cards).getbbox() is None


def cut_out(pdf, card):
    box = (card.left + 0.3, card.top + 0.3, card.right - 0.3, card.bottom - 0.3)
    return pdf.image().resize((315, 442), box=[side * 5 for side in box])


def test_art_with_and_without_its_own_bleed_gives_the_same_card(build, write):
    framed = ImageOps.expand(Image.new("RGB", (690, 990), "yellow"), 30, "blue")
    cards = []
    for art, bleed in ((framed, 0), (ImageOps.expand(framed, (37, 37, 38, 38), "blue"), "0.125in")):
        buffer = io.BytesIO()
        art.save(buffer, "PNG")
        write("art.png", buffer.getvalue())
        front = "[{rect: trim, fill: red}, {image: art.png, box: full}]"
        pdf = build(f"components: {{card: {{bleed: {bleed}, front: {front}}}}}")
        (card,) = pdf.pages[0].filled(RED)
        cards.append(cut_out(pdf, card))
        colors = [pdf.color_at(card.left + inward, card.centre[1]) for inward in (-1.5, 2.2, 2.9)]
        assert colors == [BLUE, BLUE, (255, 255, 0)]
        assert pdf.color_at(card.right + 1, card.bottom + 1) == BLUE
    assert max(ImageStat.Stat(ImageChops.difference(*cards)).mean) < 2


@pytest.mark.parametrize("pack", ["straight", "tight"])
@pytest.mark.parametrize("shape", ["hex-flat", "hex-pointy"])
def test_a_hex_cut_1_mm_off_never_shows_its_neighbour(build, shape, pack):
    source = game(40, count=12, bleed=2, shape=shape, back=False)
    source = source.replace("fill: blue", "fill: 'rgb(0, {{ n * 20 }}, 99)'".replace("'", '"'))
    pdf = build(source, pack=pack, marks="none")
    color_at = sampler(pdf)
    for piece in specimens(pdf.pages[0]):
        x, y = piece.bounds.centre
        for (x0, y0), (x1, y1) in sides(piece.corners):
            for share in (0, 0.3, 0.5):
                edge = (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
                outside = (x + (edge[0] - x) * 21 / 20, y + (edge[1] - y) * 21 / 20)
                assert color_at(*outside) == (0, piece.number * 20, 99)


@pytest.mark.parametrize("pack", ["straight", "tight"])
@pytest.mark.parametrize("marks", ["outer", "inner", "outline"])
@pytest.mark.parametrize("bleed", [0, 2])
@pytest.mark.parametrize("shape", ["rect", "circle", "hex-flat"])
def test_both_faces_are_marked_and_every_piece_is_clean(build, shape, bleed, marks, pack):
    source = game(30, count=7, bleed=bleed, shape=shape)
    marked = build(source, paper="a5", pack=pack, marks=marks)
    for number, side in enumerate((255, BACK)):
        page = marked.pages[number]
        assert any(each["stroke"] for each in page.lines + page.shapes)
        image = marked.image(number, pixels_per_mm=12)
        for piece in specimens(page, side):
            x, y = piece.bounds.centre
            for corner in piece.corners:
                inside = (x + (corner[0] - x) * 0.985, y + (corner[1] - y) * 0.985)
                pixel = image.getpixel((int(inside[0] * 12), int(inside[1] * 12)))
                assert pixel == (side, 0, piece.number)


def test_a_hex_with_shared_cuts_keeps_ticks_for_its_last_cuts(build):
    (page,) = build(game(44, count=12, shape="hex-pointy", back=False)).pages
    ticks = [points_of(line) for line in page.lines if line["dash"]]
    for piece in specimens(page):
        for edge in sides(piece.corners):
            beside = [tick for tick in ticks if 0.1 < separation(tick, edge) < 0.2]
            assert len(beside) == 2


def test_none_leaves_no_mark(build):
    for page in build(game(30, count=7, shape="circle"), marks="none").pages:
        assert not any(each["stroke"] for each in page.lines + page.shapes)


def test_marks_show_on_black_bleed(build):
    source = "components: {cards: {count: 9, front: [{rect: full, fill: black}]}}"
    pdf = build(source, paper="letter")
    color_at = sampler(pdf)
    (x, near), (_, far) = min(cut_marks(pdf.pages[0]), key=lambda mark: (mark[1][1], mark[0][0]))
    assert near - far >= 1
    levels = [color_at(x + offset / 10, 5.5)[0] for offset in range(-6, 7)]
    assert levels[0] == levels[6] == levels[-1] == 0
    assert min(max(levels[:6]), max(levels[7:])) > 200


def test_inner_marks_leave_each_strip_of_nine_cards_its_own(build):
    (page,) = build(game(count=9, back=False), marks="inner").pages
    cards = specimens(page)
    assert len(cards) == 9
    for card in cards:
        near = [mark for mark in cut_marks(page) if separation(mark, card.corners) < 0.5]
        for edge in sides(card.corners):
            assert sum(lies_on(edge, mark) for mark in near) >= 2


@pytest.mark.parametrize("shape", ["circle", "hex-flat"])
@pytest.mark.parametrize("bleed", [0, 2])
def test_nested_pieces_are_outlined_on_the_front_only(build, shape, bleed):
    front, back = build(game(30, count=7, bleed=bleed, shape=shape), pack="tight").pages
    for page, expected in ((front, 14), (back, 0)):
        assert sum(bool(each["stroke"]) for each in page.shapes) == expected
