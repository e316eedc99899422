"""From a plan to an island on the board, with exactly the deal's tiles and ravines."""

from collections.abc import Collection

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.generator.deal import Deal
from punchboard._games.survival_of_the_tomb.generator.plans import PLANS
from punchboard._games.survival_of_the_tomb.generator.site import (
    NoRoomError,
    Site,
    around,
    line,
    moved,
)
from punchboard._games.survival_of_the_tomb.table import DIRECTIONS, GRID
from punchboard._solve.graph import extent_of, regions_of

_SMALLEST_PART = 3
_LONGEST_CRACK = 4


@frozen
class Island:
    kind: str
    chambers: int
    floor: list[Cell]
    ravines: list[Cell]


def build_island(kind: str, deal: Deal, chance: Chance) -> Island:
    """Raises `NoRoomError` if the plan does not work out, which never befalls a cavern."""
    site = Site(deal.rules.board, chance)
    PLANS[kind](site, deal)
    if not site.fits_with() or abs(len(site.cells) - deal.size) > deal.size // 8:
        raise NoRoomError
    while len(site.cells) > deal.size:
        _cut_a_corner(site)
    while len(site.cells) < deal.size:
        _add_a_niche(site)

    ravines = _ravines(site, deal.ravines)
    floor = [cell for cell in site.cells if cell not in ravines]
    if kind != "cavern" and not _looks_built(site, floor, ravines):
        raise NoRoomError
    down, across = _way_onto_board(site)
    return Island(
        kind=kind,
        chambers=sum(len(room) > 1 for room in site.rooms),
        floor=sorted(moved(floor, down, across)),
        ravines=sorted(moved(ravines, down, across)),
    )


def parts_of(floor: Collection[Cell]) -> list[list[Cell]]:
    """The pieces of floor that no step joins."""
    return regions_of(floor, GRID)


def sides_touching(cell: Cell, cells: Collection[Cell]) -> int:
    return sum(near in cells for near in GRID.neighbours(cell))


def is_corner(cell: Cell, cells: Collection[Cell]) -> bool:
    """It touches only the rest of one block of four, so its neighbours stay joined without it."""
    touching = [near for near in around(cell) if near in cells]
    return len(touching) == 4 and extent_of(touching) == (2, 2)


def _looks_built(site: Site, floor: list[Cell], ravines: list[Cell]) -> bool:
    """No ravine is a dead end, swallows a chamber, or leaves a lone ledge."""

    def can_be_crossed(cell: Cell) -> bool:
        north, east, south, west = (near in site.cells for near in GRID.neighbours(cell))
        return (north and south) or (east and west)

    def stands(room: list[Cell]) -> bool:
        return len(room) == 1 or 3 * len(set(room).intersection(ravines)) <= len(room)

    return (
        all(map(can_be_crossed, ravines))
        and all(map(stands, site.rooms))
        and min(map(len, parts_of(floor))) >= _SMALLEST_PART
    )


def _cut_a_corner(site: Site) -> None:
    """Only of a room that stays a room without it."""

    corners = [
        cell
        for room in site.rooms
        for cell in room
        if len(room) > 6 and cell in site.cells and is_corner(cell, site.cells)
    ]
    if not corners:
        raise NoRoomError
    del site.cells[site.chance.pick(corners)]


def _add_a_niche(site: Site) -> None:
    """In a flat wall, and clear of everything else."""
    walls = {cell for room in site.rooms for cell in room}
    shore = dict.fromkeys(near for cell in sorted(walls) for near in GRID.neighbours(cell))
    niches = [
        cell
        for cell in shore
        if cell not in site.cells
        and sides_touching(cell, site.cells) == 1
        and all(near in walls for near in around(cell) if near in site.cells)
        and site.fits_with([cell])
    ]
    if not niches:
        raise NoRoomError
    site.add([site.chance.pick(niches)])


def _ravines(site: Site, count: int) -> list[Cell]:
    """The plan's crossings come first. The rest are cracks in the widest floors."""
    ravines = [cell for crossing in site.crossings for cell in crossing][:count]
    while len(ravines) < count:
        floor = dict.fromkeys(cell for cell in site.cells if cell not in ravines)
        ravines += _crack(site.chance, floor, min(count - len(ravines), _LONGEST_CRACK))
    return ravines


def _crack(chance: Chance, floor: Collection[Cell], longest: int) -> list[Cell]:
    """It grows both ways from an open spot, with a jog now and then."""
    openness = {cell: sum(near in floor for near in around(cell)) ** 6 for cell in floor}
    crack = [chance.weighted(openness)]
    down, across = chance.pick(DIRECTIONS)
    for heading in ((down, across), (-down, -across)):
        tip = crack[0]
        while len(crack) < longest:
            (tip,) = line(tip, (across, down) if chance.happens(0.2) else heading, 1)
            if tip not in floor or tip in crack:
                break
            crack.append(tip)
    return crack


def _way_onto_board(site: Site) -> tuple[int, int]:
    """To its middle, so that no treasure lands needlessly far away."""
    down, across = (
        (room - length + site.chance.between(0, 1)) // 2 - min(numbers)
        for room, length, numbers in zip(
            site.board, extent_of(site.cells), zip(*site.cells, strict=True), strict=True
        )
    )
    return down, across
