"""Text that the scissors would go through, or that misses the piece altogether."""

from collections.abc import Iterator

from punchboard._compose.text.block import unit_at
from punchboard._core.geometry import Box
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Group, Text
from punchboard._model.extents import leaves
from punchboard._model.glyphs import CAP_HEIGHT


def stray_text(face: Group, cut: Cut) -> Iterator[str]:
    for leaf, transform in leaves(face):
        if not isinstance(leaf, Text) or not leaf.text.strip():
            continue
        if not cut.contains([transform.apply(corner) for corner in letter_box(leaf).corners]):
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
