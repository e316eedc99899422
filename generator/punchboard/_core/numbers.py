"""Numbers as people type them."""

import re

# A comma before exactly three digits may group thousands, so it is not read as a decimal comma.
_DECIMAL_COMMA = re.compile(r"[+-]?\d+,(\d{1,2}|\d{4,})", re.ASCII)
_INTEGER = re.compile(r"[+-]?\d{1,18}", re.ASCII)
_DECIMAL = re.compile(r"[+-]?(\d{1,18}\.?\d*|\.\d+)(e[+-]\d\d)?", re.ASCII | re.IGNORECASE)


def read_number(text: str) -> int | float | None:
    """The number that `text` spells, or None."""
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    return float(text) if _DECIMAL.fullmatch(text) else None


def read_flag(text: str) -> bool | None:
    """The truth value that `text` spells, or None."""
    word = text.strip().lower()
    if word in ("true", "yes"):
        return True
    if word in ("false", "no"):
        return False
    return None


def decimal_text(value: float, places: int) -> str:
    """`value` with no exponent, no trailing zeros and no minus sign on zero."""
    return f"{round(value, places) + 0:.{places}f}".rstrip("0").rstrip(".")
