"""A sheet from which a person reads their printer's back offset, scale and least margin."""

from collections.abc import Iterator

from punchboard._compose.column import Column
from punchboard._compose.ruler import ruler
from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.typeset import label
from punchboard._core.colors import BLACK
from punchboard._core.geometry import (
    Box,
    Line,
    Point,
    Size,
    Transform,
    polygon,
    separate_lines,
)
from punchboard._core.polygons import moved
from punchboard._core.shapes import ellipse
from punchboard._model.drawing import Drawing, Group, Node, Shape, Stroke

# Everything but the margin gauges lies in a square at the middle of the sheet.
_SQUARE = 184.0
SMALLEST_SIDE = _SQUARE + 26

_READINGS = [half / 2 for half in range(-12, 13)]
_RUNG_PITCH = 4.0
_RUNG_LENGTH = 3.4
_LINE_LENGTH = len(_READINGS) * _RUNG_PITCH
# From the middle of the sheet. Both gauges lie on the upright axis, where skew matters least.
_X_GAUGE = (0.0, 5.0)
_Y_GAUGE = (0.0, 72.0)
_TARGETS = [(x, y) for x in (-86.0, 86.0) for y in (-40.0, 86.0)]
_MARGINS = range(2, 11)

_BOLD_PEN = Stroke(BLACK, 0.35)
_FINE_PEN = Stroke(BLACK, 0.15)
_NUMBERS = TextStyle(7, align="center", valign="middle")
_HALVES = TextStyle(5.5, align="center", valign="middle")


def calibration_pages(
    paper: Size, advice: str, flips_sideways: bool, back_offset: Point
) -> list[Drawing]:
    """The gauges always show the whole offset. Only the corner targets move with `back_offset`."""
    to_middle = Transform.shift(paper.width / 2, paper.height / 2)
    front = Group(tuple(_front(advice)), to_middle)
    # The back is drawn the right way up for a sheet that is turned over like a page of a book.
    turn = Transform.turn(0 if flips_sideways else 180)
    sign = 1 if flips_sideways else -1
    back = Group(tuple(_back(sign, back_offset)), turn.then(to_middle))
    return [Drawing(paper, (front, *_margin_gauges(paper))), Drawing(paper, (back,))]


def _front(advice: str) -> Iterator[Node]:
    column = _column("Printer calibration: front")
    column.write(advice, 9)
    column.write(
        "Scale: measure both rulers. Their length in millimetres is the printer's scale in "
        "percent. If it is not 100, turn off fit to page, or set the print dialog's scale to "
        "10,000 divided by that length.",
        9,
    )
    column.write(
        "Margin: at each edge of the paper, find the lowest number whose bar is printed. "
        "The highest of the four is the least --margin that this printer can take.",
        9,
    )
    column.write("Offset: turn the sheet over.", 9)
    yield from column.nodes

    ends = (-_LINE_LENGTH / 2, _LINE_LENGTH / 2)
    upright = [moved(_X_GAUGE, (0, 1), end) for end in ends]
    level = [moved(_Y_GAUGE, (1, 0), end) for end in ends]
    yield Shape(separate_lines([upright, level]), stroke=_BOLD_PEN)
    yield Group(ruler(100), Transform.shift(-50, 88))
    yield Group(ruler(100), Transform.turn(-90).then(Transform.shift(-78, 65)))
    yield from (_target(centre, radius=3) for centre in _TARGETS)


def _back(sign: int, back_offset: Point) -> Iterator[Node]:
    column = _column("Printer calibration: back")
    column.write(
        "Hold the sheet to a light, with this side towards you. Both titles must be at the same "
        "edge; if they are not, print again with the other --sides.",
        9,
    )
    column.write(
        "A long line shows through each row of rungs. Read the number of the rung that lies on "
        "it, or halfway between two, and build with --back-offset X,Y.",
        9,
    )
    column.write(
        "To confirm, run calibrate with that --back-offset. The four targets should then lie "
        "on those of the front.",
        9,
    )
    yield from column.nodes
    yield from _gauge("X", _X_GAUGE, across=(sign, 0), along=(0, 1))
    yield from _gauge("Y", _Y_GAUGE, across=(0, sign), along=(1, 0))
    right, down = (sign * shift for shift in back_offset)
    yield from (_target((x + right, y + down), radius=2) for x, y in _TARGETS)


def _column(title: str) -> Column:
    column = Column(-_SQUARE / 2, -_SQUARE / 2, _SQUARE, BLACK)
    column.write(title, 16, bold=True)
    return column


def _gauge(name: str, centre: Point, across: Point, along: Point) -> Iterator[Node]:
    """A rung for each offset, lying that far from where the front's line should be."""

    def place(across_by: float, along_by: float) -> Point:
        return moved(moved(centre, across, across_by), along, along_by)

    rungs: list[Line] = []
    beside = sum(across) * (4.5 if name == "X" else 2.2)
    for index, reading in enumerate(_READINGS):
        step = (index - len(_READINGS) // 2) * _RUNG_PITCH
        rungs.append(
            (place(reading, step - _RUNG_LENGTH / 2), place(reading, step + _RUNG_LENGTH / 2))
        )
        box = Box.around(place(reading + beside, step), Size(8, 3.5))
        is_whole = reading == int(reading)
        yield from label(f"{reading:g}", box, _NUMBERS if is_whole else _HALVES, bold=is_whole)
    yield Shape(separate_lines(rungs), stroke=_BOLD_PEN)
    title = Box.around(place(sum(across) * -9, _LINE_LENGTH / 2 - 10), Size(10, 8))
    yield from label(name, title, TextStyle(16, align="center", valign="middle"), bold=True)


def _target(centre: Point, radius: float) -> Shape:
    x, y = centre
    cross = separate_lines([((x - 5, y), (x + 5, y)), ((x, y - 5), (x, y + 5))])
    return Shape(ellipse(Box(x, y, 0, 0).grown(radius)) + cross, stroke=_FINE_PEN)


def _margin_gauges(paper: Size) -> Iterator[Group]:
    """At each edge, bars that end at each distance from it."""
    steps: list[Node] = []
    for margin in _MARGINS:
        bar = Box((margin - 6.5) * 7, margin, 6, 0.35)
        steps.append(Shape(polygon(bar.corners), fill=BLACK))
        steps += label(str(margin), Box(bar.x, bar.bottom, bar.width, 3), _NUMBERS)
    width, height = paper
    middles = [(width / 2, 0), (width, height / 2), (width / 2, height), (0, height / 2)]
    for quarter, middle in enumerate(middles):
        yield Group(tuple(steps), Transform.turn(90 * quarter).then(Transform.shift(*middle)))
