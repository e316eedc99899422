"""Text that has been shaped, and can be measured at any size and width."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from punchboard._assets.fonts import FontChain, bundled_chain
from punchboard._compose.text.line_breaks import Line, wrap
from punchboard._compose.text.markup import Markup, Span
from punchboard._compose.text.paragraphs import split_paragraphs
from punchboard._compose.text.words import Word
from punchboard._core.colors import BLACK, Color
from punchboard._core.frozen import frozen
from punchboard._core.geometry import TOLERANCE, Size
from punchboard._model.drawing import Stroke
from punchboard._model.glyphs import ASCENT, DESCENT, EM, farthest, unit_at

_REACH = attrgetter("reach")
_SHRINK_STEP = 0.25
_BLANK_LINE = 0.5  # As a share of a line with words.


@frozen(slots=True)
class TextStyle:
    size: float = 9
    min_size: float = 6
    color: Color = BLACK
    align: str | None = None  # None is the side that each paragraph starts on.
    valign: str = "top"
    line_height: float | None = None  # None is 1.2, or what keeps tall letters apart.
    paragraph_gap: float = 0
    bullet: tuple[Span, ...] = ()
    outline: Stroke | None = None  # Half of its width shows, around the letters.
    fonts: FontChain | None = None  # None for the bundled ones.

    def sizes(self) -> list[float]:
        """Those that the text may shrink through, from the largest."""
        steps = ceil((self.size - self.min_size) / _SHRINK_STEP)
        larger = [self.size - step * _SHRINK_STEP for step in range(steps)]
        return [*larger, min(self.size, self.min_size)]

    def shrunk(self, size: float, share: float) -> float:
        """A share of `size`, in whole steps, and no smaller than is allowed."""
        stepped = size - ceil(size * (1 - share) / _SHRINK_STEP) * _SHRINK_STEP
        return max(stepped, min(size, self.min_size))


def first_that_fits(falling: Sequence[float], fits: Callable[[float], bool]) -> float:
    """Or else the last. Most things fit at once, so the first is tried before any search."""
    if fits(falling[0]):
        return falling[0]
    return falling[bisect_left(falling, True, hi=len(falling) - 1, key=fits)]


class Wrapped(NamedTuple):
    lines: list[Line]
    baselines: list[float]  # From the top of the block.


class Block:
    """Its measures are in millimetres, and take in all of its ink."""

    def __init__(self, markup: Markup, style: TextStyle) -> None:
        self.style = style
        self.paragraphs = split_paragraphs(
            markup.spans, style.fonts or bundled_chain(), style.bullet
        )
        self.border = style.outline.width / 2 if style.outline else 0
        self._widest = 0
        for paragraph in self.paragraphs:
            if paragraph.words:
                self._widest = max(self._widest, paragraph.indent + paragraph.widest)
        reach = farthest(map(_REACH, self.paragraphs))
        self._ascent, self._descent = max(ASCENT, reach.above), max(DESCENT, reach.below)
        self.overhang = reach.left + reach.right
        self._pitch: float = max(ASCENT + DESCENT, reach.above + reach.below)
        if style.line_height is not None:
            self._pitch = style.line_height * EM
        self._wrapped: dict[tuple[float, float], Wrapped] = {}

    def missing_characters(self) -> list[str]:
        """Each once."""
        missing: dict[str, None] = {}
        for paragraph in self.paragraphs:
            if paragraph.has_missing:
                runs = (run for word in (paragraph.marker, *paragraph.words) for run in word.runs)
                missing |= {run.text: None for run in runs if run.is_missing}
        return list(missing)

    def wrapped(self, size: float, width: float) -> Wrapped:
        if (size, width) not in self._wrapped:
            lines = wrap(self.paragraphs, self.room(size, width))
            self._wrapped[size, width] = Wrapped(lines, self._baselines(lines, size))
        return self._wrapped[size, width]

    def room(self, size: float, width: float) -> float:
        """How long a line may be, in thousandths of an em."""
        return (width + TOLERANCE - 2 * self.border) / unit_at(size) - self.overhang

    def _baselines(self, lines: Sequence[Line], size: float) -> list[float]:
        unit = unit_at(size)
        baselines: list[float] = []
        y, pitch = self.border + self._ascent * unit, self._pitch * unit
        for line in lines:
            baselines.append(y)
            y += pitch if line.words else pitch * _BLANK_LINE
            if line.is_last and line.words:
                y += self.style.paragraph_gap
        return baselines

    def depth(self, size: float) -> float:
        """From the last baseline to the bottom of the block."""
        return self._descent * unit_at(size) + self.border

    def line_box(self, size: float) -> float:
        """The height of one line."""
        return self.border + self._ascent * unit_at(size) + self.depth(size)

    def height(self, size: float, width: float) -> float:
        baselines = self.wrapped(size, width).baselines
        return baselines[-1] + self.depth(size) if baselines else 0

    def least_width(self, size: float) -> float:
        """With every word whole."""
        return self._in_millimetres(self._widest, size)

    def unwrapped_width(self, size: float) -> float:
        lines = wrap(self.paragraphs, float("inf"))
        return self._in_millimetres(max((line.width for line in lines), default=0), size)

    def fits(self, size: float, room: Size) -> bool:
        are_words_whole = self._widest <= self.room(size, room.width)
        return are_words_whole and self.height(size, room.width) <= room.height + TOLERANCE

    def largest_size(self, room: Size) -> float:
        """The largest size that fits, or else the smallest that is allowed."""
        if self.fits(self.style.size, room):  # Most text does, and needs no list of sizes.
            return self.style.size
        return first_that_fits(self.style.sizes(), lambda size: self.fits(size, room))

    def split_word(self, size: float, width: float) -> Word | None:
        """The first word that is too wide for a line."""
        room = self.room(size, width)
        if self._widest <= room:
            return None
        too_wide = (
            word
            for paragraph in self.paragraphs
            for word in paragraph.words
            if paragraph.indent + word.advance > room
        )
        return next(too_wide, None)

    def _in_millimetres(self, width: int, size: float) -> float:
        return (width + self.overhang) * unit_at(size) + 2 * self.border if width else 0
