"""Where an island's corrupted tiles, start tiles and opening ruptures go."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.generator.bottlenecks import bottlenecks
from punchboard._games.survival_of_the_tomb.generator.deal import Deal
from punchboard._games.survival_of_the_tomb.generator.island import Island, sides_touching
from punchboard._games.survival_of_the_tomb.generator.site import block
from punchboard._games.survival_of_the_tomb.setup_rules import tremor_targets
from punchboard._games.survival_of_the_tomb.table import GRID, Ground, Table
from punchboard._solve.graph import steps_from

_SHARPNESS = 6  # The power of a score that gives its weight: the best spots nearly always win.
_NO_NEARER = 3  # Steps from a start tile to a corrupted one, where there is room.


@frozen
class Setting:
    island: Island
    table: Table  # As it is rated.
    markers: Mapping[str, list[Cell]]
    bottlenecks: float  # The tiles that the hauls of a win cannot get round, all told.


def furnish(island: Island, deal: Deal, chance: Chance, huddling: float, frailty: float) -> Setting:
    """`huddling` is the chance that a colour's tiles lie together, which lengthens its hauls.

    `frailty` is how strongly the opening ruptures are drawn to bottlenecks.
    """
    spots = _Spots(island, chance)
    corrupted = _corrupted(spots, deal, huddling)
    table = Table(
        rules=deal.rules,
        ground={
            **dict.fromkeys(block(Cell(0, 0), deal.rules.board), Ground.EMPTY),
            **dict.fromkeys(island.floor, Ground.TILE),
            **dict.fromkeys(island.ravines, Ground.RAVINE),
        },
        starts=tuple(sorted(_starts(spots, deal.starts, list(corrupted)))),
        corrupted=corrupted,
        ruptures=frozenset(),
        bridges=deal.bridges,
        bridges_return=True,
        spare_tiles=0,
        rolls=0,
    )
    narrows = bottlenecks(table)
    pulls = {cell: frailty * hauls for cell, hauls in narrows.items()}
    markers = _ruptures(table, deal, chance, pulls)
    rated = frozenset(cell for name in deal.rated_markers for cell in markers[name])
    return Setting(island, replace(table, ruptures=rated), markers, sum(narrows.values()))


class _Spots:
    """The floor that is still plain."""

    def __init__(self, island: Island, chance: Chance) -> None:
        self.chance = chance
        self.free = list(island.floor)
        self._floor = set(island.floor)
        self._cells = {*island.floor, *island.ravines}

    def steps_from(self, cells: list[Cell]) -> dict[Cell, int]:
        return steps_from(cells, self._cells, GRID)

    def seclusion(self, cell: Cell) -> int:
        """From 1 in the open to 4 in a niche. A passage or a doorway is no place for a shrine."""
        north, east, south, west = (near in self._cells for near in GRID.neighbours(cell))
        is_passage = north == south != east == west
        return 1 if is_passage else 5 - (north + east + south + west)

    def openness(self, cell: Cell) -> int:
        return 1 + sides_touching(cell, self._floor)

    def take(self, scores: Mapping[Cell, int]) -> Cell:
        cell = self.chance.weighted({each: score**_SHARPNESS for each, score in scores.items()})
        self.free.remove(cell)
        return cell


def _corrupted(spots: _Spots, deal: Deal, huddling: float) -> dict[Cell, str]:
    """Each goes to a secluded spot away from other colours, and near its own or far from it."""
    chance = spots.chance
    placed: dict[Cell, str] = {}
    for color in chance.shuffled(deal.corrupted):
        huddles = chance.happens(huddling)
        others = spots.steps_from(list(placed) or [chance.pick(spots.free)])
        own: list[Cell] = []
        for _ in range(deal.corrupted[color]):
            kin = spots.steps_from(own)
            scores = {}
            for cell in spots.free:
                if own and huddles:
                    score = max(1, 8 - 2 * abs(kin[cell] - 2))
                elif own:
                    score = kin[cell] * min(others[cell], 3)
                else:
                    score = others[cell]
                scores[cell] = 1 + score * (2 + spots.seclusion(cell))
            own.append(spots.take(scores))
        placed.update(dict.fromkeys(own, color))
    return placed


def _starts(spots: _Spots, count: int, corrupted: list[Cell]) -> list[Cell]:
    """On open floor, either as one party or scattered."""
    is_party = spots.chance.happens(0.65)
    to_corrupted = spots.steps_from(corrupted)
    starts: list[Cell] = []
    for _ in range(count):
        to_start = spots.steps_from(starts)
        scores = {}
        for cell in spots.free:
            score = min(to_corrupted[cell], _NO_NEARER) * (2 + spots.openness(cell))
            if starts:
                score *= max(1, 8 - 2 * to_start[cell]) if is_party else min(to_start[cell], 6)
            scores[cell] = score
        starts.append(spots.take(scores))
    return starts


def _ruptures(
    table: Table, deal: Deal, chance: Chance, pulls: Mapping[Cell, float]
) -> dict[str, list[Cell]]:
    """As in setup, each is aimed from a pawn, and the pawns fill the start tiles in turn.

    Fewer are placed if the targets run out.
    """
    plain = set(table.plain_tiles)
    aims = [list(tremor_targets(table, start)) for start in chance.shuffled(table.starts)]
    any_aim = [cell for aim in aims for cell in aim]
    own_aims = cycle(aims)
    taken: set[Cell] = set()

    def next_target() -> list[Cell]:
        choices = ((next(own_aims), plain), (any_aim, plain), (any_aim, table.starts))
        for aim, allowed in choices:
            if targets := [cell for cell in aim if cell in allowed and cell not in taken]:
                target = chance.weighted({cell: 1 + pulls.get(cell, 0) for cell in targets})
                taken.add(target)
                return [target]
        return []

    return {
        name: sorted(cell for _ in range(count) for cell in next_target())
        for name, count in deal.ruptures.items()
    }
