"""Every move that one die allows on one side of a row, however its tiles are turned.

A place is a space of a tile, and stays the same when the tile turns. So a pawn or a bridge
rides along for nothing, and only the steps on and off a tile depend on how it lies.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.line import Rotation, Turn
from punchboard._games.treacherous_terrain.rules import DIE_FACES, LAVA, ROTATE
from punchboard._games.treacherous_terrain.table import Orientation, Table
from punchboard._solve.budget import Budget

START, ARRIVED = -1, -2
TURNS = 4  # The ways that a tile can lie, and the places on it.

# For a step to the right or the left: each lane's corner to leave by, and to come in by.
_LANES = {1: ((1, 0), (2, 3)), -1: ((0, 1), (3, 2))}
_STEPS_A_ROUTE = 12

Needs = tuple[tuple[int, int], ...]  # Tiles, each with the quarter turns that it must have.


class Route(NamedTuple):
    end: int
    points: int
    places: tuple[int, ...]
    lava: frozenset[int]


def stay(place: int) -> Route:
    return Route(place, 0, (), frozenset())


def tile_of(place: int) -> int:
    """Negative for a pawn that is off the tiles."""
    return place // TURNS


def turned(orientation: Orientation, rotation: Rotation | None) -> Orientation:
    if rotation is None:
        return orientation
    tile, quarters = rotation
    return (*orientation[:tile], (orientation[tile] + quarters) % TURNS, *orientation[tile + 1 :])


def orientations_along(table: Table, turns: Iterable[Turn]) -> list[Orientation]:
    rotations = (each for turn in turns for each in (turn.before, turn.after))
    return list(accumulate(rotations, turned, initial=table.unturned))


class Trails:
    def __init__(self, table: Table, budget: Budget, is_homeward: bool = False) -> None:
        self.table = table
        self.rules = table.rules
        faces = table.backs if is_homeward else table.fronts
        self.spaces = dict(enumerate(space for face in faces for space in face))
        self.tiles = len(faces)
        self.heading = -1 if is_homeward else 1
        self._is_homeward = is_homeward
        self._budget = budget
        self._first_tile = self.tiles - 1 if is_homeward else 0
        self._cells = [table.cell(*divmod(place, TURNS)) for place in self.spaces]
        self._unturned_places = {cell: place for place, cell in enumerate(self._cells)}
        self._next_steps = {place: list(self._steps(place)) for place in (START, *self.spaces)}
        stops = [place for place, space in self.spaces.items() if space.ground != LAVA]
        self.routes = {place: self._routes_from(place) for place in (START, *stops)}
        self.routes[ARRIVED] = {}

    def effect(self, place: int) -> str:
        return self.spaces[place].effect if place >= 0 else ""

    def moves(self, place: int, orientation: Orientation | None) -> list[Route]:
        """With no orientation, the moves that any one allows."""
        found = []
        for needs, routes in self.routes[place].items():
            for tile, quarters in needs:
                if orientation is not None and orientation[tile] != quarters:
                    break
            else:
                found += routes
        return found

    def rotations(self, *pawns: int) -> list[Rotation]:
        """The turns that a tile may be given while pawns stand on these places."""
        fixed = () if self.rules.may_ride else [tile_of(place) for place in pawns]
        tiles = (tile for tile in range(self.tiles) if tile not in fixed)
        return [Rotation(tile, quarters) for tile in tiles for quarters in (1, -1)]

    def reachable(self, orientation: Orientation | None) -> list[int]:
        places = [START]
        for place in places:
            ends = dict.fromkeys(route.end for route in self.moves(place, orientation))
            places += [end for end in ends if end not in places]
        return places

    def reaches_an_arrow(self, orientation: Orientation) -> bool:
        return any(self.effect(place) == ROTATE for place in self.reachable(orientation))

    def cell(self, place: int, orientation: Orientation) -> Cell:
        tile, corner = divmod(place, TURNS)
        return self._cells[tile * TURNS + (corner + orientation[tile]) % TURNS]

    def place(self, cell: Cell, orientation: Orientation) -> int:
        tile, corner = divmod(self._unturned_places[cell], TURNS)
        return tile * TURNS + (corner - orientation[tile]) % TURNS

    def progress(self, place: int, orientation: Orientation) -> int:
        """Columns from the start."""
        if place < 0:
            return 0 if place == START else 2 * self.tiles + 1
        tile, corner = divmod(place, TURNS)
        column = 2 * tile + ((corner + orientation[tile]) % TURNS in (1, 2))
        return 2 * self.tiles - column if self._is_homeward else column + 1

    def as_turn(
        self,
        orientation: Orientation,
        before: Rotation | None,
        route: Route,
        after: Rotation | None,
    ) -> Turn:
        """With the die that fits the route exactly."""
        during = turned(orientation, before)
        path = tuple(self.cell(place, during) for place in route.places)
        arrives = route.end == ARRIVED and route.points > 0
        return Turn(max(1, route.points), before, (), path, arrives, after)

    def _routes_from(self, start: int) -> dict[Needs, list[Route]]:
        found: dict[Needs, list[Route]] = {}

        def walk(places: tuple[int, ...], points: int, needs: dict[int, int]) -> None:
            for place, price, more in self._next_steps[places[-1] if places else start]:
                if points + price > DIE_FACES or place == start or place in places:
                    continue
                is_lava = place >= 0 and self.spaces[place].ground == LAVA
                if is_lava and not self._is_homeward:
                    continue
                if any(needs.get(tile, quarters) != quarters for tile, quarters in more.items()):
                    continue
                self._budget.spend(_STEPS_A_ROUTE)
                path = places if place == ARRIVED else (*places, place)
                if not is_lava:
                    lava = frozenset(each for each in path if self.spaces[each].ground == LAVA)
                    # Leaving may be free, but it still takes a die.
                    route = Route(place, max(1, points + price), path, lava)
                    found.setdefault(tuple(sorted((needs | more).items())), []).append(route)
                if place != ARRIVED:
                    walk(path, points + price, needs | more)

        walk((), 0, {})
        return found

    def _steps(self, place: int) -> Iterator[tuple[int, int, dict[int, int]]]:
        """Each next place, the points to get there, and how tiles must lie for it."""
        if place == START:
            for _, way_in in _LANES[self.heading]:
                yield from self._ways_onto(self._first_tile, way_in, 0, {})
            return
        tile, corner = divmod(place, TURNS)
        for step in (1, -1):
            beside = tile * TURNS + (corner + step) % TURNS
            yield beside, self._entry_cost(beside), {}
        for heading, lanes in _LANES.items():
            for way_out, way_in in lanes:
                needs = {tile: (way_out - corner) % TURNS}
                if 0 <= tile + heading < self.tiles:
                    yield from self._ways_onto(tile + heading, way_in, self.rules.jump, needs)
                elif heading == self.heading:
                    yield ARRIVED, self.rules.leave, needs

    def _ways_onto(
        self, tile: int, way_in: int, jump: int, needs: dict[int, int]
    ) -> Iterator[tuple[int, int, dict[int, int]]]:
        for corner in range(TURNS):
            place = tile * TURNS + corner
            yield place, jump + self._entry_cost(place), {**needs, tile: (way_in - corner) % TURNS}

    def _entry_cost(self, place: int) -> int:
        return self.rules.entry_costs[self.spaces[place].ground]
