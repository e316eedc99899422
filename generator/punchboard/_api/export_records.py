"""An export's files, with the record by which the next one clears away those that are stale."""

import contextlib
import hashlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from punchboard._core.diagnostics import Location, Log, input_error
from punchboard._core.files import display_path, is_file, write_whole
from punchboard._core.words import quoted, some
from punchboard._export.names import as_compared
from punchboard._export.order import Export, File

_FORMAT = 1

Entry = dict[str, Any]
_Entries = dict[str, Entry]  # By file name.


def write_export(
    export: Export, record: Path, is_asked_for: Callable[[Entry], bool], log: Log
) -> tuple[Path, ...]:
    """A renamed card must not leave its old image among those that are sent to a shop."""
    folder, earlier = record.parent, _read(record)
    of_others = _names_in_other_records(record)
    exported = of_others | set(map(as_compared, earlier))
    written: _Entries = {}

    def contents() -> Iterator[tuple[Path, bytes]]:
        for file in export.files:
            if as_compared(file.name) not in exported:
                _require_free(folder, file)
            written[file.name] = {**file.contents, "sha256": _digest(file.data)}
            yield folder / file.name, file.data
        # Stale files stay on record until they are gone, in case this run is cut short.
        yield record, _text(_without(earlier, written) | written)

    write_whole(contents())
    unwritten = _without(earlier, written)
    stale = {name: entry for name, entry in unwritten.items() if is_asked_for(entry)}
    if export.supersedes and stale:
        left = _clear_away(folder, stale, written, of_others)
        write_whole([(record, _text(_without(unwritten, stale) | left | written))])
        if left:
            log.warn(
                Location(display_path(folder)),
                f"this export no longer has {some([quoted(name) for name in left])}; a file that "
                "was changed, is open or is another game's too is kept, so move or delete it",
            )
    return tuple(folder / name for name in written)


def _without(entries: _Entries, others: _Entries) -> _Entries:
    return {name: entry for name, entry in entries.items() if name not in others}


def _require_free(folder: Path, file: File) -> None:
    """The folder may be the game's own, with art or notes under the same names."""
    path = folder / file.name
    if is_file(path) and _digest_of(path) != _digest(file.data):
        raise input_error(
            Location(display_path(path)),
            "no export is on record as having written this file, so it is not overwritten; "
            "move it, or choose another folder with -o",
        )


def _clear_away(folder: Path, stale: _Entries, written: _Entries, of_others: set[str]) -> _Entries:
    """Gives those that are still there."""
    twins = {as_compared(name): folder / name for name in written}
    left = {}
    for name, entry in stale.items():
        path, twin = folder / name, twins.get(as_compared(name))
        # On a case-blind file system, the old name can mean a file that was just written.
        if not _is_file_in(folder, path) or (twin and path.samefile(twin)):
            continue
        if as_compared(name) not in of_others and _digest_of(path) == entry.get("sha256"):
            with contextlib.suppress(OSError):
                path.unlink()
                if path.parent != folder:
                    path.parent.rmdir()  # Only if it is empty.
        if is_file(path):
            left[name] = entry
    return left


def _is_file_in(folder: Path, path: Path) -> bool:
    return is_file(path) and path.resolve().is_relative_to(folder.resolve())


def _names_in_other_records(record: Path) -> set[str]:
    with contextlib.suppress(OSError):
        others = [each for each in record.parent.glob("*.record") if _is_other(each, record)]
        return {as_compared(name) for other in others for name in _read(other)}
    return set()


def _is_other(one: Path, record: Path) -> bool:
    return as_compared(one.name) != as_compared(record.name)


def _read(record: Path) -> _Entries:
    """Nothing is removed on the word of a record that cannot be read."""
    faults = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
    with contextlib.suppress(*faults):
        stored = json.loads(record.read_bytes())
        if stored["format"] == _FORMAT:
            return {name: dict(entry) for name, entry in stored["files"].items()}
    return {}


def _text(entries: _Entries) -> bytes:
    return f"{json.dumps({'format': _FORMAT, 'files': entries}, indent=1)}\n".encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _digest_of(path: Path) -> str:
    with contextlib.suppress(OSError):
        return _digest(path.read_bytes())
    return ""
