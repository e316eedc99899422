"""Simulations saved as a report, in the format that the file's name ends in."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from punchboard._core.diagnostics import Location, input_error
from punchboard._core.files import write_whole
from punchboard._model.document import Document
from punchboard._model.simulation import Simulation


def check_report_name(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise input_error(Location(str(path)), "a report's name must end in .pdf or .html")


def write_report(simulations: Sequence[Simulation], warnings: Sequence[str], path: Path) -> None:
    from punchboard._compose.simulation.report import simulation_report

    check_report_name(path)
    render = _FORMATS[path.suffix.lower()]
    write_whole({path: render(simulation_report(simulations, warnings))})


def _as_html(document: Document) -> bytes:
    from punchboard._render.html import render_html

    return render_html(document)


def _as_pdf(document: Document) -> bytes:
    from punchboard._compose.document_pages import document_pages
    from punchboard._render.pdf.document import PdfInfo, render_pdf

    pages, bookmarks = document_pages(document)
    return render_pdf(pages, PdfInfo(document.title, bookmarks=bookmarks))


_FORMATS: Mapping[str, Callable[[Document], bytes]] = {
    ".pdf": _as_pdf,
    ".html": _as_html,
    ".htm": _as_html,
}
