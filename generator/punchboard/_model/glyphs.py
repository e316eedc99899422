"""Shaped text. Lengths are in thousandths of an em, so they hold at any size."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple, Protocol

EM = 1000

# The line box of text in any font, which is the bundled family's. Taller ink enlarges it.
ASCENT = 935
DESCENT = 265
CAP_HEIGHT = 690


class Font(Hashable, Protocol):
    """One style of a typeface, as painters need it."""

    name: str
    fingerprint: str  # Differs whenever the letters do.

    def draw(self, glyph: int, pen: Any) -> None:
        """Trace a glyph with a fontTools pen. The y axis points up."""


class Glyph(NamedTuple):
    number: int
    x: int
    y: int


class Reach(NamedTuple):
    """How far ink stands out from the baseline, and beyond the two ends of its advance."""

    left: int = 0
    right: int = 0
    above: int = 0
    below: int = 0


class Cluster(NamedTuple):
    """Characters and the glyphs that show them: a letter with its marks, or a ligature."""

    text: str
    advance: int  # Kerning included.
    glyphs: tuple[Glyph, ...] = ()
    reach: Reach = Reach()


class Inked(Protocol):
    @property
    def advance(self) -> int: ...

    @property
    def reach(self) -> Reach: ...


def farthest(reaches: Iterable[Reach]) -> Reach:
    return Reach(*map(max, zip(Reach(), *reaches, strict=True)))


def reach_of(parts: Iterable[Inked]) -> Reach:
    """The reach of parts that are set side by side, from left to right."""
    pen = leftmost = rightmost = above = below = 0
    for part in parts:
        reach = part.reach
        leftmost = min(leftmost, pen - reach.left)
        pen += part.advance
        rightmost = max(rightmost, pen + reach.right)
        above, below = max(above, reach.above), max(below, reach.below)
    return Reach(-leftmost, rightmost - pen, above, below)
