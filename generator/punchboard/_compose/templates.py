"""Templates filled in from an item's fields."""

import re
from collections.abc import Mapping
from functools import lru_cache

from punchboard._compose.allowance import spend_on
from punchboard._compose.field_text import FieldText, result_text
from punchboard._compose.guards import LONGEST_RESULT, require_small
from punchboard._compose.lookups import Lookup
from punchboard._core.diagnostics import BadValueError
from punchboard._core.late_imports import imported_late
from punchboard._core.words import field_name
from punchboard._model.values import Raw

Scope = Mapping[str, object]

_ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_MARKED_UP = re.compile(r"(?<![\w*}\\])(\*{1,3}|:)\{\{(?!-)([^{}]*[^{}-])\}\}\1(?![*{])( ?)")
_RAW_BLOCK = re.compile(r"\{%[-+]?\s*raw\b")
# A name in braces, unless it is one of Jinja's own words.
_FIELD = re.compile(r"\{\{ *(?!(?:true|false|none|not|self) *\}\})([a-z_][a-z0-9_]*) *\}\}")
# Jinja takes these for its own, or changes them.
_NOT_LITERAL = re.compile(r"[{\r\0]|\n\Z")
_BRACED = re.compile(r"\{[{%](.*?)[%}]\}", re.DOTALL)

_NO_FIELD = " "  # No field's name has a space in it.

_run_expression = imported_late("punchboard._compose.jinja_templates", "run_expression")
_run_template = imported_late("punchboard._compose.jinja_templates", "run_template")


class BadTemplateError(BadValueError):
    """A fault in the template itself, which every item would meet."""


def evaluate(expression: str, scope: Scope) -> object:
    """The value of an expression, written with or without its braces."""
    braced = _ONE_EXPRESSION.fullmatch(expression.strip())
    return _run_expression(braced[1] if braced else expression, scope)


def fill(source: Raw, scope: Scope) -> object:
    """`source` with its templates filled in. A lone `{{ }}` keeps the type of its value."""
    if isinstance(source, tuple):
        return [fill(entry, scope) for entry in source]
    if not isinstance(source, str):
        return Lookup({key: fill(entry, scope) for key, entry in source.items()})
    if "{{" not in source and "{%" not in source:
        return FieldText(source)
    if isinstance(value := scope.get(_lone_field(source)), str):
        return value
    if _ONE_EXPRESSION.fullmatch(source):
        return evaluate(source, scope)
    joined = _joined(source, scope)
    return _run_template(source, scope) if joined is None else joined


@lru_cache(maxsize=4096)
def _lone_field(source: str) -> str:
    """Most templates only name a field, which needs no Jinja and may have any name."""
    if source.startswith("{{ ") and source.endswith(" }}"):
        return source[3:-3]
    lone = _FIELD.fullmatch(source)
    return lone[1] if lone else _NO_FIELD


def _joined(source: str, scope: Scope) -> FieldText | None:
    """Text around fields, as in `art/{{ name }}.png`, needs no Jinja either. Otherwise None."""
    parts = _around_fields(source)
    values = [scope.get(part) if index % 2 else part for index, part in enumerate(parts)]
    texts = [value for value in values if isinstance(value, str)]
    if not parts or len(texts) < len(parts):
        return None
    spend_on(source)
    require_small(sum(map(spend_on, texts)) <= LONGEST_RESULT)
    return FieldText("".join(texts))


@lru_cache(maxsize=4096)
def _around_fields(source: str) -> list[str]:
    """Text and the names of fields in turn, or nothing if there is more to the template."""
    return [] if _NOT_LITERAL.search(_FIELD.sub("_", source)) else _FIELD.split(source)


def fill_raw(source: Raw, scope: Scope, as_text: bool) -> Raw:
    """`source` filled in, as if the user had typed the result."""
    if isinstance(source, str):
        if isinstance(value := scope.get(_lone_field(source)), str):
            return str(value)
        source = _with_optional_markup(source) if as_text else source
    value = fill(source, scope)
    return result_text(value) if as_text else _as_raw(value)


@lru_cache(maxsize=4096)
def _with_optional_markup(source: str) -> str:
    """So that `**{{ keyword }}**` prints nothing for a blank, where it would print four stars."""
    if _RAW_BLOCK.search(source):
        return source
    return _MARKED_UP.sub(r"{{ (\2) | marked('\1', '\3') }}", source)


def _as_raw(value: object) -> Raw:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, list | tuple):
        return tuple(_as_raw(entry) for entry in value)
    if isinstance(value, Mapping):
        return {str(key): _as_raw(entry) for key, entry in value.items()}
    return result_text(value)


def fields_in(source: Raw) -> list[str]:
    """The words of a template that could be fields, for saying which one is at fault."""
    inside_braces = _BRACED.findall(str(source)) or [str(source)]
    words = (word for part in inside_braces for word in re.findall(r"\w+", part))
    return list(dict.fromkeys(field_name(word) for word in words))
