"""Skills, equipment and injuries, as their cards and tokens print them."""

from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from punchboard._core.diagnostics import Log
from punchboard._games.fuji.engine.kit import Effect, Equipment, Handicap, Injury, Skill, Talent
from punchboard._games.fuji.engine.scene import EQUIPPING, PLANNING
from punchboard._games.reading import name_of, required
from punchboard._model import values
from punchboard._model.fields import Fields
from punchboard._model.game import Game, Item
from punchboard._model.values import Raw

T = TypeVar("T")
Word = TypeVar("Word", bound=StrEnum)

_AMOUNT = values.whole_number(1, 20)
_NO_AMOUNT = (
    Talent.GIVE_EQUIPMENT,
    Effect.SWAP_CARDS,
    Effect.SHOW_DICE,
    Effect.COPY,
    Effect.TURN_DICE,
    Effect.KEEP_STAMINA,
)


def read_skills(game: Game, meeples: int, dice_in_a_set: int) -> tuple[Skill, ...]:
    """If there are too few to go round, the rest play with a whole set of dice and no skill."""
    skills = _read_deck(game, "skills", _read_skill)
    return skills + (Skill("", "no skill", None, dice_in_a_set),) * (meeples - len(skills))


def read_equipment(game: Game) -> tuple[Equipment, ...]:
    return _read_deck(game, "equipment", _read_equipment_card)


def read_injuries(game: Game) -> tuple[Injury, ...]:
    return tuple(
        Injury(name_of(item), _one_of(Handicap, item.fields, "loses"), item.count)
        for item in game.printed_items("injury-tokens")
    )


def _read_deck(game: Game, component: str, read: Callable[[Item], T]) -> tuple[T, ...]:
    log = Log()
    cards: list[T] = []
    for item in game.printed_items(component):
        with log.catching(item.fields.location):
            cards += [read(item)] * item.count
    log.raise_if_failed()
    return tuple(cards)


def _read_skill(item: Item) -> Skill:
    fields = item.fields
    talent = _one_of(Talent, fields, "effect")
    has_limit = talent is Talent.POWER_BARS
    keep = fields.read("keep", values.whole_number(), 0)
    return Skill(
        id=item.id,
        name=name_of(item),
        talent=talent,
        dice=required(fields, "dice", values.whole_number(1)),
        draw=fields.read("draw", values.whole_number(keep), keep),
        keep=keep,
        amount=0 if talent in _NO_AMOUNT else required(fields, "amount", _AMOUNT),
        limit=required(fields, "limit", values.whole_number()) if has_limit else 0,
    )


def _read_equipment_card(item: Item) -> Equipment:
    fields = item.fields
    effect = _one_of(Effect, fields, "effect")
    turns_dice = effect is Effect.TURN_DICE
    return Equipment(
        id=item.id,
        name=name_of(item),
        effect=effect,
        phases=required(fields, "phases", _parse_phases),
        amount=0 if effect in _NO_AMOUNT else required(fields, "amount", _AMOUNT),
        teammate_amount=fields.read("teammate_amount", values.whole_number(0, 20), 0),
        old_value=required(fields, "old_value", values.whole_number()) if turns_dice else 0,
        new_value=required(fields, "new_value", values.whole_number()) if turns_dice else 0,
    )


def _one_of(words: type[Word], fields: Fields, name: str) -> Word:
    return words(required(fields, name, values.choice(name, [word.value for word in words])))


def _parse_phases(raw: Raw) -> frozenset[int]:
    parse = values.choice("phase", (str(PLANNING), str(EQUIPPING)))
    return frozenset(int(parse(word)) for word in values.text(raw).split())
