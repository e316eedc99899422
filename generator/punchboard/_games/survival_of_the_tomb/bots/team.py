"""Players who share one plan. Each turn, the active one does the most pressing job near it."""

from collections.abc import Iterator, Sequence
from math import inf

from punchboard._games.survival_of_the_tomb.bots import hazards, walls
from punchboard._games.survival_of_the_tomb.bots.hauls import Haul, Plan, Planner
from punchboard._games.survival_of_the_tomb.bots.walking import Walker
from punchboard._games.survival_of_the_tomb.engine.board import Edge, Link
from punchboard._games.survival_of_the_tomb.engine.events import Action, Chooser
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.prices import (
    MOVES,
    cost_of,
    has_room_for_dirt,
    surcharge,
)

_MOST_JOBS = 12  # In one turn. Only free actions could make more.
_IDLE_ROUNDS = 2  # After so many with nothing to try, the team lets the walls run out.
_STAKE_PER_STEP = 10  # A pawn goes one AP out of its way for so much at stake.
_LEAST_STAKE = 6
_DIG_HANDICAP = 0
_RIVAL_HANDICAP = 4  # On a treasure that another pawn is nearer to.
_WORTH_WAITING = 1.0
_DUMP_WALK = 2


class Team(Chooser):
    def __init__(self, play: Play) -> None:
        self._play = play
        self._board = play.board
        self._walker = Walker(play)
        self._planner = Planner(play, self._walker)
        self._last_busy_turn = 0

    @property
    def has_given_up(self) -> bool:
        play = self._play
        return play.turns - self._last_busy_turn > _IDLE_ROUNDS * len(play.pawns)

    def actions(self) -> Iterator[Action]:
        play = self._play
        for action in self._wishes():
            cost = cost_of(play, action)
            if cost > play.pawn.ap or self._had_better_wait(action, cost):
                break
            yield action
        if not self.has_given_up:
            yield from self._spend_what_cannot_be_saved()

    def choose_wall(self) -> Edge:
        return walls.best_edge(self._play)

    def choose_link(self, color: str, links: Sequence[Link]) -> Link:
        if len(links) == 1:
            return links[0]
        costs = [self._planner.costs_to(tile) for tile in self._board.tiles_of(color)]
        return min(
            links, key=lambda link: min((each.get(link.anchor, inf) for each in costs), default=0)
        )

    def choose_refuge(self, places: Sequence[int]) -> int:
        return min(places, key=self._board.concussions.__contains__)

    def _wishes(self) -> Iterator[Action]:
        """What the pawn would do with AP enough."""
        if not self.has_given_up:
            yield from self._take_back_walls()
        plan = self._planner.plan()
        yield from self._guard(plan)
        for _ in range(_MOST_JOBS):
            if (job := self._next_job(plan)) is None:
                yield from self._keep_out_of_harm()
                return
            self._last_busy_turn = self._play.turns
            yield from job
            if not self._play.pawn.ap and self._play.rules.costs.cleanse:
                return
            plan = self._planner.plan()

    def _take_back_walls(self) -> Iterator[Action]:
        play, board = self._play, self._board
        while play.kit.walls_return and play.walls_left < play.rules.walls_per_turn:
            if wall := walls.wall_in_reach(board, play.pawn.place):
                yield Action("remove_wall", wall[0], beyond=wall[1])
                continue
            route = self._walker.route(play.pawn.place, {place: 0 for place, _ in board.walls})
            if route is None:
                return
            yield from self._walker.move_to(route[1])

    def _guard(self, plan: Plan) -> Iterator[Action]:
        """Mend what is worth the walk, beginning with any rupture underfoot."""
        play, board = self._play, self._board
        if play.rules.costs.reinforce > play.rules.most_ap:
            return
        if play.pawn.place in board.ruptures:
            yield Action("reinforce", play.pawn.place)
        for _ in range(_MOST_JOBS):
            here = play.pawn.place
            goals: dict[int, float] = {}
            for place, stake in hazards.stakes(play).items():
                is_leaving = place == here and (here in plan.hauls or here in plan.ready)
                if stake >= _LEAST_STAKE and not is_leaving:
                    for fault in self._faults_at(place):
                        # The last move is never made, and it counts as two.
                        goals[fault] = min(goals.get(fault, 0), -2 - stake // _STAKE_PER_STEP)
            if (route := self._walker.route(here, goals, most=0)) is None:
                return
            for place in route[1:-1]:
                yield from self._walker.move_to(place)
            yield from self._mend(route[-1])

    def _faults_at(self, place: int) -> list[int]:
        """The tokens that put the place in danger."""
        board = self._board
        if place in board.ruptures or place in board.concussions:
            return [place]
        return [near for near in board.neighbours[place] if near in board.ruptures]

    def _mend(self, place: int) -> Iterator[Action]:
        board, here = self._board, self._play.pawn.place
        if place != here and place not in board.neighbours[here]:
            yield from self._walker.move_to(place)
        elif (here, place) in board.walls:
            yield Action("remove_wall", here, beyond=place)
        yield Action("reinforce", place)

    def _next_job(self, plan: Plan) -> Iterator[Action] | None:
        play, here = self._play, self._play.pawn.place
        if here in plan.ready:
            return iter([Action("cleanse", here)])
        if self._should_dump(plan):
            return iter([Action("dump", here)])
        if plan.is_short and self._can_dig_on(here):
            return iter([Action("dig", here)])
        if self._is_clogged(plan):
            drops = {place: 0 for place in self._board.floor if self._board.is_by_a_drop(place)}
            most = _DUMP_WALK if has_room_for_dirt(play) else inf
            if route := self._walker.route(here, drops, most):
                return self._follow(route, plan)
        route = self._walker.route(here, self._goals(plan))
        if route is None:
            return None
        return self._follow(route, plan) if route[1:] else self._haul(plan.hauls[here], plan)

    def _goals(self, plan: Plan) -> dict[int, float]:
        """Places with work to do, each with a handicap in AP."""
        play, board = self._play, self._board
        goals: dict[int, float] = {}
        if plan.is_short and has_room_for_dirt(play):
            goals = dict.fromkeys(board.floor - board.bridges - play.dug, _DIG_HANDICAP)
        for place in (*plan.hauls, *plan.ready):
            own = self._distance(play.pawn.place, place)
            rivals = sum(self._distance(pawn.place, place) < own for pawn in play.pawns)
            goals[place] = min(goals.get(place, inf), rivals * _RIVAL_HANDICAP)
        return goals

    def _follow(self, route: list[int], plan: Plan) -> Iterator[Action]:
        for place in route[1:]:
            if place in self._board.ravines and not self._walker.can_bridge:
                return
            yield from self._walker.move_to(place)
            if self._has_a_chore(plan):
                return

    def _haul(self, haul: Haul, plan: Plan) -> Iterator[Action]:
        while (place := self._planner.next_place(self._play.pawn.place, haul.tile)) is not None:
            yield from self._walker.move_to(place, haul.color)
            if self._has_a_chore(plan):
                return

    def _has_a_chore(self, plan: Plan) -> bool:
        can_dig = plan.is_short and self._can_dig_on(self._play.pawn.place)
        return can_dig or self._should_dump(plan)

    def _can_dig_on(self, place: int) -> bool:
        play = self._play
        return (
            place not in play.dug and place not in self._board.bridges and has_room_for_dirt(play)
        )

    def _is_clogged(self, plan: Plan) -> bool:
        play = self._play
        if not play.pawn.dirt or play.kit.dump_cost > play.rules.most_ap:
            return False
        return surcharge(play) > 0 or (plan.is_short and not has_room_for_dirt(play))

    def _should_dump(self, plan: Plan) -> bool:
        return self._is_clogged(plan) and self._board.is_by_a_drop(self._play.pawn.place)

    def _had_better_wait(self, action: Action, cost: int) -> bool:
        """Whether to save the AP of a last move, as the turn would end in a worse place."""
        play = self._play
        ap, here = play.pawn.ap, play.pawn.place
        if action.name not in MOVES or ap > play.rules.ap_kept or ap >= 2 * cost:
            return False
        at_stake = hazards.stakes(play)
        risk_here = hazards.exposure(self._board, here, at_stake)
        if action.color:
            risk_here += at_stake.pop(here, 0) / 10
        risk_there = hazards.exposure(self._board, action.place, at_stake)
        if action.color:
            risk_there += hazards.stake_of_treasures(play, action.place, [action.color]) / 10
        return risk_there > risk_here + _WORTH_WAITING

    def _keep_out_of_harm(self) -> Iterator[Action]:
        return iter(())

    def _spend_what_cannot_be_saved(self) -> Iterator[Action]:
        play, board = self._play, self._board
        for _ in range(_MOST_JOBS):
            spare, here = play.pawn.ap - play.rules.ap_kept, play.pawn.place
            if spare <= 0:
                return
            reach = (here, *board.open_neighbours(here))
            faults = [place for place in reach if place in board.ruptures]
            faults += [place for place in reach if place in board.concussions]
            wall = walls.wall_in_reach(board, here) if play.kit.walls_return else None
            if faults and play.rules.costs.reinforce <= spare:
                yield Action("reinforce", faults[0])
            elif wall and play.kit.remove_wall_cost <= spare:
                yield Action("remove_wall", wall[0], beyond=wall[1])
            else:
                return

    def _distance(self, first: int, second: int) -> int:
        width = self._board.width
        return abs(first // width - second // width) + abs(first % width - second % width)
