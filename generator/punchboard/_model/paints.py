"""Colours and gradients as an element's keys give them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypeAlias

from punchboard._core.colors import TRANSPARENT, Color, parse_color
from punchboard._core.diagnostics import BadValueError
from punchboard._core.frozen import frozen
from punchboard._core.words import counted, unknown
from punchboard._model import values
from punchboard._model.drawing import Stop
from punchboard._model.keys import NUMBER, TEMPLATE, TEXT, Key, Keys, either, list_of
from punchboard._model.values import Raw

Palette: TypeAlias = Mapping[str, Color]

GRADIENT_KEYS: Keys = {
    "linear": Key("Colours that blend along a line.", either(list_of(TEXT), TEMPLATE)),
    "radial": Key("Colours that blend from the middle out.", either(list_of(TEXT), TEMPLATE)),
    "angle": Key("The way that a linear gradient runs: 0 is up, 90 right, 180 down.", NUMBER),
    "stops": Key("Where each colour lies, from 0 to 1.", either(list_of(NUMBER), TEMPLATE)),
}

_DOWNWARDS = "180"
_MOST_COLORS = 100


@frozen
class Blend:
    """A gradient that is not yet laid over a box. Its stops run from 0 to 1."""

    stops: tuple[Stop, ...]
    angle: float | None  # None for a radial one.


def color(raw: Raw, palette: Palette) -> Color | None:
    """None for a blank or `none`, which leaves a shape unpainted and text in its usual black."""
    if isinstance(raw, Mapping):
        raise BadValueError("only a fill can be a gradient; give one colour")
    name = values.text(raw).strip()
    return None if name.lower() in ("", "none") else parse_color(name, palette)


def fill(raw: Raw, palette: Palette) -> Color | Blend | None:
    if isinstance(raw, tuple):
        raise BadValueError("give one colour, or a gradient as {linear: [red, blue]}")
    return color(raw, palette) if isinstance(raw, str) else _blend(raw, palette)


def _blend(raw: Mapping[str, Raw], palette: Palette) -> Blend:
    for key in raw:
        if key not in GRADIENT_KEYS:
            raise BadValueError(unknown("key", key, GRADIENT_KEYS, "in this gradient"))
    names = raw.get("linear", raw.get("radial"))
    is_one_kind = ("linear" in raw) != ("radial" in raw)
    if not is_one_kind or not isinstance(names, tuple) or not 2 <= len(names) <= _MOST_COLORS:
        raise BadValueError(
            f"a gradient lists 2 to {_MOST_COLORS} colours, as {{linear: [red, blue]}} "
            "or {radial: [red, blue]}"
        )
    if "radial" in raw and "angle" in raw:
        raise BadValueError("a radial gradient has no angle; remove it")

    colors = [color(name, palette) or TRANSPARENT for name in names]
    offsets = _offsets(raw.get("stops", ""), len(colors))
    stops = list(map(Stop, (0, *offsets, 1), (colors[0], *colors, colors[-1])))
    angle = values.number(raw.get("angle", _DOWNWARDS)) if "linear" in raw else None
    return Blend(_without_grey_fringes(stops), angle)


def _offsets(raw: Raw, count: int) -> list[float]:
    if not raw:
        return [index / (count - 1) for index in range(count)]
    offsets = [values.fraction(each) for each in values.texts(raw)]
    if len(offsets) != count or offsets != sorted(offsets):
        raise BadValueError(f"stops needs {counted(count, 'number')} that rise from 0 to 1")
    return offsets


def _without_grey_fringes(stops: Sequence[Stop]) -> tuple[Stop, ...]:
    """What fades to `transparent` keeps its own colour on the way, and does not darken."""
    result: list[Stop] = []
    for start, end in pairwise(stops):
        if start.offset == end.offset:
            continue
        for stop, other in ((start, end), (end, start)):
            shown = stop.color if stop.color.alpha else other.color.faded(0)
            if Stop(stop.offset, shown) not in result[-1:]:
                result.append(Stop(stop.offset, shown))
    return tuple(result)
