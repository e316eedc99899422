"""JSON Schemas beside a new game, and the first lines that lead an editor to them."""

import json
from functools import cache

from punchboard._api.schemas import json_schema
from punchboard._api.starting.contents import Files, path_between
from punchboard._core.diagnostics import Log
from punchboard._load.game import is_layout
from punchboard._load.lookup import YAML_SUFFIXES
from punchboard._load.yaml_tree import Table, parse_yaml

_GAME_SCHEMA = "punchboard.schema.json"
_LAYOUT_SCHEMA = "layout.schema.json"


def with_schemas(files: Files) -> Files:
    wired = {
        file: _first_line(file, data) + data if file.endswith(YAML_SUFFIXES) else data
        for file, data in files.items()
    }
    wired[_GAME_SCHEMA] = _schema(of_layout=False)
    wired[_LAYOUT_SCHEMA] = _schema(of_layout=True)
    return wired


def _first_line(file: str, data: bytes) -> bytes:
    root = parse_yaml(data.decode("utf-8"), file, Log())
    # A list of items has whatever fields its game gives it, so no schema describes it.
    if not isinstance(root, Table):
        return b""
    schema = _LAYOUT_SCHEMA if is_layout(root) else _GAME_SCHEMA
    return f"# yaml-language-server: $schema={path_between(file, schema)}\n".encode()


@cache
def _schema(of_layout: bool) -> bytes:
    """On one line, as only editors read it: indented, a game's would take 15,000."""
    return f"{json.dumps(json_schema(of_layout))}\n".encode()
