"""The elements that faces are made of, and the keys that each one takes."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from pathlib import Path

from punchboard._core.diagnostics import Location
from punchboard._core.frozen import frozen
from punchboard._model import keys
from punchboard._model.keys import Key, Keys
from punchboard._model.settings import SETTINGS
from punchboard._model.values import Raw

DEFAULT_FACE = "default"

STROKE_KEYS = ("stroke", "stroke_width", "dash")
TYPE_KEYS = ("font", "size", "min_size", "bold", "italic", "color", "align", "valign")
_PAINT = ("fill", *STROKE_KEYS)
_PARAGRAPHS = ("line_height", "paragraph_gap", "bullet")
_GROUPING = ("box", "at", "scale", "rotate", "clip", "radius")
_STACKING = ("box", "gap", "justify", "rotate")
_CELLS = ("box", "gap", "radius", *_PAINT, *TYPE_KEYS, "label", "each", "rotate")
_LEGEND_TYPE = ("font", "size", "min_size", "bold", "italic", "color")
_TABLE = ("header", "columns", "widths", "column_align", "header_fill", "stripe", "padding")

_OWN_KEYS: Mapping[str, tuple[str, ...]] = {
    "text": ("box", *TYPE_KEYS, *_PARAGRAPHS, "stroke", "stroke_width", "rotate"),
    "rect": (*_PAINT, "radius", "rotate"),
    "ellipse": (*_PAINT, "rotate"),
    "polygon": (*_PAINT, "rotate"),
    "line": (*STROKE_KEYS, "rotate"),
    "path": (*_PAINT, "rotate"),
    "outline": _PAINT,
    "icon": ("box", "color", "rotate"),
    "image": ("box", "fit", "clip", "radius", *STROKE_KEYS, "rotate"),
    "die": ("box", "fill", "stroke", "stroke_width", "radius", "color", "font", "pip", "rotate"),
    "group": _GROUPING,
    "use": _GROUPING,
    "row": _STACKING,
    "column": _STACKING,
    "table": ("box", *_TABLE, *_PAINT, *TYPE_KEYS, *_PARAGRAPHS, "rotate"),
    "track": (*_CELLS, "shape", "route", "across", "start", "step"),
    "grid": (*_CELLS, "shape", "cell_size", "labels", "where"),
    "map": (*_CELLS, "cell_size", "labels", "where", "whole"),
    "legend": ("box", "gap", *_LEGEND_TYPE, "each", "rotate"),
    "edges": (*_PAINT, "depth", "length", "each"),
    "require": ("message",),
}

# Worked out again for each space, cell or edge.
_CELL_KEYS = (*_PAINT, *TYPE_KEYS, "label", "where")
KEYS_FOR_EACH: Mapping[str, tuple[str, ...]] = {
    "track": _CELL_KEYS,
    "grid": _CELL_KEYS,
    "map": _CELL_KEYS,
    "edges": _PAINT,
}

CHILDREN_KEYS: Keys = {
    "group": Key("Elements that are moved, turned, faded or clipped together.", keys.FACE),
    "row": Key("Elements that space themselves from left to right.", keys.FACE),
    "column": Key("Elements that space themselves from top to bottom.", keys.FACE),
    "each": Key("Elements to paint in each space, cell or sign, or on each edge.", keys.FACE),
}
_CONTROL_KEYS: Keys = {
    "style": Key("A name from styles, or a list of them. The element's own keys win.", keys.TEXTS),
    "if": Key("An expression. The element is painted only where it is true.", keys.TEXT),
    "for": Key("Repeats the element, as in: n in range(5)", keys.TEXT),
    "let": Key("Names for values.", keys.named(keys.ANYTHING)),
}
EXPRESSION_KEYS = ("where", "require")
_WHERE = Key("An expression. A cell is left out where it is false.", keys.TEXT)
_REQUIRE = Key("An expression. The build stops where it is false.", keys.TEXT)
_EVERY_KEY: Keys = {
    **SETTINGS,
    **CHILDREN_KEYS,
    **_CONTROL_KEYS,
    "where": _WHERE,
    "require": _REQUIRE,
}

ELEMENT_KEYS: Mapping[str, Keys] = {
    kind: {key: _EVERY_KEY[key] for key in (kind, *own, "opacity", "span", "share", *_CONTROL_KEYS)}
    for kind, own in _OWN_KEYS.items()
}


@frozen
class Template:
    """A value that depends on the item: text with `{{ }}` in it, or a bare expression."""

    source: Raw
    location: Location


@frozen
class Repeat:
    """`for: name in values`."""

    name: str
    values: Template


@frozen
class Element:
    """One thing to paint. A setting is a typed value, or a `Template` that gives one."""

    kind: str
    settings: Mapping[str, object]
    location: Location
    children: tuple["Element", ...] = ()
    condition: Template | None = None
    repeat: Repeat | None = None
    variables: Mapping[str, Template] = field(default_factory=dict)
    folder: Path | None = None  # Of the file that it is written in, if it is written in one.

    @cached_property
    def bulk(self) -> int:
        """The length of its texts and lists."""
        return sum([len(each) for each in self.settings.values() if isinstance(each, (str, tuple))])

    @cached_property
    def templates(self) -> dict[str, Template]:
        """The settings that are filled in once for the whole element."""
        unfilled = KEYS_FOR_EACH.get(self.kind, EXPRESSION_KEYS)
        return {
            key: value
            for key, value in self.settings.items()
            if isinstance(value, Template) and key not in unfilled
        }


Face = tuple[Element, ...]
