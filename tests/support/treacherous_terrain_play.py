"""Treacherous Terrain played with scripted dice, and with every roll in turn."""

from collections import Counter
from copy import copy
from fractions import Fraction
from functools import partial
from itertools import product

from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain import RULESET
from punchboard._games.treacherous_terrain.bots.players import Planners
from punchboard._games.treacherous_terrain.engine.actions import play_round
from punchboard._games.treacherous_terrain.engine.phase import Move
from punchboard._games.treacherous_terrain.engine.race import Race
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.table import read_table
from punchboard._solve.simulation.playing import play_games
from support.simulating import bot_of
from support.treacherous_terrain import PRINTED, layout_of

DIRT = "dddd dddd dddd dddd"


def table_of(row, back="", numbers=PRINTED):
    return read_table(layout_of(row, back, numbers))


def simulator_on(row, back="", numbers=PRINTED):
    return RULESET.simulator(layout_of(row, back, numbers))


def tally_on(simulator, games, bots=None):
    return play_games(bot_of(simulator, bots), 1, range(games))


def way_out_on(row, numbers=PRINTED):
    table = table_of(row, numbers=numbers)
    return WayOut(table, table.unturned)


def race_on(back, supplies, numbers=PRINTED):
    table = table_of(" ".join("dddd" for _ in back.split()), back, numbers)
    return Race(table, table.unturned, supplies)


def move(path):
    """Such as "A1 B1 off"."""
    cells = tuple(Cell.from_name(name) for name in path.split() if name != "off")
    return Move(cells, path.endswith("off"))


def play(phase, *turns):
    """Each turn is a die and a path, or a die alone to stay still."""
    for turn in turns:
        die, path = turn if isinstance(turn, tuple) else (turn, "")
        phase.move(die, move(path))
        phase.end_turn()


def exact_chance(table):
    """Of Phase I, from every roll and reroll with the default bots on the rules engine."""
    planners = Planners(table)
    rolls = Counter(tuple(sorted(each)) for each in product(range(1, 7), repeat=table.rules.dice))
    won, alive = Fraction(0), [(WayOut(table, table.unturned), Fraction(1))]
    while alive:
        phases, chances = {}, Counter()
        for (phase, chance), (roll, ways) in product(alive, rolls.items()):
            for after, dice in _rounds_from(phase, planners, roll):
                state = (after.orientation, after.supply, *map(_whereabouts, after.pawns))
                phases[state] = after
                chances[state] += chance * Fraction(ways, 6**dice)
        won += sum(chances[state] for state, phase in phases.items() if len(phase.arrivals) == 2)
        alive = [(phase, chances[state]) for state, phase in phases.items() if not phase.is_over]
    return won


def _whereabouts(pawn):
    return pawn.cell, pawn.has_arrived


def _rounds_from(phase, planners, dice):
    """Each way that the round can go, with the number of dice that it took."""
    after = copy(phase)
    after.spaces, after.arrivals = dict(phase.spaces), list(phase.arrivals)
    after.pawns = [copy(pawn) for pawn in phase.pawns]
    try:
        play_round(after, partial(planners.cross, after), iter(dice).__next__)
    except StopIteration:
        return [
            each for face in range(1, 7) for each in _rounds_from(phase, planners, (*dice, face))
        ]
    return [(after, len(dice))]
