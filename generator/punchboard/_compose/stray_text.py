"""Text that the scissors would go through, or that misses the piece altogether."""

from collections.abc import Iterator

from punchboard._assets.fonts import CAP_HEIGHT
from punchboard._core.geometry import IDENTITY, Box, Transform
from punchboard._core.shapes import Cut
from punchboard._core.units import MM_PER_POINT
from punchboard._model.drawing import Group, Text


def stray_text(group: Group, cut: Cut, outer: Transform = IDENTITY) -> Iterator[str]:
    transform = group.transform.then(outer)
    for node in group.children:
        if isinstance(node, Group):
            yield from stray_text(node, cut, transform)
        elif isinstance(node, Text) and node.text.strip():
            height = CAP_HEIGHT * node.size * MM_PER_POINT
            ink = Box(node.x, node.y - height, node.width, height)
            if not cut.contains([transform.apply(corner) for corner in ink.corners]):
                yield node.text.strip()
