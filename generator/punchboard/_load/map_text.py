"""A layout's `map`, and the names of its cells."""

import difflib
from collections.abc import Collection, Mapping

from punchboard._core.diagnostics import BadValueError, Location, Log
from punchboard._core.grid import Cell, Grid
from punchboard._core.words import counted, listed, nearest, quoted, unknown
from punchboard._load.legend import EMPTY, TO_FILL
from punchboard._load.yaml_tree import Node, Scalar, Sequence
from punchboard._model.layout import Tile
from punchboard._model.setup import Symbol

LONGEST_SIDE = 100

_HOW_TO_FILL = "run punchboard generate on this file, or fill it in yourself"
_MAP_HINT = "write map: | and then one row of symbols on each line"


def read_map(
    node: Node, legend: Mapping[str, Symbol], grid: Grid, log: Log
) -> dict[Cell, Tile | None]:
    """The pieces in reading order. None is a cell whose symbol has been reported."""
    rows = _rows(node, log)
    if len(rows) > LONGEST_SIDE or any(len(text.split()) > LONGEST_SIDE for text, _ in rows):
        log.error(node.location, f"a map has at most {LONGEST_SIDE} rows and columns")
        raise log.failure()

    tiles: dict[Cell, Tile | None] = {}
    unfilled: list[tuple[Cell, Location]] = []
    for row, (text, location) in enumerate(rows):
        if not text.strip():
            log.warn(location, f"this blank line counts as row {row + 1}; write . or remove it")
        for column, word in enumerate(text.split()):
            if word == EMPTY:
                continue
            cell = Cell(row, column)
            tiles[cell] = None
            if word.partition("@")[0] == TO_FILL and TO_FILL not in legend:
                unfilled.append((cell, location))
            else:
                with log.catching(location):
                    tiles[cell] = _tile(word, cell, legend, grid, location)
    for cell, location in unfilled[:1]:
        others = f", like {counted(len(unfilled) - 1, 'other cell')}" if unfilled[1:] else ""
        log.error(location, f"{cell} is still to be filled (?){others}; {_HOW_TO_FILL}")
    return tiles


def map_extent(node: Node) -> tuple[int, int]:
    """The rows and columns of a map that `read_map` has accepted."""
    rows = _rows(node, Log())
    return len(rows), max((len(text.split()) for text, _ in rows), default=0)


def parse_cell(name: str, occupied: Collection[Cell], grid: Grid) -> Cell:
    """The cell called `name`, which must hold a piece."""
    if name == TO_FILL:
        raise BadValueError(f"its cell is still to be chosen (?); {_HOW_TO_FILL}")
    cell = Cell.from_name(name)
    if cell is not None and cell in occupied:
        return cell
    if cell is None:
        # Common slips: l or I for 1, and O for 0.
        mended = name[:1] + name[1:].translate(str.maketrans("lIOo", "1100"))
        suggestion = nearest(mended, map(str, occupied), likeness=0)
        fault = f"{quoted(name)} is not a cell's name, which is a column and a row such as A1"
        if len(name.replace(",", " ").split()) > 1:
            raise BadValueError(f"{fault}; list several in brackets, as [F1, E2]")
    else:
        suggestion = _nearest_occupied(cell, occupied, grid)
        fault = f"there is no piece on {quoted(name)}"
    raise BadValueError(f"{fault}; did you mean {quoted(suggestion)}?" if suggestion else fault)


def _nearest_occupied(wanted: Cell, occupied: Collection[Cell], grid: Grid) -> str | None:
    """A neighbour, or the same name without a stray last digit, or else the closest cell."""

    def remoteness(cell: Cell) -> float:
        return 1.5 if str(cell) == str(wanted)[:-1] else grid.distance(wanted, cell)

    return str(min(occupied, key=remoteness)) if occupied else None


def _rows(node: Node, log: Log) -> list[tuple[str, Location]]:
    if isinstance(node, Sequence) and all(isinstance(row, Scalar) for row in node.entries):
        return [(row.text, row.location) for row in node.entries if isinstance(row, Scalar)]
    if not isinstance(node, Scalar):
        log.error(node.location, _MAP_HINT)
        raise log.failure()
    if node.style == ">" or (node.line_count > 1 and "\n" not in node.text):
        log.error(node.location, f"YAML joins these rows into one line; {_MAP_HINT}")
        raise log.failure()

    lines = list(enumerate(node.text.rstrip().split("\n"), start=1))
    while lines and not lines[0][1].strip():
        del lines[0]
    if node.style != "|":
        return [(text, node.location) for _, text in lines]
    start = node.location.line or 0
    return [(text, Location(node.location.file, start + offset)) for offset, text in lines]


def _tile(
    word: str, cell: Cell, legend: Mapping[str, Symbol], grid: Grid, location: Location
) -> Tile:
    name, is_turned, degrees = word.partition("@")
    if name not in legend:
        raise BadValueError(_unknown_symbol(name, cell, legend))

    turns = [str(turn) for turn in range(0, 360, grid.turn_step)]
    if is_turned and degrees not in turns:
        likely = difflib.get_close_matches(degrees, turns, n=1)
        hint = f"; did you mean '{name}@{likely[0]}'?" if likely else ""
        raise BadValueError(
            f"{quoted(word)} at {cell}: on this grid a piece turns by {listed(turns, 'or')}{hint}"
        )
    return Tile(legend[name], int(degrees or 0), location)


def _unknown_symbol(name: str, cell: Cell, legend: Mapping[str, Symbol]) -> str:
    meanings = ", ".join(f"{symbol.name} {symbol.label}" for symbol in legend.values())
    by_label = {symbol.label: symbol.name for symbol in reversed(list(legend.values()))}
    label = nearest(name, by_label, likeness=0.7)
    if label is not None and nearest(name, legend, likeness=1) is None:
        message = f"unknown symbol {quoted(name)} at {cell}; did you mean '{by_label[label]}'?"
    elif nearest(name, legend) is not None:
        message = unknown("symbol", name, legend, f"at {cell}")
    else:
        message = f"unknown symbol {quoted(name)} at {cell}."
    if len(name) > 1 and all(letter in legend or letter == EMPTY for letter in name):
        message += " Put a space between symbols."
    return f"{message} The symbols are: {meanings}"
