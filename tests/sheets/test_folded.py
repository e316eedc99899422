"""Standees, screens, dice and tuck boxes, read from the PDF as if they were being folded."""

import math
from itertools import combinations, pairwise

import pytest

import punchboard
from support.geometry import offsets, sides
from support.pdf import Pdf, figure_of, points_of, rgb_of
from support.specimens import BLUE, GREEN, RED


def panel(color):
    """A face in one colour, with a dot at its top."""
    dot = '{ellipse: ["{{ piece.width / 2 - 1 }}", 1, 2, 2], fill: cyan}'
    return f'[{{rect: trim, fill: "{color}"}}, {dot}]'


TWO_PANELS = f"front: {panel('red')}, back: {panel('blue')}"


def up_of(page, figure):
    """The direction from a panel's middle to its dot."""
    (dot,) = [each for each in page.filled((0, 255, 255)) if each.overlaps(figure)]
    length = math.dist(dot.centre, figure.centre)
    return tuple(round((a - b) / length) for a, b in zip(dot.centre, figure.centre, strict=True))


def creases(page):
    dotted = (line for line in page.lines if line["dash"] and line["dash"][0])
    return [points_of(line) for line in dotted if rgb_of(line, "stroking_color") == (0, 0, 0)]


def is_creased(page, start, end):
    return any(
        max(math.dist(start, a), math.dist(end, b)) < 0.01
        for line in creases(page)
        for a, b in (line, line[::-1])
    )


def edges_of(figure):
    left, top, right, bottom = figure
    return sides([(left, top), (right, top), (right, bottom), (left, bottom)])


def contour_of(page):
    outlines = (each for each in page.shapes if each["stroke"])
    (black,) = [each for each in outlines if rgb_of(each, "stroking_color") == (0, 0, 0)]
    return points_of(black)


def is_inside(point, polygon):
    x, y = point
    crossings = [
        x0 + (y - y0) / (y1 - y0) * (x1 - x0) > x
        for (x0, y0), (x1, y1) in sides(polygon)
        if (y0 > y) != (y1 > y)
    ]
    return sum(crossings) % 2 == 1


def beyond(edge, distance):
    (x0, y0), (x1, y1) = edge
    share = distance / math.dist(*edge)
    return ((x0 + x1) / 2 + (y1 - y0) * share, (y0 + y1) / 2 - (x1 - x0) * share)


def test_a_standees_faces_meet_head_to_head(build):
    (page,) = build(f"""
        components:
          hero: {{kind: standee, size: [20, 30], base: 12, {TWO_PANELS}}}
    """).pages
    (front,), (back,) = page.filled(RED), page.filled(BLUE)
    assert [*front.size, *back.size] == pytest.approx([20, 30, 20, 30], abs=0.005)
    assert (up_of(page, front), up_of(page, back)) == ((0, -1), (0, 1))
    assert back.bottom == pytest.approx(front.top, abs=0.005)
    folds = sorted(start[1] for start, _ in creases(page))
    assert folds == pytest.approx([back.top, front.top, front.bottom], abs=0.005)
    cuts = {round(figure_of(line).top, 2) for line in page.lines if figure_of(line).size[1] == 0}
    assert (min(cuts), max(cuts)) == pytest.approx((back.top - 12, front.bottom + 12), abs=0.01)


def test_a_standee_without_a_back_shows_its_front_both_ways(build):
    (page,) = build("components: {hero: {kind: standee, base: 0, items: [{name: Imp}]}}").pages
    assert (page.letters.count("Imp"), len(creases(page))) == (2, 1)


def test_a_screen_has_two_wings_and_an_inside(build):
    outside, inside = build(f"""
        components:
          screen: {{kind: screen, size: [180, 70], wings: 40, {TWO_PANELS}}}
    """).pages
    (screen,) = outside.filled(RED)
    folds = sorted(start[0] - screen.left for start, _ in creases(outside))
    assert folds == pytest.approx([40, 140], abs=0.005)
    assert inside.filled(BLUE)[0].size == pytest.approx((180, 70), abs=0.005)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("sides", ["duplex", "fold"])
@pytest.mark.parametrize("kind", ["standee", "screen", "die", "tuckbox, holds: 54"])
def test_every_kind_prints_with_its_defaults(build, kind, sides, paper):
    back = "back: [{text: B}]," if kind == "screen" else ""
    source = f"cover: true\ncomponents: {{a: {{kind: {kind}, {back} bleed: 2, count: 2}}}}"
    cover, *pages = build(source, sides=sides, paper=paper).pages
    assert "Assembly" in cover.text
    assert sum(len(creases(page)) for page in pages) >= 4


