"""What both phases share: rounds of drafted dice, moving, and turning tiles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.line import Rotation
from punchboard._games.treacherous_terrain.rules import DIE_FACES, LAVA, PAWNS, REROLL, ROTATE
from punchboard._games.treacherous_terrain.table import TILE_SIDE, Face, Orientation, Table
from punchboard._solve.replay import IllegalPlayError, require


class Move(NamedTuple):
    path: tuple[Cell, ...]
    arrives: bool


@dataclass
class Pawn:
    cell: Cell | None = None  # None before it sets out, and once it has left the tiles.
    has_arrived: bool = False
    is_out: bool = False
    bonus: str = ""  # Earned and not yet used.
    supplies: int = 0
    treasure: int = 0

    @property
    def is_travelling(self) -> bool:
        return not self.has_arrived and not self.is_out


@cache
def _around(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    steps = ((0, 1), (0, -1), (1, 0), (-1, 0))
    return tuple(Cell(row + down, column + across) for down, across in steps)


class Phase:
    """A subclass says what actions cost, and how supplies run out."""

    def __init__(
        self, table: Table, faces: tuple[Face, ...], orientation: Orientation, is_homeward: bool
    ) -> None:
        self.rules = table.rules
        self.spaces = table.spaces(faces, orientation)
        self.orientation = orientation
        self.is_homeward = is_homeward
        self.bridges: set[Cell] = set()
        self.pawns = [Pawn() for _ in range(PAWNS)]
        self.arrivals: list[int] = []
        self.round = 0
        self.mover = 0
        self.dice: list[int] = []  # Those that nobody has taken.
        self.is_between_rounds = True
        self._has_moved = False
        self._table = table
        ends = (table.origin.column, table.origin.column + TILE_SIDE * len(faces) - 1)
        self._first_column, self._last_column = reversed(ends) if is_homeward else ends

    @property
    def pawn(self) -> Pawn:
        return self.pawns[self.mover]

    @property
    def is_over(self) -> bool:
        first, second = self.pawns
        return not first.is_travelling and not second.is_travelling

    def roll(self, dice: Sequence[int]) -> None:
        require(self.is_between_rounds and not self.is_over, "no round starts now")
        require(len(dice) == self.rules.dice, f"a round has {self.rules.dice} dice")
        require(all(1 <= die <= DIE_FACES for die in dice), "no die shows that number")
        self.dice = list(dice)
        self.mover = self.round % PAWNS
        self.round += 1
        self.is_between_rounds = False

    def legal_moves(self, die: int) -> Iterator[Move]:
        """Every move that the die allows as the tiles lie, staying still first."""

        def onward(path: tuple[Cell, ...]) -> Iterator[Move]:
            for move in (Move(path, False), Move(path, True)):
                if self._allows(move, die):
                    yield move
            here = path[-1] if path else self.pawn.cell
            for cell in self._next_to(here):
                if self._allows(Move((*path, cell), False), die, is_whole=False):
                    yield from onward((*path, cell))

        return onward(())

    def legal_rotations(self) -> list[Rotation]:
        """For a pawn that has earned one or can pay for it."""
        tiles = (tile for tile in range(len(self.orientation)) if self._may_turn(tile))
        return [Rotation(tile, quarters) for tile in tiles for quarters in (1, -1)]

    def move(self, die: int, move: Move) -> None:
        require(die in self.dice and not self._has_moved, "that die cannot be taken")
        points = self._points(move)
        require(points <= die, f"a move of {points} points is made with a {die}")
        self.dice.remove(die)
        self._has_moved = True
        self.pawn.bonus = ""
        if move.arrives:
            self.pawn.cell, self.pawn.has_arrived = None, True
            self.arrivals.append(self.mover)
            self._arrive()
        elif move.path:
            self.pawn.cell = move.path[-1]
            if points == die:
                self._land_exactly(move.path[-1])

    def rotate(self, rotation: Rotation) -> None:
        tile, quarters = rotation
        require(0 <= tile < len(self.orientation), "there is no such tile")
        require(quarters in (1, -1), "a tile turns by a quarter")
        top_left, top_right, bottom_left, bottom_right = self._table.cells_of(tile)
        ring = (top_left, top_right, bottom_right, bottom_left)
        goes_to = {cell: ring[(index + quarters) % 4] for index, cell in enumerate(ring)}
        riders = [(pawn, pawn.cell) for pawn in self.pawns if pawn.cell and pawn.cell in goes_to]
        require(self._may_turn(tile), "a tile with a pawn on it cannot be turned")
        self._pay_for(ROTATE)

        self.spaces |= {goes_to[cell]: self.spaces[cell] for cell in ring}
        self.bridges = {goes_to.get(cell, cell) for cell in self.bridges}
        for pawn, cell in riders:
            pawn.cell = goes_to[cell]
        turns = list(self.orientation)
        turns[tile] = (turns[tile] + quarters) % 4
        self.orientation = tuple(turns)

    def reroll(self, die: int, result: int) -> None:
        require(die in self.dice and 1 <= result <= DIE_FACES, "that die cannot be rerolled")
        self._pay_for(REROLL)
        self.dice[self.dice.index(die)] = result

    def lay_bridge(self, cell: Cell) -> None:
        raise IllegalPlayError("bridges belong to Phase II")

    def buy_supply(self) -> None:
        raise IllegalPlayError("supplies are only for sale in Phase II")

    def end_turn(self) -> None:
        require(self._has_moved, "a turn takes a die")
        self._has_moved = False
        self.mover = (self.mover + 1) % PAWNS
        if not self.dice:
            self.is_between_rounds = True
            for pawn in self.pawns:
                pawn.bonus = ""
            if not self.is_over:
                self._drain()

    def _may_turn(self, tile: int) -> bool:
        ridden = (self._tile_of(pawn.cell) for pawn in self.pawns if pawn.cell)
        return self.rules.may_ride or tile not in ridden

    def _allows(self, move: Move, die: int, is_whole: bool = True) -> bool:
        try:
            return self._points(move, is_whole) <= die
        except IllegalPlayError:
            return False

    def _points(self, move: Move, is_whole: bool = True) -> int:
        """What the move costs. Raises if no die would allow it."""
        if not move.path and not move.arrives:
            return 0
        require(self.pawn.is_travelling, "a pawn that has finished cannot move")
        here = self.pawn.cell
        require(len({here, *move.path}) > len(move.path), "a move visits a space twice")
        points = 0
        for cell in move.path:
            if cell not in self._next_to(here):
                raise IllegalPlayError(f"{cell} is not one step on")
            ground = self.spaces[cell].ground
            if ground == LAVA and cell not in self.bridges:
                raise IllegalPlayError(f"{cell} is lava")
            points += self.rules.entry_costs[ground]
            if here is not None and self._tile_of(here) != self._tile_of(cell):
                points += self.rules.jump
            here = cell
        if move.arrives:
            require(here and here.column == self._last_column, "a pawn leaves only at the far end")
            return points + self.rules.leave
        require(not is_whole or here not in self.bridges, "a move cannot end on a bridge")
        return points

    def _next_to(self, cell: Cell | None) -> list[Cell]:
        if cell is None:
            top = self._table.origin.row
            return [Cell(top, self._first_column), Cell(top + 1, self._first_column)]
        return [each for each in _around(cell) if each in self.spaces]

    def _tile_of(self, cell: Cell) -> int:
        return (cell.column - self._table.origin.column) // TILE_SIDE

    def _land_exactly(self, cell: Cell) -> None:
        """Only side 1 has bonuses."""

    def _arrive(self) -> None:
        """Only base camp has a pot."""

    def _pay_for(self, action: str) -> None:
        raise NotImplementedError

    def _drain(self) -> None:
        raise NotImplementedError
