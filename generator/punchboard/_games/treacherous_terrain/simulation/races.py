"""The race home, and side races that differ from it in one pack and in nothing else."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from punchboard._core.chance import Chance
from punchboard._games.treacherous_terrain.bots.players import Players
from punchboard._games.treacherous_terrain.engine.actions import play_round
from punchboard._games.treacherous_terrain.engine.race import Race, pack_choices
from punchboard._games.treacherous_terrain.simulation.narrator import Narrator
from punchboard._games.treacherous_terrain.table import Orientation, Table


class Races:
    """They all get the same dice, round by round, so that luck hides less of what a pack does."""

    def __init__(
        self, table: Table, orientation: Orientation, players: Players, chance: Chance
    ) -> None:
        self._table = table
        self._orientation = orientation
        self._players = players
        self._chance = chance
        self._rolls_by_round: defaultdict[int, list[int]] = defaultdict(list)
        self._first_pack = players.pack(orientation, pack_choices(table.rules))
        self._second_pack = players.pack(orientation, self._left_by(self._first_pack))

    def main_race(self, narrator: Narrator | None) -> Race:
        return self._run(self._first_pack, self._second_pack, narrator)

    def side_race(self, seat: int, supplies: int) -> Race | None:
        """None if the first player has left too little treasure in the pile for that pack."""
        if seat == 0:
            choices = self._left_by(supplies)
            if choices == self._left_by(self._first_pack):
                return self._run(supplies, self._second_pack)
            return self._run(supplies, self._players.pack(self._orientation, choices))
        if supplies in self._left_by(self._first_pack):
            return self._run(self._first_pack, supplies)
        return None

    def _left_by(self, first_pack: int) -> range:
        rules = self._table.rules
        return pack_choices(rules, treasure_taken=rules.pack_size - first_pack)

    def _run(self, first_pack: int, second_pack: int, narrator: Narrator | None = None) -> Race:
        race = Race(self._table, self._orientation, (first_pack, second_pack))
        if narrator:
            narrator.packed(race)
        take_turn = partial(self._players.race, race)
        while not race.is_over:
            play_round(race, take_turn, partial(next, self._rolls(race.round)), narrator)
        if narrator:
            narrator.race_ended(race)
        return race

    def _rolls(self, rounds_played: int) -> Iterator[int]:
        """The round's dice and then its rerolls, each rolled when a race first needs it."""
        rolls = self._rolls_by_round[rounds_played]
        yield from rolls
        while True:
            rolls.append(self._chance.roll())
            yield rolls[-1]
