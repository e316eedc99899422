"""The rules about where pieces lie, whatever is between them: `count` and `adjacent`."""

from punchboard._core.grid import Cell
from punchboard._core.words import some
from punchboard._model.rules import Rule
from punchboard._model.selectors import in_words
from punchboard._solve.budget import Budget
from punchboard._solve.rules.results import Fault, Results
from punchboard._solve.rules.terrain import Terrain


def check_count(rule: Rule, terrain: Terrain, _budget: Budget) -> Results:
    cells = terrain.select(rule.subject)
    if len(cells) not in rule.bounds:
        mend = "Add more" if len(cells) < (rule.bounds.least or 0) else "Take some away"
        found = f"{len(cells)} × {in_words(rule.subject)}"
        needs = "should have" if rule.is_warning else "needs"
        yield Fault(f"the map has {found}, and {needs} {rule.bounds}", mend, cells)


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
