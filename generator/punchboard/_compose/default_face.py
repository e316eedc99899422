"""The front of a component that has none, made from `name`, `text`, `icon`, `image` and `color`."""

from punchboard._core.colors import INK, WHITE, Color
from punchboard._core.geometry import Box, Size
from punchboard._model.elements import Element, Face, Template
from punchboard._model.folding import Die, Screen
from punchboard._model.game import COUNT_FIELDS, Component, Item

USUAL_COLOR = Color(52, 73, 102)

_POKER_WIDTH = 63.5
_NARROWEST_CARD = 35
_PIPS = {
    "1": [(0, 0)],
    "2": [(-1, 1), (1, -1)],
    "3": [(-1, 1), (0, 0), (1, -1)],
    "4": [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    "5": [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    "6": [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def default_face(component: Component, item: Item, color: Color) -> Face:
    if isinstance(component.folding, Die):
        return _die_face(component, component.folding, item, color)
    is_card = component.cut.shape == "rect" and min(component.cut.size) >= _NARROWEST_CARD
    if is_card and component.kind in ("card", "board"):
        return _card(component, item, color)
    return _badge(component, item, color)


def box_edge(component: Component, item: Item, color: Color) -> Face:
    """A narrow side of a box: its name on the colour of its front."""
    area = component.cut.box(-component.safe)
    size = min(16, area.height * 2)
    return (
        _element(item, "rect", "full", fill=color),
        _text(item, _title(item), area, size, color.legible_ink(), bold=True, min_size=4),
    )


def _die_face(component: Component, die: Die, item: Item, color: Color) -> Face:
    """Pips if every face of the die can have them, and otherwise the face's text."""
    area = component.cut.inner_box(component.safe)
    ink = color.legible_ink()
    background = _element(item, "rect", "full", fill=color)
    faces = item.die_faces(die)
    if not all(isinstance(face, str) and face in (*_PIPS, "") for face in faces):
        size = min(area.size) * 2.1
        return (background, _text(item, "{{ face }}", area, size, ink, bold=True, min_size=4))

    x, y = area.centre
    pitch, pip = min(area.size) * 0.33, min(area.size) * 0.24
    centres = [
        (x + across * pitch, y + down * pitch)
        for across, down in _PIPS.get(str(item.fields.values["face"]), [])
    ]
    boxes = [Box.around(centre, Size(pip, pip)) for centre in centres]
    return (background, *(_element(item, "ellipse", box, fill=ink) for box in boxes))


def _card(component: Component, item: Item, color: Color) -> Face:
    """A coloured frame and title around a white panel with the art above the text."""
    area = component.cut.box(-component.safe)
    scale = min(min(component.cut.size) / _POKER_WIDTH, 1.6)
    title = Box(area.x + 1, area.y, area.width - 2, 9 * scale)
    panel = Box(area.x, title.bottom + 1, area.width, area.bottom - title.bottom - 1)
    inside = panel.grown(-min(2.5 * scale, min(panel.size) / 4))

    art_share = (0.5 if _has(item, "text") else 1.0) if _has_art(item) else 0.0
    art, body = _split(inside, art_share, gap=2 * scale)
    icon_box = art.grown(-min(art.size) / 10)
    return (
        _element(item, "rect", "full", fill=color),
        _element(item, "rect", panel, fill=WHITE, radius=2 * scale),
        _text(item, _title(item), title, 13 * scale, color.legible_ink(), bold=True),
        *_art(item, art, icon_box, color if color.legible_ink() == WHITE else INK),
        *([_text(item, "{{ text }}", body, 10 * scale, INK)] if _has(item, "text") else []),
    )


def _badge(component: Component, item: Item, color: Color) -> Face:
    """Art above the words, on the item's colour: for tiles and tokens of any shape."""
    area = component.cut.inner_box(component.safe)
    if isinstance(component.folding, Screen):
        area = _between_creases(area, component.folding)
    ink = color.legible_ink()
    lines = [f"**{_title(item)}**"] if _has(item, "name") or not _has_art(item) else []
    lines += ["{{ text }}"] if _has(item, "text") else []
    art_share = (1.0, 0.62, 0.4)[len(lines)] if _has_art(item) else 0.0
    art, words = _split(area, art_share, gap=0)
    largest = 14.0 if component.folding is None else max(14.0, min(area.size) * 0.4)
    size = max(6.0, min(largest, area.width * 0.4))
    return (
        _element(item, "rect", "full", fill=color),
        *_art(item, art, art, ink),
        *([_text(item, "\n".join(lines), words, size, ink, min_size=4)] if lines else []),
    )


def _between_creases(area: Box, screen: Screen) -> Box:
    """The middle panel, unless it is the narrowest."""
    middle = area.width - 2 * screen.wings
    return (
        Box.around(area.centre, Size(middle, area.height)) if middle >= screen.wings / 2 else area
    )


def _art(item: Item, image_box: Box, icon_box: Box, ink: Color) -> list[Element]:
    if _has(item, "image"):
        return [_element(item, "image", _template(item, "{{ image }}"), box=image_box)]
    if _has(item, "icon"):
        return [_element(item, "icon", _template(item, "{{ icon }}"), box=icon_box, ink=ink)]
    return []


def _split(box: Box, upper_share: float, gap: float) -> tuple[Box, Box]:
    upper = Box(box.x, box.y, box.width, box.height * upper_share)
    top = min(upper.bottom + gap, box.bottom) if upper_share else box.y
    return upper, Box(box.x, top, box.width, box.bottom - top)


def _has(item: Item, field: str) -> bool:
    return bool(item.fields.values.get(field))


def _has_art(item: Item) -> bool:
    return _has(item, "image") or _has(item, "icon")


def _title(item: Item) -> str:
    """Without a name, the first field with text in it stands in, so no piece is left blank."""
    fields = item.fields.values
    spare = [key for key in fields if key not in ("text", "icon", "image", "color", *COUNT_FIELDS)]
    usable = [key for key in ("name", "title", *spare) if key.isidentifier() and _has(item, key)]
    return f"{{{{ {usable[0]} }}}}" if usable else ""


def _text(item: Item, source: str, box: Box, size: float, ink: Color, **more: object) -> Element:
    content = _template(item, source)
    centred = {"align": "center", "valign": "middle"}
    return _element(item, "text", content, box=box, size=size, color=ink, **centred, **more)


def _template(item: Item, source: str) -> Template:
    return Template(source, item.fields.location)


def _element(item: Item, kind: str, value: object, **settings: object) -> Element:
    return Element(kind, {kind: value, **settings}, item.fields.location)
