"""Time `check` on seeded full-size Fuji maps, as ratios to loading the game in the same run.

python benchmarks/fuji_check.py [MAPS_PER_FAMILY]
"""

import random
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from fuji_maps import FAMILIES, Setup, huge_maps

import punchboard


def timed(path: Path, text: str, players: int) -> tuple[punchboard.Report, float]:
    path.write_text(text, encoding="utf-8")
    started = time.process_time()
    report = punchboard.check(path, players=players)
    return report, time.process_time() - started


def outcome(report: punchboard.Report) -> str:
    if report.verdict == "playable" and "slack" not in report.figures:
        return "playable, no slack"
    is_vague = any("in every line of play" in problem.message for problem in report.problems)
    return "unplayable, no reason" if is_vague else report.verdict


def with_less_time(setup: Setup) -> Setup | None:
    """The volcano moved up by one card along the lava's way, if it has rubble beside it."""
    (volcano,) = (cell for cell, symbol in setup.cards.items() if symbol == "V")
    row, column = volcano
    around = ((row, column + 1), (row, column - 1), (row + 1, column), (row - 1, column))
    rubble = [cell for cell in around if setup.cards.get(cell) == "R"]
    if not rubble:
        return None
    cards = {cell: symbol for cell, symbol in setup.cards.items() if cell != volcano}
    return replace(setup, cards=cards | {rubble[0]: "V"})


def measure(path: Path, players: int, maps: int) -> dict[tuple[str, str], list[float]]:
    times = defaultdict(list)
    for family, make in FAMILIES.items():
        for seed in range(maps):
            setup = make(random.Random(seed))
            report, seconds = timed(path, setup.as_yaml(), players)
            times[family, outcome(report)].append(seconds)
            # A map with no slack is one card away from being lost, which is the hardest to prove.
            if report.figures.get("slack") == 0 and (tighter := with_less_time(setup)):
                report, seconds = timed(path, tighter.as_yaml(), players)
                times["barely lost", outcome(report)].append(seconds)
    for (_, verdict), seconds_each in list(times.items()):
        times["all", verdict] += seconds_each
    return times


def roomy_kit(folder: Path) -> None:
    kit = shutil.copytree(punchboard.load("fuji").path.parent, folder / "kit")
    for file, old, new in (
        ("terrain.yaml", "items: landscape.csv", "count: 10000"),
        ("pieces.yaml", "count: 2\n", "count: 5000\n"),
    ):
        text = (kit / file).read_text(encoding="utf-8")
        (kit / file).write_text(text.replace(old, new), encoding="utf-8")


def seconds_to_load() -> float:
    started = time.process_time()
    punchboard.load("fuji")
    return time.process_time() - started


def peak_memory() -> str:
    if sys.platform == "win32":
        return "not measured on Windows"
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6:.0f} MB"


def main(maps: int) -> None:
    baseline = statistics.median(seconds_to_load() for _ in range(10))

    def shown(seconds: float) -> str:
        return f"{seconds / baseline:.1f}x ({seconds * 1000:.0f} ms)"

    print(f"Loading the game, which only the first check includes: {shown(baseline)}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "layout.yaml")
        punchboard.check("fuji/ridge")
        for players in (2, 3, 4) if maps else ():
            for (family, verdict), times in sorted(measure(path, players, maps).items()):
                print(
                    f"{players} players, {family}, {len(times)} {verdict}: "
                    f"median {shown(statistics.median(times))}, slowest {shown(max(times))}"
                )
        print(f"Peak memory so far: {peak_memory()}")
        roomy_kit(Path(folder))
        for name, text in huge_maps("kit"):
            report, seconds = timed(path, text, 4)
            print(f"{name}: {outcome(report)} after {shown(seconds)}, peak {peak_memory()}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
