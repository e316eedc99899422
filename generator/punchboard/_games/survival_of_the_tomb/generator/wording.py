"""An island's name, and a line that describes it."""

from itertools import combinations

from punchboard._core.chance import Chance
from punchboard._core.words import listed
from punchboard._games.survival_of_the_tomb.generator.furnishing import Setting
from punchboard._games.survival_of_the_tomb.generator.island import Island, parts_of
from punchboard._games.survival_of_the_tomb.table import GRID, Table
from punchboard._solve.graph import steps_from

_PLACES = {
    "hall": ("Hall", "Temple", "Throne room", "Sanctum"),
    "cloister": ("Court", "Cloister", "Well", "Circuit"),
    "lobes": ("Chapels", "Vaults", "Shrines", "Chambers"),
    "gallery": ("Gallery", "Causeway", "Passage", "Procession"),
    "islets": ("Islets", "Pillars", "Shards", "Terraces"),
    "gorge": ("Gorge", "Rift", "Divide", "Chasm"),
    "cavern": ("Cavern", "Grotto", "Quarry", "Hollow"),
}
_OWNERS = (
    *("the jackal", "the ibis", "the cobra", "the falcon", "the heron", "the vulture"),
    *("the scribe", "the embalmer", "the ferryman", "the last queen", "the boy king"),
    *("the red sun", "the new moon", "the flood", "the west wind", "the lost name"),
    *("echoes", "ashes", "reeds", "whispers", "embers", "locusts", "myrrh", "salt"),
)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NEAR = 3  # In steps.


def name_for(island: Island, chance: Chance) -> str:
    return f"{chance.pick(_PLACES[island.kind])} of {chance.pick(_OWNERS)}"


def description_of(setting: Setting) -> str:
    """It holds for every number of players, so it says nothing that a rupture could change."""
    return f"{_place(setting.island)}. {_colors(setting.table, setting.island)}".strip()


def _place(island: Island) -> str:
    parts = len(parts_of(island.floor))
    if island.kind == "islets":
        return f"{_number(parts).capitalize()} islets, which only ravines join"
    place = {
        "hall": "A hall with wings",
        "cloister": "A walk round an empty court",
        "lobes": f"A hall with {_number(island.chambers - 1)} side chambers",
        "gallery": f"A gallery of {_number(island.chambers)} chambers",
        "gorge": "Two halls across a gorge",
        "cavern": "A rough cavern",
    }[island.kind]
    if parts == 1:
        return f"{place}, on one unbroken floor"
    if island.kind == "gorge" and parts == 2:
        return f"{place}, which only ravines join"
    return f"{place}, cut by ravines into {_number(parts)} parts"


def _colors(table: Table, island: Island) -> str:
    cells = {*island.floor, *island.ravines}

    def lies_together(color: str) -> bool:
        pairs = combinations(table.tiles_of(color), 2)
        return all(steps_from([one], cells, GRID)[other] <= _NEAR for one, other in pairs)

    colors = table.rules.colors
    together = [color for color in colors if lies_together(color)]
    if not together:
        return "Each colour has tiles that lie apart."
    if len(together) == len(colors):
        return "Each colour keeps to one spot."
    verb = "keeps" if len(together) == 1 else "each keep"
    return f"{listed(together).capitalize()} {verb} to one spot."


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
