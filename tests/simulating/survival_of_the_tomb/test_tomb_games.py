"""Whole games: their invariants, their rates against exact ones, and the bots."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.bots.random_team import RandomTeam
from punchboard._games.survival_of_the_tomb.bots.team import Team
from punchboard._games.survival_of_the_tomb.engine.turns import play_turn
from punchboard._games.survival_of_the_tomb.simulation.games import play_out, set_up
from punchboard._games.survival_of_the_tomb.simulation.reading import read_setup
from support.survival_of_the_tomb_layouts import layout_of, random_setup, verdict_with
from support.survival_of_the_tomb_play import ISLAND, Scene, tally_on
from support.survival_of_the_tomb_referee import Referee

ACTIONS = {"step", "carry", "bridge", "reinforce", "dig", "dump", "remove_wall", "jump"}
TEAMS = {"team": lambda play, _chance: Team(play), "random": RandomTeam}


@pytest.mark.parametrize("bots", TEAMS)
def test_every_action_is_legal_and_no_piece_is_lost(bots):
    seen = Counter()
    for seed in range(18):
        stock = {"bridges": (56, 1, 0)[seed % 3]}
        setup = read_setup(layout_of(ISLAND, players=3 + seed // 6, stock=stock))
        chance = Chance(seed)
        play = set_up(setup, chance)
        play.listener = referee = Referee(play)
        playout = play_out(play, TEAMS[bots](play, chance))
        assert (playout.loss == "") == (referee.seen["cleanse"] == 3)
        assert playout.length == referee.seen["turn"]
        seen += referee.seen
    assert set(seen) >= ACTIONS


class Blindfold:
    """Takes the decks and the dice away whenever the players choose."""

    def __init__(self, play, team):
        self.play, self.team = play, team

    def blindly(self, choose, *arguments):
        hidden, self.play.hidden = self.play.hidden, None
        choice = choose(*arguments)
        self.play.hidden = hidden
        return choice

    def actions(self):
        actions = self.team.actions()
        return iter(lambda: self.blindly(next, actions, None), None)

    def __getattr__(self, name):
        return lambda *arguments: self.blindly(getattr(self.team, name), *arguments)


@pytest.mark.parametrize("bots", TEAMS)
def test_the_bots_play_the_same_without_the_decks_and_dice(bots):
    setup = read_setup(layout_of(ISLAND))
    for seed in range(4):
        plain, blind = set_up(setup, Chance(seed)), set_up(setup, Chance(seed))
        seeing = play_out(plain, TEAMS[bots](plain, Chance(0)))
        assert play_out(blind, Blindfold(blind, TEAMS[bots](blind, Chance(0)))) == seeing


def test_the_team_clearly_beats_random_play():
    team, random = (tally_on(ISLAND, 20, bots=bots).win_rate for bots in TEAMS)
    assert team.exceeds(random)


def collapses(hits):
    """On three corrupted tiles in a row. A grade of 2 is a rupture."""
    grades = Counter()
    for tile in hits:
        if grades[tile] == 2:
            return True
        grades[tile] = 2 if 2 in (grades[tile - 1], grades[tile + 1]) else grades[tile] + 1
    return False


@pytest.mark.parametrize("bots", TEAMS)
def test_the_rate_of_collapse_under_four_tremors_is_the_exact_one(bots):
    exact = Fraction(sum(map(collapses, product(range(3), repeat=4))), 3**4)
    tally = tally_on(
        "SRBY",
        300,
        "walls_stay_out",
        bots=bots,
        players=5,
        health=[4] * 5,
        stock={"walls": 4},
        constants={"costs": dict.fromkeys(("step", "enter_rupture", "dig", "reinforce"), 8)},
        counts={f"concussion-cards/{side}": 0 for side in ("north", "south", "west")},
    )
    rate = tally.ending_rate("collapse")
    assert rate.low < exact < rate.high
    assert set(tally.endings) == {"collapse", "blocked"}


def test_the_win_rate_with_no_carrying_is_that_of_three_lucky_rolls():
    """One of each colour's two treasures must land on one of its two tiles, out of seven."""
    constants = {"treasures_to_cleanse": 1, "ap": {"gain": 50}, "costs": {"carry": 99}}
    stock = {"cards": 2, "walls": 0}
    rate = tally_on(
        "SRRBBYY", 400, health=[4], stock=stock, constants=constants, counts={"loot/dirt": 0}
    ).win_rate
    assert rate.low < (1 - (5 / 7) ** 2) ** 3 < rate.high


