"""Seeded games, watched by an auditor with its own reading of the rules."""

import gc
from collections import Counter
from itertools import pairwise

import pytest

from punchboard._core.chance import Chance
from punchboard._games.fuji.bots.careful import Careful
from punchboard._games.fuji.bots.careless import Careless
from punchboard._games.fuji.bots.judgement import Judgement
from punchboard._games.fuji.engine.match import Match
from punchboard._games.fuji.engine.rounds import Referee
from punchboard._games.fuji.engine.screens import Screens
from punchboard._games.fuji.engine.witness import Witness
from punchboard._games.fuji.requirements import parse_requirement
from punchboard._games.fuji.simulation.reading import read_kit
from punchboard._games.fuji.table import GRID, read_table
from punchboard._solve.graph import steps_from
from support.fuji_play import bundled, changed, referee_of

TABLES = [
    ("ridge", 3, ()),
    ("lakeside", 4, ("double_eruption",)),
    ("foothills", 2, ("villages_burn",)),
    ("two-valleys", 2, ("third_meeple",)),
]


def referee_for(name, players, options):
    layout = changed(bundled(f"fuji/{name}", players), 2, options)
    table = read_table(layout)
    return Referee(read_kit(layout, table), table)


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

    def rolled(self, rolls):
        self.dice, self.shelf, self.rerolls = self.kinds(rolls), [], Counter()
        assert self.dice == Counter(die for hand in self.scene.hands for die in hand.dice)
        assert self.lava.isdisjoint(self.places)
        self.bonus, self.is_roped = Counter(), False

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
            assert self.rerolls[hand] <= self.allowed[seat] + self.has_extra(seat)
            self.seen["survivalist"] += self.rerolls[hand] > self.allowed[seat]

    def has_extra(self, seat):
        return self.scene.party[seat].skill.id == "survivalist" and not self.has(seat, "Amnesia")

    def has(self, seat, injury):
        return injury in [each.name for each in self.scene.party[seat].injuries]

    def shelved(self, hand, dice):
        self.shelf.append(dice)
        self.seen["buddy"] += self.scene.phase == 3

    def used(self, seat, use):
        assert not self.has(seat, "Arm")
        self.seen[use.held.card.id] += 1
        self.seen["tinkerer"] += use.held.uses
        self.bonus[seat] += 3 * (use.card.id == "flare-gun")
        self.is_roped = use.card.id == "rope"

    def gave(self, seat, card, taker):
        self.seen["equipment-manager"] += 1

    def spent_bars(self, giver, bars, seat):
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
        is_scout = self.scene.party[seat].skill.id == "scout"
        assert self.is_roped or (self.margin > 0 and route[-1] == self.scene.markers[seat])
        assert len(route) - 1 <= (1 if self.is_roped else 3 + is_scout)
        assert route[0] == self.places[seat]
        assert all(apart(*step) == 1 for step in pairwise(route))
        assert set(route) <= self.table.walkable - self.lava
        self.places[seat] = route[-1]
        self.seen["scout"] += len(route) == 5

    def erupted(self, tokens, flipped):
        before = set(self.lava)
        for _ in range(sum(self.tokens.pop(token) for token in tokens) or 1):
            burnable = self.table.burnable
            self.lava |= {c for c in burnable if any(apart(c, hot) == 1 for hot in self.lava)}
        assert set(flipped) == self.lava - before

    def tired(self, seat, cost):
        assert cost == (4 if self.margin <= 0 else max(0, (8 - self.margin) // 2))
        self.fatigue[seat] += 0 if self.scene.party[seat].is_spared else cost

    def check_ending(self, match, ending):
        scene = self.scene
        held = [each.card for player in scene.party for each in player.equipment]
        assert Counter(held + match.deck + scene.discards) == Counter(scene.kit.equipment)
        assert Counter(scene.cards.values()) == self.terrain
        assert sum(player.power_bars for player in scene.party) <= 3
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


class Meddler:
    """Before each private choice, it asks again with other dice behind the screens.

    Remarks are still made of the true dice, so only a peek could change the answer.
    """

    def __init__(self, strategy):
        self.strategy, self.chance, self.checks = strategy, Chance("meddling"), Counter()

    def __getattr__(self, name):
        choose = getattr(self.strategy, name)
        if name != "marker" and name != "action" and not name.startswith("dice_to"):
            return choose

        def choose_twice(view, *more):
            screens, passed = self.screens, dict(self.strategy._passed_in)
            true_rolls, spoken_of = list(screens.rolls), screens._spoken_of
            screens._spoken_of = list(spoken_of)
            for hand, roll in enumerate(true_rolls):
                if view.seen[hand] is None:
                    screens.rolls[hand] = self.rolled_again(view.scene.kit.dice, roll)
            meddled = choose(view, *more)
            screens.rolls[:], screens._spoken_of = true_rolls, spoken_of
            self.strategy._passed_in = passed
            assert choose(view, *more) == meddled
            self.check_sight(view)
            self.checks[name] += 1
            return meddled

        return choose_twice

    def rolled_again(self, dice, roll):
        return bytes(self.chance.pick(dice.die_of[side]) for side in roll)

    def check_sight(self, view):
        hands = view.scene.hands
        player = hands[view.hand].watchers[0]
        for hand, roll in zip(hands, view.seen, strict=True):
            assert (roll is not None) == (
                player in hand.watchers or hand.seat in view.scene.showing
            )


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_no_choice_rests_on_a_hidden_die(table):
    referee = referee_for(*table)
    judgement = Judgement(referee.kit, referee.ground, False)
    for seed in range(8):
        meddler = Meddler(Careful(judgement))
        match = referee.set_up(meddler, Chance(seed), Witness())
        meddler.screens = match.screens
        referee.play_out(match)
        assert meddler.checks["marker"] and meddler.checks["dice_to_reroll"]


def test_a_choice_stays_for_any_hidden_dice_that_get_the_same_words():
    referee = referee_for(*TABLES[0])
    judgement = Judgement(referee.kit, referee.ground, False)
    is_heeded = False
    for seed in range(5):
        match = referee.set_up(Careful(judgement), Chance(seed), Witness())
        screens, scene, markers = match.screens, match.scene, {}
        screens.roll_all()
        ways = judgement.navigator.ways(scene.board, 0).shortlist
        for _ in range(200):
            screens.reroll(1, range(len(screens.rolls[1])))
            words = tuple(screens.views[0].ask(1, scene.cards[way.cell]).word for way in ways)
            markers.setdefault(words, set()).add(match.strategy.marker(screens.views[0]))
        assert len(markers) < 150
        assert {len(each) for each in markers.values()} == {1}
        is_heeded |= len(set().union(*markers.values())) > 1
    assert is_heeded


def test_the_open_table_leads_to_no_roll_and_no_deck():
    referee = referee_of()
    chance = Chance(1)
    match = referee.set_up(Careless(chance), chance, Witness())
    reached, ids = [match.scene], set()
    for each in reached:
        if id(each) not in ids and not callable(each):
            ids.add(id(each))
            reached += gc.get_referents(each)
    assert id(match.scene.party[0]) in ids
    assert ids.isdisjoint({id(match.deck), id(match.screens.rolls), id(chance)})
    assert not any(isinstance(each, Match | Screens) for each in reached)


@pytest.mark.parametrize("dice", [3, 5, 6])
def test_talk_has_three_words_and_none_gives_a_total_away(dice):
    referee = referee_of()
    for card in (card for deal in referee.kit.deals for card in deal.cards):
        totals_by_remark = Counter(referee.phrasebook.remarks[card.worths][dice].values())
        assert 2 <= len(totals_by_remark) <= 3
        assert min(totals_by_remark.values()) >= 2
