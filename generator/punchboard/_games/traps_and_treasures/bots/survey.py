"""The ways through the dungeon as it lies: back to home, and out to each level."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures.doors import OPPOSITE
from punchboard._games.traps_and_treasures.dungeon import first_ring, ring_of
from punchboard._games.traps_and_treasures.engine import Choice, Play
from punchboard._games.traps_and_treasures.engine.legality import objection_to_step, ways_to_lay
from punchboard._games.traps_and_treasures.engine.state import around
from punchboard._solve.graph import steps_from

_DOUBT_PER_TILE = 0.5  # In moves. The hand may lack the tile, so laid rooms are a little better.
_MOST_DETOUR = 3  # One more room, out and back. A worse tile is not laid: the next hand may do.
_PATIENCE = 8  # Turns.


class Survey:
    """One for a game. A cost is the moves to a room on some level, and from there to home."""

    def __init__(self, play: Play, compass: Sequence[str]) -> None:
        """`compass` has the sides in the order that settles a tie between ways out."""
        self._play = play
        self._compass = compass
        self._exits: dict[Cell, dict[str, Cell]] = {}
        self._steps: dict[Cell, int] = {}
        self._costs: dict[tuple[int, bool], dict[Cell, float]] = {}
        self._waits: Counter[Cell] = Counter()  # Turns on which a space was wanted and left empty.
        self._failures: Counter[int] = Counter()  # Such turns since the last tile, by level.
        self._last_wait = 0

    def neighbours(self, cell: Cell) -> list[Cell]:
        return list(self._exits[cell].values())

    def steps_home(self, cell: Cell) -> int:
        self._keep_up()
        return self._steps[cell]

    def side_towards_home(self) -> str:
        self._keep_up()
        exits = self._exits[self._play.player.cell]
        return min(exits, key=lambda side: self._steps[exits[side]])

    def short_cut_home(self) -> str | None:
        """The side of a wall beyond which home is nearer than by any door."""
        here = self._play.player.cell
        by_doors = self.steps_home(here) - 1
        beyond = {side: self._steps.get(room, by_doors) for side, room in around(here).items()}
        side = min(beyond, key=beyond.__getitem__)
        return side if beyond[side] < by_doors else None

    def distance_to(self, level: int) -> int | None:
        """The likely moves from home, or None if there is no way."""
        cost = self._costs_for(level).get(self._play.table.home)
        return None if cost is None else int(cost / 2)

    def seems_out_of_reach(self, level: int) -> bool:
        return self._failures[level] >= _PATIENCE or self.distance_to(level) is None

    def step_towards(self, level: int) -> Choice | None:
        """None if there is no way on with this hand."""
        costs, here = self._costs_for(level), self._play.player.cell
        if here not in costs:
            return None
        exits = self._exits[here]
        for side in self._compass:
            if side in exits and costs[exits[side]] + 1 <= costs[here]:
                return Choice("move", side)
        lays = dict(self._lays(level, costs))
        best = min(lays, key=lays.__getitem__, default=None)
        if best is not None and lays[best] <= costs[here] + _MOST_DETOUR:
            return best
        self._note_wait(level)
        return None

    def _lays(self, level: int, costs: Mapping[Cell, float]) -> Iterator[tuple[Choice, float]]:
        play, here = self._play, self._play.player.cell
        patterns = ways_to_lay(play)
        for side, space in self._spaces_beside(here):
            onward = self._costs_beyond(space, self._steps[here] + 1, level, costs)
            for doors in patterns:
                if OPPOSITE[side] in doors and not objection_to_step(play, side, doors, False):
                    yield Choice("move", side, doors), 1 + min(onward[door] for door in doors)

    def _costs_beyond(
        self, space: Cell, steps: int, level: int, costs: Mapping[Cell, float]
    ) -> dict[str, float]:
        """The cost from a tile that is laid on the space, by each door that it might have."""
        play = self._play
        if play.level_at(space) == level:
            return dict.fromkeys(around(space), steps)
        onward = {}
        for side, cell in around(space).items():
            if cell not in play.rooms:
                onward[side] = self._cost_by_digging(cell, steps, level)
            elif cell != play.player.cell and OPPOSITE[side] in play.rooms[cell]:
                onward[side] = 1 + costs.get(cell, math.inf)
            else:
                onward[side] = math.inf
        return onward

    def _cost_by_digging(self, space: Cell, steps: int, level: int) -> float:
        """From a room beside the space and so many steps from home, hoping to dig straight out."""
        table = self._play.table
        tiles = 1 + max(0, first_ring(table, level) - ring_of(table, space))
        return steps + tiles * (2 + _DOUBT_PER_TILE) + self._waits.get(space, 0)

    def _costs_for(self, level: int) -> dict[Cell, float]:
        self._keep_up()
        may_dig = bool(self._play.player.hand or self._play.tiles)
        if (level, may_dig) not in self._costs:
            self._costs[level, may_dig] = self._spread(dict(self._last_rooms(level, may_dig)))
        return self._costs[level, may_dig]

    def _last_rooms(self, level: int, may_dig: bool) -> Iterator[tuple[Cell, float]]:
        """Where a walk through laid rooms can end: on the level, or at a door to dig from."""
        for room, steps in self._steps.items():
            rooms_level = self._play.level_at(room)
            if rooms_level == level:
                yield room, steps
            elif rooms_level < level and may_dig and (spaces := self._spaces_beside(room)):
                yield room, min(self._cost_by_digging(space, steps, level) for _, space in spaces)

    def _spread(self, costs: dict[Cell, float]) -> dict[Cell, float]:
        queue = sorted(costs, key=costs.__getitem__)
        for room in queue:
            for other in self._exits[room].values():
                if costs[room] + 1 < costs.get(other, math.inf):
                    costs[other] = costs[room] + 1
                    queue.append(other)
        return costs

    def _spaces_beside(self, room: Cell) -> list[tuple[str, Cell]]:
        rooms, beside = self._play.rooms, around(room)
        doors = (side for side in self._compass if side in rooms[room])
        return [(side, beside[side]) for side in doors if beside[side] not in rooms]

    def _note_wait(self, level: int) -> None:
        """A space that no hand seems to fill grows dearer, until another way is better."""
        if self._last_wait != self._play.turns:
            self._last_wait = self._play.turns
            self._failures[level] += 1
            self._waits.update(space for _, space in self._spaces_beside(self._play.player.cell))
            self._costs.clear()

    def _keep_up(self) -> None:
        """Take in the rooms that have been laid since the last look."""
        rooms = self._play.rooms
        if len(rooms) == len(self._exits):
            return
        for room in list(rooms)[len(self._exits) :]:
            self._exits[room] = {}
            for side in rooms[room]:
                other = around(room)[side]
                if other in self._exits and OPPOSITE[side] in rooms[other]:
                    self._exits[room][side] = other
                    self._exits[other][OPPOSITE[side]] = room
        self._steps = steps_from([self._play.table.home], rooms, self)
        self._failures.clear()
        self._costs.clear()
