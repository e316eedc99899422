"""Seeded games, watched by an auditor with its own reading of the rules."""

from collections import Counter
from itertools import pairwise

import pytest

from punchboard._core.chance import Chance
from punchboard._games.fuji.bots.careful import Careful
from punchboard._games.fuji.bots.careless import Careless
from punchboard._games.fuji.bots.judgement import Judgement
from punchboard._games.fuji.engine.witness import Witness
from punchboard._games.fuji.requirements import parse_requirement
from punchboard._games.fuji.table import GRID
from punchboard._solve.graph import steps_from
from support.fuji_play import TABLES, referee_for, referee_of

# The other cards are for phase 4.
PHASES = {"binoculars": (2,), "flashlight": (2,), "radio": (2, 4), "rope": (2, 4)}


def apart(first, second):
    return abs(first.row - second.row) + abs(first.column - second.column)


class Auditor(Witness):
    def __init__(self):
        self.seen = Counter()

    def began(self, scene):
        self.scene, self.table = scene, scene.board.table
        self.terrain = Counter(scene.cards.values())
        self.lava, self.tokens = set(self.table.volcanoes), dict(self.table.tokens)
        self.places, self.fatigue = list(scene.board.meeples), [0] * len(scene.party)
        self.finds, self.uses, self.bars = set(scene.equipment_tokens), Counter(), 0

    def rolled(self, rolls):
        self.dice, self.shelf, self.rerolls = self.kinds(rolls), [], Counter()
        assert self.dice == Counter(die for hand in self.scene.hands for die in hand.dice)
        for seat, each in enumerate(self.scene.party):
            dice = sum(len(rolls[hand]) for hand in self.scene.hands_of[seat])
            assert dice == each.skill.dice - self.has(seat, "Leg")
        assert self.lava.isdisjoint(self.places)
        assert self.scene.board.meeples == self.places
        self.bonus, self.is_roped, self.spared = Counter(), False, set()

    def kinds(self, rolls):
        return Counter(self.scene.kit.dice.die_of[side] for roll in rolls for side in roll)

    def marked(self, outlook):
        markers, self.allowed = self.scene.markers, Counter()
        for seat, marker in enumerate(markers):
            assert marker is None or marker != markers[seat - 1]
            if marker and not self.has(seat, "Eye"):
                steps = steps_from([self.places[seat]], self.table.walkable - self.lava, GRID)
                bonus = self.scene.cards[marker].has_reroll
                self.allowed[seat] = [2 + bonus, 1 + bonus, 1 + bonus, bonus, 0][steps[marker]]

    def rerolled(self, hand, places, before, after):
        assert all(before[at] == after[at] for at in range(len(before)) if at not in places)
        self.rerolls[hand] += self.scene.phase == 3
        seat = self.scene.hands[hand].seat
        if self.scene.phase == 3:
            assert self.rerolls[hand] <= self.allowed[seat] + self.can(seat, "survivalist")
            self.seen["survivalist"] += self.rerolls[hand] > self.allowed[seat]

    def can(self, seat, skill):
        return self.scene.party[seat].skill.id == skill and not self.has(seat, "Amnesia")

    def has(self, seat, injury):
        return injury in [each.name for each in self.scene.party[seat].injuries]

    def shelved(self, hand, dice):
        assert self.scene.phase == 4 or self.can(self.scene.hands[hand].seat, "buddy")
        self.shelf.append(dice)
        self.seen["buddy"] += self.scene.phase == 3

    def used(self, seat, use):
        assert not self.has(seat, "Arm")
        assert self.scene.phase in PHASES.get(use.card.id, (4,))
        self.uses[use.held.card.id] += 1
        assert self.uses[use.held.card.id] <= 1 + self.can(seat, "tinkerer")
        if use.card.id == "first-aid-kit":
            self.spared.add(seat)
        self.seen[use.held.card.id] += 1
        self.seen["tinkerer"] += use.held.uses
        self.bonus[seat] += 3 * (use.card.id == "flare-gun")
        self.is_roped = use.card.id == "rope"

    def gave(self, seat, card, taker):
        assert self.can(seat, "equipment-manager")
        self.seen["equipment-manager"] += 1

    def earned_bars(self, seat, bars):
        assert self.can(seat, "gatherer")
        self.bars += bars
        assert self.bars <= 3

    def spent_bars(self, giver, bars, seat):
        assert self.can(giver, "gatherer")
        self.bars -= bars
        self.bonus[seat] += bars
        self.seen["gatherer"] += bars

    def revealed(self, rolls):
        assert self.kinds([*rolls, *self.shelf]) == self.dice
        self.rolls, self.is_roped = rolls, False

    def compared(self, seat, margin, has_route):
        self.margin = margin if has_route else 0
        if has_route:
            wording = self.scene.cards[self.scene.markers[seat]].requirement
            counting = parse_requirement(("blue", "yellow", "pink"), wording)
            faces = [[self.scene.kit.dice.faces[side] for side in roll] for roll in self.rolls]
            totals = [sum(face[1] for face in each if face in counting) for each in faces]
            ring = max(3, len(self.places))
            higher = max(totals[(seat - 1) % ring], totals[(seat + 1) % ring])
            assert margin == totals[seat] + self.bonus[seat] - higher

    def moved(self, seat, route):
        assert self.is_roped or (self.margin > 0 and route[-1] == self.scene.markers[seat])
        assert len(route) - 1 <= (1 if self.is_roped else 3 + self.can(seat, "scout"))
        assert route[0] == self.places[seat]
        assert all(apart(*step) == 1 for step in pairwise(route))
        assert set(route) <= self.table.walkable - self.lava
        self.places[seat] = route[-1]
        self.seen["scout"] += len(route) == 5

    def found(self, seat, card):
        self.finds.remove(self.places[seat])

    def erupted(self, tokens, flipped):
        before = set(self.lava)
        for _ in range(sum(self.tokens.pop(token) for token in tokens) or 1):
            burnable = self.table.burnable
            self.lava |= {c for c in burnable if any(apart(c, hot) == 1 for hot in self.lava)}
        assert set(flipped) == self.lava - before

    def tired(self, seat, cost):
        assert cost == (4 if self.margin <= 0 else max(0, (8 - self.margin) // 2))
        assert self.margin <= 0 or self.places[seat] == self.scene.markers[seat]
        self.fatigue[seat] += 0 if seat in self.spared else cost

    def check_ending(self, match, ending):
        scene = self.scene
        held = [each.card for player in scene.party for each in player.equipment]
        assert Counter(held + match.deck + scene.discards) == Counter(scene.kit.equipment)
        assert Counter(scene.cards.values()) == self.terrain
        assert sum(player.power_bars for player in scene.party) == self.bars
        assert (scene.equipment_tokens, scene.board.tokens) == (self.finds, self.tokens)
        assert (ending.cause == "") == (set(self.places) <= self.table.villages)
        assert (ending.cause == "exhaustion") == (max(self.fatigue) >= 14)
        is_burnt = not self.lava.isdisjoint(self.places)
        assert (ending.cause in ("lava", "eruption-token")) == is_burnt
        for player, fatigue in zip(scene.party, self.fatigue, strict=True):
            if fatigue < 14:
                assert len(set(player.injuries)) == sum(at <= fatigue for at in (4, 7, 10, 12))


def audit(table, bots, games):
    referee, auditor = referee_for(*table), Auditor()
    judgement = Judgement(referee.kit, referee.ground, bots == "open")
    for seed in range(games):
        chance = Chance(seed)
        strategy = Careless(chance) if bots == "random" else Careful(judgement)
        match = referee.set_up(strategy, chance, auditor, bots == "open")
        auditor.check_ending(match, referee.play_out(match))
    return auditor.seen


@pytest.mark.parametrize(("bots", "games"), [("random", 40), ("open", 6)])
@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_games_keep_the_rules_and_the_pieces(table, bots, games):
    assert audit(table, bots, games).total() > 0


def test_the_default_bots_keep_the_rules_and_use_every_skill_and_card():
    seen = sum((audit(table, "talk", 30) for table in TABLES), Counter())
    kit = referee_of().kit
    assert set(seen) == {each.id for each in (*kit.skills, *kit.equipment)}
