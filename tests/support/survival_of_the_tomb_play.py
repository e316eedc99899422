"""Tomb games with scripted cards and dice, played in cell names."""

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.engine.actions import take
from punchboard._games.survival_of_the_tomb.engine.events import Action
from punchboard._games.survival_of_the_tomb.engine.kit import DIRT, SIDES
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.tremors import shake
from punchboard._games.survival_of_the_tomb.engine.turns import play_turn
from punchboard._games.survival_of_the_tomb.simulation import simulator_for
from punchboard._games.survival_of_the_tomb.simulation.reading import read_setup
from punchboard._games.survival_of_the_tomb.table import read_table
from punchboard._solve.simulation.playing import play_games
from support.simulating import bot_of
from support.survival_of_the_tomb_layouts import layout_of

ISLAND = "......../.RNN~NY./.NSSSNB./.N~NNN../........"


def tally_on(rows, games, *options, bots=None, **keys):
    simulator = simulator_for(layout_of(rows, *options, **keys))
    return play_games(bot_of(simulator, bots), 1, range(games))


class ScriptedDice(Chance):
    def __init__(self):
        super().__init__(0)
        self.coming = []

    def roll(self, sides=6):
        assert self.coming[0] <= sides
        return self.coming.pop(0)


class Scene:
    """A pawn on each `S`, the last of them first to play. A map needs no corrupted tiles."""

    def __init__(self, rows, *options, health=4, **keys):
        kit = read_setup(layout_of("SRBY", *options, **keys)).kit
        table = read_table(layout_of(rows, *options, **keys))
        starts = table.starts[::-1]
        self.dice = ScriptedDice()
        self.play = Play(kit._replace(table=table), starts, [health] * len(starts), self.dice)
        self.board, self.pawns = self.play.board, self.play.pawns

    def begun(self, ap=None):
        self.play.begin_turn()
        if ap is not None:
            self.play.pawn.ap = ap
        return self

    def place(self, name):
        return self.board.place_of(Cell.from_name(name))

    def names(self, places):
        return sorted(str(self.board.cell_of(place)) for place in places)

    def edge(self, name, side):
        return self.place(name), self.board.neighbours[self.place(name)][SIDES.index(side)]

    def wall(self, name, side):
        edge = self.edge(name, side)
        self.board.walls |= {edge, edge[::-1]}
        self.play.walls_left -= 1

    def treasure(self, name, *colors):
        for color in colors:
            self.board.add_treasure(self.place(name), color)
            self.play.hidden.loot.remove(color)
            self.play.loot_left[color] -= 1
            self.play.treasures_left[color] -= 1

    @property
    def treasures(self):
        lying = self.board.treasures.items()
        return {str(self.board.cell_of(place)): colors for place, colors in lying}

    @property
    def ending(self):
        ending = self.play.ending
        return ending and (ending.loss, str(self.board.cell_of(ending.place)))

    def action(self, words):
        """As `step B1`, `carry B1 red`, `remove_wall B1 north`, or `dig red B1` with its rolls."""
        name, *rest = words.split()
        if name == "dig" and rest:
            self._stack(rest[0], rest[1:])
        if name in ("dig", "dump", "cleanse"):
            return Action(name, self.play.pawn.place)
        if name == "remove_wall":
            place, beyond = self.edge(*rest)
            return Action(name, place, beyond=beyond)
        return Action(name, self.place(rest[0]), *rest[1:])

    def take(self, *actions):
        return [take(self.play, self.action(words)) for words in actions]

    def tremor(self, side, roll):
        self.play.hidden.concussion_cards.append(side)
        self.dice.coming.append(roll)
        shake(self.play)

    def turn(self, *actions, wall=None, tremor=("north", 1)):
        """By default the wall goes on the rim, and the tremor points off a one-row board."""
        play_turn(self.play, _Script(self, actions, wall, tremor))

    def _stack(self, card, cells):
        loot, card = self.play.hidden.loot, DIRT if card == "dirt" else card
        loot.append(loot.pop(loot.index(card)))
        for cell in map(Cell.from_name, cells):
            self.dice.coming += [cell.row + 1, cell.column + 1]


class _Script:
    def __init__(self, scene, actions, wall, tremor):
        self.scene, self.words, self.wall, self.tremor = scene, actions, wall, tremor

    def actions(self):
        yield from map(self.scene.action, self.words)
        side, roll = self.tremor
        self.scene.play.hidden.concussion_cards.append(side)
        self.scene.dice.coming.append(roll)

    def choose_wall(self):
        scene = self.scene
        if self.wall:
            return scene.edge(*self.wall.split())
        names = scene.names(scene.board.land)
        rim = (scene.edge(name, side) for side in ("north", "south") for name in names)
        return next(filter(scene.board.takes_a_wall, rim))
