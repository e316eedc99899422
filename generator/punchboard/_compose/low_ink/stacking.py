"""What lies under and over each thing on a face, judged by bounding boxes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from punchboard._compose.low_ink.figures import Figures
from punchboard._compose.stray_text import letter_box
from punchboard._core.colors import WHITE, Color
from punchboard._core.geometry import Box, Point, Transform
from punchboard._model.drawing import Group, Picture, Shape, Text
from punchboard._model.extents import Leaf, leaves

AS_GOOD_AS_OPAQUE = 0.75

_CELL = 10.0
_MOST_CELLS = 400
_DEEPEST = 200
_TEXT_SAMPLE_STEP = 1.5


@dataclass
class Layer:
    leaf: Leaf
    transform: Transform
    box: Box  # On the piece.
    ground: Color | None  # What it is painted on. None for a picture.
    is_overprinted: bool = False
    is_under_text: bool = False
    is_shadow: bool = False  # Under the same words.


def layers_of(face: Group, figures: Figures) -> list[Layer]:
    stack = _Stack()
    for leaf, transform in leaves(face):
        own_box = _own_box(leaf, figures)
        box = transform.bounds(own_box)
        layer = Layer(leaf, transform, box, _ground(stack.beneath(box.centre)))
        for point in _samples(leaf, own_box):
            for under in stack.beneath(transform.apply(point)):
                _note_overprint(under, leaf)
        stack.add(layer)
    return stack.layers


def is_halo(leaf: Leaf) -> bool:
    """Line art has no dark ground for letters to be set off from."""
    return isinstance(leaf, Shape) and leaf.is_halo


class _Stack:
    """Layers filed by the cells that they touch, since a board can have thousands."""

    def __init__(self) -> None:
        self.layers: list[Layer] = []
        self._by_cell: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        self._vast: list[int] = []

    def add(self, layer: Layer) -> None:
        box = layer.box
        columns = range(int(box.x // _CELL), int(box.right // _CELL) + 1)
        rows = range(int(box.y // _CELL), int(box.bottom // _CELL) + 1)
        if max(box.size) / _CELL > _MOST_CELLS or len(columns) * len(rows) > _MOST_CELLS:
            self._vast.append(len(self.layers))
        else:
            for cell in product(columns, rows):
                self._by_cell[cell].append(len(self.layers))
        self.layers.append(layer)

    def beneath(self, point: Point) -> Iterator[Layer]:
        """From the top down."""
        x, y = point
        near = self._by_cell[int(x // _CELL), int(y // _CELL)] + self._vast
        for index in sorted(near, reverse=True)[:_DEEPEST]:
            layer = self.layers[index]
            if layer.box.x <= x <= layer.box.right and layer.box.y <= y <= layer.box.bottom:
                yield layer


def _own_box(leaf: Leaf, figures: Figures) -> Box:
    if isinstance(leaf, Shape):
        return figures.of(leaf).bounds
    return letter_box(leaf) if isinstance(leaf, Text) else leaf.box


def _ground(beneath: Iterator[Layer]) -> Color | None:
    for layer in beneath:
        leaf = layer.leaf
        if isinstance(leaf, Picture):
            return None
        if isinstance(leaf, Shape) and leaf.fill and leaf.fill.opacity >= AS_GOOD_AS_OPAQUE:
            return leaf.fill
    return WHITE


def _samples(leaf: Leaf, box: Box) -> Iterator[Point]:
    if isinstance(leaf, Text):
        steps = max(1, round(box.width / _TEXT_SAMPLE_STEP))
        for step in range(steps):
            yield (box.x + box.width * (step + 0.5) / steps, box.centre[1])
    elif isinstance(leaf, Picture) or leaf.fill is not None:
        yield box.centre


def _note_overprint(under: Layer, over: Leaf) -> None:
    under.is_overprinted = True
    if isinstance(over, Text):
        under.is_under_text = True
        under.is_shadow |= isinstance(under.leaf, Text) and under.leaf.text == over.text
