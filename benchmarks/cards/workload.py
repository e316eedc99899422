"""A deck of distinct cards from a seed, written for Punchboard and for Typst."""

import csv
import random
import re
import shutil
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from PIL import Image

PICTURES = 20
ART_FORMATS = ("jpg", "png")

_HERE = Path(__file__).parent
_PIXELS = (656, 425)  # 300 dpi in the card's frame.
_VOCABULARY = 2_000
_FEWEST_WORDS, _MOST_WORDS = 25, 45
_ONSETS = ("b", "br", "c", "d", "dr", "f", "g", "h", "l", "m", "n", "p", "r", "s", "st", "t", "w")
_VOWELS = ("a", "e", "i", "o", "u")
_CODAS = ("", "", "", "l", "n", "r", "s", "t")
_COLORS = ("#8c2f39", "#1d5c63", "#3d405b", "#4f6d2f", "#7a4419")
_ICONS = {
    "mana": "M12 1C9 7 4 11 4 15a8 8 0 0 0 16 0c0-4-5-8-8-14z",
    "blade": "M23 1l-1 6-11 10 3 3-2 1-3-3-5 5-3-3 5-5-3-3 1-2 3 3L17 2z",
}


class Card(NamedTuple):
    name: str
    cost: int
    color: str
    art: str
    rules: str


def write_workload(folder: Path, count: int, art_format: str, seed: int) -> list[Card]:
    """`game.yaml` and `deck.typ` in `folder` then print the same cards."""
    folder.mkdir(parents=True, exist_ok=True)
    chance = random.Random(seed)
    pictures = [f"art-{number}.{art_format}" for number in range(PICTURES)]
    for picture in pictures:
        _painting(chance).save(folder / picture, quality=85)
    for name, path in _ICONS.items():
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{path}"/></svg>'
        )
        (folder / f"{name}.svg").write_text(svg, encoding="utf-8")
    for design in ("game.yaml", "deck.typ"):
        shutil.copy(_HERE / design, folder)

    cards = _Author(chance).cards(count, pictures)
    _write_table(folder / "cards.csv", cards)
    _write_table(folder / "typst-cards.csv", map(_in_typst_markup, cards))
    return cards


class _Author:
    """Writes in made-up words, of which the nth commonest has a share of 1/n, as in real text."""

    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        words: dict[str, None] = {}
        while len(words) < _VOCABULARY:
            words[self._new_word()] = None
        self._words = list(words)
        self._shares = list(accumulate(1 / rank for rank in range(1, _VOCABULARY + 1)))

    def cards(self, count: int, pictures: list[str]) -> list[Card]:
        chance = self._chance
        names: dict[str, None] = {}
        while len(names) < count:
            names[" ".join(chance.sample(self._words, 2)).title()] = None
        return [
            Card(
                name,
                cost=chance.randint(0, 9),
                color=chance.choice(_COLORS),
                art=pictures[number % len(pictures)],
                rules=self._rules(),
            )
            for number, name in enumerate(names)
        ]

    def _new_word(self) -> str:
        choose = self._chance.choice
        syllables = range(choose((1, 1, 1, 2, 2)))
        return "".join(choose(_ONSETS) + choose(_VOWELS) + choose(_CODAS) for _ in syllables)

    def _rules(self) -> str:
        chance = self._chance
        length = chance.randint(_FEWEST_WORDS, _MOST_WORDS)
        words = chance.choices(self._words, cum_weights=self._shares, k=length)
        words[0] = words[0].capitalize()
        for end in range(chance.randint(6, 12), length - 2, 11):
            words[end] += "."
            words[end + 1] = words[end + 1].capitalize()
        words[-1] += "."
        for place in chance.sample(range(length), 2):
            words[place] = f"**{words[place]}**"
        for icon in _ICONS:
            words.insert(chance.randint(1, length - 1), f":{icon}:")
        return " ".join(words)


def _painting(chance: random.Random) -> Image.Image:
    """Broad colours with finer and finer detail, which compresses about as a painting does."""
    image = Image.new("RGB", _PIXELS)
    for across, share in ((4, 1), (16, 0.3), (64, 0.15), (256, 0.07)):
        size = (across, across * 2 // 3)
        noise = Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))
        image = Image.blend(image, noise.resize(_PIXELS, Image.Resampling.BICUBIC), share)
    return image


def _in_typst_markup(card: Card) -> Card:
    return card._replace(rules=re.sub(r":(\w+):", r"#\1", card.rules.replace("**", "*")))


def _write_table(path: Path, cards: Iterable[Card]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([Card._fields, *cards])
