"""The pages, bookmarks and properties of a PDF."""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from punchboard._core.progress import UNWATCHED, Progress
from punchboard._core.units import POINTS_PER_MM
from punchboard._model.drawing import Drawing
from punchboard._render.pdf.content import Content, Store
from punchboard._render.pdf.images import Images
from punchboard._render.pdf.objects import QUICK, Resources
from punchboard._render.resolution import PRINT_DPI, PrintedPictures

_DUPLEX_HINTS = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}
_MANY_PAGES = 100
_VERSION = (1, 4)  # The first with transparency.


class PdfInfo(NamedTuple):
    title: str = ""
    subject: str = ""
    sides: str | None = None  # None for a PDF that is not meant for a printer.
    bookmarks: tuple[tuple[str, int], ...] = ()  # Titles, with pages counted from 0.
    dpi: float = 0  # At which it will be rasterised, so that its pictures stay fine enough.


def render_pdf(pages: Sequence[Drawing], info: PdfInfo, progress: Progress = UNWATCHED) -> bytes:
    nodes = [node for page in pages for node in page.nodes]
    store = Store(nodes)
    contents = []
    for page in progress.over(pages):
        contents.append(Content(store))
        contents[-1].paint_page(page)
    store.fonts.embed()

    buffer = io.BytesIO()
    canvas = _Canvas(buffer, Images(PrintedPictures(nodes, max(info.dpi, PRINT_DPI))))
    _describe(canvas, info)
    for number, operators in enumerate(_streams(contents)):
        width, height = (side * POINTS_PER_MM for side in pages[number].size)
        canvas.setPageSize((width, height))
        for index, (_, target) in enumerate(info.bookmarks):
            # reportlab keeps one title per key, so those on one page each need their own.
            if target == number:
                canvas.bookmarkPage(f"bookmark {index}")
        canvas.show_page(operators, Resources(contents[number].resources))
    _add_bookmarks(canvas, info)
    canvas.save()
    return buffer.getvalue()


def _streams(contents: Sequence[Content]) -> list[Any]:
    """Compressing is the one step that threads can share."""
    if len(contents) < _MANY_PAGES:
        return [content.as_stream() for content in contents]

    from concurrent.futures import ThreadPoolExecutor

    def compressed(some: Sequence[Content]) -> list[Any]:
        return [content.as_stream(QUICK) for content in some]

    middle = len(contents) // 2
    with ThreadPoolExecutor(1) as helper:
        second_half = helper.submit(compressed, contents[middle:])
        return compressed(contents[:middle]) + second_half.result()


class _Canvas(Canvas):  # type: ignore[misc]
    """Takes pages ready painted, since reportlab cannot draw shaped text or fading gradients."""

    def __init__(self, file: io.BytesIO, images: Images) -> None:
        super().__init__(file, invariant=1, pdfVersion=_VERSION)
        self._doc.images = images  # For each `PictureSlot`.
        self._doc.resources = {}  # For `Resources`: each entry is worded once.

    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's own names Helvetica, which is not embedded.

    def show_page(self, operators: Any, resources: Resources) -> None:
        self.showPage()
        page = self._doc.Pages.pages[-1]
        page.Contents, page.Resources = operators, resources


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
