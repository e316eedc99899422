"""Equipment: who may use a card or pass it on, and what each `effect` does."""

from collections.abc import Callable, Mapping, Sequence

from punchboard._games.fuji.engine.kit import Dice, Effect, Equipment, Roll, Talent
from punchboard._games.fuji.engine.match import Match
from punchboard._games.fuji.engine.scene import Adventurer, Held, Scene
from punchboard._games.fuji.engine.strategy import Gift, Use
from punchboard._games.fuji.engine.view import View
from punchboard._solve.replay import IllegalPlayError, require


def offer_equipment(match: Match) -> bool:
    """Go round the table until somebody acts. Returns whether anybody did."""
    scene = match.scene
    for view in match.screens.views:
        adventurer = scene.party[view.seat]
        if not adventurer.equipment:
            continue
        usable = scene.usable_equipment(adventurer)
        if usable or adventurer.talent is Talent.GIVE_EQUIPMENT:
            action = match.strategy.action(view, usable)
            if isinstance(action, Use):
                use_card(match, view, action)
            elif action:
                give_card(match, view.seat, action)
            if action:
                return True
    return False


def cards_to_copy(scene: Scene) -> list[Equipment]:
    return [
        held.card
        for each in scene.party
        for held in each.equipment
        if scene.phase in held.card.phases and held.card.effect is not Effect.COPY
    ]


def sides_to_turn_to(dice: Dice, roll: Roll, card: Equipment) -> Mapping[int, Sequence[int]]:
    """For each die that a `turn-dice` or `set-dice` card may change."""
    if card.effect is Effect.SET_DICE:
        return {place: dice.die_of[side] for place, side in enumerate(roll)}
    return {
        place: [other for other in dice.die_of[side] if dice.faces[other][1] == card.new_value]
        for place, side in enumerate(roll)
        if dice.faces[side][1] == card.old_value
    }


def use_card(match: Match, view: View, use: Use) -> None:
    scene, held = match.scene, use.held
    adventurer = scene.party[view.seat]
    require(held in scene.usable_equipment(adventurer), "that card cannot be used now")
    allowed = cards_to_copy(scene) if held.card.effect is Effect.COPY else [held.card]
    require(use.card in allowed, "that card cannot be copied")
    match.witness.used(view.seat, use)
    match.cards_used += 1
    held.uses += 1
    discard_spent_cards(scene, adventurer)
    _EFFECTS[use.card.effect](match, view, use)


def give_card(match: Match, seat: int, gift: Gift) -> None:
    scene = match.scene
    giver, taker = scene.party[seat], scene.party[_teammate(scene, seat, gift.teammate)]
    require(giver.talent is Talent.GIVE_EQUIPMENT, "only a skill lets a player pass cards on")
    require(gift.held in giver.equipment, "the player does not hold that card")
    giver.equipment.remove(gift.held)
    taker.equipment.append(gift.held)
    match.witness.gave(seat, gift.held.card, gift.teammate)


def uses_left(adventurer: Adventurer, held: Held) -> int:
    can_reuse = adventurer.talent is Talent.REUSE_EQUIPMENT
    return (adventurer.skill.amount if can_reuse else 1) - held.uses


def discard_spent_cards(scene: Scene, adventurer: Adventurer) -> None:
    for held in [each for each in adventurer.equipment if uses_left(adventurer, each) <= 0]:
        adventurer.equipment.remove(held)
        scene.discards.append(held.card)


def _teammate(scene: Scene, seat: int, chosen: int | None) -> int:
    if chosen is None or chosen == seat or chosen not in scene.seats:
        raise IllegalPlayError("a teammate must be chosen")
    return chosen


def _swap_cards(match: Match, _view: View, use: Use) -> None:
    cards = match.scene.cards
    empty = set(use.cells).intersection(match.scene.swappable_cards())
    require(len(empty) == len(use.cells) == 2, "only two empty landscape cards can be swapped")
    first, second = use.cells
    cards[first], cards[second] = cards[second], cards[first]


