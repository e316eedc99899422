"""Fuji layouts built in memory, on a kit with cards to spare."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from punchboard._api.games import read_definition
from punchboard._core.diagnostics import Log
from punchboard._core.grid import Cell
from punchboard._games.fuji import RULESET
from punchboard._model.layout import Layout, Tile
from punchboard._solve.budget import USUAL_STEPS, Budget
from punchboard._solve.judge import judge

# P and Q have one requirement in two spellings, and no die meets Z's.
KIT = """
players: {min: 2, max: 4, default: 3}
constants: {dice_colors: [blue, yellow, pink], move_range: %d}
components:
  volcano: {count: 9}
  rubble: {count: 9}
  village:
    items:
      - {id: plain, count: 20}
      - {id: odd, count: 9, requirement: odd}
  landscape:
    items:
      - {id: plain, count: 9999}
      - {id: odd, count: 20, requirement: odd}
      - {id: twin, count: 20, requirement: 1 or 3 or 5}
      - {id: even, count: 20, requirement: even}
      - {id: pink, count: 20, requirement: pink}
  dice:
    kind: die
    size: 16
    count: 24
    faces: [blue 1, yellow 2, blue 3, yellow 4, blue 5, yellow 6]
setup:
  ruleset: fuji
  legend:
    V: volcano
    R: rubble
    L: landscape
    H: village
    P: landscape/odd
    Q: landscape/twin
    E: landscape/even
    Z: landscape/pink
    I: village/odd
"""


@cache
def roomy_kit(move_range):
    log = Log()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        path.write_text(KIT % move_range, encoding="utf-8")
        game = read_definition(path, log)
    log.raise_if_failed()
    return game


def tiles_of(game, rows):
    return {
        Cell(row, column): Tile(game.setup.legend[name], 0, game.location)
        for row, line in enumerate(rows.split("/"))
        for column, name in enumerate(line.split())
        if name != "."
    }


def layout_of(rows, players, options=(), move_range=3, **markers):
    """Rows are joined by `/`, and each marker's cells by spaces."""
    game = roomy_kit(move_range)
    placed = {name: tuple(map(Cell.from_name, cells.split())) for name, cells in markers.items()}
    return replace(
        Layout.bare(game, game.setup, players),
        tiles=tiles_of(game, rows),
        markers={name: cells for name, cells in placed.items() if cells},
        options=frozenset(options),
    )


def verdict_on(layout, steps=USUAL_STEPS):
    return judge(layout, RULESET, Budget(steps))
