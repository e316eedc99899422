"""Setting the table: the map and its secrets, the quests, and the players' picks."""

from punchboard._games.biomes.engine.exploring import stock_board
from punchboard._games.biomes.engine.hexes import CAMP
from punchboard._games.biomes.engine.laying import deal, hide_secrets, lay
from punchboard._games.biomes.engine.pieces import Pawn, Secret
from punchboard._games.biomes.engine.rules import CAPTURED, SUPPLY, MapTile, Terrain
from punchboard._games.biomes.engine.table import Table
from punchboard._solve.replay import require


def set_up(table: Table) -> None:
    rules = table.rules
    for tile in rules.map_tiles:
        _lay_before_play(table, tile)
    table.build(rules.first_farm, SUPPLY, CAMP)
    table.tell("stocked", count=rules.opening_supplies)
    for _ in range(rules.opening_supplies):
        table.put(CAMP, Secret(table.stocks.take_spare(SUPPLY)))
    _stack_quests(table)
    for pawn in table.pawns:
        _pick_secret(table, pawn)
    first = _roll_for_first(table, table.pawns).seat
    table.pawns = table.pawns[first:] + table.pawns[:first]


def _lay_before_play(table: Table, planned: MapTile) -> None:
    tile = _take_from_stacks(table, planned)
    table.tell("placed", spot=planned.spot, tile=tile)
    lay(table, planned.spot, tile, planned.turns)
    if planned.secrets is None:
        hide_secrets(table, planned.spot)
    elif planned.secrets:
        table.tell("dealt", spot=planned.spot, count=planned.secrets)
        deal(table, planned.spot, planned.secrets)


def _take_from_stacks(table: Table, planned: MapTile) -> Terrain:
    stacks, choices = table.stocks.stacks, planned.choices
    stocked, laid = choices[0]
    if len(choices) > 1:
        left = [stacks.get(tile.id, []).count(tile) for tile, _ in choices]
        if any(left):
            stocked, laid = choices[table.chance.weighted(dict(enumerate(left)))]
    # Camps and quests' tiles are in no stack.
    if stocked in stacks.get(stocked.id, []):
        stacks[stocked.id].remove(stocked)
    return laid


def _stack_quests(table: Table) -> None:
    rules = table.rules
    in_play = table.chance.pick(rules.draws)
    to_come = [quest for quest in in_play if quest not in rules.turned_up]
    if table.land.exit is None:
        table.quests = [rules.escape, *table.chance.shuffled(to_come)]
        table.tell("quests", quests=table.quests[::-1])
    for quest in in_play:
        for kind in quest.set_aside:
            if stack := table.stocks.stacks.get(kind):
                table.tell("set_aside", tile=stack.pop(), quest=quest)
        if quest not in to_come:
            stock_board(table, quest)


def _pick_secret(table: Table, pawn: Pawn) -> None:
    box = table.stocks.box
    table.stocks.secrets_wanted += 1
    kinds = [kind for kind in dict.fromkeys(box) if kind.id != CAPTURED and pawn.has_room_for(kind)]
    if kinds:
        kind = table.chooser.pick_secret(kinds)
        require(kind in kinds, "that secret cannot be picked")
        box.remove(kind)
        pawn.pack.append(Secret(kind, (pawn.seat,)))
        table.tell("picked", pawn=pawn, secret=kind)


def _roll_for_first(table: Table, rivals: list[Pawn]) -> Pawn:
    while len(rivals) > 1:
        rolls = [table.chance.roll() for _ in rivals]
        table.tell("rolled_off", pawns=rivals, rolls=rolls)
        rivals = [pawn for pawn, roll in zip(rivals, rolls, strict=True) if roll == max(rolls)]
    table.tell("first", pawn=rivals[0])
    return rivals[0]
