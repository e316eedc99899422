"""Marked-up text as paragraphs of measured words."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from punchboard._assets.fonts import FontChain
from punchboard._compose.text.bidi import levels_of
from punchboard._compose.text.markup import Span
from punchboard._compose.text.runs import Run, icon_run, shaped_runs

_ICON = "\ufffc"
_NEW_LINE = re.compile("\r\n|[\n\r\x0b\x85\u2028\u2029]")
_LIST_MARKER = re.compile(r" *(?:(?P<dash>[-*])|[•◦▪‣·–—]|\d{1,2}[.)]) +(?=\S)")

# Chinese, Japanese and Korean break between characters, but punctuation keeps to its word.
_WIDE = "\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
_OPENING = r"(\[{“‘«$£¥〈《「『【〔〖（［｛"  # noqa: RUF001
_CLOSING = (
    r")\]}”’»,.:;!?%…‥、。〉》」』】〕〗）］｝，．：；！？％・ー々ゝゞヽヾ"  # noqa: RUF001
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u3099\u309a\ufe00-\ufe0f\xa0"
)
_BREAK = re.compile(
    "|".join(
        (
            "(?<=[ \u200b])(?! )",
            f"(?<={_ICON})(?={_ICON})",
            r"(?<=[^ ][-/–—])(?=[^\W\d_])",  # Not after a leading sign, as in -X.
            f"(?<=[{_WIDE}])(?<![{_OPENING}])(?![ {_CLOSING}])",
            f"(?<![{_OPENING}\xa0])(?=[{_WIDE}])(?![{_CLOSING}])",
        )
    )
)


class Word(NamedTuple):
    """What stays together on a line, and the spaces after it."""

    runs: tuple[Run, ...]
    advance: int
    spaces: tuple[Run, ...] = ()
    gap: int = 0


class Paragraph(NamedTuple):
    words: tuple[Word, ...]
    is_right_to_left: bool = False
    marker: Word = Word((), 0)  # A bullet or number, which later lines are indented past.

    @property
    def indent(self) -> int:
        return self.marker.advance + self.marker.gap


@lru_cache(maxsize=256)  # Text in a row or column is measured, and then painted.
def split_paragraphs(
    spans: tuple[Span, ...], fonts: FontChain, bullet: tuple[Span, ...] = ()
) -> tuple[Paragraph, ...]:
    """`bullet` takes the place of a dash or star that starts a line."""
    lines: list[list[Span]] = [[]]
    for span in spans:
        if span.is_icon:
            lines[-1].append(span)
            continue
        plain = unicodedata.normalize("NFC", span.text.replace("\t", " ").replace(_ICON, ""))
        first, *rest = (span._replace(text=text) for text in _NEW_LINE.split(plain))
        lines[-1].append(first)
        lines += [[each] for each in rest]
    paragraphs = [_Line(line, fonts).paragraph(bullet) for line in lines]
    while paragraphs and not paragraphs[-1].words:
        paragraphs.pop()
    return tuple(paragraphs)


class _Line:
    """The text between two line breaks, with the span and the level of each character."""

    def __init__(self, spans: Sequence[Span], fonts: FontChain) -> None:
        self._fonts = fonts
        self._spans = spans
        texts = [_ICON if span.is_icon else span.text for span in spans]
        self._text = "".join(texts).rstrip(" ")
        self._owners = [index for index, text in enumerate(texts) for _ in text]
        self._base, self._levels = levels_of(self._text)

    def paragraph(self, bullet: Sequence[Span]) -> Paragraph:
        listed = _LIST_MARKER.match(self._text)
        start = listed.end() if listed else 0
        breaks = {start, len(self._text)}
        breaks.update(found.start() for found in _BREAK.finditer(self._text, start))
        words = tuple(self.word(*limits) for limits in pairwise(sorted(breaks)))
        marker = self.word(0, start)
        if listed and listed["dash"] and bullet:
            line = _Line(bullet, self._fonts)
            runs = (*self._runs(0, listed.start("dash")), *line._runs(0, len(line._text)))
            runs = tuple(run._replace(level=run.level or self._base) for run in runs)
            marker = marker._replace(runs=runs, advance=_advance(runs))
        return Paragraph(words, self._base == 1, marker)

    def word(self, start: int, end: int) -> Word:
        middle = start + len(self._text[start:end].rstrip(" "))
        runs, spaces = tuple(self._runs(start, middle)), tuple(self._runs(middle, end))
        return Word(runs, _advance(runs), spaces, _advance(spaces))

    def _runs(self, start: int, end: int) -> Iterator[Run]:
        alike = groupby(zip(self._owners[start:end], self._levels[start:end], strict=True))
        for (owner, level), characters in alike:
            span, stop = self._spans[owner], start + len(list(characters))
            if span.is_icon:
                yield icon_run(span.text, level)
            else:
                # Arabic letters join even where the style changes within a word.
                near = (self._text[start - 1 : start], self._text[stop : stop + 1])
                joined = [letter.strip() if level % 2 else "" for letter in near]
                text = self._text[start:stop]
                yield from shaped_runs(text, self._fonts, span.bold, span.italic, level, *joined)
            start = stop


def _advance(runs: Iterable[Run]) -> int:
    return sum(run.advance for run in runs)
