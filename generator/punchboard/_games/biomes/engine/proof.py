"""Replaying the walk of a proof."""

from collections.abc import Mapping
from typing import Any

from punchboard._games.biomes.engine.hexes import CAMP, STEPS, Chart
from punchboard._games.biomes.engine.land import Land
from punchboard._games.biomes.ground import DIRECTIONS, MAIN_CAMP, Ground, ground_of, plain_ground
from punchboard._model.layout import Layout
from punchboard._solve.replay import cell_named, require


class Walk:
    """One pawn with no secrets. It finds plain land, and the farm pays for its cliffs."""

    def __init__(self, layout: Layout) -> None:
        camps = layout.cells_of(MAIN_CAMP)
        require(len(camps) == 1, "play starts from one main camp")
        self.chart = Chart(layout.grid, camps[0])
        self._plain = plain_ground(layout.game)
        self.land = Land[Ground](self.chart, self._plain)
        for cell, ground in ground_of(layout).items():
            self.land.lay(self.chart.spot_of(cell), ground)
        self._pawn = CAMP
        self.actions_spent: float = 0
        self.explorations = 0

    @property
    def is_on_exit(self) -> bool:
        return self.land.tiles[self._pawn].is_exit

    def take(self, step: Any) -> None:
        require(isinstance(step, dict), f"{step!r} is not a step")
        action, towards = step.get("action"), step.get("towards")
        directions = DIRECTIONS[self.chart.grid.kind]
        require(action in ("move", "explore"), f"{action!r} is not an action")
        require(towards in directions, f"{towards!r} is not a direction")
        there = self._pawn + STEPS[directions.index(towards)]
        cell, start = self.chart.cell_of(there), self.chart.cell_of(self._pawn)
        name = str(cell) if cell.has_name else None
        require(step.get("cell") == name, f"{step.get('cell')} does not lie {towards} of {start}")
        if action == "move":
            cost = self.land.price_to_move(self._pawn, there).actions
            self._pawn = there
        else:
            cost = self.land.price_to_explore(self._pawn, there).actions
            self.land.lay(there, self._plain)
            self.explorations += 1
        require(step.get("cost") == cost, f"to {action} {towards} costs {cost} there")
        self.actions_spent += cost


def replay(layout: Layout, proof: Mapping[str, Any]) -> Walk:
    """Play the walk, and check each of its claims."""
    walk = Walk(layout)
    has_exit = walk.land.exit is not None
    goal = "exit" if has_exit else "frontier"
    require(proof.get("goal") == goal, f"on this board the walk must lead to the {goal}")
    start = cell_named(proof.get("start"))
    require(start == walk.chart.cell_of(CAMP), "the walk must start on the main camp")
    require(isinstance(proof.get("steps"), list), "the proof has no list of steps")

    def has_arrived() -> bool:
        return walk.is_on_exit if has_exit else walk.explorations > 0

    for step in proof["steps"]:
        require(not has_arrived(), "the walk goes on past its goal")
        walk.take(step)
    require(has_arrived(), f"the walk stops short of the {goal}")
    require(proof.get("actions") == walk.actions_spent, "the actions are miscounted")
    require(proof.get("explorations") == walk.explorations, "the explorations are miscounted")
    return walk
