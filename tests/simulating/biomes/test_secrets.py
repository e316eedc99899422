"""What each secret of Biomes does."""

import pytest

from punchboard._games.biomes.engine import uses
from punchboard._games.biomes.engine.deeds import Discover, Explore, PickUp, Place, Ransom, Ride
from punchboard._games.biomes.engine.hexes import CAMP
from punchboard._games.biomes.engine.pieces import Camp
from punchboard._games.biomes.engine.rounds import take_boards_turn
from punchboard._solve.replay import IllegalPlayError
from support.biomes_play import QUEST, Scene, board

ROAD = {"H6": "G", "H5": "D", "H4": "G", "H3": "G"}


def boards_turn(scene, *rolls):
    scene.dice.script = list(rolls)
    take_boards_turn(scene.table)
    assert not scene.dice.script


def test_with_five_actions_a_supply_leaves_nine():
    scene = Scene()
    scene.do(uses.Wear(scene.give("extra-action")))
    assert (scene.pawn.actions_left, scene.pawn.actions_a_turn) == (4, 5)
    scene.pawn.actions_left = 5
    scene.do(uses.Consume(scene.give("supply")))
    assert scene.pawn.actions_left == 9


def test_one_buff_is_shared_at_the_main_camp_and_adds_to_a_worn_one():
    scene = Scene()
    first, second = scene.give("extra-action"), scene.give("extra-action")
    scene.stand("H7")
    assert not scene.allows(uses.Wear(first, is_shared=True))
    scene.stand("H8")
    scene.do(uses.Wear(first, is_shared=True))
    assert not scene.allows(uses.Wear(second, is_shared=True))
    scene.do(uses.Wear(second))
    assert [pawn.actions_a_turn for pawn in scene.table.pawns] == [7, 5, 5]


def test_a_secret_does_only_its_own_thing():
    scene = Scene()
    assert not scene.allows(uses.Consume(scene.give("teleport")))


def test_extra_sight_explores_two_cells_away():
    scene = Scene()
    scene.do(uses.Wear(scene.give("extra-sight")))
    assert [scene.allows(Explore(scene.spot(name))) for name in ("H6", "H5")] == [True, False]


@pytest.mark.parametrize(
    ("kit", "symbol", "goods", "start"),
    [
        ("farm-kit", "F", "supply", 6),
        ("farm-kit", "G", "supply", 10),
        ("blacksmith-kit", "G", "repair-tools", 10),
        ("blacksmith-kit", "F", "repair-tools", 16),
    ],
)
def test_a_building_works_for_its_camp_and_starts_again(kit, symbol, goods, start):
    scene = Scene(board({"I8": symbol, "H6": "G"}))
    build = uses.Build(scene.give(kit), CAMP)
    for taken_or_far in ("H7", "H6"):
        scene.stand(taken_or_far)
        assert not scene.allows(build)
    scene.stand("I8")
    scene.do(build)
    scene.hide("H8")
    building = scene.table.buildings[scene.spot("I8")]
    assert building.cool_down == start
    building.cool_down = 5
    boards_turn(scene, 1, 4)
    assert (building.cool_down, scene.lying_on("H8")) == (1, [])
    boards_turn(scene, 1, 6)
    assert (building.cool_down, scene.lying_on("H8")) == (start, [goods])


def test_spares_that_run_out_are_counted_on_paper():
    scene = Scene()
    scene.table.stocks.spares["supply"] = 0
    boards_turn(scene, 6)
    assert (len(scene.lying_on("H8")), scene.table.stocks.dry) == (3, {"spare-supplies"})


def test_repair_tools_roll_for_a_cool_down_on_the_players_tile():
    scene = Scene()
    first, second = scene.give("repair-tools"), scene.give("repair-tools")
    assert not scene.allows(uses.Repair(first))
    assert not scene.allows(uses.Repair(first, scene.friend))
    scene.table.injure(scene.friend)
    scene.do(uses.Repair(first, scene.friend), 4)
    scene.stand("H7")
    scene.do(uses.Repair(second), 2)
    assert (scene.friend.injury, scene.table.buildings[scene.spot("H7")].cool_down) == (6, 4)


def test_a_camp_needs_a_clear_tile_and_explores_all_round_for_free():
    scene = Scene()
    pitch = uses.PitchCamp(scene.give("camp-kit"))
    for name in ("H8", "G8"):
        scene.stand(name)
        assert not scene.allows(pitch)
    scene.stand("H7")
    assert scene.do(pitch, 7, 7, 7) == 1
    assert sorted(scene.cells_of("lake")) == ["G7", "H6", "I7"]
    assert scene.do(Place(scene.give("supply"))) == 0


@pytest.mark.parametrize(
    ("changes", "camps", "is_allowed"),
    [
        ({}, ["H4"], True),
        ({}, ["H3"], False),
        ({"H5": "L"}, ["H4"], False),
        ({}, ["H4", "H6"], False),
    ],
)
def test_a_caravan_crosses_three_tiles_and_no_lake_or_camp(changes, camps, is_allowed):
    scene = Scene(board(ROAD | changes))
    scene.table.camps.update({scene.spot(name): Camp("player") for name in camps})
    assert scene.allows(uses.OpenRoute(scene.give("caravan-kit"), CAMP, scene.spot(camps[0]))) is (
        is_allowed
    )


