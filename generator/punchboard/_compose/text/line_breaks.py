"""Paragraphs broken into lines. Widths are in thousandths of an em."""

from collections.abc import Iterable, Iterator, Sequence

from punchboard._compose.text.bidi import visual_order
from punchboard._compose.text.paragraphs import Paragraph
from punchboard._compose.text.runs import Run
from punchboard._compose.text.words import Word, word_of
from punchboard._core.frozen import frozen


@frozen(slots=True)
class Line:
    paragraph: Paragraph
    words: Sequence[Word]
    width: int  # With its indent, and without its last space.
    is_first: bool
    is_last: bool

    def runs(self, with_spaces_apart: bool) -> list[Run]:
        """From left to right."""
        marker = self.paragraph.marker
        runs = [*marker.runs, *marker.spaces] if self.is_first else []
        for word in self.words[:-1]:
            runs += word.runs + word.spaces if with_spaces_apart else word.spaced
        runs += self.words[-1].runs
        if not self.paragraph.has_levels:
            return runs
        return [runs[index] for index in visual_order([run.level for run in runs])]


def wrap(paragraphs: Iterable[Paragraph], width: float) -> list[Line]:
    """A word that is wider than a line by itself is split."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        words, indent = paragraph.words, paragraph.indent
        room = width - indent
        if paragraph.widest > room:
            words = tuple(_narrow_enough(words, room))
        first = 0  # The word that starts the line.
        used = pen = 0  # Where the last word ends, without and with its spaces.
        for index, word in enumerate(words):
            if pen + word.advance > room and index > first:
                lines.append(Line(paragraph, words[first:index], indent + used, first == 0, False))
                first, pen = index, 0
            used = pen + word.advance
            pen = used + word.gap
        lines.append(Line(paragraph, words[first:], indent + used, first == 0, True))
    return lines


def _narrow_enough(words: Iterable[Word], room: float) -> Iterator[Word]:
    for word in words:
        if word.advance <= room or not word.runs:
            yield word
            continue
        *first, last = (letter for run in word.runs for letter in run.split())
        yield from (word_of((letter,)) for letter in first)
        yield word_of((last,), word.spaces)
