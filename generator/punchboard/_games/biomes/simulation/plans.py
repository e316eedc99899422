"""Reading what each quest lays out when it is turned up."""

from dataclasses import replace

from punchboard._core.diagnostics import input_error
from punchboard._games.biomes.engine.rules import ALLY, KILLER, STEALER, QuestPlan, Shape
from punchboard._games.biomes.ground import EXIT, QUEST_TILES, TERRAIN
from punchboard._games.biomes.keys import ESCAPE, SHORT_TUG, TOMB_BESIDE_FAR_TILE
from punchboard._games.biomes.quests import ANY_TERRAIN, Quest
from punchboard._games.biomes.room import TUG_OF_WAR
from punchboard._games.biomes.simulation.tiles import TileReader
from punchboard._games.biomes.stocks import secrets_taken
from punchboard._games.reading import name_of, required
from punchboard._model import values
from punchboard._model.layout import Layout
from punchboard._model.setup import PieceRef

_NO_CAMP = ""
_FARTHEST = 50

# The sides of a shape's tiles in the order of `QuestPlan.tiles`, and how many it may roll for.
_SHAPES = {
    TUG_OF_WAR: (Shape.LINE, (KILLER, ALLY), range(1, 2)),
    "trade-war": (Shape.PAIR, (ALLY, KILLER), range(1)),
    "fountain": (Shape.FLOWER, (STEALER, _NO_CAMP), range(7)),
    "tomb": (Shape.OUTPOST, (STEALER, _NO_CAMP), range(1)),
}
_WANTED = {
    Shape.LINE: "a killer camp, an ally camp and one terrain",
    Shape.PAIR: "a killer camp and an ally camp",
    Shape.FLOWER: "a stealer camp, one other quest tile and up to six terrain",
    Shape.OUTPOST: "a stealer camp and one other quest tile",
    Shape.ONE_TILE: "one quest tile",
}


def escape_plan(layout: Layout, reader: TileReader) -> QuestPlan:
    board = layout.game.items_of(PieceRef("quest-boards", ESCAPE))[0]
    return QuestPlan(ESCAPE, name_of(board), Shape.ONE_TILE, (reader.quest_tile(EXIT),))


def plan_of(quest: Quest, layout: Layout, reader: TileReader) -> QuestPlan:
    """A quest that these rules do not know is played if it lays just one tile."""
    pieces = list(quest.pieces.elements())
    tiles = [reader.quest_tile(piece) for piece in pieces if piece.component == QUEST_TILES]
    shape, sides, rolled = _SHAPES.get(quest.id, (Shape.ONE_TILE, (), range(1)))
    has_its_tiles = (
        sorted(tile.side for tile in tiles) == sorted(sides) if sides else len(tiles) == 1
    )
    if not has_its_tiles or quest.pieces[ANY_TERRAIN] not in rolled or EXIT in pieces:
        message = (
            f"takes: simulation can lay out {quest.id} only with {_WANTED[shape]}, and never the "
            "exit. Change its tiles, or name other quests in the layout"
        )
        raise input_error(quest.fields.location_of("takes"), message)

    plan = QuestPlan(
        quest.id,
        quest.name,
        shape,
        tuple(sorted(tiles, key=lambda tile: sides.index(tile.side)) if sides else tiles),
        secrets=secrets_taken(quest),
        set_aside=tuple(each.item for each in pieces if each.component == TERRAIN and each.item),
    )
    return _with_geometry(plan, quest, layout)


def _with_geometry(plan: QuestPlan, quest: Quest, layout: Layout) -> QuestPlan:
    def length(name: str) -> int:
        if_blank = f"{quest.id} needs {name}, to say where its tiles go. Add it"
        return required(quest.fields, name, values.whole_number(1, _FARTHEST), if_blank)

    if plan.shape is Shape.LINE:
        shorter = SHORT_TUG in layout.options
        ends = (max(1, length(name) - shorter) for name in ("steps_to_win", "steps_to_lose"))
        return replace(plan, distances=tuple(ends))
    if plan.shape is Shape.FLOWER:
        return replace(plan, distances=(length("distance"),), decoys=quest.pieces[ANY_TERRAIN])
    if plan.shape is Shape.OUTPOST:
        shape = Shape.OUTPOST_PAST_TILE if TOMB_BESIDE_FAR_TILE in layout.options else plan.shape
        return replace(plan, shape=shape, distances=(length("distance"),))
    return plan
