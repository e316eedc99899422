import math
from collections import Counter
from itertools import combinations

import pytest

RED, BLUE = (255, 0, 0), (0, 0, 255)
# Blue, with a red spot above the middle.
SPOT = ["{{ box.width / 2 - 2 }}", "{{ box.height / 2 - 8 }}", 4, 4]
FRONT = [{"rect": "full", "fill": "blue"}, {"rect": SPOT, "fill": "red"}]
STEP = 10 * math.sqrt(3)


def tiles(*items, **keys):
    return {"land": {"kind": "tile", "size": 20, "front": FRONT, "items": items, **keys}}


def laid(saved, component="land"):
    """In reading order. The supply lies lower, on the table itself."""
    lowest = 1.3
    on_map = [each for each in saved.objects if each.component == component]
    return [each for each in on_map if each.height > lowest]


def offsets(pieces):
    left, top = pieces[0].centre
    return [pytest.approx((x - left, y - top), abs=0.01) for x, y in (p.centre for p in pieces)]


def points_to(piece, degrees):
    angle = math.radians(degrees)
    return piece.color_at(6 * math.sin(angle), -6 * math.cos(angle)) == RED


@pytest.mark.parametrize("kind", ["tile", "card"])
@pytest.mark.parametrize(
    ("grid", "shape", "turn", "skew", "places"),
    [
        ("square", "rect", 90, 0, [(20, 0), (0, 20)]),
        ("hex-flat", "hex-flat", 60, 0, [(STEP, 10), (0, 20)]),
        ("hex-pointy", "hex-pointy", 120, 0, [(20, 0), (10, STEP)]),
        ("hex-pointy", "hex-flat", 60, 30, [(20, 0), (10, STEP)]),
        ("hex-flat", "hex-pointy", 60, -30, [(STEP, 10), (0, 20)]),
    ],
)
def test_pieces_touch_and_are_turned_as_the_map_says(export, kind, grid, shape, turn, skew, places):
    game = tiles({"id": "a", "count": 9}, {"id": "b"}, shape=shape, kind=kind)
    setup = {"grid": grid, "legend": {"A": "land/a", "B": "land/b"}}
    saved = export(game, setup, {"map": f"A B@{turn}\nA"})
    first, turned, below = pieces = laid(saved)
    assert [piece.item for piece in pieces] == ["a", "b", "a"]
    assert first.kind == {"card": "Card", "tile": "Custom_Tile"}[kind]
    assert [(0, 0), *places] == offsets(pieces)
    assert [first.gap_to(turned), first.gap_to(below)] == pytest.approx([0, 0], abs=0.05)
    assert points_to(first, skew)
    assert points_to(turned, turn + skew)
    assert Counter(piece.item for piece in saved.pieces) == {"a": 9, "b": 1}
    assert min(a.gap_to(b) for a, b in combinations(saved.objects, 2)) > -0.05


def test_oblong_cards_touch_both_ways(export):
    game = tiles({"id": "a", "count": 3}, size=[30, 20], kind="card")
    saved = export(game, {"legend": {"A": "land"}}, {"map": "A A@180\nA"})
    assert offsets(laid(saved)) == [(0, 0), (30, 0), (0, 20)]
    assert points_to(laid(saved)[1], 180)


def test_a_symbol_for_any_item_leaves_those_that_others_need(export):
    game = tiles(*({"id": name, "wet": name in "ab"} for name in "abcdef"))
    legend = {"N": "land", "W": {"piece": "land", "fields": {"wet": "yes", "points": 2}}}
    saved = export(game, {"legend": legend}, {"map": "N N N N W P", "legend": {"P": "land/a"}})
    items = [piece.item for piece in laid(saved)]
    assert (sorted(items[:4]), items[4:]) == (list("cdef"), ["b", "a"])


def test_a_piece_is_turned_to_show_the_edges_of_its_symbol(export):
    game = tiles({"id": "road", "edges": "n s"}, {"id": "end", "edges": "n"})
    legend = {"U": {"piece": "land", "fields": {"edges": "e"}}}
    (piece,) = laid(export(game, {"legend": legend}, {"map": "U@90"}))
    assert piece.item == "end"
    assert points_to(piece, 180)


