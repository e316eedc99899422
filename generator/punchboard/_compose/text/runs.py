"""Runs: stretches of a word in one font, script and direction, shaped and measured."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from punchboard._assets.font_file import FontFile
from punchboard._assets.fonts import FontChain
from punchboard._core.frozen import frozen
from punchboard._model.glyphs import CAP_HEIGHT, Cluster, Reach, reach_of

ICON_SIDE = 1050
ICON_ABOVE_BASELINE = 870

_ICON_ADVANCE = 1150
_MISSING_ADVANCE = 700
_JOINERS = "\u200c\u200d"
_VARIATION_SELECTORS = re.compile("[\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# The commonest text, which is in one script and has no marks and nothing invisible.
_LATIN_OR_FIGURES = re.compile("[A-Za-zÀ-ÖØ-öø-ž][!-~À-ž]*|[!-@]+")
_ANY_SCRIPT = ("Zyyy", "Zinh", "Zzzz")
_FIRST_SHAPED_SCRIPT = "\u0590"


@frozen(slots=True)
class Run:
    """Without a font, it is an icon or a character that no font has."""

    text: str
    advance: int
    reach: Reach
    level: int  # An odd level runs right to left.
    font: FontFile | None = None
    clusters: tuple[Cluster, ...] = ()  # From left to right.
    is_icon: bool = False

    @property
    def is_missing(self) -> bool:
        return self.font is None and not self.is_icon

    def joined(self, following: "Run") -> "Run":
        """Of left-to-right runs."""
        text, advance = self.text + following.text, self.advance + following.advance
        clusters = self.clusters + following.clusters
        return Run(text, advance, reach_of((self, following)), self.level, self.font, clusters)

    def split(self) -> list["Run"]:
        """A run for each cluster, in reading order."""
        runs = [_run(each.text, self.level, self.font, (each,)) for each in self.clusters]
        return (runs[::-1] if self.level % 2 else runs) or [self]


@lru_cache(maxsize=1024)
def icon_run(name: str, level: int) -> Run:
    reach = Reach(above=ICON_ABOVE_BASELINE, below=ICON_SIDE - ICON_ABOVE_BASELINE)
    return Run(name, _ICON_ADVANCE, reach, level, is_icon=True)


@lru_cache(maxsize=50_000)
def shaped_runs(
    text: str, fonts: FontChain, bold: bool, italic: bool, level: int, before: str, after: str
) -> tuple[Run, ...]:
    """In reading order. `before` and `after` are the letters that the text may join to."""
    usual = fonts.first(bold, italic)
    if _LATIN_OR_FIGURES.fullmatch(text) and usual.has_all(text):
        return (_run(text, level, usual, usual.shape(text, level % 2 == 1, before, after)),)

    runs: list[Run] = []
    parts = list(_parts(text, fonts, bold, italic))
    for index, (font, letters) in enumerate(parts):
        if font is None:
            reach = Reach(above=CAP_HEIGHT)
            runs += [Run(each, _MISSING_ADVANCE, reach, level) for each in letters]
            continue
        preceding = parts[index - 1][1] if index else before
        following = parts[index + 1][1] if index + 1 < len(parts) else after
        if clusters := font.shape(letters, level % 2 == 1, preceding, following):
            runs.append(_run(letters, level, font, clusters))
    return tuple(runs)


def _run(text: str, level: int, font: FontFile | None, clusters: tuple[Cluster, ...]) -> Run:
    advance = sum([cluster.advance for cluster in clusters])
    return Run(text, advance, reach_of(clusters), level, font, clusters)


def _parts(
    text: str, fonts: FontChain, bold: bool, italic: bool
) -> Iterator[tuple[FontFile | None, str]]:
    chosen: list[tuple[FontFile | None, str, str]] = []
    script = ""
    for letter in _letters(text):
        script = _script(letter[0]) or script
        # A letter and its marks come from one font, if any has them all.
        font = fonts.font_for(_inked(letter), bold, italic)
        if font is not None:
            chosen.append((font, script, letter))
        else:
            chosen += [
                (fonts.font_for(each, bold, italic), script, each) for each in _inked(letter)
            ]
    for (font, _), alike in groupby(chosen, key=lambda choice: choice[:2]):
        yield font, "".join(letter for *_, letter in alike)


def _letters(text: str) -> list[str]:
    """Each character with the marks and joiners that follow it, less what is invisible."""
    letters: list[str] = []
    for character in _VARIATION_SELECTORS.sub("", text):
        category = unicodedata.category(character)
        if letters and (category.startswith("M") or character in _JOINERS):
            letters[-1] += character
        elif category != "Cf":
            letters.append(character)
    return letters


def _inked(letter: str) -> str:
    return "".join(character for character in letter if character not in _JOINERS)


def _script(character: str) -> str:
    """Blank for a sign that any script may use. Scripts that need no shaping count as one."""
    if character < _FIRST_SHAPED_SCRIPT:
        return "Latn" if character.isalpha() else ""
    from fontTools.unicodedata import script

    name: str = script(character)
    return "" if name in _ANY_SCRIPT else name
