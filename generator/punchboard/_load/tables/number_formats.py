"""Excel's number formats. An XLSX file stores `007` as 7 and the format `000`."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

# Quoted text, an escaped sign, padding, a bracket, and anything else.
_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|.', re.IGNORECASE | re.DOTALL)
_DIGITS = ("0", "#", "?", ".", ",")
_CURRENCY = re.compile(r"\[\$([^-\]]*).*")
_MOMENT_PART = re.compile(
    r'"[^"]*"|\\.|\[[^\]]*\]|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL
)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_SIGNIFICANT_DIGITS = 15
_AMPLE_PRECISION = Context(prec=600)


class OddFormatError(Exception):
    """A format with conditions, scaling or the like, which would be shown wrongly."""


def shown_number(value: float, number_format: str) -> str:
    sections = _sections(number_format)
    if not sections[0] or "@" in sections[0]:
        return _general(value)
    if re.search(r"\[[<>=]", number_format) or {"E", "e"} & set(sections[0]):
        raise OddFormatError
    # The sections are for positive numbers, negative ones, zero and text.
    if value < 0 and len(sections) > 1:
        return _in_section(-value, sections[1])
    if value == 0 and len(sections) > 2:
        return _in_section(0, sections[2])
    shown = _in_section(abs(value), sections[0])
    return f"-{shown}" if value < 0 and re.search("[1-9]", shown) else shown


def shown_text(text: str, number_format: str) -> str:
    tokens = _sections(number_format)[-1] if "@" in number_format else []
    if "@" not in tokens:
        return text
    return "".join(text if token == "@" else _literal(token) for token in tokens)


@lru_cache(maxsize=256)
def _sections(number_format: str) -> list[list[str]]:
    # openpyxl's copy of Excel's accounting format has lost its semicolons.
    mended = number_format.replace(")_(", ");_(")
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(mended):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _general(value: float) -> str:
    return f"{Decimal(f'{value:.{_SIGNIFICANT_DIGITS}g}'):f}"


def _in_section(value: float, tokens: list[str]) -> str:
    value *= 100 ** min(2, tokens.count("%"))
    places = [
        index for index, each in enumerate(tokens) if each.lower() in (*_DIGITS[:3], "general")
    ]
    if not places:
        return "".join(map(_literal, tokens)).strip()
    first, end = places[0], places[-1] + 1
    first -= first > 0 and tokens[first - 1] == "."
    pattern = "".join(tokens[first:end])
    if tokens[end : end + 1] in ([","], ["/"]):
        raise OddFormatError
    if "/" in pattern:
        digits = _fraction(value, pattern)
    elif all(token in _DIGITS for token in tokens[first:end]):
        digits = _decimal(value, pattern)
    elif pattern.lower() == "general":
        digits = _general(value)
    else:
        raise OddFormatError
    return "".join([*map(_literal, tokens[:first]), digits, *map(_literal, tokens[end:])]).strip()


def _decimal(value: float, pattern: str) -> str:
    before, _, after = pattern.partition(".")
    step = Decimal(1).scaleb(-len(after))
    rounded = Decimal(_general(value)).quantize(step, ROUND_HALF_UP, _AMPLE_PRECISION)
    whole, _, part = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    whole = whole.lstrip("0").rjust(before.count("0"), "0")
    part = part.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{part}" if part else whole


def _fraction(value: float, pattern: str) -> str:
    above, _, below = pattern.partition("/")
    exact = Fraction(value).limit_denominator(10 ** max(1, len(below)) - 1)
    whole, rest = divmod(exact, 1) if " " in above else (0, exact)
    return " ".join(str(part) for part in (whole, rest) if part) or "0"


def _literal(token: str) -> str:
    if token.startswith("["):
        currency = _CURRENCY.fullmatch(token)
        return currency[1] if currency else ""
    if len(token) == 1:
        return token
    return "" if token[0] in "_*" else token[1:].removesuffix('"')


def shown_moment(value: datetime.date | datetime.time | datetime.timedelta, pattern: str) -> str:
    if isinstance(value, datetime.timedelta):
        if pattern != "General" and not re.fullmatch(r"\[h+\]:mm(:ss)?(;@)?", pattern):
            raise OddFormatError
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (
            f":{seconds:02}" if seconds or "s" in pattern else ""
        )
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value)
    elif not isinstance(value, datetime.datetime):
        value = datetime.datetime.combine(value, datetime.time())

    tokens = _MOMENT_PART.findall(pattern.partition(";")[0])
    units = [token[0].lower() for token in tokens if token[0].lower() in "ymdhs"]
    shown, position = [], 0
    for token in tokens:
        unit = token[0].lower()
        if unit in "ymdhs":
            # An m is minutes after hours or before seconds, and months anywhere else.
            is_clock = units[position - 1 : position] == ["h"] or units[position + 1 :][:1] == ["s"]
            unit = "minute" if unit == "m" and is_clock else unit
            shown.append(_moment_part(value, unit, len(token), "am/pm" in pattern.lower()))
            position += 1
        else:
            shown.append(("AM", "PM")[value.hour // 12] if unit == "a" else _literal(token))
    return "".join(shown).strip()


def _moment_part(moment: datetime.datetime, unit: str, length: int, is_twelve_hour: bool) -> str:
    if unit == "y":
        return f"{moment.year:04}"[2 if length <= 2 else 0 :]
    if length > 2 and unit in ("m", "d"):
        name = _MONTHS.split()[moment.month - 1] if unit == "m" else _DAYS.split()[moment.weekday()]
        return name[:3] if length == 3 else name
    hour = (moment.hour % 12 or 12) if is_twelve_hour else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "minute": moment.minute}
    return str(numbers.get(unit, moment.second)).zfill(min(length, 2))
