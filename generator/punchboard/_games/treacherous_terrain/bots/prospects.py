"""The score that a rival can expect from a plan, with the supplies to buy and the pot to win."""

from functools import lru_cache
from math import ceil, floor, sqrt
from typing import NamedTuple

from punchboard._games.treacherous_terrain.bots.forecasts import NO_WAY, Forecast
from punchboard._games.treacherous_terrain.bots.plans import Plan
from punchboard._games.treacherous_terrain.rules import PAWNS, Rules

_KEPT = 8192
_STEADIER = 0.6  # Drafted dice vary less than plain ones, since each pawn gets a high and a low.
_LEADER_FIRST = 0.75  # How often the leader is first, if both come home in its round.
_HASTE = 0.01  # Between plans that score alike, take the one with less left to do.


class Standing(NamedTuple):
    """The race as the mover sees it."""

    treasure: int
    supplies: int
    pot: int | None = None  # None once it has been taken.
    leads_next: bool = False
    rival: Plan | None = None  # What the rival will do, if it is still on the way.
    rival_supplies: int = 0


def expected_score(rules: Rules, plan: Plan, standing: Standing) -> float:
    forecast = plan.forecast
    carried = standing.treasure - plan.price - forecast.bridges - forecast.fees
    score = -_HASTE * plan.cost
    for rounds, chance in _rounds_left(forecast, rules.dice):
        bill = _supply_bill(rules, standing.supplies, rounds)
        left = carried - bill
        if left <= -1:
            break
        if left > 0:
            score += chance * left
        if standing.pot is not None:
            pot = standing.pot + plan.fees + forecast.fees + bill
            if standing.rival:
                pot += _supply_bill(rules, standing.rival_supplies, rounds)
                pot *= _chance_to_be_first(rules, plan, rounds, standing.rival, standing.leads_next)
            # The spending is a mean, so a pawn that is a little short may still get home.
            score += chance * min(1, 1 + left) * pot
    return score


def _supply_bill(rules: Rules, supplies: int, rounds: int) -> int:
    lacking = rounds * rules.drain + 1 - supplies
    return lacking * rules.supply_price if lacking > 0 else 0


def _chance_to_be_first(
    rules: Rules, plan: Plan, rounds: int, rival: Plan, leads_next: bool
) -> float:
    if not rounds:
        return float(rival.forecast.turns > 0 or plan.turns <= rival.turns)
    leads_then = leads_next == bool(rounds % PAWNS)
    first = 1.0
    for rival_rounds, chance in _rounds_left(rival.forecast, rules.dice):
        if rival_rounds < rounds:
            first -= chance
        elif rival_rounds == rounds:
            first -= chance * (1 - _LEADER_FIRST if leads_then else _LEADER_FIRST)
    return first


@lru_cache(_KEPT)
def _rounds_left(forecast: Forecast, dice: int) -> tuple[tuple[int, float], ...]:
    """Each number of rounds after this one, with its chance, from a bell-shaped curve."""
    if not forecast.turns:
        return ((0, 1.0),)
    if forecast.turns >= NO_WAY.turns:
        return ()
    turns_a_round = dice / PAWNS
    # The curve 3x² - 2x³ below has the variance of the turns if it is this wide.
    width = max(1.0, sqrt(20 * _STEADIER * forecast.variance))
    earliest = forecast.turns - 0.5 - width / 2
    first = max(1, floor(earliest / turns_a_round))
    last = max(1, ceil((earliest + width) / turns_a_round))
    found, sooner = [], 0.0
    for rounds in range(first, last + 1):
        part = min(1.0, max(0.0, (rounds * turns_a_round - earliest) / width))
        by_then = part * part * (3 - 2 * part)
        if by_then > sooner:
            found.append((rounds, by_then - sooner))
        sooner = by_then
    return tuple(found)
