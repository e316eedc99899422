"""What each equipment card would bring if it were used now, and how best to use it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._games.fuji.bots.contest import Contest
from punchboard._games.fuji.bots.leanings import best_turns, harmful_dice
from punchboard._games.fuji.bots.stakes import stake_of
from punchboard._games.fuji.bots.standing import Standing
from punchboard._games.fuji.engine.equipment import sides_to_turn_to
from punchboard._games.fuji.engine.kit import Effect, Equipment
from punchboard._games.fuji.engine.scene import PLANNING

_LATER_REROLLS = 0.5  # What each further reroll brings, as a share of the first.
_USUAL_LOAN = 3.0  # The worth of a die that a teammate can spare.
_WORTH_OF_SIGHT = 1.5  # The margin that seeing one neighbour's dice is about worth.
_PATIENCE = 0.6  # Discounts a card that is sure to bring as much in a later round.


class Appraisal(NamedTuple):
    gain: float
    teammate: int | None = None
    cells: tuple[Cell, ...] = ()


_USELESS = Appraisal(0.0)


def appraise(standing: Standing, card: Equipment) -> Appraisal:
    return _APPRAISERS[card.effect](standing, card)


def _best(appraisals: list[Appraisal]) -> Appraisal:
    return max(appraisals, key=lambda each: each.gain, default=_USELESS)


def _swap_cards(standing: Standing, _card: Equipment) -> Appraisal:
    """Bring the card that suits the dice best to the best empty place in range."""
    view, own = standing.view, standing.own()
    scene = view.scene
    navigator, forecast = standing.judgement.navigator, standing.judgement.forecast
    if own is None or scene.phase != PLANNING:
        return _USELESS
    empty = scene.swappable_cards()
    way = next(
        (w for w in navigator.ways(scene.board, view.seat).shortlist if w.cell in empty), None
    )
    if way is None or len(empty) < 2:
        return _USELESS
    empty.remove(way.cell)
    roll = view.roll

    def usual_total(cell: Cell) -> float:
        return forecast.profiles[scene.cards[cell].worths].per_die * len(roll)

    source = max(empty, key=lambda cell: scene.cards[cell].total(roll) - usual_total(cell))
    card, rival = scene.cards[source], usual_total(source)
    rerolls = scene.party[view.seat].rerolls[way.steps][card.has_reroll]
    stake = stake_of(scene, view.seat, way)
    hope = forecast.hope(view, view.seat, card, rerolls)
    success, cost = own.odds.outcome(hope, rival, rival)
    return Appraisal(stake * success - own.strain * cost - own.worth(), cells=(way.cell, source))


def _reroll(standing: Standing, card: Equipment) -> Appraisal:
    first = sum(gain for gain in standing.reroll_gains() if gain > 0)
    if standing.view.scene.rerolls[standing.view.seat]:
        first *= _LATER_REROLLS
    options = [Appraisal(first * (1 + _LATER_REROLLS * (card.amount - 1)))]
    if card.teammate_amount:
        for other in standing.others():
            promise = _promise(standing, other, card.teammate_amount)
            options.append(Appraisal(other.gain(promise), other.seat))
    return _best(options)


def _promise(standing: Standing, contest: Contest, rerolls: int) -> float:
    """What rerolls add to a teammate's total, if the dice are like most."""
    profile = standing.judgement.forecast.profiles[contest.card.worths]
    return profile.promise[rerolls] * len(standing.view.roll)


def _show_dice(standing: Standing, _card: Equipment) -> Appraisal:
    """It helps neighbours who have a choice left to make."""
    view, scene = standing.view, standing.view.scene
    if view.seat in scene.showing or None not in view.seen:
        return _USELESS
    return Appraisal(
        sum(
            other.gain(_WORTH_OF_SIGHT)
            for other in standing.others()
            if scene.phase == PLANNING or scene.usable_equipment(scene.party[other.seat])
        )
    )


