"""The solver's tables. Every sample and every huge map has a process of its own."""

import random
import statistics
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks import targets
from benchmarks.processes import WrongResultError, in_fresh_process
from benchmarks.processor_time import seconds_to_load_fuji
from benchmarks.solver import findings, huge_maps, other_maps
from benchmarks.solver.samples import Checked, check, fuji_sample, sample
from benchmarks.tables import Row, duration, megabytes, ratio, table
from benchmarks.targets import Target


@dataclass(frozen=True)
class Sample:
    name: str
    make: Callable[[random.Random], str]
    players: int
    count: int
    describe: Callable[[list[Checked]], str]


OTHER_SAMPLES = (
    Sample(
        "Treacherous Terrain, a deal with its odds", other_maps.terrain_deal, 2, 10, findings.odds
    ),
    Sample("Traps and Treasures, 2 players", other_maps.dungeon, 2, 200, findings.fewest_actions),
    Sample("Traps and Treasures, 4 players", other_maps.dungeon, 4, 200, findings.fewest_actions),
    Sample("The Tomb, dealt islands", other_maps.dealt_island, 4, 200, findings.farthest_colour),
    Sample("The Tomb, ruined boards", other_maps.ruined_board, 4, 200, findings.farthest_colour),
)
FUJI_MAPS_PER_FAMILY = 30
ALL_DEALS = 6144
MOST_BYTES = 500_000_000
QUICK_BUDGET = 10_000


def measure(seed: int, quick: bool) -> Iterator[str]:
    load = seconds_to_load_fuji()
    yield from (f"Loading Fuji takes {duration(load)}.", "")
    found: list[str] = []
    yield from table(
        ("Setups", "Verdicts", "Median", "To loading", "Slowest", "Memory", *targets.HEADINGS),
        _usual_rows(seed, quick, load, found),
    )
    yield from (*found, "")
    yield from table(
        ("Huge map", "Verdict", "Time", "To loading", "Memory", *targets.HEADINGS),
        _huge_rows(seed, quick, load),
    )


def _usual_rows(seed: int, quick: bool, load: float, found: list[str]) -> Iterator[Row]:
    """Adds to `found` a line on each sample that shows more than its speed."""
    for players in (2, 3, 4):
        work = partial(fuji_sample, players, seed, 1 if quick else FUJI_MAPS_PER_FAMILY)
        results, peak = in_fresh_process(work)
        for verdict in sorted({each.verdict for each in results}):
            alike = [each for each in results if each.verdict == verdict]
            goals = fuji_targets(players, alike)
            yield _sample_row(f"Fuji, {players} players", alike, load, peak, *goals)

    if not quick:
        result, peak = in_fresh_process(partial(check, "treacherous-terrain"))
        if result.figures.get("deals") != ALL_DEALS:
            raise WrongResultError(f"not all {ALL_DEALS:,} deals were judged: {result.figures}")
        name = f"Treacherous Terrain, all {ALL_DEALS:,} deals"
        yield _sample_row(name, [result], load, peak, targets.under(60, result.seconds))

    for other in OTHER_SAMPLES:
        work = partial(sample, other.make, other.players, seed, 1 if quick else other.count)
        results, peak = in_fresh_process(work)
        found.append(f"- {other.name}: {other.describe(results)}.")
        yield _sample_row(other.name, results, load, peak)


def fuji_targets(players: int, results: list[Checked]) -> list[Target]:
    """Giving up quickly meets no target."""
    if any(each.verdict == "undecided" for each in results):
        return [Target("decided", is_met=False)]
    times = [each.seconds for each in results]
    if players == 3:
        return [targets.about(0.05, statistics.median(times), "median")]
    if players == 4:
        return [targets.under(1, max(times), "slowest")]
    return []


def _sample_row(name: str, results: list[Checked], load: float, peak: int, *goals: Target) -> Row:
    verdicts = Counter(each.verdict for each in results)
    times = [each.seconds for each in results]
    median = statistics.median(times)
    return (
        name,
        ", ".join(f"{count} {verdict}" for verdict, count in sorted(verdicts.items())),
        duration(median),
        ratio(median, load),
        duration(max(times)),
        megabytes(peak),
        *targets.cells(*goals, _memory_target(peak)),
    )


def _huge_rows(seed: int, quick: bool, load: float) -> Iterator[Row]:
    options = {"budget": QUICK_BUDGET} if quick else {}
    with tempfile.TemporaryDirectory() as folder:
        layout = Path(folder, "layout.yaml")
        for make in (huge_maps.fuji, huge_maps.biomes, huge_maps.general_rules):
            for name, text in islice(make(Path(folder), random.Random(seed)), 1 if quick else None):
                layout.write_text(text, encoding="utf-8")
                result, peak = in_fresh_process(partial(check, layout, **options))
                yield (
                    name,
                    result.verdict,
                    duration(result.seconds),
                    ratio(result.seconds, load),
                    megabytes(peak),
                    *targets.cells(_memory_target(peak)),
                )


def _memory_target(peak: int) -> Target:
    return Target(f"under {megabytes(MOST_BYTES)}", peak < MOST_BYTES)
