"""Templates filled in from an item's fields."""

import re
from collections.abc import Callable, Iterable, Mapping, Sized
from functools import lru_cache

from jinja2 import StrictUndefined, TemplateSyntaxError, Undefined, UndefinedError, meta, nodes
from jinja2.environment import TemplateExpression
from jinja2.parser import Parser

from punchboard._compose.allowance import spend, spend_on
from punchboard._compose.field_text import FieldText, field_text
from punchboard._compose.guards import LONGEST_RESULT, require_small
from punchboard._compose.lookups import Lookup
from punchboard._compose.metering import metered
from punchboard._compose.sandbox import SANDBOX, result_text
from punchboard._core.diagnostics import BadValueError, OverLimitError
from punchboard._core.sources import note_name
from punchboard._core.words import field_name, quoted, unknown
from punchboard._model.values import Raw

Scope = Mapping[str, object]

_ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_MARKED_UP = re.compile(r"(?<![\w*}\\])(\*{1,3}|:)\{\{(?!-)([^{}]*[^{}-])\}\}\1(?![*{])( ?)")
_RAW_BLOCK = re.compile(r"\{%[-+]?\s*raw\b")
_TWO_WORDS = re.compile(r"\s*\w+( \w+)+\s*")
_BRACED = re.compile(r"\{[{%](.*?)[%}]\}", re.DOTALL)


class BadTemplateError(BadValueError):
    """A fault in the template itself, which every item would meet."""


def evaluate(expression: str, scope: Scope) -> object:
    """The value of an expression, written with or without its braces."""
    braced = _ONE_EXPRESSION.fullmatch(expression.strip())
    return _run(braced[1] if braced else expression, scope, is_expression=True)


def fill(source: Raw, scope: Scope) -> object:
    """`source` with its templates filled in. A lone `{{ }}` keeps the type of its value."""
    if isinstance(source, tuple):
        return [fill(entry, scope) for entry in source]
    if isinstance(source, Mapping):
        return Lookup({key: fill(entry, scope) for key, entry in source.items()})
    if "{{" not in source and "{%" not in source:
        return FieldText(source)
    # Most templates only name a field, which needs no Jinja and may have any name.
    if source[:3] + source[-3:] == "{{  }}" and isinstance(scope.get(source[3:-3]), str):
        return scope[source[3:-3]]
    if _ONE_EXPRESSION.fullmatch(source):
        return evaluate(source, scope)
    return _run(source, scope, is_expression=False)


def fill_raw(source: Raw, scope: Scope, as_text: bool) -> Raw:
    """`source` filled in, as if the user had typed the result."""
    value = fill(
        _with_optional_markup(source) if as_text and isinstance(source, str) else source, scope
    )
    return result_text(value) if as_text else _as_raw(value)


@lru_cache(maxsize=4096)
def _with_optional_markup(source: str) -> str:
    """So that `**{{ keyword }}**` prints nothing for a blank, where it would print four stars."""
    if _RAW_BLOCK.search(source):
        return source
    return _MARKED_UP.sub(r"{{ (\2) | marked('\1', '\3') }}", source)


def _as_raw(value: object) -> Raw:
    if isinstance(value, list | tuple):
        return tuple(_as_raw(entry) for entry in value)
    if isinstance(value, Mapping):
        return {str(key): _as_raw(entry) for key, entry in value.items()}
    return result_text(value)


def _run(source: str, scope: Scope, is_expression: bool) -> object:
    spend(1 + len(source) // 10)
    note_name("template", source)
    run, names = _compile(source, is_expression)
    variables = {name: _look_up(name, scope) for name in names}
    try:
        result = run(variables)
        spend_on(result)
        return _settled(result)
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
    require_small(not isinstance(value, Sized) or len(value) <= LONGEST_RESULT)
    if isinstance(value, Mapping):
        return Lookup({key: _settled(entry) for key, entry in value.items()})
    if isinstance(value, str):
        # So that the parts of `"2 4".split()` still compare as numbers.
        return field_text(value)
    if isinstance(value, Iterable) and not isinstance(value, set):
        return [_settled(entry) for entry in value]
    return value


def _look_up(name: str, scope: Scope) -> object:
    key = field_name(name)
    if key in scope:
        return scope[key]
    if name in SANDBOX.globals:
        return SANDBOX.globals[name]
    return StrictUndefined(hint=unknown("field", name, scope))


@lru_cache(maxsize=4096)
def _compile(source: str, is_expression: bool) -> tuple[Callable[[Scope], object], frozenset[str]]:
    """The template as a function, and the names that it reads."""
    try:
        parse = _assignment if is_expression else SANDBOX.parse
        template = SANDBOX.from_string(metered(parse(source)))
        # A column may be called range, min or max, so those are looked up like any other name.
        # The search rewrites its tree, and so gets one of its own.
        names = frozenset(meta.find_undeclared_variables(parse(source)) | set(SANDBOX.globals))
        return (TemplateExpression(template, False) if is_expression else template.render), names
    except TemplateSyntaxError as error:
        fault = (error.message or "").rstrip(".")
    except OverLimitError:
        raise
    except (RecursionError, SyntaxError, MemoryError, ValueError):
        fault = "it is too long or too deeply nested"
    if is_expression and "{{" in source:
        fault = "this is an expression already, so leave out the {{ }}"
    if _TWO_WORDS.fullmatch(source):
        fault = f"write a column's name with _, as {{{{ {field_name(source)} }}}}"
    raise BadTemplateError(f"cannot read the template {quoted(source.strip())}: {fault}")


def _assignment(expression: str) -> nodes.Template:
    """The tree that a `TemplateExpression` reads its result from."""
    parser = Parser(SANDBOX, expression, state="variable")
    value = parser.parse_expression()
    if not parser.stream.eos:
        parser.fail(f"unexpected {quoted(str(parser.stream.current.value))}")
    tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), value, lineno=1)], lineno=1)
    tree.set_environment(SANDBOX)
    return tree


def fields_in(source: Raw) -> list[str]:
    """The words of a template that could be fields, for saying which one is at fault."""
    inside_braces = _BRACED.findall(str(source)) or [str(source)]
    words = (word for part in inside_braces for word in re.findall(r"\w+", part))
    return list(dict.fromkeys(field_name(word) for word in words))
