"""Every key that an element can have: what it means, how it is read, and its schema."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from punchboard._core.frozen import frozen
from punchboard._model import element_values, keys, paints, values
from punchboard._model.keys import Key, Schema, either, list_of, one_of
from punchboard._model.paints import Palette
from punchboard._model.values import Raw


class Form(NamedTuple):
    """One way of writing a value."""

    parse: Callable[[Raw, Palette], object]
    schema: Schema


@frozen
class Setting(Key):
    parse: Callable[[Raw, Palette], object]


def _form(parse: Callable[[Raw], object], schema: Schema) -> Form:
    return Form(lambda raw, _palette: parse(raw), schema)


def _choice(what: str, words: Iterable[str]) -> Form:
    return _form(values.choice(what, words), one_of(words))


def _setting(form: Form, help_text: str) -> Setting:
    return Setting(help_text, either(form.schema, keys.TEMPLATE), form.parse)


_ALIGNMENTS = ("left", "center", "right", "justify")
_POINT_SCHEMA = list_of(keys.NUMBER, 2)
_POINTS_SCHEMA = list_of(either(_POINT_SCHEMA, keys.TEMPLATE))

_TEXT = _form(values.text, keys.TEXT)
_FLAG = _form(values.flag, keys.FLAG)
_NUMBER = _form(values.number, keys.NUMBER)
_POSITIVE = _form(values.positive_number, keys.NUMBER)
_DISTANCE = _form(values.distance, keys.NUMBER)
_FONT_SIZE = _form(values.font_size, keys.NUMBER)
_BOX = _form(values.box, either(list_of(keys.NUMBER, 4), one_of(values.NAMED_BOXES)))
_POINTS = _form(values.points, _POINTS_SCHEMA)
_COLOR = Form(paints.color, keys.TEXT)
_FILL = Form(paints.fill, either(keys.TEXT, keys.mapping_of(paints.GRADIENT_KEYS)))
_CLIP = _form(
    element_values.clip,
    either(one_of(element_values.CLIPS), _POINTS_SCHEMA, {"type": "string", "pattern": "^ *[Mm]"}),
)
_ROWS = _form(element_values.rows, list_of(either(keys.TEXTS, keys.named(keys.TEXT))))
_COLUMN_ALIGNMENTS = _form(
    lambda raw: tuple(map(values.choice("alignment", _ALIGNMENTS), values.texts(raw))),
    keys.one_or_more(one_of(_ALIGNMENTS)),
)

# An element's own name is also the key of its main value: `{rect: full}`, `{text: Hello}`.
_MAIN_SETTINGS: Mapping[str, Setting] = {
    "text": _setting(_TEXT, "Text, with **bold**, *italic* and :icon:."),
    "rect": _setting(_BOX, "A rectangle in this box."),
    "ellipse": _setting(_BOX, "An ellipse in this box."),
    "polygon": _setting(_POINTS, "A polygon with these corners."),
    "line": _setting(_POINTS, "A line through these points."),
    "path": _setting(_TEXT, "A shape from SVG path data, in millimetres."),
    "outline": _setting(
        _form(values.length, keys.NUMBER), "The piece's own shape, this far inside the cut."
    ),
    "icon": _setting(_TEXT, "An icon: one of the game's own, or one that punchboard icons lists."),
    "image": _setting(_TEXT, "A JPEG, PNG, WebP or SVG file."),
    "die": _setting(_TEXT, "A die's face: pips for 1 to 9, or else this text."),
    "use": _setting(_TEXT, "A face that is named under faces, or default."),
    "table": _setting(_ROWS, "A table of these rows."),
    "track": _setting(
        _form(element_values.spaces, either(keys.NUMBER, list_of(keys.TEXT))),
        "A track with this many spaces, or with these labels.",
    ),
    "grid": _setting(
        _form(element_values.grid_size, list_of(keys.NUMBER, 2)), "A grid of [columns, rows]."
    ),
    "map": _setting(_TEXT, "The map of this layout: a file, or a bundled name."),
    "legend": _setting(_TEXT, "What the signs on this layout's map mean, and how many it has."),
    "edges": _setting(
        _form(
            element_values.edges,
            either(
                keys.one_or_more(either(keys.TEXT, keys.BLANK)),
                keys.named(either(keys.TEXT, keys.BLANK)),
            ),
        ),
        "What each edge of the piece has, clockwise from the top, or by compass point.",
    ),
}

STYLE_SETTINGS: Mapping[str, Setting] = {
    "box": _setting(_BOX, "[x, y, width, height], or full, trim or safe."),
    "at": _setting(_form(values.point, _POINT_SCHEMA), "Where the origin goes."),
    "scale": _setting(_POSITIVE, "Enlarges about the origin."),
    "rotate": _setting(_NUMBER, "Degrees, clockwise."),
    "opacity": _setting(_form(values.fraction, keys.NUMBER), "From 0 to 1."),
    "clip": _setting(_CLIP, "A shape to cut to: its name, its corners, or path data."),
    "fit": _setting(
        _choice("fit", ("cover", "contain", "stretch")), "How a picture fills its box."
    ),
    "fill": _setting(_FILL, "A colour, or a gradient such as {linear: [red, blue]}."),
    "stroke": _setting(_COLOR, "The colour of the outline."),
    "stroke_width": _setting(_DISTANCE, "The width of the outline."),
    "dash": _setting(
        _form(element_values.dashes, keys.one_or_more(keys.NUMBER)),
        "The lengths of dashes and gaps, in turn.",
    ),
    "radius": _setting(_DISTANCE, "Rounds the corners."),
    "color": _setting(_COLOR, "The colour of text, an icon or pips."),
    "pip": _setting(_TEXT, "An icon to draw for each of a die's pips."),
    "font": _setting(_TEXT, "A name from fonts."),
    "size": _setting(_FONT_SIZE, "The font size, in points."),
    "min_size": _setting(_FONT_SIZE, "The smallest size that text may shrink to."),
    "bold": _setting(_FLAG, "Sets all of the text in bold."),
    "italic": _setting(_FLAG, "Sets all of the text in italics."),
    "align": _setting(_choice("alignment", _ALIGNMENTS), "Where lines lie across their box."),
    "valign": _setting(
        _choice("alignment", ("top", "middle", "bottom")), "Where text lies down its box."
    ),
    "line_height": _setting(_POSITIVE, "From line to line, as a multiple of the font size."),
    "paragraph_gap": _setting(_DISTANCE, "Extra space after each paragraph."),
    "bullet": _setting(_TEXT, "What is printed for a - or * that starts a line."),
    "gap": _setting(_DISTANCE, "The space between neighbours."),
    "justify": _setting(
        _choice("place", ("start", "center", "end", "between", "evenly")),
        "Where a row or column puts what does not fill it.",
    ),
    "span": _setting(_DISTANCE, "In a row or column, this element's exact length."),
    "share": _setting(_POSITIVE, "In a row or column, this element's share of what is left."),
    "header": _setting(_FLAG, "Whether the first row holds headings."),
    "columns": _setting(_form(values.texts, keys.TEXTS), "The fields to show, for rows of items."),
    "widths": _setting(
        _form(element_values.shares, list_of(keys.NUMBER)), "Each column's share of the width."
    ),
    "column_align": _setting(_COLUMN_ALIGNMENTS, "The alignment of each column."),
    "header_fill": _setting(_COLOR, "The colour behind the headings."),
    "stripe": _setting(_COLOR, "The colour of every second row."),
    "padding": _setting(_DISTANCE, "The space around the text of each cell."),
    "route": _setting(
        _choice("route", ("row", "column", "snake", "loop", "ring")), "How the spaces are laid out."
    ),
    "across": _setting(
        _form(values.whole_number(1, element_values.MOST_CELLS), keys.NUMBER),
        "The spaces in each row of a snake, or along the top of a loop.",
    ),
    "start": _setting(_NUMBER, "The first space's number."),
    "step": _setting(_NUMBER, "What each space adds to the last one's number."),
    "shape": _setting(
        _form(element_values.cell_shape, one_of(element_values.CELL_SHAPES)),
        "The shape of each space or cell.",
    ),
    "cell_size": _setting(_DISTANCE, "A cell's side, or its width across the flats."),
    "labels": _setting(
        _form(element_values.labels, either(one_of(element_values.LABELS), keys.FLAG)),
        "Where a grid or a map names its cells.",
    ),
    "whole": _setting(_FLAG, "A map also draws its empty cells, as far as its rows are written."),
    "message": _setting(_TEXT, "What is wrong where a requirement does not hold."),
    "label": _setting(_TEXT, "The text of each space or cell."),
    "depth": _setting(
        _form(element_values.depth, either(keys.NUMBER, one_of(["middle"]))),
        "How far in from its edge a feature reaches.",
    ),
    "length": _setting(_DISTANCE, "How much of its edge a feature takes, around the midpoint."),
}

SETTINGS = {**_MAIN_SETTINGS, **STYLE_SETTINGS}
