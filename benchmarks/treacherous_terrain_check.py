"""Time `check` on Treacherous Terrain, as ratios to loading the game in the same run.

python benchmarks/treacherous_terrain_check.py [DEALS]
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import punchboard

GAME = "treacherous-terrain"
TILES = ("last-well", "furnace", "bone-ridge", "hot-spring")


def seconds_to_load() -> float:
    started = time.process_time()
    punchboard.load(GAME)
    return time.process_time() - started


def timed_check(layout: str | Path) -> tuple[punchboard.Report, float]:
    started = time.process_time()
    report = punchboard.check(layout)
    return report, time.process_time() - started


def random_deal(seed: int) -> str:
    rng = random.Random(seed)
    row = sorted(TILES, key=lambda _: rng.random())
    return " ".join(f"{tile}@{int(rng.random() * 4) * 90}" for tile in row)


def main(deals: int) -> None:
    baseline = statistics.median(seconds_to_load() for _ in range(20))
    print(f"Loading the game: {baseline * 1000:.0f} ms of CPU (1x)")

    def ratio(seconds: float) -> str:
        return f"{seconds / baseline:.0f}x ({seconds:.2f} s)"

    report, seconds = timed_check(GAME)
    print(f"{report.figures['deals']} deals, the worst and the bundled layouts: {ratio(seconds)}")

    times, floors, gaps = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "layout.yaml")
        for seed in range(deals):
            path.write_text(f"game: {GAME}\ntiles: {random_deal(seed)}\n", encoding="utf-8")
            report, seconds = timed_check(path)
            bounds = report.figures["odds_bounds"]
            assert isinstance(bounds, list)
            times.append(seconds)
            floors.append(bounds[0])
            gaps.append(bounds[1] - bounds[0])
    print(f"One deal: median {ratio(statistics.median(times))}, slowest {ratio(max(times))}")
    print(f"Odds of at least: median {statistics.median(floors):.4f}, lowest {min(floors):.4f}")
    print(f"Gap between the bounds: median {statistics.median(gaps):.5f}, widest {max(gaps):.5f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 30)
