"""A draft as a layout file that a person can read and edit."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest

import yaml

from punchboard._core.grid import Cell
from punchboard._model.scenario import Draft

_FIRST_KEYS = ("format", "game", "name", "description", "players", "seed", "difficulty", "measured")
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_FLAGS = {"true": True, "false": False}


def layout_text(draft: Draft, comment: str = "") -> str:
    keys = dict.fromkeys([*(key for key in _FIRST_KEYS if key in draft), *draft])
    entries = {key: draft[key] for key in keys if draft[key] is not None}
    if isinstance(rows := entries.get("map"), list):
        entries["map"] = _aligned(rows)
    text = yaml.dump(
        _plain(entries), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=math.inf
    )
    return f"# {comment}\n{text}" if comment else text


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    lines = (" ".join(map(str.ljust, row, widths)).rstrip() or "." for row in rows)
    return "".join(f"{line}\n" for line in lines)


def _plain(value: object) -> object:
    """Values that were read from a file are all text, and are written back as they were typed."""
    if isinstance(value, Cell):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, str):
        return int(value) if _WHOLE_NUMBER.fullmatch(value) else _FLAGS.get(value, value)
    return value


class _Dumper(yaml.SafeDumper):
    """Rows go one to a line, and lists stay on theirs."""

    def represent_scalar(
        self, tag: str, value: str, style: str | None = None
    ) -> yaml.nodes.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def represent_list(self, data: object) -> yaml.nodes.SequenceNode:
        assert isinstance(data, list)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)


_Dumper.add_representer(list, _Dumper.represent_list)
