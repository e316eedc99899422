"""Boards larger than the paper, put back together from their pages."""

import math
import random
import re
from itertools import combinations, pairwise, product
from typing import NamedTuple

import pytest
from PIL import ImageChops

from support.pdf import Figure, figure_of, rgb_of
from support.specimens import BLUE, cut_marks, fold_line, turned_over

PITCH = 20


def board(size, more="", back=False):
    """Blue, under a grid of dots whose colours say where on the board they are."""

    def face(side):
        return f"""[{{rect: full, fill: blue}},
            {{for: "x in range((piece.width / {PITCH}) | int)", group: [
              {{for: "y in range((piece.height / {PITCH}) | int)",
               rect: ["{{{{ x * {PITCH} + 9 }}}}", "{{{{ y * {PITCH} + 9 }}}}", 2, 2],
               fill: "rgb({side}, {{{{ x }}}}, {{{{ y + 100 }}}})"}}]}}]"""

    faces = f"front: {face(1)}, back: {face(2) if back else []}"
    return f"components: {{map: {{kind: board, size: {size}, {more} {faces}}}}}"


def dots(page, side=1):
    """Places on the page, by their places on the board."""
    found = {}
    for shape in page.shapes:
        if shape["fill"] and rgb_of(shape)[0] == side:
            _, x, y = rgb_of(shape)
            found[x * PITCH + 10, (y - 100) * PITCH + 10] = figure_of(shape).centre
    return found


class Part(NamedTuple):
    label: str
    shown: Figure
    targets: list
    marks: list
    ticks: list


def read_part(pdf, number):
    """One page's contents in the board's coordinates."""
    page = pdf.pages[number]
    pairs = [(complex(*on_board), complex(*on_page)) for on_board, on_page in dots(page).items()]
    (board_origin, page_origin), (board_end, page_end) = pairs[0], pairs[-1]
    turn = (board_end - board_origin) / (page_end - page_origin)
    assert abs(turn) == pytest.approx(1, abs=1e-4)

    def on_board(point):
        moved = board_origin + (complex(*point) - page_origin) * turn
        return (moved.real, moved.imag)

    for expected, found in dots(page).items():
        assert on_board(found) == pytest.approx(expected, abs=0.01)
    red, _, blue = pdf.image(number).split()
    is_blue = ImageChops.subtract(blue, red).point(lambda level: 255 * (level > 200))
    left, top, right, bottom = (side / 5 for side in is_blue.getbbox())
    assert min(left, top, page.size[0] - right, page.size[1] - bottom) >= 5
    xs, ys = zip(on_board((left, top)), on_board((right, bottom)), strict=True)
    rings = [figure_of(each) for each in page.shapes if each["stroke"]]
    return Part(
        re.search(r"part ([A-Z]\d)", page.letters)[1],
        Figure(min(xs), min(ys), max(xs), max(ys)),
        [on_board(ring.centre) for ring in rings if max(ring.size) < 2],
        [[on_board(end) for end in mark] for mark in cut_marks(page)],
        [on_board(figure_of(line).centre) for line in page.lines if line["dash"]],
    )


def parts_of(pdf):
    return [read_part(pdf, number) for number, page in enumerate(pdf.pages) if dots(page)]


def fewest_in_a_plain_grid(width, height, paper):
    """With a margin, a border for marks, a footer and the least overlap."""
    across, down = (side - 15.2 for side in paper)
    rooms = [(across, down - 2.8), (across - 2.8, down)]
    return min(
        math.ceil((width - 5) / (room[0] - 5)) * math.ceil((height - 5) / (room[1] - 5))
        for upright in rooms
        for room in (upright, upright[::-1])
    )


