"""Left-to-right words, which are the same wherever they stand, and so are measured once."""

from functools import lru_cache

from punchboard._assets.fonts import FontChain
from punchboard._compose.text.runs import Run, icon_run, shaped_runs
from punchboard._compose.text.words import Word, split_within, word_of

_MOST_ENTRIES = 30_000


class Lexicon(dict[str, tuple[Word, ...]]):
    """The words of one style, by each text that `split_after_spaces` gives."""

    def __init__(self, fonts: FontChain, bold: bool, italic: bool) -> None:
        self._fonts = fonts
        self._style = (bold, italic)
        self.before_space = lru_cache(_MOST_ENTRIES)(self._before_space)

    def __missing__(self, spaced: str) -> tuple[Word, ...]:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        words, style = [], self._style
        for text in split_within(spaced):
            letters = text.rstrip(" ")
            spaces = text[len(letters) :]
            words.append(word_of(self._runs(letters, *style), self._runs(spaces, *style)))
        self[spaced] = found = tuple(words)
        return found

    def _before_space(self, text: str, is_icon: bool, bold: bool, italic: bool) -> tuple[Word, ...]:
        """Text or an icon, and then a space in the style that `bold` and `italic` give."""
        *first, last = [word_of((icon_run(text, 0),))] if is_icon else self[text]
        return (*first, word_of(last.runs, self._runs(" ", bold, italic)))

    def _runs(self, text: str, bold: bool, italic: bool) -> tuple[Run, ...]:
        """At level 0, with no letters on either side to join to."""
        return shaped_runs(text, self._fonts, bold, italic, 0, "", "")


lexicon = lru_cache(maxsize=32)(Lexicon)
