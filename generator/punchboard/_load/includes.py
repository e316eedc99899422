"""A game file with the files that it includes merged into it."""

from collections.abc import Iterable
from pathlib import Path

from punchboard._core.diagnostics import BadValueError, InputError, Log
from punchboard._core.files import find_file
from punchboard._core.words import quoted
from punchboard._load.lookup import YAML_SUFFIXES
from punchboard._load.section import Section
from punchboard._load.yaml_tree import Node, Sequence, raw_value, read_yaml
from punchboard._model import values
from punchboard._model.keys import Keys

_MOST_FILES = 100
# These are merged name by name. Any other key is taken whole.
_NAMED_THINGS = ("colors", "icons", "fonts", "styles", "faces", "constants", "components")


class GameFiles:
    """A file wins over those that it includes, and a later one over an earlier one."""

    def __init__(self, root: Node, path: Path, keys: Keys, log: Log) -> None:
        self._keys = keys
        self._log = log
        self._files: dict[Path, Section] = {}
        self._unfinished: list[Path] = []
        self._is_whole = True
        self._read(root, path)
        if not self._is_whole:
            # Every use of what that file defines would be reported as a fault of its own.
            raise log.failure()
        sections = list(self._files.values())
        self.top = _merged(sections)
        self._listings = {key: [each.section(key) for each in sections] for key in _NAMED_THINGS}
        self._refuse_twins()

    def listing(self, key: str) -> Section:
        return _merged(self._listings[key])

    def _read(self, root: Node, path: Path) -> None:
        section = Section(root, "a game", self._log, self._keys)
        section.check_format()
        self._unfinished.append(path.resolve())
        if "include" in section:
            node = section.nodes["include"]
            for entry in node.entries if isinstance(node, Sequence) else [node]:
                with self._log.catching(entry.location, "include"):
                    self._include(find_file(values.text(raw_value(entry)), path.parent))
        self._files[self._unfinished.pop()] = section

    def _include(self, path: Path) -> None:
        if path.suffix.lower() not in YAML_SUFFIXES:
            raise BadValueError(f"{quoted(path.name)} is not YAML; a table is named under items")
        if path.resolve() in self._unfinished:
            circle = [*self._unfinished[self._unfinished.index(path.resolve()) :], path]
            names = " > ".join(each.name for each in circle)
            raise BadValueError(f"these files include one another in a cycle: {names}")
        if path.resolve() in self._files:
            return
        if len(self._files) + len(self._unfinished) > _MOST_FILES:
            raise BadValueError(f"a game is limited to {_MOST_FILES} included files")
        try:
            root = read_yaml(path, self._log)
        except InputError:
            self._is_whole = False
            raise
        self._read(root, path)

    def _refuse_twins(self) -> None:
        """One component in place of another would leave pieces unprinted, and unnoticed."""
        first_in: dict[str, Section] = {}
        for listing in self._listings["components"]:
            for name in listing.nodes:
                first = first_in.setdefault(name, listing)
                if first is not listing:
                    message = f"{first.location_of(name)} has a component {quoted(name)} too"
                    self._log.error(listing.location_of(name), f"{message}; rename one")


def _merged(sections: Iterable[Section]) -> Section:
    *earlier, last = sections
    return last.over(earlier)
