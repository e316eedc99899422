"""The winning line and the levels, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from punchboard._core.words import counted
from punchboard._games.traps_and_treasures.doors import SIDE_NAMES, shape_of
from punchboard._games.traps_and_treasures.dungeon import first_ring
from punchboard._games.traps_and_treasures.income import best_income, mean_income
from punchboard._games.traps_and_treasures.maps import CellFinder
from punchboard._games.traps_and_treasures.search.corridors import Depth
from punchboard._games.traps_and_treasures.table import Table

_MOST_TURNS_TOLD = 20


def line_in_words(line: Mapping[str, Any], cell_at: CellFinder) -> Iterator[str]:
    turns = line["turns"]
    for number, turn in enumerate(turns[:_MOST_TURNS_TOLD], start=1):
        deeds = [_deed_in_words(deed, cell_at) for deed in turn["deeds"]]
        yield f"turn {number}: {'; '.join(deeds) or 'wait for the right tile'}"
    if untold := len(turns[_MOST_TURNS_TOLD:]):
        yield f"{counted(untold, 'more turn')}, listed by --json, end with {line['banked']} banked"


def levels_in_words(table: Table, depth: Depth) -> Iterator[str]:
    for level in range(1, table.levels + 1):
        if level <= depth.level:
            way = f"{counted(len(depth.corridors[level - 1]), 'move')} from home"
        else:
            way = "out of reach" if depth.is_settled else "perhaps in reach"
        yield (
            f"level {level}, from ring {first_ring(table, level)}, is {way}. "
            f"{_income_in_words(table, level)}"
        )


def _income_in_words(table: Table, level: int) -> str:
    return (
        f"A fight there pays a survivor at most {best_income(table, level)} gold, "
        f"and its rows average {mean_income(table, level):g}"
    )


def _deed_in_words(deed: Mapping[str, Any], cell_at: CellFinder) -> str:
    after = deed["after"]
    if deed["deed"] == "move":
        laying = f", laying a {shape_of(deed['lay'])}" if "lay" in deed else ""
        place = f"to {cell_at(after)}" if after["level"] else "to home"
        return f"{SIDE_NAMES[deed['side']]} {place}{laying}"
    if deed["deed"] == "fight":
        result = "dies" if deed["dies"] else f"carrying {after['carried']}"
        foe = deed["monster"] or deed["card"]
        return f"fight {foe} and roll {deed['roll']} for {deed['outcome']} ({result})"
    if after["level"]:
        return f"rest, to {after['health']} health"
    return f"rest at home, with {after['banked']} banked"
