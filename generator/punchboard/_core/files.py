"""Reading and writing the user's files."""

import codecs
import contextlib
import errno
import os
import re
from collections.abc import Mapping
from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Location, input_error
from punchboard._core.words import nearest, quoted

_LARGEST_TEXT_FILE = 20_000_000


def display_path(path: Path) -> str:
    """The path as messages show it: from the working folder, if it lies below it."""
    absolute = Path(os.path.normpath(path.absolute()))
    with contextlib.suppress(ValueError):
        return str(absolute.relative_to(Path.cwd()))
    return str(absolute)


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, but a name that the system refuses is simply no file."""
    try:
        return path.is_file()
    except OSError:
        return False


def find_file(name: str, folder: Path) -> Path:
    """The file that `name` means when it is written in a file in `folder`."""
    # Games travel between systems, so Windows separators work everywhere.
    path = folder / name.strip().replace("\\", "/")
    if is_file(path):
        return path
    suggestion = nearest(path.name, file_names_in(path.parent), likeness=0.6)
    hint = f"; did you mean {quoted(suggestion)}?" if suggestion else ""
    raise BadValueError(f"there is no file {quoted(name)} in {display_path(folder)}{hint}")


def file_names_in(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir() if path.is_file())
    except (OSError, ValueError):
        return []


def read_text(path: Path) -> str:
    """The text of a file saved as UTF-8, as UTF-16 with a byte-order mark, or as Windows-1252."""
    location = Location(display_path(path))
    try:
        if path.stat().st_size > _LARGEST_TEXT_FILE:
            raise input_error(location, f"the file is over {_LARGEST_TEXT_FILE // 10**6} MB")
        data = path.read_bytes()
    except OSError as error:
        raise input_error(location, f"cannot read the file: {error.strerror}") from None

    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_utf16 else ("utf-8-sig", "cp1252"):
        with contextlib.suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return re.sub(r"\r\n?", "\n", text)
    raise input_error(Location(location.file, 1), "this is not readable text; save it as UTF-8")


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """Write all the files or none, so that a failure leaves the last good ones in place."""
    partials = {
        path: path.with_name(f".{os.getpid()}-{number}.punchboard-partial")
        for number, path in enumerate(contents)
    }
    try:
        for path, partial in partials.items():
            _write_to_disk(partial, contents[path], path)
        for path, partial in partials.items():
            partial.replace(path)
    except OSError as error:
        raise input_error(
            Location(display_path(path)),
            f"cannot write the file: {error.strerror}; "
            "close it if it is open, or choose another folder",
        ) from None
    finally:
        for partial in partials.values():
            with contextlib.suppress(OSError):
                partial.unlink()


def _write_to_disk(partial: Path, data: bytes, destination: Path) -> None:
    if destination.is_dir():
        raise IsADirectoryError(errno.EISDIR, "a folder has its name")
    partial.parent.mkdir(parents=True, exist_ok=True)
    with partial.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
