"""The key under a map or a chart: swatches, each with its meaning."""

from collections.abc import Callable, Iterable

from punchboard._compose.column import Column
from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.markup import plain
from punchboard._compose.text.typeset import typeset
from punchboard._core.colors import INK
from punchboard._core.geometry import Box, Transform
from punchboard._model.drawing import Group, Node, Text

KeyEntry = tuple[Callable[[Box], list[Node]], str]

_SWATCH = 5.0


def add_key(column: Column, entries: Iterable[KeyEntry]) -> None:
    """Entries flow in rows, like words."""
    style = TextStyle(8, 8, INK, valign="middle")
    x = column.x
    for draw_swatch, meaning in entries:
        words = typeset(plain(meaning), Box(_SWATCH + 1.5, 0, column.width, _SWATCH), style).nodes
        width = max((run.x + run.width for run in words if isinstance(run, Text)), default=_SWATCH)
        if x > column.x and x + width > column.x + column.width:
            x, column.y = column.x, column.y + _SWATCH + 1.5
        swatch = draw_swatch(Box(0, 0, _SWATCH, _SWATCH))
        column.nodes.append(Group((*swatch, *words), Transform.shift(x, column.y)))
        x += width + 5
    column.y += _SWATCH + 1.5
