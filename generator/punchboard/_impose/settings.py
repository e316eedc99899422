"""The paper and how it goes through the printer."""

import re

from punchboard._core.diagnostics import BadValueError
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Point, Size
from punchboard._core.units import parse_length
from punchboard._core.words import unknown

PAPERS = {
    "a5": Size(148, 210),
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
    "a3": Size(297, 420),
}
_DUPLEX_SIDES = ("duplex", "duplex-short")
SIDES = (*_DUPLEX_SIDES, "fold", "fronts")
PACKINGS = ("straight", "tight")
MARKS = ("outer", "inner", "outline", "none")
USUAL_MARGIN = 5.0
USUAL_GUTTER = 5.0

SMALLEST_PAPER_SIDE = 50.0
LEAST_PRINTABLE = 30.0

_CUSTOM_PAPER = re.compile(r"([\d.]+)\s*([a-z]{2})?\s*[x×]\s*([\d.]+)\s*([a-z]{2})?")


@frozen
class PrintSettings:
    paper: Size
    sides: str
    back_offset: Point = (0, 0)  # Right and down, as the back page is read.
    margin: float = USUAL_MARGIN
    gutter: float = USUAL_GUTTER  # From the fold to the nearest ink.
    pack: str = "straight"
    marks: str = "outer"

    @property
    def has_backs(self) -> bool:
        return self.sides != "fronts"

    @property
    def is_duplex(self) -> bool:
        return self.sides in _DUPLEX_SIDES

    @property
    def flips_sideways(self) -> bool:
        """Whether a duplex sheet turns about its upright edge, like a page of a book."""
        is_portrait = self.paper.height >= self.paper.width
        return is_portrait == (self.sides == "duplex")

    @property
    def advice(self) -> str:
        name = next((name.title() for name, size in PAPERS.items() if size == self.paper), None)
        sides = {
            "duplex": "on both sides, flipping on the long edge",
            "duplex-short": "on both sides, flipping on the short edge",
            "fold": "on one side. Fold on the dashed line and glue, before you cut",
            "fronts": "on one side",
        }[self.sides]
        return f"Print on {name or self.paper} paper at 100% (actual size), {sides}."


def widest_margin(paper: Size) -> float:
    return (min(paper) - LEAST_PRINTABLE) / 2


def parse_paper(text: str) -> Size:
    """A paper's name, or `WxH` such as `210x280` or `8.5x11in`."""
    name = text.strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    custom = _CUSTOM_PAPER.fullmatch(name)
    if custom is None:
        fault = unknown("paper", text, PAPERS)
        raise BadValueError(f"{fault} (for any other, give its size, as 148x210)")
    width, width_unit, height, height_unit = custom.groups(default="")
    size = Size(
        parse_length(width + (width_unit or height_unit)), parse_length(height + height_unit)
    )
    if min(size) < SMALLEST_PAPER_SIDE:
        raise BadValueError(f"{size} is too small for a sheet; for inches, write 8.5x11in")
    return size
