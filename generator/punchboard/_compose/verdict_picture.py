"""A verdict as a picture: the heading, the map, its key, and the reasons or the proof."""

from collections.abc import Iterator, Sequence
from functools import partial

from punchboard._assets.icons import ICON_CREDIT
from punchboard._compose.column import Column
from punchboard._compose.gallery import Gallery
from punchboard._compose.key import KeyEntry, add_key
from punchboard._compose.map_diagram import MapDiagram, number_badge, open_sign, trail_color
from punchboard._compose.map_signs import MapSigns
from punchboard._core.colors import ALARM, GREY, WHITE, Color
from punchboard._core.geometry import Box, Size, Transform, polygon
from punchboard._core.grid import Cell
from punchboard._core.shapes import rectangle
from punchboard._core.words import sentence
from punchboard._model.drawing import Drawing, Group, Node, Shape, Stroke
from punchboard._model.verdict import Judgement, View

_MARGIN = 10.0
_NARROWEST = 170.0
_OUTCOME_COLORS = {"playable": Color(0, 122, 70), "unplayable": ALARM, "undecided": GREY}


def verdict_picture(judgement: Judgement) -> Drawing:
    layout, verdict = judgement.layout, judgement.verdict
    gallery = Gallery(layout.game.icons)
    maps = [_Map(view, judgement.cells_at_fault(view), gallery) for view in judgement.views]

    widest = max((each.drawing.size.width for each in maps), default=0)
    column = Column(_MARGIN, _MARGIN, max(_NARROWEST, widest))
    column.write(layout.title, 11, color=GREY, after=0)
    column.write(
        verdict.outcome.capitalize(), 22, color=_OUTCOME_COLORS[verdict.outcome], bold=True
    )
    column.write(verdict.summary, 11, after=3)
    for each in maps:
        each.add_to(column)

    sections = (
        ("Problems", [problem.message for problem in verdict.problems]),
        *((note.title, note.lines) for note in verdict.notes),
        ("Warnings", [warning.message for warning in verdict.warnings]),
    )
    for title, lines in sections:
        if lines:
            column.heading(title)
        for line in lines:
            column.bullet(sentence(line))
    column.y += 3
    column.write(judgement.scope, 8, color=GREY)
    if gallery.needs_icon_credit:
        column.write(ICON_CREDIT, 6, color=GREY)

    size = Size(column.width + 2 * _MARGIN, column.y + _MARGIN / 2)
    return Drawing(size, (_paper(size), *column.nodes))


def stacked(drawings: Sequence[Drawing]) -> Drawing:
    """One drawing below another, for formats that have no pages."""
    nodes = []
    top = 0.0
    for drawing in drawings:
        nodes.append(Group(drawing.nodes, Transform.shift(0, top)))
        top += drawing.size.height
    size = Size(max(drawing.size.width for drawing in drawings), top)
    return Drawing(size, (_paper(size), *nodes))


def _paper(size: Size) -> Shape:
    return Shape(polygon(Box(0, 0, *size).corners), fill=WHITE)


class _Map:
    """One of the report's maps, with its key."""

    def __init__(self, view: View, at_fault: frozenset[Cell], gallery: Gallery) -> None:
        self._view = view
        self._at_fault = at_fault
        self._signs = MapSigns(view.layout, gallery)
        diagram = MapDiagram(view, at_fault, self._signs)
        self._edges = diagram.edges
        self.drawing = diagram.drawing()

    def add_to(self, column: Column) -> None:
        if self._view.title:
            column.heading(self._view.title)
        left = _MARGIN + (column.width - self.drawing.size.width) / 2
        column.nodes.append(Group(self.drawing.nodes, Transform.shift(left, column.y)))
        column.y += self.drawing.size.height + 5
        add_key(column, self._key_entries())

    def _key_entries(self) -> Iterator[KeyEntry]:
        layout, overlay = self._view.layout, self._view.overlay
        for symbol in layout.symbols_used:
            # Messages name symbols, so the key does too, unless the swatch is the letters.
            letters = f"{symbol.name} " if self._signs.telling_icon(symbol) else ""
            yield partial(self._signs.symbol_swatch, symbol), letters + symbol.label
        for name in layout.markers:
            yield partial(self._signs.marker_badge, name), name
        for edge in self._edges.meanings:
            yield partial(self._edges.swatch, edge), "marked edge" if edge == "yes" else edge
        if overlay.numbers:
            yield partial(number_badge, min(overlay.numbers.values())), overlay.numbers_meaning
        if overlay.open_cells:
            yield lambda box: open_sign(box.grown(-0.8)), overlay.open_meaning
        if self._at_fault:
            yield _fault_swatch, "at fault"
        for index, trail in enumerate(overlay.trails):
            color = trail_color(trail, index)
            first = min(trail.moves, default=1)
            meaning = overlay.stops_meaning or f"after round {first}"
            yield partial(number_badge, first, color=color), f"{trail.label} {meaning}"


def _fault_swatch(box: Box) -> list[Node]:
    return [Shape(rectangle(box.grown(-0.4)), stroke=Stroke(ALARM, 0.8))]
