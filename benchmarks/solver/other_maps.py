"""Seeded layouts of Treacherous Terrain, Traps and Treasures and the Tomb, as YAML."""

import random

TERRAIN_TILES = ("last-well", "furnace", "bone-ridge", "hot-spring")
# Each room's doors, numbered clockwise from north, and the kit's copies.
ROOMS = {
    "X": ((0, 1, 2, 3), 8),
    "T": ((1, 2, 3), 32),
    "L": ((0, 1), 32),
    "I": ((0, 2), 16),
    "U": ((0,), 16),
}
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
ISLAND_WIDTHS = (0, 0, 8, 12, 12, 8, 0, 0)
SPECIAL_TOMB_TILES = "SSSRRBBYY"


def terrain_deal(rng: random.Random) -> str:
    tiles = [f"{tile}@{90 * rng.randrange(4)}" for tile in TERRAIN_TILES]
    rng.shuffle(tiles)
    return f"game: treacherous-terrain\ntiles: {' '.join(tiles)}"


def dungeon(rng: random.Random) -> str:
    """Up to the whole stack, laid at random doors until it runs out or the dungeon is sealed."""
    stack = [symbol for symbol, (_, copies) in ROOMS.items() for _ in range(copies)]
    rng.shuffle(stack)
    words = {(0, 0): "H"}
    exits = [(STEPS[side], side) for side in range(4)]
    for symbol in stack[: rng.randrange(len(stack))]:
        exits = [each for each in exits if each[0] not in words]
        if not exits:
            break
        (row, column), heading = rng.choice(exits)
        doors = ROOMS[symbol][0]
        turns = (heading + 2 - rng.choice(doors)) % 4
        words[row, column] = f"{symbol}@{90 * turns}"
        for side in ((door + turns) % 4 for door in doors):
            exits.append(((row + STEPS[side][0], column + STEPS[side][1]), side))

    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*words, strict=True))
    lines = [" ".join(words.get((row, column), ".") for column in columns) for row in rows]
    return f"game: traps-and-treasures\nmap: {lines}"


def dealt_island(rng: random.Random) -> str:
    tiles = list(SPECIAL_TOMB_TILES + "~" * 8 + "N" * 23)
    rng.shuffle(tiles)
    rows = ["".join(tiles.pop() for _ in range(width)).center(12, ".") for width in ISLAND_WIDTHS]
    return _tomb(rows, bridges=56)


def ruined_board(rng: random.Random) -> str:
    """All 96 cells, most of them ravines or destroyed, so that some boards cannot be won."""
    cells = list(SPECIAL_TOMB_TILES + "~" * 40 + "X" * 32 + "N" * 10 + "." * 5)
    rng.shuffle(cells)
    rows = ["".join(cells[first : first + 12]) for first in range(0, 96, 12)]
    return _tomb(rows, bridges=2)


def _tomb(rows: list[str], bridges: int) -> str:
    lines = [" ".join(row) for row in rows]
    return f"game: survival-of-the-tomb\nmap: {lines}\nstock: {{bridges: {bridges}}}"
