"""Sizes, backs and marks, measured in the finished PDF."""

import math
import random
from itertools import combinations

import pytest

import punchboard
from support.pdf import MM, figure_of

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "11x8.5in": (279.4, 215.9)}


def game(size="poker", count=1, bleed=0, shape="rect", back=True):
    """Pieces whose cut is a shade of red that tells them apart, with a green dot near the top."""
    face = """[
        {outline: 0, fill: "rgb(255, 0, {{ n }})"},
        {ellipse: ["{{ piece.width / 2 - 1 }}", 2, 2, 2], fill: lime}]"""
    items = [{"n": n} for n in range(count)]
    return (
        f"components: {{pieces: {{size: {size}, shape: {shape}, bleed: {bleed}, items: {items}, "
        f"front: {face}, back: {face if back else []}}}}}"
    )


def pieces_on(page, count):
    return {n: figure for n in range(count) for figure in page.filled((255, 0, n))}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_a_poker_card_measures_63_5_by_88_9(build, paper, bleed):
    pdf = build(game(bleed=bleed), paper=paper)
    for page in pdf.pages:
        assert page.size == pytest.approx(PAPERS[paper], abs=0.01)
        assert page.filled(RED)[0].size == pytest.approx((63.5, 88.9), abs=0.005)


def test_the_ink_of_a_poker_card_measures_the_same(build):
    source = "components: {card: {front: [{rect: [-9, -9, 99, 199], fill: blue}]}}"
    red, _, blue = build(source, paper="80x110").image(pixels_per_mm=50).split()
    is_white = red.point(lambda level: 255 * (level > 127))
    ink = blue.point(lambda level: 255 * (level > 127))
    ink.paste(0, mask=is_white)
    left, top, right, bottom = ink.getbbox()
    assert ((right - left) / 50, (bottom - top) / 50) == pytest.approx((63.5, 88.9), abs=0.05)


def test_letter_and_a_poker_card_in_points(build):
    (page,) = build(game(back=False), paper="letter").pages
    assert page.points == pytest.approx((612, 792), abs=0.001)
    assert [side / MM for side in page.filled(RED)[0].size] == pytest.approx([180, 252], abs=0.001)


