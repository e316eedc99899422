"""The cover page: credits, printer settings, a ruler to check the scale, and the parts list."""

from collections.abc import Iterator, Mapping, Sequence

from punchboard._assets.fonts import BUNDLED_FONT
from punchboard._compose.column import Column
from punchboard._compose.flow import GUTTER, Flow
from punchboard._compose.ruler import RULER_HEIGHT, ruler
from punchboard._compose.studio import Studio
from punchboard._core.colors import BLACK, Color
from punchboard._core.diagnostics import Location
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Size, Transform
from punchboard._model.drawing import Drawing, Group
from punchboard._model.folding import Die, Screen, Standee, TuckBox
from punchboard._model.game import Component, PlayerRange

_USUAL_MARGIN = 16.0
_LONGEST_RULER = 100
# Room for the number at the ruler's start.
_RULER_INDENT = 1.0
_NARROWEST_COLUMN = 70.0
_GREY = Color(105, 105, 105)


@frozen
class _Setting:
    columns: int
    size: float
    keeps_lists_whole: bool


# From the roomiest. The first that keeps the cover to one page is used.
_SETTINGS = (
    _Setting(1, 10, False),
    *(_Setting(2, size, is_whole) for size in (10, 9, 8) for is_whole in (True, False)),
)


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
    area = Box(0, 0, *paper).grown(-margin)
    heads = list(_head_blocks(studio, area.width, printing, credits))
    lists = _lists(studio, copies)
    attempts = []
    for setting in _SETTINGS:
        width = (area.width - GUTTER * (setting.columns - 1)) / setting.columns
        if setting.columns > 1 and width < _NARROWEST_COLUMN:
            break
        sections = [
            _list_blocks(studio, heading, lines, width, setting.size)
            for heading, lines in lists.items()
            if lines
        ]
        flow = Flow(area)
        flow.add(heads)
        flow.start_columns()
        for section in sections:
            flow.add(section, setting.keeps_lists_whole)
        attempts.append(flow)
        if len(flow.pages) == 1 and not flow.faults:
            break
    best = min(attempts, key=lambda flow: (len(flow.faults), len(flow.pages)))
    for fault in best.faults:
        studio.log.warn(Location(studio.game.location.file), f"on the cover, {fault}")
    return [Drawing(paper, tuple(nodes)) for nodes in best.pages]


def _block(studio: Studio, width: float) -> Column:
    """A part of the cover that is never split."""
    return Column(0, 0, width, BLACK, studio.fonts.chain(BUNDLED_FONT))


def _head_blocks(
    studio: Studio, width: float, printing: str, credits: Sequence[str]
) -> Iterator[Column]:
    title, settings, scale = (_block(studio, width) for _ in range(3))
    game = studio.game
    title.write(game.name, 30, bold=True)
    title.write(game.description, 11)
    if (game.players.least, game.players.most) != (PlayerRange.least, PlayerRange.most):
        title.write(f"For {game.players}", 11, bold=True, after=2)
    yield title
    for credit in credits:
        block = _block(studio, width)
        block.write(credit, 9, color=_GREY, after=0.6)
        yield block
    settings.heading("Before you print")
    settings.write(printing)
    _add_ruler(scale)
    yield from (settings, scale)


def _lists(studio: Studio, copies: Mapping[str, int]) -> Mapping[str, Sequence[str]]:
    """Lines by heading."""
    game = studio.game
    components = [game.components[name] for name in copies]
    by_method: dict[str, list[str]] = {}
    for component in components:
        by_method.setdefault(_assembly(component), []).append(component.name)
    return {
        "Parts": [_part(each, copies[each.name]) for each in components],
        "You also need": game.needs,
        "Assembly": [f"{', '.join(names)}: {how}" for how, names in by_method.items() if how],
        "Assumed values": [*game.assumed, *(note for each in components for note in each.assumed)],
    }


def _list_blocks(
    studio: Studio, heading: str, lines: Sequence[str], width: float, size: float
) -> list[Column]:
    blocks = [_block(studio, width) for _ in lines]
    blocks[0].heading(heading)
    for block, line in zip(blocks, lines, strict=True):
        block.bullet(line, size)
    return blocks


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
