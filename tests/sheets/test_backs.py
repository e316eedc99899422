"""Backs behind their fronts, however the sheet is turned over."""

import pytest

from support.geometry import offsets
from support.pdf import figure_of
from support.specimens import (
    BACK,
    PAPERS,
    component,
    cut_marks,
    fold_line,
    game,
    game_of,
    specimens,
    turned_over,
)

SHAPES = {
    "rect": {"size": "[44, 63]"},
    "wide rect": {"size": "[110, 30]"},
    "round corners": {"size": "[44, 63]", "more": "radius: 3, "},
    "circle": {"size": 30, "shape": "circle"},
    "hex-flat": {"size": 36, "shape": "hex-flat"},
    "hex-pointy": {"size": 36, "shape": "hex-pointy"},
}
PACKED_SHAPES = [
    (name, pack)
    for name, keys in SHAPES.items()
    for pack in (("straight", "tight") if "shape" in keys else ("straight",))
]


def registered_pairs(pdf, sides):
    """Checks every back against its front, and returns how many there were."""
    is_folded = sides == "fold"
    pages = pdf.pages
    front_pages, back_pages = (pages, pages) if is_folded else (pages[::2], pages[1::2])
    pairs = 0
    for front_page, back_page in zip(front_pages, back_pages, strict=True):
        fronts = {each[:2]: each for each in specimens(front_page)}
        for back in specimens(back_page, BACK):
            fold = fold_line(front_page) if is_folded else None
            front = fronts[back[:2]]
            x, y = front.bounds.centre
            # A back is not a mirror image, so its right is behind the front's left.
            left = (2 * x - front.right[0], 2 * y - front.right[1])
            for ours, theirs in (
                ((x, y), back.bounds.centre),
                (front.top, back.top),
                (left, back.right),
            ):
                landed = turned_over(theirs, front_page.size, sides, fold)
                assert landed == pytest.approx(ours, abs=0.01)
            assert back.bounds.size == pytest.approx(front.bounds.size, abs=0.01)
            pairs += 1
    return pairs


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sides", ["duplex", "duplex-short", "fold"])
@pytest.mark.parametrize("bleed", [0, 2])
@pytest.mark.parametrize(("shape", "pack"), PACKED_SHAPES)
def test_backs_lie_behind_their_fronts_the_right_way_up(build, shape, pack, bleed, sides, paper):
    pdf = build(game(count=7, bleed=bleed, **SHAPES[shape]), paper=paper, sides=sides, pack=pack)
    assert registered_pairs(pdf, sides) == 7


@pytest.mark.parametrize("sides", ["duplex", "duplex-short", "fold"])
def test_pieces_with_and_without_backs_in_one_job(build, sides):
    components = [
        component(count=10, back=False),
        component(count=2, bleed=1, family=1),
        component(20, count=3, shape="circle", family=2),
        component(15, count=4, back=False, family=3),
    ]
    pdf = build(game_of(components), sides=sides)
    assert registered_pairs(pdf, sides) == 5
    assert sum(len(specimens(page)) for page in pdf.pages) == 19


def test_the_back_page_reads_c_b_a(build):
    front, back = build("""
        components:
          cards:
            items: [{name: A}, {name: B}, {name: C}]
            front: [{text: "{{ name }}"}]
            back: [{text: "{{ name }}"}]
    """).pages

    def letters(page):
        large = [char for char in page.chars if char["size"] > 8]
        return "".join(char["text"] for char in sorted(large, key=lambda char: char["x0"]))

    assert (letters(front), letters(back)) == ("ABC", "CBA")


def test_a_sheet_without_backs_keeps_the_others_in_step(build):
    source = """
        components:
          aid: {size: [180, 250], front: [{text: Aid}]}
          deck: {front: [{text: Face}], back: [{text: Rear}]}
    """
    assert [page.text[:3] for page in build(source).pages] == ["Aid", "", "Fac", "Rea"]
    assert [page.text[:3] for page in build(source, sides="fronts").pages] == ["Aid", "Fac"]
    assert "Rear" not in build(source, sides="fronts").text
    assert len(build(source, only=["aid"]).pages) == 1


def test_back_offset_moves_backs_and_their_marks_only(build):
    def positions(page):
        figures = map(figure_of, page.shapes + page.lines)
        return [number for figure in figures for number in figure.centre]

    source = game(count=9)
    front, back = build(source, paper="letter").pages
    moved_front, moved_back = build(source, paper="letter", back_offset=(1.5, -2)).pages
    assert positions(moved_front) == positions(front)
    assert cut_marks(back)
    shifts = [new - old for old, new in zip(positions(back), positions(moved_back), strict=True)]
    assert shifts == pytest.approx([1.5, -2] * (len(shifts) // 2), abs=0.001)


@pytest.mark.parametrize("sides", ["duplex", "duplex-short"])
def test_an_offset_that_takes_backs_to_the_papers_edge_is_a_warning(build, sides):
    towards_the_top = (0, -4 if sides == "duplex" else 4)
    options = {"paper": "letter", "sides": sides, "back_offset": towards_the_top}
    assert "use --margin 7" in build(game(count=3), warns=True, **options).warnings[0]
    back = build(game(count=3), margin=7, **options).pages[1]
    assert 3 <= specimens(back, BACK)[0].bounds.top <= 279.4 - 3 - 88.9


def test_an_offset_on_a_folded_sheet_is_a_warning_and_moves_nothing(build):
    pdf = build(game(), sides="fold", back_offset=(1, 1), warns=True)
    assert "no back pages to move" in pdf.warnings[0]
    assert registered_pairs(pdf, "fold") == 1


@pytest.mark.parametrize(("options", "gutter"), [({}, 5), ({"gutter": 9}, 9)])
def test_the_fold_keeps_its_distance_from_the_bleed(build, options, gutter):
    pdf = build(game("[80, 60]", count=4, bleed=3), sides="fold", **options)
    (page,) = pdf.pages
    corners = [
        corner for each in specimens(page) + specimens(page, BACK) for corner in each.corners
    ]
    assert min(map(abs, offsets(fold_line(page), corners))) >= gutter + 3


def test_a_folded_sheet_holds_four_poker_cards_and_those_without_backs_are_not_folded(build):
    components = [component(count=4, bleed=3), component(count=9, back=False, family=1)]
    pages = build(game_of(components), sides="fold").pages
    assert [len(specimens(page)) for page in pages] == [4, 9]
    assert ["fold and glue" in page.text for page in pages] == [True, False]
