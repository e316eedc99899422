"""What must be known before a face is redrawn: which colours mean something, and what is on top."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from punchboard._compose.low_ink.patterns import Pattern, pattern_for
from punchboard._compose.stray_text import letter_box
from punchboard._core.geometry import Box, Outline, Point, Transform, outline_bounds
from punchboard._model.drawing import Group, Picture, Shape, Text
from punchboard._model.extents import Leaf, leaves

# A line this wide is drawn hollow.
BROAD_LINE = 0.8

_SIMPLE_SEGMENTS = 12
_ICON_SCALE = 0.2
_CELL = 8.0
_TEXT_SAMPLE_STEP = 1.5


class _Figure(NamedTuple):
    bounds: Box
    likeness: int  # The same for outlines that differ only in where they are.
    outline: Outline  # Kept alive, as figures are filed by its identity.


class Survey:
    """A colour means something where a component has the same figure in another colour too."""

    def __init__(self, faces: Iterable[Group]) -> None:
        self._figures: dict[int, _Figure] = {}
        self._fills: defaultdict[int, set[Pattern | None]] = defaultdict(set)
        self._lines: defaultdict[float, set[Pattern | None]] = defaultdict(set)
        shapes = (leaf for face in faces for leaf, _ in leaves(face) if isinstance(leaf, Shape))
        for shape in shapes:
            if shape.fill is not None:
                self._fills[self._figure(shape).likeness].add(pattern_for(shape.fill))
            if shape.stroke is not None:
                self._lines[shape.stroke.width].add(pattern_for(shape.stroke.color))

    def has_telling_fill(self, shape: Shape, transform: Transform) -> bool:
        patterns = self._fills[self._figure(shape).likeness]
        if is_icon(shape, transform):
            # An icon is black here and white there only to show against its background.
            patterns = {each for each in patterns if each and each.family != "grey"}
        return shape.fill is not None and len(patterns) > 1 and pattern_for(shape.fill) in patterns

    def line_pattern(self, shape: Shape) -> Pattern | None:
        if shape.stroke is None or len(self._lines[shape.stroke.width]) < 2:
            return None
        return pattern_for(shape.stroke.color)

    def bounds(self, shape: Shape, transform: Transform) -> Box:
        return transform.bounds(self._figure(shape).bounds)

    def overprinted(self, painted: Sequence[tuple[Leaf, Transform]]) -> list[bool]:
        """For each leaf, whether it is a shape with something painted on it later."""
        later: defaultdict[tuple[int, int], list[Point]] = defaultdict(list)
        answers = []
        for leaf, transform in reversed(painted):
            answers.append(
                isinstance(leaf, Shape) and _holds_any(self.bounds(leaf, transform), later)
            )
            for point in map(transform.apply, self._samples(leaf)):
                later[int(point[0] // _CELL), int(point[1] // _CELL)].append(point)
        return answers[::-1]

    def _samples(self, leaf: Leaf) -> Iterator[Point]:
        if isinstance(leaf, Picture):
            yield leaf.box.centre
        elif isinstance(leaf, Text):
            box = letter_box(leaf)
            steps = max(1, round(box.width / _TEXT_SAMPLE_STEP))
            for step in range(steps):
                yield (box.x + box.width * (step + 0.5) / steps, box.centre[1])
        elif leaf.fill is not None:
            yield self._figure(leaf).bounds.centre

    def _figure(self, shape: Shape) -> _Figure:
        outline = shape.outline
        if id(outline) not in self._figures:
            bounds = outline_bounds(outline)
            points = (point for segment in outline for point in segment.points)
            relative = tuple((round(x - bounds.x, 2), round(y - bounds.y, 2)) for x, y in points)
            self._figures[id(outline)] = _Figure(bounds, hash(relative), outline)
        return self._figures[id(outline)]


def is_icon(shape: Shape, transform: Transform) -> bool:
    """Intricate, or drawn much larger than it is printed; not a panel or a dot."""
    return len(shape.outline) > _SIMPLE_SEGMENTS or transform.magnification < _ICON_SCALE


def _holds_any(box: Box, points: dict[tuple[int, int], list[Point]]) -> bool:
    columns = range(int(box.x // _CELL), int(box.right // _CELL) + 1)
    rows = range(int(box.y // _CELL), int(box.bottom // _CELL) + 1)
    is_vast = len(columns) * len(rows) > len(points)
    cells = points if is_vast else product(columns, rows)
    return any(box.holds(Box(*point, 0, 0)) for cell in cells for point in points.get(cell, ()))
