"""What many games of one layout came to, as every kind of report reads it."""

from collections.abc import Mapping
from typing import NamedTuple

from punchboard._core.estimates import Estimate
from punchboard._core.frozen import frozen
from punchboard._model.layout import Layout
from punchboard._model.simulator import Conclusion, Glossary, Measure
from punchboard._model.tally import MeasureKey, Tally
from punchboard._model.verdict import Note

CAUTION = (
    "These are results of simulated play by bots, and say nothing certain of how people fare. "
    "Ranges are 95% intervals. They cover the luck of the sample, not the bots or the assumptions."
)


class Reading(NamedTuple):
    """`estimate` is None if no game reported it."""

    label: str
    estimate: Estimate | None
    is_rate: bool


class Breakdown(NamedTuple):
    label: str
    readings: Mapping[str, Reading]  # By group or cause.


class BotUsed(NamedTuple):
    name: str
    description: str
    is_optimistic: bool


class GameLog(NamedTuple):
    number: int
    chapters: tuple[Note, ...]


@frozen(kw_only=True)
class Simulation:
    name: str  # As the user gave it.
    layout: Layout
    glossary: Glossary
    bot: BotUsed
    seed: int
    tally: Tally
    conclusions: Mapping[str, Conclusion]
    log: GameLog | None = None

    @property
    def title(self) -> str:
        variant = self.glossary.variant
        return f"{self.layout.title}, {variant}" if variant else self.layout.title

    @property
    def bots(self) -> str:
        return f"{self.bot.name} (optimistic)" if self.bot.is_optimistic else self.bot.name

    @property
    def bots_described(self) -> str:
        return f"The bots called {self.bots}: {self.bot.description}"

    @property
    def games(self) -> str:
        return f"{self.tally.games:,} simulated {'game' if self.tally.games == 1 else 'games'}"

    @property
    def method(self) -> str:
        return f"{self.games} from seed {self.seed}, played by the bots called {self.bots}."

    @property
    def success(self) -> Reading:
        return Reading(self.glossary.success, self.tally.win_rate, is_rate=True)

    @property
    def length(self) -> Reading:
        return Reading(self.glossary.length, self.tally.length, is_rate=False)

    @property
    def losses(self) -> Breakdown:
        """With every cause that the game has, and any that a game gave without naming it."""
        unnamed = sorted(cause for cause in self.tally.endings if cause)
        labels = self.glossary.losses
        readings = {
            cause: Reading(labels.get(cause, cause), self.tally.ending_rate(cause), is_rate=True)
            for cause in (*labels, *unnamed)
        }
        title = "Stopped short, by cause" if self.glossary.no_win_rate else "Losses by cause"
        return Breakdown(title, readings)

    @property
    def readings(self) -> dict[str, Reading]:
        return {
            name: self._reading(measure.label, name, measure)
            for name, measure in self.glossary.measures.items()
            if not measure.groups
        }

    @property
    def breakdowns(self) -> dict[str, Breakdown]:
        return {
            name: self._breakdown(name, measure)
            for name, measure in self.glossary.measures.items()
            if measure.groups
        }

    @property
    def findings(self) -> list[str]:
        sentences = (each.sentence for each in self.conclusions.values())
        return [each for each in (self.glossary.no_win_rate, *sentences) if each]

    @property
    def assumed(self) -> tuple[str, ...]:
        """The kit's are marked, as they may be about rules that were switched or not played."""
        printed = (f"In the printed kit: {line}" for line in self.layout.game.assumed)
        return (*self.glossary.assumed, *printed)

    def _breakdown(self, name: str, measure: Measure) -> Breakdown:
        readings = {
            group: self._reading(label, (name, group), measure)
            for group, label in measure.groups.items()
        }
        return Breakdown(measure.label, readings)

    def _reading(self, label: str, key: MeasureKey, measure: Measure) -> Reading:
        estimate = self.tally.rate(key) if measure.is_rate else self.tally.mean(key)
        return Reading(label, estimate, measure.is_rate)
