"""Whole games of Biomes, watched by code that shares nothing with the engine."""

from collections import Counter
from copy import copy

import pytest

from punchboard._core.chance import Chance
from punchboard._games.biomes.engine import deeds, rounds
from punchboard._games.biomes.engine.setting_up import set_up
from punchboard._games.biomes.engine.table import Table
from punchboard._games.biomes.simulation.reading import read_rules
from punchboard._games.biomes.simulation.scouts import Scouts
from punchboard._games.biomes.simulation.wanderers import Wanderers
from support.biomes_brute_force import is_inside
from support.biomes_play import board

BOTS = {
    "scout": lambda rules, chance: Scouts(rules, chance, looks_at_secrets=True),
    "random": lambda _rules, chance: Wanderers(chance),
}
PRINTED_TERRAIN = Counter(
    grassland=11, farmland=11, forest=11, quarry=10, desert=10, mountain=10, lake=12
)


class Referee:
    """It hears a game, and judges each move and exploration by the printed rules."""

    def __init__(self, rules):
        self.chart = rules.chart
        self.tiles, self.cliffs, self.gone, self.buffs = {}, set(), Counter(), {}
        self.judged = 0

    def __call__(self, event, /, **facts):
        cell = self.chart.cell_of(facts["spot"]) if "spot" in facts else None
        if event in ("placed", "rolled", "flipped", "battlefield"):
            assert cell not in self.tiles
            assert is_inside(cell, self.chart.cell_of(0), self.chart.grid.kind)
            self.tiles[cell] = facts["tile"].id
        elif event == "cliffs":
            around = self.chart.grid.neighbours(cell)
            self.cliffs.update(frozenset((cell, around[side])) for side in facts["sides"])
        elif event == "paid":
            self.paid = (facts["actions"], facts["supplies"])
            assert facts["left"] >= 0
        elif event in ("moved", "explored"):
            self.judge(event, facts["pawn"], cell)
        elif event == "used":
            self.used = facts["secret"].id
        elif event in ("worn", "shared"):
            self.buffs.setdefault(event == "worn" and facts["pawn"].name, set()).add(self.used)
        elif event == "set_aside":
            self.gone[facts["tile"].id] += 1

    def judge(self, event, pawn, there):
        here = self.chart.cell_of(pawn.spot)
        buffs = self.buffs.get(pawn.name, set()) | self.buffs.get(False, set())
        has_sight = event == "explored" and "extra-sight" in buffs
        assert not pawn.injury + pawn.captive_rounds
        assert 1 <= self.chart.grid.distance(here, there) <= 1 + has_sight
        if event == "moved":
            assert self.tiles[there] != "lake"
        is_dear = (
            self.tiles[there] == "mountain" if event == "moved" else self.tiles[here] == "desert"
        )
        toll = frozenset((here, there)) in self.cliffs and not has_sight
        assert self.paid == (1 + (is_dear and "ease-of-passage" not in buffs), toll)
        self.judged += 1


def secrets_in_game(table):
    held = [*table.secrets.values(), table.loot_off_map, *(pawn.pack for pawn in table.pawns)]
    kinds = [secret.kind for each in held for secret in each]
    kinds += table.stocks.box + table.stocks.foreseen_draws + table.on_quest_boards
    counts = Counter(kind.id for kind in kinds)
    counts.update(table.stocks.spares)
    return counts


def games(bots, count):
    for seed in range(count):
        rules, chance = read_rules(board(players=2 + seed % 4, quests=None)), Chance(seed)
        group, referee = BOTS[bots](rules, chance), Referee(rules)
        set_up(table := Table(rules, chance, group, referee))
        yield table, group, referee


@pytest.mark.parametrize("bots", BOTS)
def test_every_deed_is_legal_and_every_piece_is_accounted_for(bots, monkeypatch):
    for table, group, referee in games(bots, 8):
        spent = Counter()

        def perform(table, pawn, deed, spent=spent):
            """A secret leaves the game when it is used, springs, or is lost to an injury."""
            pack, captures = list(pawn.pack), table.captures
            deeds.perform(table, pawn, deed)
            lost = set(pack if pawn.injury else ())
            if hasattr(deed, "secret_ids"):
                lost.add(deed.secret)
            spent.update(secret.kind.id for secret in lost)
            spent["captured"] += table.captures - captures
            assert sum(secret.kind.weight for secret in pawn.pack) <= pawn.capacity

        monkeypatch.setattr(rounds, "perform", perform)
        rounds.play(table, group.decide)
        assert referee.judged

        tiles = [*table.land.tiles.values(), *table.face_down.values()]
        tiles += [tile for stack in table.stocks.stacks.values() for tile in stack]
        terrain = Counter(tile.id for tile in tiles if tile.id in PRINTED_TERRAIN)
        assert terrain + referee.gone == PRINTED_TERRAIN

        del spent["supply"], spent["repair-tools"]  # These go back to the spares.
        printed = Counter(kind.id for kind in table.rules.box)
        printed.update({"supply": 20, "repair-tools": 10})
        assert secrets_in_game(table) + spent == printed


def with_other_hidden_things(table, pawn, luck):
    """A table that looks the same to the player."""
    other = copy(table)
    kinds = list(dict.fromkeys(table.rules.box))

    def disguised(secret):
        changed = copy(secret)
        changed.kind = luck.pick(kinds)
        return changed

    other.secrets = {
        spot: [
            each if spot in table.camps or pawn.seat in each.seen_by else disguised(each)
            for each in lying
        ]
        for spot, lying in table.secrets.items()
    }
    other.pawns = [each if each is pawn else copy(each) for each in table.pawns]
    for friend in other.pawns:
        if friend is not pawn:
            friend.pack = [*map(disguised, friend.pack)]
    other.face_down = dict.fromkeys(table.face_down, luck.pick(table.rules.stacks["lake"]))
    other.quests = table.quests[:1] + luck.shuffled(table.quests[1:])
    other.foreseen_rolls = [luck.roll(8) for _ in table.foreseen_rolls]
    other.stocks = other.chance = other.on_quest_boards = None
    return other


@pytest.mark.parametrize("bots", BOTS)
def test_no_choice_depends_on_what_is_hidden(bots):
    luck, choices = Chance("disguises"), []

    def decide(table, pawn):
        seen, disguised = (
            BOTS[bots](table.rules, Chance(len(choices))).decide(each, pawn)
            for each in (table, with_other_hidden_things(table, pawn, luck))
        )
        assert type(seen) is type(disguised)
        assert isinstance(seen, deeds.Discover) or seen == disguised
        choices.append(type(seen))
        return seen

    for table, _, _ in games(bots, 3):
        rounds.play(table, decide)
    assert {deeds.Discover, deeds.Move, deeds.Explore} <= set(choices)
