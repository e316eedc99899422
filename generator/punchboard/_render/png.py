"""Drawings as pixels, rasterised from their PDF so that the two cannot differ."""

import io
import math
import threading
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from punchboard._core.geometry import Box, Size
from punchboard._core.units import MM_PER_INCH
from punchboard._model.drawing import Bitmap, Drawing, Group, Picture
from punchboard._render.pdf.document import PdfInfo, render_pdf

_MOST_PIXELS = 40_000_000
# Drawings share one PDF, since making its fonts takes longer than painting a card.
_BATCH = 64
_COMPRESSION = 3  # Twice as fast as the usual level, for a seventh more bytes.
_PDFIUM = threading.Lock()  # It is not safe in two threads at once.


class Pixels(NamedTuple):
    width: int
    height: int

    @classmethod
    def of(cls, size: Size, dpi: float) -> "Pixels":
        return cls(*(max(1, round(side / MM_PER_INCH * dpi)) for side in size))


def render_png(drawing: Drawing, dpi: float) -> bytes:
    """A very large drawing gets fewer dots per inch, to keep its memory bounded."""
    dpi = min(dpi, finest_dpi(drawing.size, _MOST_PIXELS))
    (image,) = rasterize([(drawing, Pixels.of(drawing.size, dpi))])
    return png_bytes(image, dpi)


def flattened(group: Group, box: Box, dpi: float) -> Picture:
    """What lies in the box, transparent where it is bare."""
    drawing = Drawing.of(group, box)
    pixels = Pixels.of(box.size, min(dpi, finest_dpi(box.size, _MOST_PIXELS)))
    (image,) = rasterize([(drawing, pixels)], is_opaque=False)
    return Picture(Bitmap(png_bytes(image), "image/png", Size(*pixels)), box)


def finest_dpi(size: Size, most_pixels: int) -> float:
    return math.sqrt(most_pixels / math.prod(size)) * MM_PER_INCH


def rasterize(
    drawings: Iterable[tuple[Drawing, Pixels]], is_opaque: bool = True
) -> Iterator[Image.Image]:
    """Each drawing stretched to exactly its pixels: RGB on white, or else RGBA."""
    remaining = iter(drawings)
    while batch := list(islice(remaining, _BATCH)):
        yield from _rasterized(batch, is_opaque)


def png_bytes(image: Image.Image, dpi: float | None = None, credits: str = "") -> bytes:
    notes = PngInfo()
    if credits:
        notes.add_itxt("Copyright", credits)
    buffer = io.BytesIO()
    image.save(buffer, "PNG", pnginfo=notes, dpi=dpi and (dpi, dpi), compress_level=_COMPRESSION)
    return buffer.getvalue()


def _rasterized(batch: Sequence[tuple[Drawing, Pixels]], is_opaque: bool) -> Iterator[Image.Image]:
    dpi = max(pixels.width / drawing.size.width * MM_PER_INCH for drawing, pixels in batch)
    pdf = render_pdf([drawing for drawing, _ in batch], PdfInfo(dpi=dpi))
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for number, (_, pixels) in enumerate(batch):
            with _PDFIUM:
                image = _page_image(document, number, pixels, is_opaque)
            yield image
    finally:
        with _PDFIUM:
            document.close()


def _page_image(
    document: pypdfium2.PdfDocument, number: int, pixels: Pixels, is_opaque: bool
) -> Image.Image:
    """`PdfPage.render` takes a scale and rounds sizes up, so this asks pdfium itself."""
    raw, page = pypdfium2.raw, document[number]
    kind = raw.FPDFBitmap_BGR if is_opaque else raw.FPDFBitmap_BGRA
    bitmap = pypdfium2.PdfBitmap.new_native(*pixels, kind)
    try:
        bitmap.fill_rect((255, 255, 255, 255 if is_opaque else 0), 0, 0, *pixels)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
        image: Image.Image = bitmap.to_pil()  # A copy, as the channels are reordered.
        return image
    finally:
        bitmap.close()
        page.close()
