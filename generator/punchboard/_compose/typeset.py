"""Text in a box: shrunk to fit, aligned, and turned into placed runs."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from punchboard._assets.fonts import ASCENT, CAP_HEIGHT, DESCENT
from punchboard._compose import line_breaks
from punchboard._compose.line_breaks import Glyph, Line, Word
from punchboard._compose.markup import Markup, plain
from punchboard._core.colors import ALARM, BLACK, Color
from punchboard._core.geometry import Box, Size, polygon
from punchboard._core.units import MM_PER_POINT
from punchboard._core.words import listed, quoted
from punchboard._model.drawing import Node, Shape, Stroke, Text

IconPainter = Callable[[str, Box, Color], Node]

_SHRINK_STEP = 0.25
_LINE_BOX = ASCENT + DESCENT
_SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}
_ICON_SIDE = 1.05
_ICON_ABOVE_BASELINE = 0.87


@dataclass(frozen=True)
class TextStyle:
    size: float = 9
    min_size: float = 6
    color: Color = BLACK
    align: str = "left"
    valign: str = "top"
    line_height: float = _LINE_BOX


@dataclass(frozen=True)
class SetText:
    nodes: tuple[Node, ...]
    height: float
    faults: tuple[str, ...]  # Whatever would be a misprint, with its fix.


def typeset(
    markup: Markup, box: Box, style: TextStyle, paint_icon: IconPainter | None = None
) -> SetText:
    """All ink stays in `box`. Text that does not fit is cut short, marked and reported."""
    paragraphs = line_breaks.split_paragraphs(markup.spans)
    if not paragraphs:
        return SetText((), 0, ())
    size = _largest_size(paragraphs, box.size, style)
    em = size * MM_PER_POINT
    width = box.width / em
    lines = line_breaks.wrap(paragraphs, width)
    shown = [
        line
        for line in lines[: _lines_that_fit(box.height / em, style)]
        if not line_breaks.is_too_wide(line, width)
    ]

    height = ((len(shown) - 1) * style.line_height + _LINE_BOX) * em
    baseline = box.y + (box.height - height) * _SHARE_BEFORE[style.valign] + ASCENT * em
    nodes: list[Node] = []
    for line in shown:
        x = box.x + (box.width - line_breaks.width_of(line) * em) * _SHARE_BEFORE[style.align]
        nodes += _line_nodes(line, x, baseline, size, style.color, paint_icon)
        baseline += style.line_height * em

    words = [word for paragraph in paragraphs for word in paragraph]
    faults = list(_character_faults(words))
    if len(shown) < len(lines):
        nodes += _overflow_mark(box)
        faults.append(
            f"the text does not fit its {box.size} box at {size:g} pt, and is cut short and "
            "marked in red; shorten it, enlarge the box or lower min_size"
        )
    elif wide := next((word for word in words if line_breaks.is_too_wide(word, width)), None):
        spelled = quoted("".join(glyph.text for glyph in wide).strip())
        faults.append(f"{spelled} is wider than its box at {size:g} pt, and is split over lines")
    return SetText(tuple(nodes), height, tuple(faults))


def label(text: str, box: Box, style: TextStyle, bold: bool = False) -> tuple[Node, ...]:
    """Punchboard's own wording around a piece or a map. It takes no markup."""
    return typeset(plain(text, bold), box, style).nodes


def _largest_size(paragraphs: list[list[Word]], room: Size, style: TextStyle) -> float:
    """The largest size at which the text fits with its words whole, else the smallest allowed."""
    widest = max((line_breaks.width_of(word) for words in paragraphs for word in words), default=0)
    smallest = min(style.size, style.min_size)
    size = style.size
    while size > smallest:
        em = size * MM_PER_POINT
        most_lines = _lines_that_fit(room.height / em, style)
        words_fit = widest * em <= room.width and most_lines >= len(paragraphs)
        if words_fit and len(line_breaks.wrap(paragraphs, room.width / em)) <= most_lines:
            return size
        size -= _SHRINK_STEP
    return smallest


def _lines_that_fit(height: float, style: TextStyle) -> int:
    spare = height - _LINE_BOX + 1e-9
    return 0 if spare < 0 else int(spare / style.line_height) + 1


def _line_nodes(
    line: Line, x: float, baseline: float, size: float, color: Color, paint_icon: IconPainter | None
) -> Iterator[Node]:
    em = size * MM_PER_POINT
    for font, group in groupby(line, key=lambda glyph: glyph.font):
        glyphs = list(group)
        if font is not None:
            width = sum(glyph.width for glyph in glyphs) * em
            text = "".join(glyph.text for glyph in glyphs)
            yield Text(text, x, baseline, width, font.name, size, color)
            x += width
            continue
        for glyph in glyphs:
            if glyph.is_icon and paint_icon is not None:
                side = _ICON_SIDE * em
                left = x + (glyph.width * em - side) / 2
                icon_box = Box(left, baseline - _ICON_ABOVE_BASELINE * em, side, side)
                yield paint_icon(glyph.text, icon_box, color)
            else:
                yield _missing_mark(glyph, x, baseline, em)
            x += glyph.width * em


def _missing_mark(glyph: Glyph, x: float, baseline: float, em: float) -> Shape:
    box = Box(x, baseline - CAP_HEIGHT * em, glyph.width * em, CAP_HEIGHT * em).grown(-em / 10)
    return Shape(polygon(box.corners), stroke=Stroke(ALARM, em / 12))


def _overflow_mark(box: Box) -> list[Node]:
    line = min(0.4, box.width / 2, box.height / 2)
    side = min(4.0, box.width, box.height)
    corner = [
        (box.right, box.bottom - side),
        (box.right, box.bottom),
        (box.right - side, box.bottom),
    ]
    return [
        Shape(polygon(box.grown(-line / 2).corners), stroke=Stroke(ALARM, line)),
        Shape(polygon(corner), fill=ALARM),
    ]


def _character_faults(words: list[Word]) -> Iterator[str]:
    glyphs = [glyph for word in words for glyph in word if not glyph.is_icon]
    missing = dict.fromkeys(glyph.text for glyph in glyphs if glyph.font is None)
    if missing:
        named = listed(f"{quoted(each)} (U+{ord(each):04X})" for each in list(missing)[:8])
        yield f"no font has {named}, so a red box is printed; use an icon or another character"
    if unshaped := next((each.text for each in glyphs if each.font and _needs_shaping(each)), None):
        yield (
            f"{quoted(unshaped)} is in a script that joins, reorders or runs right to left, "
            "and will print wrongly; place that text as a picture"
        )


def _needs_shaping(glyph: Glyph) -> bool:
    is_indic_or_thai = "\u0900" <= glyph.text <= "\u0e7f"
    return is_indic_or_thai or unicodedata.bidirectional(glyph.text) in ("R", "AL")
