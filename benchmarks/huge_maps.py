"""Judge the largest map there can be under each general rule, each in a process of its own.

python benchmarks/huge_maps.py

Times are ratios to reading the same map under no rule. Peak memory is not shown on Windows.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import punchboard

SIDE = 100
RULES = (
    "",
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
GAME = """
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


def write_layout(rule: str, folder: Path) -> Path:
    rows = [
        " ".join("h" if (row + column * 7) % 23 == 0 else "gl"[row % 2] for column in range(SIDE))
        for row in range(SIDE)
    ]
    (folder / "game.yaml").write_text(f"{GAME}  rules: [{rule}]", encoding="utf-8")
    layout = folder / "layout.yaml"
    layout.write_text(f"game: .\nmap: {rows}\nmarkers: {{fire: A1, goal: CV100}}", encoding="utf-8")
    return layout


def peak_memory() -> str:
    if sys.platform == "win32":
        return "?"
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6:.0f}"


def measure(rule: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        layout = write_layout(rule, Path(folder))
        started = time.process_time()
        verdict = punchboard.check(layout).verdict
        print(time.process_time() - started, verdict, peak_memory())


def main() -> None:
    baseline = 0.0
    for rule in RULES:
        output = subprocess.check_output([sys.executable, __file__, rule], encoding="utf-8")
        elapsed, verdict, megabytes = output.split()
        seconds = float(elapsed)
        baseline = baseline or seconds
        timing = f"{seconds / baseline:.0f}x ({seconds:.1f} s)"
        print(f"{rule or 'no rule':58}{verdict:12}{timing:16}{megabytes} MB")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        measure(sys.argv[1])
    else:
        main()
