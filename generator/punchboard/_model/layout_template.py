"""A layout with cells to fill, or markers to place."""

from collections.abc import Mapping

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._model.layout import Layout
from punchboard._model.scenario import Draft


@frozen
class LayoutTemplate:
    layout: Layout  # What is given, for every number of players. A marker may be on a hole.
    holes: tuple[Cell, ...]
    loose: Mapping[str, int]  # How many more of each marker are to be placed.
    players: int | None  # Only if it names a number.
    other_keys: Draft  # Those that every filling keeps, as they were written.
