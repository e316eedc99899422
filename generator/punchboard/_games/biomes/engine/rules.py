"""The numbers and pieces of one setup, as play needs them. No game changes them."""

from collections.abc import Mapping
from enum import Enum, auto

from punchboard._core.frozen import frozen
from punchboard._games.biomes.engine.hexes import Chart, Spot
from punchboard._games.biomes.ground import Ground

# The secrets, by the ids under which the reference sheet prints their rules.
EXTRA_ACTION = "extra-action"
EXTRA_CARRY = "extra-carry"
EXTRA_SIGHT = "extra-sight"
EASE_OF_PASSAGE = "ease-of-passage"
FARM_KIT = "farm-kit"
BLACKSMITH_KIT = "blacksmith-kit"
CAMP_KIT = "camp-kit"
CARAVAN_KIT = "caravan-kit"
SUPPLY = "supply"
TOOLS = "repair-tools"
CLAIRVOYANCE = "clairvoyance"
FORESIGHT = "foresight"
TELEPORT = "teleport"
CAPTURED = "captured"

BUFFS = (EXTRA_ACTION, EXTRA_CARRY, EXTRA_SIGHT, EASE_OF_PASSAGE)
KITS = (FARM_KIT, BLACKSMITH_KIT, CAMP_KIT, CARAVAN_KIT)
SECRET_IDS = (*BUFFS, *KITS, SUPPLY, TOOLS, CLAIRVOYANCE, FORESIGHT, TELEPORT, CAPTURED)

# Whose a camp is.
PLAYER, ALLY, KILLER, STEALER = "player", "ally", "killer", "stealer"


@frozen
class SecretKind:
    id: str
    name: str
    weight: int
    amount: int


@frozen(kw_only=True, eq=False)
class Terrain(Ground):
    """Any tile, a camp's or a quest's too."""

    id: str
    name: str
    discover_cost: float
    handle_cost: float
    gets_secrets: bool
    extra_secret_from: int
    cool_downs: Mapping[str, int]  # Of a building here, by the id of what it makes.
    cliffs: tuple[int, ...]  # Its sides, before it is turned.
    side: str  # Blank unless it is a camp.

    # A row's copies are one object, and comparing fields would make deep stacks slow to search.
    __eq__ = object.__eq__
    __hash__ = object.__hash__


class Shape(Enum):
    ONE_TILE = auto()
    LINE = auto()  # Tug of War
    PAIR = auto()  # Trade War
    FLOWER = auto()  # The Fountain
    OUTPOST = auto()  # The Tomb
    OUTPOST_PAST_TILE = auto()  # The Tomb, where the distance is to the tile beside it


@frozen(eq=False)
class QuestPlan:
    """What a quest lays out when it is turned up."""

    id: str
    name: str
    shape: Shape
    tiles: tuple[Terrain, ...]  # First the one that goes here, or for a line, to the left.
    distances: tuple[int, ...] = ()
    decoys: int = 0
    secrets: int = 0
    set_aside: tuple[str, ...] = ()  # A stack's id for each tile.


@frozen
class MapTile:
    """A tile that is laid before play."""

    spot: Spot
    # The tiles that it may be: each as the stacks have it, and as the layout's legend alters it.
    choices: tuple[tuple[Terrain, Terrain], ...]
    turns: int | None  # None if it is turned at random.
    secrets: int | None  # None if it gets them as if just explored.


@frozen(kw_only=True)
class Costs:
    """In actions. Those of the other deeds depend on the tile."""

    caravan: float
    discover: float
    handle: float
    use: float
    interact: float


@frozen(kw_only=True)
class Rules:
    chart: Chart
    players: tuple[str, ...]
    map_tiles: tuple[MapTile, ...]
    first_farm: Spot
    opening_supplies: int

    actions: int
    carry: int
    plain: Ground
    costs: Costs
    cliff_supplies: int

    die_sides: int
    quest_roll: int
    stack_by_roll: Mapping[int, str]
    stacks: Mapping[str, tuple[Terrain, ...]]  # Before the map is laid.
    draws: tuple[tuple[QuestPlan, ...], ...]  # Each choice of quests that the layout allows.
    turned_up: tuple[QuestPlan, ...]
    escape: QuestPlan

    box: tuple[SecretKind, ...]
    goods: Mapping[str, SecretKind]  # Supplies and tools. The next two have the same keys.
    spares: Mapping[str, int]
    camp_limits: Mapping[str, int]

    injury_cool_down: int
    ally_cool_down: int
    captive_rounds: int
    ransom: int
    caravan_length: int
    remote_look: int
    boosted_look: int
    most_idle_rounds: int
