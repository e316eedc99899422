"""What is measured in a game, what is concluded from many, and what that rests on."""

from collections.abc import Iterator, Mapping

from punchboard._core.estimates import Estimate, rate_text
from punchboard._core.words import counted, listed
from punchboard._games.biomes.engine.rounds import NOBODY_ACTIVE, SEALED, STALLED
from punchboard._games.biomes.engine.rules import Rules
from punchboard._games.biomes.engine.stocks import BOX, SPARES
from punchboard._games.biomes.engine.table import Table
from punchboard._games.biomes.simulation.reading import IDLE_ROUNDS
from punchboard._model.simulator import Conclusion, Measure, Playout
from punchboard._model.tally import MeasureKey, Tally

LOSSES = {
    SEALED: "Board sealed",
    NOBODY_ACTIVE: "All players injured or captive",
    STALLED: "Stopped, with nobody exploring",
}

_MISFITS = "quest_misfits"
_DRY = "dry_stocks"


def measures_of(rules: Rules) -> dict[str, Measure]:
    plans = (quest for draw in rules.draws for quest in draw if quest not in rules.turned_up)
    shaped = {quest.id: quest.name for quest in plans if quest.distances}
    stocks = {kind: tiles[0].name if tiles else kind for kind, tiles in rules.stacks.items()}
    stocks[BOX] = "Secret box"
    stocks.update({name: name.replace("-", " ").capitalize() for name in SPARES.values()})
    return {
        "rounds_to_exit": Measure("Rounds, where the exit is found"),
        "explorations_to_exit": Measure("Cells rolled for, where the exit is found"),
        "tiles_at_exit": Measure("Tiles on the table, where the exit is found"),
        "secrets_wanted": Measure("Secrets wanted, where the exit is found"),
        "captures": Measure("Captures, in all games"),
        _MISFITS: Measure("Quest did not fit, where it was turned up", True, shaped),
        _DRY: Measure("Stock ran dry, in all games", True, stocks),
    }


def playout_of(table: Table, ending: str) -> Playout:
    measures: dict[MeasureKey, int] = {"captures": table.captures}
    for quest, has_fitted in table.fitted.items():
        measures[_MISFITS, quest] = not has_fitted
    for stock in (*table.rules.stacks, BOX, *SPARES.values()):
        measures[_DRY, stock] = stock in table.stocks.dry
    if table.land.exit is None:
        return Playout(table.round, ending, measures=measures)
    measures["rounds_to_exit"] = table.round
    measures["explorations_to_exit"] = table.explorations
    measures["tiles_at_exit"] = len(table.land.tiles) + len(table.face_down)
    measures["secrets_wanted"] = table.stocks.secrets_wanted
    return Playout(
        table.round, cells=(table.rules.chart.cell_of(table.land.exit),), measures=measures
    )


def conclude(measures: Mapping[str, Measure], tally: Tally) -> dict[str, Conclusion]:
    sealed = tally.ending_rate(SEALED)
    return {
        "sealed_rate": Conclusion(
            sealed.value, f"The board was sealed in {rate_text(sealed)} of games."
        ),
        "worst_fitting_quest": _most_often(
            tally, _MISFITS, measures[_MISFITS], "quest", "failed to fit"
        ),
        "driest_stock": _most_often(tally, _DRY, measures[_DRY], "stock", "ran dry"),
    }


def _most_often(tally: Tally, name: str, measure: Measure, noun: str, mishap: str) -> Conclusion:
    """A group is named only if its interval is clear of every other's."""
    rates: dict[str, Estimate] = {
        group: rate for group in measure.groups if (rate := tally.rate((name, group)))
    }
    worst = max(rates, key=lambda group: rates[group].value, default=None)
    if worst is None or not rates[worst].value:
        return Conclusion(None, f"No {noun} {mishap}.")
    label, rate = measure.groups[worst], rates[worst]
    if any(not rate.exceeds(other) for group, other in rates.items() if group != worst):
        sentence = (
            f"Which {noun} {mishap} most often is too close to call; {label} leads, "
            f"at {rate_text(rate)}."
        )
        return Conclusion(None, sentence)
    return Conclusion(worst, f"The {noun} that {mishap} most often is {label}: {rate_text(rate)}.")


def assumptions(rules: Rules) -> Iterator[str]:
    if any(laid.is_exit for tile in rules.map_tiles for _, laid in tile.choices):
        yield "Where the exit is already on the map, every game ends before its first round."
    yield "Rounds are a floor, since nobody spends actions on quests or raids."
    yield (
        "A quest lays its tiles and draws its secrets, but is never updated. So no figure moves or "
        "explores, and no flood, lava or ruin closes a way."
    )
    stacks = listed(f"{len(tiles)} {kind}" for kind, tiles in rules.stacks.items())
    yield f"Before the map is laid, the stacks hold {stacks or 'no'} tiles."
    spares = listed(f"{count} × {rules.goods[goods].name}" for goods, count in rules.spares.items())
    yield f"The box holds {counted(len(rules.box), 'secret')}, and the spares are {spares}."
    if len(rules.draws) > 1:
        yield "Where the layout only counts its quests, each game draws them at random."
    yield (
        "A board is sealed once nobody can reach a cell to explore with their buffs or a Teleport "
        "that they carry. Nobody searches it for another way out."
    )
    yield (
        f"A game is stopped after {IDLE_ROUNDS} rounds with no new tile, plus one for each step "
        "to the map's farthest tile. Two cliffs that face each other count as one."
    )
