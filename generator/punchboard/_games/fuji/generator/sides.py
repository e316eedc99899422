"""The cards beside the trail: forks that rejoin it, wide stretches, and dead ends.

Each function tries a few places, and gives no cards if none of them suits.
"""

from collections.abc import Iterator, Sequence

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.fuji.generator.terrain import HEADINGS, Terrain, free_beside, moved, touching
from punchboard._games.fuji.table import GRID
from punchboard._solve.graph import Routes, steps_from

_TRIES = 6
_FORK_CARDS = range(3, 9)
_STRETCH_CARDS = (3, 5)

# Weights by the steps that a fork adds to the walk. Nobody would take a longer one.
_DETOURS = {0: 3, 2: 6, 4: 1}


def fork(terrain: Terrain, origins: Sequence[Cell], most: int, chance: Chance) -> list[Cell]:
    """A second way, with a gap between it and the first, to a later card or to the village."""
    cards = terrain.cards
    mouths = [cell for cell in free_beside(origins, cards) if len(touching(cell, cards)) == 1]
    for mouth in chance.shuffled(mouths)[:_TRIES]:
        weights = {
            way: weight
            for way, weight in _ways_back(terrain, mouth, chance)
            if len(way) <= most and terrain.has_room_for(way)
        }
        if weights:
            return list(chance.weighted(weights))
    return []


def _ways_back(
    terrain: Terrain, mouth: Cell, chance: Chance
) -> Iterator[tuple[tuple[Cell, ...], int]]:
    cards = terrain.cards
    shore = free_beside([*terrain.landscape, *terrain.village], cards)
    closed = {*cards, *free_beside(cards, cards)}
    roughness: dict[Cell, int] = {}

    def cost_to_enter(cell: Cell) -> int | None:
        """Nearly even, so that the way is a shortest one but not always the same."""
        if cell in closed or GRID.distance(mouth, cell) > max(_FORK_CARDS) - 2:
            return None
        return roughness.setdefault(cell, chance.between(10, 11))

    routes = Routes([mouth], cost_to_enter, GRID)
    to_village = steps_from(terrain.village, terrain.walkable, GRID)
    (origin,) = touching(mouth, cards)
    for landing in shore:
        approaches = touching(landing, routes.costs)
        # A way that lands next to where it left would enclose no gap.
        if not approaches or any(GRID.distance(origin, at) < 2 for at in touching(landing, cards)):
            continue
        way = (*routes.to(min(approaches, key=routes.costs.__getitem__)), landing)
        steps_left = min(to_village[cell] for cell in touching(landing, to_village))
        gain = to_village[origin] - steps_left
        detour = len(way) + 1 - gain
        if len(way) in _FORK_CARDS and gain > 1 and detour in _DETOURS:
            yield way, _DETOURS[detour]


def wide_stretch(terrain: Terrain, most: int, chance: Chance) -> list[Cell]:
    """Cards that lie along the trail, and leave the gaps inside its forks open."""
    cards = terrain.cards
    apart = {cell for side in (*terrain.forks, *terrain.spurs) for cell in side}
    for _ in range(_TRIES):
        length = chance.between(*_STRETCH_CARDS)
        first = chance.between(0, len(terrain.trail) - length)
        heading = chance.pick(HEADINGS)
        beside = [moved(cell, heading) for cell in terrain.trail[first : first + length]]
        added = [cell for cell in beside if cell not in cards]
        every = cards.union(added)
        has_no_stub = all(len(touching(cell, every)) > 1 for cell in added)
        is_apart = not any(touching(cell, apart) for cell in added)
        if 0 < len(added) <= most and has_no_stub and is_apart and terrain.has_room_for(added):
            return added
    return []


def spur(terrain: Terrain, origins: Sequence[Cell], length: int, chance: Chance) -> list[Cell]:
    """A dead end, listed from the trail outward."""
    cards = terrain.cards
    for mouth in chance.shuffled(free_beside(origins, cards))[:_TRIES]:
        added = [mouth]
        while len(added) < length:
            added.append(moved(added[-1], chance.pick(HEADINGS)))
        contacts = sum(len(touching(cell, cards)) for cell in added)
        if contacts == 1 and terrain.has_room_for(added):
            return added
    return []
