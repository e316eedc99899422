"""Each treasure's effect, and when it may be used."""

import pytest

from punchboard._games.traps_and_treasures.engine import Choice
from punchboard._games.traps_and_treasures.treasures import AUTOMATIC_EFFECTS, EFFECTS
from punchboard._solve.replay import IllegalPlayError
from support.traps_and_treasures_play import CARD, HOME, at, first, give, kit, next_turn, staged

GOLD_BY_ROLL = [f"+{roll} gold" for roll in range(1, 7)]


def refused(deed, *details):
    with pytest.raises(IllegalPlayError) as error:
        deed(*details)
    return str(error.value)


def test_the_kit_has_every_effect_and_keeps_just_the_automatic_ones():
    treasures = kit()[1]
    assert {card.effect for card in treasures} == set(EFFECTS)
    assert {card.effect for card in treasures if not card.is_spent} == set(AUTOMATIC_EFFECTS)
    assert (treasures[0].name, treasures[0].amounts) == ("Golden Duck", (1, 3, 5))


def test_sell_banks_from_the_pile_during_a_rest_at_home():
    play = staged(pile=7)
    cards = [give(play, "sell", 5) for _ in range(3)]
    play.move("w")
    assert "resting at home" in refused(play.use, cards[0])
    play.rest()
    play.use(cards[0])
    play.use(cards[1])
    assert (play.player.banked, play.pile, play.player.treasures) == (7, 0, cards[2:])
    play.move("e")
    assert "resting at home" in refused(play.use, cards[2])


@pytest.mark.parametrize(("health", "healed"), [(1, 4), (4, 5)])
def test_heal(health, healed):
    play = staged()
    play.player.health = health
    play.use(give(play, "heal", 3))
    assert (play.player.health, play.actions_left) == (healed, 3)


def test_hurry_works_after_the_last_action_but_not_after_a_stun():
    play = staged(actions=1)
    play.fight(CARD, 1)
    play.use(give(play, "hurry", 2))
    assert play.actions_left == 2
    play.duel(1, 1, 2)
    assert "turn is over" in refused(play.use, give(play, "hurry", 2))


def test_dash_runs_by_doors_through_laid_rooms():
    play = staged(rooms={at(2): "w", at(1, 1): "s"})
    play.use(give(play, "dash", 3))
    assert "wall" in refused(play.run, "s")
    assert "empty space" in refused(play.run, "n")
    for side in "eww":
        play.run(side)
    assert (play.player.cell, play.actions_left) == (HOME, 3)
    assert "no free move" in refused(play.run, "e")


def test_an_action_ends_a_dash():
    play = staged()
    play.use(give(play, "dash", 3))
    play.fight(CARD, 1)
    assert "no free move" in refused(play.run, "w")


def test_tunnel_is_paid_for_and_used_up_only_by_walls():
    play = staged(rooms={at(2): "w", at(2, 1): "s"}, actions=5)
    play.use(give(play, "tunnel", 2))
    play.move("e")
    play.move("s")
    play.move("e", "nesw")
    assert (play.player.cell, play.actions_left) == (at(3, 1), 2)
    assert "wall" in refused(play.move, "w")


def test_tunnel_may_lay_a_tile_any_way_round_and_lasts_one_turn():
    play = staged(seats=1, stack={"nesw": 1, "e": 9})
    assert Choice("move", "e", "n") not in play.choices()
    play.use(give(play, "tunnel", 3))
    play.move("e", "n")
    next_turn(play)
    assert "no door" in refused(play.move, "w")


def test_send_banks_from_any_room_and_can_end_the_game():
    play = staged(target=8)
    play.player.carried = 11
    play.use(give(play, "send", 8))
    assert (play.player.banked, play.player.carried, play.last_turn) == (8, 3, 2)


def test_boosts_add_up_to_six_and_then_earn_a_bounty():
    play = staged(GOLD_BY_ROLL)
    small, large = give(play, "boost", 1), give(play, "boost", 3)
    give(play, "bounty", 2)
    assert "after a fight's roll" in refused(play.use, small, 1)
    play.start_fight(CARD, 3)
    assert "cannot be raised by 2" in refused(play.use, small, 2)
    play.use(small, 1)
    assert "cannot be raised by 3" in refused(play.use, large, 3)
    play.use(large, 2)
    play.take_gains(first)
    assert play.player.carried == 6 + 2


def test_bounties_add_up_on_every_six():
    play = staged(GOLD_BY_ROLL)
    give(play, "bounty", 1)
    give(play, "bounty", 3)
    for roll in (6, 5, 6):
        play.fight(CARD, roll)
    assert play.player.carried == 10 + 5 + 10


@pytest.mark.parametrize(
    ("outcome", "health"), [("-4 health", 4), ("-2 health", 5), ("-5 gold", 3)]
)
def test_shield(outcome, health):
    play = staged(outcome)
    shield = give(play, "shield", 3)
    play.start_fight(CARD, 1)
    play.take_gains(first)
    play.use(shield)
    play.take_losses()
    assert play.player.health == health


def test_shield_is_no_help_against_death():
    play = staged("death")
    shield = give(play, "shield", 9)
    play.start_fight(CARD, 1)
    play.take_gains(first)
    assert "no health" in refused(play.use, shield)


@pytest.mark.parametrize(("rolls", "stolen"), [((5, 2), 5), ((3, 3), 2), ((2, 3), 0), ((6, 1), 6)])
def test_mug(rolls, stolen):
    play = staged()
    play.players[1].carried = 6
    give(play, "mug", 2)
    play.duel(1, *rolls)
    assert [player.carried for player in play.players] == [stolen, 6 - stolen]


def test_rescue_banks_before_the_rest_is_dropped():
    play = staged("death", pile=0, target=5)
    play.player.carried = 8
    find = give(play, "rescue", 5)
    play.fight(CARD, 1)
    assert (play.player.banked, play.pile, play.last_turn) == (5, 3, 2)
    assert play.player.treasures == [find]


def test_nap_works_by_itself():
    play = staged()
    play.player.health = 1
    assert "by itself" in refused(play.use, give(play, "nap", 2))
    play.rest()
    assert play.player.health == 4


def test_an_edited_card_that_is_kept_works_once_a_turn():
    play = staged(seats=1)
    hurry = give(play, "hurry", 1, is_spent=False)
    play.use(hurry)
    assert "once in a turn" in refused(play.use, hurry)
    next_turn(play)
    play.use(hurry)
    assert play.actions_left == 4


def test_an_edited_automatic_card_that_is_spent_works_once():
    play = staged()
    give(play, "bounty", 2, is_spent=True)
    play.fight(CARD, 6)
    play.fight(CARD, 6)
    assert (play.player.carried, play.player.treasures) == (2, [])
