"""A build compared with the record of the earlier ones in its folder."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from punchboard._api.selection import Selection
from punchboard._core.diagnostics import Location, Log
from punchboard._core.files import file_names_in, is_file
from punchboard._load.record import read_record, record_bytes
from punchboard._model.entries import entry_for
from punchboard._model.looks import Looks
from punchboard._model.piece import Design
from punchboard._model.record import Entry, Removal, changes


class PrintRun(NamedTuple):
    designs: Sequence[Design]
    removals: tuple[Removal, ...] | None  # None unless this is a reprint of changes.
    pdf_path: Path
    record_path: Path
    record: bytes


def plan_run(
    designs: Sequence[Design],
    selection: Selection,
    folder: Path,
    name: str,
    changed: bool,
    log: Log,
) -> PrintRun:
    """Pieces outside the selection keep their records, so a later `changed` still finds them."""
    record_path = folder / f"{name}.record.json"
    is_reprint = changed and is_file(record_path)
    held: list[Entry] = []
    if is_reprint or selection.named is not None:
        # Any other build can do without the record, and replaces one that it cannot read.
        with (log if is_reprint else Log()).catching(Location(record_path.name)):
            held = read_record(record_path)
    looks = Looks()
    wanted = [entry_for(design, looks) for design in designs]
    others = [entry for entry in held if not selection.has(entry.component, entry.item)]
    record = record_bytes([*others, *wanted])
    if not is_reprint:
        return PrintRun(designs, None, folder / f"{name}.pdf", record_path, record)

    selected = [entry for entry in held if selection.has(entry.component, entry.item)]
    missing, removals = changes(_with_current_looks(selected, designs, wanted), wanted)
    reprints = [
        design._replace(copies=copies)
        for design, copies in zip(designs, missing, strict=True)
        if copies
    ]
    return PrintRun(reprints, tuple(removals), _next_pdf(folder, name), record_path, record)


def _with_current_looks(
    held: list[Entry], designs: Sequence[Design], wanted: Sequence[Entry]
) -> list[Entry]:
    """An earlier release may have recorded the same piece with its PNG art packed afresh."""
    from punchboard._assets.bitmaps import encoded_again

    held_looks = {entry.look for entry in held}
    earlier = Looks(stand_in=cache(encoded_again))
    current = {
        earlier.of(design): entry.look
        for design, entry in zip(designs, wanted, strict=True)
        if entry.look not in held_looks
    }
    return [entry._replace(look=current.get(entry.look, entry.look)) for entry in held]


def _next_pdf(folder: Path, name: str) -> Path:
    """Each reprint has a new file, since the last one may not have been printed yet."""
    pattern = re.compile(re.escape(name) + r"-changes-([0-9]+)\.pdf", re.IGNORECASE)
    taken = [int(match[1]) for match in map(pattern.fullmatch, file_names_in(folder)) if match]
    return folder / f"{name}-changes-{max(taken, default=0) + 1}.pdf"
