"""One function per element, from its settings to nodes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from punchboard._assets.path_data import parse_path_data
from punchboard._compose.gallery import Gallery
from punchboard._compose.reflections import reflections
from punchboard._compose.text.block import TextStyle
from punchboard._compose.text.markup import parse_markup
from punchboard._compose.text.typeset import typeset
from punchboard._core.colors import BLACK
from punchboard._core.diagnostics import BadValueError
from punchboard._core.files import find_file, is_file
from punchboard._core.geometry import Box, Outline, Transform, polygon, polyline
from punchboard._core.shapes import Cut, ellipse, rectangle
from punchboard._core.words import quoted
from punchboard._model.drawing import Group, Node, Shape, Stroke

Settings = Mapping[str, Any]

_USUAL_STROKE_WIDTH = 0.3
_TEXT_STYLE_KEYS = tuple(field.name for field in fields(TextStyle))


@dataclass(frozen=True)
class Surface:
    """The piece being painted, and what its elements draw on."""

    cut: Cut
    bleed: float
    outer_bleed: float  # How far what fills the piece may run on, without changing on the piece.
    safe: float
    gallery: Gallery
    folders: tuple[Path, ...]  # Where pictures are looked for, in order.
    warn: Callable[[str], None]

    def box(self, value: Box | str) -> Box:
        if isinstance(value, Box):
            return value
        return self.cut.box({"full": self.bleed, "trim": 0, "safe": -self.safe}[value])

    def content_box(self, value: Box | str) -> Box:
        """Text and icons fill their corners, so on a hex or circle `safe` lies inside the shape."""
        return self.cut.inner_box(self.safe) if value == "safe" else self.box(value)


def paint_text(settings: Settings, surface: Surface) -> list[Node]:
    gallery = surface.gallery
    markup = parse_markup(
        settings["text"],
        gallery.has_icon,
        settings.get("bold", False),
        settings.get("italic", False),
    )
    for name in markup.unknown_icons:
        surface.warn(f":{name}: is printed as typed: {gallery.unknown_icon(name)}")

    box = surface.content_box(settings.get("box", "safe"))
    given = {key: settings[key] for key in _TEXT_STYLE_KEYS if settings.get(key) is not None}
    text = typeset(markup, box, TextStyle(**given), gallery.inline_icon)
    for fault in text.faults:
        surface.warn(fault)
    return _turned(list(text.nodes), box, settings)


def paint_icon(settings: Settings, surface: Surface) -> list[Node]:
    name = settings["icon"].strip().strip(":")
    if not name:
        return []
    box = surface.content_box(settings.get("box", "safe"))
    gallery, color = surface.gallery, settings.get("color")
    if color is not None and gallery.needs_its_colors(name):
        surface.warn(
            f"{quoted(name)} has overlapping colours that one color would merge, so it keeps its "
            "own; remove color, or use a one-colour icon"
        )
        color = None
    if "ink" in settings:  # Set by the default face, which leaves a coloured icon as it is.
        return [gallery.inline_icon(name, box, settings["ink"])]
    return _turned([gallery.icon(name, box, color)], box, settings)


def paint_image(settings: Settings, surface: Surface) -> list[Node]:
    name = settings["image"].strip()
    if name.endswith("/"):
        surface.warn(f"{quoted(name)} names no file, so the picture is left out")
    if not name or name.endswith("/"):
        return []
    holding = [folder for folder in surface.folders if is_file(folder / name.replace("\\", "/"))]
    path = find_file(name, (holding or surface.folders)[0])
    box = surface.box(settings.get("box", "full"))
    picture = surface.gallery.picture(path, box, settings.get("fit", "cover"))
    framed = Group((picture,), clip=rectangle(box, settings.get("radius", 0)))
    if _runs_on(settings.get("box", "full"), settings, surface):
        return [reflections(framed, box, surface.cut.box(surface.outer_bleed)), framed]
    return _turned([framed], box, settings)


def paint_rect(settings: Settings, surface: Surface) -> list[Node]:
    box = surface.box(settings["rect"])
    if _runs_on(settings["rect"], settings, surface):
        return _run_on(rectangle(box), rectangle(surface.cut.box(surface.outer_bleed)), settings)
    return _turned(_shape(rectangle(box, settings.get("radius", 0)), settings), box, settings)


def paint_ellipse(settings: Settings, surface: Surface) -> list[Node]:
    box = surface.box(settings["ellipse"])
    if surface.cut.shape == "circle" and _runs_on(settings["ellipse"], settings, surface):
        return _run_on(ellipse(box), ellipse(box.grown(surface.outer_bleed)), settings)
    return _turned(_shape(ellipse(box), settings), box, settings)


def paint_polygon(settings: Settings, _surface: Surface) -> list[Node]:
    return _shape(polygon(settings["polygon"]), settings, rounded=True)


def paint_line(settings: Settings, _surface: Surface) -> list[Node]:
    return _shape(polyline(settings["line"]), {"stroke": BLACK, **settings}, rounded=True)


def paint_path(settings: Settings, _surface: Surface) -> list[Node]:
    data = settings["path"]
    return _shape(parse_path_data(data), settings, rounded=True) if data.strip() else []


def paint_outline(settings: Settings, surface: Surface) -> list[Node]:
    inset = settings["outline"]
    if inset >= min(surface.cut.size) / 2:
        raise BadValueError(f"{inset:g} mm in from the cut leaves nothing of the piece")
    return _shape(surface.cut.outline(-inset), settings)


def group_transform(settings: Settings) -> Transform:
    """A group's children are scaled and turned about their origin, which is then put `at`."""
    scaled = Transform.scale(settings.get("scale", 1))
    turned = scaled.then(Transform.turn(settings.get("rotate", 0)))
    return turned.then(Transform.shift(*settings.get("at", (0, 0))))


def _runs_on(box: Box | str, settings: Settings, surface: Surface) -> bool:
    is_plain = not settings.get("radius") and not settings.get("rotate")
    return box == "full" and surface.outer_bleed > 0 and is_plain


def _run_on(outline: Outline, extended: Outline, settings: Settings) -> list[Node]:
    """The fill runs on into the outer bleed, and the stroke stays on the cut."""
    fill = _shape(extended, {**settings, "stroke": None})
    return fill + _shape(outline, {**settings, "fill": None})


def _shape(outline: Outline, settings: Settings, rounded: bool = False) -> list[Node]:
    fill, color = settings.get("fill"), settings.get("stroke")
    width = settings.get("stroke_width", _USUAL_STROKE_WIDTH)
    stroke = Stroke(color, width, rounded) if color is not None and width > 0 else None
    return [Shape(outline, fill, stroke)] if fill is not None or stroke is not None else []


def _turned(nodes: list[Node], box: Box, settings: Settings) -> list[Node]:
    degrees = settings.get("rotate", 0)
    return [Group(tuple(nodes), Transform.turn(degrees, box.centre))] if degrees else nodes


PAINTERS: Mapping[str, Callable[[Settings, Surface], list[Node]]] = {
    "text": paint_text,
    "icon": paint_icon,
    "image": paint_image,
    "rect": paint_rect,
    "ellipse": paint_ellipse,
    "polygon": paint_polygon,
    "line": paint_line,
    "path": paint_path,
    "outline": paint_outline,
}
