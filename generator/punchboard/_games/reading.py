"""Reading what a game's rules need from its kit."""

from collections.abc import Callable
from typing import TypeVar

from punchboard._core.diagnostics import BadValueError, input_error
from punchboard._model import values
from punchboard._model.fields import Fields
from punchboard._model.game import Item
from punchboard._model.values import Raw

T = TypeVar("T")


def name_of(item: Item) -> str:
    return item.fields.read("name", values.text, item.id)


def required(fields: Fields, name: str, parse: Callable[[Raw], T], if_blank: str = "") -> T:
    """A field that simulated play cannot do without. `if_blank` words the error more exactly."""
    value: T | None = fields.read(name, parse, None)
    if value is None:
        message = if_blank or f"simulated play needs a value for {name} here"
        raise input_error(fields.location_of(name), message)
    return value


def entry(raw: Raw, key: str, parse: Callable[[Raw], T]) -> T:
    """One value of a mapping. A fault in it names its key."""
    if isinstance(raw, str | tuple) or key not in raw:
        raise BadValueError(f"{key} is missing; add it, as {{{key}: ...}}")
    try:
        return parse(raw[key])
    except BadValueError as error:
        raise BadValueError(f"{key}: {error}") from None
