"""Tracks, grids, and features on a tile's edges."""

import math
from itertools import combinations, pairwise

import pytest

import punchboard
from support.cards import BLUE, CARD, RED, boxes, color_on_card, face, on_card, words
from support.pdf import rgb_of


def test_a_straight_track_numbers_its_spaces(build):
    fill = "\"{{ 'red' if space.number == 10 else 'blue' }}\""
    pdf = build(face(f"{{track: 5, start: 0, step: 5, box: [5, 5, 50, 8], fill: {fill}}}"))
    assert boxes(pdf, RED) == [[25, 5, 10, 8]]
    assert list(words(pdf)) == ["0", "5", "10", "15", "20"]
    for index, middle in enumerate(words(pdf).values()):
        assert middle == pytest.approx((10 + 10 * index, 9), abs=0.4)


@pytest.mark.parametrize("count", [4, 5, 12, 19, 30])
@pytest.mark.parametrize("route", ["snake", "loop", "ring"])
def test_each_space_is_beside_the_next_and_none_overlap(build, route, count):
    pdf = build(face(f"{{track: {count}, route: {route}, box: trim, fill: red}}", size="size: 120"))
    spaces = [on_card(pdf, each) for each in pdf.pages[0].filled(RED)]
    by_number = [
        min(spaces, key=lambda space: math.dist(space.centre, words(pdf)[str(number)]))
        for number in range(1, count + 1)
    ]
    assert len(set(by_number)) == len(spaces) == count
    assert all(min(space) > -0.01 and max(space) < 120.01 for space in spaces)
    if route == "ring":
        steps = [math.dist(a.centre, b.centre) for a, b in pairwise(by_number + by_number[:1])]
        assert max(steps) - min(steps) < 0.01
        assert min(steps) > spaces[0].size[0] - 0.01
        assert by_number[1].left > by_number[0].left
        return
    assert not any(first.overlaps(second) for first, second in combinations(spaces, 2))
    order = by_number + by_number[:1] * (route == "loop" and count != 5)
    assert all(first.overlaps(second, slack=-0.01) for first, second in pairwise(order))


def test_a_track_takes_labels_and_elements_for_each_space(build):
    each = "[{ellipse: [0, 0, 2, 2], fill: red, if: space.last}]"
    pdf = build(face(f"{{track: [Go, Jail], box: [10, 10, 10, 40], each: {each}}}"))
    assert list(words(pdf)) == ["Go", "Jail"]
    assert boxes(pdf, RED) == [[10, 30, 2, 2]]


@pytest.mark.parametrize(
    ("shape", "b1", "a2"),
    [
        ("square", (10, 0), (0, 10)),
        ("hex-pointy", (10, 0), (5, 8.66)),
        ("hex-flat", (8.66, 5), (0, 10)),
    ],
)
def test_a_grid_is_named_and_staggered_like_a_map(build, shape, b1, a2):
    grid = f"{{grid: [3, 2], shape: {shape}, cell_size: 10, labels: cells, fill: red}}"
    pdf = build(face(grid))
    middles = words(pdf)
    assert sorted(middles) == ["A1", "A2", "B1", "B2", "C1", "C2"]
    for name, step in (("B1", b1), ("A2", a2)):
        moved = [there - here for here, there in zip(middles["A1"], middles[name], strict=True)]
        assert moved == pytest.approx(step, abs=0.02)
    assert {min(box[2:]) for box in boxes(pdf, RED)} == {10}


def test_a_grid_fills_its_box_and_leaves_out_cells(build):
    pdf = build(face("{grid: [2, 2], box: [10, 0, 40, 60], fill: red, where: cell.name != 'B1'}"))
    assert boxes(pdf, RED) == [[10, 10, 20, 20], [10, 30, 20, 20], [30, 30, 20, 20]]


def test_a_grid_is_labelled_along_its_sides(build):
    pdf = build(face("{grid: [2, 2], labels: sides, fill: red}"))
    (x, y, side, _), *_ = boxes(pdf, RED)
    middles = words(pdf)
    assert middles["B"][0] == pytest.approx(x + 1.5 * side, abs=0.05)
    assert middles["2"][1] == pytest.approx(y + 1.5 * side, abs=0.4)
    assert middles["A"][1] < y
    assert middles["1"][0] < x


@pytest.mark.parametrize(
    ("shape", "edges", "red_angle", "blue_angle"),
    [
        ("rect", "[red, '-', '-', blue]", 0, 270),
        ("rect", "{e: red, s: blue}", 90, 180),
        ("hex-flat", "'red - - - - blue'", 0, 300),
        ("hex-flat", "{se: red, sw: blue}", 120, 240),
        ("hex-pointy", "'red,blue,,,,'", 30, 90),
        ("hex-pointy", "{w: red, nw: blue}", 270, 330),
    ],
)
def test_edges_run_clockwise_from_the_top_and_into_the_bleed(
    build, shape, edges, red_angle, blue_angle
):
    pdf = build(face(f"{{edges: {edges}, depth: 5}}", size=f"size: 40, bleed: 2, shape: {shape}"))
    width, height = pdf.pages[0].filled(CARD)[0].size

    def color_at(degrees, distance):
        across, down = math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
        return color_on_card(pdf, width / 2 + across * distance, height / 2 + down * distance)

    assert [color_at(red_angle, distance) for distance in (14, 16, 21)] == [CARD, RED, RED]
    assert color_at(blue_angle, 18) == BLUE
    assert len(boxes(pdf, RED) + boxes(pdf, BLUE)) == 2


def test_roads_meet_in_the_middle(build):
    road = '{edges: "{{ roads }}", length: 10, depth: middle, fill: red}'
    pdf = build(face(road, items="[{roads: N e}]"))
    spots = [(30, 1), (30, 30), (59, 30), (27, 33), (30, 40), (20, 30), (22, 1)]
    assert [color_on_card(pdf, *spot) for spot in spots] == [RED] * 4 + [CARD] * 3


def test_an_edge_can_show_a_zero(build):
    pdf = build(face('{edges: 0 1 - 3, each: [{text: "{{ edge.value }}"}]}'))
    assert pdf.pages[0].letters.startswith("013")


def test_a_label_shows_against_its_space(build):
    pdf = build(face("""{track: 2, fill: "{{ 'navy' if space.first else 'gold' }}"}"""))
    on_navy, on_gold = (rgb_of(char) for char in pdf.pages[0].chars[:2])
    assert max(on_gold) < 60 < 250 < min(on_navy)


def test_elements_on_an_edge_turn_with_it(build):
    each = '[{rect: [0, 0, 4, 1], fill: "{{ edge.value }}"}]'
    pdf = build(face(f"{{edges: {{n: red, e: blue}}, length: 20, each: {each}}}"))
    assert boxes(pdf, RED) + boxes(pdf, BLUE) == [[20, 0, 4, 1], [59, 20, 1, 4]]


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ("{edges: [red, blue]}", "has 4 edges, and 2 are listed"),
        ("{edges: {ne: red}}", "this piece has n, e, s and w"),
        ("{grid: [7, 7], cell_size: 10}", "at most 7.71"),
        ("{track: 3, route: loop}", "needs 4 spaces"),
        ("{track: 500}", "each space would be under 1 mm"),
        ("{track: 9, route: lop}", "did you mean 'loop'"),
        ('{grid: [2, 2], fill: "{{ cell.nmae }}"}', "did you mean 'name'"),
    ],
)
def test_what_cannot_be_laid_out_is_one_error(build, element, expected):
    with pytest.raises(punchboard.InputError) as caught:
        build(face(element))
    (error,) = caught.value.diagnostics
    assert expected in error.message