def _reroll(match: Match, view: View, use: Use) -> None:
    if use.teammate is None:
        match.take_rerolls(view.seat, use.card.amount)
    else:
        require(use.card.teammate_amount, "that card gives a teammate no reroll")
        teammate = _teammate(match.scene, view.seat, use.teammate)
        match.take_rerolls(teammate, use.card.teammate_amount)


def _show_dice(match: Match, view: View, _use: Use) -> None:
    match.screens.lift(view.seat)


def _step(match: Match, view: View, use: Use) -> None:
    require(len(use.cells) > 1, "a step needs a route")
    match.scene.board.walk(view.seat, use.cells, use.card.amount)
    match.arrive(view.seat, use.cells)


def _borrow_dice(match: Match, view: View, use: Use) -> None:
    lender = match.screens.views_of[_teammate(match.scene, view.seat, use.teammate)][0]
    _hand_over(match, lender, view.seat, 0, use.card.amount)


def _lend_dice(match: Match, view: View, use: Use) -> None:
    count = min(use.card.amount, len(view.roll))
    _hand_over(match, view, _teammate(match.scene, view.seat, use.teammate), count, count)


def _hand_over(match: Match, lender: View, taker: int, least: int, most: int) -> None:
    places = match.strategy.dice_to_lend(lender, taker, least, most)
    require(least <= len(places) <= most, "the card lends another number of dice")
    match.screens.hand_over(lender.hand, places, taker)


def _all_reroll(match: Match, _view: View, use: Use) -> None:
    """Everyone chooses before anyone rolls."""
    choices = {}
    for views in match.screens.views_of:
        owed = use.card.amount
        for view in views:
            if count := min(owed, len(view.roll)):
                choices[view.hand] = match.strategy.dice_to_risk(view, count)
                require(len(choices[view.hand]) == count, "the card rerolls another number of dice")
                owed -= count
    for hand, places in choices.items():
        match.screens.reroll(hand, places)


def _turn_dice(match: Match, view: View, use: Use) -> None:
    for each in match.screens.views_of[view.seat]:
        _turn(match, each, use.card, len(each.roll))


def _set_dice(match: Match, view: View, use: Use) -> None:
    _turn(match, view, use.card, use.card.amount)


def _turn(match: Match, view: View, card: Equipment, most: int) -> None:
    choices = sides_to_turn_to(match.scene.kit.dice, view.roll, card)
    sides = match.strategy.dice_to_turn(view, choices, most)
    is_allowed = all(side in choices.get(place, ()) for place, side in sides.items())
    require(is_allowed and len(sides) <= most, "the card cannot turn the dice so")
    match.screens.turn(view.hand, sides)


def _shelve_dice(match: Match, view: View, use: Use) -> None:
    match.shelve_dice(match.screens.views_of[view.seat], use.card.amount)


def _keep_stamina(match: Match, view: View, _use: Use) -> None:
    match.scene.party[view.seat].is_spared = True


def _add_to_total(match: Match, view: View, use: Use) -> None:
    match.scene.party[view.seat].bonus += use.card.amount


_EFFECTS: Mapping[Effect, Callable[[Match, View, Use], None]] = {
    Effect.SWAP_CARDS: _swap_cards,
    Effect.REROLL: _reroll,
    Effect.SHOW_DICE: _show_dice,
    Effect.STEP: _step,
    Effect.BORROW_DICE: _borrow_dice,
    Effect.LEND_DICE: _lend_dice,
    Effect.ALL_REROLL: _all_reroll,
    Effect.TURN_DICE: _turn_dice,
    Effect.SET_DICE: _set_dice,
    Effect.SHELVE_DICE: _shelve_dice,
    Effect.KEEP_STAMINA: _keep_stamina,
    Effect.ADD_TO_TOTAL: _add_to_total,
}
