"""A simulation as the public interface gives it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from punchboard._api.checking import Finding, finding_in, warnings_on
from punchboard._api.fixtures import Fixture
from punchboard._api.simulation_figures import figures_of
from punchboard._core.words import counted
from punchboard._model.simulation import CAUTION, Simulation
from punchboard._model.verdict import Remark


@dataclass(frozen=True, kw_only=True)
class SimulateResult:
    """What one layout's games came to. `str()` gives it as text."""

    layout: str
    outcome: Literal["done", "unplayable", "undecided"]
    players: int | None
    level: int | None
    options: tuple[str, ...]
    seed: int
    bots: str | None = None
    optimistic: bool = False
    games: int = 0
    win_rate: float | None = None
    interval: tuple[float, float] | None = None
    losses: Mapping[str, int] = field(default_factory=dict)
    figures: Mapping[str, object] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()
    log: tuple[str, ...] | None = None
    problems: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()
    _simulation: Simulation | None = field(default=None, repr=False, compare=False)

    def to_dict(self) -> dict[str, object]:
        """What `punchboard simulate --json` prints."""
        return {
            **{name: _plain(value) for name, value in vars(self).items() if name[0] != "_"},
            "problems": [problem.to_dict() for problem in self.problems],
            "warnings": [warning.to_dict() for warning in self.warnings],
        }

    def __str__(self) -> str:
        from punchboard._compose.simulation.text import simulation_text

        if self._simulation is None:
            group = f" for {counted(self.players, 'player')}" if self.players else ""
            return f"{self.layout}: {self.outcome}{group}, so no game was simulated"
        return simulation_text(self._simulation)


def unplayed_result(fixture: Fixture, seed: int) -> SimulateResult:
    layout, verdict = fixture.layout, fixture.verdict
    level = layout.settings.get("level")
    return SimulateResult(
        layout=fixture.name,
        outcome="unplayable" if verdict.outcome == "unplayable" else "undecided",
        players=layout.players,
        level=level if isinstance(level, int) else None,
        options=tuple(sorted(layout.options)),
        seed=seed,
        problems=tuple(finding_in(each, layout) for each in verdict.problems),
        warnings=warnings_on(layout, verdict, fixture.notices),
    )


def played_result(
    fixture: Fixture, simulation: Simulation, warnings: Iterable[Remark]
) -> SimulateResult:
    setting = unplayed_result(fixture, simulation.seed)
    tally, wins = simulation.tally, simulation.tally.win_rate
    has_win_rate = not simulation.glossary.no_win_rate
    return replace(
        setting,
        outcome="done",
        bots=simulation.bot.name,
        optimistic=simulation.bot.is_optimistic,
        games=tally.games,
        win_rate=wins.value if has_win_rate else None,
        interval=(wins.low, wins.high) if has_win_rate else None,
        losses={cause: tally.endings[cause] for cause in simulation.losses.readings},
        figures=figures_of(simulation),
        notes=(*simulation.findings, simulation.bots_described, CAUTION),
        assumed=simulation.assumed,
        log=_log_lines(simulation),
        warnings=(*setting.warnings, *(finding_in(each, fixture.layout) for each in warnings)),
        _simulation=simulation,
    )


def simulations_of(results: Iterable[SimulateResult]) -> list[Simulation]:
    return [each._simulation for each in results if each._simulation is not None]


def _log_lines(simulation: Simulation) -> tuple[str, ...] | None:
    if simulation.log is None:
        return None
    chapters = simulation.log.chapters
    return tuple(f"{chapter.title}: {line}" for chapter in chapters for line in chapter.lines)


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value
