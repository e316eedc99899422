"""Rules that measure between many cells: against brute force, and on the largest maps."""

import json
import math
import random
import re
from itertools import product

import pytest

from punchboard._core.grid import GRIDS
from support.maps import name_of, rows_of, touching
from support.rules_brute_force import Board

ITEMS = [
    {"id": name, "count": 10_000, "move_cost": cost, "blocked": name == "x", "edges": ["road"] * 6}
    for name, cost in zip("ghix", (1, 2.5, 0, 1), strict=True)
]


@pytest.fixture
def judge_by(write, judge):
    def check_map(rule, cards, grid="square", more="", **options):
        legend = {item["id"]: f"tiles/{item['id']}" for item in ITEMS}
        setup = {"grid": grid, "legend": legend, "rules": [rule]}
        tiles = {"front": [], "items": ITEMS}
        write("game.yaml", json.dumps({"components": {"tiles": tiles}, "setup": setup}))
        return judge("game.yaml", rows_of(cards), more, **options)

    return check_map


def random_cards(rng, symbols):
    cells = product(range(rng.randint(1, 6)), range(rng.randint(1, 7)))
    return {cell: rng.choice(symbols) for cell in cells if cell == (0, 0) or rng.random() < 0.9}


def steps_between(start, grid):
    """Over a field with room to spare."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for near in touching(cell, grid):
            if near not in steps and 0 <= min(near) <= max(near) < 8:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


@pytest.mark.parametrize("grid", GRIDS)
def test_apart_finds_every_pair_that_brute_force_does(judge_by, grid):
    steps = {cell: steps_between(cell, grid) for cell in product(range(6), range(7))}
    verdicts = set()
    for seed in range(30):
        rng = random.Random(f"{grid} {seed}")
        cards = random_cards(rng, "ghixxx")
        these, those = (rng.sample("ghi", rng.randint(1, 2)) for _ in range(2))
        least, most = rng.choice([0, 1, 2, 2.5, 4]), rng.choice([4, 5.5, 7, 99])
        report = judge_by({"apart": [these, those], "min": least, "max": most}, cards, grid)

        pairs = {
            (min(one, other), max(one, other))
            for one, other in product(cards, repeat=2)
            if one != other and cards[one] in these and cards[other] in those
            if not least <= steps[one][other] <= most
        }
        verdicts.add(report.verdict)
        assert report.verdict == ("unplayable" if pairs else "playable"), seed
        for problem in report.problems:
            one, other = min(pairs)
            example = f"{name_of(one)} and {name_of(other)} are {steps[one][other]} apart"
            others = re.search(r"like ([\d,]+) other", problem.message)
            assert problem.message.startswith(example)
            assert len(pairs) - 1 == (int(others[1].replace(",", "")) if others else 0)
            assert set(problem.cells) == {name_of(cell) for pair in pairs for cell in pair}
    assert verdicts == {"playable", "unplayable"}


@pytest.mark.parametrize("grid", GRIDS)
def test_searches_from_the_goals_agree_with_brute_force(judge_by, grid):
    items, verdicts = {item["id"]: item for item in ITEMS}, set()
    for seed in range(6):
        rng = random.Random(f"{grid} {seed}")
        cards = {cell: rng.choice("ggghhix") for cell in product(range(4), range(5))}
        board = Board(grid, {cell: (items[name], 0) for cell, name in cards.items()}, "wall")
        goals = rng.sample(sorted(cards), 2)
        markers = f"markers: {{goal: [{', '.join(map(name_of, goals))}]}}"
        costs = [
            [reached.get(goal, math.inf) for goal in goals]
            for reached in map(board.costs_from, cards)
        ]

        reach = judge_by({"reach": "goal", "from": "all", "within": 7}, cards, grid, markers)
        assert reach.verdict == ("playable" if max(map(max, costs)) <= 7 else "unplayable")
        if max(map(max, costs)) <= 7:
            assert reach.figures["cost"] == max(map(max, costs))
        fair = judge_by({"fair": "all", "to": "goal", "gap": 4}, cards, grid, markers)
        assert fair.verdict == ("playable" if max(map(min, costs)) <= 4 else "unplayable")
        assert fair.figures["gap"] == max(cost for cost in map(min, costs) if cost < math.inf)
        verdicts |= {reach.verdict, fair.verdict}
    assert verdicts == {"playable", "unplayable"}


def test_touching_cells_refute_apart_on_the_largest_map(judge_by):
    cards = dict.fromkeys(product(range(100), repeat=2), "g")
    (problem,) = judge_by({"apart": ["g", "g"], "min": 2}, cards).problems
    assert re.match(r"A1 and B1 are 1 apart, like 19,?799 other pairs", problem.message)
    assert len(problem.cells) == 10_000


@pytest.mark.parametrize(
    ("rule", "verdict"),
    [
        ({"apart": ["all", "all"], "min": 1}, "playable"),
        ({"reach": "goal", "from": "all"}, "playable"),
        ({"fair": "all", "to": "goal"}, "unplayable"),
        ({"fair": "all", "to": "h", "gap": 9}, "playable"),
        ({"fair": "all", "to": "all", "within": 1}, "unplayable"),
        ({"outrun": "goal", "from": "g", "to": "h", "speed": 9}, "playable"),
    ],
)
def test_steps_grow_with_the_cells_and_not_with_their_square(judge_by, rule, verdict):
    cards = {(row, column): "hg"[column % 2] for row, column in product(range(25), repeat=2)}
    report = judge_by(rule, cards, more="markers: {goal: A1}", budget=150 * len(cards))
    assert report.verdict == verdict
