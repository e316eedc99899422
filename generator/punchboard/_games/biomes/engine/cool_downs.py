"""Rolling for a token on the cool-down loop, and what happens when it reaches 0."""

from punchboard._games.biomes.engine.hexes import Spot
from punchboard._games.biomes.engine.pieces import Pawn, Secret
from punchboard._games.biomes.engine.table import Table


def cool_building(table: Table, spot: Spot) -> None:
    building, roll = table.buildings[spot], table.chance.roll()
    building.cool_down = max(0, building.cool_down - roll)
    table.tell("cooled", goods=building.goods, spot=spot, roll=roll, space=building.cool_down)
    if not building.cool_down:
        made = table.stocks.take_spare(building.goods)
        building.cool_down = table.land.tiles[spot].cool_downs[building.goods]
        table.tell("made", secret=made, camp=building.camp, space=building.cool_down)
        table.put(building.camp, Secret(made))


def heal(table: Table, pawn: Pawn) -> None:
    roll = table.chance.roll()
    pawn.injury = max(0, pawn.injury - roll)
    table.tell("healing" if pawn.injury else "healed", pawn=pawn, roll=roll, space=pawn.injury)


def cool_camp(table: Table, spot: Spot) -> None:
    camp, roll = table.camps[spot], table.chance.roll()
    camp.cool_down = max(0, camp.cool_down - roll)
    table.tell("ally_cooled", spot=spot, roll=roll, space=camp.cool_down)
