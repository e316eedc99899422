"""Words for file names, which are safe and distinct on every system."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from punchboard._core.files import is_windows_device
from punchboard._model.game import Game
from punchboard._model.piece import Design

# Windows limits a whole path to 260 characters, and a name holds two words.
_MOST_BYTES = 48


def file_word(text: str, blank: str = "untitled") -> str:
    """Small letters and digits of any script, with hyphens between. It never holds a `_`."""
    plain = unicodedata.normalize("NFKC", text).lower()
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in plain)
    start = "-".join(kept.split()).encode("utf-8")[:_MOST_BYTES]
    word = start.decode("utf-8", errors="ignore").rstrip("-") or blank
    return f"{word}-1" if is_windows_device(word) else word


def distinct_words(texts: Iterable[str], blank: str = "untitled") -> list[str]:
    """A word for each text. One that is taken gets a number, but never another text's own word."""
    plains = [file_word(text, blank) for text in texts]
    owned = set(map(as_compared, plains))
    taken: set[str] = set()
    tries: Counter[str] = Counter()
    words = []
    for plain in plains:
        word = plain
        while as_compared(word) in taken or (word != plain and as_compared(word) in owned):
            tries[plain] += 1
            word = f"{plain}-{tries[plain] + 1}"
        taken.add(as_compared(word))
        words.append(word)
    return words


def component_words(game: Game) -> dict[str, str]:
    return dict(zip(game.components, distinct_words(game.components, "pieces"), strict=True))


def item_words(game: Game, designs: Sequence[Design]) -> list[str]:
    """A word for each design, distinct in its component, and the same whichever are exported."""
    unused: dict[tuple[str, str], list[str]] = {}
    for name in {design.component for design in designs}:
        items = game.components[name].items
        words = distinct_words((item.id for item in items), "item")
        for item, word in zip(items, words, strict=True):
            if item.count:
                unused.setdefault((name, item.id), []).append(word)
    return [unused[design.component, design.item].pop(0) for design in designs]


def as_compared(word: str) -> str:
    """Windows compares capitals, and macOS folded and decomposed letters."""
    return unicodedata.normalize("NFD", word.upper().casefold())
