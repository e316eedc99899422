"""Phase I: bonuses, and one supply for the team."""

from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.engine.phase import Phase
from punchboard._games.treacherous_terrain.rules import SUPPLY
from punchboard._games.treacherous_terrain.table import Orientation, Table
from punchboard._solve.replay import require


class WayOut(Phase):
    """Pawn 0 leads the first round."""

    def __init__(self, table: Table, orientation: Orientation) -> None:
        super().__init__(table, table.fronts, orientation, is_homeward=False)
        self.supply = table.rules.start_supply
        self._fail_without_supply()

    def _land_exactly(self, cell: Cell) -> None:
        space = self.spaces[cell]
        if space.effect != SUPPLY:
            self.pawn.bonus = space.effect
        elif self.supply < self.rules.most_supply:
            self.supply = min(self.supply + space.amount, self.rules.most_supply)

    def _pay_for(self, action: str) -> None:
        require(self.pawn.bonus == action, f"the pawn has earned no {action} bonus")
        self.pawn.bonus = ""

    def _drain(self) -> None:
        self.supply -= self.rules.drain
        self._fail_without_supply()

    def _fail_without_supply(self) -> None:
        for pawn in self.pawns:
            pawn.is_out = self.supply <= 0 and not pawn.has_arrived
