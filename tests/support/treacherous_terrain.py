"""Treacherous Terrain layouts made in memory, and seeded random ones."""

import random
from dataclasses import replace

from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain import RULESET
from punchboard._model.layout import Layout, Tile
from punchboard._solve.budget import USUAL_STEPS, Budget
from punchboard._solve.judge import judge
from support.kits import definition_of
from support.treacherous_terrain_brute_force import Numbers

GAME = "treacherous-terrain"
PRINTED = Numbers()


def layout_of(row, back="", numbers=PRINTED):
    """Faces are written as "hrrd aLrx": top left, top right, bottom left, bottom right."""
    game = definition_of(GAME)
    constants = dict(game.constants.values)
    changes = {
        "supply": {"start": numbers.supply, "most": numbers.most, "drain": numbers.drain},
        "move_costs": {"jump": numbers.jump},
        "prices": {"bridge": numbers.bridge_price, "rotate": numbers.rotate_price},
    }
    for section, entries in changes.items():
        constants[section] = {**constants[section], **{k: str(v) for k, v in entries.items()}}
    constants |= {"movement_dice": str(numbers.dice), "pack_size": str(numbers.pack)}
    game = replace(game, constants=replace(game.constants, values=constants))

    def spaces(faces):
        found = {
            Cell(corner // 2, 2 * tile + corner % 2): Tile(
                game.setup.legend[name], 0, game.location
            )
            for tile, face in enumerate(faces.split())
            for corner, name in enumerate(face)
        }
        return dict(sorted(found.items()))

    return replace(
        Layout.bare(game, game.setup, 2),
        tiles=spaces(row),
        other_maps={"back": spaces(back)} if back else {},
        options=frozenset(() if numbers.ride else ["no_riding"]),
    )


def verdict_on(row, back="", numbers=PRINTED, steps=USUAL_STEPS):
    return judge(layout_of(row, back, numbers), RULESET, Budget(steps))


def random_row(rng, tiles, symbols):
    return " ".join("".join(rng.choices(symbols, k=4)) for _ in range(tiles))


def random_way_out(seed, lengths=(1, 2)):
    rng = random.Random(seed)
    row = random_row(rng, rng.choice(lengths), rng.choice(("ddrrrLLahx", "drrLLa", "drrh")))
    return row, Numbers(
        supply=rng.choice((1, 1, 2, 3)),
        most=rng.choice((2, 3)),
        drain=rng.choice((1, 1, 2)),
        dice=rng.choice((2, 3, 4, 4)),
        jump=rng.choice((2, 2, 3, 4)),
        ride=rng.random() < 0.7,
    )


def random_way_home(seed, packs=(2, 3)):
    rng = random.Random(seed)
    tiles = rng.choice((1, 2, 2))
    row, back = random_row(rng, tiles, "dddddrLa"), random_row(rng, tiles, "drrLLL")
    return (
        row,
        back,
        Numbers(
            supply=1,
            jump=rng.choice((2, 3)),
            pack=rng.choice(packs),
            dice=rng.choice((3, 4, 4, 4)),
            bridge_price=rng.choice((1, 1, 2)),
            ride=rng.random() < 0.7,
        ),
    )


def random_odds(seed, symbols):
    rng = random.Random(seed)
    tiles, dice, supply = rng.choice(((1, 4, 1), (2, 4, 1), (2, 3, 1), (2, 2, 2), (1, 2, 2)))
    numbers = Numbers(supply=supply, most=2, dice=dice, ride=rng.random() < 0.7)
    return random_row(rng, tiles, symbols), numbers
