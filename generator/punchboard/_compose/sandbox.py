"""The Jinja environment: what expressions may do, and how their results print."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial, wraps
from typing import Any, TypeGuard, TypeVar

from jinja2 import StrictUndefined, Undefined
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from punchboard._compose.allowance import spend, spend_on
from punchboard._compose.field_text import FieldText, field_text
from punchboard._compose.guards import guard_call, guard_operator
from punchboard._compose.metering import COUNT_LOOP, COUNT_VALUE
from punchboard._core.diagnostics import BadValueError
from punchboard._core.numbers import decimal_text
from punchboard._core.words import field_name, unknown

T = TypeVar("T")

# Those of Jinja and of Python whose work can be bounded, and that give the same result each time.
_FILTERS = (
    "abs batch capitalize count default d dictsort first float format groupby int items join last "
    "length list lower map max min reject rejectattr replace reverse round select selectattr slice "
    "sort string sum title trim truncate unique upper wordcount"
)
_ICON = re.compile(r":[\w-]+: ?")
_INSTANT = ("count", "length", "first", "last", "default", "d")
_METHODS = (
    "capitalize count cycle endswith find format get index isalpha isdigit items join keys ljust "
    "lower lstrip partition removeprefix removesuffix replace rjust rsplit rstrip split splitlines "
    "startswith strip title upper values zfill"
)


class _Sandbox(ImmutableSandboxedEnvironment):
    """Does arithmetic on fields as numbers, and keeps results small."""

    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "%", "**"])
    intercepted_unops = frozenset(["+", "-"])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "+" and _is_blank(left) and _is_blank(right):
            return left  # It prints as nothing, and still counts as 0.
        if operator == "+" and _are_words(left, right):
            left, right = str(left), str(right)
        elif operator == "*":
            left, right = _factor(left), _factor(right)
        else:
            left, right = _operand(left), _operand(right)
        guard_operator(operator, left, right)
        return _counted(super().call_binop(context, operator, left, right))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        is_allowed = not callable(value) or attr in _METHODS.split()
        return is_allowed and super().is_safe_attribute(obj, attr, value)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        for each in (function, *args):
            if isinstance(each, Undefined):
                each._fail_with_undefined_error()
        # The sandbox wraps `format` in a function of its own.
        method = getattr(function, "__wrapped__", function)
        named = [value for key, value in kwargs.items() if not key.startswith("_")]
        guard_call(
            getattr(method, "__name__", ""), getattr(method, "__self__", None), [*args, *named]
        )
        return _counted(super().call(context, function, *args, **kwargs))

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


def _factor(value: object) -> object:
    """A field of icons or symbols may be repeated. Twice `n/a` is a mistake, not `n/an/a`."""
    if not isinstance(value, FieldText):
        return value
    signs = _ICON.sub("", value)
    are_symbols = len(value) > 0 and all(unicodedata.category(each) == "So" for each in signs)
    return str(value) if are_symbols else value.as_number()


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
        value = field_text(value).as_number()
    return convert(value, *more, **named)


def _counted(value: T) -> T:
    spend_on(value)
    return value


def _counted_loop(entries: Iterable[object], each_turn: int) -> list[object]:
    listed = list(entries)
    spend(len(listed) * each_turn)
    return listed


def _guarded(name: str, function: Any) -> Callable[..., object]:
    """A filter or a test that counts its work, and does it all at once."""

    @wraps(function)
    def guarded(*args: object, **named: object) -> object:
        # Jinja passes some filters a context before their subject.
        subject, *more = args[1:] if hasattr(function, "jinja_pass_arg") else args
        guard_call(name, subject, [*more, *named.values()])
        result = function(*args, **named)
        return _counted(list(result) if isinstance(result, Iterator) else result)

    return guarded


def _make_sandbox() -> _Sandbox:
    sandbox = _Sandbox(
        undefined=StrictUndefined,
        finalize=lambda value: result_text(_counted(value)),
        comment_start_string="\0",  # No comments: `{#` is ordinary text on a card.
        optimized=False,
    )
    sandbox.globals = {"range": sandbox.globals["range"], "min": min, "max": max}
    filters = {name: sandbox.filters[name] for name in _FILTERS.split()}
    filters |= dict.fromkeys(("default", "d"), _or_default)
    filters |= {name: partial(_strictly, filters[name]) for name in ("int", "float")}
    sandbox.filters = {
        name: each if name in _INSTANT else _guarded(name, each) for name, each in filters.items()
    }
    sandbox.filters |= {COUNT_VALUE: _counted, COUNT_LOOP: _counted_loop}
    sandbox.tests = {name: _guarded(name, each) for name, each in sandbox.tests.items()}
    return sandbox


SANDBOX = _make_sandbox()
