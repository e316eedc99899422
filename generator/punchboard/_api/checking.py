"""From a layout to a report."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from punchboard._api.games import PathLike
from punchboard._compose.verdict_text import verdict_text
from punchboard._core.diagnostics import BadValueError, Diagnostic, Location, Log, input_error
from punchboard._core.files import display_path
from punchboard._load.game import is_layout
from punchboard._load.game_cache import read_game_to_judge
from punchboard._load.layout import read_bare_layout, read_layout
from punchboard._load.lookup import find_game_or_layout, layouts_of
from punchboard._load.yaml_tree import Node, read_yaml
from punchboard._model.layout import Layout
from punchboard._model.verdict import Judgement, Outcome, Remark, Verdict
from punchboard._solve.budget import USUAL_STEPS, Budget
from punchboard._solve.judge import judge, judge_parts
from punchboard._solve.ruleset import layout_keys_of, ruleset_for

_WORST_FIRST: tuple[Outcome, ...] = ("unplayable", "undecided", "playable")
_NO_LAYOUTS = Remark(
    "no-layouts",
    "only the game's parts were judged; keep its layouts in a folder called 'layouts' beside it",
)


@dataclass(frozen=True)
class Finding:
    """A problem or a warning, with the cells that it is about and its place in the layout file."""

    code: str
    message: str
    cells: tuple[str, ...]
    file: str
    line: int | None

    def to_dict(self) -> dict[str, object]:
        return {**vars(self), "cells": list(self.cells)}


@dataclass(frozen=True)
class Report:
    """The verdict on a layout, or on all of a game's layouts. `str()` gives it as text."""

    layout: str
    verdict: Outcome
    problems: tuple[Finding, ...]
    warnings: tuple[Finding, ...]
    figures: Mapping[str, object]
    proof: Mapping[str, object] | None
    _judgements: Mapping[str, Judgement] = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, object]:
        """What `punchboard check --json` prints."""
        return {
            "layout": self.layout,
            "verdict": self.verdict,
            "problems": [problem.to_dict() for problem in self.problems],
            "warnings": [warning.to_dict() for warning in self.warnings],
            "figures": dict(self.figures),
            "proof": self.proof,
        }

    def __str__(self) -> str:
        texts = [verdict_text(each, name) for name, each in self._judgements.items()]
        if self.layout not in self._judgements:
            texts.append(f"{self.layout}: {self.verdict}")
        return "\n\n".join(texts)


def check(layout: PathLike, *, players: int | None = None, budget: int = USUAL_STEPS) -> Report:
    """Judge a layout, given as a file or a bundled name, or every layout of a game.

    `players` overrides the layout's own number. `budget` is the most steps to search for.
    Raises `InputError` if a file cannot be read; an unplayable layout is no error.
    """
    name = os.fspath(layout)
    log = Log()
    with log.catching(Location(name)):
        path = find_game_or_layout(name, Path())
        root = read_yaml(path, log)
        if is_layout(root):
            return _check_layout(name, root, path, players, budget, log)
        return _check_game(name, path, players, budget, log)
    raise log.failure()


def save_picture(reports: Report | Iterable[Report], file: PathLike) -> None:
    """Draw reports as SVG, PNG or PDF, by the file's ending. A PDF has a page for each layout."""
    from punchboard._api.pictures import save_drawings
    from punchboard._compose.verdict_picture import verdict_picture

    path = Path(file)
    each_report = [reports] if isinstance(reports, Report) else reports
    judgements = [each for report in each_report for each in report._judgements.values()]
    if not judgements:
        raise input_error(Location(str(path)), "there is no report to draw")
    save_drawings([verdict_picture(each) for each in judgements], judgements[0].layout.title, path)


def check_one_layout(path: Path) -> tuple[Report, Judgement]:
    """Unlike `check`, it refuses a game."""
    log, name = Log(), display_path(path)
    with log.catching(Location(name)):
        report = _check_layout(name, read_yaml(path, log), path, None, USUAL_STEPS, log)
        return report, report._judgements[name]
    raise log.failure()


