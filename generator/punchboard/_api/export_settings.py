"""Export options, checked against one another."""

from punchboard._core.diagnostics import BadValueError, Location, Log
from punchboard._core.words import listed
from punchboard._export.options import FORMATS, UNITS, USUAL_DPI, ExportOptions
from punchboard._impose.settings import PAPERS, PrintSettings
from punchboard._model import values

_IMAGES = ("svg", "png")
_COARSEST_DPI, _FINEST_DPI = 10, 1200
_WIDEST_BLEED = 25


def export_options(
    log: Log,
    *,
    format: str,
    per: str | None,
    dpi: float | None,
    bleed: float | None,
    cut_lines: bool,
    host: str | None,
    has_layout: bool,
    changed: bool,
) -> ExportOptions:
    chosen = "pdf"
    with log.catching(Location("--format")):
        chosen = values.choice("format", FORMATS)(format)
        for flag, is_given, formats in (
            ("--per", per is not None, _IMAGES),
            ("--dpi", dpi is not None, _IMAGES),
            ("--bleed", bleed is not None, _IMAGES),
            ("--cut-lines", cut_lines, _IMAGES),
            ("--host", host is not None, ("tts",)),
            ("--layout", has_layout, ("tts",)),
            ("--changed", changed, ("pdf",)),
        ):
            if is_given and chosen not in formats:
                message = f"this is for --format {listed(formats, 'or')}, not {chosen}"
                log.error(Location(flag), f"{message}; leave it out")

    unit = "piece"
    with log.catching(Location("--per")):
        unit = values.choice("value", UNITS)(per or ("sheet" if cut_lines else "piece"))
    with log.catching(Location("--dpi")):
        _require_within(dpi, _COARSEST_DPI, _FINEST_DPI, "dots per inch")
    with log.catching(Location("--bleed")):
        _require_within(bleed, 0, _WIDEST_BLEED, "mm")
        if bleed is not None and unit == "sheet":
            raise BadValueError("on sheets, each component's own bleed is used; set that instead")
    if host is not None and not host.strip():
        log.error(Location("--host"), "this is blank; give the address of a web folder")
    if cut_lines and unit == "piece":
        log.error(Location("--cut-lines"), "cut lines come with sheets; write --per sheet")
    return ExportOptions(
        format=chosen,
        per=unit if chosen in _IMAGES else "piece",
        dpi=dpi or USUAL_DPI,
        bleed=bleed or 0,
        cut_lines=cut_lines,
        host=host or "",
    )


def warn_of_idle_options(options: ExportOptions, settings: PrintSettings, log: Log) -> None:
    """`--sides fronts` leaves the backs out of any format."""
    if options.is_on_sheets:
        return
    mend = "add --per sheet, or leave it out" if options.format in _IMAGES else "leave it out"
    usual = PrintSettings(PAPERS["a4"], "fronts" if settings.sides == "fronts" else "duplex")
    for name, value in vars(settings).items():
        if value != getattr(usual, name):
            flag = Location(f"--{name.replace('_', '-')}")
            log.warn(flag, f"this is for printed sheets, so it has no effect here; {mend}")


def _require_within(number: float | None, least: float, most: float, unit: str) -> None:
    if number is not None and not least <= number <= most:
        raise BadValueError(f"{number:g} is out of range; use {least} to {most} {unit}")
