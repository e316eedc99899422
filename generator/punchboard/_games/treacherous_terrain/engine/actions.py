"""What a player can do on a turn, and whole rounds of it with dice that are really rolled."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, TypeAlias

from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.engine.phase import Move, Phase
from punchboard._games.treacherous_terrain.line import Rotation


class Step(NamedTuple):
    die: int
    move: Move


class Reroll(NamedTuple):
    die: int


class Bridge(NamedTuple):
    cell: Cell


class BuySupply(NamedTuple):
    pass


Action: TypeAlias = Step | Rotation | Reroll | Bridge | BuySupply
# The mover's actions. Each is carried out before the next is asked for.
TakeTurn: TypeAlias = Callable[[], Iterable[Action]]


class Listener(Protocol):
    def rolled(self, phase: Phase) -> None: ...

    def acted(self, phase: Phase, action: Action) -> None: ...

    def round_ended(self, phase: Phase) -> None: ...


def play_round(
    phase: Phase, take_turn: TakeTurn, roll: Callable[[], int], listener: Listener | None = None
) -> None:
    """To the drop in supplies, or until nobody is left on the way."""
    phase.roll([roll() for _ in range(phase.rules.dice)])
    if listener:
        listener.rolled(phase)
    while not phase.is_between_rounds:
        for action in take_turn():
            carry_out(phase, action, roll)
            if listener:
                listener.acted(phase, action)
        if phase.is_over:
            return
        phase.end_turn()
    if listener:
        listener.round_ended(phase)


def carry_out(phase: Phase, action: Action, roll: Callable[[], int]) -> None:
    if isinstance(action, Step):
        phase.move(action.die, action.move)
    elif isinstance(action, Rotation):
        phase.rotate(action)
    elif isinstance(action, Reroll):
        phase.reroll(action.die, roll())
    elif isinstance(action, Bridge):
        phase.lay_bridge(action.cell)
    else:
        phase.buy_supply()
