"""A run of `generate` that fills templates."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from punchboard._api.drafting import Drafting
from punchboard._core.chance import Chance
from punchboard._core.diagnostics import Location, input_error
from punchboard._core.progress import Progress
from punchboard._core.words import counted
from punchboard._model.layout import Layout
from punchboard._model.layout_template import LayoutTemplate
from punchboard._model.scenario import Draft
from punchboard._model.verdict import Remark
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.filling.filler import Filler
from punchboard._solve.filling.plain_boards import plain_boards
from punchboard._solve.generation.batch import Drafts, Source
from punchboard._solve.generation.grading import Grader, figure_measured_by
from punchboard._solve.generation.likeness import exact_likeness, table_likeness
from punchboard._solve.generation.run import USUAL_STEPS, Request, Run, run_batch
from punchboard._solve.generation.trial import Rate

_STEPS_TO_TRY_A_BOARD = 3_000_000


def fill_templates(
    drafting: Drafting, templates: Sequence[LayoutTemplate], request: Request, progress: Progress
) -> Run:
    """Where no number of players is given, it is for all of them, or else for the usual one."""
    players = templates[0].players
    counts = drafting.player_counts(players, [template.layout for template in templates])
    run = _fill(drafting, templates, players, counts, request, progress)
    if run.found or len(counts) == 1:
        return run

    allowed = drafting.game.players
    usual = allowed.default or max(filter(None, counts))
    run = _fill(drafting, templates, usual, [usual], request, progress)
    group = counted(usual, "player")
    if run.found:
        message = f"none was found for {allowed}, so these are for {group}"
        run.warnings.append(Remark("players", message))
    else:
        message = f"that is for {group}; give --players to try another number"
        run.problems.append(Remark("players", message))
    return run


def fill_plain_board(drafting: Drafting, bare: Layout, request: Request, progress: Progress) -> Run:
    boards = list(plain_boards(bare))
    board = _first_solvable(boards, drafting.player_counts(bare.players, [bare])) or boards[0]
    run = fill_templates(drafting, [board], request, progress)
    message = (
        f"the game has no template, so a plain board of {counted(len(board.holes), 'cell')} "
        "was used; for your own shape, keep a layout with ? cells in a folder called 'templates'"
    )
    run.warnings.append(Remark("no-templates", message))
    return run


def _first_solvable(
    boards: Sequence[LayoutTemplate], player_counts: Sequence[int | None]
) -> LayoutTemplate | None:
    spent = 0
    for board in boards:
        budget = Budget(_STEPS_TO_TRY_A_BOARD)
        with suppress(BudgetSpentError):
            if Filler(board, player_counts).has_filling(budget):
                return board
        spent += budget.spent
        if spent > USUAL_STEPS:
            break
    return None


def _fill(
    drafting: Drafting,
    templates: Sequence[LayoutTemplate],
    players: int | None,
    player_counts: Sequence[int | None],
    request: Request,
    progress: Progress,
) -> Run:
    trial = drafting.trial(player_counts)
    fillers = [Filler(template, player_counts) for template in templates]
    drafts = partial(_drafts, fillers, players)
    source = Source(
        drafts=drafts,
        # Mirror images are the same game, if its own generator says so.
        likeness=table_likeness if drafting.ruleset.propose else exact_likeness,
        rate=_rate(drafting, drafts, player_counts, request),
    )
    run = run_batch(source, trial, request, progress)
    if run.ending == "impossible" and not trial.judged:
        reasons = (filler.why_impossible(Budget(request.steps)) for filler in fillers)
        run.problems = [remark for remarks in reasons for remark in remarks]
    run.warnings += [warning for filler in fillers for warning in filler.board.warnings]
    return run


def _drafts(
    fillers: Sequence[Filler], players: int | None, chance: Chance, budget: Budget
) -> Iterator[Draft]:
    unfinished = [filler.drafts(chance, budget) for filler in fillers]
    while unfinished:
        drafts = chance.pick(unfinished)
        if (draft := next(drafts, None)) is None:
            unfinished.remove(drafts)
        else:
            yield {**draft, "players": players}


def _rate(
    drafting: Drafting, drafts: Drafts, player_counts: Sequence[int | None], request: Request
) -> Rate:
    if drafting.ruleset.rate is not None:
        return drafting.ruleset.rate
    setup = drafting.game.setup
    if figure := setup and figure_measured_by(setup):
        return Grader(figure, drafts, drafting.trial(player_counts)).rate
    if request.aim is not None:
        message = (
            f"{drafting.game.name} has nothing to measure; "
            "add a reach or an outrun rule, or leave this option out"
        )
        raise input_error(Location("--difficulty"), message)
    return lambda _layout, _verdict: None
