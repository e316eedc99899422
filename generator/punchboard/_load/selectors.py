"""Selectors, as general rules write them."""

from collections.abc import Mapping

from punchboard._core.diagnostics import BadValueError
from punchboard._core.words import field_name, quoted, unknown
from punchboard._model import keys, values
from punchboard._model.selectors import Bounds, FieldTest, Having, Selector
from punchboard._model.values import Raw

SELECTOR = keys.one_or_more(keys.either(keys.TEXT, keys.named(keys.ANYTHING)))

_LIMITS = ("min", "max")


def parse_selector(raw: Raw) -> Selector:
    terms = raw if isinstance(raw, tuple) else (raw,)
    return tuple(
        _having(term) if isinstance(term, Mapping) else values.text(term) for term in terms
    )


def parse_selector_pair(raw: Raw) -> tuple[Selector, Selector]:
    if not isinstance(raw, tuple) or len(raw) != 2:
        raise BadValueError("name two things, as [T, T]")
    return parse_selector(raw[0]), parse_selector(raw[1])


def _having(raw: Mapping[str, Raw]) -> Having:
    if not raw:
        raise BadValueError("name a field and its value, as {terrain: forest}")
    tests = tuple(_field_test(name, wanted) for name, wanted in raw.items() if name != "not")
    return Having(tests, parse_selector(raw["not"]) if "not" in raw else ())


def _field_test(name: str, wanted: Raw) -> FieldTest:
    if not wanted:
        raise BadValueError(f"{quoted(name)} needs a value, a list of values, or {{min: 1}}")
    if not isinstance(wanted, Mapping):
        return FieldTest(field_name(name), values.texts(wanted))
    for key in wanted:
        if key not in _LIMITS:
            raise BadValueError(unknown("key", key, _LIMITS, f"in {quoted(name)}"))
    least, most = (values.number(wanted[key]) if key in wanted else None for key in _LIMITS)
    return FieldTest(field_name(name), Bounds(least, most))
