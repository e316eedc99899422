"""What the box holds, and how much of it a layout plays with."""

from collections import Counter
from collections.abc import Mapping
from typing import cast

from punchboard._games.survival_of_the_tomb.keys import Pile
from punchboard._model import values
from punchboard._model.game import Game, Item
from punchboard._model.layout import Layout

COMPONENT_OF = {"bridges": "bridges", "walls": "walls", "cards": "loot", "treasures": "treasures"}

_TYPES = {"normal-tiles": ("plain", "start", "corrupted"), "loot": ("treasure", "dirt")}


class Stock:
    def __init__(self, layout: Layout) -> None:
        self._game = layout.game
        self.chosen = cast(Mapping[Pile, int], layout.settings.get("stock") or {})
        self.discards = Counter(cast(tuple[str, ...], layout.settings.get("discards") or ()))

    def in_box(self, kind: str, color: str = "") -> int:
        item_type = "treasure" if kind == "cards" else ""
        return copies(self._game, COMPONENT_OF[kind], item_type, color)

    def in_play(self, kind: str, color: str = "") -> int:
        """A discarded treasure stays out, and its card returns to the deck."""
        count = self.chosen.get((kind, color), self.in_box(kind, color))
        return max(0, count - self.discards[color]) if kind == "treasures" else count


def copies(game: Game, component: str, item_type: str = "", color: str = "") -> int:
    """The pieces of a component that get printed, of one type and colour if those are given."""

    def is_wanted(item: Item) -> bool:
        if item_type:
            parse = values.choice("type", _TYPES[component])
            if item.fields.read("type", parse, "") != item_type:
                return False
        return not color or item.fields.read("color", values.text, "").strip() == color

    return sum(item.count for item in game.component(component).items if is_wanted(item))