@pytest.mark.parametrize(
    ("size", "shape", "expected"),
    [
        ("[2.5in, 9cm]", "rect", (63.5, 90)),
        ("72pt", "rect", (25.4, 25.4)),
        ("30", "circle", (30, 30)),
        ("40", "hex-pointy", (40, 46.188)),
        ("40", "hex-flat", (46.188, 40)),
    ],
)
def test_sizes_and_shapes(build, size, shape, expected):
    assert build(game(size, shape=shape)).pages[0].filled(RED)[0].size == pytest.approx(
        expected, abs=0.005
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_share_a_sheet(build, paper):
    pages = build(game(count=10, back=False), paper=paper).pages
    assert [len(pieces_on(page, 10)) for page in pages] == [9, 1]
    assert pieces_on(pages[1], 10)[9] == pytest.approx(pieces_on(pages[0], 10)[0])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sides", ["duplex", "duplex-short"])
@pytest.mark.parametrize(
    ("size", "shape", "bleed", "count"),
    [
        ("poker", "rect", 0, 4),
        ("poker", "rect", 2, 8),
        ("[240, 100]", "rect", 1, 1),
        ("40", "hex-pointy", 2, 5),
        ("25", "circle", 0, 9),
    ],
)
def test_backs_lie_behind_their_fronts_the_right_way_up(
    build, paper, sides, size, shape, bleed, count
):
    front, back = build(game(size, count, bleed, shape), paper=paper, sides=sides).pages[:2]
    width, height = front.size
    turns_on_upright_edge = (height > width) == (sides == "duplex")

    def seen_through_the_sheet(figure):
        x, y = figure.centre
        return (width - x, y) if turns_on_upright_edge else (x, height - y)

    fronts, backs = pieces_on(front, count), pieces_on(back, count)
    assert fronts.keys() == backs.keys() != set()
    pairs = [(fronts[n], backs[n]) for n in fronts]
    pairs += zip(front.filled(GREEN), back.filled(GREEN), strict=True)
    for ours, theirs in pairs:
        assert seen_through_the_sheet(theirs) == pytest.approx(ours.centre, abs=0.01)
        assert theirs.size == pytest.approx(ours.size, abs=0.01)
    for char in back.chars + front.chars:
        a, b, c, d = char["matrix"][:4]
        assert a * d - b * c == pytest.approx(1)


def test_back_offset_moves_backs_and_their_marks_only(build):
    def positions(page):
        figures = [*page.filled(RED), *map(figure_of, page.lines)]
        return [number for figure in figures for number in figure.centre]

    source = game(count=9)
    front, back = build(source, paper="letter").pages
    moved_front, moved_back = build(source, paper="letter", back_offset=(1.5, -2)).pages
    assert positions(moved_front) == positions(front)
    shifts = [new - old for old, new in zip(positions(back), positions(moved_back), strict=True)]
    assert shifts == pytest.approx([1.5, -2] * (len(shifts) // 2), abs=0.001)


def test_a_sheet_without_backs_keeps_the_others_in_step(build):
    source = """
        components:
          aid: {size: 90, front: [{text: Aid}]}
          deck: {front: [{text: Face}], back: [{text: Rear}]}
    """
    assert [page.text[:3] for page in build(source).pages] == ["Aid", "", "Fac", "Rea"]
    assert [page.text[:3] for page in build(source, sides="fronts").pages] == ["Aid", "Fac"]
    assert len(build(source, only=["aid"]).pages) == 1


def test_bleed_runs_past_the_cut_and_no_further(build):
    source = """
        components:
          card: {bleed: 2, front: [{rect: [-9, -9, 99, 199], fill: blue}, {rect: trim, fill: red}]}
    """
    pdf = build(source)
    card = pdf.pages[0].filled(RED)[0]
    colors = [pdf.color_at(card.right + past, card.centre[1]) for past in (-0.5, 0.5, 1.5, 2.5)]
    assert colors == [RED, BLUE, BLUE, (255, 255, 255)]


def test_hex_marks_continue_each_edge(build):
    (page,) = build(game("40", shape="hex-flat", back=False)).pages
    x, y = page.filled(RED)[0].centre
    short_marks = [line["pts"] for line in page.lines if max(figure_of(line).size) < 2]
    assert len(short_marks) == 12
    for (x0, y0), (x1, y1) in (
        [(px * MM - x, py * MM - y) for px, py in pts] for pts in short_marks
    ):
        from_centre = abs(x0 * y1 - x1 * y0) / math.dist((x0, y0), (x1, y1))
        assert from_centre == pytest.approx(20, abs=0.05)


@pytest.mark.parametrize("seed", range(30))
def test_any_deck_is_laid_out_whole_with_marks_on_every_cut(build, seed):
    rng = random.Random(seed)
    size = [round(rng.uniform(15, 130), 1), round(rng.uniform(15, 190), 1)]
    count, bleed = rng.randint(1, 25), rng.choice([0, 0, 1, 3])
    pdf = build(game(size, count, bleed), paper=rng.choice(list(PAPERS)))

    for side in (pdf.pages[0::2], pdf.pages[1::2]):
        assert [n for page in side for n in pieces_on(page, count)] == list(range(count))
    for page in pdf.pages:
        pieces = list(pieces_on(page, count).values())
        marks = [figure_of(line) for line in page.lines]
        assert min(line["linewidth"] for line in page.lines) * MM >= 0.15
        assert not any(a.overlaps(b, slack=0.001 - 2 * bleed) for a, b in combinations(pieces, 2))
        for piece in pieces:
            assert sorted(piece.size) == pytest.approx(sorted(size), abs=0.01)
            room = (piece.left, piece.top, page.size[0] - piece.right, page.size[1] - piece.bottom)
            assert min(room) >= 5 + bleed - 0.01
            other_ink = marks + [figure_of(char) for char in page.chars]
            assert not any(piece.overlaps(ink, slack=-0.2) for ink in other_ink)
            for x in (piece.left, piece.right):
                assert sum(max(abs(m.left - x), abs(m.right - x)) < 0.01 for m in marks) >= 2
            for y in (piece.top, piece.bottom):
                assert sum(max(abs(m.top - y), abs(m.bottom - y)) < 0.01 for m in marks) >= 2


@pytest.mark.parametrize(("size", "paper"), [("[280, 400]", "a3"), ("400", "410x410")])
def test_a_piece_too_large_is_refused_with_a_paper_that_works(build, size, paper):
    with pytest.raises(punchboard.InputError, match=f"never shrunk; use --paper {paper}"):
        build(game(size))
    assert build(game(size), paper=paper).pages[0].filled(RED)[0].size[1] == pytest.approx(
        400, abs=0.01
    )


def test_the_cover_has_a_true_ruler_and_a_blank_back(build):
    source = "cover: true\nassumed: The die has six sides.\n" + game(count=3)
    cover, blank, *sheets = build(source).pages
    assert "3 × pieces, 63.5 × 88.9 mm" in cover.text
    assert "The die has six sides." in cover.text
    assert max(figure_of(line).size[0] for line in cover.lines) == pytest.approx(100, abs=0.01)
    assert (blank.text, len(sheets)) == ("", 2)
    assert len(build(source, cover=False).pages) == 2
