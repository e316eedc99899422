"""Setting up, moving and exploring in Biomes."""

from dataclasses import replace

import pytest

from punchboard._core.grid import Cell
from punchboard._games.biomes.engine import uses
from punchboard._games.biomes.engine.deeds import Discover, Explore, Move, PickUp, Place
from punchboard._games.biomes.engine.hexes import CAMP, STEPS
from punchboard._games.biomes.engine.setting_up import set_up
from punchboard._games.biomes.engine.table import Table, unheard
from punchboard._model.fields import Fields
from punchboard._solve.replay import IllegalPlayError
from support.biomes_play import Dice, Scene, board, edited

KINDS = ("grassland", "farmland", "forest", "quarry", "desert", "mountain", "lake")


@pytest.mark.parametrize(
    ("players", "quests", "secrets"), [(2, 3, 41), (3, 5, 47), (4, 7, 58), (5, 9, 58)]
)
def test_each_group_has_its_quests_on_top_of_escape_and_its_box(players, quests, secrets):
    scene = Scene(board(players=players, quests=None))
    assert (len(scene.table.quests), scene.table.quests[0].id) == (quests + 1, "escape")
    assert len(scene.rules.box) == secrets
    assert len(scene.table.stocks.box) == secrets - 3 - players


def test_the_opening_has_its_secrets_supplies_and_farm():
    scene = Scene(board({"G7": "W", "H6": "L"}))
    assert [len(scene.lying_on(name)) for name in ("G8", "I8", "H7", "H6")] == [2, 1, 0, 0]
    assert len(scene.lying_on("G7")) in (1, 2)
    assert scene.lying_on("H8") == ["supply", "supply"]
    assert scene.table.buildings[scene.spot("H7")].cool_down == 6
    left = {kind: len(tiles) for kind, tiles in scene.table.stocks.stacks.items()}
    assert left == dict(zip(KINDS, (10, 10, 9, 10, 10, 10, 11), strict=True))


def test_the_highest_roll_goes_first_and_only_those_who_tie_roll_again():
    scene, dice = Scene(), Dice()
    dice.script = [2, 5, 5, 1, 3]
    set_up(table := Table(scene.rules, dice, scene.bots, unheard))
    assert [pawn.name for pawn in table.pawns] == ["Frog", "Fox", "Owl"]


def test_captured_is_no_opening_pick():
    scene = Scene()
    scene.bots.pick_secret = lambda _on_offer: scene.secret("captured").kind
    with pytest.raises(IllegalPlayError, match="cannot be picked"):
        set_up(Table(scene.rules, Dice(), scene.bots, unheard))


@pytest.mark.parametrize(("roll", "kind"), list(enumerate(KINDS, start=1)))
def test_each_roll_takes_a_tile_from_its_stack(roll, kind):
    scene = Scene()
    before = len(scene.table.stocks.stacks[kind])
    scene.stand("H7")
    assert scene.explore("H6", roll) == 1
    assert (scene.tile("H6"), len(scene.table.stocks.stacks[kind])) == (kind, before - 1)
    assert scene.name(scene.pawn.spot) == "H7"


@pytest.mark.parametrize(
    ("rolls", "secrets"), [((1, 5), 1), ((1, 6), 2), ((3, 4), 1), ((3, 5), 2), ((7,), 0)]
)
def test_a_six_adds_a_secret_and_in_a_forest_a_five_too(rolls, secrets):
    scene = Scene()
    scene.stand("H7")
    scene.explore("H6", *rolls)
    assert len(scene.lying_on("H6")) == secrets


def test_an_empty_stack_is_rolled_again_and_an_empty_box_gives_nothing():
    scene = Scene(board(game=edited("terrain", "desert", count=0)))
    scene.table.stocks.box.clear()
    scene.stand("H7")
    assert not scene.table.stocks.dry
    scene.explore("H6", 5, 5, 6, 1)
    assert (scene.tile("H6"), scene.lying_on("H6"), scene.table.explorations) == ("mountain", [], 1)
    assert scene.table.stocks.dry == {"desert", "secret-box"}


