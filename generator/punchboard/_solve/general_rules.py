"""Applies the rules of a game's `setup` section, and replays the ways that they find."""

from collections.abc import Callable, Iterator, Mapping

from punchboard._core.late_imports import imported_late
from punchboard._model.layout import Layout
from punchboard._model.rules import Rule
from punchboard._model.verdict import Examination, Note, Remark
from punchboard._solve.budget import Budget
from punchboard._solve.rules.engine import replay_way
from punchboard._solve.rules.results import Evidence, Fault, Results
from punchboard._solve.rules.slips import (
    idle_rules,
    refuse_unknown_words,
    unread_fields,
    wrong_grid,
)
from punchboard._solve.rules.statements import statement
from punchboard._solve.rules.terrain import Terrain

_RULES = "punchboard._solve.rules"
_CHECKS: Mapping[str, Callable[[Rule, Terrain, Budget], Results]] = {
    "count": imported_late(f"{_RULES}.placement", "check_count"),
    "connected": imported_late(f"{_RULES}.walking", "check_connected"),
    "reach": imported_late(f"{_RULES}.walking", "check_reach"),
    "apart": imported_late(f"{_RULES}.spacing", "check_apart"),
    "adjacent": imported_late(f"{_RULES}.placement", "check_adjacent"),
    "match": imported_late(f"{_RULES}.matching", "check_match"),
    "fair": imported_late(f"{_RULES}.fairness", "check_fair"),
    "outrun": imported_late(f"{_RULES}.outrunning", "check_outrun"),
}
_MOST_FAULTS = 20  # For each rule.


def examine_rules(layout: Layout, budget: Budget) -> Iterator[Examination]:
    """Findings come one at a time, so that those made before the budget runs out are kept."""
    refuse_unknown_words(layout)
    terrain = Terrain(layout)
    yield Examination(warnings=(*wrong_grid(layout), *idle_rules(terrain), *unread_fields(layout)))
    for number, rule in enumerate(layout.setup.rules, start=1):
        yield from _examine_rule(number, rule, terrain, budget)


def _examine_rule(
    number: int, rule: Rule, terrain: Terrain, budget: Budget
) -> Iterator[Examination]:
    faults = 0
    evidence = Evidence("")
    for result in _CHECKS[rule.kind](rule, terrain, budget):
        if isinstance(result, Evidence):
            evidence = result
            continue
        faults += 1
        yield _remarked(rule, result, terrain.layout)
        if faults == _MOST_FAULTS:
            return
    yield Examination(
        figures=evidence.figures,
        checks=() if faults else ((rule.code, statement(rule)),),
        notes=(Note(evidence.title, evidence.lines),),
        overlay=evidence.overlay,
        ways=() if faults else tuple(_replayed(number, rule, evidence, terrain, budget)),
    )


def _remarked(rule: Rule, fault: Fault, layout: Layout) -> Examination:
    placed = [term for term in rule.subject if isinstance(term, str) and term in layout.markers]
    counts_only_markers = rule.kind == "count" and len(placed) == len(rule.subject)
    key = placed[0] if placed and counts_only_markers else "map"
    remarks = (
        Remark(rule.code, f"{fault.what}. {rule.mend or fault.mend}", tuple(fault.cells), key),
    )
    return Examination(warnings=remarks) if rule.is_warning else Examination(problems=remarks)


def _replayed(
    number: int, rule: Rule, evidence: Evidence, terrain: Terrain, budget: Budget
) -> list[Mapping[str, object]]:
    ways: list[Mapping[str, object]] = []
    for way in evidence.ways:
        ways.append({"rule": number, "code": rule.code, **way.as_data()})
        replay_way(rule, terrain, ways[-1], budget)
    return ways