def folded_normals(faces):
    """Each face's outward direction once the net is a cube, found by rolling from face to face."""
    frames = {1: ((0, 0, 1), (1, 0, 0), (0, 1, 0))}  # Outward, right and down.
    while len(frames) < len(faces):
        known = len(frames)
        for (number, (out, right, down)), other in [(a, b) for a in frames.items() for b in faces]:
            edge = faces[number].size[0]
            step = tuple(
                round((b - a) / edge)
                for a, b in zip(faces[number].centre, faces[other].centre, strict=True)
            )
            rolls = {
                (1, 0): (right, opposite(out), down),
                (-1, 0): (opposite(right), out, down),
                (0, 1): (down, right, opposite(out)),
                (0, -1): (opposite(down), right, out),
            }
            if step in rolls:
                frames.setdefault(other, rolls[step])
        assert len(frames) > known
    return frames


def opposite(vector):
    return tuple(-part for part in vector)


@pytest.mark.parametrize("edge", [12, 16, 40])
def test_a_dies_net_folds_into_a_cube_with_one_tab_on_each_open_edge(build, edge):
    face = '[{rect: trim, fill: "rgb(9, 9, {{ face }})"}]'
    (page,) = build(f"components: {{d6: {{kind: die, size: {edge}, front: {face}}}}}").pages
    faces = {number: page.filled((9, 9, number))[0] for number in range(1, 7)}
    assert [each.size for each in faces.values()] == [pytest.approx((edge, edge), abs=0.005)] * 6
    frames = folded_normals(faces)
    assert len({out for out, _, _ in frames.values()}) == 6
    assert all(frames[number][0] == opposite(frames[7 - number][0]) for number in faces)

    contour, joins = contour_of(page), {}
    for number, (out, right, down) in frames.items():
        neighbours = (opposite(down), right, down, opposite(right))
        for side, neighbour in zip(edges_of(faces[number]), neighbours, strict=True):
            assert is_inside(beyond(side, -0.05), contour)
            has_more = is_inside(beyond(side, 2), contour)
            assert is_creased(page, *side) == has_more
            joins.setdefault(frozenset((out, neighbour)), []).append(has_more)
    assert sorted(sum(each) for each in joins.values()) == [1] * 7 + [2] * 5


def test_a_die_shows_pips_unless_it_has_other_faces(build, write):
    (page,) = build("components: {d6: {kind: die}}").pages
    assert len(page.filled((255, 255, 255))) == 21
    write("dice.csv", 'faces,count\n"+,+,x,x,0,0",2\n')
    (page,) = build("components: {fate: {kind: die, items: dice.csv}}").pages
    assert page.letters.startswith("++xx00" * 2)


def test_stickers_are_a_piece_for_each_face_and_count_as_dice(write):
    source = """
        components:
          d8:
            kind: die
            form: stickers
            shape: circle
            size: 9
            count: 3
            faces: [a, b, c, d, e, f, g, h]
            front: [{text: "{{ face }}{{ face_number }}", size: 7}]
    """
    result = punchboard.build(write("game.yaml", source))
    assert result.pieces == {"d8": 3}
    assert Pdf(result.files[0]).pages[0].letters.startswith("a1b2c3d4e5f6g7h8" * 3)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("holds: deck", (65.5, 90.9, 40 * 0.35 + 2)),
        ("holds: [deck, extras], thickness: 0.5", (65.5, 90.9, 50 * 0.5 + 2)),
        ("holds: deck, size: [66, 91]", (68, 93, 16)),
        ("holds: extras", (46.45, 65.5, 8)),
        ("holds: 60, size: bridge", (59.15, 90.9, 23)),
        ("holds: [30, 30]", (65.5, 90.9, 23)),
        ("holds: [deck, 10, deck, 10]", (65.5, 90.9, 23)),
    ],
)
def test_a_tuck_box_is_sized_to_its_deck(build, keys, expected):
    faces = {"front": "red", "back": "blue", "side": "lime", "top": "yellow"}
    drawn = ", ".join(f"{name}: {panel(color)}" for name, color in faces.items())
    source = f"""
        components:
          box: {{kind: tuckbox, {keys}, {drawn}}}
          deck: {{count: 40}}
          extras: {{size: mini, count: 10}}
    """
    (page,) = build(source, only=["box"]).pages
    width, height, depth = expected
    (front,), (back,) = page.filled(RED), page.filled(BLUE)
    (left, right), (lid, floor) = page.filled(GREEN), page.filled((255, 255, 0))
    assert [each.size for each in (back, left, front, right, lid, floor)] == [
        pytest.approx(size, abs=0.005)
        for size in [(width, height), (depth, height)] * 2 + [(width, depth)] * 2
    ]
    for first, second in pairwise((back, left, front, right)):
        assert (first.right, first.top) == pytest.approx((second.left, second.top), abs=0.005)
    assert (lid.left, lid.bottom) == pytest.approx((back.left, back.top), abs=0.005)
    assert (floor.left, floor.top) == pytest.approx((front.left, front.bottom), abs=0.005)
    assert [up_of(page, each) for each in (front, back, lid)] == [(0, -1), (0, -1), (0, 1)]

    contour = contour_of(page)
    flaps = [edges_of(back)[3], edges_of(lid)[0], edges_of(floor)[2]]
    flaps += [edges_of(each)[end] for each in (left, right) for end in (0, 2)]
    for flap in flaps:
        assert is_creased(page, *flap)
        assert is_inside(beyond(flap, 5), contour)
    assert not is_inside(beyond(edges_of(back)[3], depth), contour)
    assert not any(cross(first, second) for first, second in combinations(sides(contour), 2))


