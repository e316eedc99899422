"""Tomb layouts made in memory, since loading the kit for each would be slow."""

import random
from dataclasses import replace

from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb import RULESET
from punchboard._games.survival_of_the_tomb.keys import layout_keys
from punchboard._model.layout import Layout, Tile
from punchboard._solve.budget import USUAL_STEPS, Budget
from punchboard._solve.judge import judge
from support.kits import definition_of
from support.survival_of_the_tomb_brute_force import Variant

GAME = "survival-of-the-tomb"


def board_of(rows):
    """Rows are parted by `/`, and `!` is a normal tile with a rupture."""
    lines = rows.replace(" ", "").split("/")
    return {
        Cell(row, column): letter
        for row, line in enumerate(lines)
        for column, letter in enumerate(line)
    }


def kit_with(constants=None, counts=None):
    """`constants` are laid over the kit's. `counts` are by `component` or `component/item`."""
    game, counts = definition_of(GAME), counts or {}
    values = dict(game.constants.values)
    for name, value in as_typed(constants or {}).items():
        values[name] = {**values[name], **value} if isinstance(value, dict) else value
    components = dict(game.components)
    for piece, count in counts.items():
        name, _, item_id = piece.partition("/")
        items = tuple(
            replace(item, count=count) if item.id.startswith(item_id) else item
            for item in components[name].items
        )
        components[name] = replace(components[name], items=items)
    return replace(game, constants=replace(game.constants, values=values), components=components)


def layout_of(rows, *options, players=3, constants=None, counts=None, **keys):
    """`keys` are typed as in a layout's file."""
    game, board = kit_with(constants, counts), board_of(rows)
    parsers = layout_keys(game).settings
    ruptures = tuple(cell for cell, letter in board.items() if letter == "!")
    return replace(
        Layout.bare(game, game.setup, players),
        tiles={
            cell: Tile(game.setup.legend[letter.replace("!", "N")], 0, game.location)
            for cell, letter in board.items()
            if letter != "."
        },
        markers={"rupture": ruptures} if ruptures else {},
        extent=(max(board).row + 1, max(board).column + 1),
        options=frozenset(options),
        settings={key: parsers[key](as_typed(value)) for key, value in keys.items()},
    )


def as_typed(value):
    if isinstance(value, dict):
        return {key: as_typed(each) for key, each in value.items()}
    return tuple(map(as_typed, value)) if isinstance(value, list) else str(value)


def verdict_on(rows, *options, budget=USUAL_STEPS, **keys):
    return judge(layout_of(rows, *options, **keys), RULESET, Budget(budget))


def random_setup(seed):
    """Small boards that are rich in ravines, with few bridges and sometimes other costs."""
    rng = random.Random(seed)
    rows, columns = rng.choice([(1, 9), (1, 12), (1, 12), (2, 5), (2, 6), (3, 4)])
    letters = rng.choices("~XN.!", (9, 2, 1, 1.5, 1.5), k=rows * columns)
    special = rng.choice(["SRBY", "SRBY", "SSRBY", "SRBYY"])
    for place, letter in zip(rng.sample(range(len(letters)), len(special)), special, strict=True):
        letters[place] = letter
    if rng.random() < 0.25:  # One long crossing, on which the bridges run out.
        letters = ["S", "R", "B", *rng.choices("~N.!", (12, 1, 1, 1), k=len(letters) - 4), "Y"]
    variant = Variant(rng.choice([0, 0, 1, 1, 2, 3]), rng.random() < 0.6, rng.choice([0, 0, 1, 4]))
    if rng.random() < 0.3:
        variant = variant._replace(
            step=rng.choice([0, 1, 2]),
            enter_rupture=rng.choice([1, 2, 4, 9]),
            jump_per_ravine=rng.choice([1, 2, 4]),
            bridge=rng.choice([0, 1, 3, 9]),
            reinforce=rng.choice([0, 1, 2, 9]),
        )
    lines = ["".join(letters[row * columns : (row + 1) * columns]) for row in range(rows)]
    return "/".join(lines), variant


def verdict_with(rows, variant, budget=USUAL_STEPS):
    costs = variant._asdict()
    stock, options = {"bridges": costs.pop("bridges")}, []
    if not costs.pop("bridges_return"):
        options.append("bridges_stay_out")
    constants = {"ap": {"keep": costs.pop("keep")}, "costs": costs}
    return verdict_on(rows, *options, budget=budget, stock=stock, constants=constants)
