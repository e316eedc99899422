"""Where the parts of a drawing put their ink."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from punchboard._core.colors import WHITE, Color
from punchboard._core.geometry import IDENTITY, TOLERANCE, Box, Transform, outline_bounds
from punchboard._core.polygons import encloses, flattened
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Group, Node, Picture, Shape, Text
from punchboard._model.glyphs import reach_of, unit_at

Leaf = Shape | Text | Picture

# A sharp join can stand out by this many widths of its line.
_LONGEST_MITRE = 5
# Enough for a rectangle with round corners.
_PLAIN_SEGMENTS = 10
_HAIR = 0.05
_BARE_TIPS = 0.03  # As a share of the piece's width.


def leaves(group: Group, outer: Transform = IDENTITY) -> Iterator[tuple[Leaf, Transform]]:
    """Everything painted, in order, each with the map from its own coordinates."""
    transform = group.transform.then(outer)
    for node in group.children:
        if isinstance(node, Group):
            yield from leaves(node, transform)
        else:
            yield node, transform


def words_on(faces: Iterable[Group]) -> str:
    """The runs of text, with a space wherever one does not follow straight on from the last."""
    words, pen = "", None
    for face in faces:
        for run in _texts_in(face):
            follows_on = pen is not None and math.dist(pen, (run.x, run.y)) < TOLERANCE
            words += run.text if follows_on else f" {run.text}"
            pen = (run.x + run.width, run.y)
    return " ".join(words.split())


def _texts_in(group: Group) -> list[Text]:
    """Quicker than `leaves`, as it works out no transforms."""
    texts = []
    for node in group.children:
        if isinstance(node, Text):
            texts.append(node)
        elif isinstance(node, Group):
            texts += _texts_in(node)
    return texts


def covers(leaf: Leaf, transform: Transform, cut: Cut) -> bool:
    """Whether this is a plain fill that leaves at most the tips of the piece's corners bare."""
    if not isinstance(leaf, Shape) or leaf.fill is None or len(leaf.outline) > _PLAIN_SEGMENTS:
        return False
    is_one_figure = [verb for verb, _ in leaf.outline].count("M") == 1
    bounds = transform.bounds(outline_bounds(leaf.outline))
    if not is_one_figure or not bounds.holds(cut.box(-_HAIR)):
        return False
    figure = [transform.apply(point) for point in flattened(leaf.outline)]
    near_the_cut = flattened(cut.outline(-min(cut.size) * _BARE_TIPS))
    return all(encloses(figure, point) for point in near_the_cut)


def background_color(face: Group, cut: Cut) -> Color:
    backgrounds = [
        leaf.fill
        for leaf, transform in leaves(face)
        if isinstance(leaf, Shape) and leaf.fill and covers(leaf, transform, cut)
    ]
    return next((color for color in reversed(backgrounds) if color.opacity == 1), WHITE)


def cropped(group: Group, outer: Transform, window: Box) -> Group:
    """The group without what lies wholly outside `window`, so its text is found on one page."""
    return pruned(group, outer, window.overlaps)


def pruned(group: Group, outer: Transform, is_wanted: Callable[[Box], bool]) -> Group:
    """The group with just those leaves whose bounds are wanted."""
    transform = group.transform.then(outer)
    kept: list[Node] = []
    for node in group.children:
        if isinstance(node, Group):
            inside = pruned(node, transform, is_wanted)
            if inside.children:
                kept.append(inside)
        elif is_wanted(transform.bounds(_greatest_extent(node))):
            kept.append(node)
    return group if tuple(kept) == group.children else replace(group, children=tuple(kept))


class Extents:
    """Boxes that hold all of a group's ink, in the coordinates that the group is placed in."""

    def __init__(self) -> None:
        self._known: dict[Group, Box] = {}

    def of(self, node: Node) -> Box:
        if not isinstance(node, Group):
            return _greatest_extent(node)
        if node not in self._known:
            self._known[node] = node.transform.bounds(self._inside(node))
        return self._known[node]

    def _inside(self, group: Group) -> Box:
        if group.clip:
            return outline_bounds(group.clip)
        return Box.uniting(map(self.of, group.children)) if group.children else Box(0, 0, 0, 0)


def _greatest_extent(leaf: Leaf) -> Box:
    if isinstance(leaf, Picture):
        return leaf.box
    if isinstance(leaf, Shape):
        line_width = leaf.stroke.width if leaf.stroke else 0
        return outline_bounds(leaf.outline).grown(line_width * _LONGEST_MITRE)
    unit = unit_at(leaf.size)
    reach = reach_of(leaf.parts)
    return Box.from_edges(
        leaf.x - reach.left * unit,
        leaf.y - reach.above * unit,
        leaf.x + leaf.width + reach.right * unit,
        leaf.y + reach.below * unit,
    )
