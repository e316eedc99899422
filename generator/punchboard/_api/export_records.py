"""An export's files, with the record by which the next one clears away those that are stale."""

import contextlib
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from punchboard._core.files import write_whole
from punchboard._export.order import Export

_FORMAT = 1

_Entries = dict[str, dict[str, Any]]  # By file name.


def write_export(export: Export, record: Path) -> tuple[Path, ...]:
    """A renamed card must not leave its old image among those that are sent to a shop."""
    folder, earlier = record.parent, _read(record)
    written: _Entries = {}

    def contents() -> Iterator[tuple[Path, bytes]]:
        for file in export.files:
            written[file.name] = {**file.contents, "sha256": _digest(file.data)}
            yield folder / file.name, file.data
        entries = written if export.supersedes else earlier | written
        text = json.dumps({"format": _FORMAT, "files": entries}, indent=1)
        yield record, f"{text}\n".encode()

    write_whole(contents())
    if export.supersedes:
        for name in earlier.keys() - written.keys():
            _remove_if_unedited(folder, name, earlier[name])
    return tuple(folder / name for name in written)


def _read(record: Path) -> _Entries:
    """Nothing is removed on the word of a record that cannot be read."""
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        stored = json.loads(record.read_bytes())
        if stored["format"] == _FORMAT:
            return {name: dict(entry) for name, entry in stored["files"].items()}
    return {}


def _remove_if_unedited(folder: Path, name: str, entry: dict[str, Any]) -> None:
    path = folder / name
    with contextlib.suppress(OSError, ValueError):
        is_inside = path.resolve().is_relative_to(folder.resolve())
        if is_inside and _digest(path.read_bytes()) == entry.get("sha256"):
            path.unlink()
            if path.parent != folder:
                path.parent.rmdir()  # Only if it is empty.


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
