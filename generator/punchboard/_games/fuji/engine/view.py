"""A player's only way to learn of the dice: the rolls in sight, and remarks on the others."""

from collections.abc import Callable
from dataclasses import dataclass

from punchboard._games.fuji.engine.kit import Roll, Terrain
from punchboard._games.fuji.engine.scene import Scene
from punchboard._games.fuji.engine.talk import Remark


@dataclass(slots=True)
class Outlook:
    """What somebody can see and hear."""

    scene: Scene
    seen: list[Roll | None]  # By hand, with None for those behind a screen.
    ask: Callable[[int, Terrain], Remark]  # How does that hand suit this card?
    # A seat's total on a card: the dice in sight, and the usual totals of remarks on the rest.
    reckon: Callable[[int, Terrain], float]


@dataclass(slots=True)
class View(Outlook):
    """That of the player who holds one hand, when choosing for that hand's seat."""

    seat: int
    hand: int

    @property
    def roll(self) -> Roll:
        return self.seen[self.hand] or b""
