"""What a place on the map is worth. Like all the bots' values, it is counted in stamina."""

import heapq
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.fuji.course import NEVER, timetable
from punchboard._games.fuji.engine.board import Board, Route
from punchboard._games.fuji.engine.ground import Ground
from punchboard._games.fuji.engine.memo import Memo
from punchboard._games.fuji.table import GRID
from punchboard._solve.graph import steps_from

Tokens: TypeAlias = tuple[Cell, ...]  # The eruption tokens that are left.
Perils: TypeAlias = Mapping[Cell, float]  # The cost of starting the next round on each card.

DEATH = 60.0
_RISK_PER_LEAD = 0.5  # Each eruption that a meeple has in hand multiplies its risk by this.
_ROUNDS_PER_STEP = 0.6
_STEP = 1.5
_MOVE = 3.0
_OUTSIDE = 2.0
_TOKENS_FORESEEN = 3  # Deadlines are worked out for each set of them.
_MOST_PLACES = 2048
_MOST_CHARTS = 256


@frozen(slots=True)
class Way:
    """The best route to one card."""

    cell: Cell
    steps: int  # By the shortest route, which sets the rerolls.
    route: Route
    eruptions: int  # That its tokens set off.
    gain: float  # Over staying, for this meeple.
    perils_without: Perils
    perils_with: Perils


class Ways(NamedTuple):
    to: Mapping[Cell, Way]
    shortlist: list[Way]  # The most gainful.
    lead: float  # The eruptions that a meeple which sets out now has in hand.


class Navigator:
    def __init__(self, ground: Ground, shortlist_length: int) -> None:
        self._ground = ground
        self._shortlist_length = shortlist_length
        self._table = table = ground.table
        self._flips_at = timetable(table)
        distances = steps_from(sorted(table.villages), table.walkable, GRID)
        self.distance = {cell: distances.get(cell, len(table.walkable)) for cell in table.walkable}
        self._foreseen = tuple(table.tokens)[:_TOKENS_FORESEEN]
        self._deadlines = Memo(self._find_deadlines)
        self._perils = lru_cache(_MOST_CHARTS)(self._chart)
        self._ways = lru_cache(_MOST_PLACES)(self._find_ways)

    def ways(self, board: Board, seat: int, reach: int = 0) -> Ways:
        reach = reach or board.reach[seat]
        return self._ways(board.meeples[seat], reach, board.eruptions, tuple(board.tokens))

    def _chart(self, eruptions: int, foreseen: Tokens) -> Perils:
        return Memo(partial(self._peril, eruptions, self._deadlines[foreseen]))

    def _peril(self, eruptions: int, deadlines: Mapping[Cell, float], cell: Cell) -> float:
        """The way still to go, and the risk of lava."""
        if self._flips_at.get(cell, NEVER) <= eruptions:
            return 3 * DEATH
        lead = deadlines.get(cell, 0) - eruptions
        risk: float = _RISK_PER_LEAD**lead if lead > 0 else 2 - _RISK_PER_LEAD**-lead
        distance = self.distance[cell]
        moves = -(-distance // self._table.move_range)
        return DEATH * risk + _STEP * distance + _MOVE * moves + _OUTSIDE * (distance > 0)

    def _find_deadlines(self, tokens: Tokens) -> dict[Cell, float]:
        """The eruption that is fatal to a meeple which then sets out at the usual pace."""
        table, flips_at = self._table, self._flips_at
        eruptions = {cell: table.tokens[cell] for cell in tokens}
        deadlines: dict[Cell, float] = {}
        queue = sorted((-float(flips_at.get(cell, NEVER)), cell) for cell in table.villages)
        while queue:
            latest_first, cell = heapq.heappop(queue)
            if cell not in deadlines:
                deadlines[cell] = -latest_first
                set_out_by = deadlines[cell] - _ROUNDS_PER_STEP - eruptions.get(cell, 0)
                for near in table.walkable.intersection(self._ground.touching[cell]):
                    heapq.heappush(queue, (-min(set_out_by, flips_at.get(near, NEVER)), near))
        return deadlines

    def _find_ways(self, start: Cell, reach: int, eruptions: int, tokens: Tokens) -> Ways:
        steps = self._ground.steps_within(start, reach, eruptions)
        foreseen = tuple(cell for cell in self._foreseen if cell in tokens)
        calm = self._perils(eruptions + 1, foreseen)
        ways = {}
        for cell, (set_off, route) in self._quietest_routes(steps, start, reach, tokens).items():
            left = tuple(token for token in foreseen if token not in route)
            after = self._perils(eruptions + set_off + 1, left)
            gain = calm[start] - after[cell]
            ways[cell] = Way(cell, steps[cell], route, set_off, gain, calm, after)
        best_first = sorted(ways.values(), key=lambda way: -way.gain)
        lead = self._deadlines[foreseen].get(start, 0) - eruptions
        return Ways(ways, best_first[: self._shortlist_length], lead)

    def _quietest_routes(
        self, open_cards: Mapping[Cell, int], start: Cell, reach: int, tokens: Tokens
    ) -> dict[Cell, tuple[int, Route]]:
        """To each card, the shortest of the routes that set off the fewest eruptions."""
        best: dict[Cell, tuple[int, Route]] = {start: (0, (start,))}
        queue = [best[start]]
        for set_off, route in queue:
            if len(route) > reach:
                break
            for near in self._ground.touching[route[-1]]:
                more = set_off + (self._table.tokens[near] if near in tokens else 0)
                if near in open_cards and (near not in best or more < best[near][0]):
                    best[near] = (more, (*route, near))
                    queue.append(best[near])
        return best
