"""A map's legend: each sign, what it means, and how many the layout needs."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from punchboard._compose.elements.maps import NO_SYMBOL, symbol_names
from punchboard._compose.elements.parts import Part, moved_to
from punchboard._compose.elements.pictures import folder_for
from punchboard._compose.elements.words import fitted_text, set_text, text_block
from punchboard._compose.field_text import field_text
from punchboard._compose.map_edges import MapEdges, edges_as_printed
from punchboard._compose.map_signs import MapSigns
from punchboard._compose.text.block import Block
from punchboard._core.colors import INK, WHITE
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Size
from punchboard._core.shapes import Cut
from punchboard._core.units import MM_PER_POINT
from punchboard._model.drawing import Node
from punchboard._model.layout import Layout, Tile
from punchboard._model.setup import NO_PIECE, Marker

_USUAL_STYLE = {"size": 8, "color": INK, "valign": "middle"}
_SIGN_IN_EMS = 1.9
_LEAST_SIGN_IN_EMS = 1.52
_SPACE_AFTER_SIGN = 1.2
_TALLEST_ROW = 1.4  # As a share of a sign, unless its words need more.
_MOST_COLUMNS = 12


@frozen
class _Entry:
    words: str
    sign: Callable[[Box], list[Node]]
    names: Mapping[str, object] | None = None  # For `each`, which does not paint edges.


@frozen
class _Plan:
    """Entries run down one column and then the next."""

    rows: int
    columns: tuple[float, ...]  # Their widths.
    row_height: float
    sign: float
    size: float


def paint_legend(part: Part) -> list[Node]:
    name = part.value.strip()
    layout = part.studio.layout(name, folder_for(name, part)) if name else None
    if layout is None or not layout.tiles:
        return []
    entries = list(_entries(layout, MapSigns(layout, part.studio.gallery, part.warn)))
    style = {**_USUAL_STYLE, **part.settings}
    blocks = [text_block(part, entry.words, style) for entry in entries]
    box, gap = part.content_box(), part.settings.get("gap", 0.8)
    plan = _best_plan(blocks, box.size, gap)
    if plan is None:
        # As a list, which is cut short and marked like any other text.
        lines = "\n".join(entry.words for entry in entries)
        part.warn(f"its {len(entries)} entries do not fit; enlarge the box, or lower min_size")
        return part.turned(fitted_text(part, lines, style, box), box)

    nodes: list[Node] = []
    for index, (entry, block) in enumerate(zip(entries, blocks, strict=True)):
        column, row = divmod(index, plan.rows)
        left, top = box.x + sum(plan.columns[:column]), box.y + row * (plan.row_height + gap)
        slot = Box(left, top, plan.columns[column], plan.row_height)
        sign = Box(left, slot.centre[1] - plan.sign / 2, plan.sign, plan.sign)
        start = min(sign.right + _SPACE_AFTER_SIGN, slot.right)
        nodes += _sign(part, entry, sign)
        nodes += set_text(
            part, block, Box.from_edges(start, top, slot.right, slot.bottom), plan.size
        )
    return part.turned(nodes, box)


def _sign(part: Part, entry: _Entry, box: Box) -> list[Node]:
    if entry.names is None or not part.element.children:
        return entry.sign(box)
    context = part.inside.within(Cut("rect", box.size)).naming("cell", entry.names, part.origin())
    return [moved_to(box, context.draw(part.element.children))]


def _entries(layout: Layout, signs: MapSigns) -> Iterator[_Entry]:
    copies = Counter(tile.symbol.name for tile in layout.tiles.values())
    for symbol in [each for each in layout.legend.values() if copies[each.name]]:
        names = {
            **symbol_names(symbol, *signs.looks(symbol)),
            "edges": edges_as_printed(layout, Tile(symbol, 0, layout.location)),
        }
        # A space is printed on something else, so there is nothing to count out.
        count = None if symbol.piece == NO_PIECE else copies[symbol.name]
        words = _words(symbol.label, count, symbol.min_players)
        yield _Entry(words, partial(signs.symbol_swatch, symbol), names)

    for name in filter(layout.marked, {**layout.setup.markers, **layout.markers}):
        marker = layout.setup.markers.get(name, Marker(name))
        label = marker.label or name
        blank = replace(NO_SYMBOL, label=label, min_players=marker.min_players)
        names = {**symbol_names(blank, WHITE, marker.icon), "markers": [field_text(name)]}
        count = None if marker.piece is None else len(layout.marked(name))
        words = _words(label, count, marker.min_players)
        yield _Entry(words, partial(signs.marker_badge, name), names)

    edges = MapEdges(layout)
    for edge in edges.meanings:
        words = "marked edge" if edge == "yes" else f"{edge} edge"
        yield _Entry(words, partial(edges.swatch, edge))


def _words(label: str, count: int | None, min_players: int) -> str:
    is_told = not min_players or "player" in label.casefold()
    players = "" if is_told else f" ({min_players}+\xa0players)"
    return label + players if count is None else f"{count}\xa0×\xa0{label}{players}"


def _best_plan(blocks: Sequence[Block], room: Size, gap: float) -> _Plan | None:
    """The largest text, and for that the fewest columns."""
    counts = range(1, min(len(blocks), _MOST_COLUMNS) + 1)
    row_counts = list(dict.fromkeys(math.ceil(len(blocks) / columns) for columns in counts))
    for size in blocks[0].style.sizes():
        for rows in row_counts:
            if plan := _plan(blocks, room, gap, rows, size):
                return plan
    return None


def _plan(blocks: Sequence[Block], room: Size, gap: float, rows: int, size: float) -> _Plan | None:
    height = (room.height + gap) / rows - gap
    if height < size * MM_PER_POINT * _LEAST_SIGN_IN_EMS:
        return None
    sign = min(height, size * MM_PER_POINT * _SIGN_IN_EMS)
    indent = sign + _SPACE_AFTER_SIGN
    groups = [blocks[start : start + rows] for start in range(0, len(blocks), rows)]
    wanted = [max(block.unwrapped_width(size) for block in group) + gap for group in groups]
    share = max(0, room.width - indent * len(groups)) / (sum(wanted) or 1)
    columns = tuple(indent + width * share for width in wanted)
    lines = [
        (block, max(0, width * share - gap))
        for group, width in zip(groups, wanted, strict=True)
        for block in group
    ]
    if not all(block.fits(size, Size(width, height)) for block, width in lines):
        return None
    tallest = max(block.height(size, width) for block, width in lines)
    return _Plan(rows, columns, min(height, max(tallest, _TALLEST_ROW * sign)), sign, size)
