"""Games of Fuji on the bundled kit, with loaded dice and choices made to order."""

from dataclasses import replace
from functools import cache

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.fuji import RULESET
from punchboard._games.fuji.bots.careless import Careless
from punchboard._games.fuji.engine.equipment import cards_to_copy
from punchboard._games.fuji.engine.kit import Skill
from punchboard._games.fuji.engine.match import GameOver
from punchboard._games.fuji.engine.rounds import Referee, play_round
from punchboard._games.fuji.engine.scene import Held
from punchboard._games.fuji.engine.strategy import Gift, Use
from punchboard._games.fuji.engine.witness import Witness
from punchboard._games.fuji.simulation.reading import read_kit
from punchboard._games.fuji.table import read_table
from punchboard._model.layout import Layout
from punchboard._solve.simulation.playing import play_games
from support import simulating
from support.fuji_layouts import tiles_of
from support.kits import definition_of

TRAIL = "V R R L L L L L L L H H H"
PLAIN = Skill("", "no skill", None, 6)

# Pips, in the order of a set's kinds of die. Every card on a `Game`'s map asks for `4 or 5 or 6`.
LOW = "111111"
HIGH = "666666"

# A layout, its players and its options, for seeded whole games.
TABLES = [
    ("ridge", 3, ()),
    ("lakeside", 4, ("double_eruption",)),
    ("foothills", 2, ("villages_burn",)),
    ("two-valleys", 2, ("third_meeple",)),
]

bundled = cache(simulating.layout_of)


def cell(name):
    return Cell.from_name(name)


def cells(names):
    return tuple(map(cell, names.split()))


def changed(layout, level=2, options=()):
    return replace(layout, settings={"level": level}, options=frozenset(options))


def tally(layout, games, bots=None):
    return play_games(simulating.bot_of(RULESET.simulator(layout), bots), 1, range(games))


def layout_of(rows=TRAIL, players=3, level=2, options=(), **markers):
    game = definition_of("fuji")
    placed = {name: cells(names) for name, names in ({"start": "D1"} | markers).items()}
    bare = Layout.bare(game, game.setup, players)
    return changed(replace(bare, tiles=tiles_of(game, rows), markers=placed), level, options)


def _referee_on(layout):
    table = read_table(layout)
    return Referee(read_kit(layout, table), table)


@cache
def referee_of(**setup):
    return _referee_on(layout_of(**setup))


@cache
def referee_for(name, players, options):
    return _referee_on(changed(bundled(f"fuji/{name}", players), 2, options))


def by_id(things, wanted):
    return next(each for each in things if each.id == wanted)


class LoadedDice(Chance):
    def __init__(self):
        self.pips = []

    def fraction(self):
        return (self.pips.pop(0) - 0.5) / 6

    def shuffled(self, things):
        return list(things)