@pytest.mark.parametrize(
    ("symbol", "has_ease", "costs"),
    [
        ("G", False, [1, 1, 1, 1, 1, 1]),
        ("M", False, [2, 2, 1, 1, 1, 1]),
        ("D", False, [1, 1, 2, 2, 2, 1]),
        ("M", True, [1, 1, 1, 1, 1, 1]),
        ("D", True, [1, 1, 1, 1, 1, 1]),
    ],
)
def test_terrain_costs_to_enter_discover_handle_explore_and_leave(symbol, has_ease, costs):
    scene = Scene(board({"H6": symbol}), actions=20)
    if has_ease:
        scene.do(uses.Wear(scene.give("ease-of-passage")))
    (secret,) = scene.hide("H6", "teleport")
    scene.stand("H7")
    spent = [scene.move("H6"), *map(scene.do, (Discover(), PickUp(secret), Place(secret)))]
    assert [*spent, scene.explore("H5", 7), scene.move("H7")] == costs


@pytest.mark.parametrize(
    ("start", "deed", "cell"),
    [
        ("H7", Move, "H6"),  # A lake.
        ("H7", Move, "I7"),  # No tile.
        ("G8", Move, "I8"),  # Too far.
        ("H7", Move, "G7"),  # A mountain, with one action.
        ("H8", Explore, "H9"),  # Outside the V.
        ("H8", Explore, "I7"),  # Too far.
        ("H8", Explore, "H7"),  # Known.
    ],
)
def test_an_illegal_deed_is_refused_and_costs_nothing(start, deed, cell):
    scene = Scene(board({"H6": "L", "G7": "M"}))
    scene.stand(start, actions=1)
    with pytest.raises(IllegalPlayError):
        scene.do(deed(scene.spot(cell)))
    assert scene.pawn.actions_left == 1


def cliffed_scene():
    """H6 is a quarry with cliffs to the north and the south."""
    scene = Scene(board(game=edited("terrain", "quarry", cliffs="ne sw")), actions=20)
    scene.stand("H7")
    scene.explore("H6", 4, 6, 1)  # Its second roll turns it by five sides.
    return scene


def test_a_cliff_takes_a_supply_from_either_side():
    scene = cliffed_scene()
    for there in ("H6", "H7"):
        assert not scene.allows(Move(scene.spot(there)))
        scene.give("supply")
        assert (scene.move(there), scene.pawn.pack) == (1, [])
    assert scene.table.stocks.spares["supply"] == 20


def test_exploring_over_a_cliff_takes_a_supply_or_extra_sight():
    scene = cliffed_scene()
    scene.stand("H6")
    assert scene.allows(Explore(scene.spot("I6")))
    assert not scene.allows(Explore(scene.spot("H5")))
    supply = scene.give("supply")
    assert scene.allows(Explore(scene.spot("H5")))
    scene.do(uses.Wear(scene.give("extra-sight")))
    scene.explore("H5", 7)
    assert scene.pawn.pack == [supply]


def test_a_legends_own_cliffs_and_turn_are_kept_and_the_camps_stores_pay_for_them():
    layout, cell = board({"H7": "Q", "I8": "F"}), Cell.from_name("H7")
    tile = layout.tiles[cell]
    symbol = replace(tile.symbol, fields=Fields({"cliffs": "se"}, tile.location))
    pinned = replace(tile, symbol=symbol, rotation=60)
    scene = Scene(replace(layout, tiles={**layout.tiles, cell: pinned}))
    assert scene.table.land.cliffs == {(STEPS[0], CAMP), (CAMP, STEPS[0])}
    scene.move("H7")
    assert scene.lying_on("H8") == ["supply"]


def test_only_the_discoverer_knows_a_secret_and_may_take_it():
    scene = Scene()
    (secret,) = scene.hide("I8", "supply")
    scene.stand("I8")
    scene.friend.spot = scene.pawn.spot
    assert not scene.allows(PickUp(secret))
    assert not scene.allows(uses.Consume(secret))
    scene.do(Discover())
    assert scene.allows(PickUp(secret))
    assert not scene.allows(Discover())
    assert scene.table.seen_here(scene.friend) == []


def test_a_pack_holds_four_and_extra_carry_adds_two():
    scene = Scene()
    first, second, third, buff = scene.hide("H8", *["camp-kit"] * 3, "extra-carry")
    assert scene.do(PickUp(first)) == scene.do(PickUp(second)) == 0
    assert not scene.allows(PickUp(third))
    scene.do(uses.Wear(buff))
    assert scene.allows(PickUp(third))


@pytest.mark.parametrize(("goods", "limit"), [("supply", 4), ("repair-tools", 2)])
def test_a_camp_holds_only_so_many_goods(goods, limit):
    scene = Scene()
    for _ in range(5):
        scene.do(Place(scene.give(goods)))
    assert scene.lying_on("H8").count(goods) == limit
