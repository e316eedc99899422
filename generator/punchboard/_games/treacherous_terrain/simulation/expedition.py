"""One expedition: Phase I, the race home, and some side races to try other packs."""

from functools import partial

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.bots.players import Players
from punchboard._games.treacherous_terrain.engine.actions import play_round
from punchboard._games.treacherous_terrain.engine.race import pack_choices
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.rules import PAWNS
from punchboard._games.treacherous_terrain.simulation.measures import (
    STARTER,
    race_measures,
    split_measures,
    way_out_measures,
)
from punchboard._games.treacherous_terrain.simulation.narrator import Narrator
from punchboard._games.treacherous_terrain.simulation.races import Races
from punchboard._games.treacherous_terrain.table import Table
from punchboard._model.simulator import Playout, Story

NEITHER_ACROSS, ONE_ACROSS, ENDLESS = "neither-across", "one-across", "endless"
MOST_ROUNDS = 1000  # Hearts can feed a team for ever. A race always ends, as packs run out.
_SIDE_RACES = 2


def play_expedition(table: Table, players: Players, chance: Chance, story: Story | None) -> Playout:
    narrator = Narrator(story, table) if story else None
    phase = WayOut(table, table.unturned)
    if narrator:
        narrator.set_out(phase)
    take_turn = partial(players.cross, phase)
    while not phase.is_over and phase.round < MOST_ROUNDS:
        play_round(phase, take_turn, chance.roll, narrator)
    if narrator:
        narrator.way_out_ended(phase)

    if len(phase.arrivals) < PAWNS:
        return Playout(phase.round, _cause_of_loss(phase), _where_left(table, phase))
    measures = way_out_measures(phase)
    if table.backs:
        races = Races(table, phase.orientation, players, chance)
        race = races.main_race(narrator)
        measures |= race_measures(race, starter_seat=phase.arrivals.index(STARTER))
        for supplies in chance.shuffled(pack_choices(table.rules))[:_SIDE_RACES]:
            seat = chance.between(0, PAWNS - 1)
            if side_race := races.side_race(seat, supplies):
                measures |= split_measures(race, side_race, seat, supplies)
    return Playout(phase.round, measures=measures)


def _cause_of_loss(phase: WayOut) -> str:
    if not phase.is_over:
        return ENDLESS
    return ONE_ACROSS if phase.arrivals else NEITHER_ACROSS


def _where_left(table: Table, phase: WayOut) -> tuple[Cell, ...]:
    """The heat map is drawn on the tiles as they were laid out, with base camp beside them."""
    camp = Cell(table.origin.row, table.origin.column - 1)
    return tuple(
        table.as_laid_out(pawn.cell, phase.orientation) if pawn.cell else camp
        for pawn in phase.pawns
        if not pawn.has_arrived
    )
