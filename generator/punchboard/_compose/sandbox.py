"""The Jinja environment: what expressions may do, and how their results print."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sized
from functools import wraps
from typing import Any

from jinja2 import StrictUndefined, Undefined
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from punchboard._compose.allowance import spend, spend_on
from punchboard._compose.field_text import FieldText, as_field, result_text
from punchboard._compose.filters import FILTERS, is_blank
from punchboard._compose.guards import guard_call, guard_operator
from punchboard._compose.lookups import Lookup
from punchboard._compose.metering import COUNT_LOOP, COUNT_VALUE
from punchboard._core.words import quoted, unknown

# Those of Python whose work can be bounded.
_METHOD_NAMES = (
    "capitalize count cycle endswith find format get index isalpha isdigit items join keys ljust "
    "lower lstrip partition removeprefix removesuffix replace rjust rsplit rstrip split splitlines "
    "startswith strip title upper values zfill"
)
_METHODS = frozenset(_METHOD_NAMES.split())
_INSTANT_FILTERS = ("count", "length", "first", "last", "default", "d")
# These pass over a list's entries without looking into them. What they call counts for itself.
_SHALLOW_FILTERS = ("select", "selectattr", "reject", "rejectattr", "map", "list", "reverse")
_ICON = re.compile(r":[\w-]+: ?")


class _Sandbox(ImmutableSandboxedEnvironment):
    """Does arithmetic on fields as numbers, and counts its work."""

    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "%", "**"])
    intercepted_unops = frozenset(["+", "-"])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "+" and is_blank(left) and is_blank(right):
            return left  # It prints as nothing, and still counts as 0.
        if operator == "+" and isinstance(left, str) and isinstance(right, str):
            left, right = _addends(left, right)
        elif operator == "*":
            left, right = _factor(left), _factor(right)
        elif operator != "%" or type(left) is not str:  # A pattern takes a cell as it is.
            left, right = _operand(left), _operand(right)
        guard_operator(operator, left, right)
        return _counted(super().call_binop(context, operator, left, right))

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return super().call_unop(context, operator, _operand(arg))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        is_allowed = not callable(value) or attr in _METHODS
        return is_allowed and super().is_safe_attribute(obj, attr, value)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        for each in (function, *args):
            if isinstance(each, Undefined):
                each._fail_with_undefined_error()
        # The sandbox wraps `format` in a function of its own.
        method = getattr(function, "__wrapped__", function)
        name, subject = getattr(method, "__name__", ""), getattr(method, "__self__", None)
        named = [value for key, value in kwargs.items() if not key.startswith("_")]
        guard_call(name, None if isinstance(subject, dict) else subject, [*args, *named])
        return _counted(_like(subject, super().call(context, function, *args, **kwargs)))

    def getattr(self, obj: Any, attribute: str) -> Any:
        """In `constants.keys`, the user's name wins over Python's."""
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        if isinstance(obj, dict) and not hasattr(obj, attribute):
            return StrictUndefined(hint=unknown("field", attribute, map(str, obj)))
        if isinstance(obj, str) and not hasattr(obj, attribute):
            value = quoted(obj) if obj.strip() else "a blank"
            return StrictUndefined(hint=f"{value} is plain text, which has no {quoted(attribute)}")
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """A key may come from a cell, so a wrong one is reported at its row."""
        if isinstance(obj, dict) and argument not in obj:
            return StrictUndefined(hint=unknown("key", str(argument), map(str, obj)))
        return super().getitem(obj, argument)


def _operand(value: object) -> object:
    return value.as_number() if isinstance(value, FieldText) else value


def _addends(left: str, right: str) -> tuple[object, object]:
    """Two cells add as numbers if either is one. Any other text is joined."""
    cells = [each for each in (left, right) if isinstance(each, FieldText)]
    if len(cells) == 2 and any(cell.is_figure() for cell in cells):
        return _operand(left), _operand(right)
    return str(left), str(right)


def _factor(value: object) -> object:
    """A field of icons or symbols may be repeated. Twice `n/a` is a mistake, not `n/an/a`."""
    if not isinstance(value, FieldText):
        return value
    signs = _ICON.sub("", value)
    are_symbols = len(value) > 0 and all(unicodedata.category(each) == "So" for each in signs)
    return str(value) if are_symbols else value.as_number()


def _like(subject: object, result: object) -> object:
    """What is made from a cell, such as its parts, acts as a cell too."""
    if not isinstance(subject, FieldText):
        return result
    return list(map(as_field, result)) if isinstance(result, list | tuple) else as_field(result)


def _marked(value: object, mark: str, space: str) -> str:
    text = result_text(_counted(value)).strip()
    if mark == ":":
        text = "-".join(text.strip(":").split())
    return f"{mark}{text}{mark}{space}" if text else ""


def _counted(value: object) -> object:
    spend_on(value)
    return Lookup(value) if type(value) is dict else value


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
        is_shallow = name in _SHALLOW_FILTERS
        if is_shallow:
            spend(len(subject) if isinstance(subject, Sized) else 1)
        else:
            guard_call(name, subject, [*more, *named.values()])
        result = function(*args, **named)
        result = _like(subject, list(result) if isinstance(result, Iterator) else result)
        return result if is_shallow else _counted(result)

    return guarded


def _make_sandbox() -> _Sandbox:
    sandbox = _Sandbox(
        undefined=StrictUndefined,
        finalize=lambda value: result_text(_counted(value)),
        comment_start_string="\0",  # No comments: `{#` is ordinary text on a card.
        optimized=False,
    )
    sandbox.globals = {"range": sandbox.globals["range"], "min": min, "max": max}
    sandbox.filters = {name: _guarded(name, each) for name, each in FILTERS.items()}
    sandbox.filters |= {name: FILTERS[name] for name in _INSTANT_FILTERS}
    sandbox.filters |= {COUNT_VALUE: _counted, COUNT_LOOP: _counted_loop, "marked": _marked}
    sandbox.tests = {name: _guarded(name, each) for name, each in sandbox.tests.items()}
    return sandbox


SANDBOX = _make_sandbox()
