"""Time `check` on seeded full-size Fuji maps, as ratios to loading the game in the same run.

python benchmarks/fuji_check.py [MAPS]
"""

import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from string import ascii_uppercase

import punchboard

Cell = tuple[int, int]

LANDSCAPE_CARDS = 24
VILLAGE_CARDS = 6
STEPS = ((0, 1), (0, 1), (1, 0), (-1, 0))


def pick(rng: random.Random, cells: list[Cell]) -> Cell:
    return cells[int(rng.random() * len(cells))]


def grow(rng: random.Random, cards: dict[Cell, str], roots: list[Cell], symbol: str) -> Cell:
    """Add a card beside one of the last few roots, or beside any if those are boxed in."""
    for candidates in (roots[-3:], list(cards)):
        around = [
            (row + down, column + right) for row, column in candidates for down, right in STEPS
        ]
        if free := [cell for cell in around if cell not in cards and 0 < cell[1] < 26]:
            break
    cell = pick(rng, free)
    cards[cell] = symbol
    return cell


def random_layout(seed: int) -> str:
    """All 33 terrain cards and both tokens. The start is random, so some maps cannot be won."""
    rng = random.Random(seed)
    cards = {(0, 0): "V", (0, 1): "R", (0, 2): "R"}
    trail = [(0, 2)]
    for symbol in ["L"] * LANDSCAPE_CARDS + ["H"] * (VILLAGE_CARDS - 1) + ["H4"]:
        trail.append(grow(rng, cards, trail, symbol))

    top = min(row for row, _ in cards)
    rows = range(top, max(row for row, _ in cards) + 1)
    lines = [" ".join(cards.get((row, column), ".") for column in range(26)) for row in rows]
    stretches = (trail[1:4], trail[4:7], trail[2:8], trail[8:16])
    cells = [pick(rng, stretch) for stretch in stretches]
    start, start2, *tokens = (f"{ascii_uppercase[column]}{row - top + 1}" for row, column in cells)
    markers = {"start": start, "start2": start2, "eruption": tokens}
    return f"game: fuji\nmap: {lines}\nmarkers: {markers}"


def seconds_to_load() -> float:
    started = time.perf_counter()
    punchboard.load("fuji")
    return time.perf_counter() - started


def main(maps: int) -> None:
    baseline = statistics.median(seconds_to_load() for _ in range(20))
    print(f"Loading the game, which only the first check includes: {baseline * 1000:.0f} ms (1x)")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "layout.yaml")
        for players in (2, 3, 4):
            times = []
            verdicts: Counter[str] = Counter()
            for seed in range(maps):
                path.write_text(random_layout(seed), encoding="utf-8")
                started = time.perf_counter()
                report = punchboard.check(path, players=players)
                times.append(time.perf_counter() - started)
                has_all_figures = report.verdict != "playable" or "slack" in report.figures
                verdicts[report.verdict if has_all_figures else "playable, no slack"] += 1
            median, slowest = statistics.median(times), max(times)
            print(
                f"{players} players: median {median / baseline:.1f}x ({median * 1000:.0f} ms), "
                f"slowest {slowest / baseline:.0f}x ({slowest:.2f} s), {dict(verdicts)}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
