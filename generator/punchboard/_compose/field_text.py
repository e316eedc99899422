"""A field as templates see it."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from punchboard._compose.lookups import Lookup
from punchboard._core.diagnostics import BadValueError
from punchboard._core.numbers import (
    ShownNumber,
    decimal_text,
    may_group_thousands,
    read_flag,
    read_number,
)
from punchboard._core.words import quoted
from punchboard._model.values import Raw

_CURRENCIES = "$€£¥₹ \xa0"


class FieldText(str):
    """Text that prints as typed (`007`, `1.10`, `no`) and still acts as a number or a flag.

    A blank counts as 0 and as false, as in a spreadsheet.
    """

    __slots__ = ()
    __hash__ = str.__hash__

    def as_number(self) -> int | float:
        number = self._number()
        if self._is_ambiguous():
            raise BadValueError(
                f"{quoted(self)} could be read two ways; leave out a comma that groups thousands, "
                "or use a point for decimals"
            )
        if number is None:
            raise BadValueError(f"{quoted(self)} is used as a number, but is not one")
        return number

    def is_number(self) -> bool:
        return self._number() is not None

    def is_figure(self) -> bool:
        """Whether it is plainly meant as a number, even one that could be read two ways."""
        return bool(self.strip()) and (self.is_number() or self._is_ambiguous())

    def _is_ambiguous(self) -> bool:
        return self._number() is None and may_group_thousands(self.strip(_CURRENCIES))

    def _number(self) -> int | float | None:
        if not self.strip():
            return 0
        if (number := read_number(self)) is not None:
            return number
        # As a spreadsheet exports money and percentages.
        if self.endswith("%") and (number := read_number(self.removesuffix("%"))) is not None:
            return number / 100
        return read_number(self.strip(_CURRENCIES))

    def _compare(self, other: object, compare: Callable[[Any, Any], bool]) -> bool:
        if isinstance(other, int | float):
            return compare(self.as_number(), other)
        if not isinstance(other, str):
            return compare(str(self), other)
        cell = field_text(other)
        if compare is operator.eq:
            are_numbers = isinstance(other, FieldText) and self.is_number() and cell.is_number()
        elif isinstance(other, FieldText):
            are_numbers = self.is_figure() or cell.is_figure()
        else:
            are_numbers = cell.is_figure()
        if are_numbers:
            return compare(self.as_number(), cell.as_number())
        return compare(str(self), str(other))

    def lower(self) -> "FieldText":
        """Jinja's `max`, `min` and `groupby` compare what this gives."""
        return self if self.is_number() else FieldText(super().lower())

    def __getitem__(self, index: Any) -> "FieldText":
        return FieldText(super().__getitem__(index))

    def __format__(self, specification: str) -> str:
        is_for_a_number = specification.endswith(("d", "f", "g", "%", ","))
        return format(self.as_number() if is_for_a_number else str(self), specification)

    def __bool__(self) -> bool:
        return read_flag(self) is not False and self._number() != 0

    def __eq__(self, other: object) -> bool:
        if isinstance(other, bool):
            return bool(self) == other
        if isinstance(other, int | float) and not (self.is_number() or self._is_ambiguous()):
            return False
        return self._compare(other, operator.eq)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: object) -> bool:
        return self._compare(other, operator.lt)

    def __le__(self, other: object) -> bool:
        return self._compare(other, operator.le)

    def __gt__(self, other: object) -> bool:
        return self._compare(other, operator.gt)

    def __ge__(self, other: object) -> bool:
        return self._compare(other, operator.ge)

    def __index__(self) -> int:
        number = self.as_number()
        if number != int(number):
            raise BadValueError(f"{quoted(self)} is not a whole number")
        return int(number)

    def __int__(self) -> int:
        return int(self.as_number())

    def __float__(self) -> float:
        return float(self.as_number())

    def __abs__(self) -> float:
        return abs(self.as_number())

    def __round__(self, digits: int | None = None) -> float:
        return round(self.as_number(), digits)

    def __mod__(self, other: Any) -> Any:
        """For the tests `odd`, `even` and `divisibleby`."""
        return self.as_number() % other if self.is_number() else str(self) % other

    def __radd__(self, other: Any) -> Any:
        """For the `sum` filter."""
        return other + str(self) if isinstance(other, str) else other + self.as_number()


class _ShownField(FieldText, ShownNumber):
    pass


def field_text(text: str) -> FieldText:
    if isinstance(text, ShownNumber):
        return _ShownField.of(text, text.value)
    return FieldText(text)


def as_field(value: object) -> object:
    return field_text(value) if isinstance(value, str) else value


def template_value(raw: Raw) -> object:
    if isinstance(raw, str):
        return field_text(raw)
    if isinstance(raw, Mapping):
        return Lookup({key: template_value(entry) for key, entry in raw.items()})
    return [template_value(entry) for entry in raw]


def result_text(value: object) -> str:
    """How a result prints. Jinja's undefined value raises its own error, on being iterated."""
    if isinstance(value, str):
        return str(value)
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return decimal_text(value, 9)
    if isinstance(value, Iterable) and not isinstance(value, Mapping | set):
        return ", ".join(result_text(entry) for entry in value)
    raise BadValueError("the result is not text, a number or a list")
