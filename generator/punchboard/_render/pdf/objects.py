"""Shorthand for reportlab's PDF objects. A plain string is written as it stands."""

import zlib
from collections.abc import Iterable
from typing import Any

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc

from punchboard._core.colors import Color
from punchboard._core.geometry import Point, Transform
from punchboard._core.numbers import decimal_text
from punchboard._core.units import POINTS_PER_MM

# A form is clipped by its placement, not by its own bounds, which only need to be ample.
AMPLE_BOUNDS = "[-32000 -32000 32000 32000]"


def dictionary(**entries: object) -> Any:
    return pdfdoc.PDFDictionary(entries)


def array(entries: Iterable[object]) -> Any:
    return pdfdoc.PDFArray(list(entries))


def stream(content: bytes, **entries: object) -> Any:
    """Compressed, unless it names a filter of its own."""
    if "Filter" not in entries:
        content, entries["Filter"] = zlib.compress(content), "/FlateDecode"
    return pdfdoc.PDFStream(dictionary(**entries), content)


def numbers(*values: float) -> str:
    text: str = fp_str(*values)
    return text


def channels(color: Color) -> str:
    return numbers(color.red / 255, color.green / 255, color.blue / 255)


def in_points(point: Point) -> Point:
    """PDF's y axis points up. Each page's origin is moved to its top left."""
    return (point[0] * POINTS_PER_MM, -point[1] * POINTS_PER_MM)


def matrix(transform: Transform) -> str:
    # Written in full, since six decimals are too few to scale a large picture.
    return " ".join(decimal_text(number, 9) for number in transform) + " cm"
