"""A scenario card: a layout's name, who and how hard it is for, its map and its legend."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle

from punchboard._compose.default_face.maker import USUAL_COLOR, Maker
from punchboard._compose.map_edges import MapEdges
from punchboard._compose.studio import Studio
from punchboard._core.colors import GREY, WHITE, Color
from punchboard._core.geometry import Box, Size
from punchboard._model.elements import Element, Face
from punchboard._model.game import Component, Game, Item
from punchboard._model.layout import Layout
from punchboard._model.piece import OUTER_BLEED

_TINTS = (
    Color(246, 190, 170),
    Color(198, 226, 180),
    Color(222, 204, 176),
    Color(178, 212, 238),
    Color(250, 228, 150),
    Color(216, 196, 232),
    Color(176, 226, 218),
    Color(224, 224, 224),
)
_HEADING = 11.0
_LINE = 3.8
_LETTER_WIDTH = 1.4
_LEGEND_WIDTH = 36.0
_LEGEND_ROW = 5.4
_TIGHTEST_LEGEND_ROW = 4.4
_SMALLEST_CELL = 6.5
# The last still fits on A4 and on Letter.
_CARD_SIZES = (Size(126, 88), Size(180, 126), Size(190, 255))


def scenario_face(studio: Studio, component: Component, item: Item) -> Face:
    maker, area = Maker(item, _accent(studio.game)), component.cut.inner_box(component.safe)
    name = str(item.fields.values["layout"])
    heading = Box(area.x, area.y, area.width, _HEADING - 3)
    full = component.cut.box(component.bleed or OUTER_BLEED)
    band = Box.from_edges(full.x, full.y, full.right, heading.bottom + 1.5)
    notes = _notes(item)
    lengths = [max(1, len(line)) for note in notes for line in note.splitlines()]
    line_count = sum(math.ceil(length * _LETTER_WIDTH / area.width) for length in lengths)
    foot_height = min(_LINE * line_count, area.height / 4)
    foot = Box.from_edges(area.x, area.bottom - foot_height, area.right, area.bottom)
    body = Box.from_edges(area.x, band.bottom + 2, area.right, foot.y - 1)
    map_box, legend_box = _divided(body, _entry_count(studio.layout(name, item.folder)))
    lines = [maker.element("text", note, size=8, color=GREY, valign="middle") for note in notes]
    return (
        maker.element("rect", "full", fill=WHITE),
        maker.element("rect", band, fill=maker.color),
        *_heading(maker, heading),
        maker.element("map", name, box=map_box, gap=0.4, labels="sides", stroke_width=0.2),
        maker.element("legend", name, box=legend_box, min_size=5),
        maker.holding("column", *lines, box=foot, gap=0, justify="end"),
    )


def scenario_card_size(layouts: Sequence[Layout]) -> Size:
    """The smallest on which every map can be read. A vast map gets several sheets."""
    cells = [
        Box.enclosing(map(each.grid.centre, each.tiles)).size for each in layouts if each.tiles
    ]
    across = max((size.width for size in cells), default=0) + 2
    down = max((size.height for size in cells), default=0) + 2
    entries = max(map(_entry_count, layouts))
    around = _HEADING + 2 * _LINE + 8

    def is_roomy(size: Size) -> bool:
        map_box, legend_box = _divided(Box(0, 0, size.width - 6, size.height - around), entries)
        has_legend_room = _columns_in(legend_box) * _rows_in(legend_box) >= entries
        cell = min(map_box.width / across, map_box.height / down)
        return has_legend_room and cell >= _SMALLEST_CELL

    size = next(filter(is_roomy, _CARD_SIZES), _CARD_SIZES[-1])
    while not is_roomy(size):
        size = Size(round(size.width * 1.2), round(size.height * 1.2))
    return size


def with_tinted_symbols(game: Game) -> Game:
    """Symbols with no colour of their own would make a grey map, which is slow to lay out from."""
    if game.setup is None:
        return game
    legend, tints = dict(game.setup.legend), cycle(_TINTS)
    for name, symbol in legend.items():
        items = game.items_of(symbol.piece)
        if symbol.color is None and not (len(items) == 1 and items[0].fields.values.get("color")):
            legend[name] = replace(symbol, color=next(tints))
    return replace(game, setup=replace(game.setup, legend=legend))


def _divided(body: Box, entries: int) -> tuple[Box, Box]:
    """The map's box and the legend's."""
    if body.width > body.height:
        columns = math.ceil(entries / _rows_in(body))
        edge = body.right - min(columns * _LEGEND_WIDTH, body.width / 2)
        legend = Box.from_edges(edge, body.y, body.right, body.bottom)
        return Box.from_edges(body.x, body.y, edge - 2, body.bottom), legend
    rows = math.ceil(entries / _columns_in(body))
    edge = body.bottom - min(rows * _LEGEND_ROW, body.height / 2)
    legend = Box.from_edges(body.x, edge, body.right, body.bottom)
    return Box.from_edges(body.x, body.y, body.right, edge - 2), legend


def _columns_in(box: Box) -> int:
    return max(1, math.floor(round(box.width / _LEGEND_WIDTH, 6)))


def _rows_in(box: Box) -> int:
    return max(1, math.floor(box.height / _TIGHTEST_LEGEND_ROW))


def _entry_count(layout: Layout) -> int:
    edges = len(MapEdges(layout).meanings)
    return max(1, len(layout.symbols_used) + len(layout.markers) + edges)


def _accent(game: Game) -> Color:
    """The first of the game's own colours that is neither pale nor grey."""
    strong = (each for each in game.colors.values() if max(each[:3]) - min(each[:3]) > 50)
    return next((each for each in strong if each.legible_ink() == WHITE), USUAL_COLOR)


def _heading(maker: Maker, box: Box) -> Iterator[Element]:
    values = maker.item.fields.values
    labels = [str(values["for_players"]), str(values["difficulty"]).capitalize()]
    labels = [label for label in labels if label]
    edge = box.right - (min(30, box.width / 2.5) if labels else 0)
    title = Box.from_edges(box.x, box.y, edge, box.bottom)
    yield maker.text("name", 15, WHITE, box=title, bold=True, align=None)
    if labels:
        side = Box.from_edges(edge, box.y, box.right, box.bottom)
        style = {"size": 9, "bold": True, "color": WHITE, "align": "right", "valign": "middle"}
        yield maker.element("text", "\n".join(labels), box=side, **style)


def _notes(item: Item) -> list[str]:
    """Its description, and then the facts that the map does not show."""
    values = item.fields.values
    facts = []
    if isinstance(options := values["options"], Mapping):
        facts += [f"{name.replace('_', ' ')}: {value}" for name, value in options.items()]
    if isinstance(measured := values["measured"], Mapping):
        facts += [f"{name.replace('_', ' ')} {value}" for name, value in measured.items()]
    if values["seed"] != "":
        facts.append(f"seed {values['seed']}")
    return [note for note in (str(values["description"]).strip(), " · ".join(facts)) if note]
