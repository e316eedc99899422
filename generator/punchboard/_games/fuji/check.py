"""The verdict on a legal Fuji setup."""

from punchboard._core.words import counted
from punchboard._games.fuji import proof
from punchboard._games.fuji.cards import read_draws
from punchboard._games.fuji.course import CARD_COST, timetable
from punchboard._games.fuji.engine.lines import play_line
from punchboard._games.fuji.line import Line
from punchboard._games.fuji.search import Win
from punchboard._games.fuji.table import Table, read_table
from punchboard._games.fuji.trials import Trials
from punchboard._model.layout import Layout
from punchboard._model.verdict import Note, Overlay, Remark, Verdict
from punchboard._solve.budget import Budget, BudgetSpentError

_TOO_MANY_STOPS = (
    "stops on more shuffled cards than have a requirement that a die meets. "
    "Mend those cards, or pin them"
)


def find_win(layout: Layout, budget: Budget) -> Verdict:
    table = read_table(layout)
    trials = Trials(budget)
    win = trials.quickest_win(table)
    if win is None:
        from punchboard._games.fuji.explain import explain_loss

        summary = "No line of play gets everyone to the village."
        return Verdict("unplayable", summary, problems=(explain_loss(table, trials, budget),))

    line = _played(table, win, budget)
    if _rests_on_impossible_cards(layout, line):
        return Verdict("undecided", f"The line that was found {_TOO_MANY_STOPS}.")
    records = play_line(table, line)
    figures: dict[str, object] = {"rounds": len(line.rounds)}
    summary = f"The group can win in {counted(len(line.rounds), 'round')}"
    warnings = []
    try:
        slack, late_line = _slack(table, trials, budget)
    except BudgetSpentError:
        warnings.append(Remark("slack-undecided", "slack was not found; raise --budget"))
    else:
        if late_line and _rests_on_impossible_cards(layout, late_line):
            message = f"slack was not found: a late win {_TOO_MANY_STOPS}"
            warnings.append(Remark("slack-undecided", message))
        else:
            figures["slack"] = slack
            summary += _slack_in_words(slack)
    return Verdict(
        "playable",
        f"{summary}.",
        warnings=tuple(warnings),
        figures=figures,
        proof=proof.as_data(line, records),
        notes=(Note("Winning line", proof.in_words(line, records)),),
        overlay=Overlay(trails=proof.as_trails(line)),
    )


def _played(table: Table, win: Win, budget: Budget) -> Line:
    """Each meeple's range is walked several times a round, here and in the replay."""
    budget.spend(CARD_COST * len(win.rounds) * table.meeples * table.move_range**2)
    return proof.complete_line(table, win)


def _rests_on_impossible_cards(layout: Layout, line: Line) -> bool:
    """The search takes shuffled cards to fall as suits the group, which they may have no way to."""
    stops = {move.route[-1] for plan in line.rounds for move in plan.moves}
    return any(
        len(stops.intersection(draw.cells))
        > sum(c.copies for c in draw.cards if not c.is_impossible)
        for draw in read_draws(layout)
        if not draw.is_pinned
    )


def _slack(table: Table, trials: Trials, budget: Budget) -> tuple[int | None, Line | None]:
    """How many opening rounds everyone can fail, and the line that wins after them, if any.

    The number is None if lava never puts an end to the failing.
    Counting down is quickest: a hopeless start is refused at once by the deadlines.
    """
    last_level = max(timetable(table).values())
    for failed_rounds in range(last_level, 0, -1):
        if win := trials.win(table, table.villages, level=failed_rounds):
            # The figure claims a win too, so the rules engine must accept that one as well.
            late_win = Win(win.starts, [[]] * failed_rounds + win.rounds)
            line = _played(table, late_win, budget)
            play_line(table, line)
            return (None if failed_rounds == last_level else failed_rounds), line
    return (0 if last_level else None), None


def _slack_in_words(slack: int | None) -> str:
    if slack is None:
        return ", and lava never stops it"
    if slack == 0:
        return ", but not if everyone fails the first"
    return f", and can still win after {counted(slack, 'failed round')}"
