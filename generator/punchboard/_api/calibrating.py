"""The calibration sheet."""

from pathlib import Path

from punchboard._api.building import BuildResult
from punchboard._api.games import PathLike
from punchboard._api.settings import print_settings
from punchboard._core.diagnostics import Location, Log
from punchboard._core.files import write_whole

# The gauges read up to 6 mm, and the targets have room to move this far.
_WIDEST_OFFSET = 8.0


def calibrate(
    output: PathLike | None = None,
    *,
    paper: str = "a4",
    sides: str = "duplex",
    back_offset: tuple[float, float] = (0, 0),
) -> BuildResult:
    """Write `calibration.pdf` into the folder `output`, by default `output/calibration`."""
    from punchboard._compose.calibration import SMALLEST_SIDE, calibration_pages
    from punchboard._render.pdf.document import PdfInfo, render_pdf

    log = Log()
    settings = print_settings(
        log, paper=paper, sides=sides, back_offset=back_offset, margin=_WIDEST_OFFSET
    )
    if not settings.is_duplex:
        message = "only back pages can be offset; use --sides duplex or duplex-short"
        log.error(Location("--sides"), message)
    if min(settings.paper) < SMALLEST_SIDE:
        message = f"the gauges need {SMALLEST_SIDE:g} mm each way; use --paper a4 or letter"
        log.error(Location("--paper"), message)
    log.raise_if_failed()

    pages = calibration_pages(
        settings.paper, settings.advice, settings.flips_sideways, settings.back_offset
    )
    path = (Path("output", "calibration") if output is None else Path(output)) / "calibration.pdf"
    write_whole([(path, render_pdf(pages, PdfInfo("Printer calibration", sides=settings.sides)))])
    return BuildResult((path,), len(pages), {}, log.diagnostics, settings.advice)
