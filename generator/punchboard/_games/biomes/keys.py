"""What a Biomes layout may say besides its map: its quests, and the disputed readings."""

import re
from functools import partial

from punchboard._core.diagnostics import BadValueError
from punchboard._core.numbers import read_number
from punchboard._core.words import listed, quoted, unknown
from punchboard._games.reading import name_of
from punchboard._model import values
from punchboard._model.game import Game, Item
from punchboard._model.layout import LayoutKeys
from punchboard._model.values import Raw

ESCAPE = "escape"

ESCAPE_GIVES_KEY = "escape_gives_key"
KEYS_ROUND_DOWN = "keys_round_down"
SHORT_TUG = "short_tug"
TOMB_BESIDE_FAR_TILE = "tomb_beside_far_tile"


def layout_keys(game: Game) -> LayoutKeys:
    return LayoutKeys(
        settings={"quests": partial(_parse_quests, game)},
        options=(ESCAPE_GIVES_KEY, KEYS_ROUND_DOWN, SHORT_TUG, TOMB_BESIDE_FAR_TILE),
        grids=("hex-flat", "hex-pointy"),
        _edge_fields=("cliffs",),
    )


def _parse_quests(game: Game, raw: Raw) -> int | tuple[str, ...]:
    if isinstance(raw, str) and read_number(raw) is not None:
        return values.whole_number()(raw)
    boards = game.component("quest-boards").items
    chosen = [_quest_called(name, boards) for name in values.texts(raw)]
    return tuple(each for each in chosen if each != ESCAPE)


def _quest_called(name: str, boards: tuple[Item, ...]) -> str:
    """An id, a name, or some of the words of just one quest, as `Mt Vesuvius`."""
    words = _words(name)
    for item in boards:
        if "".join(words) in ("".join(_words(item.id)), "".join(_words(name_of(item)))):
            return item.id
    telling = set(words) - {"the", "of", "on"}
    matches = dict.fromkeys(
        item.id
        for item in boards
        if telling and telling <= {*_words(item.id), *_words(name_of(item))}
    )
    if not matches:
        raise BadValueError(unknown("quest", name, (item.id for item in boards)))
    if len(matches) > 1:
        raise BadValueError(f"{quoted(name)} fits several quests; use {listed(matches, 'or')}")
    return next(iter(matches))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())
