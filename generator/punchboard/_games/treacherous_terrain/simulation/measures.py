"""What is measured of an expedition that reaches the treasure."""

from punchboard._games.treacherous_terrain.engine.race import Race, pack_choices
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.rules import BRIDGE, REROLL, ROTATE, SUPPLY
from punchboard._games.treacherous_terrain.table import Table
from punchboard._games.treacherous_terrain.wording import pack_in_words
from punchboard._model.simulator import Measure
from punchboard._model.tally import MeasureKey

STARTER = 0  # The pawn that drafts first in Phase I.
LEAD, STARTER_LEAD = "first_player_lead", "starter_lead"
SPLIT_SCORE, SPLIT_GAIN = "split_score", "split_gain"

_SEATS = {"first": "First to the treasure", "second": "Second to the treasure"}
_PURCHASES = {BRIDGE: "Bridges", ROTATE: "Rotations", REROLL: "Rerolls", SUPPLY: "Supplies"}


def measures_of(table: Table) -> dict[str, Measure]:
    way_out = {"starter_first": Measure("Starter arrives first, when both arrive", is_rate=True)}
    if not table.backs:
        return way_out
    packs = {str(each): pack_in_words(table.rules, each) for each in pack_choices(table.rules)}
    return way_out | {
        "race_rounds": Measure("Rounds in a race home"),
        "home": Measure("Pawns that get home, in races", is_rate=True, groups=_SEATS),
        "score": Measure("Treasure scored in a race", groups=_SEATS),
        "higher_score": Measure(
            "Who scores more, in races", is_rate=True, groups={**_SEATS, "tie": "A tie"}
        ),
        LEAD: Measure("Lead of the first to the treasure, in races"),
        STARTER_LEAD: Measure("Lead of the starter of Phase I, in races"),
        "purchases": Measure("Bought by both players in a race", groups=_PURCHASES),
        SPLIT_SCORE: Measure("Treasure scored by pack, in side races", groups=packs),
        SPLIT_GAIN: Measure("Lead gained over the usual pack, in side races", groups=packs),
    }


def way_out_measures(phase: WayOut) -> dict[MeasureKey, int]:
    return {"starter_first": phase.arrivals[0] == STARTER}


def race_measures(race: Race, starter_seat: int) -> dict[MeasureKey, int]:
    lead = _lead(race, 0)
    measures: dict[MeasureKey, int] = {
        "race_rounds": race.round,
        LEAD: lead,
        STARTER_LEAD: _lead(race, starter_seat),
        ("higher_score", "first"): lead > 0,
        ("higher_score", "second"): lead < 0,
        ("higher_score", "tie"): lead == 0,
    }
    for seat, name in enumerate(_SEATS):
        measures["home", name] = seat in race.arrivals
        measures["score", name] = race.score(seat)
    for purchase in _PURCHASES:
        measures["purchases", purchase] = race.purchases[purchase]
    return measures


def split_measures(race: Race, side_race: Race, seat: int, supplies: int) -> dict[MeasureKey, int]:
    """A score alone flatters a light pack, whose bought supplies fill the pot for the rival."""
    return {
        (SPLIT_SCORE, str(supplies)): side_race.score(seat),
        (SPLIT_GAIN, str(supplies)): _lead(side_race, seat) - _lead(race, seat),
    }


def _lead(race: Race, seat: int) -> int:
    return race.score(seat) - race.score(1 - seat)
