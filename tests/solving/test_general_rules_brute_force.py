import json
import math
import random
from collections import Counter
from itertools import product

import pytest

from punchboard._core.grid import GRIDS
from support.maps import name_of, rows_of
from support.rules_brute_force import Board

SETUPS_PER_GRID = 100


def random_board(rng, grid):
    sides = 4 if grid == "square" else 6
    kinds = rng.choice([["road"], ["road"] * 12 + ["wall", "sea"], ["road"] * 4 + ["wall", "sea"]])
    items = [
        {
            "id": name,
            "count": 20,
            "move_cost": rng.choice([1, 1, 1, 2, 3, 0.5, 0]),
            "blocked": rng.random() < 0.12,
            "value": rng.randint(0, 3),
            "edges": [rng.choice(kinds) for _ in range(sides)],
        }
        for name in "abcd"
    ]
    cells = rng.sample(list(product(range(3), range(4))), rng.randint(9, 12))
    pieces = {cell: (rng.choice(items), 360 // sides * rng.randrange(sides)) for cell in cells}
    return items, Board(grid, pieces, wall="wall")


def random_rules(rng):
    race = {"speed": rng.randint(1, 4), "spread": rng.randint(1, 2), "delay": rng.randint(0, 2)}
    if rng.random() < 0.4:
        race["through"] = {"value": {"min": 1}}
    fairness = {"fair": "start", "to": "goal", "gap": rng.randint(0, 2)}
    return {
        "connected": {"connected": "walkable"},
        "reach": {"reach": "goal", "from": "start", "within": rng.randint(2, 7)},
        "adjacent": {"adjacent": "start", "to": {"value": {"min": 2}}, "min": 1, "max": 2},
        "match": {"match": "all"},
        "fair": fairness,
        "share": {**fairness, "within": rng.randint(1, 3), "sum": "value", "code": "share"},
        "outrun": {"outrun": "fire", "from": "start", "to": "goal", **race},
    }


def naive_answers(board, rules, markers):
    """Whether each rule holds, and the rounds of the slowest escape."""
    starts, goals = markers["start"], markers["goal"]
    value = {cell: item["value"] for cell, (item, _) in board.pieces.items()}
    walkable = {cell for cell, (item, _) in board.pieces.items() if not item["blocked"]}
    costs = [board.costs_from(start) for start in starts]
    to_goals = [{goal: each.get(goal, math.inf) for goal in goals} for each in costs]
    nearest = [min(each.values()) for each in to_goals]
    limit, race = rules["share"]["within"], rules["outrun"]
    shares = [sum(value[goal] for goal in goals if each[goal] <= limit) for each in to_goals]
    fuel = {cell for cell in value if value[cell] >= 1} if "through" in race else None
    pace = [race[key] for key in ("speed", "spread", "delay")]
    rounds = [board.rounds_to_escape(each, goals, markers["fire"], *pace, fuel) for each in starts]
    holds = {
        "connected": not walkable or walkable == set(board.costs_from(min(walkable))),
        "reach": max(max(each.values()) for each in to_goals) <= rules["reach"]["within"],
        "adjacent": all(
            1 <= sum(value[cell] >= 2 for cell in board.beside(start)) <= 2 for start in starts
        ),
        "match": not board.misfits(),
        "fair": max(nearest) < math.inf and max(nearest) - min(nearest) <= rules["fair"]["gap"],
        "share": max(shares) - min(shares) <= rules["share"]["gap"],
        "outrun": None not in rounds,
    }
    return holds, max(filter(None, rounds), default=None)


@pytest.mark.parametrize("grid", GRIDS)
def test_every_rule_agrees_with_brute_force(write, judge, grid):
    outcomes = Counter()
    for seed in range(SETUPS_PER_GRID):
        rng = random.Random(f"{grid} {seed}")
        (items, board), rules = random_board(rng, grid), random_rules(rng)
        cells = sorted(board.pieces)
        markers = {name: rng.sample(cells, 2) for name in ("start", "goal")}
        markers["fire"] = rng.sample(cells, 1)
        setup = {
            "grid": grid,
            "legend": {item["id"]: f"tiles/{item['id']}" for item in items},
            "edges": {"blocked": "wall"},
            "rules": list(rules.values()),
        }
        spare = {"id": "spare", "edges": ["wall"] * len(items[0]["edges"])}
        tiles = {"kind": "tile", "items": [*items, spare]}
        write("game.yaml", json.dumps({"components": {"tiles": tiles}, "setup": setup}))
        rows = rows_of({at: f"{item['id']}@{turn}" for at, (item, turn) in board.pieces.items()})
        named = {name: [name_of(cell) for cell in each] for name, each in markers.items()}
        report = judge("game.yaml", rows, f"markers: {named}")

        holds, rounds = naive_answers(board, rules, markers)
        broken = {problem.code for problem in report.problems}
        assert (seed, broken) == (seed, {code for code in holds if not holds[code]})
        assert report.verdict == ("unplayable" if broken else "playable")
        assert "proof-rejected" not in [warning.code for warning in report.warnings]
        assert report.figures.get("rounds") == rounds
        misfits = {cell for each in report.problems if each.code == "match" for cell in each.cells}
        assert misfits == set(map(name_of, board.misfits()))
        outcomes.update(holds.items())
    assert min(outcomes[code, held] for code in holds for held in (True, False)) >= 8
