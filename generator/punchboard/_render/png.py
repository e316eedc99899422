"""A drawing as a PNG, rasterised from its PDF so that the two cannot differ."""

import io
import math

import pypdfium2

from punchboard._core.units import MM_PER_INCH
from punchboard._model.drawing import Drawing
from punchboard._render.pdf.document import PdfInfo, render_pdf

_MOST_PIXELS = 40_000_000


def render_png(drawing: Drawing, dpi: float) -> bytes:
    """A very large drawing gets fewer dots per inch, to keep its memory bounded."""
    square_inches = drawing.size.width * drawing.size.height / MM_PER_INCH**2
    dpi = min(dpi, math.sqrt(_MOST_PIXELS / square_inches))
    document = pypdfium2.PdfDocument(render_pdf([drawing], PdfInfo()))
    try:
        image = document[0].render(scale=dpi / 72).to_pil()
        # pdfium rounds sizes up.
        width, height = (round(side / MM_PER_INCH * dpi) for side in drawing.size)
        buffer = io.BytesIO()
        image.crop((0, 0, width, height)).save(buffer, "PNG", dpi=(dpi, dpi))
    finally:
        document.close()
    return buffer.getvalue()
