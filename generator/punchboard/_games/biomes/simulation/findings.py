"""What is measured in a game, what is concluded from many, and what that rests on."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from punchboard._core.estimates import Estimate, percent, rate_text
from punchboard._core.words import counted, listed
from punchboard._games.biomes.engine.rounds import NOBODY_ACTIVE, SEALED, STALLED
from punchboard._games.biomes.engine.rules import EXTRA_ACTION, EXTRA_SIGHT, Rules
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


class _Mishap(NamedTuple):
    noun: str
    verb: str
    among: str  # The games that its rate is taken over.


def measures_of(rules: Rules) -> dict[str, Measure]:
    plans = (quest for draw in rules.draws for quest in draw if quest not in rules.turned_up)
    shaped = {quest.id: quest.name for quest in plans if quest.distances}
    stocks = {
        kind: f"{tiles[0].name if tiles else kind} stack" for kind, tiles in rules.stacks.items()
    }
    stocks[BOX] = "Secret box"
    stocks.update({name: name.replace("-", " ").capitalize() for name in SPARES.values()})
    measures = {
        "rounds_to_exit": Measure("Rounds to find the exit"),
        "explorations_to_exit": Measure("Explorations to find the exit"),
        "tiles_at_exit": Measure("Tiles laid when the exit appears"),
        "secrets_wanted": Measure("Secrets needed until the exit appears"),
        "captures": Measure("Captures per game"),
        _MISFITS: Measure("Quests that did not fit when turned up", True, shaped),
        _DRY: Measure("Games in which a stock ran dry", True, stocks),
    }
    if not shaped:
        del measures[_MISFITS]
    return measures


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
    quests = measures[_MISFITS].groups if _MISFITS in measures else {}
    stocks = {stock: f"the {label.lower()}" for stock, label in measures[_DRY].groups.items()}
    return {
        "sealed_boards": _sealed(tally),
        "worst_fitting_quest": _most_often(
            tally, _MISFITS, quests, _Mishap("quest", "failed to fit", "games that turned it up")
        ),
        "driest_stock": _most_often(tally, _DRY, stocks, _Mishap("stock", "ran dry", "games")),
    }


def _sealed(tally: Tally) -> Conclusion:
    boards, rate = tally.endings[SEALED], tally.ending_rate(SEALED)
    if boards:
        return Conclusion(boards, f"The board was sealed in {rate_text(rate)} of games.")
    sentence = f"The board was never sealed, though a chance of up to {percent(rate.high)} remains."
    return Conclusion(boards, sentence)


def _most_often(tally: Tally, name: str, labels: Mapping[str, str], mishap: _Mishap) -> Conclusion:
    """A group is named only if its interval is clear of every other's."""
    noun, verb, among = mishap
    rates: dict[str, Estimate] = {
        group: rate for group in labels if (rate := tally.rate((name, group)))
    }
    worst = max(rates, key=lambda group: rates[group].value, default=None)
    if worst is None or not rates[worst].value:
        return Conclusion(None, f"No {noun} {verb}.")
    rate = rates[worst]
    leader = f"{labels[worst]}, in {rate_text(rate)} of {among}"
    if any(not rate.exceeds(other) for group, other in rates.items() if group != worst):
        sentence = f"Which {noun} {verb} most often is too close to call. The leader is {leader}."
        return Conclusion(None, sentence)
    return Conclusion(worst, f"The {noun} that {verb} most often is {leader}.")


def assumptions(rules: Rules) -> Iterator[str]:
    if any(laid.is_exit for tile in rules.map_tiles for _, laid in tile.choices):
        yield "Where the exit is already on the map, every game ends before its first round."
    yield (
        "A quest lays its tiles and draws its secrets, but is never updated or worked on. So no "
        "figure moves, no flood, lava or ruin closes a way, and rounds leave out what quests and "
        "raids would take."
    )
    yield _pace(rules)
    stacks = listed(f"{len(tiles)} {kind}" for kind, tiles in rules.stacks.items())
    yield f"Before the map is laid, the stacks hold {stacks or 'no'} tiles."
    spares = listed(f"{count} × {rules.goods[goods].name}" for goods, count in rules.spares.items())
    yield f"The box holds {counted(len(rules.box), 'secret')}, and the spares are {spares}."
    if len(rules.draws) > 1:
        yield "Where the layout only counts its quests, each game draws them at random."
    yield (
        "A board is sealed once nobody can reach a cell to explore, even with an Extra Sight or "
        "a Teleport that they have at hand. Nobody searches it for another way out."
    )
    yield (
        f"A game is stopped after {IDLE_ROUNDS} rounds with no new tile, plus one for each step "
        "to the map's farthest tile. Two cliffs that face each other count as one."
    )


def _pace(rules: Rules) -> str:
    """Rounds rest most on the opening picks, and sealing on Extra Sight."""
    amounts = {kind.id: kind.amount for kind in reversed(rules.box)}
    sentence = f"A turn has {counted(rules.actions, 'action')}."
    if EXTRA_ACTION in amounts:
        sentence += f" Each Extra Action adds {amounts[EXTRA_ACTION]}, on top of a shared one."
    if EXTRA_SIGHT in amounts:
        sentence += (
            f" Extra Sight explores at a distance of {amounts[EXTRA_SIGHT]}, past lakes too."
        )
    return sentence
