"""The filters that templates may use, some of them changed to treat cells as a spreadsheet does."""

from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Decimal
from functools import partial
from typing import Any

from jinja2 import Environment, Undefined, filters, pass_environment

from punchboard._compose.field_text import FieldText, field_text

# Those whose work can be bounded, and that give the same result each time.
_UNCHANGED = (
    "abs batch capitalize count dictsort first format groupby items join last length list lower "
    "map max min reject rejectattr replace reverse select selectattr slice string sum title trim "
    "truncate unique upper wordcount"
)


def is_blank(value: object) -> bool:
    return isinstance(value, str) and not value.strip()


def _or_default(value: object, fallback: object = "", boolean: bool = False) -> object:
    """A blank field is missing too."""
    is_missing = isinstance(value, Undefined) or is_blank(value)
    return fallback if is_missing or (boolean and not value) else value


def _strictly(
    convert: Callable[..., object], value: object, *more: object, **named: object
) -> object:
    """Jinja's `int` and `float` give 0 for what is no number. That needs a stated default."""
    if isinstance(value, str) and not more and not named:
        value = field_text(value).as_number()
    return convert(value, *more, **named)


def _round(value: Any, precision: int = 0, method: Any = "common") -> float:
    """Halves go up, not to the even neighbour."""
    if method != "common":
        return filters.do_round(float(value), precision, method)
    step = Decimal(1).scaleb(-int(precision))
    return float(Decimal(f"{float(value):.15g}").quantize(step, ROUND_HALF_UP))


@pass_environment
def _sort(
    environment: Environment,
    entries: Iterable[Any],
    reverse: bool = False,
    case_sensitive: bool = False,
    attribute: str | int | None = None,
) -> list[Any]:
    """Numbers by their value, and then words, so that a cost of X comes last."""

    def rank(value: Any) -> tuple[bool, Any]:
        if isinstance(value, FieldText) and value.is_number():
            return (False, value.as_number())
        if isinstance(value, str):
            return (True, str(value) if case_sensitive else value.casefold())
        return (False, value)

    keys_of = filters.make_multi_attrgetter(environment, attribute)
    return sorted(entries, key=lambda entry: list(map(rank, keys_of(entry))), reverse=reverse)


FILTERS: dict[str, Any] = {
    **{name: filters.FILTERS[name] for name in _UNCHANGED.split()},
    "default": _or_default,
    "d": _or_default,
    "int": partial(_strictly, filters.do_int),
    "float": partial(_strictly, filters.do_float),
    "round": _round,
    "sort": _sort,
}
