"""The lines that the page draws over a piece: cut, bleed, safe area and folds."""

from punchboard._core.geometry import Outline, polygon, separate_lines
from punchboard._core.polygons import flattened
from punchboard._model.piece import OUTER_BLEED, Piece
from punchboard._render.svg import path_data

_STEPS_PER_CURVE = 12


def printed_bleed(piece: Piece) -> float:
    """A piece with no bleed of its own has some wherever it has no neighbour."""
    return piece.bleed or OUTER_BLEED


def guides_of(piece: Piece, safe: float) -> dict[str, object]:
    cut = piece.cut
    box = cut.box(printed_bleed(piece))
    return {
        "box": list(box),
        "bleed": path_data(cut.outline(printed_bleed(piece))),
        "cut": path_data(cut.outline()),
        "folds": path_data(separate_lines(cut.folds)),
        "safe": path_data(_safe_area(piece, safe)),
        # As percentages of the box, for showing the piece as it is once cut out.
        "corners": [
            [round((x - box.x) / box.width * 100, 3), round((y - box.y) / box.height * 100, 3)]
            for x, y in flattened(cut.outline(), _STEPS_PER_CURVE)
        ],
    }


def _safe_area(piece: Piece, safe: float) -> Outline:
    if not piece.panels:
        return piece.cut.outline(-safe)
    boxes = (panel.grown(-min(safe, min(panel.size) / 5)) for panel in piece.panels)
    return tuple(segment for box in boxes for segment in polygon(box.corners))
