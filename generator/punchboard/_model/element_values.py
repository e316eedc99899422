"""Parsers for the values that only one kind of element takes."""

import re
from collections.abc import Mapping
from typing import TypeAlias

from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Point
from punchboard._core.numbers import read_flag, read_number
from punchboard._core.words import unknown
from punchboard._model import values
from punchboard._model.values import Raw

CLIPS = ("box", "piece", "circle", "ellipse", "hex-flat", "hex-pointy")
CELL_SHAPES = ("square", "rect", "circle", "hex-flat", "hex-pointy")
LABELS = ("cells", "sides", "none")
MOST_CELLS = 10_000

# Each is its cells in order, or by the names of their columns.
Rows: TypeAlias = tuple[tuple[str, ...] | Mapping[str, Raw], ...]

_SHORTEST_DASH = 0.05
_PATH_START = re.compile(r"\s*[Mm]\s*[-+.\d]")


def clip(raw: Raw) -> str | tuple[Point, ...]:
    """The name of a shape, path data, or the corners of a polygon."""
    if isinstance(raw, tuple):
        return values.points(raw, least=3)
    if _PATH_START.match(values.text(raw)):
        return values.text(raw)
    return values.choice("clip", CLIPS)(raw)


def dashes(raw: Raw) -> tuple[float, ...]:
    lengths = tuple(map(values.distance, values.texts(raw)))
    if any(lengths) and max(lengths) < _SHORTEST_DASH:
        raise BadValueError(f"dashes under {_SHORTEST_DASH} mm do not show")
    return lengths if any(lengths) else ()


def shares(raw: Raw) -> tuple[float, ...]:
    return tuple(map(values.positive_number, values.texts(raw)))


def rows(raw: Raw) -> Rows:
    if raw == "":
        return ()
    if not isinstance(raw, tuple):
        raise BadValueError("a table is a list of rows, as [[Roll, Result], [1, Miss]]")
    return tuple(row if isinstance(row, Mapping) else values.texts(row) for row in raw)


def spaces(raw: Raw) -> int | tuple[str, ...]:
    """How many a track has, or their labels."""
    if isinstance(raw, tuple) and len(raw) <= MOST_CELLS:
        return values.texts(raw)
    if not isinstance(raw, str) or read_number(raw or "0") is None:
        raise BadValueError(f"give a number of spaces, up to {MOST_CELLS:,}, or list their labels")
    return values.whole_number(most=MOST_CELLS)(raw or "0")


def grid_size(raw: Raw) -> tuple[int, int]:
    if not isinstance(raw, tuple) or len(raw) != 2:
        raise BadValueError("a grid is [columns, rows]")
    across, down = map(values.whole_number(1, MOST_CELLS), raw)
    if across * down > MOST_CELLS:
        raise BadValueError(f"{across * down:,} cells is beyond the limit of {MOST_CELLS:,}")
    return across, down


def cell_shape(raw: Raw) -> str:
    shape = values.choice("shape", CELL_SHAPES)(raw)
    return "rect" if shape == "square" else shape


def labels(raw: Raw) -> str:
    word = values.text(raw).strip().lower()
    flag = read_flag(word)
    if flag is not None:
        return "cells" if flag else "none"
    if word not in LABELS:
        raise BadValueError(unknown("place for labels", word, LABELS))
    return word


def edges(raw: Raw) -> tuple[str, ...] | Mapping[str, str]:
    """Values in order, names of edges, or values by name. A cell lists them in one text."""
    if isinstance(raw, Mapping):
        return {name.lower(): values.text(value) for name, value in raw.items()}
    if isinstance(raw, str):
        return tuple(word.strip() for word in (raw.split(",") if "," in raw else raw.split()))
    return values.texts(raw)


def depth(raw: Raw) -> float:
    return float("inf") if raw == "middle" else values.distance(raw)
