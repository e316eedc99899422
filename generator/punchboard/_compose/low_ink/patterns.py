"""Patterns that stand in for colours. A colour has the same one in every game and every build.

They differ in kind rather than in direction, since a token can lie any way up.
"""

import colorsys
import math
from functools import lru_cache
from typing import NamedTuple

from punchboard._core.colors import Color
from punchboard._core.geometry import Box, Transform, separate_lines, transformed
from punchboard._model.drawing import Shape, Stroke

_HATCH_INK = Color(90, 90, 90)
_LINE_WIDTH = 0.13
_DOT_WIDTH = 0.36
_MOST_LINES = 2000
_LEAST_CHROMA = 26
_PALEST_GREY = 200
# The distance between lines, by the brightness up to which it applies.
_PITCHES = {65: 1.05, 140: 1.5, 256: 2.1}


class _Lines(NamedTuple):
    """Parallel lines. Lengths are in units of their pitch."""

    angle: float = 45
    dashes: tuple[float, ...] = ()
    shift: float = 0


_DOTS = (0, 1)
_HATCHES = {
    "red": (_Lines(),),
    "orange": (_Lines(), _Lines(dashes=_DOTS, shift=0.5)),
    "yellow": (_Lines(dashes=_DOTS),),
    "green": (_Lines(), _Lines(135)),
    "teal": (_Lines(0, (0.5, 0.5)), _Lines(90, (0.5, 0.5))),
    "blue": (_Lines(135, (0.7, 0.5)),),
    "purple": (_Lines(135), _Lines(135, shift=0.27)),
    "pink": (_Lines(135, (1.2, 0.3, 0.1, 0.3)),),
    "grey": (_Lines(0), _Lines(60), _Lines(120)),
}
# Down the middle of a broad line, in millimetres.
_LINE_DASHES = {
    "red": (),
    "orange": (3, 0.8, 0.3, 0.8),
    "yellow": (0.3, 0.8),
    "green": (1, 1),
    "teal": (1, 0.6, 1, 2),
    "blue": (3, 1),
    "purple": (3, 0.7, 0.3, 0.7, 0.3, 0.7),
    "pink": (0.3, 0.6, 0.3, 2),
    "grey": (6, 2),
}
# Each family of hue, by the angle on the colour wheel at which it ends.
_HUES = {
    17: "red",
    40: "orange",
    68: "yellow",
    165: "green",
    192: "teal",
    255: "blue",
    305: "purple",
    345: "pink",
    360: "red",
}


class Pattern(NamedTuple):
    family: str
    pitch: float

    @property
    def line_dashes(self) -> tuple[float, ...]:
        return _LINE_DASHES[self.family]

    def over(self, box: Box) -> tuple[Shape, ...]:
        """Hatching that covers the box, closer in a small shape."""
        pitch = self.pitch * (0.7 if min(box.size) < 10 else 1)
        if self.family == "grey":
            pitch *= 1.6
        pitch = max(pitch, math.hypot(*box.size) / _MOST_LINES)
        return tuple(_hatch(lines, pitch, box) for lines in _HATCHES[self.family])


@lru_cache(maxsize=4096)
def pattern_for(color: Color) -> Pattern | None:
    """None for a colour that is as good as white."""
    hue = hue_of(color)
    if hue is None and color.brightness > _PALEST_GREY:
        return None
    pitch = next(pitch for end, pitch in _PITCHES.items() if color.brightness <= end)
    return Pattern(hue or "grey", pitch)


def hue_of(color: Color) -> str | None:
    channels = color[:3]
    if max(channels) - min(channels) < _LEAST_CHROMA:
        return None
    angle = colorsys.rgb_to_hsv(*channels)[0] * 360
    return next(family for end, family in _HUES.items() if angle <= end)


def _hatch(lines: _Lines, pitch: float, box: Box) -> Shape:
    steps = math.ceil(math.hypot(*box.size) / 2 / pitch)
    reach = steps * pitch
    heights = ((step + lines.shift) * pitch for step in range(-steps, steps + 1))
    level = separate_lines([(-reach, y), (reach, y)] for y in heights)
    placed = transformed(level, Transform.turn(lines.angle).then(Transform.shift(*box.centre)))
    is_dotted = lines.dashes == _DOTS
    dashes = tuple(length * pitch for length in lines.dashes)
    return Shape(
        placed,
        stroke=Stroke(_HATCH_INK, _DOT_WIDTH if is_dotted else _LINE_WIDTH, is_dotted, dashes),
    )
