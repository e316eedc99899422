"""Each bot's choices over a whole expedition."""

from collections.abc import Iterator
from functools import cached_property
from typing import Protocol

from punchboard._games.treacherous_terrain.bots.rivalry import Rivalry
from punchboard._games.treacherous_terrain.bots.teamwork import Teamwork
from punchboard._games.treacherous_terrain.engine.actions import Action
from punchboard._games.treacherous_terrain.engine.race import Race
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.table import Orientation, Table


class Players(Protocol):
    def cross(self, phase: WayOut) -> Iterator[Action]:
        """One turn of Phase I."""

    def pack(self, orientation: Orientation, choices: range) -> int:
        """The supplies to pack."""

    def race(self, race: Race) -> Iterator[Action]:
        """One turn of Phase II."""


class Planners:
    """They keep their tables from game to game, and are never handed the `Chance`."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def cross(self, phase: WayOut) -> Iterator[Action]:
        return self._teamwork.take_turn(phase)

    def pack(self, orientation: Orientation, choices: range) -> int:
        return self._rivalry.pack(orientation, choices)

    def race(self, race: Race) -> Iterator[Action]:
        return self._rivalry.take_turn(race)

    @cached_property
    def _teamwork(self) -> Teamwork:
        return Teamwork(self._table)

    @cached_property
    def _rivalry(self) -> Rivalry:
        return Rivalry(self._table)
