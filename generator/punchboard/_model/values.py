"""Parsers from what a user typed to typed values. Each raises `BadValueError` with the fix."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Box, Point
from punchboard._core.numbers import may_group_thousands, read_flag, read_number
from punchboard._core.units import POINTS_PER_MM, parse_length
from punchboard._core.words import quoted, unknown

# Text exactly as typed, or lists and mappings of it. `007` and `no` stay text until parsed.
Raw: TypeAlias = "str | tuple[Raw, ...] | Mapping[str, Raw]"

NAMED_BOXES = ("full", "trim", "safe")

_LARGEST_NUMBER = 1_000_000
_LARGEST_FONT_SIZE = 2000


def text(raw: Raw) -> str:
    if not isinstance(raw, str):
        raise BadValueError("expected one value, not a list or mapping; put text in quotes")
    return raw


def texts(raw: Raw) -> tuple[str, ...]:
    """One piece of text, or a list of them."""
    return tuple(text(entry) for entry in raw) if isinstance(raw, tuple) else (text(raw),)


def flag(raw: Raw) -> bool:
    value = read_flag(text(raw))
    if value is None:
        raise BadValueError(unknown("value", text(raw), ("true", "false")))
    return value


def number(raw: Raw) -> float:
    value = read_number(text(raw))
    if value is None:
        raise BadValueError(f"{quoted(text(raw))} is not a number")
    if abs(value) > _LARGEST_NUMBER:
        raise BadValueError(f"{text(raw)} is beyond the limit of {_LARGEST_NUMBER:,}")
    return value


def number_from_zero(raw: Raw) -> float:
    return _not_negative(number(raw), raw)


def positive_number(raw: Raw) -> float:
    value = number(raw)
    if value <= 0:
        raise BadValueError(f"{text(raw)} must be more than 0")
    return value


def fraction(raw: Raw) -> float:
    typed = text(raw).strip()
    value = number(typed[:-1]) / 100 if typed.endswith("%") else number(typed)
    if not 0 <= value <= 1:
        raise BadValueError(f"{typed} is out of range; use a number from 0 to 1, or a percentage")
    return value


def whole_number(least: int = 0, most: int = _LARGEST_NUMBER) -> Callable[[Raw], int]:
    def parse(raw: Raw) -> int:
        typed = text(raw).strip()
        if may_group_thousands(text(raw)):
            raise BadValueError(f"{quoted(typed)} could be read two ways; write digits only")
        value = read_number(text(raw))
        if value is None or value != int(value):
            raise BadValueError(f"{quoted(typed)} is not a whole number")
        if not least <= value <= most:
            raise BadValueError(f"{typed} is out of range; use a number from {least} to {most}")
        return int(value)

    return parse


def choice(what: str, choices: Iterable[str]) -> Callable[[Raw], str]:
    known = tuple(choices)

    def parse(raw: Raw) -> str:
        word = text(raw).strip().lower()
        if word not in known:
            raise BadValueError(unknown(what, text(raw), known))
        return word

    return parse


def length(raw: Raw) -> float:
    return parse_length(text(raw))


def distance(raw: Raw) -> float:
    """A length that cannot be negative."""
    return _not_negative(length(raw), raw)


def _not_negative(value: float, raw: Raw) -> float:
    if value < 0:
        raise BadValueError(f"{text(raw)} cannot be negative")
    return value


def font_size(raw: Raw) -> float:
    size = round(parse_length(text(raw), default_unit="pt") * POINTS_PER_MM, 6)
    if not 1 <= size <= _LARGEST_FONT_SIZE:
        raise BadValueError(f"a font size is from 1 to {_LARGEST_FONT_SIZE} points")
    return size


def point(raw: Raw) -> Point:
    if not isinstance(raw, tuple) or len(raw) != 2:
        raise BadValueError("a point is [x, y]")
    return (length(raw[0]), length(raw[1]))


def points(raw: Raw, least: int = 2) -> tuple[Point, ...]:
    if not isinstance(raw, tuple) or len(raw) < least:
        raise BadValueError(f"list {least} points or more, as [{', '.join(['[x, y]'] * least)}]")
    return tuple(point(entry) for entry in raw)


def box(raw: Raw) -> Box | str:
    """A box in numbers, or the name of one that depends on the piece."""
    if isinstance(raw, str) and raw.strip().isalpha():
        return choice("box", NAMED_BOXES)(raw)
    if not isinstance(raw, tuple) or len(raw) != 4:
        raise BadValueError("a box is [x, y, width, height], or full, trim or safe")
    return Box(length(raw[0]), length(raw[1]), distance(raw[2]), distance(raw[3]))
