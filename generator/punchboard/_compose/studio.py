"""What all the faces of one game are drawn with."""

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard._assets.fonts import FontLibrary
from punchboard._compose.field_text import template_value
from punchboard._compose.gallery import Gallery
from punchboard._compose.lookups import Lookup, WhenRead
from punchboard._core.diagnostics import Log
from punchboard._core.sources import note_name
from punchboard._model.drawing import Node
from punchboard._model.elements import Face
from punchboard._model.game import Game, Item
from punchboard._model.roles import MOST_FIGURES, figure_fields

if TYPE_CHECKING:
    from punchboard._model.layout import Layout


class Studio:
    def __init__(self, game: Game, log: Log, layout: Callable[[str, Path], "Layout"]) -> None:
        self.game = game
        self.folder = game.path.parent
        # What elements have painted, and the steps of work that it took.
        self.painted: dict[Hashable, tuple[tuple[Node, ...], int]] = {}
        self.layout = layout  # By its name, and the folder that the name is written in.
        self.log = log
        self.fonts = FontLibrary(game.fonts, log)
        self.gallery = Gallery(game.icons, self.fonts.chain())
        # The names that every template sees.
        self.names = {
            "constants": template_value(game.constants.values),
            "players": {
                "min": game.players.least,
                "max": game.players.most,
                "default": game.players.default or "",
            },
            "components": WhenRead(partial(_items_by_component, game)),
        }

    @cached_property
    def figures(self) -> dict[str, list[str]]:
        """The columns of numbers that the default face shows, by component."""
        return {
            name: figure_fields([item.fields.values for item in component.items])[:MOST_FIGURES]
            for name, component in self.game.components.items()
        }

    def face(self, name: str) -> Face | None:
        """One of the game's named faces."""
        note_name("face", name)
        return self.game.faces.get(name)


def _items_by_component(game: Game) -> Lookup:
    return Lookup(
        (name, [item_names(item) for item in component.printed_items])
        for name, component in game.components.items()
    )


def item_names(item: Item) -> dict[str, object]:
    names = {name: template_value(raw) for name, raw in item.fields.values.items()}
    return Lookup(names, count=names.get("count") or item.count)
