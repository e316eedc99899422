"""The cover page: the parts list, printer settings, a ruler to check the scale, and credits."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from punchboard._assets.fonts import BUNDLED_FONT
from punchboard._compose.column import Column
from punchboard._compose.ruler import RULER_HEIGHT, ruler
from punchboard._compose.studio import Studio
from punchboard._core.colors import BLACK, Color
from punchboard._core.diagnostics import Location
from punchboard._core.geometry import Size, Transform
from punchboard._model.drawing import Drawing, Group, Node
from punchboard._model.folding import Die, Screen, Standee, TuckBox
from punchboard._model.game import Component

_USUAL_MARGIN = 16.0
_LONGEST_RULER = 100
# Room for the number at the ruler's start.
_RULER_INDENT = 1.0


def cover_pages(
    studio: Studio,
    copies: Mapping[str, int],
    printing: str,
    credits: Sequence[str],
    paper: Size,
    least_margin: float,
) -> list[Drawing]:
    """One page, or more if the lists need them."""
    margin = max(min(_USUAL_MARGIN, paper.width / 10), least_margin)
    width = paper.width - 2 * margin
    pages: list[list[Node]] = [[]]
    top = margin
    for block in _blocks(studio, copies, width, printing, credits):
        for fault in block.missing:
            studio.log.warn(Location(studio.game.location.file), f"on the cover, {fault}")
        if pages[-1] and top + block.y > paper.height - margin:
            pages.append([])
            top = margin
        pages[-1].append(Group(tuple(block.nodes), Transform.shift(margin, top)))
        top += block.y
    return [Drawing(paper, tuple(nodes)) for nodes in pages]


def _blocks(
    studio: Studio, copies: Mapping[str, int], width: float, printing: str, credits: Sequence[str]
) -> Iterator[Column]:
    """Parts of the cover that each stay on one page."""
    game = studio.game
    new_block = partial(Column, 0, 0, width, BLACK, studio.fonts.chain(BUNDLED_FONT))
    title, settings, scale = (new_block() for _ in range(3))
    title.write(game.name, 30, bold=True)
    title.write(game.description, 11, color=Color(105, 105, 105))
    settings.heading("Before you print")
    settings.write(printing)
    _add_ruler(scale)
    yield from (title, settings, scale)

    components = [game.components[name] for name in copies]
    sections = {
        "Parts": [_part(each, copies[each.name]) for each in components],
        "You also need": game.needs,
        "Assembly": [f"{each.name}: {how}" for each in components if (how := _assembly(each))],
        "Assumed values": [*game.assumed, *(note for each in components for note in each.assumed)],
        "Credits": credits,
    }
    for heading, lines in sections.items():
        for number, line in enumerate(lines):
            block = new_block()
            if number == 0:
                block.heading(heading)
            block.bullet(line)
            yield block


def _part(component: Component, copies: int) -> str:
    cut = component.cut
    size = str(cut.size) if cut.shape == "rect" else f"{round(min(cut.size), 2):g} mm across"
    if isinstance(component.folding, TuckBox):
        size += f", {round(component.folding.depth, 1):g} mm deep"
    stock = f", on {component.stock}" if component.stock else ""
    return f"{copies} × {component.name}, {size}{stock}"


def _assembly(component: Component) -> str:
    match component.folding:
        case Standee(base=0):
            return "fold at the dots, glue the halves together, and put each in a stand."
        case Standee():
            return "fold at the dots into a tent, and glue one flap over the other."
        case Screen():
            return "fold the wings at the dots, away from the front."
        case Die(form="stickers"):
            return "each die's stickers follow one another on the sheet. Stick them on blank dice."
        case Die():
            return "score the dots, fold into a cube, and glue the tabs inside."
        case TuckBox():
            return "score the dots, glue the long tab inside the far side, and tuck in both ends."
    return ""


def _add_ruler(column: Column) -> None:
    length = min(_LONGEST_RULER, int((column.width - 4 * _RULER_INDENT) // 10) * 10)
    column.write(f"Print this page first. If the ruler is not {length} mm long, the scale is off.")
    top = column.y + 1
    column.nodes.append(Group(ruler(length), Transform.shift(_RULER_INDENT, top)))
    column.y = top + RULER_HEIGHT
