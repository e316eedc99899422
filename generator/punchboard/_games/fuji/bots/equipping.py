"""Which equipment to keep, when to use it, and when to pass it on."""

from collections.abc import Sequence

from punchboard._games.fuji.bots.appraisal import appraise
from punchboard._games.fuji.bots.standing import Judgement, Standing
from punchboard._games.fuji.engine.equipment import cards_to_copy, uses_left
from punchboard._games.fuji.engine.kit import Effect, Equipment, Talent
from punchboard._games.fuji.engine.scene import EQUIPPING, Held, Scene
from punchboard._games.fuji.engine.screens import View
from punchboard._games.fuji.engine.strategy import Gift, Use

_LEAST_GAIN = 0.6  # Below this, a card is better kept for the score.
_GAIN_PER_STEP_LEFT = 0.2  # The longer the way, the likelier a better moment.
_LONG_WAY = 8
_USUAL_HELP = 3  # The margin that a card in the right hands is about worth.

# Those that help the holder's own move. All are listed best first.
_SELF_HELP = (
    Effect.SET_DICE,
    Effect.REROLL,
    Effect.BORROW_DICE,
    Effect.ADD_TO_TOTAL,
    Effect.STEP,
    Effect.KEEP_STAMINA,
)
_BEST_FIRST = (
    *_SELF_HELP,
    Effect.COPY,
    Effect.LEND_DICE,
    Effect.SHELVE_DICE,
    Effect.TURN_DICE,
    Effect.ALL_REROLL,
    Effect.SWAP_CARDS,
    Effect.SHOW_DICE,
)


def best_cards(drawn: Sequence[Equipment], count: int) -> list[int]:
    places = range(len(drawn))
    return sorted(places, key=lambda place: _BEST_FIRST.index(drawn[place].effect))[:count]


def choose_action(view: View, usable: Sequence[Held], judgement: Judgement) -> Use | Gift | None:
    scene = view.scene
    can_give = scene.party[view.seat].talent is Talent.GIVE_EQUIPMENT
    if can_give and (gift := _lasting_gift(scene, view.seat)):
        return gift
    if not usable:
        return None
    standing = Standing(view, judgement)
    farthest = max(map(judgement.navigator.distance.__getitem__, scene.board.meeples))
    price = _LEAST_GAIN + _GAIN_PER_STEP_LEFT * min(farthest, _LONG_WAY)
    use = _best_use(standing, usable, price)
    return use or (_timely_gift(standing, usable, price) if can_give else None)


def _best_use(standing: Standing, usable: Sequence[Held], price: float) -> Use | None:
    best, best_gain = None, price
    # A card that copies comes first, so that it is the one to go while the original stays.
    for held in sorted(usable, key=lambda each: each.card.effect is not Effect.COPY):
        copies = held.card.effect is Effect.COPY
        for card in cards_to_copy(standing.view.scene) if copies else [held.card]:
            gain, teammate, cells = appraise(standing, card)
            if gain > best_gain:
                best, best_gain = Use(held, card, teammate, cells), gain
    return best


def _takers(scene: Scene) -> list[int]:
    """Never another giver, who might hand the card back."""
    return [
        seat
        for seat, each in enumerate(scene.party)
        if each.can_equip and each.talent is not Talent.GIVE_EQUIPMENT
    ]


def _lasting_gift(scene: Scene, seat: int) -> Gift | None:
    """A card goes to whoever gets more uses out of it."""
    giver = scene.party[seat]
    held = giver.equipment[0]
    for taker in _takers(scene):
        if uses_left(scene.party[taker], held) > giver.can_equip:
            return Gift(held, taker)
    return None


def _timely_gift(standing: Standing, usable: Sequence[Held], price: float) -> Gift | None:
    scene = standing.view.scene
    held = next((each for each in usable if each.card.effect in _SELF_HELP), None)
    if held and scene.phase == EQUIPPING:
        for other in standing.others:
            if other.gain(_USUAL_HELP) > price and other.seat in _takers(scene):
                return Gift(held, other.seat)
    return None
