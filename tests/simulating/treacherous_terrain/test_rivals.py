"""The choices of the default bots in Phase II."""

from collections import Counter
from functools import partial

import pytest

from punchboard._core.chance import Chance
from punchboard._core.estimates import mean_of
from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.bots.players import Planners
from punchboard._games.treacherous_terrain.bots.wanderers import Wanderers
from punchboard._games.treacherous_terrain.engine.actions import (
    Bridge,
    BuySupply,
    Reroll,
    Step,
    carry_out,
    play_round,
)
from punchboard._games.treacherous_terrain.engine.race import Race, pack_choices
from punchboard._games.treacherous_terrain.line import Rotation
from support.treacherous_terrain_brute_force import Numbers
from support.treacherous_terrain_play import DIRT, move, play, table_of


def first_turn(back, dice, supplies, rerolled=6, waits=0, **numbers):
    table = table_of(" ".join("dddd" for _ in back.split()), back, Numbers(**numbers))
    race = Race(table, table.unturned, supplies)
    race.roll(dice)
    play(race, *dice[:waits])
    actions = []
    for action in Planners(table).race(race):
        carry_out(race, action, lambda: rerolled)
        actions.append(action)
    return actions


def test_it_buys_nothing_that_it_does_not_need():
    assert first_turn("dddd", [1, 2, 6, 3], [1, 1]) == [Step(6, move("B1 A1 off"))]


def test_it_bridges_lava_when_it_cannot_afford_a_rotation():
    actions = first_turn("dLrL", [3, 1, 1, 1], [1, 1], rotate_price=8)
    assert actions == [Bridge(Cell(0, 1)), Step(3, move("B1 A1 off"))]


def test_it_turns_a_tile_when_it_will_win_the_fee_back():
    rotation, step = first_turn("dLdL", [3, 1, 1, 1], [1, 1])
    assert isinstance(rotation, Rotation) and step.move.arrives


def test_it_rerolls_the_lowest_die_rather_than_starve():
    actions = first_turn("dddd", [1, 1, 2, 1], [7, 1], waits=3, pack=7)
    assert actions[0] == Reroll(1)
    assert actions[1] == Step(6, move("B1 A1 off"))


@pytest.mark.parametrize(("waits", "supplies", "bought"), [(0, 1, 0), (2, 1, 1), (2, 2, 0)])
def test_it_buys_a_supply_only_at_the_last_moment(waits, supplies, bought):
    actions = first_turn("dddd dddd dddd", [6, 6, 6, 6], [supplies] * 2, waits=waits)
    assert actions.count(BuySupply()) == bought


def test_it_packs_more_for_a_longer_way():
    tables = [table_of(DIRT[: len(back)], back) for back in ("dddd", DIRT, DIRT.replace("d", "r"))]
    packs = [Planners(each).pack(each.unturned, pack_choices(each.rules)) for each in tables]
    assert packs[0] == 1 < packs[1] < packs[2]


def test_it_clearly_beats_a_random_rival_from_the_second_seat():
    table = table_of("dddd dddd", "rLdr LLdr")
    planners, leads = Planners(table), Counter()
    for seed in range(20):
        chance = Chance(seed)
        bots = [Wanderers(chance), planners]
        packs = [bot.pack(table.unturned, pack_choices(table.rules)) for bot in bots]
        race = Race(table, table.unturned, packs)
        while not race.is_over:
            play_round(race, partial(either, bots, race), chance.roll)
        leads[race.score(1) - race.score(0)] += 1
    assert mean_of(leads).low > 3


def either(bots, race):
    return bots[race.mover].race(race)
