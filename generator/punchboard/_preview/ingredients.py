"""Fingerprints of all that an item's drawing depends on."""

import dataclasses
import hashlib
import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import lru_cache, partial

from punchboard._compose.studio import Studio
from punchboard._core.diagnostics import Location
from punchboard._core.sources import Place, Sources, note_place
from punchboard._core.words import field_name
from punchboard._model.game import Component, Item

_ANY_MENTION = re.compile(r"\bcomponents\b", re.IGNORECASE)
_ONE_NAMED = re.compile(r"""\s*(?:\.\s*(\w+)|\[\s*(["'])([\w -]+)\2\s*\])""")
_METHODS = frozenset(dir(dict))  # As in `components.items()`.


class Ingredients:
    """Of one reading of a game. Lines matter only to a drawing that has warnings to place."""

    def __init__(self, studio: Studio, with_lines: bool) -> None:
        self._studio = studio
        self._with_lines = with_lines
        self._digests: dict[Hashable, str] = {}

    def of(self, component: Component, item: Item, sources: Sources) -> tuple[object, ...]:
        """`sources` are what the item drew on when it was last drawn."""
        game = self._studio.game
        return (
            self._once("game", self._shared_by_all),
            self._once(("component", component.name), partial(self._design_of, component)),
            self._plain(item.fields) if self._with_lines else None,
            [
                self._once(("face", name), partial(game.faces.get, name))
                for name in sources.named("face")
            ],
            [
                self._once(("items", name), partial(self._items_of, name))
                for name in self._components_read(sources)
            ],
            self._once("setup", self._setup) if sources.named("layout") else None,
            [note_place(place) for place in sources.stamps],
        )

    def of_fonts(self) -> object:
        fonts = self._studio.game.fonts
        files = [file for font in fonts.values() for file in font.files.values()]
        return self._plain(fonts), [note_place(Place(file)) for file in files]

    def _shared_by_all(self) -> object:
        game = self._studio.game
        return (
            (game.name, game.path, game.colors, game.icons, list(game.faces)),
            (game.constants, game.players, self.of_fonts()),
        )

    def _design_of(self, component: Component) -> object:
        return replace(component, items=()), self._studio.figures[component.name]

    def _items_of(self, name: str) -> object:
        return name, self._studio.game.components[name].items

    def _setup(self) -> object:
        game = self._studio.game
        return game.setup, [replace(each, items=()) for each in game.components.values()]

    def _components_read(self, sources: Sources) -> list[str]:
        """A map may show any item. A template shows those of the components that it names."""
        every = list(self._studio.game.components)
        spellings = {name for each in sources.named("template") for name in _names_in(each)}
        plain_names = {field_name(name) for name in every} - _METHODS
        if sources.named("layout") or not spellings <= plain_names:
            return every
        return [name for name in every if field_name(name) in spellings]

    def _once(self, key: Hashable, value: Callable[[], object]) -> str:
        if key not in self._digests:
            description = ascii(self._plain(value()))
            self._digests[key] = hashlib.sha256(description.encode("ascii")).hexdigest()
        return self._digests[key]

    def _plain(self, value: object) -> object:
        if isinstance(value, str | float | int | None):
            return value
        if isinstance(value, Location):
            return value if self._with_lines else value.file
        if dataclasses.is_dataclass(value):
            fields = [getattr(value, field.name) for field in dataclasses.fields(value)]
            return type(value).__name__, self._plain(fields)
        if isinstance(value, Mapping):
            return {key: self._plain(entry) for key, entry in value.items()}
        if isinstance(value, tuple | list):
            return [self._plain(entry) for entry in value]
        return value


@lru_cache(maxsize=4096)
def _names_in(template: str) -> tuple[str, ...]:
    """The name after each `components`, or a blank where it is used as a whole."""
    after = (_ONE_NAMED.match(template, each.end()) for each in _ANY_MENTION.finditer(template))
    return tuple(field_name(named[1] or named[3]) if named else "" for named in after)
