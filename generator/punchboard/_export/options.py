"""The formats, and what can be chosen about each."""

from typing import NamedTuple

FORMATS = ("pdf", "svg", "png", "tts", "gamecrafter")
UNITS = ("piece", "sheet")
USUAL_DPI = 300


class ExportOptions(NamedTuple):
    format: str = "pdf"
    per: str = "piece"
    dpi: float = USUAL_DPI
    bleed: float = 0
    cut_lines: bool = False
    host: str = ""  # As typed.

    @property
    def is_on_sheets(self) -> bool:
        return self.format == "pdf" or self.per == "sheet"
