"""The verdict on a legal Fuji setup."""

from collections.abc import Sequence

from punchboard._core.grid import Cell
from punchboard._core.words import counted
from punchboard._games.fuji import proof
from punchboard._games.fuji.course import Course
from punchboard._games.fuji.engine import play_line
from punchboard._games.fuji.explain import explain_loss
from punchboard._games.fuji.search import Search
from punchboard._games.fuji.setup_rules import roomy_seatings
from punchboard._games.fuji.table import read_table
from punchboard._model.layout import Layout
from punchboard._model.verdict import Note, Overlay, Remark, Verdict
from punchboard._solve.budget import Budget, BudgetSpentError


def find_win(layout: Layout, budget: Budget) -> Verdict:
    table = read_table(layout)
    course = Course(table, table.villages, budget)
    search = Search(course, table.neighbours, budget)
    seatings = roomy_seatings(table)
    win = search.run(seatings)
    if win is None:
        summary = "No line of play gets everyone to the village."
        return Verdict("unplayable", summary, problems=(explain_loss(table, budget),))

    line = proof.complete_line(table, win)
    records = play_line(table, line)
    figures: dict[str, object] = {"rounds": len(line.rounds)}
    summary = f"The group can win in {counted(len(line.rounds), 'round')}"
    warnings = []
    try:
        figures["slack"] = slack = _slack(search, seatings, course.last_level)
        summary += _slack_in_words(slack)
    except BudgetSpentError:
        warnings.append(Remark("slack-undecided", "slack was not found; raise --budget"))
    return Verdict(
        "playable",
        f"{summary}.",
        warnings=tuple(warnings),
        figures=figures,
        proof=proof.as_data(line, records),
        notes=(Note("Winning line", proof.in_words(line, records)),),
        overlay=Overlay(trails=proof.as_trails(line)),
    )


def _slack(search: Search, seatings: Sequence[tuple[Cell, ...]], last_level: int) -> int | None:
    """How many opening rounds everyone can fail. None if lava never puts an end to that.

    Counting down is quickest: a hopeless start is refused at once by the deadlines.
    """
    for failed_rounds in range(last_level, -1, -1):
        if failed_rounds == 0 or search.run(seatings, level=failed_rounds):
            break
    return None if failed_rounds == last_level else failed_rounds


def _slack_in_words(slack: int | None) -> str:
    if slack is None:
        return ", and lava never stops it"
    if slack == 0:
        return ", but not if everyone fails the first"
    return f", and can still win after {counted(slack, 'failed round')}"
