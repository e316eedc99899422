"""The values on a piece's edges. Faces and rules read them the same way, so they cannot differ."""

from collections.abc import Mapping, Sequence

from punchboard._core.diagnostics import BadValueError
from punchboard._core.words import listed, unknown
from punchboard._model import element_values
from punchboard._model.layout import Layout, Tile
from punchboard._model.setup import NO_EDGE, NO_PIECE, EdgeRules, edge_value
from punchboard._model.values import Raw

# Clockwise from the top.
EDGE_NAMES = {
    "rect": ("n", "e", "s", "w"),
    "hex-flat": ("n", "ne", "se", "s", "sw", "nw"),
    "hex-pointy": ("ne", "e", "se", "sw", "w", "nw"),
}


def is_blank_edge(value: str) -> bool:
    return edge_value(value) == NO_EDGE


def edges_in_order(given: Sequence[str] | Mapping[str, str], names: Sequence[str]) -> Sequence[str]:
    """One value for each of `names`, from values in order, names of edges, or values by name."""
    if not isinstance(given, Mapping):
        words = [word.lower() for word in given]
        # With one for each edge, `w w s s` is four values, since names would not repeat.
        are_names = set(words) <= set(names) and len(set(words)) == len(words)
        if not are_names and len(given) == len(names):
            return given
        if not are_names and not all(map(is_blank_edge, words)):
            raise BadValueError(
                f"this piece has {len(names)} edges, and {len(given)} are listed; list them all "
                f"clockwise from the top, with - for none, or name some of {listed(names)}"
            )
        given = dict.fromkeys(words if are_names else (), "yes")
    for name in given:
        if name not in names:
            raise BadValueError(f"{unknown('edge', name, names)} (this piece has {listed(names)})")
    return [given.get(name, "") for name in names]


def tile_edges(layout: Layout, tile: Tile) -> tuple[str, ...]:
    """The edges of a piece as it lies, in the order of `grid.neighbours`."""
    shape = _shape_of(layout, tile)
    names = EDGE_NAMES[shape]

    def parse(raw: Raw) -> tuple[str, ...]:
        if layout.grid.kind == "square" and shape != "rect":
            raise BadValueError(f"the piece is a hex, but the grid is square; write grid: {shape}")
        return tuple(map(edge_value, edges_in_order(element_values.edges(raw), names)))

    field = (layout.setup.edges or EdgeRules()).field
    edges = layout.field_of(tile.symbol, field, parse, (NO_EDGE,) * (360 // layout.grid.turn_step))
    # A pointy hex's first neighbour is at its upper left, one before its first edge.
    turns = tile.rotation // layout.grid.turn_step + (layout.grid.kind == "hex-pointy")
    return tuple(edges[(side - turns) % len(edges)] for side in range(len(edges)))


def _shape_of(layout: Layout, tile: Tile) -> str:
    """A hex keeps its printed edges' names on any grid. Any other piece takes its cell's."""
    if tile.symbol.piece != NO_PIECE:
        shape = layout.game.component(tile.symbol.piece.component).cut.shape
        if shape.startswith("hex"):
            return shape
    return layout.grid.cell_shape
