"""A whole game: setup, and then the six phases of each round."""

from punchboard._core.chance import Chance
from punchboard._games.fuji.engine.dealing import deal
from punchboard._games.fuji.engine.equipment import offer_equipment
from punchboard._games.fuji.engine.ground import Ground
from punchboard._games.fuji.engine.kit import Kit, Talent
from punchboard._games.fuji.engine.match import LAVA, STALLED, GameOver, Match
from punchboard._games.fuji.engine.scene import (
    EQUIPPING,
    ERUPTING,
    MOVING,
    PLANNING,
    REROLLING,
    ROLLING,
)
from punchboard._games.fuji.engine.screens import Screens
from punchboard._games.fuji.engine.strategy import Strategy
from punchboard._games.fuji.engine.talk import Phrasebook
from punchboard._games.fuji.engine.turns import take_turns
from punchboard._games.fuji.engine.witness import Witness
from punchboard._games.fuji.table import Table

_SPARE_ROUNDS = 100


class Referee:
    """Plays any number of games on one layout."""

    def __init__(self, kit: Kit, table: Table) -> None:
        self.kit = kit
        self.ground = Ground(table)
        self.phrasebook = Phrasebook(len(kit.dice.faces))
        # For a game that neither lava nor stamina ends.
        self.most_rounds = _SPARE_ROUNDS + len(table.walkable)

    def set_up(
        self, strategy: Strategy, chance: Chance, witness: Witness, has_open_dice: bool = False
    ) -> Match:
        scene, deck = deal(self.kit, self.ground, strategy, chance)
        screens = Screens(scene, self.phrasebook, chance, witness, has_open_dice)
        witness.began(scene)
        return Match(scene, screens, deck, strategy, witness)

    def play_out(self, match: Match) -> GameOver:
        try:
            while match.scene.round < self.most_rounds:
                play_round(match)
        except GameOver as ending:
            return ending.with_traceback(None)
        board = match.scene.board
        outside = (cell for cell in board.meeples if cell not in board.table.villages)
        return GameOver(STALLED, tuple(dict.fromkeys(outside)))


def play_round(match: Match) -> None:
    scene = match.scene
    scene.round += 1
    for phase, play_phase in _PHASES:
        scene.phase = phase
        play_phase(match)


def _roll(match: Match) -> None:
    for adventurer in match.scene.party:
        adventurer.bonus = 0
        adventurer.is_spared = False
    match.scene.markers = [None] * len(match.scene.party)
    match.screens.roll_all()
    match.witness.rolled(match.screens.rolls)


def _plan(match: Match) -> None:
    """Markers may still move, so each use of a card is a chance to place them afresh."""
    _place_markers(match)
    cards_used = match.cards_used
    while offer_equipment(match):
        if match.cards_used > cards_used:
            cards_used = match.cards_used
            _place_markers(match)
    match.screens.lower()


def _place_markers(match: Match) -> None:
    scene = match.scene
    markers, order = scene.markers, match.strategy.marking_order(scene)
    for seat in order:
        markers[seat] = None
    for seat in order:
        markers[seat] = match.strategy.marker(match.screens.views_of[seat][0])
    scene.board.check_markers(markers)
    for seat, marker in enumerate(markers):
        if marker is None:
            scene.rerolls[seat] = 0
        else:
            steps = scene.board.cards_in_range(seat)[marker]
            scene.rerolls[seat] = scene.party[seat].rerolls[steps][scene.cards[marker].has_reroll]
    match.witness.marked(match.screens.common)
    match.strategy.confer(match.screens.common)


def _reroll(match: Match) -> None:
    scene = match.scene
    match.screens.hush()
    for seat, adventurer in enumerate(scene.party):
        passed_up = match.take_rerolls(seat, scene.rerolls[seat])
        if adventurer.talent is Talent.SHELVE:
            match.shelve_dice(match.screens.views_of[seat], adventurer.skill.amount)
        elif passed_up and adventurer.talent is Talent.POWER_BARS:
            bars = min(passed_up, scene.room_for_bars(adventurer))
            adventurer.power_bars += bars
            match.witness.earned_bars(seat, bars)
    scene.rerolls = [0] * len(scene.party)
    match.screens.resume_talk()


def _equip(match: Match) -> None:
    while offer_equipment(match):
        match.strategy.confer(match.screens.common)
    match.screens.lower()


def _erupt(match: Match) -> None:
    match.witness.erupted((), match.scene.board.erupt())
    match.check_survival(LAVA)


_PHASES = (
    (ROLLING, _roll),
    (PLANNING, _plan),
    (REROLLING, _reroll),
    (EQUIPPING, _equip),
    (MOVING, take_turns),
    (ERUPTING, _erupt),
)
