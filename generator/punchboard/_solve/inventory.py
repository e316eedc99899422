"""Whether the box holds the pieces that a layout uses. The stock is what gets printed."""

from collections.abc import Iterator

from punchboard._core.grid import Cell
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.setup import NO_PIECE, PieceRef
from punchboard._model.verdict import Remark


def stock(game: Game, piece: PieceRef) -> int:
    return sum(item.count for item in game.items_of(piece))


def counted_as(piece: PieceRef) -> list[PieceRef]:
    """A particular item also counts towards its component."""
    return [] if piece == NO_PIECE else list(dict.fromkeys((piece, PieceRef(piece.component))))


def pieces_used(layout: Layout) -> dict[PieceRef, list[Cell]]:
    """The cells that use each piece."""
    placed = [(tile.symbol.piece, cell) for cell, tile in layout.tiles.items()]
    for marker in layout.setup.markers.values():
        if marker.piece is not None:
            placed += [(marker.piece, cell) for cell in layout.marked(marker.name)]

    used: dict[PieceRef, list[Cell]] = {}
    for piece, cell in placed:
        for each in counted_as(piece):
            used.setdefault(each, []).append(cell)
    return used


def inventory_problems(layout: Layout) -> Iterator[Remark]:
    used = pieces_used(layout)
    short = {
        piece: cells for piece, cells in used.items() if len(cells) > stock(layout.game, piece)
    }
    items_short = {piece.component for piece in short if piece.item is not None}
    for piece, cells in short.items():
        if piece.item is None and piece.component in items_short:
            continue
        available = stock(layout.game, piece)
        yield Remark(
            "inventory",
            f"the layout uses {len(cells)} × {piece}, and the game has {available}. "
            f"Take {len(cells) - available} off the map, or raise the count in the game",
            tuple(cells),
        )
