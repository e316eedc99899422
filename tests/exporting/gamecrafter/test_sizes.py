"""Sizes that the shop does not make, and text near its cut."""

import re
from pathlib import Path

import pytest

import punchboard
from punchboard._export.gamecrafter.products import PRODUCTS

BLUE = (0, 0, 255)
PAGE = Path(__file__).parents[3] / "docs" / "game-crafter.md"
INCH_SQUARE = "[{rect: [4, 4, 25.4, 25.4], fill: blue}]"


def test_a_near_size_is_scaled_evenly_and_reported_at_its_line(export, extent):
    shipment = export(
        f"""
        exact: {{size: micro}}
        rooms: {{kind: tile, size: 36, count: 3, front: {INCH_SQUARE}}}
        """,
        warns=True,
    )
    (warning,) = shipment.diagnostics
    assert warning.line == 4
    assert warning.message.startswith(
        "rooms: The Game Crafter makes no 36 × 36 mm tile; the nearest is Mini Square Tile "
        "(31.75 × 31.75 mm), for which write size: small-tile; it is centred on that, scaled to 88%"
    )
    assert shipment.pieces == {"exact": 1, "rooms": 3}
    assert extent(shipment.front(1), BLUE)[2:] == pytest.approx((264.6, 264.6), abs=1.5)


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ("", "[46, 33]"),
        ("kind: token, shape: circle,", "20"),
        ("kind: tile, shape: hex-pointy,", "30"),
        ("kind: token, shape: rect,", "[48, 24]"),
        ("kind: die, form: stickers,", "16"),
    ],
)
def test_the_size_that_a_warning_suggests_is_made(export, keys, size):
    (warning,) = export(f"piece: {{{keys} size: {size}}}", warns=True).warnings
    suggested = re.search("write size: ([^;]+);", warning)[1]
    assert export(f"piece: {{{keys} size: {suggested}}}").pieces == {"piece": 1}


def test_a_board_is_not_enlarged(export, extent):
    shipment = export(f"mat: {{kind: board, size: 44, front: {INCH_SQUARE}}}", warns=True)
    assert "at true size, with a border of 3.4 mm at each side and 3.4" in shipment.warnings[0]
    assert extent(shipment.front(), BLUE)[2:] == pytest.approx((300, 300), abs=1)


@pytest.mark.parametrize(("tile", "board", "pixels"), [(36, 76, 264.6), (31.75, 68, 300)])
def test_a_board_takes_the_scale_of_the_tiles_that_it_has_spaces_for(
    export, extent, tile, board, pixels
):
    shipment = export(
        f"""
        rooms: {{kind: tile, size: {tile}}}
        floor:
          kind: board
          size: {board}
          front:
            - {{grid: [2, 2], box: [2, 2, {2 * tile}, {2 * tile}], stroke: red}}
            - {{rect: [4, 4, 25.4, 25.4], fill: blue}}
        """,
        warns=True,
        only="floor",
    )
    assert "to match 'rooms'" in shipment.warnings[0]
    assert extent(shipment.front(), BLUE)[2] == pytest.approx(pixels, abs=1.5)


def test_a_board_that_cannot_follow_its_tiles_is_reported(export):
    shipment = export(
        """
        rooms: {kind: tile, size: 30, shape: hex-flat}
        floor:
          kind: board
          size: large-hex
          front: [{grid: [2, 2], shape: hex-flat, cell_size: 30, box: trim, stroke: red}]
        """,
        warns=True,
        only="floor",
    )
    assert shipment.warnings[0].startswith("floor: it no longer matches 'rooms' (92%)")


def test_tiles_that_fall_out_of_proportion_are_reported(export):
    shipment = export("a: {kind: tile, size: 24}\nb: {kind: tile, size: 36}", warns=True, only="a")
    assert "no longer in proportion to 'b' (88%)" in shipment.warnings[0]


def test_what_no_product_suits_is_listed_as_not_made(export):
    shipment = export(
        """
        cards: {size: micro, count: 30}
        discs: {kind: token, shape: circle, size: 50, count: 4}
        box: {kind: tuckbox, holds: cards}
        """,
        warns=True,
    )
    assert shipment.pieces == {"cards": 30, "discs": 0, "box": 0}
    assert [list(row.values()) for row in shipment.rows[1:]] == [
        ["discs", "not made", "discs", "", "", "4"],
        ["box", "not made", "box", "", "", "1"],
    ]
    assert ["left out" in warning for warning in shipment.warnings] == [True, True]
    assert [path.name for path in Path("out").iterdir() if path.is_dir()] == ["cards"]


def test_a_game_of_which_nothing_is_made_is_an_error(export):
    with pytest.raises(punchboard.InputError, match=r"none of this.*Six-Fold Game Board \(685.8"):
        export("map: {kind: board, size: [1200, 800]}")
    assert not Path("out").exists()


def test_text_near_the_cut_is_reported_once_a_component(export):
    shipment = export(
        """
        cards:
          size: micro
          items: [{name: Elf, x: 3}, {name: Orc, x: 1}, {name: Imp, x: 2}]
          front: [{text: "{{ name }}", box: ["{{ x }}", 10, 20, 8]}]
        """,
        warns=True,
    )
    (warning,) = shipment.warnings
    assert "'Orc' is within 1/8 inch of the cut, as is text on 1 more face" in warning


@pytest.mark.parametrize(
    "keys", ["size: micro", "size: [36, 50]", "size: mini-hex", "size: 14, shape: circle"]
)
def test_text_that_fills_the_usual_safe_box_is_not_reported(export, keys):
    texts = (
        "[{text: Hg, size: 6, align: left, valign: top}, "
        "{text: Hg, size: 6, align: right, valign: bottom}]"
    )
    is_other_size = "36" in keys or "14" in keys
    shipment = export(f"piece: {{{keys}, front: {texts}}}", warns=is_other_size)
    assert [warning for warning in shipment.warnings if "1/8 inch" in warning] == []


def test_the_largest_boards_are_in_the_table():
    """They take too long to paint here."""
    sizes = {(tuple(round(side / 25.4, 3) for side in each.size), each.pixels) for each in PRODUCTS}
    assert {((18, 18), (5475, 5475)), ((27, 18), (8175, 5475))} <= sizes


def test_the_manual_lists_every_product_with_its_pixels():
    rows = PAGE.read_text(encoding="utf-8").splitlines()
    for product in PRODUCTS:
        name, pixels = re.escape(product.name), "{} × {}".format(*product.pixels)
        assert any(re.search(rf"[|,] {name}[, ].*\| {pixels} \|", row) for row in rows), name
