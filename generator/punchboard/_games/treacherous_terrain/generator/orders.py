"""The tiles in one order, with the quick searches that all its rotations share."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil, inf

from punchboard._core.chance import Chance
from punchboard._games.treacherous_terrain.deals import count_deals
from punchboard._games.treacherous_terrain.odds.estimate import rough_odds
from punchboard._games.treacherous_terrain.rules import PAWNS
from punchboard._games.treacherous_terrain.search.distances import walks
from punchboard._games.treacherous_terrain.search.trails import (
    ARRIVED,
    TURNS,
    Trails,
    orientations_along,
)
from punchboard._games.treacherous_terrain.search.way_home import Homecoming
from punchboard._games.treacherous_terrain.search.way_out import Crossing
from punchboard._games.treacherous_terrain.table import Orientation, read_table
from punchboard._games.treacherous_terrain.tiles import Deal, KitTile, dealt, table_of
from punchboard._model.layout import Layout
from punchboard._solve.budget import Budget

_STEPS_A_DRAW = 10
_STEPS_AN_ORIENTATION = 20  # To read off its walks.


class Order:
    def __init__(self, bare: Layout, row: Sequence[KitTile], budget: Budget) -> None:
        # First, so that the budget stops a row with too many orientations to list.
        budget.spend(TURNS ** len(row) * _STEPS_AN_ORIENTATION)
        self._bare = bare
        self._row = row
        self._budget = budget
        self._table = table_of(bare, row)
        self._trails = Trails(self._table, budget)
        self.to_safety, self.across = walks(self._trails, budget)

    def deal(self, orientation: Orientation) -> Deal:
        return tuple(zip((tile.id for tile in self._row), orientation, strict=True))

    def pace(self, orientation: Orientation) -> float:
        """The movement points a turn that reach a heart, or the treasure, on the opening supply."""
        rules = self._table.rules
        turns = ceil(rules.start_supply / rules.drain) * rules.dice / PAWNS
        return self.to_safety[orientation] / turns if turns else inf

    def is_open(self, orientation: Orientation) -> bool:
        """Whether a pawn can cross with no tile turned."""
        return ARRIVED in self._trails.reachable(orientation)

    def can_cross(self, orientation: Orientation, supply: int | None) -> bool:
        """On that opening supply, which is no more than the kit's, or else on the kit's."""
        return self._crossing.rounds(orientation, supply) is not None

    def gets_home_plainly(self, orientation: Orientation) -> bool:
        """With the pawns side by side. To rule out every other line can take a whole budget."""
        if self._homecoming.is_hopeless:
            return False
        return self._homecoming.side_by_side(orientation, self._budget) is not None

    @cached_property
    def ever_gets_home(self) -> bool:
        orientations = list(self._table.every_orientation())
        return any(map(self.gets_home_plainly, orientations)) or any(
            self._homecoming.line(each, self._budget) for each in orientations
        )

    def rough_odds(self, orientation: Orientation) -> float:
        line = self._crossing.line(orientation)
        if line is None:
            return 0
        table = read_table(dealt(self._bare, self.deal(orientation)))
        trails = Trails(table, self._budget)
        return float(rough_odds(trails, orientations_along(table, line[0]), self._budget))

    @cached_property
    def _crossing(self) -> Crossing:
        return Crossing(self._trails, self._budget, may_turn=True)

    @cached_property
    def _homecoming(self) -> Homecoming:
        return Homecoming(self._table, self._budget)


def shuffled_deals(
    bare: Layout, tiles: Sequence[KitTile], chance: Chance, budget: Budget
) -> Iterator[tuple[Order, Orientation]]:
    """Every deal once. They are drawn as they are needed, since a larger kit has millions."""
    copies = [tile for tile in tiles for _ in range(tile.count)]
    orders: dict[tuple[str, ...], Order] = {}
    drawn: set[tuple[tuple[str, ...], Orientation]] = set()
    deals = count_deals(tiles)
    while len(drawn) < deals:
        budget.spend(_STEPS_A_DRAW)
        row = chance.shuffled(copies)
        ids = tuple(tile.id for tile in row)
        orientation = tuple(chance.between(0, TURNS - 1) for _ in row)
        if (ids, orientation) in drawn:
            continue
        drawn.add((ids, orientation))
        if ids not in orders:
            orders[ids] = Order(bare, row, budget)
        yield orders[ids], orientation
