"""Art: an icon or a picture in its own coordinates, ready to be fitted to a box."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import Protocol

from punchboard._core.colors import NEAR_BLACK, Color
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, outline_bounds
from punchboard._model.drawing import Group, Node, Picture, Shape


class Artwork(Protocol):
    """A file or an icon, which may have to be painted for the size that it is printed at."""

    @property
    def frame(self) -> Box: ...

    def printed(self, magnification: float) -> "Art":
        """`magnification` is in millimetres for each unit of the frame."""


@frozen(eq=False)
class Art:
    group: Group
    frame: Box
    faults: tuple[str, ...] = ()  # How it will differ from what its maker saw.

    def printed(self, magnification: float) -> "Art":
        return self

    def tinted(self, color: Color) -> "Art":
        """The same figure in one colour."""
        children = tuple(_tinted(node, color) for node in self._figure())
        return Art(replace(self.group, children=children), self.frame)

    @cached_property
    def needs_its_colors(self) -> bool:
        """Whether parts of different colours overlap, so that a tint would merge them."""
        shapes = [node for node in self._figure() if isinstance(node, Shape)]
        inks = [ink for ink in map(_ink_of, shapes) if ink is not None]
        if len({color for color, _ in inks}) < 2:
            return False
        pairs = combinations(inks, 2)
        return any(one != other and box.overlaps(beside) for (one, box), (other, beside) in pairs)

    def _figure(self) -> tuple[Node, ...]:
        """The art without a backdrop that fills its frame, as downloaded icons often have."""
        first, *rest = self.group.children
        if not rest or not isinstance(first, Shape) or first.fill is None or first.stroke:
            return self.group.children
        points = {(round(x, 1), round(y, 1)) for _, points in first.outline for x, y in points}
        corners = {(round(x, 1), round(y, 1)) for x, y in self.frame.corners}
        return tuple(rest) if points == corners else self.group.children

    @cached_property
    def is_plain_black(self) -> bool:
        return all(map(_is_black, self.group.children))


def _is_black(node: Node) -> bool:
    if isinstance(node, Picture):
        from punchboard._assets.bitmaps import is_black_silhouette

        return is_black_silhouette(node.bitmap)
    if not isinstance(node, Shape):
        return False
    colors = (node.fill, node.stroke and node.stroke.color)
    return all(max(color[:3]) <= NEAR_BLACK for color in colors if color)


def _ink_of(shape: Shape) -> tuple[tuple[int, int, int], Box] | None:
    """Its main colour, and where that lies."""
    bounds = outline_bounds(shape.outline)
    if shape.fill is not None and min(bounds.size) > 0:
        return shape.fill[:3], bounds
    stroke = shape.stroke
    return (stroke.color[:3], bounds.grown(stroke.width / 2)) if stroke else None


def _tinted(node: Node, color: Color) -> Node:
    if isinstance(node, Picture):
        from punchboard._assets.bitmaps import tinted_bitmap

        return Picture(tinted_bitmap(node.bitmap, color), node.box)
    if isinstance(node, Shape):
        stroke = node.stroke and replace(node.stroke, color=color.faded(node.stroke.color.opacity))
        return replace(node, fill=node.fill and color.faded(node.fill.opacity), stroke=stroke)
    return node
