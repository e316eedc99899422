"""One game in progress. All of it but `hidden` lies open on the table, or can be counted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.engine.board import Board, Edge
from punchboard._games.survival_of_the_tomb.engine.events import Chooser, Ending, Listener
from punchboard._games.survival_of_the_tomb.engine.hidden import Hidden
from punchboard._games.survival_of_the_tomb.engine.kit import Kit
from punchboard._solve.replay import require


@dataclass(slots=True)
class Pawn:
    place: int
    health: int
    ap: int = 0
    dirt: int = 0


class Play:
    def __init__(
        self, kit: Kit, starts: Sequence[Cell], health: Sequence[int], chance: Chance
    ) -> None:
        for start in starts:
            require(start in kit.table.starts, f"{start} is not a start tile")
        self.kit = kit
        self.rules = kit.table.rules
        self.board = Board(kit.table)
        self.hidden = Hidden(kit, chance)
        self.chooser = Chooser()
        self.listener = Listener()

        places = map(self.board.place_of, starts)
        self.pawns = [Pawn(*each) for each in zip(places, health, strict=True)]
        self.turns = 0  # Those begun.
        self.seat = 0
        self.pawn = self.pawns[0]  # The active one.
        self.dug: set[int] = set()  # In this turn.

        self.loot_left = Counter(kit.loot)
        self.treasures_left = dict(kit.treasures)
        self.bridges_left = kit.table.bridges
        self.walls_left = kit.walls
        self.tiles_left = kit.spare_tiles
        self.ravines_left = kit.spare_ravines
        self.discards = Counter(kit.discards)
        self.uncleansed = list(self.rules.colors)
        self.ending: Ending | None = None

        self.carry_steps = 0
        self.dirt_ap = 0  # Paid for dumps and heavy loads.

    def begin_turn(self) -> None:
        self.seat = self.turns % len(self.pawns)
        self.turns += 1
        self.pawn = self.pawns[self.seat]
        self.pawn.ap += self.rules.ap_gained
        self.dug.clear()
        self.listener.turn_began()

    def return_ap(self) -> None:
        self.pawn.ap = min(self.pawn.ap, self.rules.ap_kept)

    def take_down(self, wall: Edge) -> None:
        self.board.walls -= {wall, (wall[1], wall[0])}
        self.walls_left += self.kit.walls_return

    def hurt(self, seat: int, damage: int, place: int) -> None:
        pawn = self.pawns[seat]
        pawn.health = max(0, pawn.health - damage)
        self.listener.pawn_hurt(seat, damage)
        if not pawn.health:
            self.lose("death", place)

    def lose(self, cause: str, place: int) -> None:
        """One tremor can bring several losses. The first stands."""
        if self.ending is None:
            self.ending = Ending(cause, place)
