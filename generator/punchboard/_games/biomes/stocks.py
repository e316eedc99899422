"""What exploring is expected to take from the tile stacks and the secret box, up to the exit.

Each stack and the quests have one face of the die. Rolling again for an empty stack is the same
as ignoring that roll, so a stack and the quests race like the two sides of a coin, whatever the
other stacks hold.
"""

import math
from collections import Counter
from collections.abc import Sequence

from punchboard._core.frozen import frozen
from punchboard._games.biomes.ground import TERRAIN, grouped_constant
from punchboard._games.biomes.quests import ANY_TERRAIN, Quest
from punchboard._games.biomes.room import TUG_OF_WAR
from punchboard._model import values
from punchboard._model.game import Item
from punchboard._model.layout import Layout
from punchboard._model.setup import PieceRef
from punchboard._model.values import Raw
from punchboard._solve.inventory import stock

SECRETS = "secrets"
OPENING_TERRAIN = ("farmland", "forest", "grassland")

_DIE_FACES = 6
_NEGLIGIBLE = 1e-12
# Far more than any kit's quests roll for. It keeps the sums short.
_MOST_QUEST_ROLLS = 200


@frozen
class Forecast:
    quests_to_come: int  # Besides Escape.
    explorations: float  # The mean, from now until the exit appears.
    secrets_wanted: float  # The mean, over the whole game.
    secrets_in_box: int
    tiles_left: dict[str, int]
    dry_chances: dict[str, float]  # That a roll finds the stack empty.


def forecast(layout: Layout, in_play: Sequence[Quest], to_come: Sequence[Quest]) -> Forecast:
    """Escape lies under the quests that are still to come, so all of them appear."""
    kinds = rolled_kinds(layout)
    quest_rolls = min(_MOST_QUEST_ROLLS, sum(map(terrain_rolls, to_come)))
    for_quests = _binomial(quest_rolls, 1 / max(1, len(kinds)))
    demand = _sum_of(for_quests, _heads_before(len(to_come) + 1))

    set_aside = sum((quest.pieces for quest in in_play), Counter[PieceRef]())
    left = {
        kind: max(0, _tiles_left(layout, kind) - set_aside[PieceRef(TERRAIN, kind)])
        for kind in kinds
    }
    laid = {kind: _mean_up_to(demand, left[kind]) for kind in kinds}
    laid_by_quests = sum(_mean_up_to(for_quests, tiles) for tiles in left.values())
    on_new_tiles = sum(laid[kind] * _secrets_on(layout, item) for kind, item in kinds.items())
    return Forecast(
        quests_to_come=len(to_come),
        explorations=len(to_come) + 1 + sum(laid.values()) - laid_by_quests,
        secrets_wanted=(
            _secrets_so_far(layout, kinds) + sum(map(secrets_taken, in_play)) + on_new_tiles
        ),
        secrets_in_box=sum(count for _, count in box_contents(layout)),
        tiles_left=left,
        dry_chances={kind: sum(demand[tiles + 1 :]) for kind, tiles in left.items()},
    )


def land_left(layout: Layout) -> int:
    kinds = rolled_kinds(layout)
    return sum(_tiles_left(layout, kind) for kind, item in kinds.items() if not is_blocked(item))


def terrain_rolls(quest: Quest) -> int:
    """Tiles that it rolls for as exploring does. A battlefield is rolled for in its own way."""
    return 0 if quest.id == TUG_OF_WAR else quest.pieces[ANY_TERRAIN]


def secrets_taken(quest: Quest) -> int:
    """For its board: a stated number, or one for each reward or roll that gives one."""

    def count_secrets(raw: Raw) -> int:
        return values.texts(raw).count("secret")

    on_rolls = quest.fields.read("rolls", count_secrets, 0)
    implied = quest.fields.read("rewards", count_secrets, on_rolls)
    return quest.fields.read("secrets", values.whole_number(), implied)


def rolled_kinds(layout: Layout) -> dict[str, Item]:
    """The first row of a kind speaks for its stack, as on the reference sheet."""
    kinds: dict[str, Item] = {}
    for item in layout.game.component(TERRAIN).items:
        if item.fields.read("roll", values.text, ""):
            kinds.setdefault(item.id, item)
    return kinds


def _tiles_left(layout: Layout, kind: str) -> int:
    return stock(layout.game, PieceRef(TERRAIN, kind)) - len(layout.cells_of(TERRAIN, kind))


def is_blocked(item: Item) -> bool:
    return item.fields.read("blocked", values.flag, False)


def _secrets_on(layout: Layout, item: Item) -> float:
    """The mean for a tile that has just been explored."""
    if is_blocked(item):
        return 0
    usual = layout.game.constants.read("extra_secret_from", values.whole_number(1), _DIE_FACES)
    least_roll = item.fields.read("extra_secret_from", values.whole_number(1), usual)
    return 1 + max(0, _DIE_FACES + 1 - least_roll) / _DIE_FACES


def _secrets_so_far(layout: Layout, kinds: dict[str, Item]) -> float:
    """Each player's pick, the opening tiles' own, and the mean for every other tile on the map."""
    drawn: float = layout.players or 0
    for kind, item in kinds.items():
        tiles = len(layout.cells_of(TERRAIN, kind))
        if tiles and kind in OPENING_TERRAIN:
            drawn += grouped_constant(layout.game, "opening", f"{kind}_secrets", 0)
            tiles -= 1
        drawn += tiles * _secrets_on(layout, item)
    return drawn


def box_contents(layout: Layout) -> list[tuple[Item, int]]:
    """The rows of the secrets, each with the copies that go in the box for this group."""
    game, players = layout.game, layout.players or 0
    items = game.components[SECRETS].items if SECRETS in game.components else ()
    if 0 < players <= 2:
        whole = values.whole_number()
        return [
            (item, min(item.count, item.fields.read("count_for_two", whole, item.count)))
            for item in items
        ]
    extras = game.components.get("extra-secrets")
    extras_from = game.constants.read("extra_secrets_players", values.whole_number(), 0)
    added = extras.items if extras is not None and players >= extras_from else ()
    return [(item, item.count) for item in (*items, *added)]


def _heads_before(tails: int) -> list[float]:
    """The chance of each number of heads before a fair coin has shown so many tails."""
    chances = [0.5**tails]
    while len(chances) <= tails or chances[-1] > _NEGLIGIBLE:
        heads = len(chances)
        chances.append(chances[-1] * (heads + tails - 1) / (2 * heads))
    return chances


def _binomial(tries: int, chance: float) -> list[float]:
    return [
        math.comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits)
        for hits in range(tries + 1)
    ]


def _sum_of(first: list[float], second: list[float]) -> list[float]:
    chances = [0.0] * (len(first) + len(second) - 1)
    for one, chance in enumerate(first):
        for other, other_chance in enumerate(second):
            chances[one + other] += chance * other_chance
    return chances


def _mean_up_to(chances: list[float], most: int) -> float:
    return sum(min(count, most) * chance for count, chance in enumerate(chances))
