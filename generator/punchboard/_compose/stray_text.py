"""Text that the scissors would go through, or that misses the piece altogether."""

from collections.abc import Callable, Iterator, Sequence

from punchboard._compose.text.block import unit_at
from punchboard._core.geometry import IDENTITY, TOLERANCE, Box, Outline, Point, Transform
from punchboard._core.polygons import encloses, flattened
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Group, Text
from punchboard._model.extents import leaves
from punchboard._model.glyphs import CAP_HEIGHT


def stray_text(face: Group, cut: Cut) -> Iterator[str]:
    # A cut is convex, so one box around all that is read settles most faces.
    corners = _corners_read(face)
    if not corners or cut.contains(Box.enclosing(corners).corners):
        return iter(())
    return _text_outside(face, cut.contains)


def _corners_read(group: Group) -> list[Point]:
    """Points that surround whatever `_things_read` gives."""
    corners = []
    for node in () if group.sign else group.children:
        if isinstance(node, Text):
            unit = unit_at(node.size)
            corners.append((node.x, node.y - CAP_HEIGHT * unit))
            corners.append((node.x + node.width, node.y + _tails(node) * unit))
        elif isinstance(node, Group):
            corners += _corners_read(node)
    if group.sign:
        return group.transform.apply_to_corners(group.sign.box)
    if corners and group.transform != IDENTITY:
        return group.transform.apply_to_corners(Box.enclosing(corners))
    return corners


def _tails(text: Text) -> int:
    return max([part.reach.below for part in text.parts])


def clipped_text(group: Group, clip: Outline) -> Iterator[str]:
    corners = flattened(clip)
    return _text_outside(group, lambda points: all(encloses(corners, each) for each in points))


def _text_outside(face: Group, holds: Callable[[Sequence[Point]], bool]) -> Iterator[str]:
    for words, box, transform in _things_read(face, IDENTITY):
        if not holds(transform.apply_to_corners(box.grown(-TOLERANCE))):
            yield words


def _things_read(group: Group, outer: Transform) -> Iterator[tuple[str, Box, Transform]]:
    transform = group.transform.then(outer)
    if group.sign is not None:
        box = group.sign.box
        # An icon seldom reaches the corners of its box.
        yield group.sign.name, box.grown(-min(box.size) / 6), transform
        return
    for node in group.children:
        if isinstance(node, Group):
            yield from _things_read(node, transform)
        elif isinstance(node, Text) and node.text.strip():
            box = letter_box(node)
            tails = _tails(node) * unit_at(node.size)
            yield node.text.strip(), box._replace(height=box.height + tails), transform


def has_text_in(face: Group, box: Box) -> bool:
    return any(
        isinstance(leaf, Text) and transform.bounds(letter_box(leaf)).overlaps(box)
        for leaf, transform in leaves(face)
    )


def letter_box(text: Text) -> Box:
    """From the baseline to the top of the capitals."""
    height = CAP_HEIGHT * unit_at(text.size)
    return Box(text.x, text.y - height, text.width, height)
