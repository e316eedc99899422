"""Time `check` on huge Biomes boards, as ratios to checking the starting V in the same run.

python benchmarks/biomes_check.py [SIDE]
"""

import random
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

import punchboard
from punchboard._core.grid import Cell, Grid
from punchboard._games.biomes.wedge import Wedge

KIT = Path(__file__).parents[1] / "components" / "biomes"
Tiles = dict[Cell, str]


def copy_with_deep_stacks(folder: Path, tiles_per_row: int) -> None:
    terrain = Path(shutil.copytree(KIT, folder / "kit"), "terrain.csv")
    text = terrain.read_text(encoding="utf-8")
    text = re.sub(r"(?m)^(\w+,\w+),\d+", rf"\1,{tiles_per_row}", text)
    terrain.write_text(text, encoding="utf-8")


def boards(side: int) -> dict[str, Tiles]:
    rng, grid = random.Random(0), Grid("hex-flat")
    camp = Cell(side - 1, side // 2)
    wedge = Wedge(camp, grid)
    cells = [Cell(row, column) for row in range(side) for column in range(side)]
    full = {cell: rng.choice("FWGDM") for cell in cells if cell in wedge}
    full |= {camp: "C", wedge.cell_at(1, 1): "F"}
    top = Cell(0, camp.column)
    ring = dict.fromkeys(grid.neighbours(Cell(1, camp.column)), "L")
    lakes = {cell: "L" for cell in full if cell.row == side // 2 and cell.column % (side - 1)}
    start = {cell: full[cell] for cell in (camp, *grid.neighbours(camp)) if cell in full}
    holed = {cell: tile for cell, tile in full.items() if cell.row % 2 or cell.column % 2 == 0}
    return {
        "start": start,
        "full": full,
        "full of holes": holed | start,
        "far exit": full | lakes | {top: "X"},
        "exit in a ring of lakes": full | ring | {Cell(1, camp.column): "X"},
    }


def main(side: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        copy_with_deep_stacks(Path(folder), side * side // 4)
        path = Path(folder, "layout.yaml")
        baseline = 0.0
        for name, tiles in boards(side).items():
            rows = [
                " ".join(tiles.get(Cell(row, column), ".") for column in range(side))
                for row in range(side)
            ]
            path.write_text(f"game: kit\nplayers: 5\nmap: {rows}", encoding="utf-8")
            started = time.process_time()
            report = punchboard.check(path)
            seconds = time.process_time() - started
            baseline = baseline or seconds
            codes = [problem.code for problem in report.problems]
            print(
                f"{name}, {len(tiles)} tiles: {seconds / baseline:.1f}x ({seconds:.2f} s), "
                f"{report.verdict} {codes or ''}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
