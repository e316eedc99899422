"""The rules that a proof never meets. The solving tests have the rulebook's other examples."""

import pytest

from punchboard._core.chance import Chance
from punchboard._games.traps_and_treasures.engine import Choice
from punchboard._games.traps_and_treasures.simulation.referee import play_turn
from punchboard._solve.replay import IllegalPlayError
from support.traps_and_treasures_play import CARD, HOME, at, give, kit, next_turn, staged, treasure


@pytest.mark.parametrize(
    ("players", "levels"),
    [(2, [1, 2, 3, 3, 3, 3]), (3, [1, 2, 3, 3, 3, 3]), (4, [1, 1, 2, 2, 3, 3])],
)
def test_the_kits_rings(players, levels):
    play = staged(rings_per_level=kit(players=players)[0].rings_per_level)
    assert [play.level_at(at(ring)) for ring in range(1, 7)] == levels


def test_a_treasure_keeps_the_amount_of_the_level_where_it_was_found():
    play = staged("+1 treasure", treasures=[treasure("send", (3, 5, 8))])
    play.move("e", "nesw")
    play.fight(CARD, 1)
    play.move("w")
    play.player.carried = 9
    play.use(play.player.treasures[0])
    assert (play.player.banked, play.player.carried) == (5, 4)


def test_an_empty_treasure_stack_gives_nothing_until_a_card_is_spent():
    play = staged("+2 treasure", treasures=[treasure("heal")])
    play.fight(CARD, 1)
    play.fight(CARD, 1)
    (find,) = play.player.treasures
    play.use(find)
    play.fight(CARD, 1)
    assert [each.card for each in play.player.treasures] == [find.card]


def test_a_lost_treasure_is_the_newest():
    play = staged("-1 treasure")
    oldest, _ = give(play, "nap", 1), give(play, "mug", 1)
    play.fight(CARD, 1)
    assert (play.player.treasures, len(play.treasures)) == ([oldest], 1)


def test_gains_come_before_losses():
    play = staged(["+2 health and -2 health", "+3 gold and -3 gold"])
    play.player.health = 1
    play.fight(CARD, 1)
    play.fight(CARD, 2)
    assert (play.player.health, play.deaths) == (1, [])


def test_the_dead_keep_banked_gold_and_treasures():
    play = staged("-2 health", pile=10)
    player, find = play.player, give(play, "nap", 1)
    player.health, player.carried, player.banked = 2, 4, 7
    play.fight(CARD, 1)
    assert (player.cell, player.health, player.carried, player.banked) == (HOME, 5, 0, 7)
    assert (player.treasures, play.pile, play.deaths) == ([find], 14, [at(1)])


def test_a_short_pile_pays_what_it_has():
    play = staged("+5 gold", pile=2)
    play.fight(CARD, 1)
    assert (play.player.carried, play.pile) == (2, 0)


def test_ties_go_to_treasures_held_and_then_health():
    play = staged(seats=3)
    assert play.leaders == [0, 1, 2]
    play.players[0].health = play.players[2].health = 1
    assert play.leaders == [1]
    find = give(play, "hurry", 1)
    assert play.leaders == [0]
    play.use(find)
    assert play.leaders == [1]
    play.players[2].banked, play.players[1].carried = 1, 20
    assert play.leaders == [2]


def test_whoever_ends_the_game_can_still_lose():
    play = staged(seats=3)
    for player, gold in zip(play.players, (30, 31, 0), strict=True):
        player.carried = gold
    for _ in range(2):
        play.move("w")
        play.rest()
        next_turn(play)
    assert (play.is_last_turn, play.turns, play.leaders) == (True, 3, [1])


@pytest.mark.parametrize(
    ("banked", "carried", "pile", "is_deadlocked"),
    [
        ((25, 25), (0, 0), 0, True),
        ((25, 21), (0, 0), 4, True),
        ((25, 20), (0, 0), 5, False),
        ((25, 20), (1, 3), 1, False),
        ((25, 20), (1, 2), 1, True),
        ((30, 20), (0, 0), 0, False),
        ((29, 29), (0, 0), None, False),
    ],
)
def test_a_deadlock_is_when_all_unbanked_gold_would_not_do(banked, carried, pile, is_deadlocked):
    play = staged(pile=pile)
    for player, *gold in zip(play.players, banked, carried, strict=True):
        player.banked, player.carried = gold
    assert play.is_deadlocked == is_deadlocked


def test_a_fight_cannot_be_left_half_done():
    play = staged("death")
    play.start_fight(CARD, 1)
    for escape in (lambda: play.move("w"), lambda: next_turn(play), play.take_losses):
        with pytest.raises(IllegalPlayError):
            escape()


@pytest.mark.parametrize(
    "choice",
    [Choice("rest"), Choice("run", "w"), Choice("move", "n"), Choice("duel", rival=0), Choice("?")],
)
def test_a_bots_illegal_choice_is_refused(choice):
    class Cheat:
        def choose(self):
            return choice

    with pytest.raises(IllegalPlayError):
        play_turn(staged(seats=1), Cheat(), Chance(1))
