"""Shorthand for reportlab's PDF objects. A plain string is written as it stands."""

import math
import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc

from punchboard._core.colors import Color
from punchboard._core.geometry import Box, Point, Transform
from punchboard._core.numbers import decimal_text
from punchboard._core.units import POINTS_PER_MM

_AMPLE_POINTS = 32_000  # Over twice the longest piece.
# Of zlib. The usual 6 takes 40% longer than 5 to save 3%, and 5 nearly twice as long as 3 for 9%.
TIGHT, QUICK = 5, 3

numbers: Callable[..., str] = fp_str


class Resource(NamedTuple):
    """What operators refer to by name."""

    kind: str
    target: Any


class Resources(pdfdoc.PDFObject):  # type: ignore[misc]
    """Those of a page or a form. Their names are plain, and need none of reportlab's escaping."""

    def __init__(self, by_name: Mapping[str, Resource]) -> None:
        self._by_name = by_name

    def format(self, document: Any) -> bytes:
        written: dict[str, str] = document.resources
        by_kind: dict[str, list[str]] = {}
        for name, (kind, target) in self._by_name.items():
            if name not in written:
                written[name] = f"/{name} {pdfdoc.format(target, document).decode('ascii')}"
            by_kind.setdefault(kind, []).append(written[name])
        kinds = (f"/{kind} << {' '.join(entries)} >>" for kind, entries in by_kind.items())
        return f"<< {' '.join(kinds)} >>".encode("ascii")


def stored_once(pdf_object: Any) -> Any:
    """It becomes an object of the file when something first refers to it, as a stream does."""
    setattr(pdf_object, pdfdoc.__RefOnly__, True)
    return pdf_object


def dictionary(**entries: object) -> Any:
    return pdfdoc.PDFDictionary(entries)


def array(entries: Iterable[object]) -> Any:
    return pdfdoc.PDFArray(list(entries))


def stream(content: bytes, level: int = TIGHT, /, **entries: object) -> Any:
    """Compressed, unless it names a filter of its own."""
    if "Filter" not in entries:
        content, entries["Filter"] = zlib.compress(content, level), "/FlateDecode"
    return pdfdoc.PDFStream(dictionary(**entries), content)


@lru_cache(maxsize=256)
def channels(color: Color) -> str:
    return numbers(color.red / 255, color.green / 255, color.blue / 255)


def in_points(point: Point) -> Point:
    """PDF's y axis points up. Each page's origin is moved to its top left."""
    return (point[0] * POINTS_PER_MM, -point[1] * POINTS_PER_MM)


def ample_bounds(extent: Box) -> str:
    """Of a form, which they must never clip. Art is in units of its own, which can be many."""
    farthest = max(abs(number) for corner in extent.corners for number in in_points(corner))
    side = max(_AMPLE_POINTS, math.ceil(farthest))
    return f"[-{side} -{side} {side} {side}]"


def matrix(transform: Transform) -> str:
    return " ".join(map(in_full, transform)) + " cm"


@lru_cache(maxsize=1024)
def in_full(number: float) -> str:
    """Six decimals are too few to scale a large picture."""
    return decimal_text(number, 9)