def test_edges_agree_though_another_field_is_on_no_piece(export):
    game = tiles({"id": "x", "edges": "n s", "count": 30}, {"id": "end", "edges": "n", "cost": 1})
    legend = {"U": {"piece": "land", "fields": {"edges": "e", "cost": 5}}}
    (piece,) = laid(export(game, {"legend": legend}, {"map": "U"}))
    assert (piece.item, piece.rotation) == ("end", 90)


def test_numbers_in_fields_match_however_they_are_written(export, refusal):
    game = tiles({"id": "two", "cost": "2.0"}, {"id": "three", "cost": 3, "count": 30})
    setup = {"legend": {"A": {"piece": "land", "fields": {"cost": 2}}}}
    assert [piece.item for piece in laid(export(game, setup, {"map": "A"}))] == ["two"]
    assert "short for A at B1, which only two can be;" in refusal(game, setup, {"map": "A A"})


@pytest.mark.parametrize(
    ("symbols", "marker", "cells"),
    [("A", {"kind": "die"}, ["A1", "A1"]), ("o o", {"kind": "token", "size": 45}, ["A1", "B1"])],
)
def test_markers_do_not_start_inside_one_another(export, symbols, marker, cells):
    game = tiles({"id": "a"}) | {"bits": {**marker, "count": 2, "front": FRONT[:1]}}
    markers = {name: {"piece": "bits"} for name in "pq"}
    setup = {"legend": {"A": "land", "o": "none"}, "markers": markers}
    layout = {"map": symbols, "markers": dict(zip("pq", cells, strict=True))}
    first, second = export(game, setup, layout).of("bits")
    assert first.gap_to(second) > -0.05


def test_symbols_that_no_piece_shows_are_named(export):
    legend = {"o": "none", "H": {"piece": "land", "fields": {"cost": 3}}}
    saved = export(tiles({"id": "a", "cost": 1}), {"legend": legend}, {"map": "o H"})
    assert len(laid(saved)) == 1
    assert "Nothing is laid for o," in saved.result.advice
    assert "the legend gives H." in saved.result.advice


def test_markers_lie_on_their_cells_and_side_by_side(export):
    game = tiles({"id": "a", "count": 2}) | {"gems": {"kind": "token", "size": 8, "count": 3}}
    game["gems"]["front"] = FRONT[:1]
    markers = {"gem": {"piece": "gems"}, "start": {"icon": "meeple", "label": "first step"}}
    layout = {"map": "A A", "markers": {"gem": ["A1", "B1"], "start": "B1"}}
    saved = export(game, {"legend": {"A": "land"}, "markers": markers}, layout)
    (left, right), (alone, paired) = laid(saved), laid(saved, "gems")
    (stand_in,) = [each for each in saved.objects if each.name == "first step"]
    assert alone.centre == left.centre
    assert paired.gap_to(stand_in) > 0
    for marker in (paired, stand_in):
        assert marker.height > right.height
        assert all(abs(x - right.centre[0]) <= 10 for x, _ in marker.corners)
    assert len(saved.of("gems")) == saved.result.pieces["gems"] == 3
    assert "game-icons.net" in saved.data["Note"]


def test_every_shortage_is_reported(refusal):
    game = tiles({"id": "a"}) | {"gems": {"kind": "token"}}
    setup = {"legend": {"A": "land/a"}, "markers": {"gem": {"piece": "gems"}}}
    message = refusal(game, setup, {"map": "A A A", "markers": {"gem": ["A1", "C1"]}})
    assert "the game is 2 × land/a short for A at B1 and C1; take 2 off" in message
    assert "the game is 1 × gems short for gem at C1" in message
    assert all(line.startswith("layout.yaml:") for line in message.splitlines())


def test_only_must_leave_enough(refusal):
    game, setup = tiles({"id": "a"}, {"id": "b"}), {"legend": {"A": "land"}}
    message = refusal(game, setup, {"map": "A A"}, only=["land/a"])
    assert message.endswith("--only leaves too few pieces for A at B1; add --only land")
