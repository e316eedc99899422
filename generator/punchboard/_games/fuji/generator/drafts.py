"""Sketches that pass their screening, as the keys of a layout file."""

from collections.abc import Callable, Iterator
from itertools import count

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.fuji.generator.placing import Markers, Placer
from punchboard._games.fuji.generator.recipes import RECIPES
from punchboard._games.fuji.generator.sketch import Sketch, draw_sketch
from punchboard._games.fuji.generator.supply import Supply, read_supply
from punchboard._games.fuji.generator.terrain import Terrain
from punchboard._games.fuji.generator.walks import Walks
from punchboard._games.fuji.generator.wording import description_of, name_of
from punchboard._model.layout import Layout
from punchboard._model.scenario import DIFFICULTIES, Difficulty, Draft, rows_of
from punchboard._solve.budget import Budget
from punchboard._solve.graph import extent_of

_SKETCH_COST = 3_000

# The bundled kit needs far fewer. An edited one may have no map that meets every demand.
_STRICT_SKETCHES = 120


def propose(
    bare: Layout, chance: Chance, aim: Difficulty | None, budget: Budget
) -> Iterator[Draft]:
    supply = read_supply(bare)
    while True:
        difficulty = aim or chance.pick(DIFFICULTIES)
        for tries in count():
            is_strict = tries < _STRICT_SKETCHES
            if not is_strict:
                difficulty = aim or chance.pick(DIFFICULTIES)
            if draft := _attempt(supply, difficulty, is_strict, chance, budget):
                yield draft
                break


def _attempt(
    supply: Supply, difficulty: Difficulty, is_strict: bool, chance: Chance, budget: Budget
) -> Draft | None:
    budget.spend(_SKETCH_COST)
    recipe = RECIPES[difficulty]
    sketch = draw_sketch(recipe, supply, is_strict, chance)
    if sketch is None:
        return None
    walks = Walks(sketch, budget)
    placer = Placer(
        sketch=sketch, walks=walks, supply=supply, is_strict=is_strict, chance=chance, budget=budget
    )
    markers = placer.markers(difficulty)
    if markers is None:
        return None
    place = _orientation(sketch.terrain, chance)
    symbols = _symbols(sketch.terrain, supply)
    return {
        "name": name_of(sketch.terrain, difficulty, chance),
        "description": description_of(sketch.terrain, walks, markers.eruption),
        "level": recipe.level,
        "map": rows_of({place(cell): symbol for cell, symbol in symbols.items()}),
        "markers": _marker_keys(sketch, markers, place),
    }


def _orientation(terrain: Terrain, chance: Chance) -> Callable[[Cell], Cell]:
    """Any of the ways to lay the map with its long side across, as the scenario card has it."""
    rows, columns = extent_of(terrain.cards)
    is_turned = rows > columns or (rows == columns and chance.happens(0.5))
    down, across = chance.pick((1, -1)), chance.pick((1, -1))

    def turned(cell: Cell) -> Cell:
        row, column = reversed(cell) if is_turned else cell
        return Cell(row * down, column * across)

    top, left = (min(numbers) for numbers in zip(*map(turned, terrain.cards), strict=True))
    return lambda cell: Cell(turned(cell).row - top, turned(cell).column - left)


def _symbols(terrain: Terrain, supply: Supply) -> dict[Cell, str]:
    cells = {
        "volcano": terrain.crater[:1],
        "rubble": terrain.crater[1:],
        "landscape": terrain.landscape,
        "village": terrain.village,
    }
    symbols = {cell: supply.symbols[name] for name in cells for cell in cells[name]}
    if supply.extra_village:
        symbols.update(dict.fromkeys(terrain.extra_village, supply.extra_village))
    return symbols


def _marker_keys(
    sketch: Sketch, markers: Markers, place: Callable[[Cell], Cell]
) -> dict[str, object]:
    keys = {
        "start": place(sketch.start),
        "start2": markers.second_start and place(markers.second_start),
        "equipment": sorted(map(place, markers.equipment)),
        "eruption": sorted(map(place, markers.eruption)),
    }
    return {name: cells for name, cells in keys.items() if cells}
