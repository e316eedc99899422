"""Left-to-right words, which are the same wherever they stand, and so are measured once."""

from functools import lru_cache

from punchboard._assets.fonts import FontChain
from punchboard._compose.text.runs import Run, icon_run, shaped_runs
from punchboard._compose.text.words import Word, split_within, word_of

_MOST_ENTRIES = 30_000


class Lexicon(dict[str, tuple[Word, ...]]):
    """Those of one style, by a part of `split_after_spaces`."""

    def __init__(self, fonts: FontChain, bold: bool, italic: bool) -> None:
        self._fonts = fonts
        self._style = (bold, italic)
        self.before_space = lru_cache(_MOST_ENTRIES)(self._before_space)

    def __missing__(self, spaced: str) -> tuple[Word, ...]:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        words = []
        for text in split_within(spaced):
            letters = text.rstrip(" ")
            words.append(word_of(self._runs(letters), self._runs(text[len(letters) :])))
        self[spaced] = found = tuple(words)
        return found

    def _before_space(self, text: str, is_icon: bool, bold: bool, italic: bool) -> tuple[Word, ...]:
        """With a space after it that has a style of its own."""
        *first, last = [word_of((icon_run(text, 0),))] if is_icon else self[text]
        space = shaped_runs(" ", self._fonts, bold, italic, 0, "", "")
        return (*first, word_of(last.runs, space))

    def _runs(self, text: str) -> tuple[Run, ...]:
        return shaped_runs(text, self._fonts, *self._style, 0, "", "")


lexicon = lru_cache(maxsize=32)(Lexicon)
