"""The further keys and options of a Tomb layout."""

from collections.abc import Mapping
from functools import partial

from punchboard._core.diagnostics import BadValueError
from punchboard._core.late_imports import imported_late
from punchboard._core.words import unknown
from punchboard._games.survival_of_the_tomb.rules import read_colors
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.layout import LayoutKeys
from punchboard._model.values import Raw

BRIDGES_STAY_OUT = "bridges_stay_out"
WALLS_STAY_OUT = "walls_stay_out"

Pile = tuple[str, str]  # A kind of piece, and its colour or "".

_PLAIN_PILES = ("bridges", "walls")
_COLORED_PILES = ("cards", "treasures")
_count = values.whole_number()


def layout_keys(game: Game) -> LayoutKeys:
    return LayoutKeys(
        settings={
            "stock": partial(_parse_stock, game),
            "discards": partial(_parse_discards, game),
            "health": lambda raw: tuple(map(_count, values.texts(raw))),
        },
        options=(BRIDGES_STAY_OUT, WALLS_STAY_OUT),
        grids=("square",),
        _spread=imported_late(f"{__package__}.spread", "spread"),
    )


def _parse_stock(game: Game, raw: Raw) -> dict[Pile, int]:
    if not isinstance(raw, Mapping):
        raise BadValueError("give the counts by name, as {bridges: 1, cards: {yellow: 2}}")
    colors = read_colors(game)
    counts: dict[Pile, int] = {}
    for kind, value in raw.items():
        if kind in _PLAIN_PILES:
            counts[kind, ""] = _count(value)
        elif kind in _COLORED_PILES:
            by_color = value if isinstance(value, Mapping) else dict.fromkeys(colors, value)
            for color, count in by_color.items():
                counts[kind, _known_color(color, colors)] = _count(count)
        else:
            raise BadValueError(unknown("stock", kind, (*_PLAIN_PILES, *_COLORED_PILES)))
    return counts


def _parse_discards(game: Game, raw: Raw) -> tuple[str, ...]:
    colors = read_colors(game)
    return tuple(_known_color(color, colors) for color in values.texts(raw))


def _known_color(color: str, colors: tuple[str, ...]) -> str:
    if color not in colors:
        raise BadValueError(unknown("colour", color, colors))
    return color
