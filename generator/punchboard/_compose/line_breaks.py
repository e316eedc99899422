"""Measuring text and breaking it into lines. Widths are in ems, so they hold at any size."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from punchboard._assets.fonts import Font, font_for
from punchboard._compose.markup import Span

ICON_WIDTH = 1.15
MISSING_WIDTH = 0.7

_BREAKS_AFTER = "-/–"
_TOLERANCE = 1e-9


class Glyph(NamedTuple):
    """A character or an icon. A character without a font is missing from all of them."""

    text: str
    width: float
    font: Font | None = None
    is_icon: bool = False


Line = list[Glyph]
Word = list[Glyph]  # With the spaces that follow it.


def split_paragraphs(spans: Iterable[Span]) -> list[list[Word]]:
    paragraphs: list[list[Word]] = [[]]
    for glyph in _glyphs(spans):
        words = paragraphs[-1]
        if glyph.text == "\n":
            paragraphs.append([])
        elif words and not _may_break(words[-1], glyph):
            words[-1].append(glyph)
        else:
            words.append([glyph])
    while paragraphs and not paragraphs[-1]:
        paragraphs.pop()
    return paragraphs


def visible(glyphs: list[Glyph]) -> list[Glyph]:
    """The glyphs without trailing spaces."""
    end = len(glyphs)
    while end and glyphs[end - 1].text == " ":
        end -= 1
    return glyphs[:end]


def width_of(glyphs: list[Glyph]) -> float:
    return sum(glyph.width for glyph in visible(glyphs))


def wrap(paragraphs: list[list[Word]], width: float) -> list[Line]:
    """Lines no wider than `width`. A word that is wider by itself is split."""
    lines: list[Line] = []
    for words in paragraphs:
        lines.append([])
        used = 0.0
        for word in words:
            for part in [[glyph] for glyph in word] if is_too_wide(word, width) else [word]:
                if lines[-1] and visible(part) and is_too_wide(part, width - used):
                    lines.append([])
                    used = 0.0
                lines[-1] += part
                used += sum(glyph.width for glyph in part)
    return [visible(line) for line in lines]


def is_too_wide(glyphs: list[Glyph], width: float) -> bool:
    return width_of(glyphs) > width + _TOLERANCE


def _may_break(word: Word, following: Glyph) -> bool:
    last = word[-1]
    if following.text == " ":
        return False
    if last.text == " " or (last.is_icon and following.is_icon):
        return True
    # Not after a leading sign, as in -1.
    return len(word) > 1 and last.text in _BREAKS_AFTER and following.text.isalpha()


def _glyphs(spans: Iterable[Span]) -> Iterator[Glyph]:
    for span in spans:
        if span.is_icon:
            yield Glyph(span.text, ICON_WIDTH, is_icon=True)
            continue
        for character in unicodedata.normalize("NFC", span.text.replace("\t", " ")):
            if _is_invisible(character):
                continue
            font = font_for(character, span.bold, span.italic) if character >= " " else None
            yield Glyph(character, font.advances[character] if font else MISSING_WIDTH, font)


def _is_invisible(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    return is_variation_selector or unicodedata.category(character) == "Cf"
