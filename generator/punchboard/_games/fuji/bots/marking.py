"""Choosing a destination: first by one's own dice, and then by asking about the best."""

from math import floor, inf

from punchboard._core.grid import Cell
from punchboard._games.fuji.bots.forecast import TENTHS
from punchboard._games.fuji.bots.judgement import Judgement
from punchboard._games.fuji.bots.stakes import stake_of, strain_of
from punchboard._games.fuji.engine.view import View

_USUAL_RIVAL = 4.5  # The total to beat that talk may turn up, in average dice.
_CLASH = 4.5  # The margin that is lost when a neighbour wants the same faces.


def choose_marker(view: View, judgement: Judgement) -> Cell | None:
    scene, seat = view.scene, view.seat
    likeness, odds = judgement.forecast.likeness, judgement.early_odds
    strain = strain_of(scene, seat)
    left, right = scene.rivals[seat]
    markers = scene.markers
    taken = [cell for other in scene.board.ground.neighbours[seat] if (cell := markers[other])]
    best, best_worth = None, -inf
    for unheard, cell, own, stake in _shortlist(view, judgement, taken, strain):
        if unheard < best_worth and not judgement.has_open_dice:
            break  # Good news is unlikely to make it the better one.
        card = scene.cards[cell]
        for marker in taken:
            own -= _CLASH * likeness(card.worths, scene.cards[marker].worths)
        success, cost = odds.outcome(own, view.reckon(left, card), view.reckon(right, card))
        worth = stake * success - strain * cost
        if worth > best_worth:
            best, best_worth = cell, worth
    return best


def _shortlist(
    view: View, judgement: Judgement, taken: list[Cell], strain: float
) -> list[tuple[float, Cell, float, float]]:
    """Each entry has a worth before any talk, a cell, the likely total there, and the stake."""
    scene, seat, roll = view.scene, view.seat, view.roll
    forecast, outcomes = judgement.forecast, judgement.early_odds.by_margin
    cards, profiles, reroll_table = scene.cards, forecast.profiles, scene.party[seat].rerolls
    is_shared = len(scene.hands_of[seat]) > 1
    options = []
    for way in judgement.navigator.ways(scene.board, seat).shortlist:
        cell = way.cell
        if cell in taken:
            continue
        card = cards[cell]
        profile = profiles[card.worths]
        rerolls = reroll_table[way.steps][card.has_reroll]
        if is_shared:
            own = forecast.hope(view, seat, card, rerolls)
        else:
            own = sum(roll.translate(profile.hopes[rerolls])) / TENTHS
        meets_token = way.eruptions or cell in scene.equipment_tokens
        stake = stake_of(scene, seat, way) if meets_token else way.gain
        success, cost = outcomes[floor(own - _USUAL_RIVAL * profile.per_die)]
        options.append((stake * success - strain * cost, cell, own, stake))
    options.sort(reverse=True)
    return options[: judgement.cards_compared]
