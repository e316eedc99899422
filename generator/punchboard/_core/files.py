"""Reading and writing the user's files."""

import codecs
import contextlib
import errno
import os
import re
import time
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Location, Log, input_error
from punchboard._core.sources import Place, note_place
from punchboard._core.words import did_you_mean, nearest, quoted

LARGEST_TEXT_FILE = 20_000_000

_LARGEST_FILE = 200_000_000
_PARTIAL, _REPLACED = ".punchboard-partial", ".punchboard-replaced"
_ABANDONED_AFTER = 3600  # Seconds.
# What other code pages, and UTF-8, look like when they are read as Windows-1252.
_GARBLED = re.compile(
    r"[^\x00-\x7f\xa0…–—“”‘’«»]{4,}|Ã[\xa1-\xbf]|â€"  # noqa: RUF001
    r"|\w{0,20}(?:[A-Za-z][³¹¿¾£¥ƒ‡ˆ‰ŽŒŠŸ][a-z]|[£¥ƒ][a-z]{2})\w{0,20}"  # noqa: RUF001
)
# A URL, or a share on another computer.
_REMOTE = re.compile(r"[a-z][a-z0-9+.-]+://|//", re.IGNORECASE)
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


def display_path(path: Path) -> str:
    """The path as messages show it: from the working folder, if it lies below it."""
    absolute = Path(os.path.normpath(path.absolute()))
    with contextlib.suppress(ValueError):
        return str(absolute.relative_to(Path.cwd()))
    return str(absolute)


def folder_of(location: Location) -> Path:
    """The folder of a file that is being read."""
    return _folder_of(os.path.abspath(location.file))  # noqa: PTH100


@lru_cache(maxsize=64)  # Every element asks, and a path is slow to make.
def _folder_of(absolute_file: str) -> Path:
    return Path(absolute_file).parent


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, but a name that the system refuses is simply no file."""
    note_place(Place(path))
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def is_windows_device(name: str) -> bool:
    return bool(_WINDOWS_DEVICE.fullmatch(name))


def refuse_address(name: str) -> None:
    if _REMOTE.match(name.strip().replace("\\", "/")):
        raise BadValueError(
            f"{quoted(name)} is an address, and nothing is ever fetched; "
            "save the file beside the game, and give its name"
        )


def local_path(name: str, folder: Path) -> Path:
    refuse_address(name)
    # Games travel between systems, so Windows separators work everywhere.
    return folder / name.strip().replace("\\", "/")


def find_file(name: str, folder: Path) -> Path:
    """The file that `name` means when it is written in a file in `folder`."""
    path = local_path(name, folder)
    if is_file(path):
        return path
    suggestion = nearest(path.name, file_names_in(path.parent), likeness=0.6)
    hint = f"; {did_you_mean(suggestion)}" if suggestion else ""
    shown = display_path(folder)
    where = "the working folder" if shown == "." else shown
    raise BadValueError(f"there is no file {quoted(name)} in {where}{hint}")


def file_names_in(folder: Path) -> list[str]:
    note_place(Place(folder, is_folder=True))
    try:
        return sorted(path.name for path in folder.iterdir() if path.is_file())
    except (OSError, ValueError):
        return []


def read_bytes(path: Path, most: int = _LARGEST_FILE) -> bytes:
    note_place(Place(path))
    try:
        if path.stat().st_size > most:
            raise BadValueError(f"{quoted(path.name)} is over the limit of {most // 10**6} MB")
        return path.read_bytes()
    except OSError as error:
        raise BadValueError(f"cannot read {quoted(path.name)}: {error.strerror}") from None


def read_text(path: Path, log: Log, encoding: str = "") -> str:
    """UTF-8, UTF-16 with a byte-order mark, or else `encoding`, which is usually Windows-1252."""
    file = display_path(path)
    try:
        data = read_bytes(path, LARGEST_TEXT_FILE)
    except BadValueError as error:
        raise input_error(Location(file), str(error)) from None

    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for attempt in ("utf-16",) if is_utf16 else ("utf-8", encoding or "cp1252"):
        with contextlib.suppress(UnicodeError):
            text = re.sub(r"\r\n?", "\n", data.decode(attempt).removeprefix("\ufeff"))
            if "\0" in text:
                continue
            if attempt == "cp1252" and not encoding:
                _warn_if_garbled(text, file, log)
            return text
    raise input_error(Location(file, 1), "this is not readable text; save it as UTF-8")


def _warn_if_garbled(text: str, file: str, log: Log) -> None:
    if found := _GARBLED.search(text):
        log.warn(
            Location(file, text.count("\n", 0, found.start()) + 1),
            f"this file is not UTF-8, and in Windows-1252 it reads {quoted(found.group())}; "
            "save it as UTF-8, or give a table's component its encoding, as encoding: cp1251",
        )


def write_whole(contents: Iterable[tuple[Path, bytes]]) -> None:
    """Write all the files or none, so that a failure leaves the last good ones in place."""
    partials: dict[Path, Path] = {}
    folders: set[Path] = set()
    path = Path()
    try:
        with contextlib.ExitStack() as undo:
            for number, (path, data) in enumerate(contents):
                if path.parent not in folders:
                    folders.add(path.parent)
                    create_folder(path.parent, undo)
                    _remove_abandoned_partials(path.parent)
                partials[path] = path.with_name(f".{os.getpid()}-{number}{_PARTIAL}")
                undo.callback(if_possible, partials[path].unlink)
                _write_to_disk(partials[path], data, path)
            last = path
            for path, partial in partials.items():
                if path != last:
                    _make_way(path, partial.with_suffix(_REPLACED), undo)
                partial.replace(path)
            undo.pop_all()
    except OSError as error:
        raise input_error(
            Location(display_path(path)),
            f"cannot write the file: {error.strerror}; "
            "close it if it is open, or choose another folder",
        ) from None
    for partial in partials.values():
        if_possible(partial.with_suffix(_REPLACED).unlink)


def create_folder(folder: Path, undo: contextlib.ExitStack) -> None:
    """With any that are missing on the way to it."""
    for each in (*reversed(folder.parents), folder):
        if not each.is_dir():
            if each.is_file():
                raise NotADirectoryError(errno.ENOTDIR, f"{quoted(each.name)} is not a folder")
            each.mkdir(exist_ok=True)
            undo.callback(if_possible, each.rmdir)


def if_possible(tidying: Callable[[], object]) -> None:
    with contextlib.suppress(OSError):
        tidying()


def _write_to_disk(partial: Path, data: bytes, destination: Path) -> None:
    if destination.is_dir():
        raise IsADirectoryError(errno.EISDIR, "a folder has its name")
    with partial.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _make_way(path: Path, aside: Path, undo: contextlib.ExitStack) -> None:
    """A later file may prove to be open in another program, and then this one is put back."""
    if os.path.lexists(path):
        undo.callback(if_possible, lambda: aside.replace(path))
        path.replace(aside)
    else:
        undo.callback(if_possible, path.unlink)


def _remove_abandoned_partials(folder: Path) -> None:
    """Those of a run that was killed. Newer ones may belong to a run that is still going."""
    with contextlib.suppress(OSError):
        for partial in (*folder.glob(f".*{_PARTIAL}"), *folder.glob(f".*{_REPLACED}")):
            if time.time() - partial.stat().st_mtime > _ABANDONED_AFTER:
                partial.unlink()
