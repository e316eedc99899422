"""Limits on what one step of a template may make, checked before it is made."""

import re
from collections.abc import Sized

from punchboard._compose.allowance import spend_on
from punchboard._core.diagnostics import OverLimitError

LONGEST_RESULT = 100_000

_LARGEST_INTEGER_BITS = 4096
_LARGEST_EXPONENT = 64
_LARGEST_COUNT = 1000
_TAKES_A_COUNT = ("batch", "slice", "round", "zfill", "ljust", "rjust")
# A width of four digits, or one that is taken from an argument.
_WIDE_FIELD = re.compile(r"%(\([^)]*\))?[-+ #0-9.]*(\*|\d{4})|\{[^{}]*:[^{}]*(\{|\d{4})")


def require_small(is_small: bool) -> None:
    if not is_small:
        raise OverLimitError("the result is too large")


def guard_operator(operator: str, left: object, right: object) -> None:
    for first, second in ((left, right), (right, left)):
        if isinstance(first, int):
            require_small(first.bit_length() <= _LARGEST_INTEGER_BITS)
        if isinstance(first, Sized):
            times = second if operator == "*" and isinstance(second, int) else 1
            require_small(len(first) * times <= LONGEST_RESULT)
    if operator == "**" and isinstance(right, int | float):
        require_small(right <= _LARGEST_EXPONENT)
    if operator == "%" and isinstance(left, str):
        guard_call("format", left, [right])


def guard_call(name: str, subject: object, arguments: list[object]) -> None:
    """For a filter or a method."""
    length, given = spend_on(subject), sum(map(spend_on, arguments))
    if name in _TAKES_A_COUNT:
        counts = (_as_count(each) for each in arguments)
        require_small(all(abs(count) <= _LARGEST_COUNT for count in counts))
    elif name == "format":
        pattern = str(subject)
        require_small(not _WIDE_FIELD.search(pattern))
        require_small((pattern.count("%") + pattern.count("{")) * given <= 10 * LONGEST_RESULT)
    elif name in ("join", "replace"):
        require_small(length * given <= 100 * LONGEST_RESULT)
    elif name == "sum":
        # Summing lists copies them over and over.
        require_small(not any(isinstance(each, list | tuple) for each in arguments))


def _as_count(value: object) -> float:
    try:
        return float(value) if isinstance(value, str | int | float) else 0
    except ValueError:
        return 0
