"""Shaped text. Lengths are in thousandths of an em, so they hold at any size."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple, Protocol

from punchboard._core.units import MM_PER_POINT

EM = 1000

# The line box of text in any font, which is the bundled family's. Taller ink enlarges it.
ASCENT = 935
DESCENT = 265
CAP_HEIGHT = 690


def unit_at(size: float) -> float:
    """Millimetres in a thousandth of an em, at a size in points."""
    return size * MM_PER_POINT / EM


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


class Shaped(Inked, Protocol):
    """Part of a word. Like parts are mostly one object, which a painter need encode only once."""

    @property
    def clusters(self) -> tuple[Cluster, ...]:
        """From left to right."""


# These two run for every word that is printed, where `if` is three times as fast as `max`.
def farthest(reaches: Iterable[tuple[int, ...]]) -> Reach:
    leftmost = rightmost = highest = lowest = 0
    for left, right, above, below in reaches:
        if left > leftmost:
            leftmost = left
        if right > rightmost:
            rightmost = right
        if above > highest:
            highest = above
        if below > lowest:
            lowest = below
    return Reach(leftmost, rightmost, highest, lowest)


def reach_of(parts: Iterable[Inked]) -> Reach:
    """The reach of parts that are set side by side, from left to right."""
    pen = leftmost = rightmost = highest = lowest = 0
    for part in parts:
        left, right, above, below = part.reach
        if left - pen > leftmost:
            leftmost = left - pen
        pen += part.advance
        if pen + right > rightmost:
            rightmost = pen + right
        if above > highest:
            highest = above
        if below > lowest:
            lowest = below
    return Reach(leftmost, rightmost - pen, highest, lowest)