class Script(Careless):
    """It makes the choices that it is given, by seat, and otherwise does as little as it can."""

    def __init__(self):
        super().__init__(Chance(0))
        self.load([])

    def load(self, markers, uses=(), rerolls=(), shelve=(), lend=(), turn=(), **others):
        self.markers, self.uses = markers, list(uses)
        self.rerolls = {seat: list(each) for seat, each in dict(rerolls).items()}
        self.shelve, self.lend, self.turn = dict(shelve), dict(lend), dict(turn)
        self.others = others
        self.offered, self.sights, self.heard = {}, {}, []

    def seating(self, seatings):
        return seatings[0]

    def die_to_give_up(self, dice):
        return len(dice) - 1

    def marker(self, view):
        self.sights[view.scene.phase, view.seat] = list(view.seen)
        return self.markers[view.seat]

    def action(self, view, usable):
        """A use is a phase, a seat, a card's id, and a mapping of the further choices."""
        if not self.uses or self.uses[0][:2] != (view.scene.phase, view.seat):
            return None
        _, _, name, more = self.uses.pop(0)
        held = next(each for each in view.scene.party[view.seat].equipment if each.card.id == name)
        if "to" in more:
            return Gift(held, more["to"])
        if "marker" in more:
            self.markers[view.seat] = cell(more["marker"])
        card = held.card
        if "copy" in more:
            card = by_id([*cards_to_copy(view.scene), *view.scene.kit.equipment], more["copy"])
        return Use(held, card, more.get("teammate"), cells(more.get("cells", "")))

    def dice_to_reroll(self, view, rerolls):
        self.offered.setdefault((view.scene.phase, view.seat), rerolls)
        self.sights[view.scene.phase, view.seat] = list(view.seen)
        self.heard.append(view.ask(0, view.scene.cards[self.markers[0]]).word.name)
        left = self.rerolls.get(view.seat)
        return left.pop(0) if left else []

    def dice_to_risk(self, view, count):
        return self.others.get("risk", [0])

    def dice_to_shelve(self, view, most):
        return self.shelve.get(view.seat, [])

    def dice_to_lend(self, view, taker, least, most):
        return self.lend[view.seat]

    def dice_to_turn(self, view, choices, most):
        dice = view.scene.kit.dice
        return {place: dice.die_of[view.roll[place]][pips - 1] for place, pips in self.turn.items()}

    def turn_order(self, scene, margins):
        self.margins = list(margins)
        return self.others.get("order", scene.seats)

    def bars_to_spend(self, scene, giver, seat, margin):
        return self.others.get("bars", {}).get(seat, 0)

    def injury(self, scene, seat, choices):
        """Never the leg unasked, which would change the number of dice."""
        wanted = self.others.get("injury", choices[1].name)
        return next(each for each in scene.kit.injuries if each.name == wanted)


class Game:
    """`skills` and `holds` are by seat, and `cards` has a requirement for some cells."""

    def __init__(self, skills=(), holds=(), cards=(), kit_changes=(), **setup):
        usual = referee_of(**setup)
        self.kit = kit = replace(usual.kit, **dict(kit_changes))
        dealt = [PLAIN] * len(kit.names)
        for seat, name in dict(skills).items():
            dealt[seat] = replace(by_id(kit.skills, name), draw=0, keep=0)
        referee = Referee(replace(kit, skills=tuple(dealt)), usual.ground.table)
        self.dice, self.script = LoadedDice(), Script()
        self.match = referee.set_up(self.script, self.dice, Witness())
        self.scene, self.party = self.match.scene, self.match.scene.party
        terrain = {card.requirement: card for deal in kit.deals for card in deal.cards}
        for place in self.scene.cards:
            self.scene.cards[place] = terrain[dict(cards).get(str(place), "4 or 5 or 6")]
        for seat, names in dict(holds).items():
            self.party[seat].equipment += [Held(by_id(kit.equipment, n)) for n in names.split()]

    def play(self, rolls, markers, **choices):
        """One round. `rolls` has the pips of every hand, and then those of each reroll."""
        self.dice.pips = [int(pips) for pips in "".join(rolls) if pips.isdigit()]
        self.script.load(list(cells(markers)), **choices)
        try:
            play_round(self.match)
        except GameOver as ending:
            return ending
        assert (self.dice.pips, self.script.uses) == ([], [])
        return None

    @property
    def meeples(self):
        return " ".join(map(str, self.scene.board.meeples))

    @property
    def lava(self):
        return " ".join(map(str, sorted(self.scene.board.lava)))

    @property
    def fatigue(self):
        return [each.fatigue for each in self.party]

    @property
    def margins(self):
        return self.script.margins

    def rerolls(self, phase=3):
        return [self.script.offered.get((phase, seat), 0) for seat in self.scene.seats]

    def faces(self, hand):
        faces = (self.kit.dice.faces[side] for side in self.match.screens.rolls[hand])
        return " ".join(f"{color[0]}{pips}" for color, pips in faces)

    def held(self, seat):
        return [each.card.id for each in self.party[seat].equipment]
