"""Traps and Treasures setups that are made in memory, by hand or from a seed."""

import random
from dataclasses import dataclass, field, replace

from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures import RULESET
from punchboard._games.traps_and_treasures.keys import arrange
from punchboard._model.fields import Fields
from punchboard._model.game import Item
from punchboard._model.layout import Layout, Tile
from punchboard._model.setup import PieceRef, Symbol
from punchboard._solve.budget import USUAL_STEPS, Budget
from punchboard._solve.judge import judge
from support.kits import definition_of
from support.traps_and_treasures_brute_force import BACK, HOME, next_to

GAME = "traps-and-treasures"
CROSS, CORNER, STRAIGHT, END = "nesw", "ne", "ns", "n"
PATTERNS = ["nesw", "esw", "nes", "ne", "es", "sw", "nw", "ns", "ew", "n", "e", "s", "w", ""]


def card(*levels):
    """A card with these outcomes on each level, repeated to fill the six rolls."""
    lists = ([level] if isinstance(level, str) else level for level in levels)
    return [(outcomes * 6)[:6] for outcomes in lists]


@dataclass
class Setup:
    """`tiles` are those not among the `rooms`, so one of them is home. Cells count from home."""

    tiles: list = field(default_factory=lambda: [CROSS] * 8)
    cards: list = field(default_factory=lambda: [card("+5 gold", "+5 gold", "+5 gold")] * 20)
    rooms: dict = field(default_factory=lambda: {HOME: CROSS})
    treasures: tuple = ()
    options: tuple = ()
    gold: int | None = None
    target: int = 30
    players: int = 2
    levels: int = 3
    width: int = 1
    max_health: int = 5
    rest_heals: int = 1
    actions: int = 3
    hand_size: int = 5
    costs: dict = field(default_factory=lambda: {"move": 1, "fight": 1, "rest": 1})

    def verdict(self, steps=USUAL_STEPS):
        return judge(self.layout(), RULESET, Budget(steps))

    def layout(self):
        game = self._game()
        tiles = {}
        for (row, column), doors in sorted(self.rooms.items()):
            fields = Fields({"open": " ".join(doors)}, game.location)
            symbol = Symbol(doors, PieceRef("dungeon-tiles"), doors, fields=fields)
            symbol = game.setup.legend["H"] if (row, column) == HOME else symbol
            tiles[Cell(row + 9, column + 9)] = Tile(symbol, 0, game.location)
        settings = {"gold": self.gold, "target": self.target}
        bare = Layout.bare(game, game.setup, self.players)
        legend = {**bare.legend, **{tile.symbol.name: tile.symbol for tile in tiles.values()}}
        options = frozenset(self.options)
        return arrange(
            replace(bare, tiles=tiles, legend=legend, options=options, settings=settings)
        )

    def _game(self):
        kit = definition_of(GAME)
        laid = [doors for cell, doors in self.rooms.items() if cell != HOME]
        rows = {
            "dungeon-tiles": [{"open": " ".join(doors)} for doors in self.tiles + laid],
            "monsters": [
                {"levels": tuple({"name": "Foe", "rolls": tuple(rolls)} for rolls in levels)}
                for levels in self.cards
            ],
            "treasures": [{"effect": effect} for effect in self.treasures],
        }
        components = dict(kit.components)
        for name, listed in rows.items():
            items = tuple(
                Item(f"{name}-{number}", 1, Fields(row, kit.location), kit.path.parent)
                for number, row in enumerate(listed, start=1)
            )
            components[name] = replace(components[name], items=items)
        numbers = ("levels", "max_health", "rest_heals", "actions", "hand_size")
        constants = {
            **{name: str(getattr(self, name)) for name in numbers},
            "costs": {deed: str(cost) for deed, cost in self.costs.items()},
            "rings_per_level": {str(self.players): str(self.width)},
            "home_open": " ".join(self.rooms[HOME]),
        }
        return replace(kit, components=components, constants=Fields(constants, kit.location))


def random_dungeon(seed, most_tiles=4, most_rooms=7):
    rng = random.Random(seed)
    options = ("diamond_rings", "no_rotation", "matching_edges")
    setup = Setup(
        tiles=rng.choices(rng.sample(PATTERNS, 3), k=rng.randint(1, most_tiles + 1)),
        cards=[card("+1 gold", "+2 gold", "+9 gold")],
        rooms={HOME: rng.choice(PATTERNS[:-1])},
        options=tuple(option for option in options if rng.random() < 0.25),
        width=rng.choice([1, 1, 1, 2]),
        hand_size=rng.choice([1, 2, 5]),
        target=9,
    )
    for _ in range(rng.randint(0, 2 * most_rooms)):
        if len(setup.rooms) <= most_rooms:
            _try_to_lay(rng, setup)
    return setup


def random_game(seed, most_tiles=2):
    rng = random.Random(f"game {seed}")
    levels, target = rng.choice([1, 2, 2, 3]), rng.randint(1, 6)
    return replace(
        random_dungeon(seed, most_tiles, most_rooms=3),
        cards=[
            card(*([_outcome(rng, level) for _ in range(2)] for level in range(levels)))
            for _ in range(rng.randint(1, 3))
        ],
        levels=levels,
        width=1,
        target=target,
        gold=rng.choice([None, None, None, target - 1, target, target + 1]),
        max_health=rng.randint(2, 4),
        rest_heals=rng.randint(0, 2),
        actions=rng.randint(2, 3),
        costs={deed: rng.choice([1, 1, 1, 2]) for deed in ("move", "fight", "rest")},
    )


def _try_to_lay(rng, setup):
    rooms = setup.rooms
    room = rng.choice(list(rooms))
    side = rng.choice(rooms[room])
    cell = next_to(room, side)
    doors = rng.choice([each for each in PATTERNS if BACK[side] in each])
    matches = all(
        (edge in doors) == (BACK[edge] in rooms[next_to(cell, edge)])
        for edge in BACK
        if next_to(cell, edge) in rooms
    )
    if cell not in rooms and (matches or "matching_edges" not in setup.options):
        rooms[cell] = doors


def _outcome(rng, depth):
    gain, harm = f"+{rng.randint(1, 2 + depth)} gold", f"-{rng.randint(1, 3)} health"
    theft = f"-{rng.randint(1, 2)} gold"
    bad = ["nothing", "death", harm, theft, "+1 health", "-1 action", f"+1 health and {harm}"]
    good = [gain, f"{gain} and +1 action", f"{gain} and {theft}", *[f"{gain} and {harm}"] * 3]
    return rng.choice(good if rng.random() < 0.35 + 0.2 * depth else bad)
