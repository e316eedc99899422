"""Time `check` on seeded Traps and Treasures dungeons, as ratios to loading the game.

python benchmarks/traps_and_treasures_check.py [DUNGEONS]
"""

import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import punchboard

GAME = "traps-and-treasures"
# Each symbol's doors, numbered clockwise from north, and the kit's copies.
SHAPES = {
    "X": ((0, 1, 2, 3), 8),
    "T": ((1, 2, 3), 32),
    "L": ((0, 1), 32),
    "I": ((0, 2), 16),
    "U": ((0,), 16),
}
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))


def random_layout(seed: int) -> str:
    """Up to the whole stack, laid at random doors until it runs out or the dungeon is sealed."""
    rng = random.Random(seed)
    stack = [symbol for symbol, (_, copies) in SHAPES.items() for _ in range(copies)]
    rng.shuffle(stack)
    words = {(0, 0): "H"}
    exits = [(STEPS[side], side) for side in range(4)]
    for symbol in stack[: rng.randrange(len(stack))]:
        exits = [each for each in exits if each[0] not in words]
        if not exits:
            break
        (row, column), heading = rng.choice(exits)
        doors = SHAPES[symbol][0]
        turns = (heading + 2 - rng.choice(doors)) % 4
        words[row, column] = f"{symbol}@{90 * turns}"
        for side in ((door + turns) % 4 for door in doors):
            exits.append(((row + STEPS[side][0], column + STEPS[side][1]), side))

    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*words, strict=True))
    lines = [" ".join(words.get((row, column), ".") for column in columns) for row in rows]
    return f"game: {GAME}\nmap: {lines}"


def seconds_to_load() -> float:
    started = time.process_time()
    punchboard.load(GAME)
    return time.process_time() - started


def main(dungeons: int) -> None:
    baseline = statistics.median(seconds_to_load() for _ in range(20))
    print(f"Loading the game, which only the first check includes: {baseline * 1000:.0f} ms (1x)")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "layout.yaml")
        for players in (2, 4):
            times = []
            verdicts: Counter[str] = Counter()
            for seed in range(dungeons):
                path.write_text(random_layout(seed), encoding="utf-8")
                started = time.process_time()
                report = punchboard.check(path, players=players)
                times.append(time.process_time() - started)
                verdicts[report.verdict + (", fewest" if report.figures.get("fewest") else "")] += 1
            median, slowest = statistics.median(times), max(times)
            print(
                f"{players} players: median {median / baseline:.1f}x ({median * 1000:.0f} ms), "
                f"slowest {slowest / baseline:.0f}x ({slowest:.2f} s), {dict(verdicts)}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
