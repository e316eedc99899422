"""What is measured of Phase II."""

from punchboard._games.treacherous_terrain.engine.race import Race, pack_choices
from punchboard._games.treacherous_terrain.rules import BRIDGE, REROLL, ROTATE, SUPPLY, Rules
from punchboard._games.treacherous_terrain.simulation.wording import pack_in_words
from punchboard._model.simulator import Measure
from punchboard._model.tally import MeasureKey

LEAD = "first_player_lead"

_SEATS = {"first": "First to the treasure", "second": "Second to the treasure"}
_PURCHASES = {BRIDGE: "Bridges", ROTATE: "Rotations", REROLL: "Rerolls", SUPPLY: "Supplies"}


def splits(rules: Rules) -> range:
    """The supplies of each pack that holds some treasure too."""
    return pack_choices(rules)[:-1]


def split_key(supplies: int) -> MeasureKey:
    return "split_score", str(supplies)


def measures_of(rules: Rules) -> dict[str, Measure]:
    measures = {
        "race_rounds": Measure("Rounds in a race home"),
        "home": Measure("Pawns that get home, in races", is_rate=True, groups=_SEATS),
        "score": Measure("Treasure scored in a race", groups=_SEATS),
        "higher_score": Measure(
            "Who scores more, in races", is_rate=True, groups={**_SEATS, "tie": "A tie"}
        ),
        LEAD: Measure("The first player's lead in treasure, in races"),
        "purchases": Measure("Bought by both players in a race", groups=_PURCHASES),
    }
    if packs := {str(each): pack_in_words(rules, each) for each in splits(rules)}:
        measures["split_score"] = Measure("Treasure scored by pack, in side races", groups=packs)
    return measures


def race_measures(race: Race) -> dict[MeasureKey, int]:
    lead = race.score(0) - race.score(1)
    measures: dict[MeasureKey, int] = {
        "race_rounds": race.round,
        LEAD: lead,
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
