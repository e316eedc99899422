"""`match`: the edges of touching pieces fit each other, as the pieces are turned."""

from collections.abc import Iterator, Sequence

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._model.rules import Rule
from punchboard._model.setup import NO_EDGE, EdgeRules
from punchboard._solve.budget import Budget
from punchboard._solve.rules.results import Fault, Results
from punchboard._solve.rules.terrain import Terrain

_MOST_FAULTS_TOLD = 8


def check_match(rule: Rule, terrain: Terrain, budget: Budget) -> Results:
    seams = _Seams(rule, terrain)
    budget.spend(6 * len(seams.cells))
    misfits = [
        (cell, side, neighbour)
        for cell in terrain.select(rule.subject)
        for side, neighbour in seams.misfits(cell, terrain.edges(cell))
        if neighbour not in seams.cells or cell < neighbour
    ]
    told = [seams.fault(*misfit) for misfit in misfits[:_MOST_FAULTS_TOLD]]
    # Several edges of one piece can break the rim in the same way.
    yield from {fault.what: fault for fault in told}.values()
    if untold := misfits[_MOST_FAULTS_TOLD:]:
        cells = {each for cell, _, neighbour in untold for each in (cell, neighbour)} & seams.cells
        what = f"the map has {counted(len(untold), 'more misfit')}"
        yield Fault(what, "Turn or swap the pieces", sorted(cells))


class _Seams:
    def __init__(self, rule: Rule, terrain: Terrain) -> None:
        self._rule = rule
        self._terrain = terrain
        self._edge_rules = terrain.layout.setup.edges or EdgeRules()
        self.cells = set(terrain.select(rule.subject))

    def misfits(self, cell: Cell, edges: Sequence[str]) -> Iterator[tuple[int, Cell]]:
        """The sides on which a piece with these edges would break the rule."""
        for side, neighbour in enumerate(self._terrain.grid.neighbours(cell)):
            if neighbour in self.cells:
                _, theirs = self._terrain.facing(cell, side, neighbour)
                is_sound = self._edge_rules.fit(edges[side], theirs)
            else:
                is_on_rim = neighbour not in self._terrain.layout.tiles
                is_sound = not (self._rule.rim and is_on_rim) or edges[side] in self._rule.rim
            if not is_sound:
                yield side, neighbour

    def fault(self, cell: Cell, side: int, neighbour: Cell) -> Fault:
        if neighbour in self.cells:
            ours, theirs = map(_named, self._terrain.facing(cell, side, neighbour))
            what, cells = f"{ours} on {cell} meets {theirs} on {neighbour}", [cell, neighbour]
        else:
            allowed = listed(map(_named, self._rule.rim), "or")
            ours = _named(self._terrain.edges(cell)[side])
            what, cells = f"{ours} on {cell} faces no piece, as only {allowed} may", [cell]
        turns = [turn for each in cells for turn in self._turns_that_fit(each)[:1]]
        mend = (
            f"Write {listed(turns, 'or')}" if turns else "No one turn mends it; use another piece"
        )
        return Fault(what, mend, cells)

    def _turns_that_fit(self, cell: Cell) -> list[str]:
        tile, edges = self._terrain.layout.tiles[cell], self._terrain.edges(cell)
        rotations = [
            (tile.rotation + turns * self._terrain.grid.turn_step) % 360
            for turns in range(1, len(edges))
            if not any(self.misfits(cell, edges[-turns:] + edges[:-turns]))
        ]
        name = tile.symbol.name
        return [f"{name}@{each} on {cell}" if each else f"{name} on {cell}" for each in rotations]


def _named(edge: str) -> str:
    return {NO_EDGE: "a blank edge", "yes": "a marked edge"}.get(edge, edge)
