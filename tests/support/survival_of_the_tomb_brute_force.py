"""Every position that the Tomb's rules allow on a small board, tried one by one.

A board maps (row, column) to a letter of the map, or to `=` for a bridge or `!` for a rupture.
"""

import heapq
from typing import NamedTuple

COLORS = {"R": "red", "B": "blue", "Y": "yellow"}
FIRM = "NSRBY="
WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Variant(NamedTuple):
    bridges: int
    bridges_return: bool = True
    keep: int = 4
    step: int = 1
    enter_rupture: int = 2
    jump_per_ravine: int = 2
    bridge: int = 1
    reinforce: int = 1


def ray(board, cell, way):
    cells = []
    while (cell := (cell[0] + way[0], cell[1] + way[1])) in board:
        cells.append(cell)
    return cells


def actions(board, pawn, stock, variant):
    """Each as its cost, the pawn's new cell, the cells that change, and the bridges left."""
    if board[pawn] == "!":
        yield variant.reinforce, pawn, {pawn: "N"}, stock
    for way in WAYS:
        for distance, cell in enumerate(ray(board, pawn, way)):
            if distance == 0 and board[cell] == "!":
                yield variant.enter_rupture, cell, {}, stock
                yield variant.reinforce, pawn, {cell: "N"}, stock
            if distance == 0 and board[cell] == "~" and stock:
                yield variant.bridge, pawn, {cell: "="}, stock - 1
            if board[cell] in FIRM:
                cost = variant.jump_per_ravine * distance + 1 if distance else variant.step
                yield cost, cell, {}, stock
            if board[cell] != "~":
                break


def rolls(board):
    """The cells that each treasure roll can change: a tile, and any ravines of its link."""
    for cell in [cell for cell in board if board[cell] == "."]:
        links = []
        for way in WAYS:
            line = ray(board, cell, way)
            first = next((at for at, each in enumerate(line) if board[each] != "."), None)
            if first is not None and board[line[first]] != "X":
                links.append(line[:first])
        for link in links:
            if len(link) == min(map(len, links)):
                yield {cell: "N", **dict.fromkeys(link, "~")}


def reachable_colors(board, starts, variant):
    """With a pawn on every start tile, any number of rolls, and bridges that fall at will."""
    seen, waiting, found = set(), [(board, tuple(starts), variant.bridges)], set()
    while waiting and len(found) < len(COLORS):
        board, pawns, stock = waiting.pop()
        position = ("".join(board.values()), tuple(sorted(pawns)), stock)
        if position in seen:
            continue
        seen.add(position)
        found |= {COLORS[board[pawn]] for pawn in pawns if board[pawn] in COLORS}
        waiting += [(board | changes, pawns, stock) for changes in rolls(board)]
        for cell in board:
            if board[cell] == "=" and cell not in pawns:
                waiting.append((board | {cell: "~"}, pawns, stock + variant.bridges_return))
        for seat, pawn in enumerate(pawns):
            for cost, cell, changes, left in actions(board, pawn, stock, variant):
                if cost <= 4 + variant.keep:
                    moved = (*pawns[:seat], cell, *pawns[seat + 1 :])
                    waiting.append((board | changes, moved, left))
    return found


def cheapest(board, starts, variant):
    """The least (rolls, AP) to each colour for one pawn, with no link and no fallen bridge."""
    cells = list(board)
    queue = sorted((0, 0, "".join(board.values()), start, variant.bridges) for start in starts)
    seen, prices = set(), {}
    while queue and len(prices) < len(COLORS):
        rolled, spent, letters, pawn, stock = heapq.heappop(queue)
        if (letters, pawn) in seen:
            continue
        seen.add((letters, pawn))
        board = dict(zip(cells, letters, strict=True))
        if board[pawn] in COLORS:
            prices.setdefault(COLORS[board[pawn]], (rolled, spent))
        onward = [(0, *action) for action in actions(board, pawn, stock, variant)]
        if board[pawn] != "=":
            onward += [
                (1, 1, pawn, changes, stock) for changes in rolls(board) if len(changes) == 1
            ]
        for roll, cost, cell, changes, left in onward:
            if cost <= 4 + variant.keep:
                after = "".join((board | changes).values())
                heapq.heappush(queue, (rolled + roll, spent + cost, after, cell, left))
    return prices
