"""How a layout's symbols and markers are shown, on a verdict's picture or on a piece."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from punchboard._compose.gallery import Gallery
from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.markup import plain
from punchboard._compose.text.typeset import typeset
from punchboard._core.colors import INK, WHITE, Color
from punchboard._core.geometry import Box
from punchboard._core.shapes import ellipse, rectangle
from punchboard._core.words import quoted
from punchboard._model.drawing import Node, Shape, Stroke
from punchboard._model.layout import Layout
from punchboard._model.setup import Symbol

_PLAIN_TILE = Color(218, 214, 204)
_BADGE_RIM = 0.135  # As a share of its width.


class MapSigns:
    def __init__(
        self, layout: Layout, gallery: Gallery, warn: Callable[[str], None] = lambda _: None
    ) -> None:
        self._warn = warn
        self._layout = layout
        self._gallery = gallery

    def looks(self, symbol: Symbol) -> tuple[Color, str]:
        """The legend's colour and icon, or else those of the item that the symbol stands for."""
        game = self._layout.game
        items = game.items_of(symbol.piece)
        if len(items) != 1:
            return symbol.color or _PLAIN_TILE, symbol.icon
        fields = items[0].fields
        color = symbol.color or fields.read("color", game.parse_color, _PLAIN_TILE)
        return color, symbol.icon or fields.read("icon", str, "")

    def telling_icon(self, symbol: Symbol) -> str:
        """Blank if another symbol on the map looks the same, so that letters tell them apart."""
        look = self.looks(symbol)
        return look[1] if self._symbols_by_look[look] == 1 else ""

    @cached_property
    def _symbols_by_look(self) -> Counter[tuple[Color, str]]:
        return Counter(map(self.looks, self._layout.symbols_used))

    def sign(self, icon: str, letters: str, box: Box, ink: Color) -> tuple[Node, ...]:
        """The icon or, failing that, the letters."""
        if icon and self._gallery.has_icon(icon):
            return (self._gallery.inline_icon(icon, box, ink),)
        if icon:
            self._warn(f"{self._gallery.unknown_icon(icon)} (its letters are drawn instead)")
        style = TextStyle(box.height * 2, 2, ink, "center", "middle")
        text = typeset(plain(letters, bold=True), box, style)
        for fault in text.faults:
            self._warn(f"the sign {quoted(letters)}: {fault}")
        return text.nodes

    def symbol_swatch(self, symbol: Symbol, box: Box) -> list[Node]:
        color, icon = self.looks(symbol)[0], self.telling_icon(symbol)
        face = self.sign(icon, symbol.name, box.grown(-0.5), color.legible_ink())
        return [Shape(rectangle(box, 0.8), fill=color), *face]

    def marker_badge(self, name: str, box: Box) -> list[Node]:
        markers = self._layout.setup.markers
        icon = markers[name].icon if name in markers else ""
        return self.badge(icon, self._initials(name), box)

    def badge(self, icon: str, letters: str, box: Box) -> list[Node]:
        sign = self.sign(icon, letters, box.grown(-box.width * _BADGE_RIM), INK)
        return [Shape(ellipse(box), WHITE, Stroke(INK, 0.25)), *sign]

    def _initials(self, marker: str) -> str:
        """Its first letter, numbered if another marker starts with that too."""
        initial = marker[:1].upper()
        names = dict.fromkeys([*self._layout.setup.markers, *self._layout.markers])
        alike = [name for name in names if name[:1].upper() == initial]
        return f"{initial}{alike.index(marker) + 1}" if len(alike) > 1 else initial
