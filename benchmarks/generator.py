"""Scenarios for each bundled game, and fillings of a 19-hex board, in processor time."""

import statistics
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import punchboard
from benchmarks import targets
from benchmarks.processes import WrongResultError
from benchmarks.processor_time import seconds_to_load_fuji, timed
from benchmarks.tables import Row, duration, ratio, table
from benchmarks.targets import Target
from punchboard._api.commissions import read_commission
from punchboard._core.diagnostics import Log
from punchboard._core.progress import UNWATCHED
from punchboard._model.scenario import DIFFICULTIES, Difficulty
from punchboard._solve.generation.run import USUAL_STEPS, Request

# How many are made without a difficulty, and how many for each difficulty.
SCENARIOS = {
    "fuji": (20, 6),
    "biomes": (20, 6),
    "treacherous-terrain": (4, 2),
    "traps-and-treasures": (20, 6),
    "survival-of-the-tomb": (20, 6),
}
FILLINGS = 100
QUICK_FILLINGS = 3
ISLAND = """
components:
  land:
    kind: tile
    shape: hex-pointy
    items:
      - {id: forest, count: 4}
      - {id: pasture, count: 4}
      - {id: field, count: 4}
      - {id: hill, count: 3}
      - {id: peak, count: 3}
      - {id: desert, count: 1}
setup:
  grid: hex-pointy
  legend:
    {F: land/forest, P: land/pasture, G: land/field, H: land/hill, M: land/peak, D: land/desert}
  rules:
    - {apart: [F, F], min: 2}
    - {apart: [P, P], min: 2}
    - {apart: [G, G], min: 2}
    - {apart: [M, M], min: 2}
    - {adjacent: H, to: M}
    - {adjacent: D, to: F, max: 0}
"""
BOARD = 'game: game.yaml\nmap: [". ? ? ?", "? ? ? ?", "? ? ? ? ?", "? ? ? ?", ". ? ? ?"]'


def measure(seed: int, quick: bool) -> Iterator[str]:
    load = seconds_to_load_fuji()
    yield from (f"Loading Fuji takes {duration(load)}.", "")
    yield from table(
        ("Scenarios", "Made", "Mean", "To loading", "Slowest", *targets.HEADINGS),
        _scenario_rows(seed, quick, load),
    )
    yield from table(
        ("Fillings of 19 hexes", "Time", "To loading", *targets.HEADINGS),
        filling_rows(seed, QUICK_FILLINGS if quick else FILLINGS, load),
    )


def seconds_to_find(source: str, count: int, seed: int, aim: Difficulty | None = None) -> float:
    """Drafting, judging for every number of players, and rating, with no files and no cards."""
    request = Request(count=count, seed=seed, aim=aim, steps=USUAL_STEPS)
    run, seconds = timed(lambda: read_commission(source, None, Log()).run(request, UNWATCHED))
    if len(run.found) != count:
        raise WrongResultError(f"{source} gave {len(run.found)} of {count}: {run.problems}")
    return seconds


def _scenario_rows(seed: int, quick: bool, load: float) -> Iterator[Row]:
    scenarios = {"fuji": (1, 1)} if quick else SCENARIOS
    for game, (plain, per_difficulty) in scenarios.items():
        seconds_to_find(game, 1, seed + plain)  # Imports the game's rules, and loads its kit.

        times = [seconds_to_find(game, 1, seed + number) for number in range(plain)]
        goals = [targets.about(0.2, statistics.mean(times))] if game == "fuji" else []
        yield _scenario_row(f"`{game}`", times, load, goals)

        times = [
            seconds_to_find(game, 1, seed + number, aim)
            for aim in DIFFICULTIES
            for number in range(per_difficulty)
        ]
        goals = [targets.under(3, statistics.mean(times))] if game == "fuji" else []
        yield _scenario_row(f"`{game} --difficulty`", times, load, goals)


def _scenario_row(name: str, times: list[float], load: float, goals: list[Target]) -> Row:
    mean = statistics.mean(times)
    figures = (len(times), duration(mean), ratio(mean, load), duration(max(times)))
    return (name, *figures, *targets.cells(*goals))


def filling_rows(seed: int, count: int, load: float) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text(ISLAND, encoding="utf-8")
        board = Path(folder, "board.yaml")
        board.write_text(BOARD, encoding="utf-8")
        punchboard.generate(board, Path(folder, "warm-up"), seed=seed)

        finding = seconds_to_find(str(board), count, seed)
        generate = partial(punchboard.generate, board, Path(folder, "out"), count=count, seed=seed)
        result, whole = timed(generate)
        verdicts = [punchboard.check(layout.file).verdict for layout in result.layouts]
        if verdicts != ["playable"] * count:
            raise WrongResultError(f"{verdicts.count('playable')} of {count} fillings are playable")

    goal = targets.cells(targets.about(2, finding))
    yield (f"{count}, each proved", duration(finding), ratio(finding, load), *goal)
    yield ("With their files and cards", duration(whole), ratio(whole, load), *targets.cells())
