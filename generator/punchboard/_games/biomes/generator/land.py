"""Laying tiles as the game does: the opening four, and then by the die from the stacks."""

from dataclasses import replace

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.biomes.board import Board
from punchboard._games.biomes.generator.kit import Kit
from punchboard._games.biomes.stocks import OPENING_TERRAIN
from punchboard._games.biomes.wedge import Wedge
from punchboard._model.layout import Tile

# Steps along either arm. It keeps a board on a table, and its tiles plain on a card.
_REACH = 4

_CAMP = Cell(2 * _REACH, 2 * _REACH)
_SCOUTS = (2, 3)
_CHANCE_TO_WALK_ON = 0.55


def short_v(kit: Kit, chance: Chance) -> Board:
    return _Land(kit, chance).board()


def long_v(kit: Kit, chance: Chance) -> Board:
    """The opening, with its arms drawn out."""
    land = _Land(kit, chance)
    left, right = chance.between(2, _REACH), chance.between(2, _REACH)
    # A lake may only end an arm, since nobody could have explored beyond it.
    for steps in range(2, left + 1):
        land.roll_for(land.wedge.cell_at(steps, 0), needs_land=steps < left)
    for steps in range(2, right + 1):
        land.roll_for(land.wedge.cell_at(0, steps), needs_land=steps < right)
    return land.board()


def explored(kit: Kit, chance: Chance, explorations: int) -> Board:
    """Scouts take turns to explore beside them, and often step onto what they find."""
    land = _Land(kit, chance)
    scouts = [_CAMP] * chance.between(*_SCOUTS)
    for turn in range(explorations):
        scout = turn % len(scouts)
        posts = land.posts()
        if not posts:
            break
        nearest = min(land.grid.distance(scouts[scout], post) for post in posts)
        post = chance.pick(
            [each for each in posts if land.grid.distance(scouts[scout], each) == nearest]
        )
        cell = chance.pick(land.unexplored_beside(post))
        land.roll_for(cell)
        walks_on = cell in land.walkable and chance.happens(_CHANCE_TO_WALK_ON)
        scouts[scout] = cell if walks_on else post
    return land.board()


class _Land:
    def __init__(self, kit: Kit, chance: Chance) -> None:
        self._kit = kit
        self._chance = chance
        self._stacks = dict(kit.stacks)
        self._symbols = {_CAMP: kit.camp}
        self.grid = kit.bare.grid
        self.wedge = Wedge(_CAMP, self.grid)
        self.walkable = [_CAMP]

        cells = [self.wedge.cell_at(*offsets) for offsets in ((1, 0), (0, 1), (1, 1))]
        beside_camp = [cell for cell in cells if cell in self.grid.neighbours(_CAMP)]
        farm = chance.pick(beside_camp)
        others = chance.shuffled(cell for cell in cells if cell != farm)
        for cell, kind in zip((farm, *others), OPENING_TERRAIN, strict=True):
            self._lay(cell, kind)

    def roll_for(self, cell: Cell, needs_land: bool = False) -> None:
        """Each stack has one face of the die. With all of them empty, nothing is laid."""
        kinds = [
            kind
            for kind in self._kit.rolled
            if self._stacks[kind] > 0 and not (needs_land and kind in self._kit.blocked)
        ]
        if kinds:
            self._lay(cell, self._chance.pick(kinds))

    def posts(self) -> list[Cell]:
        """The tiles from which there is something to explore."""
        return [cell for cell in self.walkable if self.unexplored_beside(cell)]

    def unexplored_beside(self, cell: Cell) -> list[Cell]:
        return [
            near
            for near in self.grid.neighbours(cell)
            if near not in self._symbols
            and all(0 <= steps <= _REACH for steps in self.wedge.offsets(near))
        ]

    def board(self) -> Board:
        """Moved up to A1, by a step that keeps the stagger of the grid."""
        top, left = (min(numbers) for numbers in zip(*self._symbols, strict=True))
        if self.grid.kind == "hex-flat":
            left -= left % 2
        else:
            top -= top % 2
        bare = self._kit.bare
        tiles = {
            Cell(cell.row - top, cell.column - left): Tile(symbol, 0, bare.location)
            for cell, symbol in sorted(self._symbols.items())
        }
        return Board(replace(bare, tiles=tiles), Cell(_CAMP.row - top, _CAMP.column - left))

    def _lay(self, cell: Cell, kind: str) -> None:
        self._symbols[cell] = self._kit.symbols[kind]
        self._stacks[kind] -= 1
        if kind not in self._kit.blocked:
            self.walkable.append(cell)
