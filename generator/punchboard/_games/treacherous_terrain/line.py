"""A line of play: what the search finds and the rules engine plays."""

from typing import NamedTuple

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell


class Rotation(NamedTuple):
    tile: int  # Counted from 0 at base camp.
    quarters: int  # 1 is clockwise, and -1 anticlockwise.


class Turn(NamedTuple):
    """One die's worth of play, in the order of the fields. Cells are as the tiles then lie."""

    die: int
    before: Rotation | None = None
    bridges: tuple[Cell, ...] = ()
    path: tuple[Cell, ...] = ()  # The spaces entered.
    arrives: bool = False
    after: Rotation | None = None


@frozen
class WayHome:
    """Phase II. Pawn 0 is the one that reached the treasure first."""

    supplies: tuple[int, ...]
    turns: tuple[Turn, ...]
