"""The paths that a cutting machine follows. Machines ignore clips, so none is used."""

from collections.abc import Sequence

from punchboard._core import polygons
from punchboard._core.colors import Color
from punchboard._core.geometry import Outline, polygon, polyline, transformed
from punchboard._model.drawing import Shape, Stroke
from punchboard._model.page import PlacedCut

# The usual colours for a laser or a blade, by which its software can tell the layers apart.
_CUT = Stroke(Color(255, 0, 0), 0.1)
_SCORE = Stroke(Color(0, 0, 255), 0.1)
_STEPS_PER_CURVE = 90


def cut_layers(cuts: Sequence[PlacedCut]) -> dict[str, list[Shape]]:
    """Scoring comes first, while the pieces are still held by the sheet."""
    scores = (
        transformed(polyline(fold), each.transform) for each in cuts for fold in each.cut.folds
    )
    outlines = (transformed(_outline(each), each.transform) for each in cuts)
    return {
        "score": [Shape(line, stroke=_SCORE) for line in scores],
        "cut": [Shape(outline, stroke=_CUT) for outline in outlines if outline],
    }


def _outline(placed: PlacedCut) -> Outline:
    whole = placed.cut.outline()
    if placed.part is None:
        return whole
    corners = polygons.clipped_to_box(polygons.flattened(whole, _STEPS_PER_CURVE), placed.part)
    return polygon(corners) if corners else ()
