"""What every bundled game promises of simulated play."""

import json
import os
import pickle
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pdfplumber
import pytest

import punchboard
from punchboard._model.simulator import Story
from punchboard._solve.simulation.playing import chance_for
from support.simulating import simulator_of

ROOT = Path(__file__).parents[2]
LAYOUTS = {
    "biomes": "biomes/head-start",
    "fuji": "fuji/ridge",
    "survival-of-the-tomb": "survival-of-the-tomb/great-hall",
    "traps-and-treasures": "traps-and-treasures/quick-raid",
    "treacherous-terrain": "treacherous-terrain/first-expedition",
}
GAMES = 20

each_game = pytest.mark.parametrize("game", [game.name for game in punchboard.bundled()])


@cache
def result_of(game):
    return punchboard.simulate(LAYOUTS[game], games=GAMES, jobs=1, log=1)


@each_game
def test_every_game_is_won_or_has_its_cause(game):
    result = result_of(game)
    lost = sum(result.losses.values())
    assert (result.games, result.warnings) == (GAMES, ())
    if game == "biomes":
        assert (result.win_rate, result.interval) == (None, None)
        assert "quest" in result.notes[0].lower()
    else:
        assert result.win_rate == (GAMES - lost) / GAMES
        assert result.interval[0] <= result.win_rate <= result.interval[1]


@each_game
def test_a_game_is_the_same_told_or_untold_and_whatever_came_before(game):
    simulator = simulator_of(LAYOUTS[game])
    assert "random" in [bot.name for bot in simulator.bots[1:]]
    assert not simulator.bots[0].is_optimistic
    declared = {
        (name, group) if group else name
        for name, measure in simulator.measures.items()
        for group in measure.groups or [""]
    }
    for used, fresh in zip(simulator.bots, simulator_of(LAYOUTS[game]).bots, strict=True):
        story = Story()
        *_, playout = (used.play(chance_for(1, number), None) for number in range(1, 6))
        assert fresh.play(chance_for(1, 5), story) == playout
        assert len(story.chapters) > 1
        assert playout.loss in ("", *simulator.losses)
        assert set(playout.measures) <= declared


def test_other_processes_give_the_same_results():
    words = ["simulate", *LAYOUTS.values(), "--games", str(GAMES), "--jobs", "2", "--log", "1"]
    finished = subprocess.run(
        [sys.executable, "-m", "punchboard", *words, "--json"],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        check=True,
    )
    lines = [json.loads(line, parse_constant=pytest.fail) for line in finished.stdout.splitlines()]
    assert lines == [result_of(game).to_dict() for game in LAYOUTS]


@each_game
def test_the_manual_names_every_bot_cause_and_figure(game):
    simulation, simulator = result_of(game)._simulation, simulator_of(LAYOUTS[game])
    figures = [*simulator.measures, *simulation.conclusions]
    assert len({*figures, "length", "losses", "heat"}) == len(figures) + 3
    page = (ROOT / f"docs/{game}.md").read_text(encoding="utf-8").partition("## Simulation")[2]
    names = [*(bot.name for bot in simulator.bots), *simulator.losses, *figures]
    assert [name for name in names if f"`{name}`" not in page] == []


@each_game
def test_a_result_can_be_pickled_and_its_report_has_room_for_every_label(game):
    result = pickle.loads(pickle.dumps(result_of(game)))
    without_story = replace(result._simulation, log=None)
    punchboard.save_report(replace(result, _simulation=without_story), "report.pdf")
    with pdfplumber.open("report.pdf") as pdf:
        letters = [letter for page in pdf.pages for letter in page.chars]
    text = "".join("".join(letter["text"] for letter in letters).split())
    simulator = simulator_of(LAYOUTS[game])
    labels = [*simulator.losses.values(), *simulator.assumed, simulator.bots[0].description]
    labels += result._simulation.layout.game.assumed
    for measure in simulator.measures.values():
        labels += [measure.label, *measure.groups.values()]
    assert [label for label in labels if "".join(label.split()) not in text] == []


def test_levels_players_and_bots_are_played_in_every_combination(run):
    words = "--level 1,4 --players 2 --players 3 --bots open --option third_meeple --games 2"
    result = run("simulate", "fuji/ridge", *words.split(), "--jobs", 1, "--json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(line["players"], line["level"]) for line in lines] == [(2, 1), (2, 4), (3, 1), (3, 4)]
    assert all(line["optimistic"] and line["options"] == ["third_meeple"] for line in lines)
    assert "(optimistic)" in run("simulate", "fuji/ridge", *words.split(), "--jobs", 1).stdout
