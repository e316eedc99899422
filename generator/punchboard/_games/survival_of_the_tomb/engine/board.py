"""The island as it stands. A place is a cell's number, on the board or in a margin round it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.rules import Outcomes
from punchboard._games.survival_of_the_tomb.table import Ground, Table

Edge: TypeAlias = tuple[int, int]  # The places on its two sides.


class Link(NamedTuple):
    """The empty cells between a new tile and the island, and the place where they meet it."""

    gap: tuple[int, ...]
    anchor: int


class Board:
    def __init__(self, table: Table) -> None:
        last = max(table.ground)
        self.rows, self.columns = last.row + 1, last.column + 1
        self.width = self.columns + 2
        self.strides = (-self.width, 1, self.width, -1)  # North, east, south and west.
        self.neighbours = _neighbours(self.rows + 2, self.width)

        self.floor = self._places(table.cells_of(Ground.TILE))  # Tiles and bridges.
        self.ravines = self._places(table.cells_of(Ground.RAVINE))  # The bare ones.
        self.land = self.floor | self.ravines
        self.bridges: set[int] = set()
        self.empty = self._places(table.cells_of(Ground.EMPTY))
        self.destroyed = self._places(table.cells_of(Ground.DESTROYED))
        self.corrupted = {self.place_of(cell): color for cell, color in table.corrupted.items()}

        self.ruptures = self._places(sorted(table.ruptures))
        self.concussions: set[int] = set()
        self.treasures: dict[int, list[str]] = {}
        self.walls: set[Edge] = set()  # Each one twice, once from either side.

        # What each line of a tremor's or a roll's table can fit. These sets change in place.
        self._targets = {
            "bare_ravine": self.ravines,
            "rupture": self.ruptures,
            "concussion": self.concussions,
            "beside_rupture": self.floor,
            "destroyed": self.destroyed,
            "empty": self.empty,
            "other": self.floor,
        }

    def place_of(self, cell: Cell) -> int:
        return (cell.row + 1) * self.width + cell.column + 1

    def cell_of(self, place: int) -> Cell:
        row, column = divmod(place, self.width)
        return Cell(row - 1, column - 1)

    def open_neighbours(self, place: int) -> list[int]:
        return [near for near in self.neighbours[place] if (place, near) not in self.walls]

    def tiles_of(self, color: str) -> list[int]:
        """The corrupted tiles of the colour that still stand."""
        return [place for place, shown in self.corrupted.items() if shown == color]

    def line_from(self, place: int, stride: int, over: set[int]) -> list[int]:
        """The unbroken line of such places that starts beside this one."""
        line = []
        while (place := place + stride) in over:
            line.append(place)
        return line

    def shortest_links(self, place: int) -> list[Link]:
        links = []
        for stride in self.strides:
            gap = self.line_from(place, stride, self.empty)
            anchor = place + stride * (len(gap) + 1)
            if anchor in self.land:
                links.append(Link(tuple(gap), anchor))
        shortest = min((len(link.gap) for link in links), default=0)
        return [link for link in links if len(link.gap) == shortest]

    def is_a_drop(self, place: int) -> bool:
        """The board's edge is none."""
        is_a_ravine = place in self.ravines or place in self.bridges
        return is_a_ravine or place in self.empty or place in self.destroyed

    def is_by_a_drop(self, place: int) -> bool:
        """Whether dirt can be dumped from here."""
        return place in self.bridges or any(map(self.is_a_drop, self.open_neighbours(place)))

    def is_a_passage(self, place: int) -> bool:
        """Whether it has two neighbours that no way just round it joins."""
        land, sides = self.land, self.neighbours[place]
        neighbours = corners_joined = 0
        for near, before in zip(sides, (sides[-1], *sides), strict=False):
            if near in land:
                neighbours += 1
                corners_joined += before in land and near + before - place in land
        return neighbours - corners_joined > 1

    def takes_a_wall(self, edge: Edge) -> bool:
        place, beyond = edge
        return (
            place in self.land
            and beyond in self.neighbours[place]
            and edge not in self.walls
            and self.ruptures.isdisjoint(edge)
        )

    def edges_of(self, places: Iterable[int]) -> list[Edge]:
        """An edge between two of the places is listed once."""
        edges: dict[Edge, None] = {}
        for place in places:
            for near in self.neighbours[place]:
                if (near, place) not in edges:
                    edges[place, near] = None
        return list(edges)

    def within_reach(self, place: int) -> list[int]:
        """The tiles and ravines from whose edges a pawn here can remove walls."""
        return [each for each in (place, *self.neighbours[place]) if each in self.land]

    def result_for(self, place: int, outcomes: Outcomes, otherwise: str) -> str:
        """That of the first line that fits the place."""
        for target, result in outcomes:
            if place not in self._targets[target]:
                continue
            # No wall can stand between a rupture and its neighbour.
            if target != "beside_rupture" or not self.ruptures.isdisjoint(self.neighbours[place]):
                return result
        return otherwise

    def add_treasure(self, place: int, color: str) -> None:
        self.treasures.setdefault(place, []).append(color)

    def remove_treasure(self, place: int, color: str) -> None:
        self.treasures[place].remove(color)
        if not self.treasures[place]:
            del self.treasures[place]

    def _places(self, cells: Iterable[Cell]) -> set[int]:
        return set(map(self.place_of, cells))


@lru_cache(maxsize=8)
def _neighbours(height: int, width: int) -> tuple[tuple[int, int, int, int], ...]:
    places = range(height * width)
    return tuple((place - width, place + 1, place + width, place - 1) for place in places)
