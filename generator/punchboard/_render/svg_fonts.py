"""Fonts embedded in an SVG. The viewer shapes the text again, from the same tables."""

import io

from fontTools import subset
from fontTools.ttLib import TTFont

from punchboard._model.glyphs import Font


def font_subset(font: Font, characters: set[str]) -> bytes:
    options = subset.Options(hinting=False)
    options.drop_tables += ["FFTM"]  # FontForge's dates, of which the subsetter would complain.
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    buffer = io.BytesIO()
    with TTFont(io.BytesIO(font.data), fontNumber=0, recalcTimestamp=False) as file:
        subsetter.subset(file)
        file.save(buffer)
    return buffer.getvalue()
