"""The way down: the shortest walk from home to the deepest level, which decides the difficulty."""

from collections.abc import Mapping, Sequence

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._games.traps_and_treasures.doors import SIDES, beside
from punchboard._games.traps_and_treasures.dungeon import first_ring, ring_of
from punchboard._games.traps_and_treasures.rating import NewGame, actions_to_win
from punchboard._games.traps_and_treasures.search.corridors import Corridor, Depth, Room
from punchboard._model.scenario import Difficulty
from punchboard._solve.budget import Budget

LAST_RING_LAID = 5  # So a dungeon is at most 11 tiles across.

_MOST_WAYS_TRIED = 60
_STEPS_PER_ROOM = 25
# The chance that a step goes round home, and no deeper.
_WINDING: Mapping[Difficulty, float] = {"easy": 0.1, "normal": 0.3, "hard": 0.55}
_MOST_STEPS_ROUND = 6


@frozen
class Way:
    rooms: Corridor
    band: Difficulty  # For the group that is rated.
    pace: Mapping[int, int]  # The moves to each ring that starts a level. No walk may beat them.


class Surveyor:
    def __init__(self, games: Sequence[NewGame], chance: Chance, budget: Budget) -> None:
        self._games = games
        self._table = games[0].table
        self._chance = chance
        self._budget = budget
        self._rings = sorted({ring for game in games for ring in _first_rings(game)})
        self._known_bands: dict[tuple[int, tuple[int, ...]], Difficulty] = {}

    def way_for(self, band: Difficulty) -> Way:
        """One in that band for every group if it can be, or else the nearest that was found."""
        rated, *others = self._games
        ways = []
        for _ in range(_MOST_WAYS_TRIED):
            rooms = self._wander(_WINDING[band])
            pace = self._pace_of(rooms)
            ways.append(Way(rooms, self._band(rated, rooms, pace), pace))
            if ways[-1].band == band and all(
                self._band(game, rooms, pace) == band for game in others
            ):
                return ways[-1]
        return next((way for way in ways if way.band == band), ways[0])

    def _wander(self, winding: float) -> Corridor:
        """It never turns back towards home, so there is always a step that leads deeper."""
        table, chance = self._table, self._chance
        at_home = [beside(table.home, side) for side in table.rooms[table.home]]
        heading = chance.pick(table.rooms[table.home])
        rooms = [Room(beside(table.home, heading), heading, SIDES, is_new=False)]
        while (ring := ring_of(table, rooms[-1].cell)) < self._rings[-1]:
            self._budget.spend(_STEPS_PER_ROOM)
            # To pass another door of home would make a short cut.
            barred = [*at_home, *(room.cell for room in rooms[-2:])]
            steps = [Room(beside(rooms[-1].cell, side), side, SIDES, False) for side in SIDES]
            deeper = [room for room in steps if ring_of(table, room.cell) > ring]
            round_home = [
                room
                for room in steps
                if ring_of(table, room.cell) == ring and room.cell not in barred
            ]
            may_wind = round_home and ring < LAST_RING_LAID
            winds = may_wind and len(rooms) - ring < _MOST_STEPS_ROUND and chance.happens(winding)
            rooms.append(chance.pick(round_home if winds else deeper))
        return tuple(rooms)

    def _pace_of(self, rooms: Corridor) -> dict[int, int]:
        self._budget.spend(_STEPS_PER_ROOM)
        rings = [ring_of(self._table, room.cell) for room in rooms]
        return {ring: rings.index(ring) + 1 for ring in self._rings}

    def _band(self, game: NewGame, rooms: Corridor, pace: Mapping[int, int]) -> Difficulty:
        """Ways that take the same moves to each level cost the same."""
        moves = tuple(pace[ring] for ring in _first_rings(game))
        key = (game.table.players, moves)
        if key not in self._known_bands:
            depth = Depth(tuple(rooms[:each] for each in moves), is_settled=True)
            actions = actions_to_win(game.table, depth, self._budget)
            assert actions is not None  # It has the levels of the new game, which can be won.
            self._known_bands[key] = game.band_of(actions)
        return self._known_bands[key]


def _first_rings(game: NewGame) -> list[int]:
    return [first_ring(game.table, level) for level in range(1, game.depth.level + 1)]
