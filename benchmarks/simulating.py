"""Simulate each bundled game with one worker and with two, and watch the memory.

python benchmarks/simulating.py

Times are clock times of whole calls to `simulate`, with reading the layout and starting the
workers. The best of three counts.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import punchboard

GAMES = {
    "fuji/ridge": 5_000,
    "fuji/foothills": 5_000,
    "treacherous-terrain/first-expedition": 3_000,
    "traps-and-treasures/quick-raid": 3_000,
    "survival-of-the-tomb/great-hall": 600,
    "biomes/wide-v": 1_500,
}
TRIES = 3
MEMORY_FACTORS = (0.2, 2, 6)


def peak_megabytes(layout: str, games: int) -> float:
    """With one worker, so that both the playing and the tallying are in this process."""
    import resource

    punchboard.simulate(layout, games=games, jobs=1)
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def compare_memory(layout: str, games: int) -> None:
    counts = [round(games * factor) for factor in MEMORY_FACTORS]
    with ProcessPoolExecutor(2, get_context("spawn"), max_tasks_per_child=1) as fresh_processes:
        peaks = list(fresh_processes.map(partial(peak_megabytes, layout), counts))
    figures = (
        f"{count:6,} games {peak:.1f} MB {peak / peaks[0]:.2f}×"
        for count, peak in zip(counts, peaks, strict=True)
    )
    print(f"{layout:38}", *figures, sep="  ", flush=True)


def seconds_for(layout: str, games: int, jobs: int) -> float:
    started = time.perf_counter()
    punchboard.simulate(layout, games=games, jobs=jobs)
    return time.perf_counter() - started


def compare_workers(layout: str, games: int) -> None:
    times = [[seconds_for(layout, games, jobs) for jobs in (1, 2)] for _ in range(TRIES)]
    alone, paired = map(min, zip(*times, strict=True))
    print(
        f"{layout:38}  {games:6,} games  one worker {games / alone:5,.0f}/s  "
        f"two {games / paired:5,.0f}/s  {alone / paired:.2f}×",
        flush=True,
    )


def main() -> None:
    # Memory comes first, as a new process starts from its parent's peak. Windows gives no peak.
    if sys.platform != "win32":
        for layout, games in GAMES.items():
            compare_memory(layout, games)
    for layout, games in GAMES.items():
        compare_workers(layout, games)


if __name__ == "__main__":
    main()
