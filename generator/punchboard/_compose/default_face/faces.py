"""The default face of each kind and shape."""

import re
from collections.abc import Sequence

from punchboard._assets.pips import pip_boxes
from punchboard._compose.default_face.cards import card_face
from punchboard._compose.default_face.maker import USUAL_COLOR, Maker
from punchboard._compose.default_face.scenarios import scenario_face
from punchboard._compose.studio import Studio
from punchboard._core.colors import Color
from punchboard._core.geometry import Box, Size
from punchboard._model.elements import Face
from punchboard._model.folding import Die, Screen
from punchboard._model.game import Component, Item
from punchboard._model.roles import fields_for

_NARROWEST_CARD = 35
_FACES_WITH_PIPS = ("", "1", "2", "3", "4", "5", "6")
_FIGURE = re.compile(r".|[\d\W]{2,4}")  # One character, or a few that are not letters, as +10.
_FILLING_SIZE = 2.1  # Points for each millimetre of room.


def default_face(studio: Studio, component: Component, item: Item) -> Face:
    if component.shows_layouts:
        return scenario_face(studio, component, item)
    maker, cut = Maker(item, _color(studio, item)), component.cut
    if isinstance(component.folding, Die):
        return _die_face(maker, component, component.folding)
    figures = studio.figures[component.name]
    is_card = cut.shape == "rect" and min(cut.size) >= _NARROWEST_CARD
    if is_card and component.kind in ("card", "board"):
        return card_face(maker, cut.inner_box(component.safe), min(cut.size), figures)
    return _badge(maker, component, figures)


def box_edge(component: Component, item: Item, color: Color) -> Face:
    """A narrow side of a box: its name on the colour of its front."""
    maker, area = Maker(item, color), component.cut.box(-component.safe)
    size = min(16, area.height * 2)
    return (
        maker.element("rect", "full", fill=color),
        maker.text(maker.title, size, color.legible_ink(), box=area, bold=True, min_size=4),
    )


def _color(studio: Studio, item: Item) -> Color:
    for field in fields_for("color", item.fields.values):
        with studio.log.catching(item.fields.location):
            return item.fields.read(field, studio.game.parse_color, USUAL_COLOR)
    return USUAL_COLOR


def _die_face(maker: Maker, component: Component, die: Die) -> Face:
    """Pips if every face of the die can have them, and otherwise the face's text."""
    area = component.cut.inner_box(component.safe)
    ink = maker.color.legible_ink()
    background = maker.element("rect", "full", fill=maker.color)
    if not all(face in _FACES_WITH_PIPS for face in maker.item.die_faces(die)):
        size = min(area.size) * _FILLING_SIZE
        return (background, maker.text("face", size, ink, box=area, bold=True, min_size=4))
    pips = pip_boxes(str(maker.item.fields.values["face"]), area.grown(min(area.size) / 8))
    return (background, *(maker.element("ellipse", pip, fill=ink) for pip in pips))


def _badge(maker: Maker, component: Component, figures: Sequence[str]) -> Face:
    """Art above the words, on the item's colour: for tiles and tokens of any shape."""
    area = component.cut.inner_box(component.safe)
    if isinstance(component.folding, Screen):
        area = _between_creases(area, component.folding)
    ink = maker.color.legible_ink()
    largest = 14.0 if component.folding is None else max(14.0, min(area.size) * 0.4)
    size = max(6.0, min(largest, area.width * 0.4))

    title = maker.title
    if maker.has_art and not maker.field("name"):
        # The art names the piece, and a figure is most often its worth.
        title = next(filter(maker.item.fields.values.get, ("cost", *figures)), "")
    texts = fields_for("text", maker.item.fields.values)
    if not maker.has_art and _is_lone_figure(maker, [title, *texts]):
        size = max(size, min(area.size) * _FILLING_SIZE)
    words = [maker.text(title, size, ink, bold=True, min_size=4)] if title else []
    for text in texts:
        words.append(maker.text(text, size * 0.75 if words else size, ink, min_size=4))
    art_share = (1.0, 0.62, 0.45)[min(len(words), 2)] if maker.has_art else 0.0
    art = Box(area.x, area.y, area.width, area.height * art_share)
    below = Box.from_edges(area.x, art.bottom, area.right, area.bottom)
    return (
        maker.element("rect", "full", fill=maker.color),
        *maker.art(art, art, ink),
        maker.holding("column", *words, box=below, gap=0, justify="center"),
    )


def _is_lone_figure(maker: Maker, fields: Sequence[str]) -> bool:
    """Whether the fields hold only a number or a letter, as on a coin, which should fill it."""
    shown = [str(maker.item.fields.values[field]).strip() for field in fields if field]
    return len(shown) == 1 and _FIGURE.fullmatch(shown[0]) is not None


def _between_creases(area: Box, screen: Screen) -> Box:
    """The middle panel, unless it is the narrowest."""
    middle = area.width - 2 * screen.wings
    if middle < screen.wings / 2:
        return area
    return Box.around(area.centre, Size(middle, area.height))
