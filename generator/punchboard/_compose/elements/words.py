"""Text."""

from functools import partial

from punchboard._assets.fonts import DEFAULT_FONT
from punchboard._compose import allowance
from punchboard._compose.elements.paint import stroke_of
from punchboard._compose.elements.parts import Part, Settings
from punchboard._compose.text.block import Block, TextStyle
from punchboard._compose.text.markup import Markup, parse_markup
from punchboard._compose.text.typeset import set_block
from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Box
from punchboard._model.drawing import Node, Stroke

SMALLEST_LEGIBLE = 3

_STYLE_KEYS = ("size", "min_size", "color", "align", "valign", "line_height", "paragraph_gap")


def paint_text(part: Part) -> list[Node]:
    box = part.content_box()
    return part.turned(fitted_text(part, part.value, part.settings, box), box)


def fitted_text(part: Part, text: str, settings: Settings, box: Box) -> list[Node]:
    block = text_block(part, text, settings)
    return set_text(part, block, box, block.largest_size(box.size))


def text_block(part: Part, text: str, settings: Settings) -> Block:
    try:
        fonts = part.studio.fonts.chain(settings.get("font", "").strip() or DEFAULT_FONT)
    except BadValueError as error:
        raise part.context.blame.fault("font", part.origin("font"), error) from None
    stroke, bullet = stroke_of(settings), settings.get("bullet")
    style = TextStyle(
        **{key: settings[key] for key in _STYLE_KEYS if settings.get(key) is not None},
        bullet=_markup(part, bullet, {}).spans if bullet else (),
        # Half of the line is under the letters.
        outline=stroke and Stroke(stroke.color, 2 * stroke.width),
        fonts=fonts,
    )
    return Block(_markup(part, text, settings), style)


def set_text(part: Part, block: Block, box: Box, size: float) -> list[Node]:
    paint_icon = partial(part.studio.gallery.inline_icon, viewing=part.viewing)
    text = set_block(block, box, size, paint_icon)
    printed = size * part.surface.scale
    if text.nodes and printed < min(size, SMALLEST_LEGIBLE):
        part.warn(f"its group's scale makes this text {printed:.2g} pt, too small to read")
    for fault in text.faults:
        part.warn(fault)
    return list(text.nodes)


def _markup(part: Part, text: str, settings: Settings) -> Markup:
    allowance.spend(len(text))
    gallery = part.studio.gallery
    bold, italic = settings.get("bold", False), settings.get("italic", False)
    markup = parse_markup(text, gallery.has_icon, bold, italic)
    for name in markup.unknown_icons:
        part.warn(f":{name}: is printed as typed: {gallery.unknown_icon(name)}")
    return markup
