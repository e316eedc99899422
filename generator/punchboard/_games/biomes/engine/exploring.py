"""What an explored cell turns out to be: terrain, a face-down tile, or a quest."""

from punchboard._games.biomes.engine import sites
from punchboard._games.biomes.engine.hexes import Spot
from punchboard._games.biomes.engine.laying import draw_secrets, hide_secrets, lay
from punchboard._games.biomes.engine.rules import QuestPlan, Shape, Terrain
from punchboard._games.biomes.engine.table import Table
from punchboard._solve.replay import require

_BATTLEFIELD_DIE = 6


def reveal(table: Table, spot: Spot, explorer: Spot) -> None:
    tile = table.face_down.pop(spot, None)
    if tile is not None:
        table.tell("flipped", spot=spot, tile=tile)
    else:
        table.explorations += 1
        tile = _roll_for(table, spot)
    if tile is None:
        _turn_up_quest(table, spot, explorer)
    else:
        lay(table, spot, tile)
        hide_secrets(table, spot)


def stock_board(table: Table, quest: QuestPlan) -> None:
    if quest.secrets:
        table.tell("quest_secrets", quest=quest, count=quest.secrets)
        table.on_quest_boards += draw_secrets(table, quest.secrets)


def _roll_for(table: Table, spot: Spot) -> Terrain | None:
    """None for a quest. Escape is the last, so this ends even if every stack is empty."""
    rules, foreseen = table.rules, table.foreseen_rolls
    while True:
        roll = foreseen.pop(0) if foreseen else table.chance.roll(rules.die_sides)
        if roll == rules.quest_roll:
            return None
        if tile := table.stocks.take_tile(roll):
            table.tell("rolled", roll=roll, spot=spot, tile=tile)
            return tile


def _turn_up_quest(table: Table, here: Spot, explorer: Spot) -> None:
    quest = table.quests.pop()
    table.tell("quest", roll=table.rules.quest_roll, quest=quest)
    if quest.shape is Shape.LINE:
        _lay_line(table, quest, here, explorer)
    else:
        _place(table, here, quest.tiles[0])
    if quest.shape is Shape.PAIR:
        (spot,) = _pick(table, sites.nearest(table, here))
        _place(table, spot, quest.tiles[1])
    elif quest.shape is Shape.FLOWER:
        _lay_flower(table, quest, here)
    elif quest.shape in (Shape.OUTPOST, Shape.OUTPOST_PAST_TILE):
        to_tile = quest.shape is Shape.OUTPOST_PAST_TILE
        found = sites.for_outpost(table, here, quest.distances[0], measures_to_tile=to_tile)
        (spot,) = _fit(table, quest, found)
        _place(table, spot, quest.tiles[1])
    stock_board(table, quest)


def _lay_line(table: Table, quest: QuestPlan, here: Spot, explorer: Spot) -> None:
    if rolled := table.stocks.roll_for_tile(_BATTLEFIELD_DIE):
        battlefield, (roll, tile) = here, rolled
        table.tell("battlefield", roll=roll, spot=here, tile=tile)
        lay(table, here, tile)
    else:
        battlefield = explorer
        table.tell("no_battlefield", spot=explorer)
    ends = _fit(table, quest, sites.for_line(table, battlefield, *quest.distances))
    for spot, camp in zip(ends, quest.tiles, strict=True):
        _place(table, spot, camp)


def _lay_flower(table: Table, quest: QuestPlan, here: Spot) -> None:
    rolled = [table.stocks.roll_for_tile(table.rules.die_sides) for _ in range(quest.decoys)]
    decoys = [each[1] for each in rolled if each]
    spots = _fit(table, quest, sites.for_flower(table, here, quest.distances[0]))
    tiles = table.chance.shuffled([quest.tiles[1], *decoys])
    table.face_down.update(zip(spots, tiles, strict=False))
    table.tell("flower", tile=quest.tiles[1], decoys=decoys, spots=spots[: len(tiles)])


def _fit(table: Table, quest: QuestPlan, found: sites.Sites) -> tuple[Spot, ...]:
    table.fitted[quest.id] = found.miss == 0
    if found.miss:
        table.tell("misfit", quest=quest, count=found.miss)
    return _pick(table, found)


def _pick(table: Table, found: sites.Sites) -> tuple[Spot, ...]:
    choice = table.chooser.pick_site(found.choices)
    require(choice in found.choices, "the quest's tiles cannot go there")
    return choice


def _place(table: Table, spot: Spot, tile: Terrain) -> None:
    table.tell("placed", spot=spot, tile=tile)
    lay(table, spot, tile)
