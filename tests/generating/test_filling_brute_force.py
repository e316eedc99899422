"""The solver's fillings against every filling that there is, each given to the judge."""

import json
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path

import clingo
import pytest

from punchboard._core.chance import Chance
from punchboard._core.diagnostics import Log
from punchboard._core.grid import GRIDS
from punchboard._load.layout_template import read_template
from punchboard._load.yaml_tree import read_yaml
from punchboard._model.layout import LayoutKeys, Tile
from punchboard._solve.budget import Budget
from punchboard._solve.filling.board import Board
from punchboard._solve.filling.conflict import smallest_conflict
from punchboard._solve.filling.puzzle import Puzzle
from punchboard._solve.filling.solver import _filling_of, fillings
from punchboard._solve.general_rules import _CHECKS
from punchboard._solve.inventory import inventory_problems
from punchboard._solve.rules.results import Fault
from punchboard._solve.rules.terrain import Terrain
from support.maps import name_of, rows_of

SETUPS_PER_GRID = 25
MOST_DEALT = 12
CHOICES_ONLY = "#show. #show at(C,O) : at(C,O), hole(C). #show mark(M,C) : mark(M,C), spot(M,C)."
KINDS = ("count", "apart", "adjacent", "match", "connected", "reach", "fair", "share", "outrun")


def random_selector(rng):
    return rng.choice(
        [
            *"abc",
            ["a", "b"],
            "walkable",
            "all",
            "start",
            "gem",
            ["start", "c"],
            {"value": {"min": 1}},
            {"not": "a"},
            {"not": "start"},
        ]
    )


def random_rule(rng, kind):
    subject, other, third = (random_selector(rng) for _ in range(3))
    bounds = rng.choice([{"min": 1}, {"min": 2}, {"max": 1}, {"max": 2}, {"min": 1, "max": 2.5}])
    via = {"via": "road"} if rng.random() < 0.2 else {}
    within = {"within": rng.choice([0, 1, 2, 2.5, 3, 50])}
    race = {
        "speed": rng.choice([1, 2, 2.5]),
        "spread": rng.randint(1, 2),
        "delay": rng.randint(0, 1),
    }
    rule = {
        "count": {"count": subject, **bounds},
        "apart": {"apart": [subject, rng.choice([subject, other])], **bounds},
        "adjacent": {"adjacent": subject, "to": other, **bounds},
        "match": {"match": subject, **rng.choice([{}, {}, {"rim": ["road", "wall"]}])},
        "connected": {"connected": subject, **via},
        "reach": {"reach": subject, "from": other, **rng.choice([within, within, {}]), **via},
        "fair": {"fair": subject, "to": other, "gap": rng.choice([0, 0.5, 1]), **via},
        "share": {"fair": subject, "to": other, **within, **rng.choice([{}, {"sum": "value"}])},
        "outrun": {
            "outrun": rng.choice(["a", "gem"]),
            "from": rng.choice(["start", "start", "b"]),
            "to": other,
            **race,
            **rng.choice([{}, {"through": third}]),
        },
    }[kind]
    return {**rule, "code": kind}


