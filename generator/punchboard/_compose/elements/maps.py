"""A layout's map: a grid with a cell for each piece."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from punchboard._compose.elements.cells import Cell, has_labels
from punchboard._compose.elements.grids import grid_cells, paint_lattice
from punchboard._compose.elements.lattices import Lattice
from punchboard._compose.elements.parts import Part
from punchboard._compose.elements.pictures import folder_for
from punchboard._compose.elements.words import SMALLEST_LEGIBLE
from punchboard._compose.field_text import field_text
from punchboard._compose.map_edges import MapEdges, edges_as_printed
from punchboard._compose.map_signs import MapSigns
from punchboard._core import grid
from punchboard._core.colors import TRANSPARENT, Color
from punchboard._core.geometry import Box, Size, Transform
from punchboard._model.drawing import Group, Node, Text
from punchboard._model.extents import leaves
from punchboard._model.layout import Layout
from punchboard._model.setup import NO_PIECE, Symbol

NO_SYMBOL = Symbol("", NO_PIECE, label="")

# As shares of a cell's width.
_SIGN = 0.56
_BADGE = 0.4
_LABEL = 0.3


def paint_map(part: Part) -> list[Node]:
    name = part.value.strip()
    if not name:
        return []
    layout = part.studio.layout(name, folder_for(name, part))
    if not layout.tiles:
        part.warn(f"the map of {layout.name} has no pieces, so nothing is drawn")
        return []
    places = list(layout.tiles)
    if part.settings.get("whole"):
        rows, columns = layout.extent
        written = (grid.Cell(*each) for each in product(range(rows), range(columns)))
        places = sorted({*places, *written})
    lattice = Lattice(part, layout.grid.cell_shape, places)
    pieces = _Pieces(part, layout)
    cells = [
        pieces.put_in(cell, place)
        for place, cell in zip(places, grid_cells(part, lattice, places), strict=True)
    ]
    return paint_lattice(part, lattice, cells)


def symbol_names(symbol: Symbol, color: Color, icon: str) -> dict[str, object]:
    """What templates see of a symbol, before it is turned or marked."""
    return {
        "rotation": 0,
        "edges": [],
        "markers": [],
        "symbol": field_text(symbol.name),
        "label": field_text(symbol.label),
        "color": color.hex if color.alpha else "none",
        "icon": icon,
        "min_players": symbol.min_players,
        "component": symbol.piece.component,
        "item": field_text(symbol.piece.item or ""),
    }


class _Pieces:
    def __init__(self, part: Part, layout: Layout) -> None:
        self._part = part
        self._layout = layout
        self._signs = MapSigns(layout, part.studio.gallery, part.warn)
        self._edges = MapEdges(layout)
        self._looks = {symbol: self._signs.looks(symbol) for symbol in layout.symbols_used}

    def put_in(self, cell: Cell, place: grid.Cell) -> Cell:
        if place not in self._layout.tiles:
            return replace(cell, names={**cell.names, **symbol_names(NO_SYMBOL, TRANSPARENT, "")})
        tile = self._layout.tiles[place]
        symbol = tile.symbol
        color, icon = self._looks[symbol]
        names = {
            **cell.names,
            **symbol_names(symbol, color, icon),
            "rotation": tile.rotation,
            "edges": edges_as_printed(self._layout, tile),
            "markers": self._layout.markers_on(place),
        }
        cell = replace(cell, fill=color, names=names)
        if self._part.element.children:
            return cell
        return replace(cell, content=partial(self._usual_content, place, cell.cut.box()))

    def _usual_content(self, place: grid.Cell, box: Box, ink: Color) -> list[Node]:
        part = self._part
        edges = list(self._edges.around(place, box))
        if has_labels(part):
            box = Box.from_edges(box.x, box.height * _LABEL, box.right, box.bottom)
        content = Group(tuple(self._signs_in(place, box, ink)))
        sizes = [leaf.size for leaf, _ in leaves(content) if isinstance(leaf, Text)]
        if sizes and min(sizes) * part.surface.scale < SMALLEST_LEGIBLE:
            part.warn(f"the letters on the map of {self._layout.name} are too small to read")
        return [*edges, content]

    def _signs_in(self, place: grid.Cell, box: Box, ink: Color) -> Iterator[Node]:
        """The legend's sign, over a row of badges."""
        signs, tile = self._signs, self._layout.tiles[place]
        badges = [partial(signs.marker_badge, name) for name in self._layout.markers_on(place)]
        if tile.symbol.min_players:
            badges.append(partial(signs.badge, "", f"{tile.symbol.min_players}+"))
        icon = signs.telling_icon(tile.symbol)

        span, (x, y) = min(box.size), box.centre
        side = span * (_BADGE if badges else _SIGN)
        middle = (x, y - side / 2 if badges else y)
        room = Box.around(middle, Size(side, side))
        sign = signs.sign(icon, tile.symbol.name, room, ink)
        yield Group(sign, Transform.turn(tile.rotation, middle))

        for index, badge in enumerate(badges):
            width = span * min(_BADGE, 2 * _BADGE / len(badges))
            across = (index - (len(badges) - 1) / 2) * width
            yield from badge(Box.around((x + across, y + width / 2), Size(width, width)))
