"""What the way home will take from a place, in turns and treasure, before its dice are rolled.

The pawn is thought of as alone, with one plain die a turn: over two rounds, that is what the
draft gives each rival. It never goes back a tile, so the tiles behind it can be forgotten.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from punchboard._games.treacherous_terrain.line import Rotation
from punchboard._games.treacherous_terrain.rules import DIE_FACES
from punchboard._games.treacherous_terrain.search.trails import (
    ARRIVED,
    START,
    TURNS,
    Route,
    Trails,
    tile_of,
    turned,
)
from punchboard._games.treacherous_terrain.table import Orientation

_KEPT = 8192
_ROTATIONS_A_TILE = 2  # That a forecast looks at.
_BOUGHT_LATER = 0.9  # Of a rotation's price, since the dice or the rival may yet save it.
_PRICE_OF_A_ROUND = 1.5  # In treasure: more than a packed supply, and less than a bought one.


class Lay(NamedTuple):
    orientation: Orientation
    bridges: frozenset[int]


class Forecast(NamedTuple):
    """Means, but for the variance of the turns."""

    cost: float  # All the treasure, with a price on each turn.
    turns: float
    variance: float
    bridges: float  # Treasure.
    fees: float  # Treasure that goes to the pot.


HOME = Forecast(0, 0, 0, 0, 0)
NO_WAY = Forecast(1e6, 1e6, 0, 0, 0)


class _Option(NamedTuple):
    cost: float
    points: int
    price: int
    after: Forecast


class Forecasts:
    def __init__(self, trails: Trails) -> None:
        self.trails = trails
        self.turn_price = _PRICE_OF_A_ROUND * trails.rules.drain * 2 / trails.rules.dice
        self.ahead = lru_cache(_KEPT)(self._find_ahead)
        self.onward = lru_cache(_KEPT)(self._find_onward)
        self._with_rotations = lru_cache(_KEPT)(self._find_with_rotations)
        self._as_it_lies = lru_cache(_KEPT)(self._find_as_it_lies)

    def of(self, lay: Lay, place: int) -> Forecast:
        if place == ARRIVED:
            return HOME
        return self._with_rotations(self.ahead(lay, place), place, _ROTATIONS_A_TILE)

    def _find_ahead(self, lay: Lay, place: int) -> Lay:
        """With the tiles behind the place left blank."""
        kept = self._tile(place) + 1
        orientation, bridges = lay
        if kept >= len(orientation):
            return lay
        return Lay(
            orientation[:kept] + (0,) * (len(orientation) - kept),
            frozenset([bridge for bridge in bridges if bridge < kept * TURNS]),
        )

    def rotations(self, place: int) -> list[Rotation]:
        """Of the pawn's own tile and the next."""
        tile = self._tile(place)
        return [each for each in self.trails.rotations(place) if 0 <= tile - each.tile <= 1]

    def price_of(self, route: Route, lay: Lay) -> int:
        return len(route.lava - lay.bridges) * self.trails.rules.bridge_price

    def _tile(self, place: int) -> int:
        return self.trails.tiles if place == START else tile_of(place)

    def _find_onward(self, orientation: Orientation, place: int) -> list[Route]:
        """The shortest move to each place over each choice of lava, shortest first."""
        found: dict[tuple[int, frozenset[int]], Route] = {}
        for route in sorted(self.trails.moves(place, orientation), key=lambda each: each.points):
            if all(tile_of(each) <= self._tile(place) for each in route.places):
                found.setdefault((route.end, route.lava), route)
        return list(found.values())

    def _find_with_rotations(self, lay: Lay, place: int, rotations: int) -> Forecast:
        best = self._as_it_lies(lay, self._tile(place))[place]
        price = self.trails.rules.rotate_price
        # Only one is sold a turn, so a second may hold the pawn up.
        delay = 0 if rotations == _ROTATIONS_A_TILE else self.turn_price / 2
        for rotation in self.rotations(place) if rotations else ():
            other = Lay(turned(lay.orientation, rotation), lay.bridges)
            after = self._with_rotations(other, place, rotations - 1)
            cost = after.cost + price * _BOUGHT_LATER + delay
            if cost < best.cost:
                best = after._replace(cost=cost, fees=after.fees + price)
        return best

    def _find_as_it_lies(self, lay: Lay, tile: int) -> dict[int, Forecast]:
        """For each place on a tile. They lead to each other, so it takes a few passes."""
        places = [each for each in self.trails.routes if self._tile(each) == tile]
        routes = {place: self.onward(lay.orientation, place) for place in places}
        ends = {route.end for each in routes.values() for route in each}
        found = dict.fromkeys(places, NO_WAY)
        found |= {end: self.of(lay, end) for end in ends.difference(places)}
        for _ in places:
            for place in places:
                options = []
                for route in routes[place]:
                    price, after = self.price_of(route, lay), found[route.end]
                    options.append(_Option(price + after.cost, route.points, price, after))
                found[place] = self._rolling(sorted(options))
        return found

    def _rolling(self, options: Sequence[_Option]) -> Forecast:
        """Each face takes the cheapest option that it can, unless waiting is cheaper."""
        taken: list[_Option] = []
        cost, total = NO_WAY.cost, DIE_FACES * self.turn_price
        for option in options:
            faces = DIE_FACES + 1 - option.points - len(taken)
            if faces > 0 and option.cost < cost:
                taken += [option] * faces
                total += option.cost * faces
                cost = total / len(taken)
        if not taken:
            return NO_WAY
        wait = DIE_FACES / len(taken)
        turns = _mean([each.after.turns for each in taken])
        spread = _mean([each.after.variance + (each.after.turns - turns) ** 2 for each in taken])
        return Forecast(
            cost=cost,
            turns=wait + turns,
            variance=wait * (wait - 1) + spread,
            bridges=_mean([each.price + each.after.bridges for each in taken]),
            fees=_mean([each.after.fees for each in taken]),
        )


def _mean(numbers: Sequence[float]) -> float:
    return fsum(numbers) / len(numbers)
