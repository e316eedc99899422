"""What holds after every deed of whole games, as judged by code of the tests' own."""

import copy
from collections import Counter
from dataclasses import replace

import pytest

from punchboard._core.chance import Chance
from punchboard._games.traps_and_treasures.engine import Play
from punchboard._games.traps_and_treasures.simulation import Games, referee
from punchboard._games.traps_and_treasures.table import read_table
from support.traps_and_treasures_play import STANDARD, kit
from support.traps_and_treasures_setups import random_game

STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
BACK = dict(zip("nesw", "swne", strict=True))


class Watched:
    """A seat whose choices are held against the printed rules, with a ledger of its own."""

    def __init__(self, play, seat, seen):
        self.play, self.seat, self.seen = play, seat, seen
        self.turn = self.banked = 0
        self.pieces = self.count_pieces()

    def count_pieces(self):
        play, players = self.play, self.play.players
        gold = sum(each.carried + each.banked for each in players)
        return (
            None if play.pile is None else play.pile + gold,
            len(play.tiles) + len(play.rooms) + sum(len(each.hand) for each in players),
            len(play.treasures) + sum(len(each.treasures) for each in players),
            len(play.monsters),
        )

    def choose_in_fight(self):
        choice = self.seat.choose_in_fight()
        if choice:
            assert choice.treasure.card.effect in ("boost", "shield")
            self.seen[choice.treasure.card.effect] += 1
        return choice

    def choose(self):
        play, me = self.play, self.play.player
        if self.turn != play.turns:
            self.turn, self.allowed = play.turns, Counter()
            assert len(me.hand) == play.table.hand_size or not len(play.tiles)
        assert self.count_pieces() == self.pieces
        assert 1 <= me.health <= play.table.max_health
        assert min(me.carried, me.banked - self.banked, play.actions_left, play.pile or 0) >= 0
        self.banked = me.banked
        choice = self.seat.choose()
        if choice:
            self.judge(choice, me)
        return choice

    def judge(self, choice, me):
        play, is_home = self.play, me.cell == self.play.table.home
        self.seen[choice.treasure.card.effect if choice.treasure else choice.deed] += 1
        assert play.table.costs.get(choice.deed, 0) <= play.actions_left
        if choice.deed == "use":
            assert choice.treasure in me.treasures
            assert is_home or choice.treasure.card.effect != "sell"
            self.allowed[choice.treasure.card.effect] += choice.treasure.amount
        elif choice.deed in ("move", "run"):
            self.judge_step(choice, me)
        elif choice.deed == "rest":
            assert is_home or me.health < play.table.max_health
        else:
            assert not is_home
            assert choice.deed == "fight" or play.players[choice.rival].cell == me.cell

    def judge_step(self, choice, me):
        rooms, (down, across) = self.play.rooms, STEPS[choice.side]
        there = (me.cell.row + down, me.cell.column + across)
        assert (there in rooms) == (choice.lay is None)
        if choice.lay is not None:
            assert choice.deed == "move"
            assert len(choice.lay) in map(len, me.hand)
        is_open = choice.side in rooms[me.cell] and BACK[choice.side] in rooms.get(
            there, choice.lay
        )
        assert is_open or choice.deed == "move"
        self.allowed.subtract(tunnel=not is_open, dash=choice.deed == "run")
        assert min(self.allowed.values()) >= 0


def watch(table, treasures, games, bot, seed, seen):
    chance = Chance(seed)
    play = Play(table, table.players, referee.draw_home(table, chance), treasures)
    seats = [Watched(play, seat, seen) for seat in games.seat([bot] * table.players, play, chance)]
    loss = referee.play_out(play, seats, chance)
    assert (max(each.banked for each in play.players) >= table.target) == (not loss)
    return play


@pytest.mark.parametrize(("bot", "seeds"), [("planner", 12), ("random", 2)])
def test_the_kits_games_keep_the_rules_and_the_pieces(bot, seeds):
    seen = Counter()
    for name in (STANDARD, "traps-and-treasures/quick-raid", "traps-and-treasures/labyrinth"):
        for seed in range(seeds):
            watch(*kit(name, 4), bot, seed, seen)
    deeds = {"move", "fight", "duel", "rest", "run"}
    assert set(seen) == deeds | {
        "sell",
        "heal",
        "hurry",
        "dash",
        "tunnel",
        "send",
        "boost",
        "shield",
    }


def test_odd_little_games_keep_them_too_and_all_end():
    seen = Counter()
    for seed in range(40):
        table = read_table(random_game(seed, most_tiles=6).layout())
        table = replace(table, costs={**table.costs, "fight": seed % 3})
        treasures = kit()[1]
        bot = ("planner", "deep", "planner", "random")[seed % 4]
        watch(table, treasures, Games(table, treasures), bot, seed, seen)
    assert seen["fight"] > 100


def test_farmers_stay_in_the_first_ring_and_deep_bots_reach_the_last_level():
    for bot, deepest in (("farmer", 1), ("deep", 5)):
        play, _ = kit(players=4)[2].between([bot] * 4, Chance(1))
        home = play.table.home
        rings = [max(abs(row - home.row), abs(column - home.column)) for row, column in play.rooms]
        assert max(rings) == deepest


class Blindfolded:
    """Before each choice, it changes the rivals' hands and the cards that are still to come."""

    def __init__(self, play, seat):
        self.play, self.seat = play, seat

    def choose(self):
        return self.ask(self.seat.choose)

    def choose_in_fight(self):
        return self.ask(self.seat.choose_in_fight)

    def ask(self, question):
        play = self.play
        decks = {name: getattr(play, name) for name in ("tiles", "monsters", "treasures")}
        hands = {each: each.hand for each in play.players if each is not play.player}
        for name, deck in decks.items():
            setattr(play, name, copy.copy(deck))
            getattr(play, name)._stack = [None] * len(deck._stack)
        for rival, hand in hands.items():
            rival.hand = ["n"] * len(hand)
        choice = question()
        for name, deck in decks.items():
            setattr(play, name, deck)
        for rival, hand in hands.items():
            rival.hand = hand
        return choice


@pytest.mark.parametrize("bot", ["planner", "farmer"])
def test_what_is_hidden_changes_no_choice(bot):
    table, treasures, games = kit(players=3)
    for seed in range(2):
        usual, _ = games.between([bot] * 3, Chance(seed))
        chance = Chance(seed)
        play = Play(table, 3, referee.draw_home(table, chance), treasures)
        seats = [Blindfolded(play, seat) for seat in games.seat([bot] * 3, play, chance)]
        referee.play_out(play, seats, chance)
        assert (play.turns, play.rooms, play.deaths) == (usual.turns, usual.rooms, usual.deaths)
        assert [each.banked for each in play.players] == [each.banked for each in usual.players]
