"""Seeded games, followed action by action by a referee that keeps its own books."""

import random
from collections import Counter
from functools import partial

import pytest

from punchboard._core.chance import Chance
from punchboard._games.treacherous_terrain.bots.players import Planners
from punchboard._games.treacherous_terrain.bots.wanderers import Wanderers
from punchboard._games.treacherous_terrain.engine.actions import Bridge, Reroll, Step, play_round
from punchboard._games.treacherous_terrain.engine.race import Race, pack_choices
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.line import Rotation
from support import treacherous_terrain_brute_force as brute_force
from support.treacherous_terrain import random_row
from support.treacherous_terrain_brute_force import Numbers
from support.treacherous_terrain_play import table_of


class Referee:
    def __init__(self, row, numbers, packs=None):
        self.row, self.numbers, self.is_race = tuple(row.split()), numbers, packs is not None
        self.pawns = ("start", "start")
        self.supplies = list(packs or [numbers.supply])
        self.treasure = [numbers.pack - each for each in packs or ()]
        self.pot = self.rounds = 0
        self.seen = Counter()

    def rolled(self, phase):
        self.dice, self.rounds = list(phase.dice), self.rounds + 1
        self.earned = ["", ""]

    def acted(self, phase, action):
        mover = phase.mover
        self.seen[type(action).__name__] += 1
        if isinstance(action, Step):
            assert mover == (self.rounds - 1 + self.numbers.dice - len(self.dice)) % 2
            self.step(mover, action)
        elif isinstance(action, Rotation):
            self.pay(mover, "a", self.numbers.rotate_price)
            self.turn(*action)
        elif isinstance(action, Reroll):
            self.pay(mover, "x", 1)
            self.dice.remove(action.die)
            self.dice += (Counter(phase.dice) - Counter(self.dice)).elements()
        elif isinstance(action, Bridge):
            self.bridge(mover, *action.cell)
        else:
            self.pay(mover, "for sale only", 2)
            self.supplies[mover] += 1
        assert sorted(self.dice) == sorted(phase.dice)
        for cell, space in phase.spaces.items():
            assert brute_force.symbol(self.row, cell) == (
                "B" if cell in phase.bridges else space.symbol
            )

    def round_ended(self, phase):
        assert self.dice == []
        self.supplies = [each - self.numbers.drain for each in self.supplies]
        if not self.is_race:
            assert [phase.supply] == self.supplies
            return
        for seat, supplies in enumerate(self.supplies):
            if supplies <= 0 and self.pawns[seat] != "end":
                self.pawns = brute_force.with_item(self.pawns, seat, "out")
                self.treasure[seat] = 0
            assert phase.pawns[seat].is_out == (self.pawns[seat] == "out")

    def step(self, mover, step):
        self.dice.remove(step.die)
        self.earned[mover] = ""
        path, arrives = step.move
        if not path and not arrives:
            return
        end = "end" if arrives else tuple(path[-1])
        walks = brute_force.walks(self.row, self.pawns[mover], self.is_race, self.numbers)
        points = self.points(self.pawns[mover], path) + arrives
        assert (end, points) in walks and points <= step.die
        if arrives and self.is_race and "end" not in self.pawns:
            self.treasure[mover] += self.pot
        self.pawns = brute_force.with_item(self.pawns, mover, end)
        if not arrives and points == step.die:
            self.earned[mover] = brute_force.symbol(self.row, end)
            if self.earned[mover] == "h":
                self.supplies = [brute_force.after_a_heart(self.supplies[0], self.numbers)]

    def points(self, here, path):
        total = 0
        for cell in path:
            total += 2 if brute_force.symbol(self.row, cell) == "r" else 1
            total += self.numbers.jump * (here != "start" and here[1] // 2 != cell[1] // 2)
            here = cell
        return total

    def pay(self, mover, bonus, price):
        if self.is_race:
            self.spend(mover, price)
            self.pot += price
        else:
            assert self.earned[mover] == bonus
            self.earned[mover] = ""

    def spend(self, mover, price):
        assert self.pawns[mover] not in ("end", "out") and self.treasure[mover] >= price
        self.treasure[mover] -= price

    def turn(self, tile, quarters):
        def carried(pawn):
            if isinstance(pawn, str) or pawn[1] // 2 != tile:
                return pawn
            assert self.numbers.ride
            row, column = pawn[0], pawn[1] % 2
            row, column = (column, 1 - row) if quarters == 1 else (1 - column, row)
            return row, 2 * tile + column

        self.row = brute_force.turn_tile(self.row, tile, quarters % 4)
        self.pawns = tuple(map(carried, self.pawns))

    def bridge(self, mover, row, column):
        self.spend(mover, self.numbers.bridge_price)
        face, corner = self.row[column // 2], row * 2 + column % 2
        assert face[corner] == "L"
        bridged = f"{face[:corner]}B{face[corner + 1 :]}"
        self.row = brute_force.with_item(self.row, column // 2, bridged)


def play_out(phase, take_turn, roll, referee):
    while not phase.is_over:
        play_round(phase, partial(take_turn, phase), roll, referee)
    assert sorted(phase.arrivals) == [seat for seat in (0, 1) if referee.pawns[seat] == "end"]
    return referee.seen


@pytest.mark.parametrize("is_random", [False, True])
def test_only_legal_things_are_done_and_all_treasure_is_accounted_for(is_random):
    seen_out, seen_home = Counter(), Counter()
    for seed in range(4):
        rng, chance = random.Random(seed), Chance(seed)
        row, back = "xadd " + random_row(rng, 1, "ddrLhhax"), random_row(rng, 2, "ddrrLL")
        numbers = Numbers(
            supply=2,
            most=2,
            dice=rng.choice((2, 3, 3)),
            drain=rng.choice((1, 1, 2)),
            bridge_price=rng.choice((0, 1)),
            rotate_price=rng.choice((0, 1, 2)),
            ride=seed % 3 > 0,
        )
        table = table_of(row, back, numbers)
        bots = Wanderers(chance) if is_random else Planners(table)
        for _ in range(8):
            way_out = WayOut(table, table.unturned)
            seen_out += play_out(way_out, bots.cross, chance.roll, Referee(row, numbers))
            packs = [bots.pack(table.unturned, pack_choices(table.rules)), rng.randint(1, 3)]
            race, referee = Race(table, table.unturned, packs), Referee(back, numbers, packs)
            seen_home += play_out(race, bots.race, chance.roll, referee)
            assert [race.score(0), race.score(1)] == referee.treasure
    assert set(seen_out) == {"Step", "Rotation", "Reroll"}
    assert set(seen_home) == {"Step", "Rotation", "Reroll", "Bridge", "BuySupply"}


def test_no_choice_depends_on_a_roll_to_come():
    table = table_of("xrdd", numbers=Numbers(supply=1, dice=3))
    planners = Planners(table)

    def up_to_the_reroll(coming):
        phase, actions = WayOut(table, table.unturned), []

        def take_turn():
            for action in planners.cross(phase):
                actions.append(action)
                yield action

        play_round(phase, take_turn, iter([1, 3, 1, *[coming] * 4]).__next__)
        return actions[: [type(action) for action in actions].index(Reroll) + 1]

    assert up_to_the_reroll(1) == up_to_the_reroll(6)
