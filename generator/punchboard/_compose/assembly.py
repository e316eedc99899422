"""The diagram and the steps for joining a split board."""

from punchboard._assets.fonts import FontChain
from punchboard._compose.column import Column
from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.typeset import label
from punchboard._core.colors import BLACK, Color
from punchboard._core.geometry import Box, Transform, fitted, polygon, transformed
from punchboard._model.drawing import Group, Node, Shape, Stroke
from punchboard._model.page import Assembly

_LARGEST_PANE = 150.0
_LONGEST_TITLE = 40
_GAP = 3.0
_JOIN_PARTS = (
    "Join the parts of each letter into a strip, in order. Trim each new part along the line "
    "through its two targets. Glue it over the last part, so that the half targets meet."
)
_JOIN_STRIPS = "Join the strips in the same way, in the order of their letters."
_CUT_OUT = "Cut round the outside last."
_TRIM_BENEATH = (
    "This board has a back. Before each join, cut the blank paper from the edge that goes "
    "beneath, and keep all of its print."
)


def assembly_diagram(assembly: Assembly, fonts: FontChain) -> Group:
    """The map above the steps in a tall room, and beside them in a wide one."""
    room = assembly.room
    side = min(*room.size, _LARGEST_PANE, max(room.size) * 0.4)
    is_tall = room.height >= room.width
    pane = Box(room.x, room.y, min(room.width, _LARGEST_PANE) if is_tall else side, side)
    shown = fitted(assembly.cut.size, pane, "contain")
    shown = Box(room.x, room.y, *shown.size)
    if is_tall:
        column = Column(room.x, shown.bottom + _GAP, pane.width, BLACK, fonts)
    else:
        column = Column(shown.right + _GAP, room.y, room.right - shown.right - _GAP, BLACK, fonts)
    _write_steps(column, assembly, size=10 if side > 80 else 6.5)
    return Group((*_map(assembly, shown), *column.nodes), clip=polygon(room.corners))


def _write_steps(column: Column, assembly: Assembly, size: float) -> None:
    column.write(f"Assembly: {assembly.title[:_LONGEST_TITLE]}", size + 1, bold=True)
    column.write(f"{assembly.cut.size}, in {len(assembly.parts)} parts", size)
    if assembly.is_two_sided:
        column.bullet(_TRIM_BENEATH, size)
    column.bullet(_JOIN_PARTS, size)
    if "B1" in assembly.parts:
        column.bullet(_JOIN_STRIPS, size)
    column.bullet(_CUT_OUT, size)


def _map(assembly: Assembly, shown: Box) -> list[Node]:
    pen = Stroke(BLACK, 0.2)
    reduced = Transform.between(assembly.cut.box(), shown.grown(-pen.width))
    nodes: list[Node] = [Shape(transformed(assembly.cut.outline(), reduced), Color(238, 238, 238))]
    style = TextStyle(size=min(16, shown.width / 4), min_size=2, align="center", valign="middle")
    for name, part in assembly.parts.items():
        box = reduced.bounds(part)
        nodes += [Shape(polygon(box.corners), stroke=pen), *label(name, box, style, bold=True)]
    return nodes
