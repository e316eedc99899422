"""The kit's dice, in sets of one for each player."""

from collections.abc import Iterable
from functools import lru_cache

from punchboard._core.diagnostics import BadValueError, input_error
from punchboard._core.words import quoted, unknown
from punchboard._games.fuji.requirements import DieFace
from punchboard._model import values
from punchboard._model.folding import Die
from punchboard._model.game import Game, Item

DiceSet = list[tuple[Item, int]]  # Each kind of die, and how many of it.

_USUAL_SET = 6
_MOST_PIPS = 20
_MOST_SETS = 4


def dice_colors(game: Game) -> tuple[str, ...]:
    return game.constants.read("dice_colors", values.texts, ())


def dice_in_box(game: Game) -> list[Item]:
    """Those whose faces are known. A kit may leave the dice to the players."""
    dice = game.components.get("dice")
    if dice is None or not isinstance(dice.folding, Die):
        return []
    return dice.printed_items


def faces_of(game: Game, die: Item) -> list[DieFace]:
    folding = game.component("dice").folding
    assert isinstance(folding, Die)
    colors = dice_colors(game)
    try:
        return [_parse_face(colors, values.text(raw)) for raw in die.die_faces(folding)]
    except BadValueError as error:
        raise input_error(die.fields.location_of("faces"), f"faces: {error}") from None


def faces_shown(game: Game) -> frozenset[DieFace]:
    return frozenset(face for die in dice_in_box(game) for face in faces_of(game, die))


def dice_of_skills(game: Game) -> list[int]:
    """The numbers of dice that the skills give, least first."""
    skills = game.printed_items("skills")
    counts = {each.fields.read("dice", values.whole_number(), 0) for each in skills}
    return sorted(counts - {0})


def dice_by_owner(game: Game) -> dict[str, DiceSet]:
    """Dice with no `owner` come under the empty name."""
    owned: dict[str, DiceSet] = {}
    for die in game.component("dice").printed_items:
        owned.setdefault(die.fields.read("owner", values.text, ""), []).append((die, die.count))
    return owned


def dice_sets(game: Game, wanted: int) -> list[DiceSet]:
    """The sets by `owner`, largest first. With no owners, at least `wanted` sets are dealt."""
    owned = dice_by_owner(game)
    if list(owned) == [""]:
        full_sets = size_of(owned[""]) // max(dice_of_skills(game), default=_USUAL_SET)
        return _dealt(owned[""], max(wanted, full_sets))
    return sorted(owned.values(), key=size_of, reverse=True)[:_MOST_SETS]


def size_of(dice: Iterable[tuple[Item, int]]) -> int:
    return sum(count for _, count in dice)


def _dealt(pool: DiceSet, ways: int) -> list[DiceSet]:
    """One die to each set in turn."""
    sets: list[DiceSet] = [[] for _ in range(min(ways, _MOST_SETS))]
    dealt = 0
    for die, count in pool:
        for turn, dice in enumerate(sets):
            if share := len(range((turn - dealt) % ways, count, ways)):
                dice.append((die, share))
        dealt += count
    return sets


@lru_cache(maxsize=256)
def _parse_face(colors: tuple[str, ...], text: str) -> DieFace:
    words = text.split()
    if not 1 <= len(words) <= 2:
        raise BadValueError(f"write {quoted(text)} as a colour and a value, as blue 1")
    color = words[0] if len(words) == 2 else ""
    if color and color not in colors:
        raise BadValueError(unknown("colour", color, colors))
    return color, values.whole_number(0, _MOST_PIPS)(words[-1])
