"""The default bots learn of hidden dice only through a few vague remarks."""

import gc
from collections import Counter
from dataclasses import replace

import pytest

from punchboard._core.chance import Chance
from punchboard._games.fuji.bots.careful import Careful
from punchboard._games.fuji.bots.careless import Careless
from punchboard._games.fuji.bots.judgement import Judgement
from punchboard._games.fuji.engine.match import Match
from punchboard._games.fuji.engine.screens import Screens
from punchboard._games.fuji.engine.witness import Witness
from support.fuji_play import HIGH, LOW, TABLES, Game, cell, referee_for, referee_of


class Meddler:
    """Before each private choice, it asks again with other dice behind the screens.

    Remarks are still made of the true dice, so only a peek could change the answer. It also
    checks what is in sight, and listens in on what is asked.
    """

    def __init__(self, strategy):
        self.strategy, self.chance, self.checks = strategy, Chance("meddling"), Counter()

    def __getattr__(self, name):
        choose = getattr(self.strategy, name)
        if name != "marker" and name != "action" and not name.startswith("dice_to"):
            return choose

        def choose_twice(view, *more):
            self.asked = set()
            screens, passed = self.screens, dict(self.strategy._passed_in)
            true_rolls, spoken_of = list(screens.rolls), screens._spoken_of
            screens._spoken_of = list(spoken_of)
            for hand, roll in enumerate(true_rolls):
                if view.seen[hand] is None:
                    screens.rolls[hand] = self.rolled_again(view.scene.kit.dice, roll)
            meddled = choose(view, *more)
            screens.rolls[:], screens._spoken_of = true_rolls, spoken_of
            self.strategy._passed_in = passed
            self.check_sight(view, view.scene.hands[view.hand].watchers[:1])
            assert choose(self.overheard(view), *more) == meddled
            self.check_questions(name, view)
            self.checks[name] += 1
            return meddled

        return choose_twice

    def confer(self, outlook):
        self.check_sight(outlook, players=(0, 1))
        self.strategy.confer(self.overheard(outlook))

    def rolled_again(self, dice, roll):
        return bytes(self.chance.pick(dice.die_of[side]) for side in roll)

    def check_sight(self, outlook, players):
        for hand, roll in zip(outlook.scene.hands, outlook.seen, strict=True):
            is_shown = outlook.scene.phase in (2, 4) and hand.seat in outlook.scene.showing
            assert (roll is not None) == (is_shown or set(players) <= set(hand.watchers))

    def overheard(self, outlook):
        def ask(hand, card):
            self.asked.add(card)
            return outlook.ask(hand, card)

        def reckon(seat, card):
            known = [
                ask(hand, card).usual_total if roll is None else card.total(roll)
                for hand, roll in enumerate(outlook.seen)
                if outlook.scene.hands[hand].seat == seat
            ]
            assert outlook.reckon(seat, card) == sum(known)
            return sum(known)

        return replace(outlook, ask=ask, reckon=reckon)

    def check_questions(self, choice, view):
        scene = view.scene
        if choice == "marker":
            # Of the third meeple's own dice, the other half must be asked about first.
            assert len(self.asked) <= (4 if len(scene.hands_of[view.seat]) > 1 else 2)
        elif len(scene.hands_of[view.seat]) == 1:
            assert self.asked <= {scene.cards[marker] for marker in scene.markers if marker}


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


def test_nobody_can_tell_anything_of_the_hidden_neutral_dice():
    game, heard = Game(players=2), set()
    card = game.scene.cards[cell("E1")]
    for hidden in ("111", "666"):
        game.play([HIGH, LOW, "111", hidden], "D1 E1")
        heard.add(game.match.screens.views[0].reckon(2, card))
    assert heard == {3 * (4 + 5 + 6) / 6}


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
