"""Cells, named as in a spreadsheet, and the square and hex grids that join them."""

import math
import re
from typing import NamedTuple

from punchboard._core.frozen import frozen
from punchboard._core.geometry import Point

GRIDS = ("square", "hex-flat", "hex-pointy")

_CELL_NAME = re.compile(r"([A-Za-z]{1,3})([1-9][0-9]{0,5})")
_SQUARE_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_HEX_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
HEX_PITCH = math.sqrt(3) / 2  # Between rows of hexes whose neighbours are one unit apart.


class Cell(NamedTuple):
    """Counted from 0 at A1, and sorted in reading order. Either part may be negative."""

    row: int
    column: int

    @classmethod
    def from_name(cls, name: str) -> "Cell | None":
        match = _CELL_NAME.fullmatch(name.strip())
        if match is None:
            return None
        column = 0
        for letter in match[1].upper():
            column = column * 26 + ord(letter) - ord("A") + 1
        return cls(int(match[2]) - 1, column - 1)

    @property
    def has_name(self) -> bool:
        """A board can grow above row 1 or left of column A, where cells have none."""
        return self.row >= 0 and self.column >= 0

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"


def column_name(column: int) -> str:
    name = ""
    remaining = column + 1
    while remaining > 0:
        remaining, letter = divmod(remaining - 1, 26)
        name = chr(ord("A") + letter) + name
    return name


@frozen
class Grid:
    """`hex-pointy` shifts rows 2, 4, ... right; `hex-flat` shifts columns B, D, ... down."""

    kind: str

    @property
    def turn_step(self) -> int:
        """The smallest turn, in degrees, after which a piece fits its cell again."""
        return 90 if self.kind == "square" else 60

    @property
    def cell_shape(self) -> str:
        return "rect" if self.kind == "square" else self.kind

    def to_axial(self, cell: Cell) -> tuple[int, int]:
        """Coordinates in which a step in one direction is the same from every cell."""
        if self.kind == "hex-flat":
            return (cell.column, cell.row - cell.column // 2)
        if self.kind == "hex-pointy":
            return (cell.column - cell.row // 2, cell.row)
        return (cell.column, cell.row)

    def from_axial(self, across: int, down: int) -> Cell:
        if self.kind == "hex-flat":
            return Cell(down + across // 2, across)
        if self.kind == "hex-pointy":
            return Cell(down, across + down // 2)
        return Cell(down, across)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that share an edge with `cell`, clockwise."""
        across, down = self.to_axial(cell)
        steps = _SQUARE_STEPS if self.kind == "square" else _HEX_STEPS
        return [self.from_axial(across + right, down + lower) for right, lower in steps]

    def distance(self, first: Cell, second: Cell) -> int:
        """Steps between two cells, whatever lies between them."""
        first_across, first_down = self.to_axial(first)
        second_across, second_down = self.to_axial(second)
        across, down = second_across - first_across, second_down - first_down
        if self.kind == "square":
            return abs(across) + abs(down)
        return max(abs(across), abs(down), abs(across + down))

    def centre(self, cell: Cell) -> Point:
        """Where the cell lies on the table, with neighbours one unit apart."""
        if self.kind == "hex-flat":
            return (cell.column * HEX_PITCH, cell.row + cell.column % 2 / 2)
        if self.kind == "hex-pointy":
            return (cell.column + cell.row % 2 / 2, cell.row * HEX_PITCH)
        return (cell.column, cell.row)
