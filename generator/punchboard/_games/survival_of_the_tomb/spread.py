"""A layout as it lies on a table: on the playing board, with destroyed tiles face down."""

from dataclasses import replace

from punchboard._games.survival_of_the_tomb.rules import read_rules
from punchboard._model import values
from punchboard._model.layout import Layout
from punchboard._model.spread import Choice, Spot, Spread

_BOARD = "playing-board"


def spread(layout: Layout, usual: Spread) -> Spread:
    game = layout.game
    laid = replace(usual, spots=tuple(_as_it_lies(layout, spot) for spot in usual.spots))
    if not game.printed_items(_BOARD):
        return laid
    rows, columns = read_rules(game).board
    tile = game.component("normal-tiles").cut.size.width
    gap = game.constants.read("cell_gap", values.distance, 0.0)
    middle = ((columns - 1) / 2, (rows - 1) / 2)
    return replace(laid, pitch=tile + gap).with_board(game, _BOARD, middle)


def _as_it_lies(layout: Layout, spot: Spot) -> Spot:
    """The rules take a destroyed tile for a plain one, so it is one while any are left."""
    fields = layout.legend[spot.name].fields
    if fields is None or fields.read("type", values.text, "").strip().lower() != "destroyed":
        return spot
    choices = tuple(
        Choice(item, rotation, item.fields.read("type", values.text, "") != "plain")
        for item, rotation, _ in spot.choices
    )
    return replace(spot, choices=choices, is_face_down=True, is_unlike=False)
