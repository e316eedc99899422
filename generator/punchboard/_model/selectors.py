"""What a general rule is about: symbols, markers, and pieces chosen by their fields."""

from collections.abc import Iterator
from typing import TypeAlias

from punchboard._core.frozen import frozen
from punchboard._core.numbers import read_flag, read_number
from punchboard._core.words import listed
from punchboard._model import values
from punchboard._model.values import Raw

WALKABLE = "walkable"
ALL = "all"


@frozen
class Bounds:
    least: float | None = None
    most: float | None = None

    def __contains__(self, value: float) -> bool:
        is_enough = self.least is None or value >= self.least
        return is_enough and (self.most is None or value <= self.most)

    def __str__(self) -> str:
        if self.least == self.most:
            return f"exactly {self.least:g}"
        limits = (("at least", self.least), ("at most", self.most))
        return listed(f"{words} {limit:g}" for words, limit in limits if limit is not None)


@frozen
class FieldTest:
    """A field that has one of some values, or a number within bounds."""

    name: str
    wanted: tuple[str, ...] | Bounds

    def accepts(self, raw: Raw) -> bool:
        """A field that holds a list passes if any entry does."""
        entries = values.texts(raw)
        if isinstance(self.wanted, Bounds):
            return any(values.number(entry) in self.wanted for entry in entries if entry.strip())
        entries += tuple(part for entry in entries for part in listed_in(entry))
        return any(_is_same(entry, choice) for entry in entries for choice in self.wanted)

    def __str__(self) -> str:
        wanted = self.wanted if isinstance(self.wanted, Bounds) else listed(self.wanted, "or")
        return f"{self.name} {wanted}"


@frozen
class Having:
    """The pieces that pass every test, apart from those that `without` selects."""

    tests: tuple[FieldTest, ...]
    without: "Selector" = ()

    def __str__(self) -> str:
        parts = [*map(str, self.tests), *(f"not {term}" for term in self.without)]
        return f"({', '.join(parts)})"


Selector: TypeAlias = tuple[str | Having, ...]


def listed_in(cell: str) -> list[str]:
    """A spreadsheet writes a list with commas. `1,5` is one number."""
    if "," not in cell or read_number(cell) is not None:
        return []
    return [part.strip() for part in cell.split(",") if part.strip()]


def names_in(selector: Selector) -> Iterator[str]:
    for term in selector:
        yield from [term] if isinstance(term, str) else names_in(term.without)


def tests_in(selector: Selector) -> Iterator[FieldTest]:
    for term in selector:
        if isinstance(term, Having):
            yield from (*term.tests, *tests_in(term.without))


def in_words(selector: Selector) -> str:
    return "piece" if selector == (ALL,) else listed(selector, "or")


def _is_same(entry: str, choice: str) -> bool:
    """Spreadsheets spell one value in many ways, and leave a false flag blank."""
    if (flag := read_flag(choice)) is not None:
        return flag == read_flag(entry.strip() or "no")
    if (number := read_number(choice)) is not None:
        return number == read_number(entry)
    return entry.strip().casefold() == choice.strip().casefold()
