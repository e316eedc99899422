"""The team's plan for each colour: which tile to cleanse, and which treasures to take there."""

from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from punchboard._games.survival_of_the_tomb.bots.walking import Walker
from punchboard._games.survival_of_the_tomb.engine.play import Play


class Haul(NamedTuple):
    color: str
    tile: int


class Choice(NamedTuple):
    """For one colour. It has no tile while none can be reached, or no treasure lies out."""

    tile: int | None
    places: list[int]  # Of the treasures to use.


class Plan(NamedTuple):
    hauls: dict[int, Haul]  # By the place where the treasure lies.
    ready: list[int]  # Tiles that wait only for a pawn to cleanse them.
    is_short: bool  # Whether the deck holds a treasure, or a roll, that is still needed.


class Planner:
    def __init__(self, play: Play, walker: Walker) -> None:
        self._play = play
        self._walker = walker
        self._can_carry = play.rules.costs.carry <= play.rules.most_ap
        self._island: tuple[int, int, bool] | None = None
        self._costs: dict[int, dict[int, int]] = {}  # Of a haul to each tile, from each place.
        self._choices: dict[tuple[str, tuple[int, ...]], Choice] = {}  # By a colour's treasures.

    def plan(self) -> Plan:
        play = self._play
        self._forget_what_is_stale()
        lying: dict[str, list[int]] = {color: [] for color in play.uncleansed}
        for place, colors in play.board.treasures.items():
            for color in colors:
                if color in lying:
                    lying[color].append(place)

        hauls, ready, is_short = {}, [], False
        for color, places in lying.items():
            key = color, tuple(places)
            if key not in self._choices:
                self._choices[key] = self._choose(color, places)
            tile, chosen = self._choices[key]
            if len(chosen) < play.rules.treasures_to_cleanse:
                is_short |= self._can_be_dug_up(color)
            elif tile is not None and all(place == tile for place in chosen):
                ready.append(tile)
            if tile is not None:
                hauls.update({place: Haul(color, tile) for place in chosen if place != tile})
        if not (hauls or ready or is_short) and play.rules.rolls_build and play.board.empty:
            # The last hope: any treasure's roll may lay a tile that joins the island again.
            is_short = any(map(self._can_be_dug_up, play.rules.colors))
        return Plan(hauls, ready, is_short)

    def next_place(self, place: int, tile: int) -> int | None:
        """A neighbour that is nearer to the tile, with as little in the way as can be."""
        board, costs = self._play.board, self.costs_to(tile)
        if place not in costs:
            return None

        def cost_by(near: int) -> int:
            obstacles = (near in board.ruptures) + ((place, near) in board.walls)
            return costs[near] + obstacles + (near in board.ravines)

        nearer = [near for near in board.neighbours[place] if costs.get(near, inf) < costs[place]]
        return min(nearer, key=cost_by, default=None)

    def costs_to(self, tile: int) -> dict[int, int]:
        """Walls and tokens are left out, so these hold until the island changes its shape."""
        self._forget_what_is_stale()
        if tile not in self._costs:
            board = self._play.board
            passable = board.land if self._walker.can_bridge else board.floor
            self._costs[tile] = self._spread_from(tile, passable)
        return self._costs[tile]

    def _can_be_dug_up(self, color: str) -> bool:
        return bool(self._play.loot_left[color] and self._play.treasures_left[color])

    def _forget_what_is_stale(self) -> None:
        board, can_bridge = self._play.board, self._walker.can_bridge
        island = len(board.empty), len(board.destroyed), can_bridge
        # Without bridging or carrying, what can be reached changes from move to move.
        if island != self._island or not (can_bridge and self._can_carry):
            self._island, self._costs, self._choices = island, {}, {}

    def _choose(self, color: str, places: list[int]) -> Choice:
        """The tile that most treasures can reach, and then most cheaply."""
        needed = self._play.rules.treasures_to_cleanse
        if needed and not places:
            return Choice(None, [])
        options = []
        for tile in self._play.board.tiles_of(color):
            costs = self.costs_to(tile)
            if self._can_be_reached(tile, costs):
                chosen = sorted(filter(costs.__contains__, places), key=costs.__getitem__)[:needed]
                options.append((-len(chosen), sum(map(costs.__getitem__, chosen)), tile, chosen))
        return Choice(*min(options)[2:]) if options else Choice(None, [])

    def _can_be_reached(self, tile: int, costs: dict[int, int]) -> bool:
        pawns = self._play.pawns
        if any(pawn.place in costs for pawn in pawns):
            return True
        if self._walker.can_bridge and self._can_carry:
            return False  # A treasure could then go wherever a pawn can.
        return any(self._walker.route(pawn.place, {tile: 0}) for pawn in pawns)

    def _spread_from(self, tile: int, passable: set[int]) -> dict[int, int]:
        """The common `Routes` works in cells, and is too slow to run at every change."""
        board, rules = self._play.board, self._play.rules
        costs = {tile: 0}
        carry = max(1, rules.costs.carry)
        queue = [(carry, tile)] if self._can_carry else []
        while queue:
            cost, place = heappop(queue)  # Of entering the place, and going on from there.
            for near in board.neighbours[place]:
                if near in passable and near not in costs:
                    costs[near] = cost
                    bridging = rules.costs.bridge if near in board.ravines else 0
                    heappush(queue, (cost + carry + bridging, near))
        return costs
