"""The one validator: the inventory, the general rules, a game's own rules, then its search."""

from dataclasses import replace

from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Verdict
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.general_rules import describe, rule_problems, rule_warnings
from punchboard._solve.inventory import inventory_problems
from punchboard._solve.ruleset import Ruleset


def judge(layout: Layout, ruleset: Ruleset, budget: Budget) -> Verdict:
    examination = ruleset.examine(layout)
    problems = [*examination.problems, *inventory_problems(layout)]
    try:
        for problem in rule_problems(layout, budget):
            problems.append(problem)
        if problems:
            verdict = _broken_setup()
        elif ruleset.search is not None:
            verdict = ruleset.search(layout, budget)
        else:
            verdict = _all_checks_passed(layout, examination)
    except BudgetSpentError:
        verdict = _broken_setup() if problems else _undecided(budget)

    return replace(
        verdict,
        problems=(*problems, *verdict.problems),
        warnings=(*examination.warnings, *rule_warnings(layout), *verdict.warnings),
        figures={**examination.figures, **verdict.figures},
        overlay=replace(examination.overlay, trails=verdict.overlay.trails),
    )


def _broken_setup() -> Verdict:
    return Verdict("unplayable", "The setup breaks a rule.")


def _undecided(budget: Budget) -> Verdict:
    summary = f"The search ended after {budget.steps:,} steps with no answer; raise --budget."
    return Verdict("undecided", summary)


def _all_checks_passed(layout: Layout, examination: Examination) -> Verdict:
    checks = [
        *examination.checks,
        *((rule.kind, describe(rule)) for rule in layout.setup.rules),
        ("inventory", "the game has all the pieces that are needed"),
    ]
    return Verdict(
        "playable",
        examination.summary or "Every check passed.",
        proof={"checks": [{"code": code, "holds": statement} for code, statement in checks]},
        evidence_title="Checks passed",
        evidence=tuple(statement for _, statement in checks),
    )
