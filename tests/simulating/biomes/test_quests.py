"""What each quest of Biomes lays out, and where."""

import random
from dataclasses import replace

import pytest

from punchboard._core.grid import Cell
from punchboard._games.biomes.board import Board
from punchboard._games.biomes.engine.deeds import Explore, Move, Place
from punchboard._games.biomes.engine.exploring import reveal
from punchboard._games.biomes.engine.rounds import take_boards_turn
from punchboard._games.biomes.quests import QuestDraw
from punchboard._games.biomes.room import fit_of
from punchboard._model.setup import PieceRef
from punchboard._solve.budget import Budget
from punchboard._solve.replay import IllegalPlayError
from support.biomes_brute_force import grown_board, layout_of
from support.biomes_play import QUEST, Scene, board, edited
from support.kits import definition_of

ROAD = {"H6": "G", "H5": "G", "H4": "G"}


def turned_up(quest, *rolls, start="H7", cell="H6", **setup):
    scene = Scene(board(quests=(quest,), **setup))
    scene.stand(start)
    scene.explore(cell, QUEST, *rolls)
    return scene


def steps(scene, first, second):
    return scene.rules.chart.grid.distance(Cell.from_name(first), Cell.from_name(second))


@pytest.mark.parametrize(
    ("quest", "tile", "secrets"),
    [
        ("gang", "gang", 0),
        ("dragon", "lair", 2),
        ("ruins", "ruins", 0),
        ("atlantis", "atlantis", 5),
        ("vesuvius", "volcano", 2),
        ("tomb", "stealer-camp", 3),
        ("fountain", "stealer-camp", 0),
        ("trade-war", "ally-camp", 0),
    ],
)
def test_a_quest_lays_its_tile_here_and_draws_its_secrets(quest, tile, secrets):
    scene = turned_up(quest)
    assert (scene.tile("H6"), scene.lying_on("H6")) == (tile, [])
    assert len(scene.table.on_quest_boards) == secrets


def test_the_exit_comes_last_and_nothing_beside_it_is_explored():
    scene = turned_up("gang")
    scene.explore("G7", QUEST)
    assert scene.name(scene.table.land.exit) == "G7"
    assert scene.allows(Explore(scene.spot("I7")))
    scene.stand("G8")
    assert not scene.allows(Explore(scene.spot("F7")))


def test_two_lakes_are_set_aside_for_atlantis():
    assert len(Scene(board(quests=("atlantis",))).table.stocks.stacks["lake"]) == 10


def test_a_quest_whose_tile_is_on_the_map_is_in_play_and_not_to_come():
    layout, cell = board({"H6": "X"}, quests=2), Cell.from_name("H6")
    tile = layout.tiles[cell]
    lair = replace(tile, symbol=replace(tile.symbol, piece=PieceRef("quest-tiles", "lair")))
    for seed in range(3):
        table = Scene(replace(layout, tiles={**layout.tiles, cell: lair}), seed).table
        assert (len(table.quests), len(table.on_quest_boards)) == (2, 2)
        assert "dragon" not in [quest.id for quest in table.quests]


@pytest.mark.parametrize(("options", "lengths"), [((), (4, 3, 7)), (("short_tug",), (3, 2, 5))])
def test_tug_of_war_is_a_line_through_a_battlefield_with_no_secrets(options, lengths):
    scene = turned_up("tug-of-war", 6, start="H4", cell="H3", more=ROAD, options=options)
    (killers,) = (s for s, camp in scene.table.camps.items() if camp.side == "killer")
    (allies,) = (s for s, camp in scene.table.camps.items() if camp.side == "ally")
    left, right = map(scene.rules.chart.cell_of, (killers, allies))
    middle, distance = Cell.from_name("H3"), scene.rules.chart.grid.distance
    assert (distance(left, middle), distance(middle, right), distance(left, right)) == lengths
    assert left.column < middle.column < right.column
    assert (scene.tile("H3"), scene.lying_on("H3")) == ("mountain", [])
    assert scene.table.fitted == {"tug-of-war": True}


def test_a_line_that_leaves_the_v_takes_the_nearest_cells():
    scene = turned_up("tug-of-war", 1)
    # From H6 the line to D4 ends outside on K8, and the other on D8, two steps outside.
    assert scene.cells_of("killer-camp") == ["D4"]
    assert scene.cells_of("ally-camp") in (["K7"], ["J7"])
    assert scene.table.fitted == {"tug-of-war": False}


def test_with_no_terrain_the_explorers_tile_is_the_battlefield():
    scene = Scene(board(quests=("tug-of-war",)))
    for stack in scene.table.stocks.stacks.values():
        stack.clear()
    scene.stand("H7")
    scene.explore("H6", QUEST)
    assert scene.allows(Explore(scene.spot("H6")))
    assert steps(scene, "H7", *scene.cells_of("killer-camp")) == 4


