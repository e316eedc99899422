"""Icons with their names, to choose from."""

import math
from collections.abc import Sequence

from punchboard._assets.icons import ICON_CREDIT
from punchboard._compose.gallery import Gallery
from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.typeset import label
from punchboard._core.colors import GREY, INK, WHITE
from punchboard._core.geometry import Box, Size, polygon
from punchboard._model.drawing import Drawing, Node, Shape

_COLUMNS = 8
_CELL = Size(25, 27)
_ICON = 16
_MARGIN = 5


def icon_chart(names: Sequence[str]) -> Drawing:
    gallery = Gallery({})
    bottom = _MARGIN + math.ceil(len(names) / _COLUMNS) * _CELL.height
    size = Size(_COLUMNS * _CELL.width + 2 * _MARGIN, bottom + 2 * _MARGIN)
    nodes: list[Node] = [Shape(polygon(Box(0, 0, *size).corners), WHITE)]
    for index, name in enumerate(names):
        row, column = divmod(index, _COLUMNS)
        cell = Box(_MARGIN + column * _CELL.width, _MARGIN + row * _CELL.height, *_CELL)
        icon = Box(cell.centre[0] - _ICON / 2, cell.y, _ICON, _ICON)
        caption = Box.from_edges(cell.x + 1, icon.bottom + 1, cell.right - 1, cell.bottom)
        nodes.append(gallery.inline_icon(name, icon, INK))
        nodes += label(name, caption, TextStyle(8, 5, INK, align="center"))
    credit = Box(_MARGIN, bottom, size.width - 2 * _MARGIN, _MARGIN)
    return Drawing(size, (*nodes, *label(ICON_CREDIT, credit, TextStyle(7, 7, GREY))))
