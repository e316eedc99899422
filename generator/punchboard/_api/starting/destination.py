"""Choosing a new game's folder, and filling it without touching what exists."""

import contextlib
import os
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Location, input_error
from punchboard._core.files import create_folder, display_path, if_possible, is_windows_device
from punchboard._core.words import quoted
from punchboard._load.lookup import TABLE_SUFFIXES, UNREAD_TABLES, YAML_SUFFIXES

# The starter's banner has room for this many of the widest letters.
_LONGEST_TITLE = 80
# Printed files are named after the folder, with more words, and a file name ends at 255 bytes.
_MOST_BYTES = 200
# Control characters, line breaks, and bytes that were not text in the terminal.
_NOT_TEXT = ("Cc", "Zl", "Zp", "Cs")
# The other commands would take a folder with one of these for a file.
_FILE_SUFFIXES = (*YAML_SUFFIXES, *TABLE_SUFFIXES, *UNREAD_TABLES)


def folder_for(name: str) -> Path:
    """The absolute folder that `name` means, if a game can start there."""
    if "://" in name:
        raise BadValueError("this is an address; give the name of a folder to create")
    if not name.strip():
        raise BadValueError("give the game a name, as in punchboard new my-game")
    if any(unicodedata.category(character) in _NOT_TEXT for character in name):
        raise BadValueError("the name holds a control character or a line break; type it again")
    # As in every other command, a Windows separator works everywhere.
    typed = Path(name.replace("\\", "/"))
    folder = Path(os.path.realpath(typed))
    _check_title(folder.name)
    try:
        _check_is_free(typed, folder)
    except OSError as error:
        raise BadValueError(f"cannot use this folder: {error.strerror}; choose another") from None
    return folder


def create_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Create all the files or none. One that has appeared meanwhile is an error, and is kept."""
    with contextlib.ExitStack() as undo:
        for name, data in files.items():
            path = folder / name
            try:
                create_folder(path.parent, undo)
                with path.open("xb") as file:
                    undo.callback(if_possible, path.unlink)
                    file.write(data)
            except OSError as error:
                raise input_error(
                    Location(display_path(path)),
                    f"cannot create the file: {error.strerror}; choose another name or folder",
                ) from None
        undo.pop_all()


def _check_title(title: str) -> None:
    if len(title) > _LONGEST_TITLE or len(os.fsencode(title)) > _MOST_BYTES:
        raise BadValueError(
            f"the name is too long; keep it to {_LONGEST_TITLE} characters and {_MOST_BYTES} bytes"
        )
    if is_windows_device(title):
        raise BadValueError(
            f"no folder can be called {quoted(title)} on Windows; choose another name"
        )
    if (suffix := Path(title).suffix).lower() in _FILE_SUFFIXES:
        raise BadValueError(f"a new game is a folder; leave {quoted(suffix)} out of its name")


def _check_is_free(typed: Path, folder: Path) -> None:
    for path in (typed, *typed.parents, folder):
        if os.path.lexists(path) and not path.is_dir():
            what = "a file" if path.exists() else "a link that leads nowhere"
            raise BadValueError(f"{quoted(str(path))} is {what}; choose another name")
    # Hidden entries, such as .git or .venv, often come before a project's first file.
    if folder.is_dir() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
        raise BadValueError(
            "this folder is not empty, and nothing is ever overwritten; choose another name"
        )
