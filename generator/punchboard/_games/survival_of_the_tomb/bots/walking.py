"""Getting about: the cheapest route to one of some goals, and the actions that each move takes.

A move's cost depends on the edge that it crosses, and a jump skips cells. The common `Routes`
allows for neither.
"""

from collections.abc import Container, Iterator, Mapping
from heapq import heappop, heappush
from math import inf

from punchboard._games.survival_of_the_tomb.engine.events import Action
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._solve.graph import route_to


class Walker:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._board = play.board
        costs, most_ap = play.rules.costs, play.rules.most_ap

        def if_affordable(cost: int) -> float:
            return cost if cost <= most_ap else inf

        # A free step would make every detour look as good as the straight way.
        self._step = max(costs.step, 0.1)
        self._bridge = if_affordable(costs.bridge)
        self._wall = if_affordable(play.kit.remove_wall_cost)
        reinforce = if_affordable(costs.reinforce)
        risky_step = max(0, if_affordable(costs.enter_rupture) - costs.step)
        self._mends_ruptures = reinforce <= risky_step + 1
        self._rupture = reinforce if self._mends_ruptures else risky_step

    @property
    def can_bridge(self) -> bool:
        return self._play.bridges_left > 0 and self._bridge < inf

    def route(self, start: int, goals: Mapping[int, float], most: float = inf) -> list[int] | None:
        """To the goal whose cost plus handicap is least, if that is no more than `most`."""
        if not goals:
            return None
        least_handicap = min(goals.values())
        best, best_total = None, most + 0.01
        previous: dict[int, int] = {}
        queue = [(0.0, start, start)]
        while queue:
            cost, place, before = heappop(queue)
            if place in previous:
                continue
            previous[place] = before
            if place in goals and cost + goals[place] < best_total:
                best, best_total = place, cost + goals[place]
            if cost + least_handicap >= best_total:
                break
            for onward, move_cost in self._moves_from(place, previous):
                heappush(queue, (cost + move_cost, onward, place))
        return None if best is None else route_to(best, previous)

    def distance(self, first: int, second: int) -> int:
        """In steps, whatever lies between."""
        width = self._board.width
        return abs(first // width - second // width) + abs(first % width - second % width)

    def follow(self, route: list[int]) -> Iterator[Action]:
        """As far as the bridges last."""
        for place in route[1:]:
            if place in self._board.ravines and not self.can_bridge:
                return
            yield from self.move_to(place)

    def move_to(self, place: int, color: str = "") -> Iterator[Action]:
        """One move of a route, with a treasure if it has a colour, after clearing the way."""
        board, here = self._board, self._play.pawn.place
        if place not in board.neighbours[here]:
            yield Action("jump", place)
            return
        if (here, place) in board.walls:
            yield Action("remove_wall", here, beyond=place)
        if place in board.ravines:
            yield Action("bridge", place)
        if place in board.ruptures and (color or self._mends_ruptures):
            yield Action("reinforce", place)
        yield Action("carry" if color else "step", place, color)

    def _moves_from(self, place: int, settled: Container[int]) -> Iterator[tuple[int, float]]:
        """Each place that is one move away, and that move's cost."""
        board = self._board
        for near in board.neighbours[place]:
            if near in board.ravines:
                yield from self._jump(place, near - place)
                if not self.can_bridge:
                    continue
                cost = self._step + self._bridge
            elif near not in board.floor or near in settled:
                continue
            else:
                cost = self._step + (self._rupture if near in board.ruptures else 0)
            yield near, cost + (self._wall if (place, near) in board.walls else 0)

    def _jump(self, place: int, stride: int) -> Iterator[tuple[int, float]]:
        board, rules = self._board, self._play.rules
        crossed = board.line_from(place, stride, board.ravines)
        landing = crossed[-1] + stride
        if landing not in board.floor or landing in board.ruptures:
            return
        edges = ((each, each + stride) for each in (place, *crossed))
        if len(crossed) <= rules.longest_jump and board.walls.isdisjoint(edges):
            cost = len(crossed) * rules.costs.jump_per_ravine + rules.costs.jump_landing
            # At the same price a bridge is better, since it stays.
            yield landing, cost + 0.5
