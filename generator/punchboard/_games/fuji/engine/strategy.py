"""The choices that the rules leave to players. Dice are named by their places in a hand.

A choice gets one player's `View`, or only the `Scene` if the group makes it together.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from punchboard._core.grid import Cell
from punchboard._games.fuji.engine.board import Route
from punchboard._games.fuji.engine.kit import Die, Equipment, Injury, Skill
from punchboard._games.fuji.engine.scene import Held, Scene
from punchboard._games.fuji.engine.view import Outlook, View


class Use(NamedTuple):
    held: Held
    card: Equipment  # Whose effect it has: its own, unless it copies another.
    teammate: int | None = None
    cells: tuple[Cell, ...] = ()  # The two cards to swap, or the route to step along.


class Gift(NamedTuple):
    held: Held
    teammate: int


class Strategy(Protocol):
    def seating(self, seatings: Sequence[tuple[Cell, ...]]) -> tuple[Cell, ...]:
        """Where each seat starts."""

    def cards_to_keep(self, skill: Skill, drawn: Sequence[Equipment]) -> Sequence[int]:
        """The places of as many of the drawn cards as the skill keeps."""

    def die_to_give_up(self, dice: Sequence[Die]) -> int:
        """At setup, or for an injury."""

    def marking_order(self, scene: Scene) -> Sequence[int]:
        """The seats that now place their markers, or move them."""

    def marker(self, view: View) -> Cell | None:
        """None if neighbours have marked every card in range."""

    def confer(self, outlook: Outlook) -> None:
        """The markers have been placed, or somebody has acted since."""

    def action(self, view: View, usable: Sequence[Held]) -> Use | Gift | None:
        """In phase 2 or 4. It is asked again until nobody acts."""

    def dice_to_reroll(self, view: View, rerolls: int) -> Sequence[int]:
        """For the first of so many rerolls. With no dice, the player stops."""

    def dice_to_risk(self, view: View, count: int) -> Sequence[int]:
        """Exactly so many, which have to be rerolled."""

    def dice_to_shelve(self, view: View, most: int) -> Sequence[int]:
        """Any number up to `most`."""

    def dice_to_lend(self, view: View, taker: int, least: int, most: int) -> Sequence[int]:
        """For a teammate to use this round."""

    def dice_to_turn(
        self, view: View, choices: Mapping[int, Sequence[int]], most: int
    ) -> Mapping[int, int]:
        """A new side for some of the dice, out of those that each may be turned to."""

    def turn_order(self, scene: Scene, margins: Sequence[int]) -> Sequence[int]:
        """Every seat, once. The screens are lifted by now."""

    def bars_to_spend(self, scene: Scene, giver: int, seat: int, margin: int) -> int:
        """On the turn of `seat`."""

    def route(self, scene: Scene, seat: int) -> Route:
        """To the marker, which is in range."""

    def injury(self, scene: Scene, seat: int, choices: Sequence[Injury]) -> Injury:
        """One of the choices."""
