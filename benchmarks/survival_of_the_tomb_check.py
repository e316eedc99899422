"""Time `check` on seeded Tomb islands, as ratios to loading the game in the same run.

python benchmarks/survival_of_the_tomb_check.py [MAPS]
"""

import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import punchboard

GAME = "survival-of-the-tomb"
ISLAND = (0, 0, 8, 12, 12, 8, 0, 0)
SPECIAL_TILES = "SSSRRBBYY"


def dealt_island(rng: random.Random) -> list[str]:
    tiles = list(SPECIAL_TILES + "~" * 8 + "N" * 23)
    rng.shuffle(tiles)
    return ["".join(tiles.pop() for _ in range(width)).center(12, ".") for width in ISLAND]


def ruined_board(rng: random.Random) -> list[str]:
    """All 96 cells, most of them ravines or destroyed, so that some boards cannot be won."""
    cells = list(SPECIAL_TILES + "~" * 40 + "X" * 32 + "N" * 10 + "." * 5)
    rng.shuffle(cells)
    return ["".join(cells[first : first + 12]) for first in range(0, 96, 12)]


def seconds_to_load() -> float:
    started = time.process_time()
    punchboard.load(GAME)
    return time.process_time() - started


def main(maps: int) -> None:
    baseline = statistics.median(seconds_to_load() for _ in range(10))
    print(f"Loading the game, which only the first check includes: {baseline * 1000:.0f} ms (1x)")
    punchboard.check(f"{GAME}/great-hall")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "layout.yaml")
        for make_rows, bridges in ((dealt_island, 56), (ruined_board, 2)):
            times, farthest = [], []
            verdicts: Counter[str] = Counter()
            for seed in range(maps):
                rows = [" ".join(row) for row in make_rows(random.Random(seed))]
                text = f"game: {GAME}\nmap: {rows}\nstock: {{bridges: {bridges}}}"
                path.write_text(text, encoding="utf-8")
                started = time.process_time()
                report = punchboard.check(path)
                times.append(time.process_time() - started)
                verdicts[report.verdict] += 1
                if isinstance(cost := report.figures.get("farthest"), int):
                    farthest.append(cost)
            median, slowest = statistics.median(times), max(times)
            print(
                f"{make_rows.__name__}: median {median / baseline:.2f}x ({median * 1000:.0f} ms), "
                f"slowest {slowest / baseline:.2f}x ({slowest * 1000:.0f} ms), {dict(verdicts)}, "
                f"farthest colour: median {statistics.median(farthest or [0]):g} AP"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
