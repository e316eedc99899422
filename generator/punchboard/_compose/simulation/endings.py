"""Several simulations compared: for each, one bar that is divided by how its games ended."""

from collections.abc import Iterator, Mapping, Sequence

from punchboard._compose.column import Column
from punchboard._compose.key import add_key
from punchboard._compose.simulation.marks import (
    SUCCESS,
    block,
    cause_colors,
    key_entry,
    whisker,
    words,
)
from punchboard._compose.simulation.wording import reading_text, value_text
from punchboard._core.colors import GREY, INK, Color
from punchboard._core.geometry import Box, Size
from punchboard._model.document import FULL_WIDTH
from punchboard._model.drawing import Drawing, Node
from punchboard._model.simulation import Simulation
from punchboard._model.tally import NOT_LOST

_ROW = 6.4
_HEAD = 7.0
_BAR_HEIGHT = 4.2
# The edges of the columns: label, bar, rate and length.
_BAR_LEFT, _BAR_RIGHT, _RATE_RIGHT = 58.0, 120.0, 160.0


def endings_chart(rows: Sequence[tuple[str, Simulation]]) -> Drawing:
    """Each row has its label."""
    _, first = rows[0]
    labels = {
        cause: reading.label for _, each in rows for cause, reading in each.losses.readings.items()
    }
    colors = {NOT_LOST: SUCCESS, **cause_colors(labels)}
    column = Column(0, _HEAD, FULL_WIDTH)
    column.nodes += _numbers(first.success.label, first.length.label, 0, _HEAD, 7.5, GREY)
    for label, each in rows:
        column.nodes += words(label, Box(0, column.y, _BAR_LEFT - 2, _ROW))
        column.nodes += _divided_bar(each, colors, column.y)
        column.nodes += _numbers(reading_text(each.success), value_text(each.length), column.y)
        column.y += _ROW
    column.y += 2
    meanings = {NOT_LOST: first.success.label, **labels}
    add_key(column, [key_entry(colors[ending], meaning) for ending, meaning in meanings.items()])
    return Drawing(Size(FULL_WIDTH, column.y), tuple(column.nodes))


def _numbers(
    rate: str, length: str, top: float, height: float = _ROW, size: float = 8, color: Color = INK
) -> Iterator[Node]:
    for text, left, right in ((rate, _BAR_RIGHT, _RATE_RIGHT), (length, _RATE_RIGHT, FULL_WIDTH)):
        box = Box.from_edges(left + 2, top, right, top + height)
        yield from words(text, box, size, color, "right")


def _divided_bar(simulation: Simulation, colors: Mapping[str, Color], top: float) -> Iterator[Node]:
    tally = simulation.tally
    bar = Box(_BAR_LEFT, top + (_ROW - _BAR_HEIGHT) / 2, _BAR_RIGHT - _BAR_LEFT, _BAR_HEIGHT)
    left = bar.x
    for ending, color in colors.items():
        width = bar.width * tally.endings[ending] / tally.games
        yield from block(Box(left, bar.y, width, bar.height), color)
        left += width
    wins = tally.win_rate
    yield from whisker(bar.x + bar.width * wins.low, bar.x + bar.width * wins.high, bar)