def _check_layout(
    name: str, root: Node, path: Path, players: int | None, budget: int, log: Log
) -> Report:
    layout = read_layout(root, path, layout_keys_of, players, log)
    return _judged(name, layout, budget, log.diagnostics)


def _judged(name: str, layout: Layout, budget: int, notices: Iterable[Diagnostic] = ()) -> Report:
    ruleset = ruleset_for(layout.game)
    verdict = judge(layout, ruleset, Budget(budget))
    return _report(name, Judgement(layout, verdict, ruleset.scope), notices)


def _report(name: str, judgement: Judgement, notices: Iterable[Diagnostic]) -> Report:
    layout, verdict = judgement.layout, judgement.verdict
    return Report(
        layout=name,
        verdict=verdict.outcome,
        problems=tuple(finding_in(problem, layout) for problem in verdict.problems),
        warnings=warnings_on(layout, verdict, notices),
        figures=verdict.figures,
        proof=verdict.proof,
        _judgements={name: judgement},
    )


def _check_game(name: str, path: Path, players: int | None, budget: int, log: Log) -> Report:
    game = read_game_to_judge(path, log)
    log.raise_if_failed()
    if game.setup is None:
        raise BadValueError(f"{game.name} has no setup section, so there are no rules to check")
    ruleset = ruleset_for(game)
    bare = read_bare_layout(game, game.setup, ruleset.layout_keys(game), players, log)
    layouts = layouts_of(path)
    verdict, examination = judge_parts(bare, ruleset, Budget(budget), has_layouts=bool(layouts))
    if not layouts and not examination.exhibits:
        verdict = replace(verdict, warnings=(*verdict.warnings, _NO_LAYOUTS))
    parts = _report(f"{name} (parts)", Judgement(bare, verdict, ruleset.scope), log.diagnostics)

    reports = [_judged(title, layout, budget) for title, layout in examination.exhibits.items()]
    for layout_name, file in layouts.items():
        with log.catching(Location(layout_name)):
            reports.append(replace(check(file, players=players, budget=budget), layout=layout_name))
    log.raise_if_failed()
    return _combined(name, parts, reports)


def _combined(name: str, parts: Report, reports: list[Report]) -> Report:
    def named(finding: Finding, report: Report) -> Finding:
        return replace(finding, message=f"{report.layout}: {finding.message}")

    whole = [parts, *reports]
    verdict = min((report.verdict for report in whole), key=_WORST_FIRST.index)
    proofs = {report.layout: report.proof for report in reports}
    return Report(
        layout=name,
        verdict=verdict,
        problems=(
            *parts.problems,
            *(named(each, report) for report in reports for each in report.problems),
        ),
        warnings=tuple(dict.fromkeys(each for report in whole for each in report.warnings)),
        figures={
            **parts.figures,
            "layouts": {each.layout: {"verdict": each.verdict, **each.figures} for each in reports},
        },
        proof={**(parts.proof or {}), "layouts": proofs} if verdict == "playable" else None,
        _judgements={each.layout: one for each in whole for one in each._judgements.values()},
    )


def finding_in(remark: Remark, layout: Layout) -> Finding:
    location = layout.location_of(remark.key)
    tiles = {"map": layout.tiles, **layout.other_maps}.get(remark.key, {})
    if remark.cells and remark.cells[0] in tiles:
        location = tiles[remark.cells[0]].location
    return finding_at(remark, location)


def finding_at(remark: Remark, usual: Location) -> Finding:
    """A remark that has a place of its own keeps it."""
    location = remark.location or usual
    cells = tuple(str(cell) for cell in remark.cells)
    return Finding(remark.code, remark.message, cells, location.file, location.line)


def warnings_on(
    layout: Layout, verdict: Verdict, notices: Iterable[Diagnostic]
) -> tuple[Finding, ...]:
    """Those from reading its files, and then those from judging it."""
    return (*map(file_warning, notices), *(finding_in(each, layout) for each in verdict.warnings))


def file_warning(warning: Diagnostic) -> Finding:
    return Finding("file", warning.message, (), warning.file, warning.line)
