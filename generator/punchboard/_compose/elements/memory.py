"""What is alike on many faces is painted once: frames, icons, a cost of 3, a shared picture."""

from collections.abc import Callable, Hashable

from punchboard._compose import allowance
from punchboard._compose.elements.parts import Painter, Part
from punchboard._core.sources import is_noting
from punchboard._model.drawing import Node


def remembering(painter: Painter, also: Callable[[Part], Hashable] | None = None) -> Painter:
    """For a painter that reads only the part's settings, its surface, and what `also` gives."""

    def paint(part: Part) -> list[Node]:
        if is_noting():
            return painter(part)  # Each face must note for itself what it draws on.
        settings, context = part.settings, part.context
        studio = context.job.studio
        others = also(part) if also else None
        key = (painter, context.surface, others, *settings.keys(), *settings.values())
        if known := studio.painted.get(key):
            nodes, steps = known
            allowance.spend(steps)
            return list(nodes)

        logged, steps_left = studio.log.count, allowance.steps_left()
        painted = painter(part)
        # A warning must name each item that it applies to.
        if studio.log.count == logged:
            studio.painted[key] = (tuple(painted), steps_left - allowance.steps_left())
        return painted

    return paint
