"""Paragraphs stacked one below another, for pages that are in Punchboard's own words."""

from punchboard._assets.fonts import FontChain, bundled_chain
from punchboard._compose.text.block import Block, TextStyle
from punchboard._compose.text.markup import plain
from punchboard._compose.text.typeset import missing_characters, set_block
from punchboard._core.colors import INK, Color
from punchboard._core.geometry import Box
from punchboard._model.drawing import Node

_ENDLESS = 1e6


class Column:
    def __init__(
        self, x: float, y: float, width: float, ink: Color = INK, fonts: FontChain | None = None
    ) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.ink = ink
        self.fonts = fonts or bundled_chain()
        self.nodes: list[Node] = []
        self.missing: list[str] = []  # Complaints about characters that no font has.

    def write(
        self,
        text: str,
        size: float = 10,
        *,
        color: Color | None = None,
        bold: bool = False,
        indent: float = 0,
        after: float = 1.2,
    ) -> None:
        box = Box(self.x + indent, self.y, self.width - indent, _ENDLESS)
        style = TextStyle(size, size, color or self.ink, line_height=1.3, fonts=self.fonts)
        block = Block(plain(text, bold), style)
        paragraph = set_block(block, box, size, paint_icon=None)
        self.missing += missing_characters(block)
        self.nodes += paragraph.nodes
        self.y += paragraph.height + after

    def heading(self, text: str) -> None:
        self.y += 3
        self.write(text, 11, bold=True)

    def bullet(self, text: str, size: float = 10) -> None:
        top = self.y
        self.write("•", size)
        self.y = top
        self.write(text, size, indent=min(4, size / 2.5), after=0.8)