def _step(standing: Standing, card: Equipment) -> Appraisal:
    view, own = standing.view, standing.own()
    scene, navigator = view.scene, standing.judgement.navigator
    villages = scene.board.table.villages
    is_last = sum(cell not in villages for cell in scene.board.meeples) == 1
    # Success by dice makes the step needless, unless it is taken in time to mark farther.
    need = 1 - own.success if own else 1.0
    share = max(need, _PATIENCE) if scene.phase == PLANNING else need
    options = []
    for way in navigator.ways(scene.board, view.seat, card.amount).shortlist:
        if way.steps and way.gain > 0:
            stake = stake_of(scene, view.seat, way)
            if is_last and way.cell in villages and way.route[0] not in villages:
                return Appraisal(float("inf"), cells=way.route)
            options.append(Appraisal(_PATIENCE * share * stake, cells=way.route))
    return _best(options)


def _borrow_dice(standing: Standing, card: Equipment) -> Appraisal:
    """From the neighbour who sounds stronger on the card, and so has most to give."""
    own, scene = standing.own(), standing.view.scene
    if own is None:
        return _USELESS
    left, right = scene.rivals[standing.view.seat]
    from_left, from_right = (min(each, _USUAL_LOAN * card.amount) for each in (own.left, own.right))
    options = [Appraisal(own.gain(from_left, -from_left), left)]
    if right in scene.seats:
        options.append(Appraisal(own.gain(from_right, 0, -from_right), right))
    return _best(options)


def _lend_dice(standing: Standing, card: Equipment) -> Appraisal:
    return _best(
        [
            Appraisal(sum(sorted(standing.lending_gains(other.seat))[-card.amount :]), other.seat)
            for other in standing.others()
        ]
    )


def _all_reroll(standing: Standing, card: Equipment) -> Appraisal:
    """Each teammate is taken to gain half as much."""
    own = sum(sorted(standing.reroll_gains())[-card.amount :])
    return Appraisal(own * (1 + len(standing.others()) / 2))


def _turn_dice(standing: Standing, card: Equipment) -> Appraisal:
    roll = standing.view.roll
    choices = sides_to_turn_to(standing.view.scene.kit.dice, roll, card)
    sides = choices and best_turns(standing.leanings(), roll, choices, card.amount or len(roll))
    if not sides:
        return _USELESS
    return Appraisal(standing.gain_with(bytes(sides.get(*each) for each in enumerate(roll))))


def _shelve_dice(standing: Standing, card: Equipment) -> Appraisal:
    places = harmful_dice(standing.leanings(), standing.view.roll, card.amount)
    kept = bytes(side for place, side in enumerate(standing.view.roll) if place not in places)
    return Appraisal(standing.gain_with(kept))


def _keep_stamina(standing: Standing, _card: Equipment) -> Appraisal:
    own = standing.own()
    if own is None:
        return _USELESS
    return Appraisal(_PATIENCE * own.strain * own.cost)


def _add_to_total(standing: Standing, card: Equipment) -> Appraisal:
    own = standing.own()
    return Appraisal(own.gain(card.amount)) if own else _USELESS


_APPRAISERS: Mapping[Effect, Callable[[Standing, Equipment], Appraisal]] = {
    Effect.SWAP_CARDS: _swap_cards,
    Effect.REROLL: _reroll,
    Effect.SHOW_DICE: _show_dice,
    Effect.STEP: _step,
    Effect.BORROW_DICE: _borrow_dice,
    Effect.LEND_DICE: _lend_dice,
    Effect.ALL_REROLL: _all_reroll,
    Effect.TURN_DICE: _turn_dice,
    Effect.SET_DICE: _turn_dice,
    Effect.SHELVE_DICE: _shelve_dice,
    Effect.KEEP_STAMINA: _keep_stamina,
    Effect.ADD_TO_TOTAL: _add_to_total,
}
