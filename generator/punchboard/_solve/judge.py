"""The one validator: a game's own rules, the inventory, the general rules, a search, its replay."""

import json
from collections.abc import Iterable
from dataclasses import replace

from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Note, Overlay, Remark, Verdict
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.general_rules import examine_rules
from punchboard._solve.inventory import inventory_problems
from punchboard._solve.replay import IllegalPlayError
from punchboard._solve.ruleset import Ruleset

_INVENTORY_CHECK = ("inventory", "the game has all the pieces that are needed")


def judge(layout: Layout, ruleset: Ruleset, budget: Budget) -> Verdict:
    """A fault that was found before the budget ran out still decides the verdict."""
    # Reports list the inventory's problems before the general rules', and its check after them.
    shortages = Examination(problems=tuple(inventory_problems(layout)))
    found = [Examination(), shortages, Examination(checks=(_INVENTORY_CHECK,))]
    try:
        found[0] = ruleset.examine(layout, budget)
        for examination in examine_rules(layout, budget):
            found.insert(-1, examination)
        verdict = _broken_setup() if _has_problems(found) else _search(layout, ruleset, budget)
    except BudgetSpentError:
        verdict = _broken_setup() if _has_problems(found) else _undecided(budget)
    except IllegalPlayError as fault:
        verdict = _broken_setup() if _has_problems(found) else _rejected(fault)
    lists_checks = ruleset.search is None or bool(verdict.checks or found[0].checks)
    return _with_findings(verdict, found, lists_checks)


def judge_parts(
    bare: Layout, ruleset: Ruleset, budget: Budget, has_layouts: bool = False
) -> tuple[Verdict, Examination]:
    """The verdict on a game's own parts, and what its ruleset found in them."""
    from punchboard._solve.rules.stock import examine_stock

    own = Examination()
    stock = examine_stock(bare, has_layouts)
    try:
        own = ruleset.examine_parts(bare, budget)
        verdict = Verdict("playable", "")
    except BudgetSpentError:
        verdict = _undecided(budget)
    except IllegalPlayError as fault:
        verdict = _rejected(fault)
    if _has_problems((own, stock)):
        verdict = Verdict("unplayable", own.summary or "The game's parts break a rule.")
    return _with_findings(verdict, [own, stock], lists_checks=True), own


def _search(layout: Layout, ruleset: Ruleset, budget: Budget) -> Verdict:
    if ruleset.search is None:
        return Verdict("playable", "")
    verdict = ruleset.search(layout, budget)
    if verdict.outcome == "playable" and ruleset.replay is not None:
        # Through JSON, so that what is replayed is just what gets reported.
        ruleset.replay(layout, json.loads(json.dumps(verdict.proof or {})))
    return verdict


def _with_findings(verdict: Verdict, found: list[Examination], lists_checks: bool) -> Verdict:
    own = found[0]
    figures = {name: value for each in reversed(found) for name, value in each.figures.items()}
    if _has_problems(found):
        # What the general rules that hold have measured would only distract from the faults.
        found = [own, *(_unshown(each) if each.checks else each for each in found[1:])]
    overlay = verdict.overlay.over(own.overlay)
    # A race has both a timetable and trails, which only make sense together.
    for each in sorted(found[1:], key=lambda each: not each.overlay.numbers):
        overlay = overlay.over(each.overlay)
    verdict = replace(
        verdict,
        summary=verdict.summary or own.summary or "Every check passed.",
        problems=(*(problem for each in found for problem in each.problems), *verdict.problems),
        warnings=(*(warning for each in found for warning in each.warnings), *verdict.warnings),
        figures={**figures, **verdict.figures},
        notes=(*verdict.notes, *(note for each in found for note in each.notes)),
        overlay=overlay,
        views=verdict.views or own.views,
    )
    if verdict.outcome != "playable":
        return verdict
    if ways := [way for each in found for way in each.ways]:
        verdict = replace(verdict, proof={**(verdict.proof or {}), "rule_ways": ways})
    if not lists_checks:
        return verdict
    checks = [*own.checks, *verdict.checks, *(check for each in found[1:] for check in each.checks)]
    listing = [{"code": code, "holds": statement} for code, statement in checks]
    return replace(
        verdict,
        proof={**(verdict.proof or {}), "checks": listing},
        notes=(Note("Checks passed", tuple(statement for _, statement in checks)), *verdict.notes),
    )


def _unshown(examination: Examination) -> Examination:
    return replace(examination, notes=(), overlay=Overlay())


def _has_problems(found: Iterable[Examination]) -> bool:
    return any(each.problems for each in found)


def _broken_setup() -> Verdict:
    return Verdict("unplayable", "The setup breaks a rule.")


def _undecided(budget: Budget) -> Verdict:
    summary = f"The search ended after {budget.steps:,} steps with no answer; raise --budget."
    return Verdict("undecided", summary)


def _rejected(fault: IllegalPlayError) -> Verdict:
    message = f"the rules refused the line that the search found: {fault}. Please report this"
    summary = "The search and the rules disagree, so there is no answer."
    return Verdict("undecided", summary, warnings=(Remark("proof-rejected", message),))
