"""A table with no game file, as the game file that would print it with the default face."""

from pathlib import Path

from punchboard._core.diagnostics import Location, Log
from punchboard._core.files import display_path
from punchboard._load.lookup import WORKBOOK_SUFFIXES
from punchboard._load.yaml_tree import Node, Scalar, Table


def game_for_table(path: Path, log: Log) -> Node:
    """A component for the table, or one for each of a workbook's sheets."""
    location = Location(display_path(path), 1)

    def mapping(entries: dict[str, Node]) -> Table:
        return Table(location, entries, dict.fromkeys(entries, location))

    def component(**keys: str) -> Table:
        return mapping({key: Scalar(text, location, style='"') for key, text in keys.items()})

    components: dict[str, Node] = {path.stem: component(items=path.name)}
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        from punchboard._load.tables.workbooks import Workbook

        sheets = [sheet.name for sheet in Workbook(path, log).sheets_to_print()]
        names = sheets if len(sheets) > 1 else [path.stem]
        components = {
            name: component(items=path.name, sheet=sheet)
            for name, sheet in zip(names, sheets, strict=True)
        }
    return mapping({"components": mapping(components)})
