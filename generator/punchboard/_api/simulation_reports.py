"""Simulations saved as a report, in the format that the file's name ends in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from punchboard._core.diagnostics import Location, input_error
from punchboard._core.files import is_file, write_whole
from punchboard._model.document import Document
from punchboard._model.simulation import Simulation


def check_report_path(path: Path, inputs: Iterable[str] = ()) -> None:
    """As much as can be known before the games are played."""
    location = Location(str(path))
    if path.suffix.lower() not in _FORMATS:
        raise input_error(location, "a report's name must end in .pdf or .html")
    if in_the_way := next(filter(is_file, path.parents), None):
        raise input_error(location, f"{in_the_way} is a file, not a folder")
    if is_file(path) and any(is_file(Path(each)) and path.samefile(each) for each in inputs):
        raise input_error(location, "the report would replace a layout; give it another name")


def write_report(simulations: Sequence[Simulation], warnings: Sequence[str], path: Path) -> None:
    from punchboard._compose.simulation.report import simulation_report

    check_report_path(path)
    render = _FORMATS[path.suffix.lower()]
    write_whole([(path, render(simulation_report(simulations, warnings)))])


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
