"""Text that the scissors would go through, or that misses the piece altogether."""

from collections.abc import Callable, Iterator, Sequence

from punchboard._core.geometry import IDENTITY, TOLERANCE, Box, Outline, Point, Transform
from punchboard._core.polygons import encloses, flattened
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Group, Text
from punchboard._model.extents import leaves
from punchboard._model.glyphs import CAP_HEIGHT, unit_at


def stray_text(face: Group, cut: Cut) -> Iterator[str]:
    # A cut is convex, so one box around all that is read settles most faces.
    extent = _extent_read(face)
    if extent is None or cut.contains(extent.corners):
        return iter(())
    return _text_outside(face, cut.contains)


def _extent_read(group: Group) -> Box | None:
    """A box that holds whatever `_things_read` gives."""
    if group.sign is not None:
        return group.transform.bounds(group.sign.box)
    edges = []
    for node in group.children:
        if isinstance(node, Text):
            top = node.y - CAP_HEIGHT * unit_at(node.size)
            edges.append((node.x, top, node.x + node.width, node.y + node.depth))
        elif isinstance(node, Group) and (box := _extent_read(node)):
            x, y, width, height = box
            edges.append((x, y, x + width, y + height))
    if not edges:
        return None
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return group.transform.bounds(Box.from_edges(min(lefts), min(tops), max(rights), max(bottoms)))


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
            tails = max(part.reach.below for part in node.parts) * unit_at(node.size)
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
