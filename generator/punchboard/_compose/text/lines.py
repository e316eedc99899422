"""One line of words, aligned in its box and turned into placed text and icons."""

from collections.abc import Callable, Sequence, Set

from punchboard._compose.text.block import Block
from punchboard._compose.text.line_breaks import Line
from punchboard._compose.text.paragraphs import Paragraph
from punchboard._compose.text.runs import ICON_ABOVE_BASELINE, ICON_SIDE, Run
from punchboard._core.colors import ALARM, Color
from punchboard._core.geometry import Box, polygon
from punchboard._model.drawing import Group, Node, Shape, Sign, Stroke, Text
from punchboard._model.glyphs import CAP_HEIGHT, EM, reach_of, unit_at

IconPainter = Callable[[str, Box, Color], Group]

SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}

# Runs, with their text and their advance, and whether they end in a space that is widened.
_Stretch = tuple[tuple[Run, ...], str, int, bool]
_NO_SPACES: Set[int] = frozenset()


class LineSetter:
    def __init__(self, block: Block, box: Box, size: float, paint_icon: IconPainter | None) -> None:
        self._left, _, self._width, _ = box.grown(-block.border)
        self._room = block.room(size, box.width)
        self._overhang = block.overhang
        self._depth = block.depth(size)
        self._size = size
        self._unit = unit_at(size)
        self._style = block.style
        self._paint_icon = paint_icon

    def nodes(self, line: Line, baseline: float) -> list[Node]:
        is_justified = self._style.align == "justify" and not line.is_last
        runs = tuple(line.runs(with_spaces_apart=is_justified))
        if not runs:
            return []
        spaces = _inner_spaces(line, runs) if is_justified else _NO_SPACES
        slack = (self._room - line.width) * self._unit if spaces else 0
        x = self._start(line, runs, slack)

        nodes: list[Node] = []
        unit, depth, size, color = self._unit, self._depth, self._size, self._style.color
        for parts, text, advance, is_widened in _stretches(runs, spaces):
            first, width = parts[0], advance * unit
            font, is_reversed = first.font, first.level % 2 == 1
            if font is None:
                nodes.append(self._icon_or_box(first, x, baseline, width))
            else:
                text = "".join(run.text for run in reversed(parts)) if is_reversed else text
                nodes.append(
                    Text(text, x, baseline, width, depth, font, size, color, parts, is_reversed)
                )
            x += (width + slack / len(spaces)) if is_widened else width
        return nodes

    def _start(self, line: Line, runs: Sequence[Run], slack: float) -> float:
        unit, paragraph, align = self._unit, line.paragraph, self._style.align
        if align is None or align == "justify":
            align = "right" if paragraph.is_right_to_left else "left"
        x = self._left + (self._width - line.width * unit - slack) * SHARE_BEFORE[align]
        indent = 0 if line.is_first else paragraph.indent
        if not paragraph.is_right_to_left:
            x += indent * unit
        # A letter that leans out of its line is moved back into the box.
        left, right = self._leaning(paragraph, runs)
        length = (line.width - indent + right) * unit + slack
        return max(self._left + left * unit, min(x, self._left + self._width - length))

    def _leaning(self, paragraph: Paragraph, runs: Sequence[Run]) -> tuple[int, int]:
        """How far ink stands out from the two ends of a line."""
        first, last = runs[0], runs[-1]
        are_words_whole = paragraph.widest <= self._room - paragraph.indent
        if are_words_whole and min(first.advance, last.advance) >= self._overhang:
            return first.reach.left, last.reach.right  # No other run can lean past these.
        return reach_of(runs)[:2]

    def _icon_or_box(self, run: Run, x: float, baseline: float, width: float) -> Node:
        """A red box stands for a character that no font has."""
        unit = self._unit
        if run.is_icon and self._paint_icon is not None:
            side = ICON_SIDE * unit
            box = Box(x + (width - side) / 2, baseline - ICON_ABOVE_BASELINE * unit, side, side)
            icon = self._paint_icon(run.text, box, self._icon_color())
            # A sign's box is in the icon's own coordinates.
            across, _, _, down, left, top = icon.transform
            own_box = Box((box.x - left) / across, (box.y - top) / down, side / across, side / down)
            return Group(icon.children, icon.transform, sign=Sign(f":{run.text}:", own_box))
        box = Box(x, baseline - CAP_HEIGHT * unit, width, CAP_HEIGHT * unit).grown(-EM * unit / 10)
        return Shape(polygon(box.corners), stroke=Stroke(ALARM, EM * unit / 12))

    def _icon_color(self) -> Color:
        outline, color = self._style.outline, self._style.color
        return outline.color if outline and not color.alpha else color


def _stretches(runs: tuple[Run, ...], spaces: Set[int]) -> list[_Stretch]:
    """The runs that print as one."""
    stretches = []
    first, text, advance = 0, "", 0
    font, level = runs[0].font, runs[0].level
    for index, run in enumerate(runs):
        # An icon or a missing character has no font, and always stands alone.
        is_new = run.font is not font or font is None or run.level != level
        if index and (is_new or (spaces and index - 1 in spaces)):
            stretches.append((runs[first:index], text, advance, index - 1 in spaces))
            first, text, advance = index, "", 0
            font, level = run.font, run.level
        text += run.text
        advance += run.advance
    stretches.append((runs[first:], text, advance, len(runs) - 1 in spaces))
    return stretches


def _inner_spaces(line: Line, runs: Sequence[Run]) -> set[int]:
    """Those that justifying may widen. The one after a bullet keeps its width."""
    spaces = [index for index, run in enumerate(runs) if not run.text.strip(" ")]
    if line.is_first and line.paragraph.indent:
        return set(spaces[:-1] if line.paragraph.is_right_to_left else spaces[1:])
    return set(spaces)
