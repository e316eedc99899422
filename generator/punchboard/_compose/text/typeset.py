"""Text in a box: shrunk to fit, aligned, and turned into placed runs."""

from collections.abc import Iterator

from punchboard._compose.text.block import Block, TextStyle
from punchboard._compose.text.lines import SHARE_BEFORE, IconPainter, LineSetter
from punchboard._compose.text.markup import Markup, plain
from punchboard._core.colors import ALARM
from punchboard._core.frozen import frozen
from punchboard._core.geometry import TOLERANCE, Box, polygon
from punchboard._core.words import listed, quoted
from punchboard._model.drawing import Node, Shape, Stroke

_MOST_NAMED = 8
_FIRST_CJK, _LAST_CJK = "\u2e80", "\ud7a3"


@frozen(slots=True)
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
    lines, baselines = block.wrapped(size, box.width)
    depth, room = block.depth(size), block.room(size, box.width)
    shown, lowest = [], box.height + TOLERANCE - depth
    for line, baseline in zip(lines, baselines, strict=True):
        if baseline > lowest or line.width > room:
            break
        shown.append((line, baseline))

    height = shown[-1][1] + depth if shown else 0
    top = box.y + (box.height - height) * SHARE_BEFORE[style.valign]
    setter = LineSetter(block, box, size, paint_icon)
    nodes = [node for line, y in shown if line.words for node in setter.nodes(line, top + y)]
    if style.outline is not None:
        from punchboard._compose.text.halos import halos

        nodes[:0] = list(halos(nodes, style.outline, style.color))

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


def missing_characters(block: Block) -> Iterator[str]:
    missing = block.missing_characters()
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
