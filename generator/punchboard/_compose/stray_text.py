"""Text that the scissors would go through, or that misses the piece altogether."""

from collections.abc import Callable, Iterator, Sequence

from punchboard._compose.text.block import unit_at
from punchboard._core.geometry import TOLERANCE, Box, Outline, Point
from punchboard._core.polygons import encloses, flattened
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Group, Text
from punchboard._model.extents import leaves
from punchboard._model.glyphs import CAP_HEIGHT


def stray_text(face: Group, cut: Cut) -> Iterator[str]:
    return _text_outside(face, cut.contains)


def clipped_text(group: Group, clip: Outline) -> Iterator[str]:
    corners = flattened(clip)
    return _text_outside(group, lambda points: all(encloses(corners, each) for each in points))


def _text_outside(face: Group, holds: Callable[[Sequence[Point]], bool]) -> Iterator[str]:
    for leaf, transform in leaves(face):
        if not isinstance(leaf, Text) or not leaf.text.strip():
            continue
        if not holds(
            [transform.apply(corner) for corner in letter_box(leaf).grown(-TOLERANCE).corners]
        ):
            yield leaf.text.strip()


def has_text_in(face: Group, box: Box) -> bool:
    return any(
        isinstance(leaf, Text) and transform.bounds(letter_box(leaf)).overlaps(box)
        for leaf, transform in leaves(face)
    )


def letter_box(text: Text) -> Box:
    """From the baseline to the top of the capitals."""
    height = CAP_HEIGHT * unit_at(text.size)
    return Box(text.x, text.y - height, text.width, height)
