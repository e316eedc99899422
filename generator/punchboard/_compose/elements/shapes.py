"""Rectangles, ellipses, polygons, lines and paths."""

from punchboard._assets.path_data import parse_path_data
from punchboard._compose.elements.paint import painted
from punchboard._compose.elements.parts import Part, Settings
from punchboard._core.colors import BLACK
from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Box, Outline, polygon, polyline
from punchboard._core.polygons import flattened
from punchboard._core.shapes import ellipse, rectangle
from punchboard._model.drawing import Node


def paint_rect(part: Part) -> list[Node]:
    surface = part.surface
    box = surface.box(part.value)
    if runs_on(part, part.value):
        return _run_on(rectangle(box), rectangle(surface.cut.box(surface.outer_bleed)), part)
    return _boxed(rectangle(box, part.settings.get("radius", 0)), box, part)


def paint_ellipse(part: Part) -> list[Node]:
    surface = part.surface
    box = surface.box(part.value)
    if surface.cut.shape == "circle" and runs_on(part, part.value):
        return _run_on(ellipse(box), ellipse(box.grown(surface.outer_bleed)), part)
    return _boxed(ellipse(box), box, part)


def paint_polygon(part: Part) -> list[Node]:
    return _free_form(polygon(part.value), part.settings, part)


def paint_line(part: Part) -> list[Node]:
    return _free_form(polyline(part.value), {"stroke": BLACK, **part.settings}, part)


def path_outline(part: Part) -> Outline:
    return parse_path_data(part.value) if part.value.strip() else ()


def paint_path(part: Part) -> list[Node]:
    outline = path_outline(part)
    return _free_form(outline, part.settings, part) if outline else []


def paint_outline(part: Part) -> list[Node]:
    inset, cut = part.value, part.surface.cut
    if inset >= min(cut.size) / 2:
        raise BadValueError(f"{inset:g} mm in from the cut leaves nothing of the piece")
    return painted(cut.outline(-inset), part.settings)


def runs_on(part: Part, box: Box | str, turn: float = 360) -> bool:
    """Whether the element fills the piece, and so the outer bleed as well.

    `turn` is the least after which it still fills the piece.
    """
    is_plain = not part.settings.get("radius") and part.settings.get("rotate", 0) % turn == 0
    return box == "full" and part.surface.outer_bleed > 0 and is_plain


def _run_on(outline: Outline, extended: Outline, part: Part) -> list[Node]:
    """The fill runs on into the outer bleed, and the stroke stays on the cut."""
    fill = painted(extended, {**part.settings, "stroke": None}, part.surface.cut.box())
    return fill + painted(outline, {**part.settings, "fill": None})


def _boxed(outline: Outline, box: Box, part: Part) -> list[Node]:
    # A gradient looks the same on the cut piece whatever the bleed.
    blended = part.surface.cut.box() if part.value == "full" else box
    return part.turned(painted(outline, part.settings, blended), box)


def _free_form(outline: Outline, settings: Settings, part: Part) -> list[Node]:
    box = Box.enclosing(flattened(outline))
    return part.turned(painted(outline, settings, box, rounded=True), box)
