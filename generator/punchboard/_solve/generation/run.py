"""What a request for scenarios comes to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from punchboard._core.frozen import frozen
from punchboard._core.progress import Progress
from punchboard._core.words import counted, listed
from punchboard._model.scenario import Difficulty
from punchboard._model.verdict import Remark
from punchboard._solve.budget import BudgetSpentError
from punchboard._solve.generation.batch import Batch, Found, Source
from punchboard._solve.generation.trial import Trial
from punchboard._solve.ruleset import ImpossibleError

USUAL_STEPS = 30_000_000

Ending = Literal["done", "impossible", "undecided"]

_MOST_FAULTS_TOLD = 3


@frozen(kw_only=True)
class Request:
    count: int
    seed: int
    aim: Difficulty | None
    steps: int  # For each scenario.


@dataclass
class Run:
    """A run that finds some, and proves that there are no more, is done."""

    ending: Ending = "done"
    found: list[Found] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)


def run_batch(source: Source, trial: Trial, request: Request, progress: Progress) -> Run:
    found: list[Found] = []
    names: Counter[object] = Counter()
    scenarios = Batch(source, trial, request.aim, request.steps).scenarios(request.seed)
    try:
        for _ in progress.over(range(request.count)):
            if (each := next(scenarios, None)) is None:
                return _exhausted(found, trial, request)
            found.append(_with_own_name(each, names))
    except BudgetSpentError:
        after = f" after {counted(len(found), 'layout')} of {request.count}" if found else ""
        message = f"the budget of {request.steps:,} steps ran out{after}; raise --budget"
        return Run("undecided", found, [Remark("budget", message), *_reasons(trial, request)])
    except ImpossibleError as error:
        return Run("impossible", found, [Remark("impossible", str(error), key="game")])
    return Run("done", found)


def _with_own_name(found: Found, names: Counter[object]) -> Found:
    """A name that the batch has had before is numbered, so that cards can be told apart."""
    draft = found.scenario.draft
    name = draft.get("name")
    names[name] += 1
    if name is None or names[name] == 1:
        return found
    renamed = replace(found.scenario, draft={**draft, "name": f"{name} {names[name]}"})
    return replace(found, scenario=renamed)


def _exhausted(found: list[Found], trial: Trial, request: Request) -> Run:
    kind = f"{request.aim} layout" if request.aim else "layout"
    if trial.undecided:
        message = (
            f"there is no {'other ' if found else ''}{kind} that check calls playable, "
            "but it left some undecided"
        )
        return Run("undecided", found, [Remark("budget", message), *_reasons(trial, request)])
    if found:
        exist = "exists" if len(found) == 1 else "exist"
        message = (
            f"only {counted(len(found), f'different {kind}')} {exist}, "
            f"fewer than the {request.count} that were asked for"
        )
        return Run("done", found, warnings=[Remark("fewer-exist", message)])
    problem = Remark("impossible", f"no {kind} is possible")
    return Run("impossible", found, [problem, *_reasons(trial, request)])


def _reasons(trial: Trial, request: Request) -> Sequence[Remark]:
    """Why drafts were refused, the commonest first."""
    reasons = [
        Remark(code, f"check refused some for [{code}], as in: {trial.examples[code].message}")
        for code, _ in trial.faults.most_common(_MOST_FAULTS_TOLD)
    ]
    if trial.other_ratings:
        others = sorted({each.difficulty if each else "unrated" for each in trial.other_ratings})
        message = f"some were playable, but {listed(others, 'or')} and not {request.aim}"
        reasons.append(Remark("difficulty", f"{message}; try another --difficulty"))
    return reasons
