"""When a treasure is worth using, by rules of thumb."""

from punchboard._games.traps_and_treasures.bots.odds import DEAD, health_after
from punchboard._games.traps_and_treasures.cards import DIE_FACES, Outcome
from punchboard._games.traps_and_treasures.engine import Choice, Find, Play

# All in average fights, so that they hold on any level.
_HEALTH_WORTH = 0.5
_ACTION_WORTH = 0.5
_TREASURE_WORTH = 1.0
_LIFE_WORTH = 2.0  # Beside the gold that is dropped.
_BOOST_WORTH = 1.5  # A smaller gain does not repay the card.


def use(find: Find) -> Choice:
    return Choice("use", treasure=find)


def total(play: Play, effect: str) -> int:
    if not play.player.treasures:
        return 0
    return sum(find.amount for find in play.ready(effect))


def sale_value(play: Play) -> int:
    prices = total(play, "sell")
    return prices if play.pile is None else min(prices, play.pile)


def treasure_due(play: Play) -> Choice | None:
    """One that would lose nothing by being used now, whatever the player does next."""
    for find in play.player.treasures:
        if find.used_in_turn != play.turns and _is_due(play, find):
            return use(find)
    return None


def _is_due(play: Play, find: Find) -> bool:
    player, table = play.player, play.table
    match find.card.effect:
        case "sell":
            return play.may_sell and play.pile != 0
        case "heal":
            return player.cell != table.home and table.max_health - player.health >= find.amount
        case "hurry":
            return play.actions_left < table.costs["move"] and play.last_turn is None
        case "send":
            is_ending = play.last_turn is not None or player.banked + player.carried >= table.target
            return player.carried >= (1 if is_ending else find.amount)
    return False


def boost_due(play: Play, mean_gold: float) -> Choice | None:
    """`mean_gold` is what an average fight pays on this level."""
    assert play.encounter is not None
    roll, rows = play.encounter.roll, play.encounter.foe.rolls
    best, to_beat = None, 0.0
    for find in play.ready("boost"):
        unboosted = _worth(play, rows[roll - 1], mean_gold)
        for boost in range(1, min(find.amount, DIE_FACES - roll) + 1):
            gain = _worth(play, rows[roll + boost - 1], mean_gold) - unboosted - _BOOST_WORTH
            if gain > to_beat:
                best, to_beat = Choice("use", treasure=find, boost=boost), gain
    return best


def shield_due(play: Play) -> Choice | None:
    """One that saves a life, or none of which is wasted."""
    assert play.encounter is not None
    shields = sorted(play.ready("shield"), key=lambda find: find.amount)
    if not shields or not play.harm_due or play.encounter.outcome.stakes.kills:
        return None
    harm, health = play.harm_due, play.player.health
    if harm >= health:
        return use(shields[0]) if harm - total(play, "shield") < health else None
    return use(shields[0]) if shields[0].amount <= harm else None


def _worth(play: Play, outcome: Outcome, mean_gold: float) -> float:
    player = play.player
    gold = player.carried + outcome.stakes.net_gold
    health = health_after(play.table, outcome.stakes, player.health) + min(0, gold)
    if health <= DEAD:
        return -_LIFE_WORTH
    return (
        max(0, gold) / mean_gold
        + health * _HEALTH_WORTH
        + outcome.actions * _ACTION_WORTH
        + outcome.treasures * _TREASURE_WORTH
    )