def cross(first, second):
    def straddles(line, ends):
        distances = offsets(line, ends)
        return min(distances) < -0.001 and max(distances) > 0.001

    return straddles(first, second) and straddles(second, first)


@pytest.mark.parametrize(("valign", "has_notch"), [("top", False), ("middle", True)])
def test_the_thumb_notch_never_cuts_through_text(build, valign, has_notch):
    title = f"{{text: SPELL DUEL, size: 20, align: center, valign: {valign}}}"
    front = f"[{{rect: trim, fill: red}}, {title}]"
    (page,) = build(f"components: {{box: {{kind: tuckbox, holds: 54, front: {front}}}}}").pages
    face = max(each for each in page.filled(RED) if each.size[1] > 80 and each.size[0] > 60)
    assert is_inside((face.centre[0], face.top + 5), contour_of(page)) != has_notch


def test_a_plain_tuck_box_carries_the_games_name_on_every_side(build):
    (page,) = build("name: Duel\ncomponents: {box: {kind: tuckbox, holds: 54}}").pages
    assert page.letters.startswith("Duel" * 6)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("kind: die, faces: [1, 2, 3, 4]", "use form: stickers"),
        ("kind: die, items: [{faces: 'a, b'}]", "use form: stickers"),
        ("kind: die, shape: circle", "or use form: stickers"),
        ("kind: die, size: [16, 20]", "give one number"),
        ("kind: die, back: [{text: B}]", "a die has no back"),
        ("kind: dice", "did you mean 'die'?"),
        ("kind: standee, shape: hex-flat", "remove 'shape'"),
        ("kind: standee, radius: 2", "remove 'radius'"),
        ("kind: standee, base: 80", "use less than 76"),
        ("kind: screen, wings: 200", "at most 130"),
        ("kind: screen, size: [500, 100]", "500 × 100 mm unfolded, too large"),
        ("kind: tuckbox", "needs 'holds'"),
        ("kind: tuckbox, holds: []", "name a component"),
        ("kind: tuckbox, holds: 54, thickness: 19", "thickness is that of one piece"),
        ("kind: tuckbox, holds: dekc", "did you mean 'deck'?"),
        ("kind: tuckbox, holds: deck, size: mini", "smaller than the 63.5 × 88.9 mm pieces"),
        ("kind: tuckbox, holds: deck, thickness: 0", "measure ten cards"),
        ("kind: tuckbox, holds: 200", "use --paper tabloid"),
        ("holds: deck", "add kind: tuckbox"),
        ("shape: circle, radius: 2", "only a rect has round corners"),
        ("radius: 40", "at most 31.75"),
    ],
)
def test_what_cannot_be_folded_is_refused_with_the_fix(run, write, keys, expected):
    result = run("build", write("a.yaml", f"components:\n  deck: {{count: 2}}\n  a: {{{keys}}}"))
    assert result.exit_code == 2
    assert result.stderr.startswith("a.yaml:3: ")
    assert expected in result.stderr
