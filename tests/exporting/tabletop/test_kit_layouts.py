"""What each kit's own rules add to laying a map. Few pieces are exported, to save time."""

import pytest

TOMB_TILES = ["normal-tiles/start", "normal-tiles/plain-eye"]
DOORS = {"corner-ne": "ne", "corner-sw": "sw", "straight-ew": "ew"}
ROOMS = [f"dungeon-tiles/{name}" for name in DOORS]


def doors(room):
    quarters = round(room.rotation / 90)
    return {"nesw"[("nesw".index(door) + quarters) % 4] for door in DOORS[room.item]}


def test_tomb_tiles_lie_in_the_boards_cells_and_destroyed_ones_face_down(export):
    only = [*TOMB_TILES, "playing-board"]
    saved = export("survival-of-the-tomb", layout={"map": "X X X X\nX X N S"}, only=only)
    board, *tiles = saved.objects[:9]
    assert [tile.item for tile in tiles] == [*["plain-eye"] * 7, "start"]
    assert [tile.is_face_down for tile in tiles] == [*[True] * 6, False, False]
    assert board.height < tiles[0].height
    # The board is 514 × 362 mm, and its cells start 30 mm in, 38 mm apart.
    left, top = board.centre[0] - 257 + 30, board.centre[1] - 181 + 30
    assert tiles[-1].centre == pytest.approx((left + 3 * 38 + 18, top + 38 + 18), abs=0.01)


def test_dungeon_rooms_have_the_doors_of_their_symbols(export):
    layout = {"map": "H I L L@90 L@180 L@270"}
    home, *rooms = export("traps-and-treasures", layout=layout, only=ROOMS).objects[:6]
    assert home.is_face_down
    assert [doors(room) for room in rooms] == [set(each) for each in ("ns", "ne", "es", "sw", "wn")]


def test_rooms_that_may_not_be_turned_lie_upright(export):
    layout = {"map": "H I@270 L L L@180 L@180", "options": {"no_rotation": True}}
    rooms = export("traps-and-treasures", layout=layout, only=ROOMS).objects[1:6]
    assert [room.item for room in rooms] == ["straight-ew", *["corner-ne"] * 2, *["corner-sw"] * 2]
    assert {room.rotation for room in rooms} == {0}


def test_a_desert_row_is_of_turned_tiles_beside_base_camp(export):
    layout = {"tiles": ["furnace@90"]}
    camp, tile = export("treacherous-terrain", layout=layout, only=["furnace", "base-camp"]).objects
    assert (camp.item, camp.rotation, tile.item, tile.rotation) == ("base-camp", 0, "furnace", 90)
    assert [*camp.centre, *tile.centre] == pytest.approx([-47, 0, 47, 0], abs=0.01)


def test_a_desert_map_finds_the_tile_that_shows_its_spaces(export):
    layout = {"map": "r a\nx L", "back": "d L\nr L"}
    (tile,) = export("treacherous-terrain", layout=layout, only=["furnace"]).objects
    assert tile.rotation == 90


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ({"map": "h r\nr d", "back": "d d\nd d"}, "no piece in tiles for tile 1 at A1"),
        ({"map": "d d d\nd d"}, "a map is two rows of spaces"),
    ],
)
def test_a_desert_row_that_the_kit_cannot_make_is_refused(refusal, layout, words):
    assert words in refusal("treacherous-terrain", layout=layout, only=["last-well"])


def test_a_quarry_has_the_cliffs_that_the_legend_gives_it(export):
    legend = {"K": {"piece": "terrain/quarry", "fields": {"cliffs": "se nw"}}}
    saved = export("biomes", layout={"map": "K K", "legend": legend}, only=["quarry"])
    first, second, _bag = saved.objects
    assert "lacks some fields" not in saved.result.advice
    assert first.front is second.front  # Only one pattern has two opposite cliffs: n s.
    assert first.rotation == second.rotation == 120
    assert len(saved.pieces) == 10
