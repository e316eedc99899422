"""Seeded full-size Fuji maps, in families that strain the search in different ways."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

Cell = tuple[int, int]
Cards = dict[Cell, str]

LANDSCAPE_CARDS = 24
VILLAGES = ("H", "H", "H", "H", "H", "H4")
SIDEWAYS = ((0, 1), (0, -1), (1, 0), (-1, 0))
EASTWARD = ((0, 1), (0, 1), (1, 0), (-1, 0))


@dataclass
class Setup:
    cards: Cards
    starts: list[Cell]
    tokens: list[Cell]
    options: list[str] = field(default_factory=list)
    requirements: dict[Cell, str] = field(default_factory=dict)  # Of the cards that are pinned.

    def as_yaml(self) -> str:
        rows, columns = (range(min(part), max(part) + 1) for part in zip(*self.cards, strict=True))

        def name(cell: Cell) -> str:
            return f"{ascii_uppercase[cell[1] - columns.start]}{cell[0] - rows.start + 1}"

        symbols = dict(self.cards)
        legend = {}
        for cell, requirement in self.requirements.items():
            symbols[cell] = self.cards[cell][0] + requirement
            piece = "landscape" if self.cards[cell] == "L" else "village"
            legend[symbols[cell]] = {"piece": piece, "fields": {"requirement": requirement}}
        lines = [" ".join(symbols.get((row, column), ".") for column in columns) for row in rows]
        start, start2 = map(name, self.starts)
        markers = {"start": start, "start2": start2, "eruption": list(map(name, self.tokens))}
        options = dict.fromkeys(self.options, "yes")
        return f"game: fuji\nmap: {lines}\nmarkers: {markers}\noptions: {options}\nlegend: {legend}"


def free_beside(cards: Cards, cells: Iterable[Cell], ways: tuple[Cell, ...]) -> list[Cell]:
    around = [(row + down, column + right) for row, column in cells for down, right in ways]
    return [cell for cell in around if cell not in cards]


def grow(
    rng: random.Random,
    cards: Cards,
    root: Cell,
    symbols: Iterable[str],
    spread: int,
    ways: tuple[Cell, ...] = SIDEWAYS,
) -> list[Cell]:
    """Lay each card beside one of the last `spread`, or beside any if those are boxed in."""
    laid = [root]
    for symbol in symbols:
        free = free_beside(cards, laid[-spread:], ways) or free_beside(cards, cards, SIDEWAYS)
        laid.append(rng.choice(free))
        cards[laid[-1]] = symbol
    return laid[1:]


def trail(rng: random.Random) -> Setup:
    """Like the bundled maps, but with the starts and tokens at random."""
    cards = {(0, 0): "V", (0, 1): "R", (0, 2): "R", (0, 3): "L"}
    symbols = [*"L" * (LANDSCAPE_CARDS - 1), *VILLAGES]
    laid = [(0, 3), *grow(rng, cards, (0, 3), symbols, 3, EASTWARD)]
    starts = [rng.choice(laid[:3]), rng.choice(laid[3:6])]
    return Setup(cards, starts, [rng.choice(laid[1:7]), rng.choice(laid[7:15])])


def field_and_neck(rng: random.Random, height: int, width: int, villages: int = 6) -> Setup:
    """An open field, the other cards as a neck to the village, and lava from any side."""
    meadow = [(row, column) for row in range(height) for column in range(width)]
    meadow = meadow[-LANDSCAPE_CARDS:]
    cards = dict.fromkeys(meadow, "L")
    gate = (rng.randrange(height), width - 1)
    neck = [gate, *grow(rng, cards, gate, "L" * (LANDSCAPE_CARDS - len(meadow)), 1, EASTWARD)]
    grow(rng, cards, neck[-1], VILLAGES[:villages], rng.choice((1, 3)), EASTWARD)
    shore = [cell for cell in rng.choice((meadow, neck)) if free_beside(cards, [cell], SIDEWAYS)]
    grow(rng, cards, rng.choice(shore or meadow), "RRV", 1)
    starts = [rng.choice([cell for cell in meadow if cell[1] < 2]) for _ in range(2)]
    return Setup(cards, starts, rng.sample(rng.choice((meadow, sorted({*neck, *meadow[-2:]}))), 2))


def open_field(rng: random.Random) -> Setup:
    return field_and_neck(rng, *rng.choice(((5, 5), (4, 6), (3, 8), (2, 12))))


def choke(rng: random.Random) -> Setup:
    return field_and_neck(rng, *rng.choice(((4, 5), (4, 4), (3, 6), (3, 7), (3, 5), (2, 9))))


def one_village(rng: random.Random) -> Setup:
    return field_and_neck(rng, *rng.choice(((5, 5), (4, 5), (3, 7), (3, 6))), villages=1)


def any_shape(rng: random.Random) -> Setup:
    return rng.choice((trail, open_field, choke, one_village))(rng)


def both_options(rng: random.Random) -> Setup:
    setup = any_shape(rng)
    setup.options = ["villages_burn", "double_eruption"]
    return setup


def pinned(rng: random.Random) -> Setup:
    """Most cards are pinned, and share a few requirements, so that neighbours often clash."""
    setup = rng.choice((any_shape, both_options))(rng)
    requirements = ("odd", "even", "blue", "pink", "yellow")[: rng.randint(1, 5)]
    for cell, symbol in setup.cards.items():
        if symbol in ("L", "H") and rng.random() < 0.9:
            setup.requirements[cell] = rng.choice(requirements)
    return setup


def with_less_time(setup: Setup) -> Setup | None:
    """The volcano moved up by one card along the lava's way, if it has rubble beside it."""
    ((row, column),) = (cell for cell, symbol in setup.cards.items() if symbol == "V")
    around = [(row + down, column + right) for down, right in SIDEWAYS]
    rubble = [cell for cell in around if setup.cards.get(cell) == "R"]
    if not rubble:
        return None
    cards = {cell: symbol for cell, symbol in setup.cards.items() if symbol != "V"}
    return replace(setup, cards=cards | {rubble[0]: "V"})


FAMILIES: dict[str, Callable[[random.Random], Setup]] = {
    "trail": trail,
    "open field": open_field,
    "choke": choke,
    "one village": one_village,
    "both options": both_options,
    "pinned": pinned,
}
