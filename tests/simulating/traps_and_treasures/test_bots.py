"""The choices that make a bot competent."""

import pytest

from punchboard._core.chance import Chance
from punchboard._core.estimates import rate_of
from punchboard._games.traps_and_treasures.bots.odds import mean_theft
from punchboard._games.traps_and_treasures.engine import Choice
from punchboard._games.traps_and_treasures.simulation import Games
from punchboard._games.traps_and_treasures.table import read_table
from support.simulating import tally_of
from support.traps_and_treasures_play import CARD, at, first, give, kit, staged, tally_on
from support.traps_and_treasures_setups import CORNER, END, Setup, card

RISKY = ["-2 health", "+1 gold", "+1 gold"]


def farmer_in(play):
    return Games(play.table, ()).seat(["farmer"], play, Chance(1))[0]


def test_a_planner_clearly_beats_a_random_player():
    games, wins = kit("traps-and-treasures/quick-raid")[2], 0
    for seed in range(20):
        seats = ["planner", "random"] if seed % 2 else ["random", "planner"]
        wins += games.between(seats, Chance(seed))[0].leaders == [seats.index("planner")]
    assert rate_of(wins, 20).exceeds(rate_of(20 - wins, 20))


def test_the_default_bots_end_a_game_clearly_sooner_than_random_ones():
    default, at_random = (
        tally_of("traps-and-treasures/quick-raid", 8, bots=bots) for bots in (None, "random")
    )
    assert at_random.length.exceeds(default.length)


def test_a_farmer_wastes_no_action():
    """A move, six fights, a move and a rest."""
    table = read_table(Setup(players=1).layout())
    assert Games(table, ()).between(["farmer"], Chance(1))[0].actions_spent == 9


@pytest.mark.parametrize(
    ("health", "carried", "choice"),
    [(5, 4, Choice("fight")), (1, 9, Choice("move", "w")), (5, 30, Choice("move", "w"))],
)
def test_it_fights_when_fit_and_goes_home_when_hurt_or_rich(health, carried, choice):
    play = staged(RISKY)
    play.player.health, play.player.carried = health, carried
    assert farmer_in(play).choose() == choice


def test_it_duels_with_its_last_action_or_to_stop_a_win():
    assert mean_theft(5, mug=0) == 35 / 36
    play = staged(RISKY)
    play.players[1].carried = 10
    assert farmer_in(play).choose().deed == "fight"
    play.players[1].banked = 20
    assert farmer_in(play).choose() == Choice("duel", rival=1)
    play.players[1].banked, play.actions_left = 0, 1
    assert farmer_in(play).choose() == Choice("duel", rival=1)


@pytest.mark.parametrize(("carried", "deed"), [(30, "fight"), (31, "move")])
def test_in_its_last_turn_it_risks_a_fight_only_if_it_must(carried, deed):
    play = staged(RISKY)
    play.players[1].banked, play.player.carried, play.last_turn = 30, carried, 1
    assert farmer_in(play).choose().deed == deed


def test_it_boosts_and_shields_to_save_its_life():
    play = staged(["death", "-5 health", "nothing", "nothing", "nothing", "+1 gold"])
    boost, shield, bot = give(play, "boost", 2), give(play, "shield", 1), farmer_in(play)
    play.start_fight(CARD, 2)
    assert bot.choose_in_fight() == Choice("use", treasure=boost, boost=1)
    play.take_gains(first)
    assert bot.choose_in_fight() == Choice("use", treasure=shield)


def test_it_tunnels_where_that_shortens_the_way_home():
    play = staged(RISKY, rooms={at(1, 1): "nw", at(0, 1): "e"})
    play.player.cell, play.player.carried = at(0, 1), 30
    tunnel, bot = give(play, "tunnel", 1), farmer_in(play)
    assert bot.choose() == Choice("use", treasure=tunnel)
    play.use(tunnel)
    assert bot.choose() == Choice("move", "n")


@pytest.mark.parametrize("bot", ["planner", "deep"])
def test_it_gives_up_a_level_that_the_tiles_cannot_reach(bot):
    rooms = {(0, 0): "e", (0, 1): "ew", (0, 2): "ew"}
    cards = [card("+1 gold", "nothing", "+9 gold")]
    setup = Setup([""] * 12, cards, rooms)
    assert tally_on(setup, 1, bot).win_rate.value == 1


def test_it_digs_round_corners_and_wastes_no_door_on_a_dead_end():
    setup = Setup([CORNER] * 6 + [END] * 12, [card("nothing", "+5 gold", "nothing")], {(0, 0): "e"})
    assert tally_on(setup, 10).win_rate.value == 1
