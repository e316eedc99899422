"""All the cards of one map, and where the group starts on it."""

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.fuji.generator import sides
from punchboard._games.fuji.generator.recipes import Recipe
from punchboard._games.fuji.generator.supply import Supply
from punchboard._games.fuji.generator.terrain import Terrain
from punchboard._games.fuji.generator.trail import lay_main_way

_MOST_LANDSCAPE = 21
_LEAST_TRAIL = 5
_LEAST_SIDE_CARDS = 4  # A small deck gives up trail for these.
_LEAST_WALK = 7

_FORKS = {0: 3, 1: 7, 2: 2}
_SPURS = {0: 1, 1: 4, 2: 3, 3: 1}
_STRETCHES_FOR_A_FORK = 2  # A trail that has no fork is wider instead.
_SPUR_CARDS = {1: 3, 2: 1}


@frozen
class Sketch:
    terrain: Terrain
    start: Cell
    equipment: int  # The tokens that it is to have.


def draw_sketch(recipe: Recipe, supply: Supply, is_strict: bool, chance: Chance) -> Sketch | None:
    """Unless it is strict, the group may start far along the trail, as slow meeples must."""
    longest = max(_LEAST_TRAIL, supply.landscape - _LEAST_SIDE_CARDS)
    length = min(chance.weighted(recipe.trail_cards), longest)
    head_start = chance.weighted(recipe.head_start)
    if not is_strict:
        head_start = chance.between(0, length - 3)
    elif length >= _LEAST_WALK:
        head_start = min(head_start, length - _LEAST_WALK)
    terrain = lay_main_way(length, supply, chance)
    if terrain is None:
        return None
    return _with_sides(terrain, head_start, recipe, supply, chance)


def _with_sides(
    terrain: Terrain, head_start: int, recipe: Recipe, supply: Supply, chance: Chance
) -> Sketch:
    def cards_left() -> int:
        return min(supply.landscape, _MOST_LANDSCAPE) - len(terrain.landscape)

    def keep(kind: list[list[Cell]], cards: list[Cell]) -> None:
        if 0 < len(cards) <= cards_left():
            kind.append(cards)

    start, ahead = terrain.trail[head_start], terrain.trail[head_start:]
    if side_start := chance.weighted(recipe.side_start):
        keep(terrain.spurs, sides.spur(terrain, [start], side_start, chance))
        start = terrain.spurs[0][-1] if terrain.spurs else start
    for _ in range(chance.weighted(_FORKS)):
        keep(terrain.forks, sides.fork(terrain, ahead[:-1], cards_left(), chance))
    stretches = chance.weighted(recipe.wide_stretches)
    for _ in range(stretches if terrain.forks else stretches + _STRETCHES_FOR_A_FORK):
        keep(terrain.stretches, sides.wide_stretch(terrain, cards_left(), chance))
    equipment = min(chance.weighted(recipe.equipment), supply.equipment)
    for _ in range(min(chance.weighted(_SPURS), equipment - len(terrain.forks))):
        origins = [*ahead[1:], *(cell for fork in terrain.forks for cell in fork)]
        keep(terrain.spurs, sides.spur(terrain, origins, chance.weighted(_SPUR_CARDS), chance))
    return Sketch(terrain, start, equipment)
