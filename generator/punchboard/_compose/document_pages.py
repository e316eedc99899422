"""A document set on A4 pages."""

from collections.abc import Iterator, Sequence

from punchboard._compose.column import Column
from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.typeset import label
from punchboard._core.colors import GREY, INK, RULE
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Size, Transform, polyline
from punchboard._model.document import (
    FIGURE_GAP,
    FULL_WIDTH,
    HALF_WIDTH,
    Block,
    Bullets,
    Document,
    Figure,
    Heading,
    Highlight,
    Paragraph,
    Table,
)
from punchboard._model.drawing import Drawing, Group, Node, Shape, Stroke

_PAPER = Size(210, 297)
_AREA = Box((_PAPER.width - FULL_WIDTH) / 2, 14, FULL_WIDTH, 265)
_TALLEST_FIGURE = 220.0
_TEXT = 9.5
_HEADINGS = {1: (17, 0), 2: (11, 4), 3: (_TEXT, 2)}  # Points, and millimetres above.
_MOST_ROWS_KEPT_WHOLE = 20
_TABLE_ROW = 5.6
_TABLE_COLUMN = 30.0

Bookmarks = tuple[tuple[str, int], ...]


@frozen
class _Strip:
    """As wide as the page's text, and never split."""

    column: Column
    holds_next: bool = False
    part: str = ""  # The title of the part that it starts, on a new page.


def document_pages(document: Document) -> tuple[list[Drawing], Bookmarks]:
    pages: list[list[Node]] = []
    bookmarks = []
    top = _AREA.bottom
    for run in _runs(_strips(document.blocks)):
        if run[0].part or top + sum(strip.column.y for strip in run) > _AREA.bottom:
            pages.append([])
            top = _AREA.y
        if run[0].part:
            bookmarks.append((run[0].part, len(pages) - 1))
        for strip in run:
            pages[-1].append(Group(tuple(strip.column.nodes), Transform.shift(_AREA.x, top)))
            top += strip.column.y
    drawings = [
        Drawing(_PAPER, (*nodes, *_folio(number, len(pages))))
        for number, nodes in enumerate(pages, start=1)
    ]
    return drawings, tuple(bookmarks)


def _runs(strips: Iterator[_Strip]) -> Iterator[list[_Strip]]:
    """Strips that stay on one page, such as a heading and its first line."""
    run: list[_Strip] = []
    for strip in strips:
        run.append(strip)
        if not strip.holds_next:
            yield run
            run = []
    if run:
        yield run


def _strips(blocks: Sequence[Block]) -> Iterator[_Strip]:
    waiting = list(reversed(blocks))
    while waiting:
        block = waiting.pop()
        if isinstance(block, Figure):
            row = [block]
            following = waiting[-1] if waiting else None
            if isinstance(following, Figure) and _is_half(block) and _is_half(following):
                row.append(following)
                waiting.pop()
            yield _Strip(_figures(row))
        else:
            yield from _text_strips(block)


def _is_half(figure: Figure) -> bool:
    return figure.drawing.size.width <= HALF_WIDTH


def _text_strips(block: Heading | Paragraph | Highlight | Table | Bullets) -> Iterator[_Strip]:
    column = Column(0, 0, FULL_WIDTH)
    match block:
        case Heading():
            size, column.y = _HEADINGS[block.rank]
            column.write(block.text, size, bold=True)
            yield _Strip(column, holds_next=True, part=block.text if block.rank == 1 else "")
        case Paragraph():
            size, color = (_TEXT - 1, GREY) if block.is_aside else (_TEXT, INK)
            column.write(block.text, size, color=color)
            yield _Strip(column)
        case Highlight():
            column.write(block.value, 26, bold=True, after=0)
            column.write(block.meaning, _TEXT, after=2)
            yield _Strip(column)
        case Table():
            yield _Strip(_table_row(block.headings, is_heading=True), holds_next=True)
            for number, row in enumerate(block.rows, start=1):
                stays_whole = number < len(block.rows) <= _MOST_ROWS_KEPT_WHOLE
                yield _Strip(_table_row(row, is_heading=False), holds_next=stays_whole)
        case Bullets():
            for line in block.lines:
                column = Column(0, 0, FULL_WIDTH)
                column.bullet(line, _TEXT)
                yield _Strip(column)


def _figures(figures: Sequence[Figure]) -> Column:
    row = Column(0, 0, FULL_WIDTH)
    for index, figure in enumerate(figures):
        drawing = figure.drawing
        column = Column(index * (HALF_WIDTH + FIGURE_GAP), 0, drawing.size.width)
        if figure.title:
            size, column.y = _HEADINGS[2]
            column.write(figure.title, size, bold=True, after=2)
        scale = min(1, _TALLEST_FIGURE / drawing.size.height)
        placing = Transform.scale(scale).then(Transform.shift(column.x, column.y))
        row.nodes += [*column.nodes, Group(drawing.nodes, placing)]
        row.y = max(row.y, column.y + drawing.size.height * scale + 1)
    return row


def _table_row(cells: Sequence[str], is_heading: bool) -> Column:
    size, color = (_TEXT - 1.5, GREY) if is_heading else (_TEXT, INK)
    name, *numbers = cells
    column = Column(0, 0.7, FULL_WIDTH - _TABLE_COLUMN * len(numbers))
    column.write(name, size, color=color, after=0.9)
    column.y = max(column.y, _TABLE_ROW)
    style = TextStyle(size, 5, color, "right", "middle")
    for index, number in enumerate(numbers):
        box = Box(column.width + index * _TABLE_COLUMN, 0, _TABLE_COLUMN, _TABLE_ROW)
        column.nodes += label(number, box, style)
    rule = polyline([(0, column.y), (FULL_WIDTH, column.y)])
    column.nodes.append(Shape(rule, stroke=Stroke(RULE, 0.2)))
    return column


def _folio(number: int, pages: int) -> tuple[Node, ...]:
    box = Box(_AREA.x, _AREA.bottom + 4, FULL_WIDTH, 5)
    return label(f"Page {number} of {pages}", box, TextStyle(7.5, color=GREY, align="right"))
