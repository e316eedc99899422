"""A die's face."""

from punchboard._assets.pips import PIPS, pip_boxes
from punchboard._compose.elements.paint import painted, plain_color
from punchboard._compose.elements.parts import Part
from punchboard._compose.elements.words import fitted_text
from punchboard._core.colors import INK, WHITE
from punchboard._core.geometry import Size, fitted
from punchboard._core.shapes import ellipse, rectangle
from punchboard._model.drawing import Node, Shape

_ICON_OUTSET = 0.16


def paint_die(part: Part) -> list[Node]:
    box = fitted(Size(1, 1), part.content_box(), "contain")
    settings = {"fill": WHITE, "stroke": INK, "stroke_width": box.width / 30, **part.settings}
    side = box.grown(-min(settings["stroke_width"], box.width) / 2) if settings["stroke"] else box
    nodes = painted(rectangle(side, settings.get("radius", side.width / 6)), settings)
    ink = settings.get("color") or (plain_color(settings["fill"]) or WHITE).legible_ink()

    face = part.value.strip()
    if face in PIPS and (pip_icon := settings.get("pip", "").strip()):
        with part.context.blame.of("pip", part.origin("pip")):
            # An icon is lighter than a disc, so it gets more room.
            pips = (pip.grown(pip.width * _ICON_OUTSET) for pip in pip_boxes(face, box))
            nodes += [part.studio.gallery.icon(pip_icon, pip, ink, part.viewing) for pip in pips]
    elif face in PIPS:
        nodes += [Shape(ellipse(pip), fill=ink) for pip in pip_boxes(face, box)]
    else:
        inner = box.grown(-box.width / 10)
        style = {"font": settings.get("font", ""), "color": ink, "bold": True}
        style |= {"size": max(4, box.width * 1.7), "min_size": 4}
        nodes += fitted_text(part, face, {**style, "align": "center", "valign": "middle"}, inner)
    return part.turned(nodes, box)
