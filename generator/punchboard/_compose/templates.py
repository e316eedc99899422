"""Sandboxed Jinja expressions over an item's fields."""

import re
from collections.abc import Callable, Iterable, Mapping, Sized
from functools import lru_cache, partial
from typing import Any, TypeGuard

from jinja2 import StrictUndefined, TemplateSyntaxError, Undefined, UndefinedError, meta
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from punchboard._compose.field_text import FieldText
from punchboard._core.diagnostics import BadValueError
from punchboard._core.numbers import decimal_text
from punchboard._core.words import field_name, quoted, unknown
from punchboard._model.values import Raw

Scope = Mapping[str, object]

_LONGEST_RESULT = 100_000
_LARGEST_INTEGER_BITS = 4096
_LARGEST_EXPONENT = 64
_ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_TWO_WORDS = re.compile(r"\s*\w+( \w+)+\s*")
_BRACED = re.compile(r"\{[{%](.*?)[%}]\}", re.DOTALL)


class BadTemplateError(BadValueError):
    """A fault in the template itself, which every item would meet."""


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
        is_long = isinstance(first, Sized) and len(first) > _LONGEST_RESULT
        is_large = isinstance(first, int) and first.bit_length() > _LARGEST_INTEGER_BITS
        if operator == "*" and isinstance(first, Sized) and isinstance(second, int):
            is_long = len(first) * second > _LONGEST_RESULT
        if is_long or is_large:
            raise BadValueError("the result is too large")
    if operator == "**" and isinstance(right, int | float) and right > _LARGEST_EXPONENT:
        raise BadValueError("the result is too large")


def _as_text(value: object) -> str:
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
        return ", ".join(_as_text(entry) for entry in value)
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
    sandbox = _Sandbox(undefined=StrictUndefined, finalize=_as_text, comment_start_string="\0")
    sandbox.globals = {"range": sandbox.globals["range"], "min": min, "max": max}
    sandbox.filters["default"] = sandbox.filters["d"] = _or_default
    for name in ("int", "float"):
        sandbox.filters[name] = partial(_strictly, sandbox.filters[name])
    del sandbox.filters["random"]  # The same input must give the same bytes.
    return sandbox


_SANDBOX = _make_sandbox()


def evaluate(expression: str, scope: Scope) -> object:
    """The value of an expression, written with or without its braces."""
    braced = _ONE_EXPRESSION.fullmatch(expression.strip())
    return _run(braced[1] if braced else expression, scope, is_expression=True)


def fill(source: Raw, scope: Scope) -> object:
    """`source` with its templates filled in. A lone `{{ }}` keeps the type of its value."""
    if isinstance(source, tuple):
        return [fill(entry, scope) for entry in source]
    if isinstance(source, Mapping):
        return {key: fill(entry, scope) for key, entry in source.items()}
    if "{{" not in source and "{%" not in source:
        return FieldText(source)
    if _ONE_EXPRESSION.fullmatch(source):
        return evaluate(source, scope)
    return _run(source, scope, is_expression=False)


def fill_raw(source: Raw, scope: Scope, as_text: bool) -> Raw:
    """`source` filled in, as if the user had typed the result."""
    value = fill(source, scope)
    return _as_text(value) if as_text else _as_raw(value)


def _as_raw(value: object) -> Raw:
    if isinstance(value, list | tuple):
        return tuple(_as_raw(entry) for entry in value)
    return _as_text(value)


def _run(source: str, scope: Scope, is_expression: bool) -> object:
    run, names = _compile(source, is_expression)
    variables = {name: _look_up(name, scope) for name in names}
    try:
        return _settled(run(variables))
    except UndefinedError as error:
        is_unknown_field = str(error).startswith("unknown field")
        raise (BadTemplateError if is_unknown_field else BadValueError)(str(error)) from None
    except BadValueError:
        raise
    except Exception as error:  # An expression can raise whatever Python can.
        raise BadValueError(f"cannot work out {quoted(source.strip())}: {error}") from None


def _settled(value: object) -> object:
    """The value with nothing lazy or undefined left in it, so that its faults show now."""
    if isinstance(value, Undefined):
        return str(value)
    if isinstance(value, Sized) and len(value) > _LONGEST_RESULT:
        raise BadValueError("the result is too large")
    if isinstance(value, Mapping):
        return {key: _settled(entry) for key, entry in value.items()}
    if isinstance(value, str):
        # So that the parts of `"2 4".split()` still compare as numbers.
        return FieldText(value)
    if isinstance(value, Iterable) and not isinstance(value, set):
        return [_settled(entry) for entry in value]
    return value


def _look_up(name: str, scope: Scope) -> object:
    key = field_name(name)
    if key in scope:
        return scope[key]
    if name in _SANDBOX.globals:
        return _SANDBOX.globals[name]
    return StrictUndefined(hint=unknown("field", name, scope))


@lru_cache(maxsize=4096)
def _compile(source: str, is_expression: bool) -> tuple[Callable[[Scope], object], frozenset[str]]:
    """The template as a function, and the names that it reads."""
    try:
        tree = _SANDBOX.parse(f"{{{{ {source} }}}}" if is_expression else source)
        # A column may be called range, min or max, so those are looked up like any other name.
        names = frozenset(meta.find_undeclared_variables(tree) | set(_SANDBOX.globals))
        if is_expression:
            return _SANDBOX.compile_expression(source, undefined_to_none=False), names
        return _SANDBOX.from_string(source).render, names
    except TemplateSyntaxError as error:
        fault = (error.message or "").rstrip(".")
    except (RecursionError, SyntaxError, MemoryError, ValueError):
        fault = "it is too long or too deeply nested"
    if _TWO_WORDS.fullmatch(source):
        fault = f"write a column's name with _, as {{{{ {field_name(source)} }}}}"
    raise BadTemplateError(f"cannot read the template {quoted(source.strip())}: {fault}")


def fields_in(source: Raw) -> list[str]:
    """The words of a template that could be fields, for saying which one is at fault."""
    inside_braces = _BRACED.findall(str(source)) or [str(source)]
    words = (word for part in inside_braces for word in re.findall(r"\w+", part))
    return list(dict.fromkeys(field_name(word) for word in words))
