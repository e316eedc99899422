"""Which colours mean something: those in which a component has the same figure more than once."""

from collections import defaultdict
from collections.abc import Iterable

from punchboard._compose.low_ink.figures import Figures
from punchboard._compose.low_ink.patterns import Pattern, hue_of, pattern_for
from punchboard._compose.low_ink.stacking import Layer
from punchboard._core.colors import Color
from punchboard._model.drawing import Shape


class Survey:
    def __init__(self, layers: Iterable[Layer], figures: Figures) -> None:
        self._figures = figures
        self._fills: defaultdict[int, set[Color]] = defaultdict(set)
        self._fills_by_ground: defaultdict[tuple[int, Color | None], set[Color]] = defaultdict(set)
        self._lines: defaultdict[float, set[Color]] = defaultdict(set)
        for layer in layers:
            shape = layer.leaf
            if not isinstance(shape, Shape) or shape.is_halo:
                continue
            if shape.fill is not None and shape.fill.alpha:
                likeness = figures.of(shape).likeness
                self._fills[likeness].add(shape.fill)
                self._fills_by_ground[likeness, layer.ground].add(shape.fill)
            if shape.stroke is not None:
                self._lines[shape.stroke.width].add(shape.stroke.color)

    def panel_pattern(self, shape: Shape) -> Pattern | None:
        fills = self._fills[self._figures.of(shape).likeness]
        return _telling_pattern(shape.fill, fills)

    def mark_colors(self, shape: Shape, ground: Color | None) -> set[Color]:
        """The colours that an icon or a dot must be told from, with its own.

        It may be black here and white there only to show against what is under it.
        """
        likeness = self._figures.of(shape).likeness
        colors = self._fills_by_ground[likeness, ground]
        hued = {color for color in self._fills[likeness] if hue_of(color)}
        return colors | hued if shape.fill in hued and _hues(hued) > 1 else colors

    def line_pattern(self, shape: Shape, is_broad: bool) -> Pattern | None:
        if shape.stroke is None:
            return None
        color, colors = shape.stroke.color, self._lines[shape.stroke.width]
        # Most thin lines are only borders, which dashes would not improve.
        if is_broad or (shape.fill is None and hue_of(color) and _hues(colors) > 1):
            return _telling_pattern(color, colors)
        return None


def _telling_pattern(color: Color | None, among: set[Color]) -> Pattern | None:
    if color is None:
        return None
    pattern = pattern_for(color)
    return pattern if any(pattern_for(other) != pattern for other in among) else None


def _hues(colors: set[Color]) -> int:
    return len({hue_of(color) for color in colors} - {None})
