"""Lines of small print: footers, and the labels on boards' seams and on glue tabs."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard._assets.fonts import FontChain
from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.markup import plain
from punchboard._compose.text.typeset import typeset
from punchboard._core.colors import Color
from punchboard._core.geometry import Box, Transform
from punchboard._model.drawing import Drawing, Group, Node
from punchboard._model.page import Footer, Page

_STYLE = TextStyle(size=6, min_size=5, color=Color(80, 80, 80), align="center", valign="middle")


def lettered(page: Page, title: str, credit: str, fonts: FontChain) -> Drawing:
    """The page with all of its own wording."""
    nodes: list[Node] = [strip_label(each.text, each.strip, fonts) for each in page.captions]
    if page.assembly is not None:
        from punchboard._compose.assembly import assembly_diagram

        nodes.append(assembly_diagram(page.assembly, fonts))
    if page.footer is not None:
        nodes += _footer(page.footer, title, credit, fonts)
    return page.drawing(*nodes)


def strip_label(text: str, strip: Box, fonts: FontChain | None = None) -> Group:
    """One line, reading upwards in a tall strip. It is left out if it cannot be printed whole."""
    is_tall = strip.height > strip.width
    size = strip.size.turned() if is_tall else strip.size
    style = replace(_STYLE, fonts=fonts)
    line = typeset(plain(text), Box.around(strip.centre, size), style)
    turn = Transform.turn(-90 if is_tall else 0, strip.centre)
    return Group(() if line.faults else line.nodes, turn)


def _footer(footer: Footer, title: str, credit: str, fonts: FontChain) -> Iterator[Group]:
    if footer.credit_strip is not None:
        yield strip_label(credit, footer.credit_strip)
        credit = ""
    for text in _wordings(footer, title, credit):
        label = strip_label(text, footer.strip, fonts)
        if label.children:
            yield label
            return


def _wordings(footer: Footer, title: str, credit: str) -> Iterator[str]:
    """Ever shorter, for when there is not room or a font for it all."""
    hints = ", ".join(("print at 100%", *footer.hints))
    for parts in (
        (title, footer.sheet, footer.contents, hints, credit),
        (title, footer.sheet, footer.part, hints, credit),
        (footer.sheet, footer.part, hints, credit),
        (footer.sheet, footer.part, hints),
        (footer.sheet, footer.part),
        (footer.sheet,),
    ):
        yield " · ".join(filter(None, parts))
