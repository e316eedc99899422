"""Players for simulated games. They read only what lies face up, and their own hand."""

from typing import Protocol

from punchboard._games.traps_and_treasures.engine import Choice


class Chooser(Protocol):
    """One seat in one game. It is asked again and again, until it chooses nothing."""

    def choose(self) -> Choice | None:
        """The next deed of the turn."""

    def choose_in_fight(self) -> Choice | None:
        """A boost before the gains, or a shield after them."""
