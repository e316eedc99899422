"""What a game offers for simulated play: its bots, how a game can end, and what to measure."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import TypeAlias

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._model.layout import Layout
from punchboard._model.tally import MeasureKey, Tally
from punchboard._model.verdict import Note


@dataclass(frozen=True, slots=True)
class Playout:
    """How one game went. A measure that does not apply to it is left out."""

    length: int
    loss: str = ""  # The cause, or blank if the game was not lost.
    cells: tuple[Cell, ...] = ()  # For the heat map. They may lie outside the layout's map.
    measures: Mapping[MeasureKey, int] = field(default_factory=dict)


class Story:
    """One game in words, under headings such as "Round 3"."""

    def __init__(self) -> None:
        self._chapters: list[tuple[str, list[str]]] = []

    def begin(self, heading: str) -> None:
        self._chapters.append((heading, []))

    def tell(self, event: str) -> None:
        if not self._chapters:
            self.begin("Setup")
        self._chapters[-1][1].append(event)

    @property
    def chapters(self) -> tuple[Note, ...]:
        return tuple(Note(heading, tuple(events)) for heading, events in self._chapters if events)


Play: TypeAlias = Callable[[Chance, Story | None], Playout]


@dataclass(frozen=True)
class Bot:
    """A way to play every seat. `play` depends only on its `Chance`, told or untold."""

    name: str
    description: str
    play: Play
    is_optimistic: bool = False  # It knows something that the rules hide from players.


@dataclass(frozen=True)
class Measure:
    """A whole number that games report, or one for each of several groups, such as seats."""

    label: str
    is_rate: bool = False  # Each game reports true or false. Otherwise the mean is taken.
    groups: Mapping[str, str] = field(default_factory=dict)  # Labels by name.


@frozen
class Conclusion:
    """An answer that a game draws from its measures. `value` holds only what JSON can."""

    value: object
    sentence: str


@dataclass(frozen=True, kw_only=True)
class Glossary:
    """What a game's results mean. It is plain data, so that results can be pickled."""

    losses: Mapping[str, str]  # A label for each cause.
    success: str = "Games won"  # The label of `win_rate`.
    no_win_rate: str = ""  # Why there is none, if there is none.
    length: str = "Rounds"  # The label of a game's length.
    heat: str = "Where games are lost"
    measures: Mapping[str, Measure] = field(default_factory=dict)
    assumed: tuple[str, ...] = ()  # The invented values and readings that results rest on.
    variant: str = ""  # What sets this game apart, beside its players and options: "level 2".
    board: Layout | None = None  # What to draw under the heat map, if not the layout.


@dataclass(frozen=True, kw_only=True)
class Simulator(Glossary):
    """Making one is quick. Tables that take long are built when a bot first needs them."""

    bots: tuple[Bot, ...]  # The first is the default.
    conclude: Callable[[Tally], Mapping[str, Conclusion]] = lambda _tally: {}

    @property
    def glossary(self) -> Glossary:
        return Glossary(**{each.name: getattr(self, each.name) for each in fields(Glossary)})
