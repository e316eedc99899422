"""Biomes tables for tests: kits edited in memory, scripted dice, and cells by name."""

from dataclasses import replace

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.biomes.engine import deeds
from punchboard._games.biomes.engine.pieces import Secret
from punchboard._games.biomes.engine.setting_up import set_up
from punchboard._games.biomes.engine.table import Table, unheard
from punchboard._games.biomes.simulation import simulator
from punchboard._games.biomes.simulation.reading import read_rules
from punchboard._games.biomes.simulation.scouts import Scouts
from punchboard._solve.simulation.playing import play_games
from support.biomes_brute_force import layout_of
from support.kits import definition_of
from support.simulating import bot_of

# The camp is on H8, so that the cells round it have names: forest G8, farmland H7, grassland I8.
OPENING = {"H8": "C", "G8": "W", "H7": "F", "I8": "G"}
ONE_TILE_QUESTS = ("gang", "ruins", "dragon")
QUEST = 8


class Dice(Chance):
    """It rolls what it is given, and then at random."""

    def __init__(self, seed=1):
        super().__init__(seed)
        self.script = []

    def roll(self, sides=6):
        if not self.script:
            return super().roll(sides)
        assert self.script[0] <= sides
        return self.script.pop(0)


def kit(game=None, **constants):
    game = game or definition_of("biomes")
    values = {**game.constants.values, **constants}
    return replace(game, constants=replace(game.constants, values=values))


def edited(component, item_id=None, game=None, /, **changes):
    """The kit with other fields, or another `id` or `count`, in some rows or in all of them."""
    game = game or definition_of("biomes")
    own = {name: changes.pop(name) for name in ("id", "count") if name in changes}

    def change(item):
        fields = replace(item.fields, values={**item.fields.values, **changes})
        return replace(item, fields=fields, **own) if item_id in (None, item.id) else item

    part = game.components[component]
    part = replace(part, items=tuple(map(change, part.items)))
    return replace(game, components={**game.components, component: part})


def board(more=None, game=None, players=3, quests=ONE_TILE_QUESTS, options=(), grid="hex-flat"):
    symbols = {**OPENING, **(more or {})}
    tiles = {Cell.from_name(name): symbol for name, symbol in symbols.items() if symbol != "."}
    return layout_of(game or definition_of("biomes"), tiles, grid, players, quests, options)


def tally(layout, games, bots=None):
    return play_games(bot_of(simulator(layout), bots), 1, range(games))


class Scene:
    """A table that is set, with empty packs, and with its first player about to act."""

    def __init__(self, layout=None, seed=1, actions=3):
        self.rules, self.dice = read_rules(layout or board()), Dice(seed)
        self.bots = Scouts(self.rules, self.dice, looks_at_secrets=True)
        self.table = Table(self.rules, self.dice, self.bots, unheard)
        set_up(self.table)
        for pawn in self.table.pawns:
            pawn.pack.clear()
        self.pawn, self.friend = self.table.pawns[:2]
        self.pawn.actions_left = actions

    def spot(self, name):
        return self.rules.chart.spot_of(Cell.from_name(name))

    def name(self, spot):
        return str(self.rules.chart.cell_of(spot))

    def tile(self, name):
        return self.table.land.tiles[self.spot(name)].id

    def cells_of(self, tile_id):
        tiles = self.table.land.tiles
        return [self.name(spot) for spot in tiles if tiles[spot].id == tile_id]

    def lying_on(self, name):
        return [secret.kind.id for secret in self.table.secrets.get(self.spot(name), ())]

    def secret(self, secret_id):
        return Secret(next(kind for kind in self.rules.box if kind.id == secret_id))

    def give(self, secret_id, pawn=None):
        (pawn or self.pawn).pack.append(secret := self.secret(secret_id))
        return secret

    def hide(self, name, *secret_ids):
        self.table.secrets[self.spot(name)] = secrets = [*map(self.secret, secret_ids)]
        return list(secrets)

    def stand(self, name, actions=None):
        self.pawn.spot = self.spot(name)
        self.pawn.actions_left = self.pawn.actions_left if actions is None else actions

    def allows(self, deed):
        return deeds.is_legal(self.table, self.pawn, deed)

    def do(self, deed, *rolls):
        """It gives the actions that were spent. Every scripted roll must be used."""
        before, self.dice.script = self.pawn.actions_left, list(rolls)
        deeds.perform(self.table, self.pawn, deed)
        assert not self.dice.script
        return before - self.pawn.actions_left

    def move(self, name):
        return self.do(deeds.Move(self.spot(name)))

    def explore(self, name, *rolls):
        return self.do(deeds.Explore(self.spot(name)), *rolls)

    def stack_quest(self, quest_id):
        self.table.quests.sort(key=lambda quest: quest.id == quest_id)
