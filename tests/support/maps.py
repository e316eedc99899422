"""Writing maps, and hex geometry done with distances so that it shares nothing with the grids."""

import math
from string import ascii_uppercase


def name_of(cell):
    return f"{ascii_uppercase[cell[1]]}{cell[0] + 1}"


def rows_of(cards):
    """The map in the form that the `judge` fixture takes."""
    rows, columns = (range(max(part) + 1) for part in zip(*cards, strict=True))
    return "/".join(" ".join(cards.get((row, column), ".") for column in columns) for row in rows)


def centre_of(cell, grid):
    row, column = cell
    if grid == "hex-flat":
        return (column * math.sqrt(0.75), row + (0.5 if column % 2 else 0))
    if grid == "hex-pointy":
        return (column + (0.5 if row % 2 else 0), row * math.sqrt(0.75))
    return (column, row)


def touching(cell, grid):
    around = [(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    here = centre_of(cell, grid)
    return [other for other in around if math.isclose(math.dist(here, centre_of(other, grid)), 1)]


def flood(start, may_enter, grid):
    reached = [start]
    for cell in reached:
        reached += [
            near for near in touching(cell, grid) if near not in reached and may_enter(near)
        ]
    return set(reached)
