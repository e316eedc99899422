"""What the kit gives a new map to work with."""

from punchboard._core.frozen import frozen
from punchboard._games.fuji.cards import CardReader
from punchboard._games.fuji.setup_rules import (
    ERUPTION_TOKENS_DEALT,
    MOST_PLAYERS,
    RUBBLE_DEALT,
    villages_dealt,
)
from punchboard._games.fuji.stock import missing_pieces
from punchboard._games.fuji.table import read_move_range
from punchboard._model.layout import Layout
from punchboard._model.setup import PieceRef
from punchboard._solve.inventory import stock
from punchboard._solve.ruleset import ImpossibleError

_LEAST_CARDS = {"volcano": 1, "landscape": 6, "village": 1}
_MOST_EQUIPMENT = 5


@frozen(kw_only=True)
class Supply:
    symbols: dict[str, str]  # By component.
    extra_village: str | None  # The symbol of the card for four players, if the map is to have it.
    rubble: int
    landscape: int
    villages: int  # Without the extra one.
    eruptions: int
    equipment: int
    has_second_start: bool
    player_counts: range
    rated_players: int | None
    move_range: int


def read_supply(bare: Layout) -> Supply:
    symbols = {name: _symbol(bare, name) for name in (*_LEAST_CARDS, "rubble")}
    cards = {name: stock(bare.game, PieceRef(name)) if symbols[name] else 0 for name in symbols}
    _require_enough(bare, symbols, cards)
    villages = min(cards["village"], villages_dealt(MOST_PLAYERS - 1))
    has_extra = MOST_PLAYERS in bare.player_counts and cards["village"] > villages
    return Supply(
        symbols={name: symbol for name, symbol in symbols.items() if symbol},
        extra_village=_symbol(bare, "village", only_for_four=True) if has_extra else None,
        rubble=min(cards["rubble"], RUBBLE_DEALT),
        landscape=cards["landscape"],
        villages=villages,
        eruptions=_tokens(bare, "eruption", ERUPTION_TOKENS_DEALT),
        equipment=_tokens(bare, "equipment", _MOST_EQUIPMENT),
        has_second_start=MOST_PLAYERS in bare.player_counts and "start2" in bare.setup.markers,
        player_counts=bare.player_counts,
        rated_players=bare.usual_players,
        move_range=read_move_range(bare.game),
    )


def _symbol(bare: Layout, component: str, only_for_four: bool = False) -> str | None:
    """The one that stands for any card of the component."""
    for symbol in bare.legend.values():
        is_for_four = symbol.min_players == MOST_PLAYERS
        is_for_all = symbol.min_players <= min(bare.player_counts)
        if symbol.piece == PieceRef(component) and (is_for_four if only_for_four else is_for_all):
            return symbol.name
    return None


def _tokens(bare: Layout, name: str, wanted: int) -> int:
    marker = bare.setup.markers.get(name)
    if marker is None:
        return 0
    return wanted if marker.piece is None else min(wanted, stock(bare.game, marker.piece))


def _require_enough(bare: Layout, symbols: dict[str, str | None], cards: dict[str, int]) -> None:
    for name, least in _LEAST_CARDS.items():
        if symbols[name] is None:
            raise ImpossibleError(f"no symbol stands for any {name} card; add one to the legend")
        if cards[name] < least:
            raise ImpossibleError(
                f"the game has {cards[name]} × {name}, and a generated map needs {least}. "
                f"Add {least - cards[name]}"
            )
    if "start" not in bare.setup.markers:
        raise ImpossibleError("no marker is called start; add one to the setup's markers")
    for players in bare.player_counts:
        for problem in missing_pieces(bare.game, players, players):
            raise ImpossibleError(problem.message)

    reader = CardReader(bare.game)
    villages = bare.game.component("village").printed_items
    if all(reader.read_leniently(item.fields, item.count).is_impossible for item in villages):
        raise ImpossibleError("no die meets any village card's requirement; change the cards")
