"""The verdict on a legal setup."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard._core.words import counted, listed
from punchboard._games.traps_and_treasures import gold, income, wording
from punchboard._games.traps_and_treasures.maps import view_of_win
from punchboard._games.traps_and_treasures.obstacles import depth_warnings, why_no_win
from punchboard._games.traps_and_treasures.search.corridors import Depth, find_depth
from punchboard._games.traps_and_treasures.search.expedition import Expedition
from punchboard._games.traps_and_treasures.search.line import write_line
from punchboard._games.traps_and_treasures.search.planning import plan_win
from punchboard._games.traps_and_treasures.table import Table, read_table, require_one_home
from punchboard._model.layout import Layout
from punchboard._model.verdict import Note, Remark, Verdict
from punchboard._solve.budget import Budget, BudgetSpentError

_MOST_TREASURES_NAMED = 3


def find_win(layout: Layout, budget: Budget) -> Verdict:
    require_one_home(layout)
    table = read_table(layout)
    depth = find_depth(table, budget)
    verdict = verdict_without_income(layout, table, depth) or _win(layout, table, depth, budget)
    return replace(
        verdict,
        figures={**_depth_figures(depth), **income_figures(table), **verdict.figures},
        notes=(*verdict.notes, Note("Levels", tuple(wording.levels_in_words(table, depth)))),
    )


def verdict_without_income(layout: Layout, table: Table, depth: Depth) -> Verdict | None:
    """Nothing if some level in reach pays, since the game can then be won."""
    if income.paying_levels(table, depth.level):
        return None
    if not depth.is_settled:
        raise BudgetSpentError
    problem = why_no_win(layout, table, depth.level)
    hopes = [card.name for card in income.treasures_that_might_win(table, depth.level)]
    if not hopes:
        summary = f"Nobody can bank {table.target} gold, even with every treasure in reach."
        return Verdict("unplayable", summary, problems=(problem,))

    message = (
        f"only a treasure, such as {listed(hopes[:_MOST_TREASURES_NAMED], 'or')}, might win. "
        f"Without one, {problem.message}"
    )
    summary = "The base rules give no win, and wins by treasure are not searched."
    return Verdict(
        "undecided", summary, warnings=(replace(problem, code="needs-treasure", message=message),)
    )


def _depth_figures(depth: Depth) -> dict[str, object]:
    return {
        "depth": depth.level if depth.is_settled else None,
        "moves_to_level": [len(corridor) for corridor in depth.corridors],
    }


def income_figures(table: Table) -> dict[str, object]:
    levels = range(1, table.levels + 1)
    return {
        "best_income": [income.best_income(table, level) for level in levels],
        "mean_income": [income.mean_income(table, level) for level in levels],
    }


def _unreached_levels(table: Table, depth: Depth) -> Iterator[Remark]:
    if depth.is_settled:
        yield from depth_warnings(table, depth.level)
    else:
        message = f"no way to level {depth.level + 1} was found or ruled out; raise --budget"
        yield Remark("depth-undecided", message)


def _win(layout: Layout, table: Table, depth: Depth, budget: Budget) -> Verdict:
    expedition = Expedition(table)
    win = plan_win(expedition, depth, budget)
    line = write_line(expedition, win, budget)
    turns = len(line["turns"])
    fewest = "and no line takes fewer" if win.is_fewest else "though a shorter line may exist"
    view, name_cell = view_of_win(layout, table, line)
    summary = (
        f"One player can bank {table.target} gold in {counted(win.actions, 'action')}, {fewest}."
    )
    if split := gold.stalling_split(table.pile, table.players, table.target):
        summary += f" The game can also stall at {gold.split_in_words(split)}."
    return Verdict(
        "playable",
        summary,
        warnings=tuple(_unreached_levels(table, depth)),
        figures={"actions": win.actions, "fewest": win.is_fewest, "turns": turns},
        proof=line,
        notes=(Note("Winning line", tuple(wording.line_in_words(line, name_cell))),),
        views=(view,),
        checks=tuple(_reach_checks(table, depth)),
    )


def _reach_checks(table: Table, depth: Depth) -> Iterator[tuple[str, str]]:
    paying = income.paying_levels(table, depth.level)
    yield "no-way-out", "a player can leave home"
    yield "too-shallow", f"laid rooms and the stack can make a corridor to level {depth.level}"
    yield "no-income", f"a player can win gold and live on level {listed(paying, 'or')}"
