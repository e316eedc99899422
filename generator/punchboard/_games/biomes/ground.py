"""What the game's files say about walking on each tile. The search and the engine both read it."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from punchboard._core.diagnostics import BadValueError, input_error
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._core.words import nearest, quoted
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.setup import PieceRef, Symbol
from punchboard._model.values import Raw

N = TypeVar("N", bound=float)

_LIKE_A_TYPO = 0.8

MAIN_CAMP = "main-camp"
TERRAIN = "terrain"
QUEST_TILES = "quest-tiles"
EXIT = PieceRef(QUEST_TILES, "exit")

# In the order of `Grid.neighbours`. A proof needs them for cells beyond A1, which have no name.
DIRECTIONS = {
    "hex-flat": ("n", "ne", "se", "s", "sw", "nw"),
    "hex-pointy": ("nw", "ne", "e", "se", "sw", "w"),
}


@frozen
class Ground:
    move_cost: float  # Actions to enter it.
    explore_cost: float  # Actions to explore from it.
    is_blocked: bool = False
    is_exit: bool = False
    is_rugged: bool = False  # Ease of Passage spares its extra costs.


def plain_ground(game: Game) -> Ground:
    """Land with no rule of its own."""
    return Ground(
        grouped_constant(game, "costs", "move", 1), grouped_constant(game, "costs", "explore", 1)
    )


def ground_of(layout: Layout) -> dict[Cell, Ground]:
    plain = plain_ground(layout.game)
    by_name = {symbol.name: _ground(layout, symbol, plain) for symbol in layout.symbols_used}
    return {cell: by_name[tile.symbol.name] for cell, tile in layout.tiles.items()}


def constant(game: Game, name: str, parse: Callable[[Raw], N], default: N) -> N:
    if typo := _misspelling(name, game.constants.values):
        raise input_error(game.constants.location_of(typo), _rename(typo, name))
    return game.constants.read(name, parse, default)


def grouped_constant(game: Game, group: str, name: str, default: float) -> float:
    """One number from a mapping among the constants, as `move` in `costs`."""
    return _grouped(game, group, name, amount, default)


def whole_constant(game: Game, group: str, name: str, default: int, most: int = 10_000) -> int:
    return _grouped(game, group, name, values.whole_number(0, most), default)


def _grouped(game: Game, group: str, name: str, parse_entry: Callable[[Raw], N], default: N) -> N:
    def parse(raw: Raw) -> N:
        if not isinstance(raw, Mapping):
            raise BadValueError(f"give a mapping, as {{{name}: {default:g}}}")
        if typo := _misspelling(name, raw):
            raise BadValueError(_rename(typo, name))
        return parse_entry(raw[name]) if name in raw else default

    return constant(game, group, parse, default)


def _misspelling(name: str, given: Mapping[str, object]) -> str | None:
    """A missing constant takes its default, which would hide the value under a misspelt name."""
    return None if name in given else nearest(name, given, _LIKE_A_TYPO)


def _rename(typo: str, name: str) -> str:
    return f"the rules need {quoted(name)}, and find only {quoted(typo)}. Rename it"


def _ground(layout: Layout, symbol: Symbol, plain: Ground) -> Ground:
    """A symbol that stands for several kinds of terrain is taken to be the kindest."""

    def cost(name: str, usual: float) -> float:
        found = (fields.read(name, amount, usual) for fields in layout.fields_of(symbol, name))
        return min(found, default=usual)

    blocked = [
        fields.read("blocked", values.flag, False) for fields in layout.fields_of(symbol, "blocked")
    ]
    return Ground(
        move_cost=cost("move_cost", plain.move_cost),
        explore_cost=cost("explore_cost", plain.explore_cost),
        is_blocked=min(blocked, default=False),
        is_exit=symbol.piece == EXIT,
    )


def amount(raw: Raw) -> float:
    number = values.number_from_zero(raw)
    return int(number) if number == int(number) else number
