"""Where a fault in a face is reported: at the item's row if it depends on the item."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from punchboard._compose import templates
from punchboard._compose.templates import BadTemplateError
from punchboard._core.diagnostics import (
    BadValueError,
    FatalInputError,
    InputError,
    Location,
    Log,
    OverLimitError,
    input_error,
)
from punchboard._core.words import quoted
from punchboard._model.elements import Template
from punchboard._model.game import Item

Origin = Template | Location


class Blame(NamedTuple):
    component: str
    item: Item
    log: Log
    # For each name from `for`, `let` or a track, the fields that its value came from.
    sources: Mapping[str, list[str]] = {}

    def deriving(self, name: str, origin: Origin) -> "Blame":
        fields = self._fields_in(origin)
        if not fields and name not in self.sources and name not in self.item.fields.values:
            return self
        return self._replace(sources={**self.sources, name: fields})

    def warn(self, key: str, origin: Origin, message: str) -> None:
        self.log.warn(*self._addressed(key, origin, message))

    @contextmanager
    def of(self, key: str, origin: Origin) -> Iterator[None]:
        try:
            yield
        except BadValueError as error:
            raise self.fault(key, origin, error) from None

    def fault(self, key: str, origin: Origin, error: BadValueError) -> InputError:
        if isinstance(error, BadTemplateError) and isinstance(origin, Template):
            origin = origin.location
        fault = input_error(*self._addressed(key, origin, str(error)))
        return FatalInputError(fault.diagnostics) if isinstance(error, OverLimitError) else fault

    def _addressed(self, key: str, origin: Origin, message: str) -> tuple[Location, str]:
        """A fault that depends on the item names the template too."""
        if isinstance(origin, Location):
            return origin, f"{key}: {message}"
        fields, used = self.item.fields, self._fields_in(origin)
        where = fields.location_of(used[0]) if used else origin.location
        subject = f"{self.component} {quoted(self.item.id)}, {', '.join(used) or key}"
        if origin.location not in (where, fields.location):
            subject += f" (see {origin.location})"
        return where, f"{subject}: {message}"

    def _fields_in(self, origin: Origin) -> list[str]:
        names = templates.fields_in(origin.source) if isinstance(origin, Template) else []
        found = (each for name in names for each in self.sources.get(name, [name]))
        return [name for name in dict.fromkeys(found) if name in self.item.fields.values]
