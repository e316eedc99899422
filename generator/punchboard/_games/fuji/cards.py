"""What is known of the requirements on the table: a pinned card's, and those of a shuffled deck."""

from collections import Counter
from contextlib import suppress
from functools import cache, partial

from punchboard._core.diagnostics import InputError, Location
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.fuji.dice import dice_colors, faces_shown
from punchboard._games.fuji.requirements import DieFace, Requirement, parse_requirement
from punchboard._model import values
from punchboard._model.fields import Fields
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.setup import PieceRef, Symbol

DECKS = ("landscape", "village")


@frozen
class Card:
    wording: str
    requirement: Requirement | None  # None if it is not known, and empty if no die meets it.
    copies: int
    fields: Fields

    @property
    def location(self) -> Location:
        return self.fields.location_of("requirement")

    @property
    def is_impossible(self) -> bool:
        return self.requirement is not None and not self.requirement


@frozen
class Draw:
    """Cells that are filled from the same cards."""

    cells: list[Cell]
    cards: list[Card]
    is_pinned: bool

    @property
    def requirement(self) -> Requirement | None:
        """The one that these cells have however the cards are shuffled, if there is one."""
        requirements = {card.requirement for card in self.cards}
        return requirements.pop() if len(requirements) == 1 else None


class CardReader:
    def __init__(self, game: Game) -> None:
        # Dice that cannot be read are reported with the game's parts, and rule nothing out here.
        faces: frozenset[DieFace] = frozenset()
        with suppress(InputError):
            faces = faces_shown(game)
        self._parse = cache(partial(parse_requirement, dice_colors(game), faces=faces))

    def read(self, fields: Fields, copies: int) -> Card:
        wording = fields.read("requirement", values.text, "")
        requirement = fields.read("requirement", self._parse, None)
        return Card(wording, requirement, copies, fields)

    def read_leniently(self, fields: Fields, copies: int) -> Card:
        try:
            return self.read(fields, copies)
        except InputError:
            return Card("", None, copies, fields)


def read_draws(layout: Layout) -> list[Draw]:
    reader = CardReader(layout.game)
    on_table = Counter(tile.symbol.piece for tile in layout.tiles.values())
    draws: dict[object, Draw] = {}
    for cell, tile in layout.tiles.items():
        symbol = tile.symbol
        if symbol.piece.component in DECKS:
            source = symbol if _own_fields(symbol) else symbol.piece
            if source not in draws:
                draws[source] = _empty_draw(layout.game, symbol, reader, on_table)
            draws[source].cells.append(cell)
    return list(draws.values())


def _empty_draw(
    game: Game, symbol: Symbol, reader: CardReader, on_table: Counter[PieceRef]
) -> Draw:
    if fields := _own_fields(symbol):
        return Draw([], [reader.read(fields, 1)], is_pinned=True)
    items = [item for item in game.items_of(symbol.piece) if item.count]
    if symbol.piece.item is not None:
        return Draw([], [reader.read(item.fields, item.count) for item in items], is_pinned=True)

    # A card that is pinned elsewhere is not in the deck. Of rows that share an id, any may be left.
    left = {item.id: -on_table[PieceRef(symbol.piece.component, item.id)] for item in items}
    for item in items:
        left[item.id] += item.count
    cards = [
        reader.read_leniently(item.fields, min(item.count, left[item.id]))
        for item in items
        if left[item.id] > 0
    ]
    return Draw([], cards, is_pinned=False)


def _own_fields(symbol: Symbol) -> Fields | None:
    """The legend may give a requirement in place of the card's."""
    return symbol.fields if symbol.fields and "requirement" in symbol.fields.values else None
