"""How many pieces a sheet holds, and where."""

import math
import random
import re
from itertools import combinations

import pytest

import punchboard
from support.geometry import cuts_through, lies_on, separation, sides
from support.pdf import MM, figure_of, points_of, rgb_of
from support.specimens import BACK, FRONT, PAPERS, component, cut_marks, game, game_of, specimens

HEX_OF_25_MM_SIDE = 25 * math.sqrt(3)


def per_sheet(pdf):
    return [len(specimens(page)) for page in pdf.pages]


@pytest.mark.parametrize(
    ("bleed", "paper", "expected"),
    [
        (0, "a4", 9),
        (0, "letter", 9),
        (0, "210x279.4", 9),
        (1, "a4", 9),
        (1, "letter", 8),
        (2, "a4", 8),
        (3, "a4", 8),
        (3, "letter", 6),
    ],
)
def test_poker_cards_per_sheet(build, bleed, paper, expected):
    pdf = build(game(count=expected + 1, bleed=bleed, back=False), paper=paper)
    full = build(game(count=expected, bleed=bleed, back=False), paper=paper)
    assert (len(pdf.pages), per_sheet(full)) == (2, [expected])
    assert "sheet 1 of 1" in full.pages[0].letters


@pytest.mark.parametrize("shape", ["hex-flat", "hex-pointy"])
@pytest.mark.parametrize(("pack", "expected"), [("tight", 22), ("straight", 18)])
def test_hexes_of_25_mm_side_and_2_mm_bleed_on_a4(build, shape, pack, expected):
    source = game(HEX_OF_25_MM_SIDE, expected, bleed=2, shape=shape, back=False)
    assert per_sheet(build(source, pack=pack)) == [expected]


def test_tight_nests_circles(build):
    source = game(30, count=47, bleed=1, shape="circle", back=False)
    assert per_sheet(build(source, pack="tight")) == [47]
    assert per_sheet(build(game(30, 55, bleed=1, shape="circle", back=False), pack="tight")) == [55]
    assert per_sheet(build(game(30, 55, bleed=1, shape="circle", back=False))) == [48, 7]


def test_five_jumbo_cards(build):
    assert per_sheet(build(game("[3.5in, 5in]", count=5, back=False))) == [4, 1]


@pytest.mark.parametrize(("margin", "expected"), [(3, 20), (5, 15), (31, 8)])
def test_the_margin_decides_how_many_fit(build, margin, expected):
    assert per_sheet(build(game(50, count=21, back=False), margin=margin))[0] == expected


@pytest.mark.parametrize("pack", ["straight", "tight"])
@pytest.mark.parametrize("shape", ["rect", "circle", "hex-flat"])
def test_a_part_filled_sheet_uses_the_slots_of_a_full_one(build, shape, pack):
    first, *_, last = build(game(55, 29, bleed=1, shape=shape, back=False), pack=pack).pages
    full, rest = ([each.bounds for each in specimens(page)] for page in (first, last))
    assert len(rest) < len(full)
    assert rest == full[: len(rest)]


def test_a_remainder_on_anothers_sheet_keeps_to_its_own_slots(build):
    components = [component(count=3, back=False), component(45, 26, back=False, family=1)]
    shared, full = build(game_of(components)).pages
    slots = [each.bounds for each in specimens(full)]
    assert [each.bounds in slots for each in specimens(shared)] == [False] * 3 + [True] * 2


def test_small_components_share_a_sheet(build):
    shapes = ["rect", "circle", "hex-flat"]
    tokens = [component(12 + n, 2, n % 2, shapes[n % 3], family=n + 1) for n in range(8)]
    pdf = build(game_of([component(count=3), *tokens]), sides="fronts")
    assert per_sheet(pdf) == [19]
    assert "cut the grey lines first" in pdf.text


