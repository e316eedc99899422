"""Losses, measures, conclusions and stories, and kits that have been edited."""

import pytest

import punchboard
from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.simulation import expedition
from punchboard._model.simulator import Playout, Story
from punchboard._model.tally import Tally
from support.kits import edited_kit
from support.treacherous_terrain import GAME
from support.treacherous_terrain_brute_force import Numbers
from support.treacherous_terrain_play import simulator_on, table_of, tally_on


class Scripted(Chance):
    """These dice, and then the last one for ever."""

    def __init__(self, *dice):
        super().__init__(0)
        self.dice = list(dice)

    def roll(self, sides=6):
        return self.dice.pop(0) if len(self.dice) > 1 else self.dice[0]


def told(simulator, *dice):
    story = Story()
    playout = simulator.bots[0].play(Scripted(*dice), story)
    return playout, [line for chapter in story.chapters for line in chapter.lines]


@pytest.mark.parametrize(
    ("dice", "loss", "cells"),
    [
        ((1,), "neither-across", [Cell(0, -1)] * 2),
        ((6, 2, 1, 1), "one-across", [Cell(0, 0)]),
        ((5, 5, 1, 1), "", []),
    ],
)
def test_how_phase_one_ends(dice, loss, cells):
    playout, _ = told(simulator_on("rrLL", numbers=Numbers(supply=1)), *dice)
    assert (playout.length, playout.loss, playout.cells) == (1, loss, tuple(cells))


def test_a_game_that_hearts_keep_going_is_stopped(monkeypatch):
    monkeypatch.setattr(expedition, "MOST_ROUNDS", 3)
    playout, lines = told(simulator_on("hhhh dddd", numbers=Numbers(most=3)), 1)
    assert (playout.length, playout.loss) == (3, "endless")
    assert "Play is stopped after 3 rounds, and the expedition fails." in lines


def test_the_heat_map_follows_a_space_back_to_where_it_was_laid_out():
    assert table_of("dddd dddd").as_laid_out(Cell(0, 3), (0, 1)) == Cell(0, 2)


def test_a_row_that_cannot_be_crossed_is_always_lost_at_the_lava():
    simulator = simulator_on("dddd dLdL", "dddd dddd", Numbers(supply=9))
    tally = tally_on(simulator, 10)
    assert tally.endings == {"neither-across": 10}
    assert {cell.column for cell in tally.cells} == {2}
    values = {name: each.value for name, each in simulator.conclude(tally).items()}
    assert values == {
        "odds": 0,
        "first_player_edge": None,
        "starter_edge": None,
        "best_split": None,
    }


def test_without_a_back_the_report_says_that_there_is_no_race():
    simulator = simulator_on("dddd")
    tally = tally_on(simulator, 5)
    assert list(simulator.measures) == list(tally.measures) == ["starter_first"]
    assert "Phase II is not played" in simulator.conclude(tally)["first_player_edge"].sentence


def test_a_whole_expedition_is_told_and_measured():
    simulator = simulator_on("dddd", "dLrL", Numbers(rotate_price=8))
    playout, lines = told(simulator, 3, 3, 3, 3, 4, 3, 1, 1, 6)
    assert lines[-9:] == [
        "Pawn 1 packs 1 supply and 7 treasure.",
        "Pawn 2 packs 1 supply and 7 treasure.",
        "Side 2 lies as [d L / r L], and home is on the left.",
        "Pawn 1 rolls 4, 3, 1 and 1.",
        "Pawn 1 spends 1 and bridges B1.",
        "Pawn 1 takes a 4 and moves to B1, A1, base camp.",
        "Pawn 2 takes a 3 and moves to B1, A1, base camp.",
        "Pawn 1 scores 6.",
        "Pawn 2 scores 7.",
    ]
    measures = playout.measures
    assert (measures["score", "first"], measures["score", "second"]) == (6, 7)
    assert (measures["first_player_lead"], measures["higher_score", "second"]) == (-1, True)
    assert (measures["race_rounds"], measures["purchases", "bridge"]) == (1, 1)


def test_a_pawn_that_has_arrived_is_told_as_wasting_its_dice():
    _, lines = told(simulator_on("rrLL", numbers=Numbers(supply=1)), 6, 2, 1, 1)
    assert any("has arrived, and wastes a" in line for line in lines)


@pytest.mark.parametrize(("dice", "starter_first"), [((3, 3, 3, 3), True), ((1, 1, 1, 1), False)])
def test_the_starter_is_followed_into_either_seat_of_the_race(dice, starter_first):
    simulator = simulator_on("dddd", "dLrL", Numbers(rotate_price=8))
    # After a round of ones, the other pawn leads round 2 and leaves first.
    way_out = dice if starter_first else (*dice, 3, 3, 3, 3)
    measures = told(simulator, *way_out, 4, 3, 1, 1, 6)[0].measures
    assert (measures["starter_first"], measures["first_player_lead"]) == (starter_first, -1)
    assert measures["starter_lead"] == (-1 if starter_first else 1)


@pytest.mark.parametrize(
    ("leads", "favours", "words"),
    [
        ((2, 3) * 10, "first", "an advantage"),
        ((-2, -3) * 10, "second", "a handicap"),
        ((5, -4) * 10, None, "too close to call"),
        ((3, 3, 3), None, "too close to call"),
        ((5,), None, "too close to call"),
    ],
)
@pytest.mark.parametrize(
    ("measure", "name"),
    [("first_player_lead", "first_player_edge"), ("starter_lead", "starter_edge")],
)
def test_an_edge_is_only_claimed_where_the_races_support_it(measure, name, leads, favours, words):
    tally = Tally()
    for number, lead in enumerate(leads):
        tally.record(number, Playout(2, measures={measure: lead}))
    edge = simulator_on("dddd", "dddd").conclude(tally)[name]
    assert (edge.value["favours"], edge.value["treasure"]) == (favours, sum(leads) / len(leads))
    assert words in edge.sentence
    assert (edge.value["interval"] is None) == (len(leads) == 1)


def test_an_edited_kit_is_played_as_edited_and_a_broken_one_is_refused(write, run):
    kit = edited_kit(
        GAME, ("game.yaml", "pack_size: 8", "pack_size: 3"), ("game.yaml", "{dirt: 1,", "{dirt: 6,")
    )
    rows = "|\n  d d\n  d d\n"
    layout = write("layout.yaml", f"game: kit\nmap: {rows}back: {rows}")
    result = punchboard.simulate(layout, games=20, jobs=1)
    assert result.win_rate == 0
    assert list(result.figures["split_score"]) == ["1", "2", "3"]

    source = (kit / "game.yaml").read_text(encoding="utf-8")
    write(kit / "game.yaml", source.replace("effect: reroll", "effect: teleport"))
    refusal = run("simulate", layout, "--jobs", 1)
    assert refusal.exit_code == 2
    assert "teleport" in refusal.stderr
