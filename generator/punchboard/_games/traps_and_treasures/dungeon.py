"""The lie of a dungeon: its rings and levels, its walks, and where it can grow."""

from collections.abc import Iterator, Mapping

from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures.doors import OPPOSITE, SIDES, Doors, beside
from punchboard._games.traps_and_treasures.table import Table


def ring_of(table: Table, cell: Cell) -> int:
    down, across = abs(cell.row - table.home.row), abs(cell.column - table.home.column)
    return down + across if table.diamond_rings else max(down, across)


def first_ring(table: Table, level: int) -> int:
    return (level - 1) * table.rings_per_level + 1


def level_of(table: Table, cell: Cell) -> int:
    """Home is level 0, and the last level has no outer limit."""
    return min(table.levels, (ring_of(table, cell) - 1) // table.rings_per_level + 1)


def steps_through_rooms(table: Table) -> dict[Cell, int]:
    """The fewest moves from home to each room, laying nothing."""
    steps = {table.home: 0}
    queue = [table.home]
    for cell in queue:
        for side in table.rooms[cell]:
            room = beside(cell, side)
            if room not in steps and OPPOSITE[side] in table.rooms.get(room, ""):
                steps[room] = steps[cell] + 1
                queue.append(room)
    return steps


def open_spaces(table: Table) -> list[Cell]:
    """The empty cells that a door leads to."""
    beyond = {beside(cell, side) for cell, doors in table.rooms.items() for side in doors}
    return sorted(beyond - set(table.rooms))


def clashes(cell: Cell, doors: Doors, rooms: Mapping[Cell, Doors]) -> Iterator[Cell]:
    """The rooms beside a tile that meet its door with a wall, or its wall with a door."""
    for side in SIDES:
        room = beside(cell, side)
        if room in rooms and (side in doors) != (OPPOSITE[side] in rooms[room]):
            yield room
