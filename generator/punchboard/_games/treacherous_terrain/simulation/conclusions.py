"""The answers that a designer came for."""

from punchboard._core.estimates import Estimate, mean_text, percent
from punchboard._core.words import listed
from punchboard._games.treacherous_terrain.engine.race import pack_choices
from punchboard._games.treacherous_terrain.odds.estimate import find_odds
from punchboard._games.treacherous_terrain.rules import ROTATE, SUPPLY, Rules
from punchboard._games.treacherous_terrain.search.trails import ARRIVED, Trails
from punchboard._games.treacherous_terrain.simulation.measures import (
    LEAD,
    SPLIT_GAIN,
    SPLIT_SCORE,
    STARTER_LEAD,
)
from punchboard._games.treacherous_terrain.table import Table
from punchboard._games.treacherous_terrain.wording import pack_in_words
from punchboard._model.simulator import Conclusion
from punchboard._model.tally import Tally
from punchboard._solve.budget import Budget, BudgetSpentError

_STEPS_FOR_ODDS = 500_000  # About a tenth of a second.
_FEWEST_RACES = 20  # Fewer can agree by luck, and then their interval has no width.
_NOT_CONTESTED = ", among bots that do not compete to arrive first"
_WITHOUT_A_RACE = {
    "first_player_edge": Conclusion(None, "The layout has no back, so Phase II is not played."),
    "starter_edge": Conclusion(None, "Nobody scores, so the starter has no edge in treasure."),
    "best_split": Conclusion(None, "No split of supplies and treasure is tried."),
}


def conclude(table: Table, tally: Tally) -> dict[str, Conclusion]:
    conclusions = {"odds": odds} if (odds := _exact_odds(table)) else {}
    if not table.backs:
        return conclusions | _WITHOUT_A_RACE
    return conclusions | {
        "first_player_edge": _edge(tally.mean(LEAD), "reaching the treasure first"),
        "starter_edge": _edge(tally.mean(STARTER_LEAD), "starting Phase I", _NOT_CONTESTED),
        "best_split": _best_split(table.rules, tally),
    }


def _exact_odds(table: Table) -> Conclusion | None:
    """Only where they are quick to find, which is with no heart or arrow in reach."""
    budget = Budget(_STEPS_FOR_ODDS)
    try:
        trails = Trails(table, budget)
    except BudgetSpentError:
        return None
    places = trails.reachable(table.unturned)
    if any(trails.effect(place) in (SUPPLY, ROTATE) for place in places):
        return None
    chance = 0.0
    if ARRIVED in places and table.rules.start_supply:
        odds = find_odds(trails, [table.unturned], budget)
        if odds.least != odds.most:
            return None
        chance = float(odds.least)
    return Conclusion(
        chance, f"The exact odds of Phase I, with perfect teamwork, are {percent(chance)}."
    )


def _edge(lead: Estimate | None, role: str, caveat: str = "") -> Conclusion:
    if lead is None:
        return Conclusion(None, f"No race was run, so the edge of {role} is not known.")
    favours, verdict = None, f"The edge of {role} is too close to call"
    if lead.samples >= _FEWEST_RACES and lead.low > 0:
        favours, verdict = "first", f"There is an advantage in {role}"
    elif lead.samples >= _FEWEST_RACES and lead.high < 0:
        favours, verdict = "second", f"There is a handicap in {role}"
    return Conclusion(
        {"treasure": lead.value, "interval": lead.interval, "favours": favours},
        f"{verdict}: that player's lead averages {mean_text(lead)} treasure a race{caveat}.",
    )


def _best_split(rules: Rules, tally: Tally) -> Conclusion:
    scores, gains = _by_pack(rules, tally, SPLIT_SCORE), _by_pack(rules, tally, SPLIT_GAIN)
    if not gains:
        return Conclusion(None, "No side race was run, so no split was tried.")
    if not any(score.value for score in scores.values()):
        return Conclusion(None, "No split scored any treasure in the side races.")
    best = max(gains, key=lambda supplies: gains[supplies].value)
    close = [
        each
        for each in pack_choices(rules)
        if each != best and not (each in gains and _clearly_exceeds(gains[best], gains[each]))
    ]
    pack = pack_in_words(rules, best)
    sentence = f"The best split, by its lead over the rival, is {pack}."
    if close:
        sentence = (
            f"The best split is too close to call: {pack} did best against the rival, "
            f"but packing {listed(close, 'or')} {'supply' if close == [1] else 'supplies'} "
            "may do as well."
        )
    value = {"supplies": best, "treasure": rules.pack_size - best, "too_close": close}
    return Conclusion(value, sentence)


def _by_pack(rules: Rules, tally: Tally, measure: str) -> dict[int, Estimate]:
    means = {supplies: tally.mean((measure, str(supplies))) for supplies in pack_choices(rules)}
    return {supplies: mean for supplies, mean in means.items() if mean}


def _clearly_exceeds(mean: Estimate, other: Estimate) -> bool:
    return min(mean.samples, other.samples) >= _FEWEST_RACES and mean.exceeds(other)
