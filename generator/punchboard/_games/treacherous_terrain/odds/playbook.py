"""The chances behind the odds, kept so that a team can play by them."""

from collections.abc import Collection, Sequence

from punchboard._games.treacherous_terrain.odds.rolls import rolls
from punchboard._games.treacherous_terrain.odds.rows import Row, Rows, Stand
from punchboard._games.treacherous_terrain.rules import Rules
from punchboard._games.treacherous_terrain.table import Orientation

Board = Orientation | None  # None lets every move find the tiles lying as it would like.
RoundRows = dict[tuple[int, Board], dict[Stand, Row]]  # After each turn, by the mover's stand.


class Playbook:
    """It covers play that only turns the tiles into one of `boards`.

    `rounds` holds the last round of a game first. The final entry also serves any earlier
    round, since having longer to go never lowers a chance.
    """

    def __init__(
        self, rules: Rules, boards: Collection[Board], rows: Rows, rounds: Sequence[RoundRows]
    ) -> None:
        self.boards = boards
        self._rules = rules
        self._rows = rows
        self._rounds = rounds

    def chance(
        self, board: Orientation, mover: Stand, partner: Stand, supply: int, dice: tuple[int, ...]
    ) -> int:
        """As a turn ends with these dice left, in rising order. It is only for comparing."""
        later_rounds = (supply - 1) // self._rules.drain
        rows = self._rounds[min(later_rounds, len(self._rounds) - 1)]
        turn = self._rules.dice - len(dice) - 1
        row = rows[turn, board][self._known(mover)]
        partner = self._known(partner) if turn else (partner[0], False)
        return self._rows.chance(row[rolls(len(dice))[dice]], partner, supply)

    def _known(self, stand: Stand) -> Stand:
        """With one board, a held arrow is of no use."""
        return stand if stand in self._rows.index else (stand[0], False)
