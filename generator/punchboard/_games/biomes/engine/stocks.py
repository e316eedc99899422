"""The stacks of terrain, the box of secrets and the spares, during a game."""

from collections.abc import Callable
from typing import TypeVar

from punchboard._core.chance import Chance
from punchboard._games.biomes.engine.rules import SUPPLY, TOOLS, Rules, SecretKind, Terrain

T = TypeVar("T")

BOX = "secret-box"
SPARES = {SUPPLY: "spare-supplies", TOOLS: "spare-tools"}


class Stocks:
    """Nothing here has a hidden order. A piece is picked at random when it is drawn."""

    def __init__(self, rules: Rules, chance: Chance, tell: Callable[..., None]) -> None:
        self.stacks = {kind: list(tiles) for kind, tiles in rules.stacks.items()}
        self.box = list(rules.box)
        self.foreseen_draws: list[SecretKind] = []
        self.spares = dict(rules.spares)  # Below 0, they are counted on paper.
        self.secrets_wanted = 0
        self.dry: set[str] = set()  # Those that were wanted while empty.
        self._rules = rules
        self._chance = chance
        self._tell = tell

    def has_tile_for(self, roll: int) -> bool:
        return bool(self.stacks.get(self._rules.stack_by_roll.get(roll, "")))

    def take_tile(self, roll: int) -> Terrain | None:
        """None if the roll must be made again."""
        kind = self._rules.stack_by_roll.get(roll)
        if kind is None:
            return None
        if not self.stacks[kind]:
            self.dry.add(kind)
            self._tell("stack_empty", roll=roll, stack=kind)
            return None
        return self._draw(self.stacks[kind])

    def roll_for_tile(self, sides: int) -> tuple[int, Terrain] | None:
        """For a quest: any roll but a terrain's is made again. None if no such tile is left."""
        rolls = range(1, sides + 1)
        if not any(map(self.has_tile_for, rolls)):
            self.dry.update(
                kind for roll, kind in self._rules.stack_by_roll.items() if roll in rolls
            )
            return None
        while True:
            roll = self._chance.roll(sides)
            if tile := self.take_tile(roll):
                return roll, tile

    def draw_secret(self) -> SecretKind | None:
        self.secrets_wanted += 1
        if self.foreseen_draws:
            return self.foreseen_draws.pop(0)
        if self.box:
            return self._draw(self.box)
        self.dry.add(BOX)
        return None

    def take_next_secrets(self, count: int) -> list[SecretKind]:
        """For Foresight, which puts them back as `foreseen_draws`."""
        taken = self.foreseen_draws[:count]
        del self.foreseen_draws[:count]
        while self.box and len(taken) < count:
            taken.append(self._draw(self.box))
        return taken

    def take_spare(self, goods: str) -> SecretKind:
        if self.spares[goods] <= 0:
            self.dry.add(SPARES[goods])
        self.spares[goods] -= 1
        return self._rules.goods[goods]

    def discard(self, kind: SecretKind) -> None:
        """Supplies and tools join the spares, and the rest leave the game."""
        if kind.id in self.spares:
            self.spares[kind.id] += 1

    def _draw(self, pile: list[T]) -> T:
        return pile.pop(self._chance.between(0, len(pile) - 1))
