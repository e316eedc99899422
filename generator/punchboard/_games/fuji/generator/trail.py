"""The main way: the volcano, the rubble, a trail of a few straight legs, and the village."""

from itertools import pairwise

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.fuji.generator.supply import Supply
from punchboard._games.fuji.generator.terrain import (
    HEADINGS,
    Terrain,
    free_beside,
    is_tidy,
    moved,
    touching,
)

# The turns that a trail takes, right or left, with their weights. Mirroring gives the rest.
_SHAPES = {
    "R": 2,
    "RL": 4,
    "RR": 4,
    "RLR": 3,
    "RRL": 3,
    "RLL": 3,
    "RRR": 2,
    "RLRL": 3,
    "RLLR": 4,
    "RRLL": 4,
    "RRLR": 2,
    "RLRR": 2,
    "RLRLR": 2,
    "RLLRR": 3,
    "RLRLRL": 1,
}

# How strongly a village's next card is drawn to a place that touches more of the others.
_HUDDLING = (5, 15, 60)

# A narrow table draws the map out, where a broad one lets it curl up.
_BREADTHS = {4: 1, 5: 4, 6: 4, 7: 2, 8: 1}


def lay_main_way(cards: int, supply: Supply, chance: Chance) -> Terrain | None:
    """None if it ran into itself or off the table."""
    crater_cards = 1 + supply.rubble
    length = crater_cards + cards + 1
    way = _winding(length, chance)[:length]
    breadth = chance.weighted(_BREADTHS)
    if not is_tidy(set(), way, breadth) or any(len(touching(cell, way)) > 2 for cell in way):
        return None
    if any(len(touching(end, way)) > 1 for end in (way[0], way[-1])):
        return None
    terrain = Terrain(breadth, way[:crater_cards], trail=way[crater_cards:-1], village=way[-1:])

    huddling = chance.pick(_HUDDLING)
    while len(terrain.village) < supply.villages:
        if (place := _next_house(terrain, terrain.trail[-1:], huddling, chance)) is None:
            return None
        terrain.village.append(place)
    if supply.extra_village:
        # It lies behind the others, so that every way is the same with it and without.
        if (place := _next_house(terrain, [], huddling, chance)) is None:
            return None
        terrain.extra_village.append(place)
    return terrain


def turns_of(way: list[Cell]) -> list[int]:
    """For each bend, 1 if it is to the right and -1 if it is to the left."""
    headings = [HEADINGS.index((b.row - a.row, b.column - a.column)) for a, b in pairwise(way)]
    return [1 if (b - a) % len(HEADINGS) == 1 else -1 for a, b in pairwise(headings) if a != b]


def _winding(length: int, chance: Chance) -> list[Cell]:
    """Of at least that many cells."""
    shape = chance.weighted(_SHAPES)
    # Two like turns need a gap between their legs, or the trail would lie against itself.
    legs = [1, *(2 if first == second else 1 for first, second in pairwise(shape)), 1]
    while sum(legs) < length - 1:
        legs[chance.between(0, len(shape))] += 1

    way, facing = [Cell(0, 0)], 0
    for leg, turn in zip(legs, f"{shape} ", strict=True):
        for _ in range(leg):
            way.append(moved(way[-1], HEADINGS[facing]))
        facing = (facing + (1 if turn == "R" else -1)) % len(HEADINGS)
    return way


def _next_house(
    terrain: Terrain, may_touch: list[Cell], huddling: int, chance: Chance
) -> Cell | None:
    cards = terrain.cards
    others = cards.difference(terrain.village, may_touch)
    weights = {
        place: huddling ** len(touching(place, terrain.village))
        for place in free_beside(terrain.village, cards)
        if not touching(place, others) and is_tidy(cards, [place], terrain.breadth)
    }
    return chance.weighted(weights) if weights else None
