"""A scenario's name and description, from what is on its board."""

from collections import Counter

from punchboard._core.chance import Chance
from punchboard._core.words import counted
from punchboard._games.biomes.board import Board
from punchboard._games.biomes.ground import TERRAIN
from punchboard._games.biomes.quests import QuestDraw

_OF_TERRAIN = {
    "grassland": ("Clover", "Windswept", "Skylark", "Rolling", "Thistle"),
    "farmland": ("Barley", "Golden", "Harvest", "Millstone", "Fallow"),
    "forest": ("Pinewood", "Mossy", "Tangled", "Bracken", "Shaded"),
    "quarry": ("Flint", "Broken", "Chalk", "Slate", "Echoing"),
    "desert": ("Parched", "Amber", "Mirage", "Saffron", "Dusty"),
    "mountain": ("Granite", "Snowcap", "Craggy", "Eagle", "Frosted"),
    "lake": ("Heron", "Misty", "Mirror", "Reedy", "Drowned"),
}
_OF_ANY_TERRAIN = ("Glass", "Silent", "Watched", "Hidden", "Distant")
_STARTS = ("Landing", "Dawn", "Threshold", "Awakening", "Fork", "Gate", "Outset", "Arrival")
_REGIONS = ("Reach", "Basin", "Frontier", "Expanse", "Sector", "Wilds", "Range", "Enclosure")


def name_of(board: Board, is_explored: bool, chance: Chance) -> str:
    """After one of its commonest kinds of terrain."""
    tiles = board.layout.tiles
    kinds = Counter(tiles[cell].symbol.piece.item for cell in board.layout.cells_of(TERRAIN))
    most = max(kinds.values())
    kind = chance.pick([kind or "" for kind, count in kinds.items() if count == most])
    first = chance.pick(_OF_TERRAIN.get(kind, _OF_ANY_TERRAIN))
    return f"{first} {chance.pick(_REGIONS if is_explored else _STARTS)}"


def description_of(board: Board, is_explored: bool) -> str:
    tiles, quests = len(board.ground), QuestDraw(board.layout)
    if is_explored:
        cells = counted(len(board.frontier), "cell")
        land = f"A shorter game, with {tiles} tiles laid and {cells} open to explore"
    else:
        land = f"A starting V of {tiles} tiles"
    spare = quests.keys_given - quests.keys_needed
    keys = counted(spare, "key") if spare > 0 else "no key"
    return f"{land}. It has {counted(quests.count, 'quest')}, and {keys} to spare."
