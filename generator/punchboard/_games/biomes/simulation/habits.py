"""What a scout does with a secret that it has seen. It leaves those that do not help exploring."""

from punchboard._games.biomes.engine import rules as ids
from punchboard._games.biomes.engine import uses
from punchboard._games.biomes.engine.deeds import Deed, PickUp, is_legal
from punchboard._games.biomes.engine.hexes import CAMP
from punchboard._games.biomes.engine.pieces import Pawn, Secret
from punchboard._games.biomes.engine.table import Table

# Buffs come before supplies, since a supply gives as many actions as a turn has.
_IN_ORDER_OF_USE = (
    ids.EXTRA_ACTION,
    ids.EXTRA_SIGHT,
    ids.EASE_OF_PASSAGE,
    ids.SUPPLY,
    ids.TELEPORT,
    ids.FORESIGHT,
    ids.CLAIRVOYANCE,
    ids.FARM_KIT,
    ids.CAMP_KIT,
)
# Fewer cells or secrets than this do not repay the action.
_WORTHWHILE = 2


def helpful_deed(
    table: Table, pawn: Pawn, *, saves_supplies: bool, shares_any_buff: bool
) -> Deed | None:
    at_hand = {secret.kind.id: secret for secret in table.at_hand(pawn)}
    if not at_hand:
        return None
    if saves_supplies or pawn.actions_a_turn <= table.rules.costs.use:
        at_hand.pop(ids.SUPPLY, None)
    for secret_id in _IN_ORDER_OF_USE:
        if secret_id not in at_hand:
            continue
        if secret_id in ids.BUFFS:
            may_share = shares_any_buff or secret_id == ids.EXTRA_ACTION
            deed = _wear(table, pawn, at_hand[secret_id], may_share=may_share)
        else:
            deed = _deed_with(table, pawn, at_hand[secret_id])
        if deed and is_legal(table, pawn, deed):
            return deed
    return None


def _deed_with(table: Table, pawn: Pawn, secret: Secret) -> Deed | None:
    match secret.kind.id:
        case ids.SUPPLY:
            return uses.Consume(secret)
        case ids.TELEPORT if not pawn.carried(ids.TELEPORT):
            return PickUp(secret)
        # Ordering rolls saves explorations only when the next quest is the exit.
        case ids.FORESIGHT if len(table.quests) == 1 and not table.foreseen_rolls:
            return uses.ForeseeRolls(secret)
        case ids.CLAIRVOYANCE:
            look = uses.Look(secret)
            unseen = sum(len(table.unseen(pawn, spot)) for spot in look.spots(table, pawn))
            return look if unseen >= _WORTHWHILE else None
        case ids.FARM_KIT:
            return uses.Build(secret, CAMP)
        case ids.CAMP_KIT if len(table.land.explorable(pawn.spot, 1)) >= _WORTHWHILE:
            return uses.PitchCamp(secret)
    return None


def _wear(table: Table, pawn: Pawn, secret: Secret, *, may_share: bool) -> Deed | None:
    if may_share and pawn.spot == CAMP and table.shared_buff is None:
        return uses.Wear(secret, is_shared=True)
    has_it = secret.kind in pawn.worn or secret.kind == table.shared_buff
    return uses.Wear(secret) if secret.kind.id == ids.EXTRA_ACTION or not has_it else None
