"""A way as turns of actions, and then as data, words and a trail."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from punchboard._core.colors import Color
from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._games.survival_of_the_tomb.search import Way
from punchboard._games.survival_of_the_tomb.table import Table
from punchboard._model.verdict import Trail

_PHRASES = {
    "step": "step to {}",
    "jump": "jump to {}",
    "bridge": "bridge {}",
    "reinforce": "reinforce {}",
    "dig": "dig up a treasure that lands on {}",
    "fall": "wait until tremors bring down the bridge on {}",
}


class Deed(NamedTuple):
    action: str
    cell: Cell
    ap: int


@dataclass
class Turn:
    ap_held: int
    deeds: list[Deed] = field(default_factory=list)


class Plan:
    """One pawn's turns along a way. It acts as soon as it can pay."""

    def __init__(self, table: Table, color: str, way: Way) -> None:
        self.color = color
        self.way = way
        deeds = _deeds(table, way)
        self.turns = _in_turns(table, deeds)
        self.bridges = way.cells_needing("bridge")
        self.rolls = way.cells_needing("dig")
        self.falls = [deed.cell for deed in deeds if deed.action == "fall"]
        self.rolls_short = max(0, len(self.rolls) - table.rolls)

    def as_data(self) -> dict[str, object]:
        turns = [
            {
                "ap_held": turn.ap_held,
                "actions": [
                    {"action": deed.action, "cell": str(deed.cell), "ap": deed.ap}
                    for deed in turn.deeds
                ],
            }
            for turn in self.turns
        ]
        return {
            "color": self.color,
            "start": str(self.way.start),
            "tile": str(self.way.tile),
            "ap": self.way.ap,
            "bridges": list(map(str, self.bridges)),
            "falls": list(map(str, self.falls)),
            "rolls": list(map(str, self.rolls)),
            "rolls_short": self.rolls_short,
            "turns": turns,
        }

    def in_words(self) -> str:
        way = self.way
        heading = (
            f"{self.color} on {way.tile}, from {way.start}, for {way.ap} AP "
            f"in {counted(len(self.turns), 'turn')}"
        )
        if len(self.turns) == 1:
            return f"{heading}: {_turn_in_words(self.turns[0])}"
        turns = (
            f"Turn {number}, with {turn.ap_held} AP: {_turn_in_words(turn)}"
            for number, turn in enumerate(self.turns, start=1)
        )
        return ". ".join((heading, *turns))

    def as_trail(self, color: Color | None) -> Trail:
        """Each stop is numbered with the AP spent so far. A free move extends the one before."""
        routes: dict[int, tuple[Cell, ...]] = {}
        here, spent = self.way.start, 0
        for move in self.way.moves:
            spent += move.ap + move.need_ap
            routes[spent] = (*routes.get(spent, (here,)), move.cell)
            here = move.cell
        return Trail(f"to {self.color}:", routes, color)


def _deeds(table: Table, way: Way) -> list[Deed]:
    deeds: list[Deed] = []
    on_a_tile = 0  # The last place in `deeds` at which the pawn could dig.
    falls_needed = len(way.cells_needing("bridge")) - table.bridges
    bridge_left_behind = None
    for move in way.moves:
        if move.need:
            place = on_a_tile if move.need == "dig" else len(deeds)
            deeds.insert(place, Deed(move.need, move.cell, move.need_ap))
        deeds.append(Deed(move.name, move.cell, move.ap))
        # Just after leaving a bridge, the pawn is in line to aim tremors at it.
        if bridge_left_behind is not None and falls_needed > 0:
            deeds.append(Deed("fall", bridge_left_behind, 0))
            falls_needed -= 1
        bridge_left_behind = move.cell if move.need == "bridge" else None
        if bridge_left_behind is None:
            on_a_tile = len(deeds)
    return deeds


def _in_turns(table: Table, deeds: list[Deed]) -> list[Turn]:
    rules = table.rules
    held = rules.ap_gained
    turns = [Turn(held)]
    for deed in deeds:
        while held < deed.ap:
            held = min(held, rules.ap_kept) + rules.ap_gained
            turns.append(Turn(held))
        held -= deed.ap
        turns[-1].deeds.append(deed)
    return turns


def _turn_in_words(turn: Turn) -> str:
    return "; ".join(_phrases(turn.deeds)) or "save"


def _phrases(deeds: list[Deed]) -> Iterator[str]:
    for action, run in groupby(deeds, key=lambda deed: deed.action):
        yield _PHRASES[action].format(listed(deed.cell for deed in run))
