"""Marked-up text as paragraphs of measured words."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, groupby, pairwise

from punchboard._assets.fonts import FontChain
from punchboard._compose.text.bidi import has_right_to_left, levels_of
from punchboard._compose.text.lexicons import lexicon
from punchboard._compose.text.markup import Span
from punchboard._compose.text.runs import Run, icon_run, shaped_runs
from punchboard._compose.text.words import (
    ICON,
    NO_WORD,
    Word,
    split_after_spaces,
    split_within,
    word_of,
)
from punchboard._core.frozen import frozen
from punchboard._model.glyphs import Reach, farthest

_NEW_LINE = re.compile("\r\n|[\n\r\x0b\x85\u2028\u2029]")
_LIST_MARKER = re.compile(r" *(?:(?P<dash>[-*])|[•◦▪‣·–—]|\d{1,2}[.)]) +(?=\S)")


@frozen(slots=True)
class Paragraph:
    words: tuple[Word, ...]
    is_right_to_left: bool
    has_levels: bool  # Whether any of it runs right to left.
    marker: Word  # A bullet or number, which later lines are indented past.
    indent: int
    widest: int  # Of its words.
    reach: Reach  # The farthest of its words' and its marker's.
    has_missing: bool


@lru_cache(maxsize=256)  # Text in a row or column is measured, and then painted.
def split_paragraphs(
    spans: tuple[Span, ...], fonts: FontChain, bullet: tuple[Span, ...] = ()
) -> tuple[Paragraph, ...]:
    """`bullet` takes the place of a dash or star that starts a line."""
    lines: list[list[Span]] = [[]]
    for span in spans:
        if span.is_icon or (span.text.isascii() and span.text.isprintable()):
            lines[-1].append(span)  # It has no line break, and nothing to normalise.
            continue
        plain = unicodedata.normalize("NFC", span.text.replace("\t", " ").replace(ICON, ""))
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
        texts = [ICON if span.is_icon else span.text for span in spans]
        self._text = "".join(texts).rstrip(" ")
        self._span_ends = list(accumulate(map(len, texts)))
        has_levels = has_right_to_left(self._text.replace(ICON, ""))
        self._base, self._levels = levels_of(self._text) if has_levels else (0, [])

    def paragraph(self, bullet: Sequence[Span]) -> Paragraph:
        listed = _LIST_MARKER.match(self._text)
        marker = self._marker(listed, bullet) if listed else NO_WORD
        words = self._words(listed.end() if listed else 0)
        has_levels = bool(self._levels or (listed and any(run.level for run in marker.runs)))
        indent = marker.advance + marker.gap
        widest, reaches, has_missing = 0, [marker.reach], marker.has_missing
        for word in words:
            reaches.append(word.reach)
            if word.advance > widest:
                widest = word.advance
            if word.has_missing:
                has_missing = True
        is_right_to_left, reach = self._base == 1, farthest(reaches)
        return Paragraph(
            words, is_right_to_left, has_levels, marker, indent, widest, reach, has_missing
        )

    def _marker(self, listed: re.Match[str], bullet: Sequence[Span]) -> Word:
        marker = self._word(0, listed.end())
        if not listed["dash"] or not bullet:
            return marker
        line = _Line(bullet, self._fonts)
        runs = self._runs(0, listed.start("dash")) + line._runs(0, len(line._text))
        runs = tuple(replace(run, level=run.level or self._base) for run in runs)
        return word_of(runs, marker.spaces)

    def _words(self, start: int) -> tuple[Word, ...]:
        """Those that lie wholly in one span of left-to-right text come from its lexicon."""
        pieces = split_after_spaces(self._text[start:])
        starts = list(accumulate(map(len, pieces), initial=start))
        words: list[Word] = []
        index = 0
        while index < len(pieces):
            owner = bisect_right(self._span_ends, starts[index])
            span = self._spans[owner]
            # The first piece that does not end within the span.
            past_span = bisect_right(starts, self._span_ends[owner]) - 1
            if past_span > index and not span.is_icon and not self._levels:
                known = lexicon(self._fonts, span.bold, span.italic)
                for piece in pieces[index:past_span]:
                    words += known[piece]
                index = past_span
            else:
                words += self._mixed_words(pieces[index], starts[index], owner)
                index += 1
        return tuple(words)

    def _mixed_words(self, spaced: str, start: int, owner: int) -> Sequence[Word]:
        """Of several styles or directions. `owner` is the span in which they start."""
        span, span_end = self._spans[owner], self._span_ends[owner]
        # As after most bold words and icons.
        only_its_space_differs = spaced[span_end - start :] == " " and spaced[-2] != " "
        if only_its_space_differs and not self._levels:
            space = self._spans[bisect_right(self._span_ends, span_end)]
            letters = span.text if span.is_icon else spaced[:-1]
            known = lexicon(self._fonts, span.bold, span.italic)
            return known.before_space(letters, span.is_icon, space.bold, space.italic)
        limits = accumulate(map(len, split_within(spaced)), initial=start)
        return [self._word(*each) for each in pairwise(limits)]

    def _word(self, start: int, end: int) -> Word:
        middle = start + len(self._text[start:end].rstrip(" "))
        return word_of(self._runs(start, middle), self._runs(middle, end))

    def _runs(self, start: int, end: int) -> tuple[Run, ...]:
        runs: tuple[Run, ...] = ()
        while start < end:
            owner = bisect_right(self._span_ends, start)
            stop, level = min(end, self._span_ends[owner]), 0
            if self._levels:
                level, alike = next(groupby(self._levels[start:stop]))
                stop = start + len(list(alike))
            runs += self._shaped(start, stop, self._spans[owner], level)
            start = stop
        return runs

    def _shaped(self, start: int, end: int, span: Span, level: int) -> tuple[Run, ...]:
        if span.is_icon:
            return (icon_run(span.text, level),)
        text, before, after = self._text, "", ""
        if level % 2:
            # Arabic letters join even where the style changes within a word.
            before, after = text[start - 1 : start].strip(), text[end : end + 1].strip()
        fonts = self._fonts
        return shaped_runs(text[start:end], fonts, span.bold, span.italic, level, before, after)
