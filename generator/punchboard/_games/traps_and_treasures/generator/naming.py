"""A dungeon's name, and a line about what is in it."""

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._games.traps_and_treasures.doors import GRID, beside
from punchboard._games.traps_and_treasures.generator.styles import Style
from punchboard._games.traps_and_treasures.table import Table
from punchboard._model.scenario import Difficulty
from punchboard._solve.graph import regions_of

_ADJECTIVES = {
    "easy": "Mossy Torchlit Dusty Drowsy Gilded Amber Whistling Copper Glittering Draughty",
    "normal": "Crooked Echoing Sunken Smoky Forgotten Dripping Rusted Cobwebbed Silent Crumbling",
    "hard": "Cursed Howling Bitter Dread Starless Hungry Endless Blighted Haunted Merciless",
}
_OWNERS = "Goblin Ogre Miser Hermit Smuggler Dragon Witch Troll Jester Bandit"
_OWNED = 0.25


def name_for(style: Style, band: Difficulty, chance: Chance) -> str:
    noun = chance.pick(style.nouns)
    if chance.happens(_OWNED):
        return f"The {chance.pick(_OWNERS.split())}\N{RIGHT SINGLE QUOTATION MARK}s {noun}"
    return f"The {chance.pick(_ADJECTIVES[band].split())} {noun}"


def description_of(laid: Table) -> str:
    """Every door must meet a door or an empty space."""
    rooms = laid.rooms
    ends = [beside(cell, side) for cell, doors in rooms.items() for side in doors]
    exits = sum(end not in rooms for end in ends)
    passages = (len(ends) - exits) // 2
    squares = _open_squares(laid)
    features = {
        "hall": len(regions_of(squares, GRID)),
        "loop": passages - (len(rooms) - 1) - len(squares),
        "dead end": sum(len(doors) == 1 for cell, doors in rooms.items() if cell != laid.home),
    }
    parts = [counted(count, noun) for noun, count in features.items() if count]
    parts.append(counted(exits, "open door") if exits else "no way out")
    size = counted(len(rooms) - 1, "room")
    return f"{size if exits else f'A finished maze of {size}'}, with {listed(parts)}."


def _open_squares(laid: Table) -> list[Cell]:
    """The top left of each four rooms that all open into each other. Those make a hall."""

    def has(cell: Cell, sides: str) -> bool:
        return set(sides) <= set(laid.rooms.get(cell, ""))

    return [
        cell
        for cell in laid.rooms
        if has(cell, "es")
        and has(beside(cell, "e"), "s")
        and has(beside(cell, "s"), "e")
        and has(Cell(cell.row + 1, cell.column + 1), "nw")
    ]
