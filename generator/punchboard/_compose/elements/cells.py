"""What the spaces of a track and the cells of a grid have in common."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from punchboard._compose.elements.parts import Context, Part, moved_to
from punchboard._compose.elements.words import text_block
from punchboard._core.colors import INK, WHITE, Color
from punchboard._core.diagnostics import BadValueError
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Size, fitted
from punchboard._core.shapes import Cut, size_from_span
from punchboard._model.drawing import Node, Shape
from punchboard._model.elements import STROKE_KEYS, TYPE_KEYS, Element, Template

SMALLEST_LABEL = 4.0

_SMALLEST_CELL = 1.0
_MARGIN = 0.06  # As a share of a cell's shorter side.
_WIDEST_LABELS_TRIED = 20


@frozen
class Cell:
    box: Box
    cut: Cut
    label: str
    names: Mapping[str, object]  # What its templates see.
    fill: Color | None = None  # Unless the element gives one.
    content: Callable[[Color], Iterable[Node]] | None = None  # Given the colour to draw in.

    @property
    def safe(self) -> float:
        return min(self.box.size) * _MARGIN


def cut_in(box: Box, part: Part, usual_shape: str = "rect") -> tuple[Box, Cut]:
    """The largest of the element's shape in `box`."""
    shape = part.settings.get("shape", usual_shape)
    if min(box.size) < _SMALLEST_CELL:
        raise BadValueError(
            f"each space would be under {_SMALLEST_CELL:g} mm; enlarge the box, or lower the gap"
        )
    if shape != "rect":
        box = fitted(size_from_span(shape, 1), box, "contain")
    radius = min(part.settings.get("radius", 0), min(box.size) / 2) if shape == "rect" else 0
    return box, Cut(shape, box.size, radius)


def paint_cells(
    part: Part, name: str, cells: Sequence[Cell], label_style: Mapping[str, object]
) -> list[Node]:
    """Borders and labels are painted last, so that no neighbour covers them."""
    given = part.element.settings
    border = _element(part, "outline", 0, STROKE_KEYS, {"stroke": INK})
    under: list[Node] = []
    over: list[Node] = []
    errors_before = part.studio.log.error_count
    for cell in cells:
        context = part.inside.within(cell.cut, cell.safe).naming(name, cell.names, part.origin())
        where = given.get("where")
        if isinstance(where, Template) and not context.holds("where", where):
            continue
        ground = context.draw((_element(part, "outline", 0, ("fill",), {"fill": cell.fill}),))
        label = _label(part, cell, context, {"color": _ink_on(ground), **label_style})
        content = context.draw(part.element.children)
        if cell.content:
            content += cell.content(_own_color(part, context) or _ink_on(ground))
        under.append(moved_to(cell.box, ground + content))
        over.append(moved_to(cell.box, context.draw((border,)) + label))
        if part.studio.log.error_count > errors_before:
            break
    return under + over


def has_labels(part: Part) -> bool:
    return part.settings.get("labels") == "cells" or "label" in part.element.settings


def label_size(part: Part, cells: Sequence[Cell], largest: float) -> float:
    """One size at which all the usual labels fit."""
    smallest = min(cells, key=lambda cell: min(cell.box.size))
    room: Size = smallest.cut.inner_box(smallest.safe).size
    fixed = part.fixed_settings
    style = {key: fixed[key] for key in ("font", "bold", "italic") if key in fixed}
    longest = sorted({cell.label for cell in cells}, key=lambda label: (-len(label), label))
    limits = {"size": max(largest, SMALLEST_LABEL), "min_size": SMALLEST_LABEL}
    return min(
        text_block(part, label, {**style, **limits}).largest_size(room)
        for label in longest[:_WIDEST_LABELS_TRIED]
    )


def _ink_on(ground: Sequence[Node]) -> Color:
    fills = (node.fill for node in ground if isinstance(node, Shape) and node.fill)
    return next(fills, WHITE).legible_ink()


def _own_color(part: Part, context: Context) -> Color | None:
    """The element's `color`, as it is for one cell."""
    parts = context.parts((_element(part, "text", "", ("color",)),))
    return next((each.settings.get("color") for each in parts), None)


def _label(part: Part, cell: Cell, context: Context, usual: Mapping[str, object]) -> list[Node]:
    text = part.element.settings.get("label", cell.label)
    if not text:
        return []
    style = {"min_size": SMALLEST_LABEL, **usual}
    return context.draw((_element(part, "text", text, TYPE_KEYS, style),))


def _element(
    part: Part, kind: str, value: object, keys: Sequence[str], usual: Mapping[str, object] = {}
) -> Element:
    """One that takes some of the part's keys as they were written, templates and all."""
    given = part.element.settings
    settings = {**usual, **{key: given[key] for key in keys if key in given}, kind: value}
    return Element(kind, settings, part.element.location)
