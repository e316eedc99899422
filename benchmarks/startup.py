"""Commands that should feel instant, as whole processes, beside a Python that does nothing."""

import statistics
import sys
from collections.abc import Iterator

from benchmarks import targets
from benchmarks.processes import PUNCHBOARD, Command, clock_seconds
from benchmarks.tables import duration, ratio, table

RUNS = 9
BARE_PYTHON = "python -c pass"
CHECKED = (
    "fuji/ridge",
    "biomes/wide-v",
    "treacherous-terrain/first-expedition",
    "traps-and-treasures/standard",
    "survival-of-the-tomb/great-hall",
    "examples/wildfire",
)
TARGET_SECONDS = {"--help": 0.15, **{f"check {each}": 0.3 for each in CHECKED}}


def median_seconds(commands: dict[str, Command], runs: int) -> dict[str, float]:
    """The commands take turns, so that a busy moment slows them all alike."""
    rounds = [{name: clock_seconds(each) for name, each in commands.items()} for _ in range(runs)]
    return {name: statistics.median(times[name] for times in rounds) for name in commands}


def measure(seed: int, quick: bool) -> Iterator[str]:
    commands: dict[str, Command] = {BARE_PYTHON: (sys.executable, "-c", "pass")}
    commands |= {words: (*PUNCHBOARD, *words.split()) for words in TARGET_SECONDS}
    medians = median_seconds(commands, runs=1 if quick else RUNS)
    bare = medians[BARE_PYTHON]
    rows = [(f"`{BARE_PYTHON}`", duration(bare), ratio(bare, bare), *targets.cells())]
    for words, limit in TARGET_SECONDS.items():
        seconds = medians[words]
        target = targets.cells(targets.about(limit, seconds))
        rows.append((f"`punchboard {words}`", duration(seconds), ratio(seconds, bare), *target))
    yield from table(("Command", "Median", "To bare Python", *targets.HEADINGS), rows)
