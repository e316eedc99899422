"""The Jinja environment: what expressions may do, and how their results print."""

from collections.abc import Callable, Iterable, Mapping, Sized
from functools import partial
from typing import Any, TypeGuard

from jinja2 import StrictUndefined, Undefined
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from punchboard._compose.field_text import FieldText
from punchboard._core.diagnostics import BadValueError
from punchboard._core.numbers import decimal_text
from punchboard._core.words import field_name, unknown

LONGEST_RESULT = 100_000
_LARGEST_INTEGER_BITS = 4096
_LARGEST_EXPONENT = 64


class _Sandbox(ImmutableSandboxedEnvironment):
    """Does arithmetic on fields as numbers, and keeps results small."""

    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "%", "**"])
    intercepted_unops = frozenset(["+", "-"])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "+" and _is_blank(left) and _is_blank(right):
            return left  # It prints as nothing, and still counts as 0.
        if operator == "+" and _are_words(left, right):
            left, right = str(left), str(right)
        else:
            left, right = _operand(left), _operand(right)
        _refuse_huge(operator, left, right)
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """In `constants.keys`, the user's name wins over Python's."""
        if not isinstance(obj, dict):
            return super().getattr(obj, attribute)
        for key in (attribute, field_name(attribute)):
            if key in obj:
                return obj[key]
        if hasattr(obj, attribute):
            return super().getattr(obj, attribute)
        return StrictUndefined(hint=unknown("field", attribute, map(str, obj)))

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return super().call_unop(context, operator, _operand(arg))


def _are_words(left: object, right: object) -> bool:
    are_text = isinstance(left, str) and isinstance(right, str)
    return are_text and not (_is_number(left) and _is_number(right))


def _is_blank(value: object) -> bool:
    return isinstance(value, str) and not value.strip()


def _is_number(value: object) -> TypeGuard[FieldText]:
    return isinstance(value, FieldText) and value.is_number()


def _operand(value: object) -> object:
    return value.as_number() if _is_number(value) else value


def _refuse_huge(operator: str, left: object, right: object) -> None:
    for first, second in ((left, right), (right, left)):
        is_long = isinstance(first, Sized) and len(first) > LONGEST_RESULT
        is_large = isinstance(first, int) and first.bit_length() > _LARGEST_INTEGER_BITS
        if operator == "*" and isinstance(first, Sized) and isinstance(second, int):
            is_long = len(first) * second > LONGEST_RESULT
        if is_long or is_large:
            raise BadValueError("the result is too large")
    if operator == "**" and isinstance(right, int | float) and right > _LARGEST_EXPONENT:
        raise BadValueError("the result is too large")


def result_text(value: object) -> str:
    """How a result prints."""
    if isinstance(value, str | Undefined):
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


def _or_default(value: object, fallback: object = "", boolean: bool = False) -> object:
    """Jinja's `default`, for which a blank field is also missing."""
    is_missing = isinstance(value, Undefined) or _is_blank(value)
    return fallback if is_missing or (boolean and not value) else value


def _strictly(
    convert: Callable[..., object], value: object, *more: object, **named: object
) -> object:
    """Jinja's `int` and `float` give 0 for what is no number. That needs a stated default."""
    if isinstance(value, str) and not more and not named:
        value = FieldText(value).as_number()
    return convert(value, *more, **named)


def _make_sandbox() -> _Sandbox:
    # No comments: `{#` is ordinary text on a card.
    sandbox = _Sandbox(undefined=StrictUndefined, finalize=result_text, comment_start_string="\0")
    sandbox.globals = {"range": sandbox.globals["range"], "min": min, "max": max}
    sandbox.filters["default"] = sandbox.filters["d"] = _or_default
    for name in ("int", "float"):
        sandbox.filters[name] = partial(_strictly, sandbox.filters[name])
    del sandbox.filters["random"]  # The same input must give the same bytes.
    return sandbox


SANDBOX = _make_sandbox()
