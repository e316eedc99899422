"""Tables: every cell at one size, and columns as wide as their text needs."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from punchboard._compose.elements import lengths
from punchboard._compose.elements.paint import painted
from punchboard._compose.elements.parts import Part
from punchboard._compose.elements.words import set_text, text_block
from punchboard._compose.text.block import Block, first_that_fits
from punchboard._compose.text.typeset import overflow_mark
from punchboard._core.colors import INK
from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import TOLERANCE, Box, polygon, separate_lines
from punchboard._core.words import counted, field_name, unknown
from punchboard._model import values
from punchboard._model.drawing import Node
from punchboard._model.element_values import MOST_CELLS, Rows
from punchboard._model.values import Raw

_USUAL_PADDING = 1.0
_USUAL_RULES = {"stroke": INK, "stroke_width": 0.2}


def paint_table(part: Part) -> list[Node]:
    box = part.content_box()
    table = TableLayout(part, box.width)
    if not table.blocks:
        return []
    size = table.largest_size(box.height)
    heights = table.heights(size)
    shown = sum(bottom <= box.height + TOLERANCE for bottom in accumulate(heights))
    spare = (box.height - sum(heights)) / shown if shown == len(heights) else 0
    ys = list(accumulate((height + spare for height in heights[:shown]), initial=box.y))
    xs = list(accumulate(table.widths(size), initial=box.x))

    nodes = [*_backgrounds(table, xs, ys), *_rules(part, xs, ys)]
    for row, blocks in enumerate(table.blocks[:shown]):
        for column, block in enumerate(blocks):
            cell = Box.from_edges(xs[column], ys[row], xs[column + 1], ys[row + 1])
            nodes += set_text(part, block, cell.grown(-table.padding), size)
    if shown < len(heights):
        nodes += overflow_mark(box)
        part.warn(
            f"only {shown} of the table's {len(heights)} rows fit its {box.size} box at {size:g} "
            "pt, and it is marked in red; enlarge the box, or lower min_size or padding"
        )
    return part.turned(nodes, box)


class TableLayout:
    def __init__(self, part: Part, width: float) -> None:
        self.part = part
        self._width = width
        rows, self.has_header = _cells(part)
        self._count = len(rows[0]) if rows else 0
        self.padding: float = part.settings.get("padding", _USUAL_PADDING)
        self._shares = self._for_each_column("widths")
        alignments = self._for_each_column("column_align") or [None] * self._count
        self.style = text_block(part, "", part.settings).style
        self.blocks = [
            [
                self._block(text, number == 0 and self.has_header, alignment)
                for text, alignment in zip(row, alignments, strict=True)
            ]
            for number, row in enumerate(rows)
        ]
        shares = self._shares or [1] * self._count
        if rows and width * min(shares) / sum(shares) < 2 * self.padding:
            raise BadValueError(f"{width:g} mm is too narrow for these columns and their padding")

    def largest_size(self, height: float) -> float:
        def fits(size: float) -> bool:
            widths = zip(self._needed(size, wrapped=True), self.widths(size), strict=True)
            are_words_whole = all(needed <= width + TOLERANCE for needed, width in widths)
            return are_words_whole and sum(self.heights(size)) <= height + TOLERANCE

        return first_that_fits(self.style.sizes(), fits)

    def widths(self, size: float) -> list[float]:
        if self._shares:
            return [self._width * share / sum(self._shares) for share in self._shares]
        least = self._needed(size, wrapped=True)
        if sum(least) > self._width:
            return lengths.capped(least, self._width)
        widths = lengths.grown(least, self._needed(size, wrapped=False), self._width)
        return [width + (self._width - sum(widths)) / self._count for width in widths]

    def heights(self, size: float) -> list[float]:
        """A blank row has the height of one line, for writing in."""
        rooms = [width - 2 * self.padding for width in self.widths(size)] if self.blocks else []
        return [
            2 * self.padding
            + max(
                block.height(size, room) or block.line_box(size)
                for block, room in zip(row, rooms, strict=True)
            )
            for row in self.blocks
        ]

    def _needed(self, size: float, wrapped: bool) -> list[float]:
        measure = Block.least_width if wrapped else Block.unwrapped_width
        columns = zip(*self.blocks, strict=True)
        return [2 * self.padding + max(measure(each, size) for each in cells) for cells in columns]

    def _for_each_column(self, key: str) -> Sequence[Any]:
        given: Sequence[Any] = self.part.settings.get(key, ())
        if given and self._count and len(given) != self._count:
            raise BadValueError(
                f"{key} lists {len(given)}, and the table has {counted(self._count, 'column')}"
            )
        return given

    def _block(self, text: str, is_heading: bool, alignment: str | None) -> Block:
        # The table's stroke is for its rules, not for its letters.
        settings = {"valign": "middle", **self.part.settings, "stroke": None}
        if alignment:
            settings["align"] = alignment
        if is_heading:
            settings["bold"] = True
            if (ground := settings.get("header_fill")) and ground.opacity > 0.5:
                settings["color"] = ground.legible_ink()
        return text_block(self.part, text, settings)


def _cells(part: Part) -> tuple[list[tuple[str, ...]], bool]:
    """The rows, all of one length, and whether the first holds headings."""
    given: Rows = part.value
    named = [row for row in given if isinstance(row, Mapping)]
    fields = list(dict.fromkeys(name for row in named for name in row))
    headings: Sequence[str] = part.settings.get("columns") or fields
    keys = [_key(heading, fields) for heading in headings] if named else []
    rows = [_picked(row, keys) if isinstance(row, Mapping) else row for row in given]
    has_header = part.settings.get("header", bool(headings) or "header_fill" in part.settings)
    if headings and has_header:
        rows.insert(0, tuple(headings))
    count = max(map(len, rows), default=0)
    if count * len(rows) > MOST_CELLS:
        raise BadValueError(f"a table is limited to {MOST_CELLS:,} cells")
    return [row + ("",) * (count - len(row)) for row in rows if count], has_header


def _key(heading: str, fields: Sequence[str]) -> str:
    for key in (heading, field_name(heading)):
        if key in fields:
            return key
    raise BadValueError(unknown("field", heading, fields, "under columns"))


def _picked(row: Mapping[str, Raw], keys: Sequence[str]) -> tuple[str, ...]:
    return tuple(", ".join(values.texts(row.get(key, ""))) for key in keys)


def _backgrounds(table: TableLayout, xs: Sequence[float], ys: Sequence[float]) -> Iterator[Node]:
    settings = table.part.settings
    whole = Box.from_edges(xs[0], ys[0], xs[-1], ys[-1])
    yield from painted(polygon(whole.corners), {"fill": settings.get("fill")})
    for row in range(len(ys) - 1):
        number = row - table.has_header
        if number >= 0 and number % 2 == 0:
            continue
        key = "header_fill" if number < 0 else "stripe"
        band = Box.from_edges(xs[0], ys[row], xs[-1], ys[row + 1])
        yield from painted(polygon(band.corners), {"fill": settings.get(key), "kin": key})


def _rules(part: Part, xs: Sequence[float], ys: Sequence[float]) -> list[Node]:
    frame = polygon(Box.from_edges(xs[0], ys[0], xs[-1], ys[-1]).corners)
    level = (((xs[0], y), (xs[-1], y)) for y in ys[1:-1])
    upright = (((x, ys[0]), (x, ys[-1])) for x in xs[1:-1])
    outline = (*frame, *separate_lines([*level, *upright]))
    return painted(outline, {**_USUAL_RULES, **part.settings, "fill": None})
