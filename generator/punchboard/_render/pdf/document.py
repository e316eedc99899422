"""The pages, bookmarks and properties of a PDF."""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from punchboard._core.progress import UNWATCHED, Progress
from punchboard._core.units import POINTS_PER_MM
from punchboard._model.drawing import Drawing
from punchboard._render.pdf.content import Content, Store
from punchboard._render.pdf.objects import stream

_DUPLEX_HINTS = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}
_VERSION = (1, 4)  # The first with transparency.


class PdfInfo(NamedTuple):
    title: str = ""
    subject: str = ""
    sides: str | None = None  # None for a PDF that is not meant for a printer.
    bookmarks: tuple[tuple[str, int], ...] = ()  # Titles, with pages counted from 0.
    dpi: float = 0  # At which it will be rasterised, so that its pictures stay fine enough.


def render_pdf(pages: Sequence[Drawing], info: PdfInfo, progress: Progress = UNWATCHED) -> bytes:
    buffer = io.BytesIO()
    canvas = _Canvas(buffer, invariant=1, pdfVersion=_VERSION)
    _describe(canvas, info)
    store = Store(canvas.reference, [node for page in pages for node in page.nodes], info.dpi)
    for number, page in enumerate(progress.over(pages)):
        width, height = (side * POINTS_PER_MM for side in page.size)
        canvas.setPageSize((width, height))
        for index, (_, target) in enumerate(info.bookmarks):
            # reportlab keeps one title per key, so those on one page each need their own.
            if target == number:
                canvas.bookmarkPage(f"bookmark {index}")
        content = Content(store)
        content.paint_page(page)
        canvas.show_page(content)
    store.fonts.embed()
    _add_bookmarks(canvas, info)
    canvas.save()
    return buffer.getvalue()


class _Canvas(Canvas):  # type: ignore[misc]
    """Takes pages ready painted, since reportlab cannot draw shaped text or fading gradients."""

    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's own names Helvetica, which is not embedded.

    def reference(self, pdf_object: Any) -> Any:
        return self._doc.Reference(pdf_object)

    def show_page(self, content: Content) -> None:
        self.showPage()
        page = self._doc.Pages.pages[-1]
        page.Contents = stream(content.operators())
        page.Resources = content.resources()


def _describe(canvas: Any, info: PdfInfo) -> None:
    canvas.setTitle(info.title)
    canvas.setSubject(info.subject)
    canvas.setAuthor("")
    canvas.setCreator("Punchboard")
    canvas.setViewerPreference("PrintScaling", "None")
    if info.sides is not None:
        canvas.setViewerPreference("Duplex", _DUPLEX_HINTS.get(info.sides, "Simplex"))


def _add_bookmarks(canvas: Any, info: PdfInfo) -> None:
    for index, (title, _) in enumerate(info.bookmarks):
        canvas.addOutlineEntry(title, f"bookmark {index}")
    if info.bookmarks:
        canvas.showOutline()
