"""Each bundled game with one worker and with two, and its memory as the games grow."""

import statistics
import time
from collections.abc import Iterator

import punchboard
from benchmarks import targets
from benchmarks.processes import PUNCHBOARD, WrongResultError, peak_bytes
from benchmarks.tables import Row, megabytes, ratio, table
from benchmarks.targets import LEEWAY, Target

FUJI = "fuji/ridge"
# The games in a run, and the runs with each number of workers.
SIZES = {
    FUJI: (4_000, 3),
    "biomes/wide-v": (1_500, 1),
    "treacherous-terrain/first-expedition": (3_000, 1),
    "traps-and-treasures/quick-raid": (3_000, 1),
    "survival-of-the-tomb/great-hall": (600, 1),
}
QUICK_SIZES = {FUJI: (200, 1)}
FUJI_GAMES_A_SECOND = 1_000
LEAST_GAIN = 1.7
GROWTH = 10


def measure(seed: int, quick: bool) -> Iterator[str]:
    sizes = QUICK_SIZES if quick else SIZES
    yield from table(
        ("Layout", "Games", "One worker", "Two workers", "Gain", *targets.HEADINGS),
        (speed_row(layout, games, runs, seed) for layout, (games, runs) in sizes.items()),
    )
    yield from table(
        ("Layout", "Games", "Memory", f"With {GROWTH}× the games", "Growth", *targets.HEADINGS),
        (_memory_row(layout, games // GROWTH, seed) for layout, (games, _) in sizes.items()),
    )


def speed_row(layout: str, games: int, runs: int, seed: int) -> Row:
    punchboard.simulate(layout, games=1, jobs=1)  # Or the first run alone would pay for imports.
    rates: dict[int, list[float]] = {1: [], 2: []}
    results = []
    for jobs in (1, 2) * runs:
        started = time.perf_counter()
        results.append(punchboard.simulate(layout, games=games, seed=seed, jobs=jobs))
        rates[jobs].append(games / (time.perf_counter() - started))
    if any(result.games != games or result != results[0] for result in results):
        raise WrongResultError(f"{layout} did not give one result for {games:,} games")

    alone, paired = statistics.median(rates[1]), statistics.median(rates[2])
    goals = [Target(f"gain {LEAST_GAIN}×", paired >= alone * LEAST_GAIN)]
    if layout == FUJI:
        is_met = paired >= FUJI_GAMES_A_SECOND * (1 - LEEWAY)
        goals.append(Target(f"about {FUJI_GAMES_A_SECOND:,}/s", is_met))
    figures = (f"{alone:,.0f}/s", f"{paired:,.0f}/s", ratio(paired, alone))
    return (f"`{layout}`", f"{games:,}", *figures, *targets.cells(*goals))


def _memory_row(layout: str, games: int, seed: int) -> Row:
    command = (*PUNCHBOARD, "simulate", layout, f"--seed={seed}", "--jobs=2")
    few, many = (peak_bytes((*command, f"--games={count}")) for count in (games, games * GROWTH))
    goal = Target("flat", many <= few * (1 + LEEWAY))
    figures = (megabytes(few), megabytes(many), ratio(many, few))
    return (f"`{layout}`", f"{games:,}", *figures, *targets.cells(goal))