def test_pieces_on_different_stock_do_not_share(build):
    components = [component(20), component(20, family=1, more="stock: label paper, ")]
    pdf = build(game_of(components), sides="fronts")
    assert ["print on label paper" in page.text for page in pdf.pages] == [False, True]


def random_job(rng):
    options = {
        "paper": rng.choice(list(PAPERS)[1:]),
        "sides": rng.choice(["duplex", "duplex-short", "fold", "fronts"]),
        "pack": rng.choice(["straight", "tight"]),
        "marks": rng.choice(["outer", "outer", "outer", "inner", "outline", "none"]),
        "margin": rng.choice([5, 5, 0, 3, 8.5]),
    }
    families = []
    for _ in range(rng.randint(1, 4)):
        shape = rng.choice(["rect", "rect", "circle", "hex-flat", "hex-pointy"])
        span = round(rng.uniform(9, 68), 1)
        size = [span, round(rng.uniform(9, 180), 1)] if shape == "rect" else span
        count, bleed = rng.choice([1, 2, rng.randint(1, 24)]), rng.choice([0, 0, 0.1, 1, 2, 3])
        families.append(
            {
                "size": size,
                "shape": shape,
                "count": count,
                "bleed": bleed,
                "back": rng.random() < 0.7,
            }
        )
    return options, families


def true_size(family):
    size = family["size"]
    if family["shape"] == "rect":
        return sorted(size)
    return [size, size if family["shape"] == "circle" else size * 2 / math.sqrt(3)]


def check_nothing_overlaps(pieces, families):
    for first, second in combinations(pieces, 2):
        bleeds = families[first.family]["bleed"] + families[second.family]["bleed"]
        if families[first.family]["shape"] == families[second.family]["shape"] == "circle":
            radii = (first.bounds.size[0] + second.bounds.size[0]) / 2
            assert math.dist(first.bounds.centre, second.bounds.centre) >= radii + bleeds - 0.01
        elif first.bounds.overlaps(second.bounds, slack=-bleeds - 0.01):
            assert separation(first.corners, second.corners) >= bleeds - 0.01


def check_no_mark_is_on_a_piece(page, pieces):
    for char in page.chars:
        assert not any(figure_of(char).overlaps(piece.bounds) for piece in pieces)
    for line in page.lines:
        assert line["linewidth"] * MM >= 0.15
        for piece in pieces:
            if figure_of(line).overlaps(piece.bounds, slack=-0.5):
                assert separation(points_of(line), piece.corners) >= 0.1


def check_a_ruler_makes_every_cut(page, pieces, families, is_marked):
    """Once the grey dividers are cut, no line of a piece's edge meets another piece."""
    dividers = [
        points_of(line) for line in page.lines if rgb_of(line, "stroking_color") == (150, 150, 150)
    ]
    for first, second in combinations(pieces, 2):
        if true_size(families[first.family]) != true_size(families[second.family]):
            middles = [first.bounds.centre, second.bounds.centre]
            assert any(cuts_through(divider, middles) for divider in dividers)
    marks = cut_marks(page)
    for piece in pieces:
        if families[piece.family]["shape"] == "circle":
            continue
        block = [each for each in pieces if each.family == piece.family]
        for edge in sides(piece.corners):
            assert not any(cuts_through(edge, other.corners) for other in block)
            assert not is_marked or sum(lies_on(edge, mark) for mark in marks) >= 2


