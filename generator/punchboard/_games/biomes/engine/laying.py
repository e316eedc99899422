"""Putting a tile on the table, with its cliffs, its camp and its secrets."""

from punchboard._games.biomes.engine.hexes import STEPS, Spot
from punchboard._games.biomes.engine.pieces import Camp, Secret
from punchboard._games.biomes.engine.rules import ALLY, STEALER, SecretKind, Terrain
from punchboard._games.biomes.engine.table import Table


def lay(table: Table, spot: Spot, tile: Terrain, turns: int | None = None) -> None:
    """A tile is turned while it is face down, so without `turns` its cliffs fall at random."""
    sides = []
    if tile.cliffs:
        turns = table.chance.roll(len(STEPS)) - 1 if turns is None else turns
        sides = sorted((side + turns) % len(STEPS) for side in tile.cliffs)
        table.tell("cliffs", spot=spot, sides=sides)
    table.land.lay(spot, tile, sides)
    if tile.side:
        table.camps[spot] = Camp(tile.side)
    if tile.side == ALLY:
        table.camps[spot].cool_down = table.rules.ally_cool_down
        table.tell("ally_found", space=table.rules.ally_cool_down)
    elif tile.side == STEALER:
        table.hand_over(spot)


def hide_secrets(table: Table, spot: Spot) -> None:
    """Those of a tile that has just been explored."""
    tile = table.land.tiles[spot]
    if tile.gets_secrets:
        roll = table.chance.roll()
        wanted = 2 if roll >= tile.extra_secret_from else 1
        table.tell("extra_roll", spot=spot, roll=roll, count=wanted)
        deal(table, spot, wanted)


def deal(table: Table, spot: Spot, count: int) -> None:
    table.secrets[spot] = [Secret(kind) for kind in draw_secrets(table, count)]


def draw_secrets(table: Table, count: int) -> list[SecretKind]:
    drawn = [kind for _ in range(count) if (kind := table.stocks.draw_secret())]
    if len(drawn) < count:
        table.tell("box_short" if drawn else "box_empty", count=len(drawn))
    return drawn
