"""Plain colour around a rectangular face, where that is better than its mirror image."""

import math
from collections import Counter
from collections.abc import Iterator

from PIL import Image

from punchboard._core.units import MM_PER_INCH
from punchboard._export.gamecrafter.fits import Fit
from punchboard._export.gamecrafter.products import DPI

# No more bleed than this is left on a finished piece. A wider margin is a plain border.
WIDEST_BLEED_SHOWN = 1.0

_PIXELS_PAST_A_HAIRLINE = 4
_LEVELS_IN_ONE_COLOR = 12  # A JPEG's flat colours vary a little.

_Edges = tuple[int, int, int, int]  # Left, top, right and bottom, in pixels.


def fill_margins(image: Image.Image, fit: Fit) -> None:
    """A border takes its edge's commonest colour, and a frame of one colour runs on."""
    if fit.component.cut.shape != "rect":
        return
    sides = list(zip(fit.size, fit.margins, strict=True))
    (width, beside), (height, above) = reversed(sides) if fit.is_turned else sides
    left = _pixels_outside(image.width, width, beside, fit)
    top = _pixels_outside(image.height, height, above, fit)
    margins = (beside, beside, above, above)
    # Borders come last, so that they reach the corners.
    for margin, (edge, outside) in sorted(zip(margins, _sides(image, left, top), strict=True)):
        strip = image.crop(edge)
        if margin > WIDEST_BLEED_SHOWN or _is_one_color(strip):
            image.paste(_commonest_color(strip), outside)


def _pixels_outside(whole: int, length: float, margin: float, fit: Fit) -> int:
    """At each end of the face and of its own bleed, which a border replaces."""
    bleed = 0 if margin > WIDEST_BLEED_SHOWN else fit.component.bleed * fit.scale
    drawn = (length + 2 * bleed) / MM_PER_INCH * DPI
    # A pixel that is only partly the face's counts as outside.
    return max(math.ceil(round((whole - drawn) / 2, 3)), 0)


def _sides(image: Image.Image, left: int, top: int) -> Iterator[tuple[_Edges, _Edges]]:
    """A line along the left, right, top and bottom of the face, each with what lies beyond."""
    width, height = image.size
    right, bottom = width - left, height - top
    inset = _PIXELS_PAST_A_HAIRLINE
    for x, start, end in ((left + inset, 0, left), (right - inset - 1, right, width)):
        yield (x, top + inset, x + 1, bottom - inset), (start, 0, end, height)
    for y, start, end in ((top + inset, 0, top), (bottom - inset - 1, bottom, height)):
        yield (left + inset, y, right - inset, y + 1), (0, start, width, end)


def _is_one_color(strip: Image.Image) -> bool:
    channels = (channel.tobytes() for channel in strip.split())
    return all(max(levels) - min(levels) <= _LEVELS_IN_ONE_COLOR for levels in channels)


def _commonest_color(strip: Image.Image) -> tuple[int, ...]:
    colors = Counter(zip(*(channel.tobytes() for channel in strip.split()), strict=True))
    return colors.most_common(1)[0][0]
