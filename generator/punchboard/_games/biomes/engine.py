"""Moving and exploring in Biomes, a step at a time. It shares no logic with the search."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from punchboard._core.grid import Cell
from punchboard._games.biomes.ground import (
    DIRECTIONS,
    MAIN_CAMP,
    Ground,
    ground_of,
    plain_ground,
)
from punchboard._model.layout import Layout
from punchboard._solve.replay import cell_named, require

_HALF_ANGLES = {"hex-flat": 60, "hex-pointy": 30}
_ROUNDING = 1e-9


class Deed(NamedTuple):
    action: str  # move or explore
    towards: str


class Play:
    """One pawn on the board. Cliffs cost supplies rather than actions, so they stop no deed."""

    def __init__(self, layout: Layout) -> None:
        camps = layout.cells_of(MAIN_CAMP)
        require(len(camps) == 1, "play starts from one main camp")
        self.grid = layout.grid
        self.camp = self.pawn = camps[0]
        self.tiles = ground_of(layout)
        self.actions_spent: float = 0
        self.explorations = 0

    @property
    def is_on_exit(self) -> bool:
        return self.tiles[self.pawn].is_exit

    def cell_towards(self, direction: str) -> Cell:
        return self.grid.neighbours(self.pawn)[DIRECTIONS[self.grid.kind].index(direction)]

    def legal_deeds(self) -> dict[Deed, float]:
        """What the pawn may do now, each with its cost in actions."""
        deeds = {}
        for direction in DIRECTIONS[self.grid.kind]:
            cell = self.cell_towards(direction)
            tile = self.tiles.get(cell)
            if tile is not None and not tile.is_blocked:
                deeds[Deed("move", direction)] = tile.move_cost
            elif tile is None and self._is_between_arms(cell) and not self._touches_exit(cell):
                deeds[Deed("explore", direction)] = self.tiles[self.pawn].explore_cost
        return deeds

    def move(self, direction: str) -> None:
        self._pay_for(Deed("move", direction))
        self.pawn = self.cell_towards(direction)

    def explore(self, direction: str, rolled: Ground) -> None:
        self._pay_for(Deed("explore", direction))
        self.tiles[self.cell_towards(direction)] = rolled
        self.explorations += 1

    def _pay_for(self, deed: Deed) -> None:
        costs = self.legal_deeds()
        require(deed in costs, f"the pawn on {self.pawn} cannot {deed.action} {deed.towards}")
        self.actions_spent += costs[deed]

    def _is_between_arms(self, cell: Cell) -> bool:
        (x, y), (camp_x, camp_y) = self.grid.centre(cell), self.grid.centre(self.camp)
        from_straight_up = math.degrees(math.atan2(abs(x - camp_x), camp_y - y))
        return from_straight_up <= _HALF_ANGLES[self.grid.kind] + _ROUNDING

    def _touches_exit(self, cell: Cell) -> bool:
        around = (self.tiles.get(near) for near in self.grid.neighbours(cell))
        return any(tile is not None and tile.is_exit for tile in around)


def replay(layout: Layout, proof: Mapping[str, Any]) -> Play:
    """Play the walk, with plain land for every exploration, and check each of its claims."""
    play = Play(layout)
    has_exit = any(tile.is_exit for tile in play.tiles.values())
    goal = "exit" if has_exit else "frontier"
    require(proof.get("goal") == goal, f"on this board the walk must lead to the {goal}")
    require(cell_named(proof.get("start")) == play.camp, "the walk must start on the main camp")
    require(isinstance(proof.get("steps"), list), "the proof has no list of steps")

    def has_arrived() -> bool:
        return play.is_on_exit if has_exit else play.explorations > 0

    land = plain_ground(layout.game)
    for step in proof["steps"]:
        require(not has_arrived(), "the walk goes on past its goal")
        _play_step(play, step, land)
    require(has_arrived(), f"the walk stops short of the {goal}")
    require(proof.get("actions") == play.actions_spent, "the actions are miscounted")
    require(proof.get("explorations") == play.explorations, "the explorations are miscounted")
    return play


def _play_step(play: Play, step: Any, land: Ground) -> None:
    require(isinstance(step, dict), f"{step!r} is not a step")
    action, towards = step.get("action"), step.get("towards")
    require(action in ("move", "explore"), f"{action!r} is not an action")
    require(towards in DIRECTIONS[play.grid.kind], f"{towards!r} is not a direction")
    cell = play.cell_towards(towards)
    name = str(cell) if cell.row >= 0 and cell.column >= 0 else None
    require(step.get("cell") == name, f"{step.get('cell')} does not lie {towards} of {play.pawn}")
    cost = play.legal_deeds().get(Deed(action, towards))
    if action == "move":
        play.move(towards)
    else:
        play.explore(towards, land)
    require(step.get("cost") == cost, f"to {action} {towards} costs {cost} there")
