"""Keeping the game going: walls in the stock, and a floor under all that matters."""

from collections.abc import Iterator

from punchboard._games.survival_of_the_tomb.bots import hazards, walls
from punchboard._games.survival_of_the_tomb.bots.hauls import Plan
from punchboard._games.survival_of_the_tomb.bots.walking import Walker
from punchboard._games.survival_of_the_tomb.engine.events import Action
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.prices import MOVES

_MOST_REPAIRS = 4  # In one turn.
_STAKE_PER_STEP = 6  # A pawn goes one AP out of its way for so much at stake.
_CARRIER_STAKE_PER_STEP = 30  # The same, for one that has a treasure to see to.
_LEAST_STAKE = 6  # Less is mended only with AP that cannot be saved.
_LEAST_STAKE_FOR_A_DROP = 7  # More than that of a plain tile which is no passage.
_WORTH_WAITING = 1.0  # The risk, in AP, that makes a pawn put off a move.
_STRAY_HIT = 0.1  # The chance that another pawn's tremor hits a tile within a round.


class Upkeep:
    def __init__(self, play: Play, walker: Walker) -> None:
        self._play = play
        self._board = play.board
        self._walker = walker
        self.wants_a_drop = False  # If so, tiles that hardly matter are left to break.

    def take_back_walls(self) -> Iterator[Action]:
        """As many as this turn must place."""
        play, board = self._play, self._board
        while play.kit.walls_return and play.walls_left < play.rules.walls_per_turn:
            if wall := walls.wall_in_reach(board, play.pawn.place):
                yield Action("remove_wall", wall[0], beyond=wall[1])
                continue
            route = self._walker.route(play.pawn.place, {place: 0 for place, _ in board.walls})
            if route is None:
                return
            yield from self._walker.move_to(route[1])

    def unblock_a_drop(self) -> Iterator[Action] | None:
        """The walk to the nearest wall that hides a drop, or its removal once there."""
        play, board = self._play, self._board
        if play.kit.remove_wall_cost > play.rules.most_ap:
            return None
        drops = {
            place: beyond
            for place, beyond in sorted(board.walls)
            if place in board.floor and board.is_a_drop(beyond)
        }
        route = self._walker.route(play.pawn.place, dict.fromkeys(drops, 0))
        if route is None:
            return None
        if len(route) > 1:
            return self._walker.follow(route)
        return iter([Action("remove_wall", route[0], beyond=drops[route[0]])])

    def repair(self, plan: Plan) -> Iterator[Action]:
        """Mend what is worth the walk, beginning with any rupture underfoot."""
        play = self._play
        if play.rules.costs.reinforce > play.rules.most_ap:
            return
        if play.pawn.place in self._board.ruptures:
            yield Action("reinforce", play.pawn.place)
        for _ in range(_MOST_REPAIRS):
            route = self._walker.route(play.pawn.place, self._repairs_due(plan), most=0)
            if route is None:
                return
            yield from self._walker.follow(route[:-1])
            yield from self._mend(route[-1])

    def had_better_wait(self, action: Action, cost: int) -> bool:
        """Whether to save the AP of a last move, as the turn would end in a worse place."""
        play, board = self._play, self._board
        ap, here = play.pawn.ap, play.pawn.place
        if action.name not in MOVES or ap > play.rules.ap_kept or ap >= 2 * cost:
            return False
        if play.walls_left < play.rules.walls_per_turn:
            return False  # There may be no next turn.
        if action.place in board.ruptures:
            return True
        at_stake = hazards.stakes(play)
        risk_here = hazards.exposure(board, here, at_stake)
        risk_there = 0.0
        if action.color:
            risk_here += _STRAY_HIT * at_stake.pop(here, 0)
            risk_there += _STRAY_HIT * hazards.stake_of_treasures(
                play, action.place, [action.color]
            )
        risk_there += hazards.exposure(board, action.place, at_stake)
        return risk_there > risk_here + _WORTH_WAITING

    def spend_what_cannot_be_saved(self) -> Iterator[Action]:
        play, board, here = self._play, self._board, self._play.pawn.place
        while (spare := play.pawn.ap - play.rules.ap_kept) > 0:
            reach = (here, *board.open_neighbours(here))
            faults = [place for place in reach if place in board.ruptures]
            faults += [place for place in reach if place in board.concussions]
            wall = walls.wall_in_reach(board, here) if play.kit.walls_return else None
            if faults and not self.wants_a_drop and play.rules.costs.reinforce <= spare:
                yield Action("reinforce", faults[0])
            elif wall and play.kit.remove_wall_cost <= spare:
                yield Action("remove_wall", wall[0], beyond=wall[1])
            else:
                return

    def _repairs_due(self, plan: Plan) -> dict[int, float]:
        """Tokens to reinforce. Each has minus the AP that a walk onto it may cost."""
        play, here = self._play, self._play.pawn.place
        is_leaving = here in plan.hauls or here in plan.ready
        stake_per_step = _CARRIER_STAKE_PER_STEP if is_leaving else _STAKE_PER_STEP
        least_stake = _LEAST_STAKE_FOR_A_DROP if self.wants_a_drop else _LEAST_STAKE
        goals: dict[int, float] = {}
        for place, stake in hazards.stakes(play).items():
            if stake < least_stake or (is_leaving and place == here):
                continue
            # The last move is never made. Onto a rupture, it would cost two.
            most = 2 + min(stake // stake_per_step, play.pawn.ap - 1)
            for fault in self._faults_at(place):
                if self._walker.distance(here, fault) <= most:
                    goals[fault] = min(goals.get(fault, 0), -most)
        return goals

    def _faults_at(self, place: int) -> list[int]:
        """The tokens that put the place in danger."""
        board = self._board
        if place in board.ruptures or place in board.concussions:
            return [place]
        return [near for near in board.neighbours[place] if near in board.ruptures]

    def _mend(self, place: int) -> Iterator[Action]:
        board, here = self._board, self._play.pawn.place
        if place != here and place not in board.neighbours[here]:
            return  # It lies beyond a jump, or the bridges ran out on the way.
        if (here, place) in board.walls:
            yield Action("remove_wall", here, beyond=place)
        if place in board.ruptures or place in board.concussions:
            yield Action("reinforce", place)