def test_a_caravan_is_ridden_from_end_to_end_for_one_action():
    scene = Scene(board(ROAD), actions=5)
    far = scene.spot("H4")
    scene.table.camps[far] = Camp("player")
    assert not scene.allows(Ride(far))
    scene.do(uses.OpenRoute(scene.give("caravan-kit"), CAMP, far))
    assert scene.do(Ride(far)) == scene.do(Ride(CAMP)) == 1
    scene.stand("H6")
    assert not scene.allows(Ride(far))


@pytest.mark.parametrize(
    ("has_sight", "far_tile", "seen"),
    [
        (False, None, ["H7", "H6"]),
        (True, None, ["H7", "H6", "H5"]),
        (True, "H4", ["H5", "H4", "H3"]),
    ],
)
def test_clairvoyance_sees_traps_safely_and_farther_with_sight(has_sight, far_tile, seen):
    scene = Scene(board(ROAD))
    traps = {name: scene.hide(name, "captured")[0] for name in ("H7", *ROAD)}
    scene.stand("H7")
    power = scene.give("clairvoyance")
    assert not scene.allows(uses.Look(power, scene.spot("H4")))
    if has_sight:
        scene.do(uses.Wear(scene.give("extra-sight")))
    assert not scene.allows(uses.Look(power, scene.spot("H3")))
    scene.do(uses.Look(power, far_tile and scene.spot(far_tile)))
    assert [name for name, trap in traps.items() if trap.seen_by] == seen
    assert scene.pawn.is_active
    assert not scene.allows(PickUp(traps["H7"]))


def test_foresight_orders_five_rolls():
    scene = Scene()
    scene.stand("H7")
    scene.do(uses.ForeseeRolls(scene.give("foresight")), 7, 2, QUEST, 1, 5)
    scene.stack_quest("gang")
    scene.explore("H6")
    scene.explore("G7")
    assert (scene.tile("H6"), scene.tile("G7")) == ("gang", "lake")
    assert scene.table.foreseen_rolls == [2, 1, 5]


def test_foresight_orders_five_draws():
    scene = Scene()
    scene.bots.order_draws = lambda draws: sorted(draws, key=lambda kind: kind.id)
    ids = ("teleport", "supply", "camp-kit", "farm-kit", "captured")
    scene.table.stocks.box[:] = [scene.secret(each).kind for each in ids]
    scene.stand("H7")
    scene.do(uses.ForeseeDraws(scene.give("foresight")))
    scene.explore("H6", 1, 6)
    assert scene.lying_on("H6") == ["camp-kit", "captured"]


def test_foresight_cannot_change_the_rolls():
    scene = Scene()
    scene.bots.order_rolls = lambda rolls: [QUEST] * len(rolls)
    with pytest.raises(IllegalPlayError, match="not the rolls"):
        scene.do(uses.ForeseeRolls(scene.give("foresight")), 1, 2, 3, 4, 5)


def test_teleport_goes_to_any_tile_and_a_lake_injures():
    scene = Scene(board(ROAD | {"H5": "L"}))
    scene.do(uses.Wear(scene.give("extra-carry")))
    assert not scene.allows(uses.Teleport(scene.give("teleport"), scene.spot("H2")))
    scene.do(uses.Teleport(scene.pawn.pack[0], scene.spot("H3")))
    assert scene.name(scene.pawn.spot) == "H3"
    scene.give("camp-kit")
    scene.do(uses.Teleport(scene.give("teleport"), scene.spot("H5")))
    pawn = scene.pawn
    assert (pawn.spot, pawn.injury, pawn.pack, pawn.capacity) == (CAMP, 10, [], 6)


def spring_trap(scene):
    scene.give("teleport")
    scene.hide("I8", "captured")
    scene.stand("I8")
    scene.do(Discover())
    assert (scene.pawn.is_active, scene.pawn.pack, scene.lying_on("I8")) == (False, [], [])


def test_a_captive_goes_home_injured_after_two_rounds_and_then_heals():
    scene = Scene()
    spring_trap(scene)
    states = []
    for rolls in ((1,), (1,), (1, 6), (1, 4)):
        boards_turn(scene, *rolls)
        states.append((scene.pawn.captive_rounds, scene.pawn.injury))
    assert states == [(1, 0), (0, 10), (0, 4), (0, 0)]
    assert (scene.pawn.spot, scene.pawn.is_active) == (CAMP, True)


def test_the_nearest_stealers_hold_a_captive_for_two_supplies_and_keep_the_pack():
    scene = Scene(board(ROAD))
    sides = {"H7": "killer", "H3": "stealer", "H4": "stealer"}
    scene.table.camps.update({scene.spot(name): Camp(side) for name, side in sides.items()})
    scene.hide("H4")
    spring_trap(scene)
    captive, scene.pawn = scene.pawn, scene.friend
    assert (scene.name(captive.spot), scene.lying_on("H4")) == ("H4", ["teleport"])
    scene.stand("H4", actions=3)
    assert not scene.allows(Place(scene.give("supply")))
    assert not scene.allows(Ransom(captive))
    scene.give("supply")
    assert scene.do(Ransom(captive)) == 1
    assert (captive.spot, captive.is_active, scene.pawn.pack) == (CAMP, True, [])
    (loot,) = scene.table.secrets[scene.spot("H4")]
    assert not scene.allows(uses.Teleport(loot, CAMP))
    assert scene.do(PickUp(loot)) == 1


def test_the_first_stealer_camp_to_be_found_has_the_captive():
    scene = Scene(board(quests=("tomb",)))
    spring_trap(scene)
    captive, scene.pawn = scene.pawn, scene.friend
    scene.stand("H7", actions=3)
    scene.explore("H6", QUEST)
    assert (scene.name(captive.spot), scene.lying_on("H6")) == ("H6", ["teleport"])
