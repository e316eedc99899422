"""The kinds of place that an island can be. Each plan comes near the size of the deal."""

from collections.abc import Callable, Mapping
from math import isqrt

from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.generator.deal import Deal
from punchboard._games.survival_of_the_tomb.generator.site import NoRoomError, Site, block
from punchboard._games.survival_of_the_tomb.table import GRID

_LONGEST_CROSSING = 3


def _hall(site: Site, deal: Deal) -> None:
    """A nave, crossed by one or two transepts."""
    chance = site.chance
    width = chance.between(2, max(2, isqrt(deal.size) * 2 // 3))
    length = max(4, deal.size * chance.between(55, 80) // 100 // width)
    nave = block(Cell(0, 0), (width, length))
    breadth = chance.between(2, 3)
    first = chance.between(0, (length - breadth) // 2)
    last = length - breadth - first
    has_two = last - first > breadth and chance.happens(0.6)
    columns = [first, last] if has_two else [chance.pick([first, last])]
    spare = deal.size - len(nave)
    reach = max(1, -(-spare // (2 * breadth * len(columns))))
    transepts = [
        cell
        for column in columns
        for cell in block(Cell(-reach, column), (width + 2 * reach, breadth))
    ]
    site.add_room(list(dict.fromkeys([*nave, *transepts])))


def _cloister(site: Site, deal: Deal) -> None:
    """A walk round an empty court, with towers on some of its corners."""
    chance = site.chance
    half_way_round = deal.size * chance.between(30, 42) // 100 + 2
    rows = chance.between(5, max(5, half_way_round // 2))
    columns = half_way_round - rows
    if columns < 5:
        raise NoRoomError
    court = set(block(Cell(1, 1), (rows - 2, columns - 2)))
    site.add(cell for cell in block(Cell(0, 0), (rows, columns)) if cell not in court)
    corners = [Cell(row, column) for row in (0, rows - 1) for column in (0, columns - 1)]
    for corner in chance.shuffled(corners):
        if len(site.cells) < deal.size:
            site.add_room(block(Cell(corner.row - 1, corner.column - 1), (3, 3)))

    towers = {cell for room in site.rooms for cell in room}
    walk = [cell for cell in site.cells if cell not in towers and cell not in corners]
    sides = [
        *([cell for cell in walk if cell.row == row] for row in (0, rows - 1)),
        *([cell for cell in walk if cell.column == column] for column in (0, columns - 1)),
    ]
    site.crossings = [_part_of(site, side) for side in chance.shuffled(sides) if side]


def _lobes(site: Site, deal: Deal) -> None:
    """Chambers that open off a hall in the middle."""
    chance = site.chance
    necks = [chance.pick([1, 1, 2, 2, 3]) for _ in range(chance.between(3, 4))]
    site.add_room(block(Cell(0, 0), site.room_shape(deal.size * chance.between(30, 42) // 100)))
    for built, neck in enumerate(necks):
        area = (deal.size + 1 - len(site.cells) - sum(necks[built:])) // (len(necks) - built)
        site.crossings.append(site.add_wing(site.rooms[:1], site.room_shape(area), neck))


def _gallery(site: Site, deal: Deal) -> None:
    """One long passage, through chambers and round bends."""
    chance = site.chance
    area = deal.size // chance.between(5, 7)
    site.add_room(block(Cell(0, 0), site.room_shape(area)))
    is_last = False
    while not is_last:
        left, length = deal.size - len(site.cells), chance.between(2, 4)
        is_last = left < 2 * area + length
        is_bend = not is_last and len(site.rooms[-1]) > 1 and chance.happens(0.6)
        shape = (1, 1) if is_bend else site.room_shape(left - length if is_last else area)
        passage = site.add_wing(site.rooms[-1:], shape, length)
        site.crossings.append(_part_of(site, passage))


def _islets(site: Site, deal: Deal) -> None:
    _joined_by_ravines(site, deal, site.chance.between(3, 5))


def _gorge(site: Site, deal: Deal) -> None:
    _joined_by_ravines(site, deal, 2)


def _joined_by_ravines(site: Site, deal: Deal, rooms: int) -> None:
    chance = site.chance
    floor = deal.size - deal.ravines + chance.between(0, rooms)  # Some corners will be cut off.
    site.add_room(block(Cell(0, 0), site.room_shape(floor // rooms + chance.between(0, 2))))
    for left in range(rooms - 1, 0, -1):
        shape = site.room_shape((floor - sum(map(len, site.rooms))) // left)
        length = chance.between(1, _LONGEST_CROSSING)
        site.crossings.append(site.add_wing(site.rooms, shape, length))
    while (spare := deal.ravines - sum(map(len, site.crossings))) > 0:
        if not (passage := site.add_shortcut(min(spare, _LONGEST_CROSSING))):
            break
        site.crossings.append(passage)
    if spare < 0 or spare > deal.ravines // 3:
        raise NoRoomError


def _cavern(site: Site, deal: Deal) -> None:
    """It grows a cell at a time inside the board, so it suits any deal."""
    board = set(block(Cell(0, 0), site.board))
    shore = {Cell(site.board[0] // 2, site.board[1] // 2): 1}
    while len(site.cells) < deal.size:
        cell = site.chance.weighted(shore)
        del shore[cell]
        site.add([cell])
        for near in GRID.neighbours(cell):
            if near in board and near not in site.cells:
                # Favouring the newest shore makes arms, where an even choice makes a disc.
                shore[near] = shore.get(near, 0) + len(site.cells) ** 3


def _part_of(site: Site, passage: list[Cell]) -> list[Cell]:
    length = min(len(passage), site.chance.pick([1, 2, 2, _LONGEST_CROSSING]))
    first = site.chance.between(0, len(passage) - length)
    return passage[first : first + length]


PLANS: Mapping[str, Callable[[Site, Deal], None]] = {
    "hall": _hall,
    "cloister": _cloister,
    "lobes": _lobes,
    "gallery": _gallery,
    "islets": _islets,
    "gorge": _gorge,
    "cavern": _cavern,
}
