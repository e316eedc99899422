"""`apart`: the grid distance between pieces, whatever lies between them."""

from collections import Counter
from collections.abc import Collection, Iterable

from punchboard._core.grid import Cell, Grid
from punchboard._core.words import counted, listed
from punchboard._model.rules import Rule
from punchboard._model.selectors import Bounds
from punchboard._solve.budget import Budget
from punchboard._solve.rules.results import Fault, Results
from punchboard._solve.rules.statements import statement
from punchboard._solve.rules.terrain import Terrain

_MOST_STEPS_A_CELL = 20  # To measure it against all the others at once.


def check_apart(rule: Rule, terrain: Terrain, budget: Budget) -> Results:
    firsts, seconds = terrain.select(rule.subject), terrain.select(rule.other)
    if not firsts or not seconds:
        return
    shared_cells = _cells_with_two_things(rule, terrain)
    bitmap = _Bitmap(terrain.grid, {*firsts, *seconds}, rule.bounds)
    all_seconds = unmeasured = bitmap.of(seconds)
    faulty_bits = pairs = 0
    for first in firsts:
        budget.spend(min(len(seconds), _MOST_STEPS_A_CELL))
        itself = bitmap.of([first])
        # Two cells that are each in both selections make one pair, not two.
        partners = unmeasured if itself & all_seconds else all_seconds
        unmeasured &= ~itself
        # Nothing is measured against itself, but a marker is 0 from the piece under it.
        if first not in shared_cells:
            partners &= ~itself
        if misplaced := partners & bitmap.out_of_bounds_from(first):
            faulty_bits |= misplaced | itself
            pairs += misplaced.bit_count()
    if not pairs:
        return

    at_fault = bitmap.cells_in(faulty_bits)
    one, other = _first_pair(at_fault, shared_cells, rule, terrain)
    others = f", like {counted(pairs - 1, 'other pair')}" if pairs > 1 else ""
    what = f"{one} and {other} are {terrain.grid.distance(one, other)} apart{others}"
    if one == other:
        tile, markers = terrain.layout.tiles[one], terrain.layout.markers_on(one)
        what = f"{one} holds {listed([*markers, tile.symbol.label])} together{others}"
    yield Fault(what, f"Move them so that {statement(rule)}", at_fault)


def _first_pair(
    at_fault: list[Cell], shared_cells: set[Cell], rule: Rule, terrain: Terrain
) -> tuple[Cell, Cell]:
    """In reading order."""
    firsts, seconds = set(terrain.select(rule.subject)), set(terrain.select(rule.other))
    one = at_fault[0]
    return next(
        (one, other)
        for other in at_fault
        if (one in firsts and other in seconds) or (one in seconds and other in firsts)
        if one != other or one in shared_cells
        if terrain.grid.distance(one, other) not in rule.bounds
    )


def _cells_with_two_things(rule: Rule, terrain: Terrain) -> set[Cell]:
    """Where the selectors mean two markers, or a marker and the piece under it."""
    layout, terms = terrain.layout, dict.fromkeys((*rule.subject, *rule.other))
    things = Counter(terrain.select(tuple(term for term in terms if term not in layout.markers)))
    for name, cells in layout.markers.items():
        if name in terms:
            things.update(cells)
    return {cell for cell, count in things.items() if count > 1}


class _Bitmap:
    """Sets of cells as the bits of an integer, so that no pair is measured on its own.

    The cells at a wrong distance form the same pattern around every cell, and a shift moves it.
    Each line of bits is twice as wide as the cells, so that it does not wrap on to other cells.
    """

    def __init__(self, grid: Grid, cells: Collection[Cell], bounds: Bounds) -> None:
        self._grid = grid
        axial = {cell: grid.to_axial(cell) for cell in cells}
        acrosses, downs = zip(*axial.values(), strict=True)
        left, top = min(acrosses), min(downs)
        self._width, self._height = max(acrosses) - left, max(downs) - top
        self._line = 2 * self._width + 1
        self._bit_of: dict[Cell, int] = {
            cell: (down - top) * self._line + across - left
            for cell, (across, down) in axial.items()
        }
        self._centre: int = self._height * self._line + self._width
        distances = range(self._width + self._height + 1)
        allowed = [distance for distance in distances if distance in bounds]
        in_bounds = self._disc(allowed[-1]) & ~self._disc(allowed[0] - 1) if allowed else 0
        self._out_of_bounds = self._disc(distances[-1]) & ~in_bounds

    def of(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self._bit_of[cell] for cell in cells)

    def cells_in(self, bits: int) -> list[Cell]:
        return sorted(cell for cell, bit in self._bit_of.items() if bits >> bit & 1)

    def out_of_bounds_from(self, cell: Cell) -> int:
        return self._out_of_bounds >> self._centre - self._bit_of[cell]

    def _disc(self, radius: int) -> int:
        """The cells within so many steps of the centre."""
        bits = 0
        lines = min(radius, self._height)
        for down in range(-lines, lines + 1):
            if self._grid.kind == "square":
                left = right = radius - abs(down)
            else:
                left, right = radius + min(down, 0), radius - max(down, 0)
            left, right = min(left, self._width), min(right, self._width)
            run = (1 << left + 1 + right) - 1
            bits |= run << self._centre + down * self._line - left
        return bits
