"""The tiles on the table, and what it costs to move and explore among them."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from punchboard._games.biomes.engine.hexes import STEPS, Chart, Spot
from punchboard._games.biomes.ground import Ground
from punchboard._solve.replay import require

G = TypeVar("G", bound=Ground)


class Price(NamedTuple):
    actions: float
    supplies: int = 0


class Gear(NamedTuple):
    """What a player's buffs do for moving and exploring."""

    reach: int = 1
    has_sight: bool = False
    has_ease: bool = False


NO_GEAR = Gear()


class Land(Generic[G]):
    def __init__(self, chart: Chart, plain: Ground, cliff_supplies: int = 0) -> None:
        self.chart = chart
        self.tiles: dict[Spot, G] = {}  # Those that are face up.
        self.cliffs: set[tuple[Spot, Spot]] = set()  # Each is there in both directions.
        self.exit: Spot | None = None
        self._plain = plain
        self._cliff_supplies = cliff_supplies
        self._beside_exit: set[Spot] = set()

    def lay(self, spot: Spot, tile: G, cliff_sides: Iterable[int] = ()) -> None:
        self.tiles[spot] = tile
        for side in cliff_sides:
            beyond = spot + STEPS[side]
            self.cliffs.update(((spot, beyond), (beyond, spot)))
        if tile.is_exit:
            self.exit = spot
            self._beside_exit.update(spot + step for step in STEPS)

    def may_explore(self, spot: Spot) -> bool:
        is_open = spot not in self.tiles and spot not in self._beside_exit
        return is_open and self.chart.is_inside(spot)

    def explorable(self, here: Spot, reach: int) -> list[Spot]:
        """Nearest first."""
        tiles, barred = self.tiles, self._beside_exit
        in_reach = self.chart.around(here, reach)
        return [spot for spot in in_reach if spot not in tiles and spot not in barred]

    def passable_beside(self, here: Spot) -> list[Spot]:
        tiles = self.tiles
        beside = self.chart.around(here, 1)
        return [spot for spot in beside if spot in tiles and not tiles[spot].is_blocked]

    def price_to_move(self, here: Spot, there: Spot, gear: Gear = NO_GEAR) -> Price:
        require(there in self.passable_beside(here), "a pawn cannot move there")
        return Price(self.cost_to_enter(there, gear), self.toll(here, there))

    def price_to_explore(self, here: Spot, there: Spot, gear: Gear = NO_GEAR) -> Price:
        require(there in self.explorable(here, gear.reach), "a pawn cannot explore there")
        supplies = 0 if gear.has_sight else self.toll(here, there)
        return Price(self.cost_to_explore_from(here, gear), supplies)

    def cost_to_enter(self, spot: Spot, gear: Gear) -> float:
        tile = self.tiles[spot]
        return eased(tile, gear, tile.move_cost, self._plain.move_cost)

    def cost_to_explore_from(self, spot: Spot, gear: Gear) -> float:
        tile = self.tiles[spot]
        return eased(tile, gear, tile.explore_cost, self._plain.explore_cost)

    def toll(self, here: Spot, there: Spot) -> int:
        """In supplies. Two cliffs that face each other count as one."""
        return self._cliff_supplies if (here, there) in self.cliffs else 0


def eased(tile: Ground, gear: Gear, cost: float, usual: float) -> float:
    return min(cost, usual) if gear.has_ease and tile.is_rugged else cost
