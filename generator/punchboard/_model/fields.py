"""The fields of an item or a symbol, and a game's constants."""

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import TypeVar

from punchboard._core.diagnostics import BadValueError, Location, input_error
from punchboard._core.frozen import frozen
from punchboard._model.values import Raw

T = TypeVar("T")


@frozen
class Fields:
    """Named values as typed, each with the line it came from."""

    values: Mapping[str, Raw]
    location: Location
    locations: Mapping[str, Location] = field(default_factory=dict)

    def location_of(self, name: str) -> Location:
        return self.locations.get(name, self.location)

    def read(self, name: str, parse: Callable[[Raw], T], default: T) -> T:
        """A field's typed value, or `default` where it is blank or absent."""
        raw = self.values.get(name, "")
        if isinstance(raw, str) and not raw.strip():
            return default
        try:
            return parse(raw)
        except BadValueError as error:
            raise input_error(self.location_of(name), f"{name}: {error}") from None
