"""Templates that do more than name fields, compiled once and run in the sandbox."""

import re
from collections.abc import Callable, Iterable, Mapping, Sized
from functools import lru_cache

from jinja2 import StrictUndefined, TemplateSyntaxError, Undefined, UndefinedError, meta, nodes
from jinja2.environment import TemplateExpression
from jinja2.parser import Parser

from punchboard._compose.allowance import spend_on
from punchboard._compose.field_text import field_text
from punchboard._compose.guards import LONGEST_RESULT, require_small
from punchboard._compose.lookups import Lookup, WhenRead
from punchboard._compose.metering import metered
from punchboard._compose.sandbox import SANDBOX
from punchboard._compose.templates import BadTemplateError, Scope
from punchboard._core.diagnostics import BadValueError, OverLimitError
from punchboard._core.sources import note_name
from punchboard._core.words import field_name, quoted, unknown

_TWO_WORDS = re.compile(r"\s*\w+( \w+)+\s*")


def run_expression(source: str, scope: Scope) -> object:
    return run_template(source, scope, is_expression=True)


def run_template(source: str, scope: Scope, is_expression: bool = False) -> object:
    spend_on(source)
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
        value = scope[key]
        return value.value() if isinstance(value, WhenRead) else value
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
