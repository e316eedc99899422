"""Drawings saved as a picture, in the format that the file's name ends in."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from punchboard._compose.verdict_picture import stacked
from punchboard._core.diagnostics import Location, input_error
from punchboard._core.files import write_whole
from punchboard._model.drawing import Drawing

_DOTS_PER_INCH = 150


def save_drawings(drawings: Sequence[Drawing], title: str, path: Path) -> None:
    render = _FORMATS.get(path.suffix.lower())
    if render is None:
        raise input_error(Location(str(path)), "a picture's name must end in .svg, .png or .pdf")
    write_whole([(path, render(drawings, title))])


def _as_svg(drawings: Sequence[Drawing], _title: str) -> bytes:
    from punchboard._render.svg import render_svg

    return render_svg(stacked(drawings))


def _as_png(drawings: Sequence[Drawing], _title: str) -> bytes:
    from punchboard._render.png import render_png

    return render_png(stacked(drawings), _DOTS_PER_INCH)


def _as_pdf(drawings: Sequence[Drawing], title: str) -> bytes:
    from punchboard._render.pdf.document import PdfInfo, render_pdf

    return render_pdf(drawings, PdfInfo(title))


_FORMATS: Mapping[str, Callable[[Sequence[Drawing], str], bytes]] = {
    ".svg": _as_svg,
    ".png": _as_png,
    ".pdf": _as_pdf,
}
