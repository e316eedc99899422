"""The files of a new game, by their paths in its folder."""

import posixpath
import re
from pathlib import Path

from punchboard._api.starting.titles import as_yaml, without_markup
from punchboard._load.lookup import GAME_FILE, YAML_SUFFIXES, bundled_games, bundled_layouts

Files = dict[str, bytes]

_STARTER = Path(__file__).with_name("starter_files")
_STAND_IN_TITLE = "Island Post"


def starter_files(title: str, is_printable: bool) -> Files:
    files = _files_in(_STARTER)
    game = _with_value(files[GAME_FILE], "name", f"&name {as_yaml(title)}")
    if not is_printable:
        game = _with_value(game, "  title", f"{_STAND_IN_TITLE}  # or *name, given a font for it")
    elif (escaped := without_markup(title)) != title:
        game = _with_value(game, "  title", f"{as_yaml(escaped)}  # the name, kept from markup")
    return {**files, GAME_FILE: game}


def kit_files(kit: str, title: str | None) -> Files:
    """A bundled kit and its layouts, which name each other and nothing that is bundled."""
    files = _files_in(bundled_games()[kit].parent)
    if title is not None:
        files[GAME_FILE] = _with_value(files[GAME_FILE], "name", as_yaml(title))

    for layout, path in bundled_layouts(kit).items():
        copy = f"layouts/{path.name}"
        for file, data in files.items():
            if file.endswith(YAML_SUFFIXES):
                files[file] = _with_name_replaced(data, layout, path_between(file, copy))
        files[copy] = _with_value(path.read_bytes(), "game", path_between(copy, GAME_FILE))
    return files


def path_between(file: str, target: str) -> str:
    """How one of the game's files names another."""
    return posixpath.relpath(f"/{target}", posixpath.dirname(f"/{file}"))


def _files_in(folder: Path) -> Files:
    """Only their bytes, so that a read-only installation still gives files that can be edited."""
    paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


# YAML is edited as text, which keeps its comments and its formatting.
def _with_value(source: bytes, key: str, value: str) -> bytes:
    """`key` has its indentation, and its value fills the rest of its line."""
    line = f"{key}: {value}".encode()
    return re.sub(f"(?m)^{key}:.*".encode(), lambda _: line, source, count=1)


def _with_name_replaced(source: bytes, old: str, new: str) -> bytes:
    whole_name = rf"(?<![\w/-]){re.escape(old)}(?![\w/-]|\.\w)"
    return re.sub(whole_name.encode(), lambda _: new.encode(), source)
