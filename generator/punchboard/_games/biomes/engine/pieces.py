"""The pieces whose state changes during a game."""

from dataclasses import dataclass, field

from punchboard._games.biomes.engine.hexes import CAMP, Spot
from punchboard._games.biomes.engine.land import NO_GEAR, Gear
from punchboard._games.biomes.engine.rules import ALLY, PLAYER, SecretKind


@dataclass(eq=False, slots=True)
class Secret:
    kind: SecretKind
    seen_by: tuple[int, ...] = ()  # Seats.


@dataclass(eq=False, slots=True)
class Pawn:
    name: str
    seat: int
    actions_a_turn: int
    capacity: int
    gear: Gear = NO_GEAR
    spot: Spot = CAMP
    actions_left: float = 0
    pack: list[Secret] = field(default_factory=list)
    worn: list[SecretKind] = field(default_factory=list)
    injury: int = 0  # Its space on the cool-down loop.
    captive_rounds: int = 0  # Those that are left.

    @property
    def is_active(self) -> bool:
        return not (self.injury or self.captive_rounds)

    def has_room_for(self, kind: SecretKind) -> bool:
        return sum(secret.kind.weight for secret in self.pack) + kind.weight <= self.capacity

    def carried(self, secret_id: str) -> list[Secret]:
        return [secret for secret in self.pack if secret.kind.id == secret_id]


@dataclass(eq=False, slots=True)
class Camp:
    side: str
    cool_down: int = 0

    @property
    def is_enemy(self) -> bool:
        return self.side not in (PLAYER, ALLY)

    @property
    def is_open(self) -> bool:
        """Whether it is friendly, and may be used now."""
        return not self.is_enemy and not self.cool_down


@dataclass(eq=False, slots=True)
class Building:
    """A farm or a blacksmith."""

    goods: str
    camp: Spot
    cool_down: int