def test_small_boards_with_odd_costs_are_played_and_never_won_against_the_verdict():
    unplayable = 0
    for seed in range(15):
        rows, variant = random_setup(seed)
        costs = variant._asdict()
        stock, keep = {"bridges": costs.pop("bridges")}, costs.pop("keep")
        options = () if costs.pop("bridges_return") else ("bridges_stay_out",)
        keys = {"stock": stock, "constants": {"ap": {"keep": keep}, "costs": costs}}
        tallies = [tally_on(rows, 1, *options, bots=bots, **keys) for bots in TEAMS]
        if verdict_with(rows, variant).outcome == "unplayable":
            unplayable += 1
            assert [tally.endings[""] for tally in tallies] == [0, 0]
    assert unplayable > 3


CALM = {"tremor": [{"target": "other", "result": "nothing"}]}


def test_a_team_that_is_cut_off_is_not_counted_as_blocked_and_the_break_is_on_the_heat_map():
    tally = tally_on("SRBXY/NNNXX", 2, constants=CALM, counts={"loot/dirt": 0}, stock={"walls": 1})
    assert tally.endings == {"dead-end": 2}
    assert tally.cells == {Cell.from_name("D1"): 2}


def test_a_game_that_the_rules_would_never_end_is_stopped():
    tally = tally_on("SRBXY", 1, constants={**CALM, "walls_per_turn": 0}, bots="random")
    assert (tally.endings, tally.length.value) == ({"stalled": 1}, 400)


def team_turn(scene):
    scene.dice.coming.append(1)
    scene.play.hidden.concussion_cards.append("north")
    play_turn(scene.play, Team(scene.play))


def test_the_team_mends_the_last_tile_of_a_colour_and_takes_a_wall_back():
    scene = Scene("SNRBY", stock={"cards": 0, "walls": 1})
    scene.board.ruptures.add(scene.place("C1"))
    scene.wall("A1", "north")
    team_turn(scene)
    assert (scene.board.ruptures, scene.ending) == (set(), None)


def test_the_team_carries_a_treasure_to_the_nearer_tile_and_cleanses_it():
    scene = Scene("RNNSRBY", stock={"cards": {"blue": 0, "yellow": 0}})
    scene.treasure("D1", "red")
    scene.treasure("E1", "red")
    team_turn(scene)
    assert (scene.play.uncleansed, scene.play.carry_steps) == (["blue", "yellow"], 1)


def test_a_team_that_is_cut_off_digs_up_a_spare_treasure_to_fill_the_gap():
    scene = Scene("SRB.Y", stock={"cards": {"red": 1, "blue": 0, "yellow": 2}})
    scene.play.uncleansed = ["yellow"]
    scene.treasure("E1", "yellow", "yellow")
    scene.play.hidden.loot.sort()  # The red card is now on top.
    scene.dice.coming += [1, 4]
    team_turn(scene)
    assert scene.treasures["D1"] == ["red"]


def test_a_pawn_that_is_full_of_dirt_removes_the_wall_before_the_only_drop():
    scene = Scene("XSRBY")
    scene.wall("B1", "west")
    scene.pawns[0].dirt = 4
    team_turn(scene)
    assert scene.pawns[0].dirt == 1


def test_a_team_with_no_drop_lets_a_spare_tile_break_and_does_not_give_up():
    scene = Scene("NSRBY")
    scene.pawns[0].dirt = 4
    team = Team(scene.play)
    for side in ("north", "west", "west", "west"):
        assert not team.has_given_up()
        scene.dice.coming.append(1)
        scene.play.hidden.concussion_cards.append(side)
        play_turn(scene.play, team)
    assert scene.names(scene.board.destroyed) == ["A1"]
