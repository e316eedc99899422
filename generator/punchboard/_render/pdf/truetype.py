"""A TrueType font made for one PDF, in which each glyph is a whole cluster.

Kerning and marks are built into the glyphs, so text copies out as it was typed. Starting from
outlines also makes CFF, variable and imitated styles no different from any other.
"""

import io
from collections.abc import Sequence
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from punchboard._model.glyphs import ASCENT, DESCENT, EM, Cluster, Font

_CURVE_ERROR = 0.5


def cluster_font(font: Font, clusters: Sequence[Cluster]) -> bytes:
    """The clusters are glyphs 1, 2, 3 and so on. Their parts follow them."""
    numbers = dict.fromkeys(glyph.number for cluster in clusters for glyph in cluster.glyphs)
    parts = {f"part{number}": _outline(font, number) for number in numbers}
    named = {f"cluster{index}": cluster for index, cluster in enumerate(clusters)}
    wholes = {name: _composite(cluster, parts) for name, cluster in named.items()}
    glyphs = {".notdef": TTGlyphPen(None).glyph(), **wholes, **parts}

    builder = FontBuilder(EM, isTTF=True)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupGlyf(glyphs)
    advances = {name: cluster.advance for name, cluster in named.items()}
    builder.setupHorizontalMetrics(
        {name: (advances.get(name, 0), glyph.xMin) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    buffer = io.BytesIO()
    builder.save(buffer)
    return buffer.getvalue()


def _outline(font: Font, number: int) -> Any:
    pen = TTGlyphPen(None)
    font.draw(number, Cu2QuPen(pen, _CURVE_ERROR))
    return pen.glyph()


def _composite(cluster: Cluster, parts: dict[str, Any]) -> Any:
    pen = TTGlyphPen(parts)
    for number, x, y in cluster.glyphs:
        pen.addComponent(f"part{number}", (1, 0, 0, 1, x, y))
    return pen.glyph(componentFlags=0)
