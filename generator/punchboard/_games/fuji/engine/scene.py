"""Everything that lies open on the table. It leads to no roll and to no deck."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from punchboard._core.grid import Cell
from punchboard._games.fuji.engine.board import Board
from punchboard._games.fuji.engine.kit import (
    Die,
    Equipment,
    Injury,
    Kit,
    Skill,
    Talent,
    Terrain,
)

ROLLING, PLANNING, REROLLING, EQUIPPING, MOVING, ERUPTING = range(1, 7)

# By the steps to the marked card, and then by whether it shows the reroll sign.
RerollTable: TypeAlias = Sequence[tuple[int, int]]


@dataclass(slots=True, eq=False)
class Held:
    """An equipment card in front of a player."""

    card: Equipment
    found_in: int = 0  # It can be used from the round after.
    uses: int = 0


@dataclass(slots=True)
class Adventurer:
    name: str
    skill: Skill
    talent: Talent | None  # The skill's, until it is lost.
    equipment: list[Held]
    fatigue: int = 0  # The tracker's space.
    injuries: list[Injury] = field(default_factory=list)
    can_equip: bool = True
    can_reroll: bool = True
    rerolls: RerollTable = ()
    power_bars: int = 0
    # These two last for a round.
    bonus: int = 0
    is_spared: bool = False


@dataclass(slots=True)
class Hand:
    """Dice that are rolled together. The third meeple has two, and so have the neutral dice."""

    seat: int  # Whose totals it counts for. The neutral dice sit after the last meeple.
    dice: list[Die]
    watchers: tuple[int, ...]  # The players who see it.


class Scene:
    def __init__(
        self,
        kit: Kit,
        board: Board,
        cards: dict[Cell, Terrain],
        party: list[Adventurer],
        hands: list[Hand],
    ) -> None:
        self.kit = kit
        self.board = board
        self.cards = cards
        self.party = party
        self.hands = hands
        self.seats = range(len(party))
        self.hands_of: list[list[int]] = [[] for _ in range(len(party) + 1)]
        for number, hand in enumerate(hands):
            self.hands_of[hand.seat].append(number)
        # Two players each have the other on one side, and the neutral dice on the other.
        self.rivals = [(*beside, len(party))[:2] for beside in board.ground.neighbours]
        self.equipment_tokens = set(kit.equipment_tokens)
        self.markers: list[Cell | None] = [None] * len(party)
        self.rerolls = [0] * len(party)  # What the markers allow, until phase 3 is over.
        self.showing: list[int] = []  # The seats whose screens are lifted for this phase.
        self.discards: list[Equipment] = []
        self.round = 0
        self.phase = ROLLING
        for seat in self.seats:
            self.settle_abilities(seat)

    def settle_abilities(self, seat: int) -> None:
        """The reach and the rerolls that go with a skill, at setup and after an injury."""
        adventurer, kit = self.party[seat], self.kit
        talent, amount = adventurer.talent, adventurer.skill.amount
        farther = amount if talent is Talent.LONGER_MOVE else 0
        extra = amount if talent is Talent.EXTRA_REROLLS else 0
        self.board.reach[seat] = self.board.table.move_range + farther
        if adventurer.can_reroll:
            bonus = kit.bonus_rerolls
            usual = [(count + extra, count + extra + bonus) for count in kit.rerolls_by_steps]
        else:
            usual = [(extra, extra)] * len(kit.rerolls_by_steps)
        adventurer.rerolls = usual + [(0, 0)] * farther

    def usable_equipment(self, adventurer: Adventurer) -> list[Held]:
        usable = []
        for held in adventurer.equipment:
            if self.phase in held.card.phases and held.found_in < self.round:
                usable.append(held)
        return usable if adventurer.can_equip else []

    def swappable_cards(self) -> list[Cell]:
        """The landscape cards with nothing on them."""
        board = self.board
        barred = {*board.meeples, *self.markers, *board.tokens, *self.equipment_tokens}
        barred.update(board.lava, board.table.villages)
        return [cell for cell in self.cards if cell not in barred]

    def injuries_open_to(self, adventurer: Adventurer) -> list[Injury]:
        taken = [injury for each in self.party for injury in each.injuries]
        return [
            injury
            for injury in self.kit.injuries
            if injury not in adventurer.injuries and taken.count(injury) < injury.tokens
        ]

    def room_for_bars(self, adventurer: Adventurer) -> int:
        in_supply = self.kit.power_bars - sum(each.power_bars for each in self.party)
        return min(in_supply, adventurer.skill.limit - adventurer.power_bars)

    @property
    def injuries(self) -> int:
        return sum(len(each.injuries) for each in self.party)

    @property
    def score(self) -> int:
        """What a win is worth. A card that has been used once is no longer unused."""
        scoring = self.kit.scoring
        unused = sum(not held.uses for each in self.party for held in each.equipment)
        return (
            scoring.per_player * len(self.party)
            + scoring.per_equipment * unused
            - scoring.per_injury * self.injuries
        )
