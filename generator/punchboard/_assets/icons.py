"""The built-in icons: the game-icons.net set, short names for some of them, and dice faces."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard._assets.art import Art
from punchboard._assets.path_data import parse_path_data
from punchboard._assets.pips import pip_boxes
from punchboard._core.colors import BLACK
from punchboard._core.geometry import Box
from punchboard._core.shapes import ellipse, rectangle
from punchboard._model.drawing import Group, Shape

if TYPE_CHECKING:
    from zipfile import ZipFile

ICON_FILE = Path(__file__).parent / "icon_files" / "game-icons.zip"
ICON_CREDIT = "Icons by Lorc, Delapouite and others, game-icons.net, CC BY 3.0"
DIE_ICONS = {f"die-{number}": str(number) for number in range(1, 7)}

_FRAME = Box(0, 0, 512, 512)
# Everyday words that the set has only within longer names.
_SHORT_NAMES = {
    "arrow": "broadhead-arrow",
    "axe": "battle-axe",
    "bolt": "power-lightning",
    "bomb": "unlit-bomb",
    "book": "open-book",
    "boot": "leather-boot",
    "bow": "bow-arrow",
    "brick": "brick-pile",
    "card": "card-random",
    "clock": "alarm-clock",
    "coin": "crown-coin",
    "dagger": "plain-dagger",
    "diamond": "diamonds",
    "dice": "rolling-dices",
    "dragon": "dragon-head",
    "eye": "eyeball",
    "fish": "double-fish",
    "flag": "flying-flag",
    "flower": "flower-emblem",
    "food": "meat",
    "gear": "cog",
    "gem": "cut-diamond",
    "gold": "gold-bar",
    "hammer": "claw-hammer",
    "heart": "hearts",
    "leaf": "oak-leaf",
    "lightning": "power-lightning",
    "lock": "padlock",
    "map": "treasure-map",
    "mountain": "mountains",
    "potion": "round-potion",
    "scroll": "scroll-unfurled",
    "ship": "sailboat",
    "skull": "death-skull",
    "snowflake": "snowflake-1",
    "star": "round-star",
    "stone": "stone-block",
    "sword": "broadsword",
    "tree": "pine-tree",
    "wand": "fairy-wand",
    "water": "water-drop",
    "wolf": "wolf-head",
    "wood": "wood-pile",
}


def shelf_of(name: str) -> str:
    """The part of the archive that has the icon. A game unpacks only those that it uses."""
    return f"{name[:2]}.json"


@cache
def _archive() -> "ZipFile":
    from zipfile import ZipFile

    return ZipFile(io.BytesIO(ICON_FILE.read_bytes()))


@lru_cache(maxsize=1024)
def _shelf(name: str) -> dict[str, str]:
    try:
        icons: dict[str, str] = json.loads(_archive().read(name))
    except KeyError:
        return {}
    return icons


def _path_data(name: str) -> str | None:
    found = _shelf(shelf_of(name)).get(name)
    if found is None and name in _SHORT_NAMES:
        return _path_data(_SHORT_NAMES[name])
    return found


def is_built_in(name: str) -> bool:
    return name in DIE_ICONS or _path_data(name) is not None


def built_in_names() -> Iterator[str]:
    yield from DIE_ICONS
    names = (name for shelf in _archive().namelist() for name in _shelf(shelf))
    yield from dict.fromkeys((*_SHORT_NAMES, *names))


def built_in_icon(name: str) -> Art:
    if name in DIE_ICONS:
        side = _FRAME.grown(-24)
        # Larger than a real die's, to be read at the size of a letter.
        pips = (pip.grown(8) for pip in pip_boxes(DIE_ICONS[name], side))
        holes = (segment for pip in pips for segment in ellipse(pip))
        shape = Shape((*rectangle(side, radius=84), *holes), fill=BLACK, even_odd=True)
    else:
        shape = Shape(parse_path_data(_path_data(name) or ""), fill=BLACK)
    return Art(Group((shape,)), _FRAME)


def icons_matching(words: Sequence[str]) -> list[str]:
    """The names that hold every word, or its singular. Those with the whole words come first."""
    wanted = [part for word in words for part in word.lower().replace(":", " ").split()]
    stems = [word.removesuffix("s") if len(word) > 3 else word for word in wanted]

    def rank(name: str) -> tuple[bool, int, str]:
        parts = _singular_words(name)
        is_within_a_word = not all(stem.removesuffix("s") in parts for stem in stems)
        return (is_within_a_word, len(parts) if stems else 0, name)

    matching = (name for name in built_in_names() if all(stem in name for stem in stems))
    return sorted(matching, key=rank)


def shortest_holding(wanted: str, names: Iterable[str]) -> str | None:
    """The first of the names with the fewest words that has each of `wanted`'s words whole."""
    words = set(_singular_words(wanted))
    holding = (name for name in names if words.issubset(_singular_words(name)))
    return min(holding, key=lambda name: name.count("-"), default=None)


def _singular_words(name: str) -> list[str]:
    return [word.removesuffix("s") for word in re.split("[-_ ]", name.lower())]
