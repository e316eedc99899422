import math
from collections import Counter
from itertools import combinations

import pytest

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
PLAIN = [{"rect": "full", "fill": "blue"}]
# Blue, with a red upper left quarter.
MARKED = [*PLAIN, {"rect": [0, 0, "{{ box.width / 2 }}", "{{ box.height / 2 }}"], "fill": "red"}]


def quarters(image):
    places = [(x * image.width // 4, y * image.height // 4) for y in (1, 3) for x in (1, 3)]
    return [image.getpixel(place) for place in places]


@pytest.mark.parametrize("kind", ["card", "tile"])
@pytest.mark.parametrize(
    ("keys", "shape", "bounds"),
    [
        ({"size": [30, 20]}, "rect", (30, 20)),
        ({"size": [20, 30], "radius": 2}, "rounded", (20, 30)),
        ({"size": 20, "shape": "circle"}, "circle", (20, 20)),
        ({"size": 20, "shape": "hex-flat"}, "hex", (40 / math.sqrt(3), 20)),
        ({"size": 20, "shape": "hex-pointy"}, "hex", (20, 40 / math.sqrt(3))),
    ],
)
def test_a_piece_has_its_shape_and_size_and_is_upright(export, kind, keys, shape, bounds):
    (piece,) = export({"it": {"kind": kind, "front": MARKED, "back": MARKED, **keys}}).objects
    assert piece.shape == shape
    spans = [max(axis) - min(axis) for axis in zip(*piece.corners, strict=True)]
    assert spans == pytest.approx(bounds, rel=0.004)
    seen = [piece.color_at(x, y) for y in (-1, 1) for x in (-6, 6)]
    assert seen == [RED, BLUE, BLUE, BLUE]
    assert piece.back.tobytes() == piece.front.tobytes()
    assert WHITE not in [color for _, color in piece.front.getcolors(100_000)]


def test_a_token_without_a_back_shows_its_front_and_a_tile_does_not(export):
    saved = export({kind: {"kind": kind, "size": 10, "front": PLAIN} for kind in ("token", "tile")})
    assert quarters(saved.of("token")[0].back)[0] == BLUE
    assert quarters(saved.of("tile")[0].back)[0] != BLUE


@pytest.mark.parametrize("keys", [{}, {"back": PLAIN}])
def test_the_sides_of_a_tile_do_not_give_away_its_front(export, keys):
    front, items = [{"rect": "full", "fill": "{{ id }}"}], [{"id": "red"}, {"id": "lime"}]
    saved = export({"it": {"kind": "tile", "size": 10, "items": items, "front": front, **keys}})
    for tile in saved.pieces:
        sides = tuple(round(share * 255) for share in tile.state["ColorDiffuse"].values())
        assert sides == quarters(tile.back)[0]


def test_a_long_board_keeps_its_size_within_the_largest_image(export):
    (board,) = export({"it": {"kind": "board", "size": [900, 40], "front": PLAIN}}).objects
    assert board.front.width == 4096
    assert board.size == pytest.approx((900, 40), rel=0.004)


def test_a_standee_stands_with_a_face_each_way(export):
    back = [{"rect": "full", "fill": "lime"}, MARKED[1]]
    keys = {"kind": "standee", "size": [12, 20], "front": MARKED, "back": back}
    (standee,) = export({"it": keys}).objects
    assert standee.extent[:2] == pytest.approx((12, 21.5), abs=0.01)
    assert quarters(standee.front) == [RED, BLUE, BLUE, BLUE]
    assert quarters(standee.back) == [RED, *[(0, 255, 0)] * 3]


@pytest.mark.parametrize("form", ["net", "stickers"])
def test_a_die_reads_out_the_face_that_is_on_top(export, form):
    faces = [f"#0000{n}0" for n in range(1, 7)]
    front = [{"rect": "full", "fill": "{{ face }}"}]
    (die,) = export({"it": {"kind": "die", "form": form, "faces": faces, "front": front}}).objects
    assert die.extent == pytest.approx((16, 16, 16), abs=0.01)
    assert [roll["Value"] for roll in die.state["RotationValues"]] == faces
    for roll in die.state["RotationValues"]:
        x, z = (math.radians(roll["Rotation"][axis]) for axis in "xz")
        # Up, in the die's own axes. The program turns about z and then x, and mirrors an OBJ's x.
        up = (-math.sin(z) * math.cos(x), math.cos(z) * math.cos(x), -math.sin(x))
        ((_, color),) = die.side(tuple(map(round, up))).getcolors()
        assert "#{:02x}{:02x}{:02x}".format(*color) == roll["Value"]


def test_what_is_changed_or_left_out_is_said(export):
    saved = export(
        {
            "d4": {"kind": "die", "form": "stickers", "faces": [1, 2, 3, 4]},
            "screen": {"kind": "screen", "size": [40, 20], "front": PLAIN},
            "box": {"kind": "tuckbox", "holds": 30, "front": PLAIN},
        }
    )
    (die,), (screen,) = saved.of("d4"), saved.of("screen")
    assert (die.kind, screen.kind) == ("Bag", "Custom_Tile")
    assert [face.name for face in die.contents] == list("1234")
    assert saved.result.pieces == {"d4": 1, "screen": 1, "box": 0}
    for words in ("4 faces in d4 is a bag", "screen lies flat", "box is left out"):
        assert words in saved.result.advice


def test_a_box_alone_is_refused(refusal):
    assert "no use for a tuck box" in refusal({"box": {"kind": "tuckbox", "holds": 30}})


def test_many_copies_are_bagged_and_nothing_overlaps(export):
    items = [{"id": "few", "count": 2}, {"id": "many", "count": 40}]
    small = {"size": 10, "front": PLAIN}
    saved = export(
        {
            "coins": {"kind": "token", "items": items, **small},
            "secrets": {"kind": "token", "items": items, "back": PLAIN, **small},
            "wide": {"size": [60, 10], "count": 3, "front": PLAIN},
            "pawns": {"kind": "standee", "count": 2, **small},
            "mats": {"kind": "board", "size": [20, 50], "count": 2, "front": PLAIN},
        }
    )
    bags = {each.name: len(each.contents) for each in saved.objects if each.kind == "Bag"}
    assert bags == {"coins/many": 40, "secrets": 42}
    assert Counter(piece.component for piece in saved.pieces) == saved.result.pieces
    assert min(a.gap_to(b) for a, b in combinations(saved.objects, 2)) > 5
