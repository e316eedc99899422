"""The cards of a map that is being made, and the rules that keep it easy to read."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import product

from punchboard._core.grid import Cell
from punchboard._games.fuji.table import GRID
from punchboard._solve.graph import extent_of, steps_from

_MOST_COLUMNS = 13  # With 60 mm cards, about 80 cm.

Heading = tuple[int, int]
HEADINGS: tuple[Heading, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))  # Clockwise.


@dataclass
class Terrain:
    breadth: int  # The most cards across the map's short side.
    crater: list[Cell]  # The volcano, and then the rubble.
    trail: list[Cell]  # A shortest way from the rubble to the village.
    village: list[Cell] = field(default_factory=list)
    extra_village: list[Cell] = field(default_factory=list)
    forks: list[list[Cell]] = field(default_factory=list)
    stretches: list[list[Cell]] = field(default_factory=list)
    spurs: list[list[Cell]] = field(default_factory=list)

    @property
    def sides(self) -> list[Cell]:
        return [cell for side in (*self.forks, *self.stretches, *self.spurs) for cell in side]

    @property
    def landscape(self) -> list[Cell]:
        return [*self.trail, *self.sides]

    @property
    def walkable(self) -> set[Cell]:
        return {*self.landscape, *self.village}

    @property
    def cards(self) -> set[Cell]:
        return {*self.crater, *self.walkable, *self.extra_village}

    def has_room_for(self, landscape: Sequence[Cell]) -> bool:
        """Lava must enter by the trail's first card, and the trail must stay a shortest way."""
        closed = {*self.crater, *self.extra_village}
        if any(touching(cell, closed) for cell in landscape):
            return False
        if not is_tidy(self.cards, landscape, self.breadth):
            return False
        steps = steps_from(self.village, self.walkable.union(landscape), GRID)
        return steps[self.trail[0]] == len(self.trail)


def moved(cell: Cell, heading: Heading) -> Cell:
    return Cell(cell.row + heading[0], cell.column + heading[1])


def touching(cell: Cell, cards: Collection[Cell]) -> list[Cell]:
    return [near for heading in HEADINGS if (near := moved(cell, heading)) in cards]


def free_beside(cells: Iterable[Cell], cards: Collection[Cell]) -> list[Cell]:
    around = (moved(cell, heading) for cell in cells for heading in HEADINGS)
    return [near for near in dict.fromkeys(around) if near not in cards]


def is_tidy(cards: set[Cell], added: Sequence[Cell], breadth: int) -> bool:
    """Whether all fit the table, and none meet at a corner alone, which would look like a way."""
    every = cards.union(added)
    short_side, long_side = sorted(extent_of(every))
    if len(every) < len(cards) + len(added) or short_side > breadth or long_side > _MOST_COLUMNS:
        return False
    return not any(
        moved(cell, (down, across)) in every
        and moved(cell, (down, 0)) not in every
        and moved(cell, (0, across)) not in every
        for cell in added
        for down, across in product((-1, 1), repeat=2)
    )
