"""How long games last, as a histogram of those that were lost on top of the others."""

import math
from collections import Counter
from collections.abc import Iterator

from punchboard._compose.column import Column
from punchboard._compose.key import add_key
from punchboard._compose.simulation.marks import FAILURE, SUCCESS, block, key_entry, words
from punchboard._core.colors import GREY, RULE
from punchboard._core.geometry import Box, Size, polyline
from punchboard._model.document import HALF_WIDTH
from punchboard._model.drawing import Drawing, Node, Shape, Stroke
from punchboard._model.simulation import Simulation

_PLOT = Box(10, 2, HALF_WIDTH - 13, 34)
_MOST_BARS = 36
_MOST_LABELS = 8
_MOST_GRID_LINES = 5
_BAR_SHARE = 0.84


def length_chart(simulation: Simulation) -> Drawing:
    tally = simulation.tally
    lengths = [length for length, _ in tally.lengths]
    per_bar = _round_step((max(lengths) - min(lengths) + 1) / _MOST_BARS)
    bars = range(min(lengths) // per_bar, max(lengths) // per_bar + 1)
    counts: Counter[tuple[int, bool]] = Counter()
    for (length, is_lost), games in tally.lengths.items():
        counts[length // per_bar, is_lost] += games
    tallest = 100 * max(counts[bar, False] + counts[bar, True] for bar in bars) / tally.games
    grid_step = _round_step(tallest / _MOST_GRID_LINES)
    ceiling = grid_step * math.ceil(tallest / grid_step)

    column = Column(0, _PLOT.bottom + 5, HALF_WIDTH)
    column.nodes += _grid(grid_step, ceiling)
    height_of_a_game = _PLOT.height * 100 / ceiling / tally.games
    for bar in bars:
        left, width = _place(bar, bars)
        top = _PLOT.bottom
        for is_lost, color in ((False, SUCCESS), (True, FAILURE)):
            height = counts[bar, is_lost] * height_of_a_game
            top -= height
            column.nodes += block(Box(left, top, width, height), color)
    column.nodes += _axis(bars, per_bar)
    _add_key(column, simulation, per_bar)
    return Drawing(Size(HALF_WIDTH, column.y), tuple(column.nodes))


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is large enough."""
    power = 10 ** max(0, math.floor(math.log10(least)))
    return next(int(step * power) for step in (1, 2, 5, 10) if step * power >= least)


def _place(bar: int, bars: range) -> tuple[float, float]:
    """Its left edge and its width."""
    pitch = _PLOT.width / len(bars)
    width = min(pitch * _BAR_SHARE, 12)
    return _PLOT.x + pitch * (bar - bars.start + 0.5) - width / 2, width


def _grid(step: int, ceiling: int) -> Iterator[Node]:
    for share in range(0, ceiling + 1, step):
        y = _PLOT.bottom - _PLOT.height * share / ceiling
        yield Shape(polyline([(_PLOT.x, y), (_PLOT.right, y)]), stroke=Stroke(RULE, 0.2))
        yield from words(f"{share}%", Box(0, y - 2, _PLOT.x - 1.5, 4), 7.5, GREY, "right")


def _axis(bars: range, per_bar: int) -> Iterator[Node]:
    step = _round_step(len(bars) / _MOST_LABELS)
    for bar in bars:
        if bar % step == 0:
            left, width = _place(bar, bars)
            box = Box.around((left + width / 2, _PLOT.bottom + 2.5), Size(9, 4))
            yield from words(str(bar * per_bar), box, 7.5, GREY, "center")


def _add_key(column: Column, simulation: Simulation, per_bar: int) -> None:
    glossary = simulation.glossary
    spans = f". Each bar spans {per_bar}, from its number up" if per_bar > 1 else ""
    box = Box(_PLOT.x, column.y - 0.5, _PLOT.width, 4)
    column.nodes += words(glossary.length + spans, box, 7.5, GREY, "center")
    column.y += 4.5
    add_key(column, [key_entry(SUCCESS, glossary.success), key_entry(FAILURE, "The rest")])
