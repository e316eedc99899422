"""How pieces of one cut are marked, and so how much room they need."""

from typing import NamedTuple

from punchboard._core.shapes import Cut
from punchboard._model.piece import OUTER_BLEED

# Nine poker cards leave 1.35 mm inside the margins of Letter.
END_MARK_ROOM = 1.2
OUTLINE_ROOM = 0.3
_CORNER_MARK_ROOM = 1.5

_SCISSORS_ROOM = 1.0


class Spacing(NamedTuple):
    cut: Cut
    bleed: float
    surround: float  # Half the gap between neighbours' cuts.
    edge: float  # The least room beyond the outermost cuts.
    is_nested: bool = False  # So that no ruler passes between the pieces.
    has_end_marks: bool = False
    has_corner_marks: bool = False
    has_front_outline: bool = False
    has_back_outline: bool = False

    @property
    def reach(self) -> float:
        """The farthest that a face runs past its cut."""
        return self.bleed or OUTER_BLEED

    @property
    def is_marked(self) -> bool:
        return self.has_end_marks or self.has_front_outline


def spacing_for(cut: Cut, bleed: float, marks: str, is_nested: bool = False) -> Spacing:
    is_freehand = cut.shape == "circle" or bool(cut.contour)
    surround = max(bleed, _SCISSORS_ROOM) if is_freehand else bleed
    if marks == "none":
        return Spacing(cut, bleed, surround, bleed, is_nested)
    if marks == "outline":
        return Spacing(
            cut,
            bleed,
            surround=max(surround, OUTLINE_ROOM / 2),
            edge=max(bleed, OUTLINE_ROOM),
            is_nested=is_nested,
            has_front_outline=True,
            has_back_outline=True,
        )

    # The first cut parts a hex from the ends of its other cuts, so it keeps its own if it can.
    is_roomy_hex = cut.is_hex and bleed >= _CORNER_MARK_ROOM and not is_nested
    has_corner_marks = is_roomy_hex or (marks == "inner" and not is_freehand)
    # An outline on the back would drift onto the piece, so these are cut from the front.
    has_front_outline = is_freehand or (is_nested and not has_corner_marks)
    if has_corner_marks:
        surround = max(surround, _CORNER_MARK_ROOM)
    elif has_front_outline:
        surround = max(surround, OUTLINE_ROOM / 2)
    return Spacing(
        cut,
        bleed,
        surround,
        edge=max(surround, END_MARK_ROOM),
        is_nested=is_nested,
        has_end_marks=True,
        has_corner_marks=has_corner_marks,
        has_front_outline=has_front_outline,
    )
