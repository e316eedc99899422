"""A card or a board: a title and a cost, a panel with the art above the text, and figures."""

import re
from collections.abc import Iterator, Sequence

from punchboard._compose.default_face.maker import Maker
from punchboard._core.colors import GREY, INK, WHITE
from punchboard._core.geometry import Box
from punchboard._model.elements import Element, Face
from punchboard._model.roles import fields_for

_POKER_WIDTH = 63.5
_MINUS_SIGN = re.compile(r"^(- +[\dX]|\+ )", re.MULTILINE)  # Not a list's dash.
_LONGEST_COST = 3  # In characters, for one that is shown in a disc.


def card_face(maker: Maker, area: Box, shorter_side: float, columns: Sequence[str]) -> Face:
    """`columns` are those of the component that hold figures."""
    scale = min(shorter_side / _POKER_WIDTH, 1.6)
    values = maker.item.fields.values
    figures = [name for name in columns if values.get(name) and name != maker.title]
    heading = Box(area.x, area.y, area.width, 9 * scale)
    foot_height = max(8 * scale, 5.5) if figures else 0
    foot = Box.from_edges(area.x, area.bottom - foot_height, area.right, area.bottom)
    panel_bottom = foot.y - 1 if figures else foot.y
    panel = Box.from_edges(area.x, heading.bottom + 1, area.right, panel_bottom)
    return (
        maker.element("rect", "full", fill=maker.color),
        maker.element("rect", panel, fill=WHITE, radius=2 * scale),
        *_heading(maker, heading, scale),
        *_panel(maker, panel.grown(-min(2.5 * scale, min(panel.size) / 4)), scale),
        maker.holding("row", *(_figure(maker, field, scale) for field in figures), box=foot),
    )


def _heading(maker: Maker, box: Box, scale: float) -> Iterator[Element]:
    ink, cost = maker.color.legible_ink(), _short_cost(maker)
    disc = Box(box.right - box.height, box.y, box.height, box.height)
    title = Box.from_edges(box.x + 1, box.y, (disc.x if cost else box.right) - 1, box.bottom)
    align = "left" if cost else "center"
    yield maker.text(maker.title, 13 * scale, ink, box=title, bold=True, align=align)
    if cost:
        yield maker.element("ellipse", disc, fill=WHITE)
        inside = disc.grown(-box.height / 8)
        yield maker.text(cost, 14 * scale, INK, box=inside, bold=True, min_size=4)


def _panel(maker: Maker, box: Box, scale: float) -> Iterator[Element]:
    accent = maker.color if maker.color.legible_ink() == WHITE else INK
    words = list(_words(maker, scale))
    if kind := maker.field("type"):
        words.insert(0, maker.text(kind, 8 * scale, accent, bold=True))
    art_height = box.height / 2 if words else box.height
    art = Box(box.x, box.y, box.width, art_height if maker.has_art else 0)
    yield from maker.art(art, art.grown(-min(art.size) / 10), accent, radius=scale)
    top = min(art.bottom + 2 * scale, box.bottom) if maker.has_art else box.y
    body = Box.from_edges(box.x, top, box.right, box.bottom)
    yield maker.holding("column", *words, box=body, gap=1.5 * scale, justify="center")


def _words(maker: Maker, scale: float) -> Iterator[Element]:
    values = maker.item.fields.values
    if not _short_cost(maker) and (cost := maker.field("cost")):
        yield maker.text(cost, 10 * scale, INK, bold=True)
    for field in fields_for("text", values):
        text = str(values[field]).strip()
        more: dict[str, object] = {}
        if "\n" in text:
            more = {"align": None, "paragraph_gap": 0.6 * scale}
            if not _MINUS_SIGN.search(text):
                more["bullet"] = "•"
        yield maker.text(field, 10 * scale, INK, **more)
    if flavor := maker.field("flavor"):
        yield maker.text(flavor, 8 * scale, GREY, italic=True)


def _short_cost(maker: Maker) -> str:
    field = maker.field("cost")
    return field if field and len(maker.item.fields.values[field]) <= _LONGEST_COST else ""


def _figure(maker: Maker, field: str, scale: float) -> Element:
    ink = maker.color.legible_ink()
    caption = {"size": 6 * scale, "min_size": 4, "color": ink, "align": "center"}
    return maker.holding(
        "column",
        maker.text(field, 12 * scale, ink, bold=True, min_size=4),
        maker.element("text", field.replace("_", " ").upper(), **caption),
        gap=0,
        justify="center",
    )
