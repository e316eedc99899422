"""A building site: rooms and the passages between them, not yet placed on the board."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import isqrt

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.table import DIRECTIONS
from punchboard._solve.graph import extent_of

Shape = tuple[int, int]  # Rows and columns.

_TRIES_FOR_A_ROOM = 12


class NoRoomError(Exception):
    """This plan does not work out, so another must be drawn."""


class Site:
    def __init__(self, board: Shape, chance: Chance) -> None:
        self.board = board
        self.chance = chance
        self.cells: dict[Cell, None] = {}  # A set that keeps its order.
        self.rooms: list[list[Cell]] = []
        self.crossings: list[list[Cell]] = []  # The runs of cells that should be ravines.

    def add(self, cells: Iterable[Cell]) -> None:
        self.cells.update(dict.fromkeys(cells))

    def add_room(self, cells: list[Cell]) -> None:
        self.rooms.append(cells)
        self.add(cells)

    def fits_with(self, more: Iterable[Cell] = ()) -> bool:
        rows, columns = extent_of([*self.cells, *more])
        return rows <= self.board[0] and columns <= self.board[1]

    def room_shape(self, area: int) -> Shape:
        """Of about that area, and not far from square."""
        root = max(2, isqrt(max(0, area)))
        short = self.chance.between(max(2, root - 1), root)
        long = max(2, (area + short // 2) // short)
        return (short, long) if self.chance.happens(0.6) else (long, short)

    def add_wing(self, parents: list[list[Cell]], shape: Shape, length: int) -> list[Cell]:
        """A new room at the end of a straight passage from one of `parents`. Gives the passage."""
        for _ in range(_TRIES_FOR_A_ROOM):
            heading = self.chance.pick(DIRECTIONS)
            door = self._door(self.chance.pick(parents), heading)
            *passage, threshold = line(door, heading, length + 1)
            room = block(Cell(0, 0), shape)
            entry = self._door(room, (-heading[0], -heading[1]))
            room = moved(room, threshold.row - entry.row, threshold.column - entry.column)
            if self.fits_with(room) and self._is_clear(room) and self._is_open(passage, heading):
                self.add(passage)
                self.add_room(room)
                return passage
        raise NoRoomError

    def add_shortcut(self, longest: int) -> list[Cell]:
        """One more straight passage between two rooms, or none if no two face each other."""
        room_of = {cell: number for number, room in enumerate(self.rooms) for cell in room}
        passages = []
        for door, heading in product(room_of, ((0, 1), (1, 0))):
            ahead = line(door, heading, longest + 1)
            length = next((steps for steps, cell in enumerate(ahead) if cell in self.cells), 0)
            if length and room_of.get(ahead[length], room_of[door]) != room_of[door]:
                passages.append((ahead[:length], heading))
        clear = [passage for passage, heading in passages if self._is_open(passage, heading)]
        passage = self.chance.pick(clear) if clear else []
        self.add(passage)
        return passage

    def _door(self, room: list[Cell], heading: tuple[int, int]) -> Cell:
        """A cell of the wall that faces that way, most often its middle."""
        inside = set(room)
        wall = [cell for cell in room if line(cell, heading, 1)[0] not in inside]
        return wall[len(wall) // 2] if self.chance.happens(0.5) else self.chance.pick(wall)

    def _is_clear(self, room: list[Cell]) -> bool:
        """Not even a corner may touch, or two rooms would look like one."""
        return not any(near in self.cells for cell in room for near in around(cell))

    def _is_open(self, passage: list[Cell], heading: tuple[int, int]) -> bool:
        across, down = heading
        return not any(
            Cell(cell.row + side * down, cell.column + side * across) in self.cells
            for cell, side in product(passage, (-1, 0, 1))
        )


def block(corner: Cell, shape: Shape) -> list[Cell]:
    rows, columns = shape
    return [
        Cell(corner.row + down, corner.column + across)
        for down, across in product(range(rows), range(columns))
    ]


def line(origin: Cell, heading: tuple[int, int], length: int) -> list[Cell]:
    """The cells that follow `origin`."""
    down, across = heading
    return [
        Cell(origin.row + steps * down, origin.column + steps * across)
        for steps in range(1, length + 1)
    ]


def around(cell: Cell) -> Iterator[Cell]:
    """The cell, and the eight that touch it."""
    for down, across in product((-1, 0, 1), repeat=2):
        yield Cell(cell.row + down, cell.column + across)


def moved(cells: Iterable[Cell], down: int, across: int) -> list[Cell]:
    return [Cell(cell.row + down, cell.column + across) for cell in cells]
