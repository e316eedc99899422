"""Finding games and layouts: the user's files first, then the bundled ones."""

import re
from pathlib import Path

from punchboard._core.diagnostics import BadValueError
from punchboard._core.files import display_path, file_names_in, is_file, local_path, refuse_address
from punchboard._core.words import listed, nearest, quoted

GAME_FILE = "game.yaml"
YAML_SUFFIXES = (".yaml", ".yml")
CSV_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
TABLE_SUFFIXES = (*CSV_SUFFIXES, *WORKBOOK_SUFFIXES)
UNREAD_TABLES = (".xls", ".xlsb", ".numbers")


def bundled_root() -> Path:
    """A wheel carries the kits inside the package; a checkout keeps them at its top level."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "_bundled"
    return installed if installed.is_dir() else package.parents[1]


def bundled_games() -> dict[str, Path]:
    paths = sorted((bundled_root() / "components").glob(f"*/{GAME_FILE}"))
    return {path.parent.name: path for path in paths}


def bundled_layouts(game: str = "*") -> dict[str, Path]:
    paths = sorted((bundled_root() / "layouts").glob(f"{game}/*.yaml"), key=lambda path: path.parts)
    return {f"{path.parent.name}/{path.stem}": path for path in paths}


def bundled_name_of(game_file: Path) -> str | None:
    names = {path.resolve(): name for name, path in bundled_games().items()}
    return names.get(game_file.resolve())


def layouts_of(game_file: Path) -> dict[str, Path]:
    """A bundled game's layouts, or those in the `layouts` folder beside anyone else's."""
    if name := bundled_name_of(game_file):
        return bundled_layouts(name)
    return {display_path(path): path for path in _yaml_files_in(game_file.parent / "layouts")}


def templates_of(game_file: Path) -> list[Path]:
    return _yaml_files_in(game_file.parent / "templates")


def find_layout(name: str, folder: Path) -> Path:
    refuse_address(name)
    return _find(name, folder, bundled_layouts(), "layout")


def find_layouts(name: str, folder: Path) -> list[Path]:
    """One layout, or all of those in a folder."""
    path = local_path(name, folder)
    if paths := _yaml_files_in(path):
        return paths
    if file_names_in(path):
        raise BadValueError(f"the folder {quoted(name)} holds no YAML file")
    return [find_layout(name, folder)]


def find_game(name: str, folder: Path) -> Path:
    return _find(name, folder, bundled_games(), "game")


def find_game_or_layout(name: str, folder: Path) -> Path:
    if name.lower().endswith(TABLE_SUFFIXES):
        raise BadValueError("a table has no setup to check; name a layout or a game")
    return _find(name, folder, bundled_games() | bundled_layouts(), "layout or game")


def unread_table(path: Path) -> BadValueError:
    return BadValueError(f"cannot read {quoted(path.name)}; save it as CSV, TSV, XLSX, ODS or YAML")


def _yaml_files_in(folder: Path) -> list[Path]:
    """In order, with `map-2` before `map-10`."""
    names = [name for name in file_names_in(folder) if name.lower().endswith(YAML_SUFFIXES)]
    names.sort(key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(20), name))
    return [folder / name for name in names]


def _find(name: str, folder: Path, bundled: dict[str, Path], what: str) -> Path:
    portable_name = name.replace("\\", "/")
    path = folder / portable_name
    if path.suffix.lower() in UNREAD_TABLES:
        raise unread_table(path)
    for candidate in (path, path / GAME_FILE):
        if is_file(candidate):
            return candidate
    if portable_name in bundled:
        return bundled[portable_name]

    beside = [
        (Path(portable_name).parent / file).as_posix()
        for file in file_names_in(path.parent)
        if file.lower().endswith((*YAML_SUFFIXES, *TABLE_SUFFIXES))
    ]
    suggestion = nearest(portable_name, [*bundled, *beside], likeness=0.6)
    if suggestion:
        raise BadValueError(
            f"there is no {what} {quoted(name)}; did you mean {quoted(suggestion)}?"
        )
    folder_hint = "" if what == "layout" else f"a folder that holds {GAME_FILE}, "
    raise BadValueError(
        f"there is no {what} {quoted(name)}; give a YAML file, {folder_hint}"
        f"or a bundled name such as {listed(list(bundled)[:3], 'or')}"
    )
