"""The dice with their sides numbered, and what each side is worth on each terrain card."""

from itertools import cycle, islice

from punchboard._core.diagnostics import BadValueError, Log, input_error
from punchboard._core.grid import Cell
from punchboard._core.words import counted
from punchboard._games.fuji.cards import DECKS, Card, CardReader, read_draws
from punchboard._games.fuji.dice import (
    DiceSet,
    dice_by_owner,
    dice_in_box,
    dice_of_skills,
    dice_sets,
    faces_of,
    size_of,
)
from punchboard._games.fuji.engine.kit import MOST_SIDES, Deal, Dice, Die, Terrain
from punchboard._games.fuji.requirements import DieFace, total
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.values import Raw

_MOST_DICE = 20


def read_dice(game: Game, meeples: int) -> Dice:
    location = game.component("dice").location
    kinds = dict.fromkeys(tuple(faces_of(game, die)) for die in dice_in_box(game))
    if not kinds:
        raise input_error(location, "simulated play needs the dice's faces; give them kind: die")
    if sum(map(len, kinds)) > MOST_SIDES:
        message = f"the kinds of die have more than {MOST_SIDES} faces in all. Use fewer kinds"
        raise input_error(location, message)
    faces: list[DieFace] = []
    numbered: dict[tuple[DieFace, ...], Die] = {}
    for kind in kinds:
        numbered[kind] = bytes(range(len(faces), len(faces) + len(kind)))
        faces += kind

    shown, hidden = game.constant("neutral_dice", _parse_neutral) if meeples == 2 else (0, 0)
    sets = [
        sorted(numbered[tuple(faces_of(game, die))] for die, count in dice for _ in range(count))
        for dice in _sets_of_dice(game, meeples, shown + hidden)
    ]
    # Every other die first, so that the shown and the hidden ones are alike.
    neutral = sets.pop(0) if shown + hidden else []
    neutral = neutral[::2] + neutral[1::2]
    return Dice(
        faces=tuple(faces),
        die_of=tuple(die for die in numbered.values() for _ in die),
        sets=tuple(map(tuple, sets)),
        neutral_shown=tuple(neutral[:shown]),
        neutral_hidden=tuple(neutral[shown : shown + hidden]),
    )


def read_deals(layout: Layout, dice: Dice) -> tuple[Deal, ...]:
    reader, log = CardReader(layout.game), Log()
    deals = []
    for draw in read_draws(layout):
        cards: list[Terrain] = []
        for card in draw.cards:
            with log.catching(card.location):
                # A shuffled card is read leniently for a verdict, and must be read again.
                cards += [_terrain(reader.read(card.fields, card.copies), dice)] * card.copies
        # A requirement from the legend is one card, however many cells have it.
        filled = islice(cycle(cards), max(len(cards), len(draw.cells)))
        deals.append(Deal(tuple(draw.cells), tuple(filled)))
    log.raise_if_failed()
    return tuple(deals)


def read_reroll_signs(layout: Layout) -> dict[Cell, bool]:
    """Where the legend speaks of `reroll`, or replaces the requirement of one particular card."""
    return {
        cell: layout.field_of(symbol, "reroll", values.flag, False)
        for cell, symbol in ((cell, tile.symbol) for cell, tile in layout.tiles.items())
        if symbol.piece.component in DECKS and symbol.fields is not None
        if "reroll" in symbol.fields.values or symbol.piece.item is not None
    }


def _terrain(card: Card, dice: Dice) -> Terrain:
    if card.requirement is None:
        raise BadValueError("simulated play needs a requirement on this card, such as yellow or 4")
    worths = bytes(total(card.requirement, [face]) for face in dice.faces)
    return Terrain(
        requirement=card.wording,
        worths=worths.ljust(MOST_SIDES, b"\0"),
        has_reroll=card.fields.read("reroll", values.flag, False),
    )


def _sets_of_dice(game: Game, meeples: int, neutral: int) -> list[DiceSet]:
    """One for each meeple, after the neutral dice's if there are any."""
    most = max(dice_of_skills(game), default=0)
    sizes = [neutral] * bool(neutral) + [most] * meeples
    owned = dice_by_owner(game)
    spare = owned.pop("", [])
    if owned or most:
        sets = _topped_up(sorted(owned.values(), key=size_of, reverse=True), spare, sizes)
    else:
        sets = dice_sets(game, len(sizes))[: len(sizes)]
    if not all(1 <= size_of(dice) <= _MOST_DICE for dice in sets) or size_of(sets[0]) < neutral:
        wanted = counted(len(sizes), "set")
        message = f"simulated play needs {wanted} of 1 to {_MOST_DICE} dice"
        message += f", one of them with {neutral} or more" if neutral else ""
        raise input_error(game.component("dice").location, message)
    return sets


def _topped_up(sets: list[DiceSet], spare: DiceSet, sizes: list[int]) -> list[DiceSet]:
    """Dice with no owner go to the set that lacks most. The neutral dice cannot do with fewer."""
    sets = [*sets, *([] for _ in sizes)][: len(sizes)]
    for die, count in spare:
        for _ in range(min(count, sum(sizes))):
            lacking = [size - size_of(dice) for size, dice in zip(sizes, sets, strict=True)]
            if max(lacking) > 0:
                sets[lacking.index(max(lacking))].append((die, 1))
    return sets


def _parse_neutral(raw: Raw) -> tuple[int, int]:
    if isinstance(raw, str | tuple) or set(raw) != {"hidden", "shown"}:
        raise BadValueError("write it as {hidden: 3, shown: 3}")
    return values.whole_number()(raw["shown"]), values.whole_number()(raw["hidden"])
