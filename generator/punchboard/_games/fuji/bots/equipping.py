"""Which equipment to keep, when to use it, and when to pass it on."""

from collections.abc import Sequence

from punchboard._games.fuji.bots.appraisal import appraise
from punchboard._games.fuji.bots.navigator import Navigator
from punchboard._games.fuji.bots.standing import Standing
from punchboard._games.fuji.engine.equipment import cards_to_copy, uses_left
from punchboard._games.fuji.engine.kit import Effect, Equipment, Talent
from punchboard._games.fuji.engine.scene import EQUIPPING, Held, Scene
from punchboard._games.fuji.engine.strategy import Gift, Use

_LEAST_GAIN = 0.6  # Below this, a card is better kept for the score.
_GAIN_PER_STEP_LEFT = 0.1  # The longer the way, the likelier a better moment.
_LONG_WAY = 8
_SAFE_FAILURES = 4  # That a player could still afford.
_SAFE_LEAD = 4  # In eruptions.
_NEED = 3.0  # A card seldom makes up more than a third of what a move falls short by.
_USUAL_HELP = 3  # The margin that a card in the right hands is about worth.

# These help the holder's own move. All are listed best first.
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
# A card is thought about only when the kind of trouble that it can mend is there.
_FOR_NEIGHBOURS = {Effect.LEND_DICE, Effect.SHELVE_DICE, Effect.SHOW_DICE}
_FOR_ANYONE = {Effect.TURN_DICE, Effect.REROLL, Effect.COPY}


def best_cards(drawn: Sequence[Equipment], count: int) -> list[int]:
    places = range(len(drawn))
    return sorted(places, key=lambda place: _BEST_FIRST.index(drawn[place].effect))[:count]


def is_at_ease(navigator: Navigator, scene: Scene) -> bool:
    """Whether everyone is so far from both lava and collapse that cards are better kept."""
    most_fatigue = scene.kit.last_space - _SAFE_FAILURES * scene.kit.level.failure
    for seat, adventurer in enumerate(scene.party):
        if adventurer.fatigue >= most_fatigue:
            return False
        if navigator.ways(scene.board, seat).lead < _SAFE_LEAD:
            return False
    return True


def choose_use(standing: Standing, usable: Sequence[Held]) -> Use | None:
    price = _price(standing)
    best, best_gain = None, price
    for held in usable:
        if not _may_help(standing, held.card.effect, price):
            continue
        copies = held.card.effect is Effect.COPY
        for card in cards_to_copy(standing.view.scene) if copies else [held.card]:
            if not copies or _may_help(standing, card.effect, price):
                gain, teammate, cells = appraise(standing, card)
                # On a tie the card that copies goes, since it is worth nothing alone.
                if gain > best_gain or (copies and gain == best_gain):
                    best, best_gain = Use(held, card, teammate, cells), gain
    return best


def lasting_gift(scene: Scene, seat: int) -> Gift | None:
    """A card goes to whoever gets more uses out of it."""
    giver = scene.party[seat]
    held = giver.equipment[0]
    for taker in _takers(scene):
        if uses_left(scene.party[taker], held) > giver.can_equip:
            return Gift(held, taker)
    return None


def timely_gift(standing: Standing, usable: Sequence[Held]) -> Gift | None:
    """To a neighbour who sounds in trouble."""
    scene = standing.view.scene
    held = next((each for each in usable if each.card.effect in _SELF_HELP), None)
    if held and scene.phase == EQUIPPING and standing.is_in_the_way():
        for other in standing.others():
            if other.gain(_USUAL_HELP) > _price(standing) and other.seat in _takers(scene):
                return Gift(held, other.seat)
    return None


def _price(standing: Standing) -> float:
    """What a card must bring to be used now."""
    view = standing.view
    distance = standing.judgement.navigator.distance[view.scene.board.meeples[view.seat]]
    return _LEAST_GAIN + _GAIN_PER_STEP_LEFT * min(distance, _LONG_WAY)


def _may_help(standing: Standing, effect: Effect, price: float) -> bool:
    if effect in _FOR_NEIGHBOURS:
        return standing.is_in_the_way()
    own = standing.own()
    if own is None or own.shortfall() > _NEED * price:
        return True
    return effect in _FOR_ANYONE and standing.is_in_the_way()


def _takers(scene: Scene) -> list[int]:
    """Never another giver, who might hand the card back."""
    return [
        seat
        for seat, each in enumerate(scene.party)
        if each.can_equip and each.talent is not Talent.GIVE_EQUIPMENT
    ]
