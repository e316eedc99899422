"""Maps up to the largest that is allowed, each with a game that has the pieces for it.

Each function writes its game into `folder`, and yields names and layouts that lie beside it.
"""

import random
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase

import punchboard
from punchboard._core.grid import Cell, Grid
from punchboard._games.biomes.wedge import Wedge

Maps = Iterator[tuple[str, str]]

SIDE = 100
# Shape, side, eruption tokens and start.
FUJI_MAPS = (
    ("field", SIDE, 0, "J10"),
    ("field", SIDE, 2000, "J10"),
    ("field", SIDE, 2, "B1"),
    ("field", 30, 200, "J10"),
    ("field", 11, 40, "E5"),
    ("winding trail", SIDE, 0, "J1"),
    ("winding trail", SIDE, 1000, "J1"),
)
RULES = (
    "{count: all, min: 1}",
    "{connected: walkable}",
    "{reach: all, from: all}",
    "{apart: [g, g], min: 2}",
    "{apart: [all, h], min: 90}",
    "{adjacent: all, to: h}",
    "{match: all}",
    "{fair: all, to: goal}",
    "{fair: all, to: all, within: 500}",
    "{outrun: fire, from: all, to: goal, speed: 2}",
    "{outrun: fire, from: h, to: goal, speed: 2, delay: 900}",
)
GAME_WITHOUT_RULES = """
components:
  tiles:
    front: []
    items:
      - {id: grass, count: 5000, edges: n s}
      - {id: lawn, count: 5000, edges: n e s w}
      - {id: hill, count: 500, move_cost: 2}
setup:
  legend: {g: tiles/grass, l: tiles/lawn, h: tiles/hill}
"""


def fuji(folder: Path, rng: random.Random) -> Maps:
    """Squares for four players, with the village in the far corner."""
    kit = _copy_kit("fuji", folder)
    _substitute(kit / "terrain.yaml", "items: landscape.csv", "count: 10000")
    _substitute(kit / "pieces.yaml", "count: 2\n", "count: 5000\n")
    for shape, side, tokens, start in FUJI_MAPS:
        cards = [["L"] * side for _ in range(side)]
        for row in range(1, side - 1, 2) if shape == "winding trail" else ():
            cards[row] = ["."] * side
            cards[row][-1 if row % 4 == 1 else 0] = "L"
        cards[0][0] = "V"
        cards[-1][-3:] = "HHH"
        columns = [*ascii_uppercase, *(a + b for a in "ABC" for b in ascii_uppercase)][:side]
        names = [f"{column}{row + 1}" for row in range(2, side, 2) for column in columns]
        markers = {"start": start, "eruption": rng.sample(names, tokens)}
        text = f"game: fuji-kit\nplayers: 4\nmap: {list(map(' '.join, cards))}\nmarkers: {markers}"
        yield f"Fuji, {side} × {side} {shape}, {tokens:,} tokens", text


def biomes(folder: Path, rng: random.Random) -> Maps:
    kit = _copy_kit("biomes", folder)
    _substitute(kit / "terrain.csv", r"(?m)^(\w+,\w+),\d+", rf"\1,{SIDE * SIDE // 4}")
    for name, tiles in _biomes_boards(rng).items():
        rows = [
            " ".join(tiles.get(Cell(row, column), ".") for column in range(SIDE))
            for row in range(SIDE)
        ]
        yield f"Biomes, {len(tiles):,} tiles, {name}", f"game: biomes-kit\nplayers: 5\nmap: {rows}"


def _biomes_boards(rng: random.Random) -> dict[str, dict[Cell, str]]:
    grid, camp = Grid("hex-flat"), Cell(SIDE - 1, SIDE // 2)
    wedge = Wedge(camp, grid)
    cells = [Cell(row, column) for row in range(SIDE) for column in range(SIDE)]
    full = {cell: rng.choice("FWGDM") for cell in cells if cell in wedge}
    full |= {camp: "C", wedge.cell_at(1, 1): "F"}
    ring = dict.fromkeys(grid.neighbours(Cell(1, camp.column)), "L")
    lakes = {cell: "L" for cell in full if cell.row == SIDE // 2 and cell.column % (SIDE - 1)}
    start = {cell: full[cell] for cell in (camp, *grid.neighbours(camp)) if cell in full}
    holed = {cell: tile for cell, tile in full.items() if cell.row % 2 or cell.column % 2 == 0}
    return {
        "full": full,
        "with holes": holed | start,
        "far exit": full | lakes | {Cell(0, camp.column): "X"},
        "exit ringed by lakes": full | ring | {Cell(1, camp.column): "X"},
    }


def general_rules(folder: Path, rng: random.Random) -> Maps:
    """One map, under each rule at its most demanding."""
    rows = [
        " ".join("h" if (row + column * 7) % 23 == 0 else "gl"[row % 2] for column in range(SIDE))
        for row in range(SIDE)
    ]
    for number, rule in enumerate(("", *RULES)):
        game = folder / f"rule-{number}.yaml"
        game.write_text(f"{GAME_WITHOUT_RULES}  rules: [{rule}]", encoding="utf-8")
        text = f"game: {game.name}\nmap: {rows}\nmarkers: {{fire: A1, goal: CV100}}"
        yield f"`{rule}`" if rule else f"Own game, {SIDE} × {SIDE}, no rule", text


def _copy_kit(game: str, folder: Path) -> Path:
    return shutil.copytree(punchboard.load(game).path.parent, folder / f"{game}-kit")


def _substitute(file: Path, pattern: str, replacement: str) -> None:
    text, changes = re.subn(pattern, replacement, file.read_text(encoding="utf-8"))
    if not changes:
        raise LookupError(f"the kit's {file.name} no longer has {pattern!r}")
    file.write_text(text, encoding="utf-8")
