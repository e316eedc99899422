"""Small fonts in which every character is a solid block."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

ASCII = "".join(map(chr, range(33, 127)))


def block_font(characters, name="Blocks", advance=1000, height=700, is_cff=False, **os2):
    names = {ord(each): f"u{ord(each):04X}" for each in f" {characters}"}
    order = [".notdef", *names.values()]

    def drawn(pen, glyph):
        if glyph not in (".notdef", "u0020"):
            pen.moveTo((100, 0))
            for corner in ((100, height), (advance - 100, height), (advance - 100, 0)):
                pen.lineTo(corner)
            pen.closePath()
        return pen

    builder = FontBuilder(1000, isTTF=not is_cff)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    if is_cff:
        outlines = {each: drawn(T2CharStringPen(advance, None), each) for each in order}
        builder.setupCFF(
            name, {}, {each: pen.getCharString() for each, pen in outlines.items()}, {}
        )
    else:
        builder.setupGlyf({each: drawn(TTGlyphPen(None), each).glyph() for each in order})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (advance, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(**{"fsType": 0, **os2})
    builder.setupPost()
    buffer = io.BytesIO()
    builder.save(buffer)
    return buffer.getvalue()
