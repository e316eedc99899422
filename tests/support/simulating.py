"""Simulated games in this process, with the tally as it is before any report is made of it."""

from pathlib import Path

from punchboard._core.diagnostics import Log
from punchboard._load.layout import read_layout
from punchboard._load.lookup import find_layout
from punchboard._load.yaml_tree import read_yaml
from punchboard._solve.ruleset import layout_keys_of, ruleset_for
from punchboard._solve.simulation.playing import play_games


def layout_of(name, players=None):
    path, log = find_layout(str(name), Path()), Log()
    return read_layout(read_yaml(path, log), path, layout_keys_of, players, log)


def simulator_of(name, players=None):
    layout = layout_of(name, players)
    return ruleset_for(layout.game).simulator(layout)


def bot_of(simulator, name=None):
    return next(bot for bot in simulator.bots if name in (None, bot.name))


def tally_of(name, games, seed=1, bots=None, players=None):
    return play_games(bot_of(simulator_of(name, players), bots), seed, range(1, games + 1))
