"""The line of small print on each sheet."""

from punchboard._compose.markup import plain
from punchboard._compose.typeset import TextStyle, typeset
from punchboard._core.colors import GREY
from punchboard._core.geometry import Box
from punchboard._model.drawing import Drawing, Group
from punchboard._model.page import Page

_STYLE = TextStyle(size=6, min_size=5, color=GREY, align="center", valign="middle")


def with_footer(page: Page, title: str, credit: str) -> Drawing:
    """The page with as much of its footer as there is room and a font for."""
    if page.label_room is None:
        return page.drawing()
    box = Box(0, 0, *page.label_room.size)
    for parts in ((title, page.label, credit), (page.label, credit), (page.label,)):
        text = typeset(plain("  ·  ".join(filter(None, parts))), box, _STYLE)
        if not text.faults:
            return page.drawing(Group(text.nodes, page.label_room.transform))
    return page.drawing()
