"""Every line of Phase II, with each pawn free to lay bridges and turn tiles for the other."""

import heapq
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from punchboard._games.treacherous_terrain.line import WayHome
from punchboard._games.treacherous_terrain.rules import PAWNS
from punchboard._games.treacherous_terrain.search.packs import (
    KEPT,
    Step,
    mover_at,
    settle,
    spare_slots,
)
from punchboard._games.treacherous_terrain.search.trails import (
    ARRIVED,
    START,
    Trails,
    stay,
    turned,
)
from punchboard._games.treacherous_terrain.table import Orientation
from punchboard._solve.budget import Budget

_STEPS_TO_TRY = 5
_STEPS_TO_KEEP = 15


class _Pawn(NamedTuple):
    place: int
    spent: int  # On rotations, and on the bridges that only it could lay.
    last_round: int  # The first turn of the soonest round in which it can arrive, or did.


class _State(NamedTuple):
    turn: int
    orientation: Orientation
    pawns: tuple[_Pawn, ...]
    bridges: frozenset[int]
    shared_bridges: int  # How many of them either pawn may pay for.


class JointSearch:
    """Best first, by the slots left over. It drops only lines that no packs can pay for."""

    def __init__(self, trails: Trails, moves_left: Mapping[int, int], budget: Budget) -> None:
        self._trails = trails
        self._rules = trails.rules
        self._moves_left = moves_left
        self._budget = budget

    def run(self, orientation: Orientation) -> WayHome | None:
        start = _State(0, orientation, (_Pawn(START, 0, 0),) * PAWNS, frozenset(), 0)
        came_by: dict[_State, tuple[_State, Step] | None] = {start: None}
        queue = [(0, 0, start)]
        while queue:
            *_, state = heapq.heappop(queue)
            if all(pawn.place == ARRIVED for pawn in state.pawns):
                return settle(self._trails, orientation, _steps_to(state, came_by))
            for step in self._steps(state):
                self._budget.spend(_STEPS_TO_TRY)
                later = self._after(state, step)
                if later is None or later in came_by or (spare := self._spare(later)) is None:
                    continue
                self._budget.spend(_STEPS_TO_KEEP)
                came_by[later] = state, step
                to_go = sum(self._moves_left[pawn.place] for pawn in later.pawns)
                heapq.heappush(queue, (to_go - spare, len(came_by), later))
        return None

    def _steps(self, state: _State) -> Iterator[Step]:
        trails = self._trails
        mover = mover_at(self._rules, state.turn)
        place, rival = state.pawns[mover].place, state.pawns[1 - mover].place
        if place == ARRIVED:
            yield Step(None, stay(place))
            return
        for route in (stay(place), *trails.moves(place, state.orientation)):
            yield Step(None, route)
            if route.end != ARRIVED:
                yield from (Step(None, route, each) for each in trails.rotations(route.end, rival))
        for before in trails.rotations(place, rival):
            for route in trails.moves(place, turned(state.orientation, before)):
                yield Step(before, route)

    def _after(self, state: _State, step: Step) -> _State | None:
        rules = self._rules
        before, route, after = step
        if route.end not in self._moves_left:
            return None
        mover = mover_at(rules, state.turn)
        pawn = state.pawns[mover]
        new_bridges = len(route.lava - state.bridges)
        if pawn.place != ARRIVED:
            spent = pawn.spent + (rules.rotate_price if before or after else 0)
            if state.turn == 0:
                spent, new_bridges = spent + new_bridges * rules.bridge_price, 0
            pawn = _Pawn(route.end, spent, self._arrival(state.turn, self._moves_left[route.end]))
        return _State(
            state.turn + 1,
            turned(state.orientation, before or after),
            (pawn, state.pawns[1]) if mover == 0 else (state.pawns[0], pawn),
            state.bridges | route.lava if route.lava else state.bridges,
            state.shared_bridges + new_bridges,
        )

    def _arrival(self, turn: int, moves: int) -> int:
        """The first turn of the round in which the pawn that has this turn makes that many more."""
        mover = mover_at(self._rules, turn)
        while moves:
            turn += 1
            moves -= mover_at(self._rules, turn) == mover
        return turn - turn % self._rules.dice

    def _spare(self, state: _State) -> int | None:
        """The most slots that the two packs can have left, or None if they cannot pay."""
        rules = self._rules
        spares = [spare_slots(rules, pawn.last_round, pawn.spent) for pawn in state.pawns]
        shared = state.shared_bridges * rules.bridge_price
        needed = shared + sum(pawn.spent + KEPT for pawn in state.pawns)
        if min(spares) < 0 or needed > rules.treasure_stock:
            return None
        if shared and sum(spare // rules.bridge_price for spare in spares) < state.shared_bridges:
            return None
        return sum(spares) - shared


def _steps_to(state: _State, came_by: Mapping[_State, tuple[_State, Step] | None]) -> list[Step]:
    steps = []
    while link := came_by[state]:
        state, step = link
        steps.append(step)
    return steps[::-1]
