"""Every deal of the kit's own tiles, through both phases."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import factorial, prod

from punchboard._core.frozen import frozen
from punchboard._games.treacherous_terrain.engine.play import replay_way_home, replay_way_out
from punchboard._games.treacherous_terrain.search.distances import walks
from punchboard._games.treacherous_terrain.search.trails import TURNS, Trails
from punchboard._games.treacherous_terrain.search.way_home import Homecoming
from punchboard._games.treacherous_terrain.search.way_out import Crossing
from punchboard._games.treacherous_terrain.table import Orientation, Table
from punchboard._games.treacherous_terrain.tiles import Deal, KitTile, table_of
from punchboard._model.layout import Layout
from punchboard._solve.budget import Budget
from punchboard._solve.replay import require


@frozen
class Outcome:
    deal: Deal
    rounds: int | None  # The fewest for Phase I, or None if it cannot be won.
    points_to_safety: float  # For a lone pawn, to a heart or else the treasure. May be infinite.
    points_across: float
    gets_home: bool
    may_strand: bool  # Whether Phase I can also leave the tiles with no way home.


class _Share(Budget):
    def __init__(self, steps: int, total: Budget) -> None:
        super().__init__(steps)
        self._total = total

    def spend(self, steps: int = 1) -> None:
        self._total.spend(steps)
        super().spend(steps)


def count_deals(tiles: Sequence[KitTile]) -> int:
    total = sum(tile.count for tile in tiles)
    orders = factorial(total) // prod(factorial(tile.count) for tile in tiles)
    return int(orders * TURNS**total)


def orders(tiles: Sequence[KitTile]) -> Iterator[tuple[KitTile, ...]]:
    """Copies of a tile are alike, so swapping them makes no new order."""

    def following(left: Counter[KitTile]) -> Iterator[tuple[KitTile, ...]]:
        if not left:
            yield ()
        for tile in left:
            yield from ((tile, *rest) for rest in following(left - Counter([tile])))

    return following(+Counter({tile: tile.count for tile in tiles}))


def judge_order(bare: Layout, row: Sequence[KitTile], steps: int, total: Budget) -> list[Outcome]:
    """Every win is replayed. No search takes more than `steps`, and all are charged to `total`.

    The rotations of an order share their searches of Phase I.
    """

    def fresh() -> Budget:
        return _Share(steps, total)

    table = table_of(bare, row)
    ways_home = _orientations_with_a_way_home(table, fresh)
    stranded = set(table.every_orientation()) - ways_home

    trails = Trails(table, fresh())
    quickest = Crossing(trails, fresh(), may_turn=True)
    to_safety, across = walks(trails, fresh())
    homeward = Crossing(trails, fresh(), True, ways_home) if stranded else quickest
    stranding = Crossing(trails, fresh(), True, stranded) if stranded else None

    outcomes = []
    for orientation in table.every_orientation():
        line = homeward.line(orientation)
        if line is not None:
            phase = replay_way_out(table, orientation, line[0])
            require(phase.orientation in ways_home, "Phase I leaves no way home")
        outcomes.append(
            Outcome(
                deal=tuple(zip((tile.id for tile in row), orientation, strict=True)),
                rounds=quickest.rounds(orientation),
                points_to_safety=to_safety[orientation],
                points_across=across[orientation],
                gets_home=line is not None,
                may_strand=bool(line and stranding and stranding.rounds(orientation)),
            )
        )
    return outcomes


def _orientations_with_a_way_home(table: Table, fresh: Callable[[], Budget]) -> set[Orientation]:
    homecoming = Homecoming(table, fresh())
    found = set()
    for orientation in table.every_orientation():
        if way := homecoming.line(orientation, fresh()):
            replay_way_home(table, orientation, way)
            found.add(orientation)
    return found
