"""The answers that a designer came for."""

from math import isinf

from punchboard._core.estimates import mean_text, percent
from punchboard._core.words import listed
from punchboard._games.treacherous_terrain.odds.estimate import find_odds
from punchboard._games.treacherous_terrain.rules import ROTATE, SUPPLY, Rules
from punchboard._games.treacherous_terrain.search.trails import ARRIVED, Trails
from punchboard._games.treacherous_terrain.simulation.measures import LEAD, split_key, splits
from punchboard._games.treacherous_terrain.simulation.wording import pack_in_words
from punchboard._games.treacherous_terrain.table import Table
from punchboard._model.simulator import Conclusion
from punchboard._model.tally import Tally
from punchboard._solve.budget import Budget, BudgetSpentError

_STEPS_FOR_ODDS = 500_000  # About a tenth of a second.


def conclude(table: Table, tally: Tally) -> dict[str, Conclusion]:
    conclusions = {"odds": odds} if (odds := _exact_odds(table)) else {}
    if not table.backs:
        edge = Conclusion(None, "The layout has no back, so Phase II is not played.")
        split = Conclusion(None, "Without Phase II, no split of supplies and treasure is tried.")
    else:
        edge, split = _first_player_edge(tally), _best_split(table.rules, tally)
    return conclusions | {"first_player_edge": edge, "best_split": split}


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


def _first_player_edge(tally: Tally) -> Conclusion:
    lead = tally.mean(LEAD)
    if lead is None:
        return Conclusion(None, "No expedition finished Phase I, so no race was run.")
    favours = "first" if lead.low > 0 else "second" if lead.high < 0 else None
    verdict = {
        "first": "Reaching the treasure first is an advantage",
        "second": "Reaching the treasure first is a handicap",
        None: "The first player's edge is too close to call",
    }[favours]
    interval = None if isinf(lead.high) else [lead.low, lead.high]
    return Conclusion(
        {"treasure": lead.value, "interval": interval, "favours": favours},
        f"{verdict}: that player's lead over the other averages {mean_text(lead)} treasure a race.",
    )


def _best_split(rules: Rules, tally: Tally) -> Conclusion:
    scores = {each: score for each in splits(rules) if (score := tally.mean(split_key(each)))}
    if not scores:
        return Conclusion(None, "No side race was run, so no split was tried.")
    best = max(scores, key=lambda supplies: scores[supplies].value)
    if not scores[best].value:
        return Conclusion(None, "No split scored any treasure in the side races.")
    close = [
        each
        for each in splits(rules)
        if each != best and not (each in scores and scores[best].exceeds(scores[each]))
    ]
    pack, scored = pack_in_words(rules, best), mean_text(scores[best])
    sentence = f"The best split is {pack}, which scores {scored} treasure a race."
    if close:
        sentence = (
            f"The best split is too close to call: {pack} scored most, {scored} treasure a race, "
            f"but packing {listed(close, 'or')} {'supply' if close == [1] else 'supplies'} "
            "may do as well."
        )
    value = {"supplies": best, "treasure": rules.pack_size - best, "too_close": close}
    return Conclusion(value, sentence)
