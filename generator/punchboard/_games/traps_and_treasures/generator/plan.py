"""A dungeon as it is dug. It refuses any change that would spoil it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures.doors import OPPOSITE, SIDES, Doors, beside, turned
from punchboard._games.traps_and_treasures.dungeon import ring_of, steps_through_rooms
from punchboard._games.traps_and_treasures.generator.box import Box
from punchboard._games.traps_and_treasures.generator.styles import Symmetry
from punchboard._games.traps_and_treasures.generator.ways import LAST_RING_LAID
from punchboard._solve.budget import Budget

Door = tuple[Cell, str]  # A room, and one of its sides.

_STEPS_PER_ROOM = 4


class Plan:
    """Every door meets a door, or is an exit with a clear line to the open table."""

    def __init__(
        self, box: Box, pace: Mapping[int, int], symmetry: Symmetry, budget: Budget
    ) -> None:
        self.home = box.empty.home
        self.rooms: dict[Cell, Doors] = dict(box.empty.rooms)
        self.exits: list[Door] = []
        self._kept_clear: set[Cell] = set()
        self._box = box
        self._pace = pace
        self._symmetry = symmetry
        self._budget = budget

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.rooms and cell not in self._kept_clear

    def next_to(self, room: Cell) -> list[Cell]:
        return [beside(room, side) for side in self.rooms[room]]

    def dead_ends(self) -> list[Cell]:
        return [cell for cell, doors in self.rooms.items() if len(doors) == 1 and cell != self.home]

    def add(self, passages: Iterable[Door] = (), exits: Iterable[Door] = ()) -> bool:
        """All of them, with their images, or none. A passage lays the room that it leads to."""
        self._budget.spend(_STEPS_PER_ROOM * (len(self.rooms) + 10))
        inner = self._with_images(passages)
        inner += [(beside(cell, side), OPPOSITE[side]) for cell, side in inner]
        outer = [door for door in self._with_images(exits) if door not in self.exits]
        rooms = dict(self.rooms)
        for cell, side in (*inner, *outer):
            rooms[cell] = "".join(each for each in SIDES if each in rooms.get(cell, "") + side)

        clear = self._kept_clear.union(*map(_line_from, outer))
        all_exits = [*self.exits, *outer]
        if not (clear.isdisjoint(rooms) and self._fits(rooms) and self._is_slow(rooms, all_exits)):
            return False
        self.rooms, self.exits, self._kept_clear = rooms, all_exits, clear
        return True

    def _fits(self, rooms: Mapping[Cell, Doors]) -> bool:
        """Each corridor is a dead end while it is dug, so those are counted when all is done."""
        return (
            rooms[self.home] == self.rooms[self.home]
            and len(rooms) - 1 <= self._box.most_rooms
            and all(len(doors) == 1 for doors in self._box.lacking(rooms))
        )

    def _is_slow(self, rooms: Mapping[Cell, Doors], exits: Iterable[Door]) -> bool:
        """Whether no walk beats the pace, not even one that digs straight on from an exit."""
        table = replace(self._box.empty, rooms=rooms)
        walks = steps_through_rooms(table)
        if len(walks) < len(rooms):
            return False
        if any(walk < self._pace.get(ring_of(table, cell), 0) for cell, walk in walks.items()):
            return False
        dug = [(walks[cell] + 1, ring_of(table, beside(cell, side))) for cell, side in exits]
        return all(
            walk + deeper - ring >= moves
            for walk, ring in dug
            for deeper, moves in self._pace.items()
            if deeper >= ring
        )

    def _with_images(self, doors: Iterable[Door]) -> list[Door]:
        return list(dict.fromkeys(image for door in doors for image in self._images(door)))

    def _images(self, door: Door) -> Iterator[Door]:
        yield door
        (row, column), side = door
        home = self.home
        south, east = row - home.row, column - home.column
        if self._symmetry == "mirror":
            yield Cell(row, home.column - east), OPPOSITE[side] if side in "ew" else side
        elif self._symmetry != "none":
            for degrees in (90, 180, 270):
                south, east = east, -south
                if degrees == 180 or self._symmetry == "quarter turn":
                    yield Cell(home.row + south, home.column + east), turned(side, degrees)


def _line_from(door: Door) -> Iterator[Cell]:
    """The cells straight ahead, until they are past any room."""
    cell, side = door
    for _ in range(2 * LAST_RING_LAID + 1):
        cell = beside(cell, side)
        yield cell
