"""A workbook's sheets, as its reader found them."""

import io
import zipfile
from dataclasses import dataclass, field

from punchboard._core.diagnostics import BadValueError
from punchboard._load.tables.rows import MOST_CELLS, MOST_ROWS

_LARGEST_UNPACKED = 50_000_000
_MOST_COLUMNS = 1000
_PICTURES = (".png", ".jpg", ".jpeg")

Place = tuple[int, int]  # Row and column, from 1.


@dataclass
class Sheet:
    name: str
    is_hidden: bool = False
    cells: dict[Place, str] = field(default_factory=dict)  # Those that show something.
    merged: dict[Place, str] = field(default_factory=dict)  # Under one from a row above.
    uncalculated: list[Place] = field(default_factory=list)
    dates: dict[Place, bool] = field(default_factory=dict)  # Whether each shows its year.

    def put(self, place: Place, text: str) -> None:
        if not text:
            return
        row, column = place
        if row > MOST_ROWS or column > _MOST_COLUMNS or len(self.cells) > MOST_CELLS:
            raise BadValueError(
                f"a sheet is limited to {MOST_ROWS:,} rows, {_MOST_COLUMNS:,} columns and "
                f"{MOST_CELLS:,} cells"
            )
        self.cells[place] = text

    def merge_down(self, top: Place, last_row: int) -> None:
        """A cell that is merged over several items belongs to each of them."""
        first_row, column = top
        for row in range(first_row + 1, min(last_row, MOST_ROWS) + 1 if top in self.cells else 0):
            self.merged[row, column] = self.cells[top]
            if len(self.merged) > MOST_CELLS:
                raise BadValueError(f"a sheet is limited to {MOST_CELLS:,} merged cells")


def unpacked(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = (part for part in archive.infolist() if not part.filename.lower().endswith(_PICTURES))
    if sum(part.file_size for part in parts) > _LARGEST_UNPACKED:
        raise BadValueError(f"a workbook is limited to {_LARGEST_UNPACKED // 10**6} MB unpacked")
    return archive