def test_trade_wars_camps_touch_and_the_allies_open_after_their_cool_down():
    scene = turned_up("trade-war")
    assert steps(scene, "H6", *scene.cells_of("killer-camp")) == 1
    scene.move("H6")
    supply = scene.give("supply")
    for roll in (5, 1):
        assert not scene.allows(Place(supply))
        scene.dice.script = [1, roll]
        take_boards_turn(scene.table)
    assert scene.do(Place(supply)) == 0


def test_the_fountain_hides_in_a_flower_five_steps_away():
    scene = turned_up("fountain", QUEST, 1, 1, 2, 3, 5, 7)
    middle, *petals = scene.table.face_down
    cell_of, distance = scene.rules.chart.cell_of, scene.rules.chart.grid.distance
    assert distance(Cell.from_name("H6"), cell_of(middle)) == 5
    assert sorted(map(cell_of, petals)) == sorted(
        scene.rules.chart.grid.neighbours(cell_of(middle))
    )
    assert sorted(tile.id for tile in scene.table.face_down.values()) == [
        *("desert", "farmland", "forest", "fountain", "grassland", "grassland", "lake")
    ]
    assert len(scene.table.quests) == 1


def test_a_flower_with_no_room_moves_to_the_nearest_distance_that_has_some():
    scene = turned_up("fountain", game=edited("quest-boards", "fountain", distance="1"))
    middle = scene.name(next(iter(scene.table.face_down)))
    assert (steps(scene, "H6", middle), scene.table.fitted) == (2, {"fountain": False})


def test_a_face_down_tile_is_flipped_with_no_roll_and_gets_its_secrets():
    scene = Scene()
    spot = scene.spot("H6")
    scene.table.face_down[spot] = scene.rules.stacks["forest"][0]
    scene.stand("H7")
    assert not scene.allows(Move(spot))
    scene.explore("H6", 5)
    assert (scene.tile("H6"), len(scene.lying_on("H6"))) == ("forest", 2)
    assert (scene.table.explorations, scene.table.face_down) == (0, {})


def test_the_fountain_makes_do_with_the_terrain_that_is_left():
    game = edited("terrain", "lake", edited("terrain", count=0), count=2)
    scene = turned_up("fountain", game=game)
    assert sorted(tile.id for tile in scene.table.face_down.values()) == [
        "fountain",
        "lake",
        "lake",
    ]


@pytest.mark.parametrize(
    ("more", "options", "distance", "fits"),
    [
        ({}, (), 4, False),
        (ROAD | {"H3": "G"}, (), 5, True),
        (ROAD | {"H3": "G"}, ("tomb_beside_far_tile",), 5, True),
        (ROAD, ("tomb_beside_far_tile",), 4, False),
    ],
)
def test_the_tomb_is_beside_a_tile_and_as_near_to_five_as_it_can_be(more, options, distance, fits):
    scene = turned_up("tomb", start="G8", cell="F7", more=more, options=options)
    (tomb,) = scene.cells_of("tomb")
    others = [scene.name(spot) for spot in scene.table.land.tiles if scene.name(spot) != tomb]
    beside = [name for name in others if steps(scene, name, tomb) == 1]
    measured = [steps(scene, "F7", name) for name in (beside if options else [tomb])]
    assert beside
    assert distance in measured
    assert scene.table.fitted == {"tomb": fits}


def test_a_site_that_was_not_offered_is_refused():
    scene = Scene(board(quests=("tomb",)))
    scene.bots.pick_site = lambda _sites: (scene.spot("H1"),)
    scene.stand("H7")
    with pytest.raises(IllegalPlayError, match="cannot go there"):
        scene.explore("H6", QUEST)


@pytest.mark.parametrize("grid", ["hex-flat", "hex-pointy"])
@pytest.mark.parametrize("quest_id", ["tug-of-war", "fountain", "tomb"])
def test_a_quest_fits_just_where_check_finds_room(grid, quest_id):
    compared = 0
    for seed in range(4):
        tiles = grown_board(random.Random(seed), grid, has_exit=False)
        layout = layout_of(definition_of("biomes"), tiles, grid, quests=(quest_id,))
        if not layout.cells_of("terrain", "farmland"):
            continue
        checked = Board(layout, *layout.cells_of("main-camp"))
        room = fit_of(*QuestDraw(layout).possible, checked, Budget()).cells
        for cell in checked.frontier[::3]:
            scene = Scene(layout)
            scene.dice.script = [QUEST]
            reveal(scene.table, scene.rules.chart.spot_of(cell), 0)
            assert scene.table.fitted[quest_id] == (cell in room)
            compared += 1
    assert compared
