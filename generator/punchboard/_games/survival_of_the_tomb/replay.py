"""Playing a proof's ways on the rules engine, and checking all that they claim."""

from collections.abc import Mapping
from typing import Any

from punchboard._games.survival_of_the_tomb.crossing import Crossing, Deed
from punchboard._games.survival_of_the_tomb.table import Table, read_table
from punchboard._model.layout import Layout
from punchboard._solve.replay import cell_named, claim, require

# The lists in a way, and the action whose cells each one holds.
_TALLIES = {"bridges": "bridge", "falls": "fall", "rolls": "dig"}


def replay(layout: Layout, proof: Mapping[str, Any]) -> None:
    table = read_table(layout)
    ways = claim(proof, "ways", list)
    colors = [claim(way, "color", str) for way in ways]
    require(colors == list(table.rules.colors), "the proof needs one way for each colour")
    for way in ways:
        _replay_way(table, way)


def _replay_way(table: Table, way: Mapping[str, Any]) -> None:
    crossing = Crossing(table, cell_named(way.get("start")))
    rolls_lent = claim(way, "rolls_short", int)
    crossing.rolls_left += rolls_lent

    taken: list[Deed] = []
    spent = 0
    for number, turn in enumerate(claim(way, "turns", list)):
        if number:
            crossing.next_turn()
        require(claim(turn, "ap_held", int) == crossing.ap, f"the pawn holds {crossing.ap} AP")
        for entry in claim(turn, "actions", list):
            taken.append(Deed(claim(entry, "action", str), cell_named(entry.get("cell"))))
            cost = crossing.take(taken[-1])
            require(claim(entry, "ap", int) == cost, f"{taken[-1].name} costs {cost} AP")
            spent += cost

    color = way["color"]
    require(
        crossing.cell == cell_named(way.get("tile")), f"the way to {color} ends on {crossing.cell}"
    )
    require(table.corrupted.get(crossing.cell) == color, f"{crossing.cell} is not a {color} tile")
    require(claim(way, "ap", int) == spent, f"the way to {color} costs {spent} AP")
    for tally, name in _TALLIES.items():
        cells = [str(action.cell) for action in taken if action.name == name]
        require(way.get(tally) == cells, f"the way to {color} misstates its {tally}")
    shortfall = max(0, len(way["rolls"]) - table.rolls)
    require(rolls_lent == shortfall, f"the way to {color} is short of {shortfall} rolls")
