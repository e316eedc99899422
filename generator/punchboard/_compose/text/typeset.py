"""Text in a box: shrunk to fit, aligned, and turned into placed runs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from punchboard._compose.text.block import Block, TextStyle, unit_at
from punchboard._compose.text.halos import halo, icon_halo
from punchboard._compose.text.line_breaks import Line
from punchboard._compose.text.markup import Markup, plain
from punchboard._compose.text.runs import ICON_ABOVE_BASELINE, ICON_SIDE, Run
from punchboard._core.colors import ALARM, Color
from punchboard._core.geometry import TOLERANCE, Box, Point, polygon
from punchboard._core.words import listed, quoted
from punchboard._model.drawing import Group, Node, Shape, Sign, Stroke, Text
from punchboard._model.glyphs import CAP_HEIGHT, EM, reach_of

IconPainter = Callable[[str, Box, Color], Group]

_SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}
_MOST_NAMED = 8
_FIRST_CJK, _LAST_CJK = "\u2e80", "\ud7a3"


@dataclass(frozen=True)
class SetText:
    nodes: tuple[Node, ...]
    height: float
    faults: tuple[str, ...]  # Whatever would be a misprint, with its fix.


def typeset(
    markup: Markup, box: Box, style: TextStyle, paint_icon: IconPainter | None = None
) -> SetText:
    block = Block(markup, style)
    return set_block(block, box, block.largest_size(box.size), paint_icon)


def label(text: str, box: Box, style: TextStyle, bold: bool = False) -> tuple[Node, ...]:
    """Punchboard's own wording around a piece or a map. It takes no markup."""
    return typeset(plain(text, bold), box, style).nodes


def set_block(block: Block, box: Box, size: float, paint_icon: IconPainter | None) -> SetText:
    """All ink stays in `box`. Text that does not fit is cut short, marked and reported."""
    style = block.style
    lines = block.lines(size, box.width)
    lowest, room = box.height + TOLERANCE - block.depth(size), block.room(size, box.width)
    placed = zip(lines, block.baselines(lines, size), strict=True)
    shown = list(takewhile(lambda each: each[1] <= lowest and each[0].width <= room, placed))

    height = shown[-1][1] + block.depth(size) if shown else 0
    top = box.y + (box.height - height) * _SHARE_BEFORE[style.valign]
    setter = _LineSetter(box.grown(-block.border), room, size, style, paint_icon)
    nodes = [node for line, y in shown if line.words for node in setter.nodes(line, top + y)]
    if style.outline is not None:
        nodes[:0] = [each for node in nodes for each in _halo_of(node, style, style.outline)]

    faults = list(missing_characters(block))
    if len(shown) < len(lines):
        nodes += overflow_mark(box)
        faults.append(
            f"the text does not fit its {box.size} box at {size:g} pt, and is cut short and "
            "marked in red; shorten it, enlarge the box or lower min_size"
        )
    elif wide := block.split_word(size, box.width):
        spelled = quoted("".join(run.text for run in wide.runs))
        faults.append(f"{spelled} is wider than its box at {size:g} pt, and is split over lines")
    return SetText(tuple(nodes), height, tuple(faults))


def _halo_of(node: Node, style: TextStyle, outline: Stroke) -> Iterator[Group]:
    if isinstance(node, Text):
        yield from halo(node, outline)
    elif isinstance(node, Group) and style.color.alpha:
        yield from icon_halo(node, outline)


def overflow_mark(box: Box) -> list[Node]:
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


@dataclass(frozen=True)
class _LineSetter:
    box: Box
    room: float
    size: float
    style: TextStyle
    paint_icon: IconPainter | None

    def nodes(self, line: Line, baseline: float) -> Iterator[Node]:
        unit = unit_at(self.size)
        runs = line.runs()
        is_justified = self.style.align == "justify" and not line.is_last
        spaces = _inner_spaces(line, runs) if is_justified else set()
        slack = (self.room - line.width) * unit if spaces else 0
        x = self._start(line, runs, slack)
        first = 0
        for index, run in enumerate(runs):
            is_followed = index + 1 < len(runs) and _go_together(run, runs[index + 1])
            if is_followed and index not in spaces:
                continue
            together, first = runs[first : index + 1], index + 1
            width = sum(each.advance for each in together) * unit
            yield self._node(together, (x, baseline), width)
            x += width + (slack / len(spaces) if index in spaces else 0)

    def _start(self, line: Line, runs: Sequence[Run], slack: float) -> float:
        box, unit, paragraph = self.box, unit_at(self.size), line.paragraph
        align = self.style.align
        if align in (None, "justify"):
            align = "right" if paragraph.is_right_to_left else "left"
        x = box.x + (box.width - line.width * unit - slack) * _SHARE_BEFORE[str(align)]
        if not line.is_first and not paragraph.is_right_to_left:
            x += paragraph.indent * unit
        # A letter that leans out of its line is moved back into the box.
        reach = reach_of(runs)
        length = (sum(run.advance for run in runs) + reach.right) * unit + slack
        return max(box.x + reach.left * unit, min(x, box.right - length))

    def _node(self, runs: Sequence[Run], origin: Point, width: float) -> Node:
        (x, baseline), unit, first = origin, unit_at(self.size), runs[0]
        if first.font is not None:
            is_reversed = first.level % 2 == 1
            text = "".join(run.text for run in (runs[::-1] if is_reversed else runs))
            clusters = tuple(cluster for run in runs for cluster in run.clusters)
            color = self.style.color
            return Text(
                text, x, baseline, width, first.font, self.size, color, clusters, is_reversed
            )
        if first.is_icon and self.paint_icon is not None:
            side = ICON_SIDE * unit
            box = Box(x + (width - side) / 2, baseline - ICON_ABOVE_BASELINE * unit, side, side)
            icon = self.paint_icon(first.text, box, self._icon_color())
            return replace(icon, sign=Sign(f":{first.text}:", icon.transform.inverse().bounds(box)))
        box = Box(x, baseline - CAP_HEIGHT * unit, width, CAP_HEIGHT * unit).grown(-EM * unit / 10)
        return Shape(polygon(box.corners), stroke=Stroke(ALARM, EM * unit / 12))

    def _icon_color(self) -> Color:
        outline, color = self.style.outline, self.style.color
        return outline.color if outline and not color.alpha else color


def _go_together(run: Run, following: Run) -> bool:
    return run.font is not None and (run.font, run.level) == (following.font, following.level)


def _inner_spaces(line: Line, runs: Sequence[Run]) -> set[int]:
    """Those that justifying may widen. The one after a bullet keeps its width."""
    spaces = [index for index, run in enumerate(runs) if not run.text.strip(" ")]
    if line.is_first and line.paragraph.indent:
        return set(spaces[:-1] if line.paragraph.is_right_to_left else spaces[1:])
    return set(spaces)


def missing_characters(block: Block) -> Iterator[str]:
    missing = list(dict.fromkeys(run.text for run in block.runs() if run.is_missing))
    if not missing:
        return
    named = listed(f"{quoted(each)} (U+{ord(each):04X})" for each in missing[:_MOST_NAMED])
    more = f" ({len(missing)} characters in all)" if len(missing) > _MOST_NAMED else ""
    is_cjk = any(_FIRST_CJK <= each <= _LAST_CJK for each in missing)
    other_fix = "install Punchboard's cjk extra" if is_cjk else "use an icon"
    yield (
        f"no font has {named}{more}, so a red box is printed; "
        f"name a font that has it under fonts, or {other_fix}"
    )
