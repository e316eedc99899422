"""The cover page: the parts list, printer settings, a ruler to check the scale, and credits."""

from collections.abc import Iterator, Mapping, Sequence

from punchboard._compose.column import Column
from punchboard._compose.typeset import TextStyle, label
from punchboard._core.colors import BLACK, GREY
from punchboard._core.geometry import Box, Size, Transform, polyline
from punchboard._model.drawing import Drawing, Group, Node, Shape, Stroke
from punchboard._model.game import Game

_MARGIN = 16.0
_RULER_HEIGHT = 9.0
_LONGEST_RULER = 100


def cover_pages(
    game: Game, copies: Mapping[str, int], paper: Size, printing: str, credits: Sequence[str]
) -> list[Drawing]:
    """One page, or more if the lists need them."""
    margin = min(_MARGIN, paper.width / 10)
    width = paper.width - 2 * margin
    pages: list[list[Node]] = [[]]
    top = margin
    for block in _blocks(game, copies, width, printing, credits):
        if pages[-1] and top + block.y > paper.height - margin:
            pages.append([])
            top = margin
        pages[-1].append(Group(tuple(block.nodes), Transform.shift(margin, top)))
        top += block.y
    return [Drawing(paper, tuple(nodes)) for nodes in pages]


def _blocks(
    game: Game, copies: Mapping[str, int], width: float, printing: str, credits: Sequence[str]
) -> Iterator[Column]:
    """Parts of the cover that each stay on one page."""
    opening = Column(0, 0, width)
    opening.write(game.name, 30, bold=True)
    opening.write(game.description, 11, color=GREY)
    opening.heading("Before you print")
    opening.write(printing)
    _add_ruler(opening)
    yield opening

    components = [game.components[name] for name in copies]
    parts = [f"{copies[each.name]} × {each.name}, {each.cut.size}" for each in components]
    assumed = [*game.assumed, *(note for each in components for note in each.assumed)]
    for title, lines in (("Parts", parts), ("Assumed values", assumed), ("Credits", credits)):
        for number, line in enumerate(lines):
            block = Column(0, 0, width)
            if number == 0:
                block.heading(title)
            block.bullet(line)
            yield block


def _add_ruler(column: Column) -> None:
    length = min(_LONGEST_RULER, int(column.width // 10) * 10)
    column.write(f"Print this page first. If the ruler is not {length} mm long, the scale is off.")
    top = column.y + 1
    pen = Stroke(BLACK, 0.15)
    column.nodes.append(Shape(polyline([(0, top), (length, top)]), stroke=pen))
    for mark in range(length + 1):
        depth = 4 if mark % 10 == 0 else 3 if mark % 5 == 0 else 1.8
        column.nodes.append(Shape(polyline([(mark, top), (mark, top + depth)]), stroke=pen))
        if mark % 10 == 0:
            style = TextStyle(7, align="center")
            column.nodes += label(str(mark), Box(mark - 4, top + 4.3, 8, 4), style)
    column.y = top + _RULER_HEIGHT
