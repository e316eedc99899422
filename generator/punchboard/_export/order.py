"""What an exporter is given, and what it gives back."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from punchboard._core.diagnostics import Log
from punchboard._core.frozen import frozen
from punchboard._core.progress import Progress
from punchboard._export.options import ExportOptions
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.piece import Design


@frozen
class Order:
    game: Game
    designs: Sequence[Design]  # Those that were asked for, in the game's order.
    options: ExportOptions
    layout: Layout | None  # To be laid out on the table.
    folder: Path
    credits: str  # What the art's licences need to be said wherever it goes.
    log: Log
    progress: Progress


class File(NamedTuple):
    name: str  # Below the order's folder, with `/` between its parts.
    data: bytes
    contents: Mapping[str, object] = {}  # What it shows, for the folder's record.


@frozen
class Export:
    """Errors are logged before this is returned. The files may be painted as they are taken."""

    files: Iterable[File]  # The one to open comes first.
    pieces: Mapping[str, int]  # Copies by component.
    advice: str  # What to do with the files.
    pages: int = 0  # Sheets, in a format that has them.
    # Whether the last such export's files are removed, if this one was asked for and lacks them.
    supersedes: bool = True
