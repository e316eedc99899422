"""Drawings as a vector PDF with embedded fonts. The same drawings give the same bytes."""

import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, Canvas

from punchboard._assets.fonts import REGULAR, font_path
from punchboard._core.colors import Color
from punchboard._core.geometry import IDENTITY, Outline, Point, Transform
from punchboard._core.numbers import decimal_text
from punchboard._core.progress import UNWATCHED, Progress
from punchboard._core.units import POINTS_PER_MM
from punchboard._model.drawing import Drawing, Group, Node, Picture, Shape, Text

# A form is clipped by its placement, not by its own bounds, which only need to be ample.
_FORM_REACH = 32_000
_DUPLEX_HINTS = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}


@dataclass(frozen=True)
class PdfInfo:
    title: str = ""
    subject: str = ""
    sides: str | None = None  # None for a PDF that is not meant for a printer.
    bookmarks: tuple[tuple[str, int], ...] = ()  # Titles, with pages counted from 0.


def render_pdf(pages: Sequence[Drawing], info: PdfInfo, progress: Progress = UNWATCHED) -> bytes:
    buffer = io.BytesIO()
    # ASCII85 makes files a quarter larger and pictures very slow, and can only be set globally.
    used_ascii85, rl_config.useA85 = rl_config.useA85, 0
    try:
        canvas = _Canvas(buffer, invariant=1, pageCompression=1, initialFontName=_font(REGULAR))
        _describe(canvas, info)
        painter = _Painter(canvas, pages)
        for number, page in enumerate(progress.over(pages)):
            painter.paint_page(page)
            for index, (_, target) in enumerate(info.bookmarks):
                # reportlab keeps one title per key, so those on one page each need their own.
                if target == number:
                    canvas.bookmarkPage(f"bookmark {index}")
            canvas.showPage()
        _add_bookmarks(canvas, info)
        canvas.save()
    finally:
        rl_config.useA85 = used_ascii85
    return buffer.getvalue()


class _Canvas(Canvas):  # type: ignore[misc]
    def end_form_with_resources(self) -> None:
        """reportlab leaves opacity out of a form's resources, so it would be lost in silence."""
        resources = pdfdoc.PDFResourceDictionary()
        resources.basicFonts()
        resources.allProcs()
        resources.ExtGState = self._extgstate.getState() or {}
        if self._formsinuse:
            resources.XObject = self._doc.xobjDict(self._formsinuse)
        self.endForm(Resources=resources)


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


def _font(name: str) -> str:
    # Prefixed, because reportlab's registry is shared with the program that calls us.
    registered = f"Punchboard-{name}"
    if registered not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(registered, str(font_path(name)), shapable=False))
    return registered


def _in_points(point: Point) -> Point:
    """PDF's y axis points up. Each page's origin is moved to its top left."""
    return (point[0] * POINTS_PER_MM, -point[1] * POINTS_PER_MM)


class _Painter:
    def __init__(self, canvas: Any, pages: Sequence[Drawing]) -> None:
        self._canvas = canvas
        self._uses: Counter[Group] = Counter()
        self._forms: dict[Group, str] = {}
        self._count_uses(node for page in pages for node in page.nodes)
        for group, uses in self._uses.items():
            if uses > 1:
                self._define_form(group)

    def paint_page(self, page: Drawing) -> None:
        width, height = (side * POINTS_PER_MM for side in page.size)
        self._canvas.setPageSize((width, height))
        self._canvas.translate(0, height)
        for node in page.nodes:
            self._paint(node)

    def _count_uses(self, nodes: Iterable[Node]) -> None:
        """Children are counted before their parent, so that forms are defined in that order."""
        for node in nodes:
            if isinstance(node, Group):
                if node not in self._uses:
                    self._count_uses(node.children)
                self._uses[node] += 1

    def _define_form(self, group: Group) -> None:
        name = f"G{len(self._forms)}"
        self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
        self._paint(group)
        self._canvas.end_form_with_resources()
        self._forms[group] = name

    def _paint(self, node: Node) -> None:
        if isinstance(node, Group) and node in self._forms:
            self._canvas.doForm(self._forms[node])
            return
        self._canvas.saveState()
        match node:
            case Group():
                self._group(node)
            case Shape():
                self._shape(node)
            case Text():
                self._text(node)
            case Picture():
                self._picture(node)
        self._canvas.restoreState()

    def _group(self, group: Group) -> None:
        if group.transform != IDENTITY:
            self._transform(group.transform)
        if group.clip is not None:
            self._canvas.clipPath(self._path(group.clip), stroke=0, fillMode=FILL_NON_ZERO)
        for child in group.children:
            self._paint(child)

    def _transform(self, transform: Transform) -> None:
        a, b, c, d, e, f = transform
        x, y = _in_points((e, f))
        # Written in full, since reportlab's six decimals are too few to scale a large picture.
        numbers = (decimal_text(number, 9) for number in (a, -b, -c, d, x, y))
        self._canvas.addLiteral(" ".join(numbers) + " cm")

    def _shape(self, shape: Shape) -> None:
        canvas = self._canvas
        if shape.fill is not None:
            canvas.setFillColorRGB(*_channels(shape.fill), alpha=shape.fill.opacity)
        if shape.stroke is not None:
            canvas.setStrokeColorRGB(
                *_channels(shape.stroke.color), alpha=shape.stroke.color.opacity
            )
            canvas.setLineWidth(shape.stroke.width * POINTS_PER_MM)
            if shape.stroke.rounded:
                canvas.setLineCap(1)
                canvas.setLineJoin(1)
            if shape.stroke.dashes:
                canvas.setDash([length * POINTS_PER_MM for length in shape.stroke.dashes])
        canvas.drawPath(
            self._path(shape.outline),
            fill=int(shape.fill is not None),
            stroke=int(shape.stroke is not None),
            fillMode=FILL_EVEN_ODD if shape.even_odd else FILL_NON_ZERO,
        )

    def _text(self, text: Text) -> None:
        self._canvas.setFillColorRGB(*_channels(text.color), alpha=text.color.opacity)
        self._canvas.setFont(_font(text.font), text.size)
        self._canvas.drawString(*_in_points((text.x, text.y)), text.text)

    def _picture(self, picture: Picture) -> None:
        box = picture.box
        self._canvas.drawImage(
            ImageReader(io.BytesIO(picture.bitmap.data)),
            *_in_points((box.x, box.bottom)),
            width=box.width * POINTS_PER_MM,
            height=box.height * POINTS_PER_MM,
            mask="auto",
        )

    def _path(self, outline: Outline) -> Any:
        path = self._canvas.beginPath()
        draw = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for verb, points in outline:
            draw[verb](*(number for point in points for number in _in_points(point)))
        return path


def _channels(color: Color) -> tuple[float, float, float]:
    return (color.red / 255, color.green / 255, color.blue / 255)
