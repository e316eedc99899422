"""Reading typed values out of a YAML mapping, and reporting whatever does not fit."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import TypeVar

from punchboard._core.diagnostics import Location, Log
from punchboard._core.words import listed, nearest, quoted
from punchboard._load.misnomers import unknown_key
from punchboard._load.yaml_tree import Node, Scalar, Sequence, Table, is_blank, raw_value
from punchboard._model import values
from punchboard._model.keys import NUMBER, Key
from punchboard._model.values import Raw

T = TypeVar("T")

FORMAT_VERSION = 1
FORMAT_KEY = Key("The version of the format that the file is written in.", NUMBER)

_SURE_OF_TYPO = 0.7
_MOST_KEYS_NAMED = 8


class Section:
    """A mapping. With `keys`, any other key is an error."""

    def __init__(self, node: Node, what: str, log: Log, keys: Iterable[str] | None = None) -> None:
        self.location = node.location
        self.log = log
        self.nodes: dict[str, Node] = {}
        self.key_locations: dict[str, Location] = {}
        self._what = what
        self._is_mapping = isinstance(node, Table) or is_blank(node)
        known = None if keys is None else tuple(keys)
        if isinstance(node, Table):
            self._take_entries(node, known)
        elif not self._is_mapping:
            message = f"{what} must be a mapping, written as key: value"
            if known and len(known) <= _MOST_KEYS_NAMED:
                message += f"; it takes {listed(known)}"
            log.error(node.location, message)

    def _take_entries(self, table: Table, keys: tuple[str, ...] | None) -> None:
        for key, node in table.entries.items():
            location = table.key_locations[key]
            if keys is not None and key not in keys:
                self.log.error(location, unknown_key("key", key, keys, f"in {self._what}"))
                # Read on as if it were spelled right, so that one typo gives one error.
                meant = nearest(key, keys, _SURE_OF_TYPO)
                if meant is None or meant in table.entries:
                    continue
                key = meant
            self.nodes[key] = node
            self.key_locations[key] = location

    def over(self, earlier: Iterable["Section"]) -> "Section":
        """This section, with what it lacks taken from the latest of the others that has it."""
        merged = copy(self)
        merged.nodes, merged.key_locations = {}, {}
        for section in (*earlier, self):
            for key, node in section.nodes.items():
                if key in section or key not in merged.nodes:
                    merged.nodes[key] = node
                    merged.key_locations[key] = section.key_locations[key]
        return merged

    def __contains__(self, key: str) -> bool:
        return key in self.nodes and not is_blank(self.nodes[key])

    def location_of(self, key: str) -> Location:
        return self.key_locations.get(key, self.location)

    def require(self, key: str, example: str) -> bool:
        if key not in self and self._is_mapping:
            message = f"{self._what} needs {quoted(key)}, as in {key}: {example}"
            self.log.error(self.location_of(key), message)
        return key in self

    def read(self, key: str, parse: Callable[[Raw], T], default: T) -> T:
        """The key's value. Where it is absent or at fault, `default`."""
        if key in self:
            with self.log.catching(self.location_of(key), key):
                return parse(raw_value(self.nodes[key]))
        return default

    def section(self, key: str, keys: Iterable[str] | None = None) -> "Section":
        node = self.nodes.get(key, Scalar("", self.location))
        return Section(node, quoted(key), self.log, keys)

    def entries(self, key: str) -> list[Node]:
        """The entries of a list."""
        if key not in self:
            return []
        node = self.nodes[key]
        if isinstance(node, Sequence):
            return node.entries
        self.log.error(node.location, f"{quoted(key)} must be a list; start each entry with '- '")
        return []

    def check_format(self) -> None:
        version = self.read("format", values.whole_number(least=1), FORMAT_VERSION)
        if version > FORMAT_VERSION:
            self.log.error(
                self.location_of("format"),
                f"this file is in format {version}, and this Punchboard reads up to format "
                f"{FORMAT_VERSION}; upgrade Punchboard",
            )
