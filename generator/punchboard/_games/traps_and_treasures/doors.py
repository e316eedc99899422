"""A tile's doors, written as its open sides in clockwise order from north, such as `nes`."""

from functools import lru_cache

from punchboard._core.diagnostics import BadValueError
from punchboard._core.grid import Cell, Grid
from punchboard._core.words import listed
from punchboard._model import element_values
from punchboard._model.edges import edges_in_order
from punchboard._model.setup import NO_EDGE, edge_value
from punchboard._model.values import Raw

Doors = str

GRID = Grid("square")
SIDES = "nesw"
SIDE_NAMES = {"n": "north", "e": "east", "s": "south", "w": "west"}
OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}

_STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
_SHAPES_BY_DOORS = ("solid tile", "dead end", "corner", "tee", "crossing")


def parse_doors(raw: Raw) -> Doors:
    """Read just as the `edges` element reads them for the print."""
    edges = [edge_value(edge) for edge in edges_in_order(element_values.edges(raw), tuple(SIDES))]
    if not set(edges) <= {"yes", NO_EDGE}:
        raise BadValueError("name each side that has a door once, as n e s w")
    return "".join(side for side, edge in zip(SIDES, edges, strict=True) if edge == "yes")


def beside(cell: Cell, side: str) -> Cell:
    down, right = _STEPS[side]
    return Cell(cell.row + down, cell.column + right)


def turned(doors: Doors, degrees: int) -> Doors:
    quarters = degrees // 90
    return "".join(
        side for index, side in enumerate(SIDES) if SIDES[(index - quarters) % 4] in doors
    )


@lru_cache(maxsize=64)
def every_turn(doors: Doors) -> tuple[Doors, ...]:
    return tuple(sorted({turned(doors, degrees) for degrees in (0, 90, 180, 270)}))


def shape_of(doors: Doors) -> str:
    return "straight" if doors in ("ns", "ew") else _SHAPES_BY_DOORS[len(doors)]


def in_words(doors: Doors) -> str:
    return listed(SIDE_NAMES[side] for side in doors)
