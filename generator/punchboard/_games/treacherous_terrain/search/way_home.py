"""Phase II: a line that brings both pawns home, each still carrying treasure.

Pawns that travel side by side nearly always manage it, and such lines are quick to find. Their
failure proves nothing, so every line of the two pawns is then searched.
"""

from collections import deque

from punchboard._games.treacherous_terrain.line import WayHome
from punchboard._games.treacherous_terrain.search.joint import JointSearch
from punchboard._games.treacherous_terrain.search.packs import Step, settle, spare_slots
from punchboard._games.treacherous_terrain.search.trails import (
    ARRIVED,
    START,
    Trails,
    tile_of,
    turned,
)
from punchboard._games.treacherous_terrain.table import Orientation, Table
from punchboard._solve.budget import Budget

_Plan = tuple[int, tuple[Step, ...]]  # The treasure that it takes, and one pawn's steps.
_STEPS_A_PLAN = 10


class Homecoming:
    def __init__(self, table: Table, budget: Budget) -> None:
        self.trails = Trails(table, budget, is_homeward=True)
        self._rules = table.rules
        self._moves_left = self._fewest_moves(budget)
        self._plans: dict[tuple[Orientation, int, int, bool], _Plan | None] = {}

    @property
    def fewest_moves(self) -> int | None:
        """With every bridge and rotation free. None if even that is no help."""
        return self._moves_left.get(START)

    @property
    def is_hopeless(self) -> bool:
        """Whatever the orientation, and whatever a rival pays for."""
        moves = self.fewest_moves
        return moves is None or spare_slots(self._rules, 2 * moves - 1, 0) < 0

    def line(self, orientation: Orientation, budget: Budget) -> WayHome | None:
        """None only if no line at all brings both pawns home with treasure."""
        if self.is_hopeless:
            return None
        found = self.side_by_side(orientation, budget)
        return found or JointSearch(self.trails, self._moves_left, budget).run(orientation)

    def side_by_side(self, orientation: Orientation, budget: Budget) -> WayHome | None:
        """The second pawn of each pair of turns copies the first one's move."""
        # Each move goes at least a column on, so more moves than this are no use.
        for may_turn in (False, True):
            for moves in range(self._moves_left[START], 2 * self.trails.tiles + 2):
                if spare_slots(self._rules, 2 * moves - 1, 0) < 0:
                    break
                plan = self._cheapest(orientation, START, moves, may_turn, budget)
                if plan is not None:
                    pairs = [each for step in plan[1] for each in (step, Step(None, step.route))]
                    if way := settle(self.trails, orientation, pairs):
                        return way
        return None

    def _cheapest(
        self, orientation: Orientation, place: int, moves: int, may_turn: bool, budget: Budget
    ) -> _Plan | None:
        """Going only forwards, so that the tiles behind can be forgotten."""
        if place == ARRIVED:
            return 0, ()
        if self._moves_left.get(place, moves + 1) > moves:
            return None
        trails = self.trails
        tile = trails.tiles - 1 if place == START else tile_of(place)
        key = (orientation[: tile + 1], place, moves, may_turn)
        if key in self._plans:
            return self._plans[key]

        rotations = trails.rotations(place) if may_turn else []
        best: _Plan | None = None
        for rotation in (None, *(each for each in rotations if 0 <= tile - each.tile <= 1)):
            during = turned(orientation, rotation)
            routes, here = trails.moves(place, during), trails.progress(place, during)
            budget.spend(_STEPS_A_PLAN + len(routes))
            for route in routes:
                if trails.progress(route.end, during) <= here:
                    continue
                price = len(route.lava) * self._rules.bridge_price
                price += self._rules.rotate_price if rotation else 0
                if best is not None and price >= best[0]:
                    continue
                rest = self._cheapest(during, route.end, moves - 1, may_turn, budget)
                if rest is not None and (best is None or price + rest[0] < best[0]):
                    best = price + rest[0], (Step(rotation, route), *rest[1])
        self._plans[key] = best
        return best

    def _fewest_moves(self, budget: Budget) -> dict[int, int]:
        """From each place to base camp, if the tiles lay as each move would like."""
        comes_from: dict[int, set[int]] = {}
        for place in self.trails.routes:
            routes = self.trails.moves(place, None)
            budget.spend(len(routes))
            for route in routes:
                comes_from.setdefault(route.end, set()).add(place)
        fewest = {ARRIVED: 0}
        queue = deque([ARRIVED])
        while queue:
            place = queue.popleft()
            for earlier in comes_from.get(place, set()) - fewest.keys():
                fewest[earlier] = fewest[place] + 1
                queue.append(earlier)
        return fewest
