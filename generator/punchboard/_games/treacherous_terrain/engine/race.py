"""Phase II: packs, purchases, bridges and the pot."""

from collections import Counter
from collections.abc import Sequence

from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.engine.phase import Phase
from punchboard._games.treacherous_terrain.rules import BRIDGE, LAVA, PAWNS, ROTATE, SUPPLY, Rules
from punchboard._games.treacherous_terrain.table import Orientation, Table
from punchboard._solve.replay import require


def pack_choices(rules: Rules, treasure_taken: int = 0) -> range:
    """The supplies that a pawn can set out with. What the pile lacks must be supplies."""
    fewest = max(1, rules.pack_size - (rules.treasure_stock - treasure_taken))
    return range(min(fewest, rules.pack_size), rules.pack_size + 1)


class Race(Phase):
    """Pawn 0 reached the treasure first, so it leads the first round."""

    def __init__(self, table: Table, orientation: Orientation, supplies: Sequence[int]) -> None:
        super().__init__(table, table.backs, orientation, is_homeward=True)
        self.pot = 0
        self.pot_won = 0  # By the first one home.
        self.purchases: Counter[str] = Counter()  # By both pawns.
        self._bought: set[str] = set()
        require(len(supplies) == PAWNS, "each pawn has one pack")
        for pawn, packed in zip(self.pawns, supplies, strict=True):
            require(0 <= packed <= self.rules.pack_size, "the pack does not hold that")
            pawn.supplies, pawn.treasure = packed, self.rules.pack_size - packed
        taken = sum(pawn.treasure for pawn in self.pawns)
        require(taken <= self.rules.treasure_stock, "the pile has too little treasure")
        self._remove_the_starving()

    def score(self, pawn: int) -> int:
        if pawn not in self.arrivals:
            return 0
        return self.pawns[pawn].treasure + (self.pot_won if pawn == self.arrivals[0] else 0)

    def open_lava(self) -> list[Cell]:
        return sorted(filter(self._is_open_lava, self.spaces))

    def lay_bridge(self, cell: Cell) -> None:
        require(self._is_open_lava(cell), "a bridge goes on open lava")
        self._buy(BRIDGE, self.rules.bridge_price)
        self.bridges.add(cell)

    def buy_supply(self) -> None:
        self._buy(SUPPLY, self.rules.supply_price)
        self.pot += self.rules.supply_price
        self.pawn.supplies += 1

    def end_turn(self) -> None:
        super().end_turn()
        self._bought.clear()

    def _is_open_lava(self, cell: Cell) -> bool:
        return cell in self.spaces and self.spaces[cell].ground == LAVA and cell not in self.bridges

    def _pay_for(self, action: str) -> None:
        require(action not in self._bought, f"a pawn may {action} once a turn")
        price = self.rules.rotate_price if action == ROTATE else self.rules.reroll_price
        self._buy(action, price)
        self.pot += price
        self._bought.add(action)

    def _buy(self, purchase: str, price: int) -> None:
        require(self.pawn.is_travelling and not self.is_between_rounds, "nothing is for sale now")
        require(self.pawn.treasure >= price, "the pawn has too little treasure")
        self.pawn.treasure -= price
        self.purchases[purchase] += 1

    def _arrive(self) -> None:
        if len(self.arrivals) == 1:
            self.pot_won, self.pot = self.pot, 0

    def _drain(self) -> None:
        for pawn in self.pawns:
            if pawn.is_travelling:
                pawn.supplies -= self.rules.drain
        self._remove_the_starving()

    def _remove_the_starving(self) -> None:
        for pawn in self.pawns:
            if pawn.is_travelling and pawn.supplies <= 0:
                pawn.cell, pawn.is_out, pawn.treasure = None, True, 0
