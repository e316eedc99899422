"""Phase 5: totals are compared, meeples move, and stamina and injuries are taken."""

from collections.abc import Sequence

from punchboard._games.fuji.engine.dealing import choose_die
from punchboard._games.fuji.engine.equipment import discard_spent_cards
from punchboard._games.fuji.engine.kit import Handicap, Roll, Talent
from punchboard._games.fuji.engine.match import EXHAUSTION, GameOver, Match
from punchboard._games.fuji.engine.scene import Scene
from punchboard._solve.replay import require


def take_turns(match: Match) -> None:
    scene = match.scene
    rolls = match.screens.all_rolls()
    match.witness.revealed(rolls)
    margins = [_margin(scene, seat, rolls) for seat in scene.seats]
    order = match.strategy.turn_order(scene, margins)
    require(sorted(order) == list(scene.seats), "every player takes one turn")
    dice_lost: list[int] = []
    for seat in order:
        margin = _try_to_move(match, seat, margins[seat])
        for handicap in _tire(match, seat, scene.kit.level.cost(margin)):
            if handicap is Handicap.DIE:
                dice_lost.append(seat)
    for seat in dice_lost:
        _lose_die(match, seat)


def _margin(scene: Scene, seat: int, rolls: Sequence[Roll]) -> int:
    """By how much the seat beats the higher neighbour on its marked card."""
    marker = scene.markers[seat]
    if marker is None:
        return 0
    total = scene.cards[marker].total
    left, right = scene.rivals[seat]
    own = total(rolls[seat]) + scene.party[seat].bonus
    return own - max(total(rolls[left]), total(rolls[right]))


def _try_to_move(match: Match, seat: int, margin: int) -> int:
    """Returns the margin that sets the stamina lost."""
    scene = match.scene
    marker = scene.markers[seat]
    if marker not in scene.board.cards_in_range(seat):
        match.witness.compared(seat, margin, False)
        return 0
    for giver, adventurer in enumerate(scene.party):
        if adventurer.power_bars and adventurer.talent is Talent.POWER_BARS:
            bars = match.strategy.bars_to_spend(scene, giver, seat, margin)
            require(0 <= bars <= adventurer.power_bars, "the player has too few power bars")
            adventurer.power_bars -= bars
            margin += bars * adventurer.skill.amount
            match.witness.spent_bars(giver, bars, seat)
    match.witness.compared(seat, margin, True)
    if margin > 0:
        route = match.strategy.route(scene, seat)
        scene.board.move(seat, route, marker)
        match.arrive(seat, route)
    return margin


def _tire(match: Match, seat: int, cost: int) -> list[Handicap]:
    """Returns what the new injuries take away."""
    scene = match.scene
    adventurer = scene.party[seat]
    before = adventurer.fatigue
    if not adventurer.is_spared:
        adventurer.fatigue = min(before + cost, scene.kit.last_space)
    match.witness.tired(seat, cost)
    if adventurer.fatigue == scene.kit.last_space:
        raise GameOver(EXHAUSTION, (scene.board.meeples[seat],))
    handicaps = []
    for space in scene.kit.injury_spaces:
        if space > adventurer.fatigue:
            break
        if space > before and (handicap := _injure(match, seat)):
            handicaps.append(handicap)
    return handicaps


def _injure(match: Match, seat: int) -> Handicap | None:
    scene = match.scene
    adventurer = scene.party[seat]
    choices = scene.injuries_open_to(adventurer)
    if not choices:
        return None
    injury = match.strategy.injury(scene, seat, choices)
    require(injury in choices, "the player cannot take that injury")
    adventurer.injuries.append(injury)
    if injury.loses is Handicap.EQUIPMENT:
        adventurer.can_equip = False
    elif injury.loses is Handicap.REROLLS:
        adventurer.can_reroll = False
    elif injury.loses is Handicap.SKILL:
        adventurer.talent = None
        discard_spent_cards(scene, adventurer)
    scene.settle_abilities(seat)
    match.witness.injured(seat, injury)
    return injury.loses


def _lose_die(match: Match, seat: int) -> None:
    """The third meeple loses it from the fuller half."""
    scene = match.scene
    dice = max((scene.hands[hand].dice for hand in scene.hands_of[seat]), key=len)
    if dice:
        match.witness.lost_die(seat, dice.pop(choose_die(dice, match.strategy)))
