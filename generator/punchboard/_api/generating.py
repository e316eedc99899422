"""From a game, or a layout with cells to fill, to layout files and their scenario cards."""

import os
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from punchboard._api.checking import Finding, file_warning, finding_at
from punchboard._api.counts import check_count, check_integer, check_seed
from punchboard._api.games import PathLike
from punchboard._api.settings import print_settings
from punchboard._core.diagnostics import Diagnostic, Location, Log
from punchboard._core.files import display_path, write_whole
from punchboard._core.progress import Progress
from punchboard._model import values
from punchboard._model.scenario import DIFFICULTIES, Difficulty
from punchboard._solve.generation.batch import LARGEST_MADE_SEED, Found
from punchboard._solve.generation.run import USUAL_STEPS, Ending, Request, Run

MOST_LAYOUTS = 1000

_LARGEST_BUDGET = 2**64


@dataclass(frozen=True)
class GeneratedLayout:
    file: Path
    name: str
    seed: int
    difficulty: Difficulty | None  # None where the game has nothing to measure.
    measured: Mapping[str, float]

    def to_dict(self) -> dict[str, object]:
        return {**vars(self), "file": str(self.file), "measured": dict(self.measured)}


@dataclass(frozen=True)
class GenerateResult:
    outcome: Ending
    files: tuple[Path, ...]  # The layouts, and then the PDF.
    layouts: tuple[GeneratedLayout, ...]
    seed: int
    problems: tuple[Finding, ...]
    warnings: tuple[Finding, ...]
    advice: str  # The printer settings to use.

    def to_dict(self) -> dict[str, object]:
        """What `punchboard generate --json` prints."""
        return {
            "outcome": self.outcome,
            "files": [str(path) for path in self.files],
            "layouts": [layout.to_dict() for layout in self.layouts],
            "seed": self.seed,
            "problems": [problem.to_dict() for problem in self.problems],
            "warnings": [warning.to_dict() for warning in self.warnings],
        }


def generate(
    source: PathLike,
    output: PathLike | None = None,
    *,
    players: int | None = None,
    count: int = 1,
    seed: int | None = None,
    difficulty: str | None = None,
    budget: int = USUAL_STEPS,
    overwrite: bool = False,
    paper: str = "a4",
    sides: str | None = None,
    back_offset: tuple[float, float] = (0, 0),
    low_ink: bool = False,
    progress: Callable[[float], None] | None = None,
) -> GenerateResult:
    """Write new layouts, and a PDF of their cards, into `output`, by default `output/<game>`.

    `source` is a game, or a layout with `?` cells. The options are those of `punchboard generate`.
    Raises `InputError`, and writes nothing, if anything is at fault. An impossible setup is
    no error.
    """
    from punchboard._api.commissions import read_commission
    from punchboard._api.scenario_files import file_stem, scenario_texts, without_those_in_place

    log = Log()
    settings = print_settings(log, paper=paper, sides=sides, back_offset=back_offset)
    request = _request(count, seed, difficulty, budget, log)
    commission = read_commission(os.fspath(source), players, log)
    searching, printing = Progress(progress).shared([3, 1])
    run = commission.run(request, searching)

    game = commission.drafting.game
    folder = Path("output", game.short_name) if output is None else Path(output)
    stem = file_stem(commission.name, players, request)
    texts = scenario_texts(run, folder / stem, commission.drafting, players, request)
    files, advice = tuple(texts), ""
    if texts:
        from punchboard._api.scenario_cards import print_cards

        contents = without_those_in_place(texts, overwrite, log)
        keys, cards = commission.drafting.keys, folder / f"{stem}.pdf"
        contents[cards], advice = print_cards(game, keys, texts, settings, low_ink, log, printing)
        write_whole(contents.items())
        files += (cards,)

    written = list(zip(texts, run.found, strict=True))
    return GenerateResult(
        outcome=run.ending,
        files=files,
        layouts=tuple(_described(path, found) for path, found in written),
        seed=request.seed,
        problems=tuple(finding_at(each, commission.location) for each in run.problems),
        warnings=_warnings(log.diagnostics, run, written, commission.location),
        advice=advice,
    )


def _request(
    count: int, seed: int | None, difficulty: str | None, budget: int, log: Log
) -> Request:
    check_integer("--count", count, MOST_LAYOUTS, log)
    check_count("--budget", budget, _LARGEST_BUDGET, log)
    if seed is None:
        seed = random.SystemRandom().randint(0, LARGEST_MADE_SEED)
    check_seed(seed, log)
    if difficulty is not None:
        with log.catching(Location("--difficulty")):
            difficulty = values.choice("difficulty", DIFFICULTIES)(difficulty)
    aim = next((each for each in DIFFICULTIES if each == difficulty), None)
    return Request(count=count, seed=seed, aim=aim, steps=budget)


def _described(path: Path, found: Found) -> GeneratedLayout:
    draft, rating = found.scenario.draft, found.scenario.rating
    return GeneratedLayout(
        file=path,
        name=str(draft.get("name") or path.stem),
        seed=found.seed,
        difficulty=rating.difficulty if rating else None,
        measured=rating.measured if rating else {},
    )


def _warnings(
    notices: tuple[Diagnostic, ...],
    run: Run,
    written: list[tuple[Path, Found]],
    source: Location,
) -> tuple[Finding, ...]:
    """What `check` would warn of is told once, at the first file that it applies to."""
    first_files: dict[str, Finding] = {}
    for path, found in written:
        for remark in found.scenario.warnings:
            finding = finding_at(remark, Location(display_path(path)))
            first_files.setdefault(remark.message, finding)
    return (
        *map(file_warning, notices),
        *first_files.values(),
        *(finding_at(each, source) for each in run.warnings),
    )
