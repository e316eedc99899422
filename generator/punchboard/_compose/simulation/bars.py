"""A bar for each reading, with its value and its interval."""

import math
from collections.abc import Mapping

from punchboard._compose.simulation.marks import NEUTRAL, TRACK, block, whisker, words
from punchboard._compose.simulation.wording import reading_text
from punchboard._core.colors import Color
from punchboard._core.estimates import Estimate
from punchboard._core.geometry import Box, Size
from punchboard._model.document import HALF_WIDTH
from punchboard._model.drawing import Drawing, Node
from punchboard._model.simulation import Reading

_TEXT_HEIGHT = 4.4
_BAR_HEIGHT = 3.0
_ROW = 9.0
_VALUE_WIDTH = 40.0


def bar_chart(
    readings: Mapping[str, Reading], colors: Mapping[str, Color] | None = None
) -> Drawing:
    least, most = _span(list(readings.values()))
    nodes: list[Node] = []
    for index, (name, reading) in enumerate(readings.items()):
        top, name_width = index * _ROW, HALF_WIDTH - _VALUE_WIDTH
        track = Box(0, top + _TEXT_HEIGHT, HALF_WIDTH - 0.2, _BAR_HEIGHT)
        value_box = Box(name_width, top, _VALUE_WIDTH, _TEXT_HEIGHT)
        nodes += words(reading.label, Box(0, top, name_width, _TEXT_HEIGHT))
        nodes += words(reading_text(reading), value_box, size=8, align="right")
        nodes += block(track, TRACK)
        if reading.estimate is not None:
            color = colors[name] if colors else NEUTRAL
            nodes += _bar(reading.estimate, least, most, track, color)
    return Drawing(Size(HALF_WIDTH, _ROW * len(readings)), tuple(nodes))


def _span(readings: list[Reading]) -> tuple[float, float]:
    """A rate is drawn as a part of the whole, so that a rare event looks rare."""
    if all(reading.is_rate for reading in readings):
        return 0, 1
    estimates = [reading.estimate for reading in readings if reading.estimate]
    ends = [end for each in estimates for end in (each.low, each.value, each.high)]
    finite = [0.0, *filter(math.isfinite, ends)]
    return min(finite), max(finite) if any(finite) else 1


def _bar(estimate: Estimate, least: float, most: float, track: Box, color: Color) -> list[Node]:
    def x_of(value: float) -> float:
        return track.x + track.width * (value - least) / (most - least)

    left, right = sorted((x_of(0), x_of(estimate.value)))
    nodes = block(Box.from_edges(left, track.y, right, track.bottom), color)
    if estimate.interval:
        nodes += whisker(x_of(estimate.low), x_of(estimate.high), track)
    return nodes
