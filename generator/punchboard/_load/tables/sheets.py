"""A workbook's sheets, as its reader found them."""

import io
import zipfile
from dataclasses import dataclass, field
from typing import NoReturn

from punchboard._core.diagnostics import BadValueError
from punchboard._load.tables.rows import MOST_CELLS, MOST_ROWS

_LARGEST_UNPACKED = 50_000_000
_MOST_COLUMNS = 1000
_PICTURES = (".png", ".jpg", ".jpeg")

Place = tuple[int, int]  # Row and column, from 1.


class SheetFullError(Exception):
    """Ends the reading of one sheet, which is at fault only if it is used."""


@dataclass
class Sheet:
    name: str
    is_hidden: bool = False
    cells: dict[Place, str] = field(default_factory=dict)  # Those that show something.
    merged: dict[Place, str] = field(default_factory=dict)  # Under one from a row above.
    uncalculated: list[Place] = field(default_factory=list)
    dates: dict[Place, bool] = field(default_factory=dict)  # Whether each shows its year.
    odd_formats: dict[str, Place] = field(default_factory=dict)  # With each one's first cell.
    fault: str = ""

    def put(self, place: Place, text: str) -> None:
        if not text:
            return
        row, column = place
        if row > MOST_ROWS or column > _MOST_COLUMNS or len(self.cells) > MOST_CELLS:
            self._give_up()
        self.cells[place] = text

    def merge_down(self, top: Place, last_row: int) -> None:
        """A cell that is merged over several items belongs to each of them."""
        first_row, column = top
        for row in range(first_row + 1, min(last_row, MOST_ROWS) + 1 if top in self.cells else 0):
            self.merged[row, column] = self.cells[top]
            if len(self.merged) > MOST_CELLS:
                self._give_up()

    def _give_up(self) -> NoReturn:
        self.fault = (
            f"a sheet is limited to {MOST_ROWS:,} rows, {_MOST_COLUMNS:,} columns and "
            f"{MOST_CELLS:,} cells"
        )
        raise SheetFullError


def unpacked(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = (part for part in archive.infolist() if not part.filename.lower().endswith(_PICTURES))
    if sum(part.file_size for part in parts) > _LARGEST_UNPACKED:
        raise BadValueError(f"a workbook is limited to {_LARGEST_UNPACKED // 10**6} MB unpacked")
    return archive
