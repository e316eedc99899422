"""A generated setup, from its draft to its rating."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from punchboard._core.grid import Cell

Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "normal", "hard")

# The keys of a layout file, before it is judged. A `map` is a list of rows of symbols.
Draft: TypeAlias = Mapping[str, object]


@dataclass(frozen=True)
class Rating:
    """`measured` names the quantity that decides the difficulty, and gives its value."""

    difficulty: Difficulty
    measured: Mapping[str, float]


def rows_of(symbols: Mapping[Cell, str], extent: tuple[int, int] = (0, 0)) -> list[list[str]]:
    """A draft's `map`, with at least `extent` rows and columns. No cell may be negative."""
    rows = max([extent[0], *(cell.row + 1 for cell in symbols)])
    columns = max([extent[1], *(cell.column + 1 for cell in symbols)])
    return [
        [symbols.get(Cell(row, column), ".") for column in range(columns)] for row in range(rows)
    ]
