"""Games of Traps and Treasures that are staged for one rule, or played by bots."""

from dataclasses import replace
from functools import cache

from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures import RULESET
from punchboard._games.traps_and_treasures.cards import Foe, parse_outcome
from punchboard._games.traps_and_treasures.engine import Find, Play
from punchboard._games.traps_and_treasures.simulation import Games
from punchboard._games.traps_and_treasures.table import read_table
from punchboard._games.traps_and_treasures.treasures import (
    CHOSEN_EFFECTS,
    TreasureCard,
    read_treasure_cards,
)
from punchboard._solve.simulation.playing import play_games
from support.simulating import bot_of, layout_of
from support.traps_and_treasures_setups import CROSS, Setup, card

STANDARD = "traps-and-treasures/standard"
CARD = "monsters-1"
HOME = Cell(9, 9)


@cache
def kit(name=STANDARD, players=2):
    """The table, its treasure cards, and the games that are played on it."""
    layout = layout_of(name, players)
    table = read_table(layout)
    treasures = read_treasure_cards(layout.game, table.levels)
    return table, treasures, Games(table, treasures)


def tally_on(setup, games, bot=None):
    return play_games(bot_of(RULESET.simulator(setup.layout()), bot), 1, range(games))


def treasure(effect, amounts=(1, 2, 3), is_spent=None):
    is_spent = effect in CHOSEN_EFFECTS if is_spent is None else is_spent
    return TreasureCard(effect.title(), 1, effect, amounts, is_spent)


@cache
def _arena():
    return read_table(Setup([CROSS] * 30, [card("nothing", "nothing", "nothing")]).layout())


def staged(rolls="nothing", *, seats=2, treasures=(), **changes):
    """The first player's turn, with every pawn in the room east of home."""
    foe = Foe("Foe", tuple(map(parse_outcome, card(rolls)[0])))
    monsters = (replace(_arena().monsters[0], levels=(foe,) * 3),)
    rooms = {HOME: CROSS, at(1): CROSS, **changes.pop("rooms", {})}
    table = replace(_arena(), monsters=monsters, rooms=rooms, **changes)
    play = Play(table, seats, CROSS, treasures)
    for player in play.players:
        player.cell = at(1)
    next_turn(play)
    return play


def at(east, south=0):
    return Cell(HOME.row + south, HOME.column + east)


def first(stack):
    return stack[0]


def next_turn(play):
    play.deal_turn(first)


def give(play, effect, amount, is_spent=None):
    find = Find(treasure(effect, is_spent=is_spent), amount)
    play.player.treasures.append(find)
    return find
