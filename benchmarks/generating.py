"""Generate scenarios for each bundled game, and fillings of a 19-hex board.

python benchmarks/generating.py [SCENARIOS]

Times are CPU times, and ratios to checking `fuji/ridge` once. They cover drafting, judging for
every number of players and rating. Drawing the cards is timed apart.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import punchboard
from punchboard._api.commissions import read_commission
from punchboard._core.diagnostics import Log
from punchboard._core.progress import UNWATCHED
from punchboard._model.scenario import DIFFICULTIES, Difficulty
from punchboard._solve.generation.run import USUAL_STEPS, Request

FILLINGS = 100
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


def seconds_for(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def search(source: str, count: int, seed: int, aim: Difficulty | None) -> None:
    request = Request(count=count, seed=seed, aim=aim, steps=USUAL_STEPS)
    run = read_commission(source, None, Log()).run(request, UNWATCHED)
    if len(run.found) != count:
        sys.exit(f"{source} gave {len(run.found)} of {count}: {run.problems}")


def main() -> None:
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 20)
    unit = statistics.median(seconds_for(partial(punchboard.check, "fuji/ridge")) for _ in range(9))

    def shown(seconds: float) -> str:
        return f"{seconds / unit:.1f}x ({seconds:.2f} s)"

    print(f"check fuji/ridge: {shown(unit)}")
    for game in (each.name for each in punchboard.bundled()):
        search(game, 1, -1, None)
        for aim in (None, *DIFFICULTIES):
            times = [seconds_for(partial(search, game, 1, seed, aim)) for seed in seeds]
            mean = statistics.mean(times)
            print(f"{game}, {aim or 'any'}: mean {shown(mean)}, slowest {shown(max(times))}")

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text(ISLAND, encoding="utf-8")
        board = Path(folder, "board.yaml")
        board.write_text(BOARD, encoding="utf-8")
        punchboard.generate(board, folder)
        searching = seconds_for(partial(search, str(board), FILLINGS, 1, None))
        whole = seconds_for(partial(punchboard.generate, board, folder, count=FILLINGS, seed=1))
    print(
        f"{FILLINGS} fillings of 19 hexes: {shown(searching)}; with files and cards {shown(whole)}"
    )


if __name__ == "__main__":
    main()
