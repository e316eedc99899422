"""Counts over simulated games. They are whole numbers, so the order of adding cannot matter."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from punchboard._core.estimates import Estimate, mean_of, rate_of
from punchboard._core.grid import Cell

if TYPE_CHECKING:
    from punchboard._model.simulator import Playout

# A measure's name, or its name and one of its groups.
MeasureKey: TypeAlias = str | tuple[str, str]

NOT_LOST = ""


@dataclass
class Tally:
    """It keeps how often each value came up, so it does not grow with the number of games."""

    endings: Counter[str] = field(default_factory=Counter)  # By cause of loss.
    first_games: dict[str, int] = field(default_factory=dict)  # The first to end in each way.
    lengths: Counter[tuple[int, bool]] = field(default_factory=Counter)  # And whether it was lost.
    cells: Counter[Cell] = field(default_factory=Counter)
    measures: defaultdict[MeasureKey, Counter[int]] = field(
        default_factory=lambda: defaultdict(Counter)
    )

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def win_rate(self) -> Estimate:
        return self.ending_rate(NOT_LOST)

    @property
    def length(self) -> Estimate:
        counts: Counter[int] = Counter()
        for (length, _), games in self.lengths.items():
            counts[length] += games
        return mean_of(counts)

    def ending_rate(self, cause: str) -> Estimate:
        return rate_of(self.endings[cause], self.games)

    def rate(self, key: MeasureKey) -> Estimate | None:
        """Among the games that reported it, or None if none did."""
        counts = self.measures.get(key)
        return rate_of(counts.total() - counts[0], counts.total()) if counts else None

    def mean(self, key: MeasureKey) -> Estimate | None:
        counts = self.measures.get(key)
        return mean_of(counts) if counts else None

    def record(self, number: int, playout: "Playout") -> None:
        """Games are recorded in the order of their numbers."""
        self.endings[playout.loss] += 1
        self.first_games.setdefault(playout.loss, number)
        self.lengths[playout.length, playout.loss != NOT_LOST] += 1
        for cell in playout.cells:
            self.cells[cell] += 1
        for key, value in playout.measures.items():
            self.measures[key][int(value)] += 1

    def add(self, other: "Tally") -> None:
        self.endings.update(other.endings)
        self.lengths.update(other.lengths)
        self.cells.update(other.cells)
        for cause, number in other.first_games.items():
            self.first_games[cause] = min(number, self.first_games.get(cause, number))
        for key, counts in other.measures.items():
            self.measures[key].update(counts)
