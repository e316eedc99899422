"""Numbers as people type them."""

import re
from typing import Self

# A comma before exactly three digits may group thousands, so it is not read as a decimal comma.
_DECIMAL_COMMA = re.compile(r"[+-]?(\d+,(\d{1,2}|\d{4,})|0,\d+)", re.ASCII)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_PLAIN_SIGNS = {0xFF10 + digit: str(digit) for digit in range(10)} | {ord("\N{MINUS SIGN}"): "-"}
# How spreadsheets in other languages write a flag to CSV.
_EXPORTED_TRUE = ("WAHR", "VRAI", "VERDADERO", "VERDADEIRO", "VERO", "WAAR", "PRAWDA")
_EXPORTED_FALSE = ("FALSCH", "FAUX", "FALSO", "ONWAAR", "FAŁSZ")
_INTEGER = re.compile(r"[+-]?\d{1,18}", re.ASCII)
_DECIMAL = re.compile(r"[+-]?(\d{1,18}\.?\d*|\.\d+)(e[+-]\d\d)?", re.ASCII | re.IGNORECASE)


class ShownNumber(str):
    """A workbook's number as its cell shows it, such as `25%` or `$1,200`."""

    value: int | float

    @classmethod
    def of(cls, text: str, value: float) -> Self:
        shown = cls(text)
        shown.value = int(value) if value % 1 == 0 else float(f"{value:.15g}")
        return shown


def may_group_thousands(text: str) -> bool:
    return _MAYBE_THOUSANDS.fullmatch(text.strip()) is not None and not isinstance(
        text, ShownNumber
    )


def read_number(text: str) -> int | float | None:
    """The number that `text` spells, or None."""
    if isinstance(text, ShownNumber):
        return text.value
    text = text.strip().translate(_PLAIN_SIGNS)
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    return float(text) if _DECIMAL.fullmatch(text) else None


def read_flag(text: str) -> bool | None:
    """The truth value that `text` spells, or None."""
    word = text.strip().lower()
    if word in ("true", "yes") or text in _EXPORTED_TRUE:
        return True
    if word in ("false", "no") or text in _EXPORTED_FALSE:
        return False
    return None


def decimal_text(value: float, places: int) -> str:
    """`value` with no exponent, no trailing zeros and no minus sign on zero."""
    return f"{round(value, places) + 0:.{places}f}".rstrip("0").rstrip(".")