@pytest.mark.parametrize("seed", range(60))
def test_any_job_is_laid_out_whole(build, seed):
    options, families = random_job(random.Random(seed))
    pdf = build(game_of(component(family=n, **each) for n, each in enumerate(families)), **options)

    for side in (FRONT, BACK):
        printed = sorted(each[:2] for page in pdf.pages for each in specimens(page, side))
        assert printed == [
            (index, number)
            for index, family in enumerate(families)
            for number in range(family["count"])
            if side == FRONT or (family["back"] and options["sides"] != "fronts")
        ]
    for number, page in enumerate(pdf.pages):
        pieces = specimens(page) + specimens(page, BACK)
        if not pieces:
            continue
        for piece in pieces:
            family = families[piece.family]
            assert sorted(piece.bounds.size) == pytest.approx(true_size(family), abs=0.01)
            assert math.dist(piece.top, piece.bounds.centre) == pytest.approx(3, abs=0.01)
            assert least_room(piece.bounds, page) >= options["margin"] + family["bleed"] - 0.01
        assert least_room(pdf.inked(number, 4), page) >= options["margin"] - 0.5
        assert re.search(r"sheet \d+ of \d+", page.letters)
        check_nothing_overlaps(pieces, families)
        check_no_mark_is_on_a_piece(page, pieces)
        if options["pack"] == "straight":
            is_marked = options["marks"] in ("outer", "inner")
            for face in (FRONT, BACK):
                check_a_ruler_makes_every_cut(page, specimens(page, face), families, is_marked)


def least_room(figure, page):
    width, height = page.size
    return min(figure.left, figure.top, width - figure.right, height - figure.bottom)


def test_a_piece_that_leaves_no_room_for_end_marks_is_outlined(build):
    (page,) = build(game("[200, 270]", back=False)).pages
    (outline,) = [shape for shape in page.shapes if shape["stroke"] and shape["dash"]]
    assert figure_of(outline).size == pytest.approx((200.3, 270.3), abs=0.01)


def test_a_piece_that_leaves_no_room_for_any_mark_is_a_warning(build):
    source = game("[200, 287]", back=False)
    assert "no room for cut marks; use --margin 3" in build(source, warns=True).warnings[0]
    assert len(cut_marks(build(source, margin=3).pages[0])) == 8


@pytest.mark.parametrize(
    ("keys", "options", "reason", "remedies"),
    [
        (
            {"size": "[280, 400]"},
            {},
            "too large for 210 × 297 mm paper",
            ["--paper a3", "kind: board"],
        ),
        ({"size": 400, "shape": "circle"}, {}, "never shrunk", ["--paper 418x418", "kind: board"]),
        (
            {"size": "[150, 200]"},
            {"sides": "fold"},
            "half of",
            ["--sides duplex", "--paper legal", "kind: board"],
        ),
        ({"size": 400}, {"sides": "fold"}, "half of", ["--paper 836x418", "kind: board"]),
        (
            {"size": "[198, 280]", "bleed": 3},
            {},
            "3 mm of bleed",
            ["--paper legal", "--margin 3", "bleed: 0", "kind: board"],
        ),
        (
            {},
            {"sides": "fold", "gutter": 85},
            "half of",
            ["--sides duplex", "--gutter 5", "--paper legal", "kind: board"],
        ),
        ({"size": "[9, 520]"}, {"margin": 15}, "too large", ["--paper 60x558", "kind: board"]),
        ({}, {"margin": 80}, "80 mm margin", ["--paper tabloid", "--margin 73", "kind: board"]),
        (
            {"size": 900, "more": "kind: board, "},
            {"paper": "60x60"},
            "in 400 parts",
            ["--paper a5"],
        ),
    ],
)
def test_what_cannot_fit_is_refused_with_settings_that_work(write, keys, options, reason, remedies):
    def attempt(more_keys=None, **more_options):
        source = write("game.yaml", game(**keys | (more_keys or {})))
        return punchboard.build(source, **options | more_options)

    with pytest.raises(punchboard.InputError, match=reason) as refusal:
        attempt()
    offered = re.findall(r"--\w+ [\w.]+|\w+: \w+", str(refusal.value).partition("; use ")[2])
    assert offered == remedies
    for remedy in remedies:
        name, value = re.findall(r"[\w.]+", remedy)
        if remedy.startswith("--"):
            result = attempt(**{name: int(value) if value.isdigit() else value})
        else:
            result = attempt({"bleed": 0} if name == "bleed" else {"more": "kind: board, "})
        assert result.pieces == {"pieces0": 1}
