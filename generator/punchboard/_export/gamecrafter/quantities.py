"""The list of what to order, as a CSV file that a spreadsheet opens safely."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from punchboard._export.gamecrafter.entries import Entry

NOT_MADE = "not made"

_HEADINGS = ("component", "product", "item", "front file", "back file", "quantity")
_FORMULA_STARTS = ("=", "+", "-", "@")
_TRUTH_VALUES = ("true", "false")
_DATE_WORDS = re.compile(
    r"\b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|[ap]m)\b"
)
_FIGURES = re.compile(r"[\d\s.,:/%$€£()-]+(?:e[+-]?\d+)?")
_SHOWN_AS_TYPED = re.compile(r"0|[1-9][0-9]{0,10}")


def quantities_csv(entries: Iterable[Entry]) -> bytes:
    """Excel needs the byte-order mark to read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADINGS)
    for entry in entries:
        product = entry.front.fit.product.name if entry.front else NOT_MADE
        files = (upload.name if upload else "" for upload in (entry.front, entry.back))
        component, item = _as_text(entry.component), _as_text(entry.item)
        writer.writerow((component, product, item, *files, entry.quantity))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(words: str) -> str:
    return f"'{words}" if _would_be_misread(words) else words


def _would_be_misread(words: str) -> bool:
    """As a formula, a truth value, a date, or a number that is then shown in another way."""
    plain = unicodedata.normalize("NFKC", words).strip().lower()
    if plain.startswith(_FORMULA_STARTS) or plain in _TRUTH_VALUES:
        return True
    if _SHOWN_AS_TYPED.fullmatch(words) or not any(map(str.isdigit, plain)):
        return False
    return _FIGURES.fullmatch(_DATE_WORDS.sub("", plain)) is not None
