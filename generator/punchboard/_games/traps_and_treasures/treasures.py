"""The treasure cards in full. Only simulated play uses them, so only it needs their amounts."""

from collections.abc import Mapping
from functools import partial

from punchboard._core.diagnostics import BadValueError, input_error
from punchboard._core.frozen import frozen
from punchboard._core.words import quoted, unknown
from punchboard._games.reading import required
from punchboard._model import values
from punchboard._model.game import Game, Item
from punchboard._model.values import Raw

CHOSEN_EFFECTS = ("sell", "heal", "hurry", "dash", "tunnel", "send", "boost", "shield")
AUTOMATIC_EFFECTS = ("bounty", "mug", "rescue", "nap")
EFFECTS = (*CHOSEN_EFFECTS, *AUTOMATIC_EFFECTS)


@frozen(eq=False)
class TreasureCard:
    name: str
    copies: int
    effect: str
    amounts: tuple[int, ...]  # By the level on which it is found.
    is_spent: bool  # Whether use discards it.


def read_treasure_cards(game: Game, levels: int) -> tuple[TreasureCard, ...]:
    return tuple(_read_card(game, item, levels) for item in game.printed_items("treasures"))


def _read_card(game: Game, item: Item, levels: int) -> TreasureCard:
    effect = item.fields.read("effect", values.text, "")
    if effect not in EFFECTS:
        fault = unknown("effect", effect, EFFECTS)
        message = f"the treasure {quoted(item.id)} cannot be simulated: {fault}"
        raise input_error(item.fields.location_of("effect"), message)
    amounts = tuple(_read_amount(item, level) for level in range(1, levels + 1))
    is_spent = game.constants.read(
        "treasure_effects", partial(_parse_spent, effect), effect in CHOSEN_EFFECTS
    )
    return TreasureCard(item.id, item.count, effect, amounts, is_spent)


def _read_amount(item: Item, level: int) -> int:
    field = f"level_{level}"
    if_blank = f"the treasure {quoted(item.id)} has no amount for level {level}; fill in {field}"
    return required(item.fields, field, values.whole_number(), if_blank)


def _parse_spent(effect: str, raw: Raw) -> bool:
    rule = raw.get(effect) if isinstance(raw, Mapping) else None
    if not isinstance(rule, Mapping) or "spent" not in rule:
        raise BadValueError(f"say whether use discards a card, as {effect}: {{spent: yes}}")
    return values.flag(rule["spent"])
