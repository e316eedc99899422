"""The pieces of one island: those that the rules deal, as far as the box holds them."""

from collections.abc import Mapping
from itertools import zip_longest

from punchboard._core.frozen import frozen
from punchboard._core.words import counted
from punchboard._games.survival_of_the_tomb.rules import Rules, read_rules
from punchboard._games.survival_of_the_tomb.stock import copies
from punchboard._games.survival_of_the_tomb.supplies import supply_problems
from punchboard._games.survival_of_the_tomb.table import RUPTURE_MARKERS
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.setup import Symbol
from punchboard._solve.inventory import stock
from punchboard._solve.ruleset import ImpossibleError

_KINDS = ("start", "plain", "ravine")  # Besides the colours of corrupted tiles.


@frozen(kw_only=True)
class Deal:
    rules: Rules
    starts: int
    corrupted: Mapping[str, int]  # By colour.
    plain: int
    ravines: int
    ruptures: Mapping[str, int]  # By marker.
    rated_markers: tuple[str, ...]  # Those on the table when the island is rated.
    bridges: int
    symbols: Mapping[str, str]  # For plain, start, ravine and each colour.

    @property
    def size(self) -> int:
        return self.starts + sum(self.corrupted.values()) + self.plain + self.ravines


def read_deal(bare: Layout) -> Deal:
    game, rules = bare.game, read_rules(bare.game)
    for problem in supply_problems(bare, rules):
        raise ImpossibleError(problem.message)
    symbols = _symbols(bare)
    tiles = {kind: _tiles_of(kind, symbols.get(kind), game) for kind in (*_KINDS, *rules.colors)}
    for kind in ("start", *rules.colors):
        noun = "start tile" if kind == "start" else f"{kind} corrupted tile"
        if kind not in symbols:
            raise ImpossibleError(f"no symbol stands for a {noun}. Add one to the legend")
        if not tiles[kind]:
            raise ImpossibleError(f"the game has no {noun}. Add one to normal-tiles")

    starts = min(tiles["start"], min(bare.player_counts))
    corrupted = {color: tiles[color] for color in rules.colors}
    plain, ravines = _plain_and_ravines(bare, rules, tiles, starts, sum(corrupted.values()))
    ruptures = _ruptures(bare, rules, most=min(starts + plain, copies(game, "rupture-tokens")))
    rated_for = bare.usual_players or min(bare.player_counts)
    return Deal(
        rules=rules,
        starts=starts,
        corrupted=corrupted,
        plain=plain,
        ravines=ravines,
        ruptures=ruptures,
        rated_markers=tuple(
            name for name in ruptures if bare.setup.markers[name].min_players <= rated_for
        ),
        bridges=copies(game, "bridges"),
        symbols={kind: symbol.name for kind, symbol in symbols.items()},
    )


def _symbols(bare: Layout) -> dict[str, Symbol]:
    """For each kind of tile, the symbol with most pieces, among those for every group if any is."""

    def drawbacks(symbol: Symbol) -> tuple[bool, int]:
        return symbol.min_players > min(bare.player_counts), -stock(bare.game, symbol.piece)

    symbols: dict[str, Symbol] = {}
    for symbol in sorted(bare.legend.values(), key=drawbacks):
        if symbol.piece.component == "ravine-tiles":
            symbols.setdefault("ravine", symbol)
        elif symbol.piece.component == "normal-tiles":
            kind = bare.field_of(symbol, "type", values.text, "").strip()
            if kind == "corrupted":
                kind = bare.field_of(symbol, "color", values.text, "").strip()
            symbols.setdefault(kind, symbol)
    return symbols


def _tiles_of(kind: str, symbol: Symbol | None, game: Game) -> int:
    """Those that a map can ask for. A symbol may name just one of the items of its kind."""
    if symbol is None:
        return 0
    if kind == "ravine":
        printed = copies(game, "ravine-tiles")
    elif kind in _KINDS:
        printed = copies(game, "normal-tiles", kind)
    else:
        printed = copies(game, "normal-tiles", "corrupted", kind)
    return min(printed, stock(game, symbol.piece))


def _plain_and_ravines(
    bare: Layout, rules: Rules, tiles: Mapping[str, int], starts: int, corrupted: int
) -> tuple[int, int]:
    """Where the box is short of one kind, the other makes up the island."""
    cells, special = rules.board[0] * rules.board[1], starts + corrupted
    if special > cells:
        raise ImpossibleError(
            f"the board has {counted(cells, 'cell')} for {special} start and corrupted tiles. "
            "Enlarge it"
        )
    plain_stock, ravine_stock = tiles["plain"], tiles["ravine"]
    room = max(0, min(sum(rules.island), cells) - special)
    targets_due = max(bare.player_counts) * rules.opening_ruptures
    plain_wanted = max(room - min(rules.start_ravines, ravine_stock), targets_due - starts, 0)
    plain = min(plain_wanted, plain_stock, cells - special)
    if starts + plain < targets_due:
        raise ImpossibleError(
            f"setup places {counted(targets_due, 'rupture')}, and an island can have only "
            f"{counted(starts + plain, 'start or plain tile')}. "
            "Lower opening_ruptures, or add plain tiles and a symbol for them"
        )
    return plain, min(max(0, room - plain), ravine_stock)


def _ruptures(bare: Layout, rules: Rules, most: int) -> dict[str, int]:
    """Each marker adds the ruptures of the players whom it is the first to serve."""
    markers = [bare.setup.markers[name] for name in RUPTURE_MARKERS if name in bare.setup.markers]
    markers.sort(key=lambda marker: marker.min_players)
    ruptures: dict[str, int] = {}
    for marker, following in zip_longest(markers, markers[1:]):
        if marker.min_players > max(bare.player_counts):
            break
        players = max(marker.min_players, min(bare.player_counts))
        if following is not None:
            players = min(players, following.min_players - 1)
        due = min(players * rules.opening_ruptures, most) - sum(ruptures.values())
        if due > 0:
            ruptures[marker.name] = due
    return ruptures
