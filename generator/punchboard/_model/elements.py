"""The elements that faces are made of, and the keys that each one takes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from punchboard._core.colors import Color, parse_color
from punchboard._core.diagnostics import Location
from punchboard._model import values
from punchboard._model.values import Raw

_PAINT = ("fill", "stroke", "stroke_width")
_TYPE = ("size", "min_size", "bold", "italic", "color", "align", "valign", "line_height")

# An element's own name is also the key of its main value: `{rect: full}`, `{text: Hello}`.
ELEMENT_KEYS: Mapping[str, tuple[str, ...]] = {
    "text": ("box", *_TYPE, "rotate"),
    "rect": (*_PAINT, "radius", "rotate"),
    "ellipse": (*_PAINT, "rotate"),
    "polygon": _PAINT,
    "line": ("stroke", "stroke_width"),
    "path": _PAINT,
    "outline": _PAINT,
    "icon": ("box", "color", "rotate"),
    "image": ("box", "fit", "radius", "rotate"),
    "group": ("at", "scale", "rotate"),
}
CONTROL_KEYS = ("style", "if", "for", "let")
STYLE_KEYS = tuple(dict.fromkeys(key for keys in ELEMENT_KEYS.values() for key in keys))

_COLOR_KEYS = ("fill", "stroke", "color")
_PARSERS: Mapping[str, Callable[[Raw], object]] = {
    "text": values.text,
    "rect": values.box,
    "ellipse": values.box,
    "polygon": values.points,
    "line": values.points,
    "path": values.text,
    "outline": values.length,
    "icon": values.text,
    "image": values.text,
    "box": values.box,
    "size": values.font_size,
    "min_size": values.font_size,
    "bold": values.flag,
    "italic": values.flag,
    "align": values.choice("alignment", ("left", "center", "right")),
    "valign": values.choice("alignment", ("top", "middle", "bottom")),
    "line_height": values.positive_number,
    "stroke_width": values.distance,
    "radius": values.distance,
    "rotate": values.number,
    "fit": values.choice("fit", ("cover", "contain", "stretch")),
    "at": values.point,
    "scale": values.positive_number,
}


def parse_setting(key: str, raw: Raw, palette: Mapping[str, Color]) -> object:
    """The typed value of one key. A blank colour, or `none`, is no paint."""
    if key not in _COLOR_KEYS:
        return _PARSERS[key](raw)
    name = values.text(raw).strip()
    return None if name.lower() in ("", "none") else parse_color(name, palette)


@dataclass(frozen=True)
class Template:
    """A value that depends on the item: text with `{{ }}` in it, or a bare expression."""

    source: Raw
    location: Location


@dataclass(frozen=True)
class Repeat:
    """`for: name in values`."""

    name: str
    values: Template


@dataclass(frozen=True)
class Element:
    """One thing to paint. A setting is a typed value, or a `Template` that gives one."""

    kind: str
    settings: Mapping[str, object]
    location: Location
    children: tuple["Element", ...] = ()
    condition: Template | None = None
    repeat: Repeat | None = None
    variables: Mapping[str, Template] = field(default_factory=dict)


Face = tuple[Element, ...]
