"""Whole lines of play, turn by turn."""

from collections.abc import Iterator, Sequence

from punchboard._games.treacherous_terrain.engine.phase import Move, Phase
from punchboard._games.treacherous_terrain.engine.race import Race
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.line import Turn, WayHome
from punchboard._games.treacherous_terrain.rules import PAWNS
from punchboard._games.treacherous_terrain.table import Orientation, Table
from punchboard._solve.replay import require


def take_turns(phase: Phase, turns: Sequence[Turn]) -> Iterator[Turn]:
    """Yields each turn as it begins, with the dice rolled, for the caller to play."""
    dice = phase.rules.dice
    for number, turn in enumerate(turns):
        require(not phase.is_over, "play goes on after the phase has ended")
        if phase.is_between_rounds:
            rolled = [each.die for each in turns[number : number + dice]]
            phase.roll(rolled + [1] * (dice - len(rolled)))
        yield turn
        phase.end_turn()
    require(len(phase.arrivals) == PAWNS, "a pawn does not arrive")


def play_turn(phase: Phase, turn: Turn) -> None:
    if turn.before:
        phase.rotate(turn.before)
    for cell in turn.bridges:
        phase.lay_bridge(cell)
    phase.move(turn.die, Move(turn.path, turn.arrives))
    if turn.after:
        phase.rotate(turn.after)


def replay_way_out(table: Table, orientation: Orientation, turns: Sequence[Turn]) -> WayOut:
    phase = WayOut(table, orientation)
    for turn in take_turns(phase, turns):
        play_turn(phase, turn)
    return phase


def replay_way_home(table: Table, orientation: Orientation, way: WayHome) -> Race:
    race = Race(table, orientation, way.supplies)
    for turn in take_turns(race, way.turns):
        play_turn(race, turn)
    require(all(pawn.treasure for pawn in race.pawns), "a pawn comes home with no treasure")
    return race
