"""What a game starts from: the table, the rules that only whole games need, and the stocks."""

from collections.abc import Mapping
from typing import NamedTuple

from punchboard._games.survival_of_the_tomb.rules import Outcomes
from punchboard._games.survival_of_the_tomb.table import Table

DIRT = ""  # Any other loot card is its treasure's colour.
SIDES = ("north", "east", "south", "west")  # In the order of a cell's neighbours.


class Kit(NamedTuple):
    """The defaults leave aside all that a proof's ways do."""

    table: Table
    loot: tuple[str, ...]
    treasures: Mapping[str, int]
    spare_tiles: int
    treasure_roll: Outcomes
    spare_ravines: int = 0
    discards: tuple[str, ...] = ()
    walls: int = 0
    walls_return: bool = True
    concussion_cards: tuple[str, ...] = ()
    tremor: Outcomes = ()
    dump_cost: int = 0
    remove_wall_cost: int = 0
    dirt_limit: int | None = None
    rupture_damage: int = 0
    fall_damage: int = 0
