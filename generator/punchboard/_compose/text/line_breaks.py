"""Paragraphs broken into lines. Widths are in thousandths of an em."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from punchboard._compose.text.bidi import visual_order
from punchboard._compose.text.paragraphs import Paragraph, Word
from punchboard._compose.text.runs import Run


class Line(NamedTuple):
    paragraph: Paragraph
    words: list[Word]
    is_first: bool
    is_last: bool

    @property
    def width(self) -> int:
        """With its indent, and without its last space."""
        spaced = sum(word.advance + word.gap for word in self.words)
        return self.paragraph.indent + spaced - (self.words[-1].gap if self.words else 0)

    def runs(self) -> list[Run]:
        """From left to right."""
        words = [self.paragraph.marker, *self.words] if self.is_first else self.words
        runs = [run for word in words[:-1] for run in (*word.runs, *word.spaces)]
        runs += words[-1].runs
        return [runs[index] for index in visual_order([run.level for run in runs])]


def wrap(paragraphs: Iterable[Paragraph], width: float) -> list[Line]:
    """A word that is wider than a line by itself is split."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        room = width - paragraph.indent
        rows: list[list[Word]] = [[]]
        used = 0
        for word in _narrow_enough(paragraph.words, room):
            if rows[-1] and used + word.advance > room:
                rows.append([])
                used = 0
            rows[-1].append(word)
            used += word.advance + word.gap
        lines += [Line(paragraph, row, row is rows[0], row is rows[-1]) for row in rows]
    return lines


def _narrow_enough(words: Iterable[Word], room: float) -> Iterator[Word]:
    for word in words:
        if word.advance <= room or not word.runs:
            yield word
            continue
        *first, last = (letter for run in word.runs for letter in run.split())
        yield from (Word((letter,), letter.advance) for letter in first)
        yield word._replace(runs=(last,), advance=last.advance)
