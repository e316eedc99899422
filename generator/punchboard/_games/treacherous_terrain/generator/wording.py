"""A deal's name, and a line about it."""

from math import inf

from punchboard._core.chance import Chance
from punchboard._core.words import counted
from punchboard._games.treacherous_terrain.generator.orders import Order
from punchboard._games.treacherous_terrain.table import Orientation

_STROLL, _DASH = 1.25, 2.5  # Paces.

_WATERED = (
    "Sweetwater Morning Sagebrush Drover’s Juniper Pilgrim’s Tamarisk Amber Antelope Shaded "
    "Cottonwood Lark’s Copper Mesquite Willow Quail Yucca Tinker’s Dewfall Palm Gecko Saffron "
    "Camel Painted Acacia Fig-Tree Shepherd’s Golden Oasis Hare’s"
)
_DRY = (
    "Parched Vulture Scorched Cinder Noonday Brimstone Rattler’s Bleached Mirage Ashen Jackal’s "
    "Bitter Blistered Sunstruck Scorpion Obsidian Withered Buzzard Smoking Thorn Ember Sulphur "
    "Forsaken Cracked Flint Alkali Pumice Viper’s Hollow Dusty"
)
_OPEN = (
    "Trail Flats Mile Road Crossing Basin Reach Wash Track Mesa March Valley Bluff Plain Draw "
    "Way Shelf Run Bend Gulch Dunes Rise Trek Plateau"
)
_SHUT = "Gate Narrows Gorge Lock Wall Maze Barrier Canyon Rampart Knot"


def name_of(order: Order, orientation: Orientation, chance: Chance) -> str:
    qualities = _WATERED if order.pace(orientation) <= _STROLL else _DRY
    places = _OPEN if order.is_open(orientation) else _SHUT
    return f"{chance.pick(qualities.split())} {chance.pick(places.split())}"


def description_of(order: Order, orientation: Orientation) -> str:
    to_safety, across = order.to_safety[orientation], order.across[orientation]
    if across == inf:
        return "Neither pawn can cross unless the other turns a tile for it."
    points = counted(int(to_safety), "point")
    if to_safety == across:
        walk = f"at best the treasure is {points} away, and no heart is nearer"
    else:
        walk = f"at best a heart is {points} away, and the treasure {across}"
    return f"{_gist(order, orientation)}: {walk}."


def _gist(order: Order, orientation: Orientation) -> str:
    if not order.is_open(orientation):
        return "Shut until a tile is turned"
    if order.to_safety[orientation] == order.across[orientation]:
        return "A dry crossing"
    if order.pace(orientation) <= _STROLL:
        return "Water is close"
    return "A fair walk to water" if order.pace(orientation) < _DASH else "A dash for water"
