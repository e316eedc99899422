"""The printed parts and numbers that a whole game is played with.

Every side of every kind of die has a number, so a roll is `bytes`, and `bytes.translate` gives
what its dice are worth on a card.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.fuji.requirements import DieFace

Die: TypeAlias = bytes  # The numbers of its sides.
Roll: TypeAlias = bytes  # The side that each die shows.

MOST_SIDES = 256


class Talent(StrEnum):
    """A skill's `effect`."""

    GIVE_EQUIPMENT = "give-equipment"
    LONGER_MOVE = "longer-move"
    SHELVE = "shelve-while-rerolling"
    EXTRA_REROLLS = "extra-rerolls"
    POWER_BARS = "power-bars"
    REUSE_EQUIPMENT = "reuse-equipment"


class Effect(StrEnum):
    """An equipment card's `effect`."""

    SWAP_CARDS = "swap-cards"
    REROLL = "reroll"
    SHOW_DICE = "show-dice"
    STEP = "step"
    COPY = "copy-equipment"
    BORROW_DICE = "borrow-dice"
    LEND_DICE = "lend-dice"
    ALL_REROLL = "all-reroll-dice"
    TURN_DICE = "turn-dice"
    SHELVE_DICE = "shelve-dice"
    KEEP_STAMINA = "keep-stamina"
    SET_DICE = "set-dice"
    ADD_TO_TOTAL = "add-to-total"


class Handicap(StrEnum):
    """What an injury `loses`."""

    DIE = "die"
    EQUIPMENT = "equipment"
    SKILL = "skill"
    REROLLS = "rerolls"


@frozen
class Dice:
    faces: tuple[DieFace, ...]  # What each side shows.
    die_of: tuple[Die, ...]  # The die that each side is on.
    sets: tuple[tuple[Die, ...], ...]  # One for each meeple.
    neutral_shown: tuple[Die, ...]
    neutral_hidden: tuple[Die, ...]


@frozen(slots=True)
class Terrain:
    requirement: str
    worths: bytes  # For each side: its pips if it counts here, and otherwise 0.
    has_reroll: bool

    def total(self, roll: Roll) -> int:
        return sum(roll.translate(self.worths))


class Deal(NamedTuple):
    """Cells that are filled at random from some cards. A pinned card has one of its own."""

    cells: tuple[Cell, ...]
    cards: tuple[Terrain, ...]


@frozen(slots=True)
class Skill:
    id: str
    name: str
    talent: Talent | None
    dice: int
    draw: int = 0
    keep: int = 0
    amount: int = 0
    limit: int = 0


@frozen(slots=True)
class Equipment:
    id: str
    name: str
    effect: Effect
    phases: frozenset[int]
    amount: int = 0
    teammate_amount: int = 0
    old_value: int = 0
    new_value: int = 0


class Injury(NamedTuple):
    name: str
    loses: Handicap
    tokens: int


@frozen
class Level:
    number: int
    failure: int
    bands: tuple[tuple[int, int], ...]  # Each is a least margin and its cost, narrowest first.

    def cost(self, margin: int) -> int:
        """The stamina that a turn takes. A margin of 0 or less is a failure."""
        cost = self.failure
        for least, band_cost in self.bands:
            if margin < least:
                break
            cost = band_cost
        return cost


class ScoreBand(NamedTuple):
    least: int
    title: str


@frozen
class Scoring:
    per_player: int
    per_injury: int
    per_equipment: int
    bands: tuple[ScoreBand, ...]  # Lowest first.

    def band_of(self, score: int) -> ScoreBand:
        reached = [band for band in self.bands if band.least <= score]
        return reached[-1] if reached else self.bands[0]


@frozen(kw_only=True)
class Kit:
    """It is for one layout, with its players and level."""

    names: tuple[str, ...]  # Of the meeples, by seat.
    has_third_meeple: bool
    dice: Dice
    deals: tuple[Deal, ...]
    reroll_signs: Mapping[Cell, bool]  # Where the layout's legend overrides the card's.
    equipment_tokens: frozenset[Cell]
    skills: tuple[Skill, ...]
    equipment: tuple[Equipment, ...]
    injuries: tuple[Injury, ...]
    power_bars: int
    level: Level
    last_space: int  # Of the stamina track, whose first is 0.
    injury_spaces: tuple[int, ...]
    rerolls_by_steps: tuple[int, ...]  # From 0 steps up to the usual range of a move.
    bonus_rerolls: int
    scoring: Scoring
