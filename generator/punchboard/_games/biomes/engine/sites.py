"""Where a quest's tiles may go. If its shape has no room, the nearest cells that do are used."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from punchboard._games.biomes.engine.hexes import STEPS, Spot, distance, ring
from punchboard._games.biomes.engine.table import Table


class Sites(NamedTuple):
    choices: list[tuple[Spot, ...]]  # The players pick one.
    miss: int  # How many steps they are from where the quest's board wants them.


def for_line(table: Table, middle: Spot, left: int, right: int) -> Sites:
    """A cell for each end. An upright line has no left or right."""
    by_miss: dict[int, list[tuple[Spot, ...]]] = {}
    for step in table.rules.chart.leftward_steps():
        left_ends = nearest(table, middle + step * left)
        for (left_end,) in left_ends.choices:
            right_ends = nearest(table, middle - step * right, taken=left_end)
            pairs = [(left_end, right_end) for (right_end,) in right_ends.choices]
            by_miss.setdefault(left_ends.miss + right_ends.miss, []).extend(pairs)
    return Sites(by_miss[min(by_miss)], min(by_miss))


def nearest(table: Table, wanted: Spot, taken: Spot | None = None) -> Sites:
    for miss, spots in _outwards(wanted, 0):
        if empty := [spot for spot in spots if spot != taken and _is_empty(table, spot)]:
            return Sites([(spot,) for spot in empty], miss)
    raise AssertionError("the V has no end")


def for_flower(table: Table, here: Spot, far: int) -> Sites:
    """An empty cell, and then its six empty neighbours."""
    for miss, spots in _outwards(here, far):
        flowers = ((spot, *(spot + step for step in STEPS)) for spot in spots)
        if empty := [each for each in flowers if all(_is_empty(table, spot) for spot in each)]:
            return Sites(empty, miss)
    raise AssertionError("the V has no end")


def for_outpost(table: Table, here: Spot, far: int, *, measures_to_tile: bool) -> Sites:
    """An empty cell beside a face-up tile. The distance is to the cell, or else to the tile."""
    by_miss: dict[int, dict[Spot, None]] = {}
    for tile in table.land.tiles:
        for spot in table.land.explorable(tile, 1):
            if spot not in table.face_down:
                miss = abs(distance(here, tile if measures_to_tile else spot) - far)
                by_miss.setdefault(miss, {})[spot] = None
    if not by_miss:
        return nearest(table, here)
    return Sites([(spot,) for spot in by_miss[min(by_miss)]], min(by_miss))


def _outwards(middle: Spot, radius: int) -> Iterator[tuple[int, list[Spot]]]:
    """The cells at that distance, then those that are one step nearer or farther, and so on."""
    for miss in count():
        nearer = ring(middle, radius - miss) if 0 < miss <= radius else []
        yield miss, nearer + ring(middle, radius + miss)


def _is_empty(table: Table, spot: Spot) -> bool:
    return table.land.may_explore(spot) and spot not in table.face_down