def random_template(rng, grid, write):
    sides = 4 if grid == "square" else 6
    items = [
        {
            "id": name,
            "count": rng.randint(1, 5),
            "move_cost": rng.choice([1, 1, 2, 0.5, 0]),
            "blocked": rng.random() < 0.15,
            "value": rng.choice([0, 1, 2, -1, 0.5]),
            "edges": ["road"] * sides,
        }
        for name in "abc"
    ]
    if rng.random() < 0.5:
        items[2]["edges"] = [rng.choice(["road", "wall", "sea"]) for _ in range(2)] * (sides // 2)
    spare = {"id": "spare", "edges": ["wall", "sea"] * (sides // 2)}
    setup = {
        "grid": grid,
        "legend": {item["id"]: f"tiles/{item['id']}" for item in items},
        "markers": {"start": {}, "gem": {"piece": "gems"}},
        "edges": {"blocked": "wall", **rng.choice([{}, {"fits": {"sea": "road"}}])},
        "rules": [random_rule(rng, kind) for kind in KINDS],
    }
    components = {
        "tiles": {"kind": "tile", "items": [*items, spare]},
        "gems": {"kind": "token", "items": [{"id": "gem", "count": 2, "value": 3}]},
    }
    write("game.yaml", json.dumps({"components": components, "setup": setup}))

    cells = rng.sample(list(product(range(2), range(3))), rng.randint(4, 6))
    is_loose = rng.random() < 0.4
    holes = cells[: 2 if is_loose else 3]
    symbols = {cell: "?" if cell in holes else rng.choice("abc") for cell in cells}
    starts = [name_of(cell) for cell in rng.sample(cells, 2)]
    markers = {"start": [starts[0], "?"] if is_loose else starts, "gem": name_of(rng.choice(cells))}
    rows = rows_of(symbols).split("/")
    path = write("map.yaml", json.dumps({"game": "game.yaml", "map": rows, "markers": markers}))
    log = Log()
    return read_template(read_yaml(Path(path), log), path, lambda _: LayoutKeys(), None, log)


def every_filling(board):
    """Each that the stock allows, with the codes of the rules that it breaks."""
    layout, start = board.layout, list(board.layout.markers).index("start")
    free = [cell for cell in board.cells if cell not in layout.marked("start")]
    for picks in product(enumerate(board.options), repeat=len(board.holes)):
        chosen = dict(zip(board.holes, picks, strict=True))
        tiles = {
            at: Tile(it.symbol, it.rotation, layout.location) for at, (_, it) in chosen.items()
        }
        for more in combinations(free, board.loose.get("start", 0)):
            markers = {**layout.markers, "start": (*layout.marked("start"), *more)}
            filled = replace(
                layout, tiles=dict(sorted({**layout.tiles, **tiles}.items())), markers=markers
            )
            if not any(inventory_problems(filled)):
                pieces = tuple((board.numbers[at], number) for at, (number, _) in chosen.items())
                placed = tuple((start, board.numbers[cell]) for cell in more)
                yield (pieces, placed), set(codes_broken_by(filled))


def codes_broken_by(layout):
    terrain = Terrain(layout)
    for rule in layout.setup.rules:
        if any(isinstance(each, Fault) for each in _CHECKS[rule.kind](rule, terrain, Budget())):
            yield rule.code


def solutions(board, rules):
    """All in one search, which is far quicker than dealing them one by one."""
    puzzle = Puzzle(board, rules)
    assert not puzzle.left_out
    control = clingo.Control(["--models=0", "--warn=none"])
    control.add(puzzle.text + CHOICES_ONLY)
    control.ground()
    with control.solve(yield_=True) as models:
        found = [_filling_of(model.symbols(shown=True)) for model in models]
    return sorted((each.pieces, each.markers) for each in found)


def dealt(board, rules, seed):
    found = fillings(Puzzle(board, rules), Chance(seed), Budget())
    return sorted((each.pieces, each.markers) for each in found)


@pytest.mark.parametrize("grid", GRIDS)
def test_the_solver_finds_just_the_fillings_that_the_judge_passes(write, grid):
    telling, conflict_sizes = Counter(), Counter()
    for seed in range(SETUPS_PER_GRID):
        rng = random.Random(f"{grid} {seed}")
        board = Board(random_template(rng, grid, write), [None])
        broken, rules = dict(every_filling(board)), board.layout.setup.rules

        for chosen in [*([rule] for rule in rules), rng.sample(rules, 3)]:
            codes = {rule.code for rule in chosen}
            passing = sorted(filling for filling in broken if not broken[filling] & codes)
            is_dealt = len(chosen) > 1 and len(passing) <= MOST_DEALT
            found = dealt(board, chosen, seed) if is_dealt else solutions(board, chosen)
            assert found == passing, (seed, codes)
            telling["dealt"] += is_dealt and len(passing) > 1
            telling[chosen[0].code] += len(chosen) == 1 and 0 < len(passing) < len(broken)

        # Without those that fail alone, conflicts are larger.
        rules = [rule for rule in rules if any(rule.code not in each for each in broken.values())]
        conflicts = [
            set(codes)
            for size in range(len(rules) + 1)
            for codes in combinations([rule.code for rule in rules], size)
            if all(each.intersection(codes) for each in broken.values())
        ]
        if conflicts:
            found = smallest_conflict(board, rules, Budget(10**8))
            assert found.is_smallest
            assert {rule.code for rule in found.rules} in conflicts, seed
            assert len(found.rules) == len(conflicts[0]), seed
            conflict_sizes[len(found.rules)] += 1
    assert min(telling[kind] for kind in (*KINDS, "dealt")) >= 1, telling
    assert conflict_sizes[2] >= 3, conflict_sizes
