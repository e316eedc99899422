"""Lengths. Everything inside Punchboard is in millimetres; font sizes are in points."""

import re

from punchboard._core.diagnostics import BadValueError
from punchboard._core.numbers import read_number
from punchboard._core.words import quoted, unknown

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72
POINTS_PER_MM = 72 / MM_PER_INCH
LONGEST_LENGTH = 5000.0

_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": MM_PER_INCH, "pt": MM_PER_POINT}
_NUMBER_AND_UNIT = re.compile(r"(.*?)\s*([a-zA-Z]*)", re.DOTALL)


def parse_length(text: str, default_unit: str = "mm") -> float:
    """Millimetres from `12`, `2.5in` or `9pt`."""
    match = _NUMBER_AND_UNIT.fullmatch(text.strip())
    number = read_number(match[1]) if match else None
    if match is None or number is None:
        raise BadValueError(f"{quoted(text)} is not a length; write it like 12, 2.5in or 9pt")
    unit = match[2].lower() or default_unit
    if unit not in _MM_PER_UNIT:
        raise BadValueError(unknown("unit", unit, _MM_PER_UNIT))
    length = number * _MM_PER_UNIT[unit]
    if abs(length) > LONGEST_LENGTH:
        raise BadValueError(f"{quoted(text)} is beyond the limit of {LONGEST_LENGTH:g} mm")
    return length