@pytest.mark.parametrize("seed", range(14))
def test_any_board_is_whole_and_overlaps_at_every_seam(build, seed):
    rng = random.Random(seed)
    width, height = rng.sample([rng.randint(290, 620), rng.randint(100, 520)], 2)
    pdf = build(board([width, height]), paper=rng.choice(["a4", "letter"]))
    parts = parts_of(pdf)
    assert 2 <= len(parts) <= fewest_in_a_plain_grid(width, height, pdf.pages[0].size)
    assert len({part.label for part in parts}) == len(parts)

    # Any square of 4.5 mm lies whole on one part only if neighbours overlap by that much.
    def sweep(length):
        return [0.2, *range(1, int(length - 4.5), 2), length - 4.7]

    for x, y in product(sweep(width), sweep(height)):
        assert any(
            left <= x and top <= y and x + 4.5 <= right and y + 4.5 <= bottom
            for _, (left, top, right, bottom), *_ in parts
        )
    for first, second in combinations(parts, 2):
        if first.label[0] == second.label[0] and first.shown.overlaps(second.shown):
            assert len(shared_targets([first], [second])) == 2
    strips = [[part for part in parts if part.label[0] == letter] for letter in "ABCDE"]
    for first, second in zip(strips, filter(None, strips[1:]), strict=False):
        assert len(shared_targets(first, second)) >= 2
    for axis, edge in ((0, 0), (0, width), (1, 0), (1, height)):
        marks = [mark for part in parts for mark in part.marks]
        assert sum(all(abs(end[axis] - edge) < 0.02 for end in mark) for mark in marks) >= 2


def shared_targets(first, second):
    ours, theirs = ([each for part in parts for each in part.targets] for parts in (first, second))
    return [a for a, b in product(ours, theirs) if math.dist(a, b) < 0.02]


def test_a_400_mm_board_takes_five_sheets_with_its_diagram(build):
    pdf = build(board(400))
    assert [part.label for part in parts_of(pdf)] == ["A1", "A2", "A3", "B1", "B2"]
    assert len(pdf.pages) == 5
    assert "A1 joins A2 here" in pdf.pages[0].letters
    assert re.search("A1A2A3B1B2Assembly: map400 × 400 mm, in 5 parts", pdf.pages[-1].letters)


def test_a_long_cut_has_ticks_within_a_rulers_length_of_each_other(build):
    parts = parts_of(build(board(400)))
    seam = next(y for x, y in parts[3].targets if x < 0)
    for cut, strip in ((-0.15, parts[:3]), (seam - 0.15, parts[3:]), (400.15, parts[3:])):
        xs = sorted(x for part in strip for x, y in part.ticks if abs(y - cut) < 0.02)
        assert max(second - first for first, second in pairwise([0, *xs, 400])) < 280


def test_the_diagram_has_its_own_sheet_when_the_parts_fill_theirs(build):
    pdf = build(board([380, 275]))
    assert [bool(dots(page)) for page in pdf.pages] == [True, True, False]
    assert "Assembly: map" in pdf.pages[2].text


def test_a_board_that_fits_is_not_split(build):
    (page,) = build(board([196, 284])).pages
    assert "part" not in page.letters


def test_every_copy_has_every_part(build):
    pdf = build(board([300, 200], "count: 2,"))
    assert [part.label for part in parts_of(pdf)] == ["A1", "A2", "A1", "A2"]


@pytest.mark.parametrize("sides", ["duplex", "duplex-short", "fold"])
def test_a_two_sided_board_registers(build, sides):
    pdf = build(board([400, 300], back=True), sides=sides)
    pages = [page for page in pdf.pages if dots(page) or dots(page, 2)]
    fronts, backs = (pages, pages) if sides == "fold" else (pages[::2], pages[1::2])
    seen = set()
    for front, back in zip(fronts, backs, strict=True):
        fold = fold_line(front) if sides == "fold" else None
        for (x, y), place in dots(back, 2).items():
            landed = turned_over(place, front.size, sides, fold)
            assert landed == pytest.approx(dots(front)[400 - x, y], abs=0.01)
            seen.add((x, y))
    assert len(seen) == 20 * 15


@pytest.mark.parametrize("shape", ["circle", "hex-flat"])
def test_a_round_or_hex_board_is_outlined_on_every_part(build, shape):
    pdf = build(board(320, f"shape: {shape},"))
    blue_area = 0
    for number, page in enumerate(pdf.pages):
        assert any(each["stroke"] and min(figure_of(each).size) > 320 for each in page.shapes)
        counts = {color: count for count, color in pdf.image(number, 2).getcolors(10**6)}
        blue_area += counts[BLUE] / 4
    true_area = 320**2 * (math.pi / 4 if shape == "circle" else math.sqrt(3) / 2)
    assert true_area < blue_area < 1.12 * true_area


def test_text_is_found_only_on_the_part_that_shows_it(build):
    pdf = build("""
        components:
          map:
            kind: board
            size: [340, 250]
            front: [{text: West, box: [10, 10, 40, 9]}, {text: East, box: [290, 10, 40, 9]}]
    """)
    assert [re.findall("West|East", page.letters) for page in pdf.pages[:2]] == [["West"], ["East"]]
