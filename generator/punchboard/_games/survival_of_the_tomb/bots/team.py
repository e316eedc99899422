"""Players who share one plan. Each turn, the active one does the most pressing job near it."""

from collections.abc import Iterator, Sequence
from math import inf

from punchboard._games.survival_of_the_tomb.bots.hauls import Haul, Plan, Planner
from punchboard._games.survival_of_the_tomb.bots.upkeep import Upkeep
from punchboard._games.survival_of_the_tomb.bots.walking import Walker
from punchboard._games.survival_of_the_tomb.bots.walls import best_edge
from punchboard._games.survival_of_the_tomb.engine.board import Edge, Link
from punchboard._games.survival_of_the_tomb.engine.events import Action, Chooser
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.prices import (
    cost_of,
    has_room_for_dirt,
    surcharge,
)

_MOST_JOBS = 100  # In one turn. Free actions could go on for ever.
_IDLE_ROUNDS = 2  # After so many with nothing to try, the team is at a standstill.

# These are in AP.
_DIG_HANDICAP = 3  # So much further will a pawn walk to a treasure than to a place to dig.
_RIVAL_HANDICAP = 4  # On a treasure, for each pawn that is nearer to it.
_DUMP_WALK = 2  # The longest walk to shed a heavy load.


class Team(Chooser):
    def __init__(self, play: Play) -> None:
        self._play = play
        self._board = play.board
        self._walker = Walker(play)
        self._planner = Planner(play, self._walker)
        self._upkeep = Upkeep(play, self._walker)
        self._last_busy_turn = 0
        self._wants_to_dig = True

    def has_given_up(self) -> bool:
        return self._is_at_a_standstill() and not self._wants_to_dig

    def actions(self) -> Iterator[Action]:
        play = self._play
        plan = self._planner.plan()
        if plan.hauls or plan.ready or self._next_job(plan):
            self._last_busy_turn = play.turns
        self._wants_to_dig = plan.is_short
        # A team that plays on at a standstill is full of dirt, with nowhere to dump it.
        self._upkeep.wants_a_drop = self._is_at_a_standstill()
        for action in self._wishes(plan):
            cost = cost_of(play, action)
            if cost > play.pawn.ap or self._upkeep.had_better_wait(action, cost):
                break
            yield action
        yield from self._upkeep.spend_what_cannot_be_saved()

    def choose_wall(self) -> Edge:
        return best_edge(self._play)

    def choose_link(self, color: str, links: Sequence[Link]) -> Link:
        hauls = [self._planner.costs_to(tile) for tile in self._board.tiles_of(color)]

        def cost_by(link: Link) -> float:
            return min((costs.get(link.anchor, inf) for costs in hauls), default=inf)

        return min(links, key=cost_by)

    def choose_refuge(self, places: Sequence[int]) -> int:
        return min(places, key=lambda place: place in self._board.concussions)

    def _is_at_a_standstill(self) -> bool:
        play = self._play
        return play.turns - self._last_busy_turn >= _IDLE_ROUNDS * len(play.pawns)

    def _wishes(self, plan: Plan) -> Iterator[Action]:
        """What the pawn would do with AP enough."""
        yield from self._upkeep.take_back_walls()
        yield from self._upkeep.repair(plan)
        for _ in range(_MOST_JOBS):
            if (job := self._next_job(plan)) is None:
                return
            yield from job
            if not self._play.pawn.ap and self._play.rules.costs.cleanse:
                return  # Planning again would be wasted, unless a cleanse is free.
            plan = self._planner.plan()

    def _next_job(self, plan: Plan) -> Iterator[Action] | None:
        play, here = self._play, self._play.pawn.place
        if chore := self._chore(plan):
            return iter([Action(chore, here)])
        if self._is_clogged(plan):
            drops = {place: 0 for place in self._board.floor if self._board.is_by_a_drop(place)}
            most = _DUMP_WALK if has_room_for_dirt(play) else inf
            if route := self._walker.route(here, drops, most):
                return self._until_a_chore(self._walker.follow(route), plan)
            if not has_room_for_dirt(play) and (job := self._upkeep.unblock_a_drop()):
                return job
        if here in plan.hauls:
            return self._until_a_chore(self._carry(plan.hauls[here]), plan)
        route = self._walker.route(here, self._goals(plan))
        return self._until_a_chore(self._walker.follow(route), plan) if route else None

    def _chore(self, plan: Plan) -> str:
        """The action that is due on the pawn's own tile, if any is."""
        play, here = self._play, self._play.pawn.place
        if here in plan.ready:
            return "cleanse"
        if self._is_clogged(plan) and self._board.is_by_a_drop(here):
            return "dump"
        is_fresh = here not in play.dug and here not in self._board.bridges
        return "dig" if plan.is_short and is_fresh and has_room_for_dirt(play) else ""

    def _until_a_chore(self, actions: Iterator[Action], plan: Plan) -> Iterator[Action]:
        for action in actions:
            yield action
            if self._chore(plan):
                return

    def _goals(self, plan: Plan) -> dict[int, float]:
        """Places with work to do, each with its handicap."""
        play, board, distance = self._play, self._board, self._walker.distance
        goals: dict[int, float] = {}
        if plan.is_short and has_room_for_dirt(play):
            goals = dict.fromkeys(board.floor - board.bridges - play.dug, _DIG_HANDICAP)
        for place in (*plan.hauls, *plan.ready):
            own = distance(play.pawn.place, place)
            rivals = sum(distance(pawn.place, place) < own for pawn in play.pawns)
            goals[place] = min(goals.get(place, inf), rivals * _RIVAL_HANDICAP)
        return goals

    def _carry(self, haul: Haul) -> Iterator[Action]:
        while (place := self._planner.next_place(self._play.pawn.place, haul.tile)) is not None:
            yield from self._walker.move_to(place, haul.color)

    def _is_clogged(self, plan: Plan) -> bool:
        play = self._play
        if not play.pawn.dirt or play.kit.dump_cost > play.rules.most_ap:
            return False
        return surcharge(play) > 0 or (plan.is_short and not has_room_for_dirt(play))
