"""One line of words, aligned in its box and turned into placed text and icons."""

from collections.abc import Callable, Sequence

from punchboard._compose.text.block import TextStyle, unit_at
from punchboard._compose.text.line_breaks import Line
from punchboard._compose.text.runs import ICON_ABOVE_BASELINE, ICON_SIDE, Run
from punchboard._core.colors import ALARM, Color
from punchboard._core.geometry import Box, polygon
from punchboard._model.drawing import Group, Node, Shape, Sign, Stroke, Text
from punchboard._model.glyphs import CAP_HEIGHT, EM, reach_of

IconPainter = Callable[[str, Box, Color], Group]

SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}


class LineSetter:
    def __init__(
        self, box: Box, room: float, size: float, style: TextStyle, paint_icon: IconPainter | None
    ) -> None:
        self._box = box
        self._room = room
        self._size = size
        self._unit = unit_at(size)
        self._style = style
        self._paint_icon = paint_icon

    def nodes(self, line: Line, baseline: float) -> list[Node]:
        is_justified = self._style.align == "justify" and not line.is_last
        runs = line.runs(with_spaces_apart=is_justified)
        spaces = _inner_spaces(line, runs) if is_justified else set()
        slack = (self._room - line.width) * self._unit if spaces else 0
        x = self._start(line, runs, slack)

        nodes = []
        first = advance = 0
        for index, run in enumerate(runs):
            advance += run.advance
            if index + 1 < len(runs) and run.goes_with(runs[index + 1]) and index not in spaces:
                continue
            width = advance * self._unit
            nodes.append(self._node(tuple(runs[first : index + 1]), x, baseline, width))
            x += width + (slack / len(spaces) if index in spaces else 0)
            first, advance = index + 1, 0
        return nodes

    def _start(self, line: Line, runs: Sequence[Run], slack: float) -> float:
        box, unit, paragraph = self._box, self._unit, line.paragraph
        align = self._style.align
        if align is None or align == "justify":
            align = "right" if paragraph.is_right_to_left else "left"
        x = box.x + (box.width - line.width * unit - slack) * SHARE_BEFORE[align]
        indent = 0 if line.is_first else paragraph.indent
        if not paragraph.is_right_to_left:
            x += indent * unit
        # A letter that leans out of its line is moved back into the box.
        reach = reach_of(runs)
        length = (line.width - indent + reach.right) * unit + slack
        return max(box.x + reach.left * unit, min(x, box.right - length))

    def _node(self, runs: tuple[Run, ...], x: float, baseline: float, width: float) -> Node:
        unit, first = self._unit, runs[0]
        if first.font is not None:
            is_reversed = first.level % 2 == 1
            text = "".join([run.text for run in (runs[::-1] if is_reversed else runs)])
            size, color = self._size, self._style.color
            return Text(text, x, baseline, width, first.font, size, color, runs, is_reversed)
        if first.is_icon and self._paint_icon is not None:
            side = ICON_SIDE * unit
            box = Box(x + (width - side) / 2, baseline - ICON_ABOVE_BASELINE * unit, side, side)
            icon = self._paint_icon(first.text, box, self._icon_color())
            across, _, _, down, left, top = icon.transform
            own_box = Box((box.x - left) / across, (box.y - top) / down, side / across, side / down)
            return Group(icon.children, icon.transform, sign=Sign(f":{first.text}:", own_box))
        box = Box(x, baseline - CAP_HEIGHT * unit, width, CAP_HEIGHT * unit).grown(-EM * unit / 10)
        return Shape(polygon(box.corners), stroke=Stroke(ALARM, EM * unit / 12))

    def _icon_color(self) -> Color:
        outline, color = self._style.outline, self._style.color
        return outline.color if outline and not color.alpha else color


def _inner_spaces(line: Line, runs: Sequence[Run]) -> set[int]:
    """Those that justifying may widen. The one after a bullet keeps its width."""
    spaces = [index for index, run in enumerate(runs) if not run.text.strip(" ")]
    if line.is_first and line.paragraph.indent:
        return set(spaces[:-1] if line.paragraph.is_right_to_left else spaces[1:])
    return set(spaces)
