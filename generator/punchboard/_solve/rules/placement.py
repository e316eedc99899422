"""The rules about where pieces lie, whatever is between them: `count`, `apart` and `adjacent`."""

from collections import Counter

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed, some
from punchboard._model.rules import Rule
from punchboard._model.selectors import in_words
from punchboard._solve.budget import Budget
from punchboard._solve.rules.results import Fault, Results
from punchboard._solve.rules.statements import statement
from punchboard._solve.rules.terrain import Terrain


def check_count(rule: Rule, terrain: Terrain, _budget: Budget) -> Results:
    cells = terrain.select(rule.subject)
    if len(cells) not in rule.bounds:
        mend = "Add more" if len(cells) < (rule.bounds.least or 0) else "Take some away"
        found = f"{len(cells)} × {in_words(rule.subject)}"
        needs = "should have" if rule.is_warning else "needs"
        yield Fault(f"the map has {found}, and {needs} {rule.bounds}", mend, cells)


def check_apart(rule: Rule, terrain: Terrain, budget: Budget) -> Results:
    firsts, seconds = terrain.select(rule.subject), terrain.select(rule.other)
    shared_cells = _cells_with_two_things(rule, terrain)
    in_both = set(firsts).intersection(seconds)
    budget.spend(len(firsts) * len(seconds))
    at_fault: set[Cell] = set()
    pairs = 0
    example = None
    for first in firsts:
        for second in seconds:
            # Nothing is measured against itself, but a marker is 0 from the piece under it.
            is_itself = first == second and first not in shared_cells
            is_repeat = first > second and first in in_both and second in in_both
            if is_itself or is_repeat or terrain.grid.distance(first, second) in rule.bounds:
                continue
            pair = (min(first, second), max(first, second))
            example = min(example or pair, pair)
            at_fault.update(pair)
            pairs += 1
    if example:
        others = f", like {counted(pairs - 1, 'other pair')}" if pairs > 1 else ""
        distance = terrain.grid.distance(*example)
        what = f"{example[0]} and {example[1]} are {distance} apart{others}"
        if distance == 0:
            tile, markers = terrain.layout.tiles[example[0]], terrain.layout.markers_on(example[0])
            what = f"{example[0]} holds {listed([*markers, tile.symbol.label])} together{others}"
        yield Fault(what, f"Move them so that {statement(rule)}", sorted(at_fault))


def _cells_with_two_things(rule: Rule, terrain: Terrain) -> set[Cell]:
    """Where the selectors mean two markers, or a marker and the piece under it."""
    layout, terms = terrain.layout, dict.fromkeys((*rule.subject, *rule.other))
    things = Counter(terrain.select(tuple(term for term in terms if term not in layout.markers)))
    for name, cells in layout.markers.items():
        if name in terms:
            things.update(cells)
    return {cell for cell, count in things.items() if count > 1}


def check_adjacent(rule: Rule, terrain: Terrain, budget: Budget) -> Results:
    cells, wanted = terrain.select(rule.subject), set(terrain.select(rule.other))
    budget.spend(4 * len(cells))
    beside = {cell: sorted(wanted.intersection(terrain.grid.neighbours(cell))) for cell in cells}
    broken = [cell for cell in cells if len(beside[cell]) not in rule.bounds]
    lacking = [cell for cell in broken if len(beside[cell]) < (rule.bounds.least or 0)]
    crowded = sorted(set(broken).difference(lacking))

    def described(group: list[Cell]) -> str:
        counts = some([f"{cell} has {len(beside[cell])}" for cell in group])
        need = f"every {in_words(rule.subject)} needs {rule.bounds} {in_words(rule.other)}"
        return f"{need} beside it, but {counts}"

    if lacking:
        yield Fault(described(lacking), f"Put {in_words(rule.other)} beside each", lacking)
    if crowded:
        surplus = sorted({near for cell in crowded for near in beside[cell]}.difference(crowded))
        yield Fault(described(crowded), "Move them apart", [*crowded, *surplus])
