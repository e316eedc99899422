"""Warnings and figures about the play to come. None of them changes a verdict."""

from collections.abc import Iterator

from punchboard._core.words import counted, listed
from punchboard._games.biomes.board import Board
from punchboard._games.biomes.quests import Quest, QuestDraw
from punchboard._games.biomes.room import Fit, fit_of
from punchboard._games.biomes.stocks import (
    OPENING_TERRAIN,
    Forecast,
    forecast,
    secrets_taken,
    terrain_rolls,
)
from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Note, Remark
from punchboard._solve.budget import Budget, BudgetSpentError

# The rules provide for an empty stack or box, so a near thing is not worth a warning.
_LIKELY = 2 / 3
_TOLERATED_SHORTFALL = 0.1


def examine_room(board: Board, quests: QuestDraw, budget: Budget) -> Examination:
    """It has a budget of its own, so that running out cannot leave the verdict undecided."""
    own_budget = Budget(budget.steps)
    to_come = [quest for quest in quests.possible if quest not in quests.turned_up]
    try:
        fits = {quest: fit for quest in to_come if (fit := fit_of(quest, board, own_budget))}
    except BudgetSpentError:
        line = "the budget ran out before this was worked out; raise --budget"
        return Examination(notes=(Note("Room for quests", (line,)),))

    cramped = {quest for quest, fit in fits.items() if not fit.cells}
    unavoidable = [quest for quest in quests.lightest(cramped.__contains__) if quest in cramped]
    # The rules' own start is too small for some quests, and nobody can mend that.
    is_rules_own = not quests.are_named and len(board.ground) <= 1 + len(OPENING_TERRAIN)
    lines = tuple(_room_in_words(quest, fit, board) for quest, fit in fits.items())
    return Examination(
        warnings=tuple(_no_room(each, fits[each]) for each in unavoidable if not is_rules_own),
        figures={"quest_room": {quest.id: len(fit.cells) for quest, fit in fits.items()}},
        notes=(Note("Room for quests", lines),),
    )


def examine_stocks(layout: Layout, quests: QuestDraw) -> Examination:
    """Given a number of quests, it takes those that draw least, so no choice does better."""
    in_play = quests.lightest(lambda quest: secrets_taken(quest) + terrain_rolls(quest))
    ahead = forecast(layout, in_play, [each for each in in_play if each not in quests.turned_up])
    has_choice = len(quests.possible) > len(in_play)
    return Examination(
        warnings=(*_dry_box(ahead), *_dry_stacks(ahead)),
        figures={
            "mean_explorations": round(ahead.explorations, 2),
            "mean_secrets_wanted": round(ahead.secrets_wanted, 2),
            "secrets_in_box": ahead.secrets_in_box,
            "dry_stack_chances": {kind: round(each, 4) for kind, each in ahead.dry_chances.items()},
        },
        notes=(Note("Stocks", tuple(_stocks_in_words(ahead, has_choice))),),
    )


def _room_in_words(quest: Quest, fit: Fit, board: Board) -> str:
    start = f"{quest.name} needs {fit.shape}"
    if not fit.cells:
        return f"{start}. Turned up now, it would take the nearest cells instead"
    if len(fit.cells) == len(board.frontier):
        return f"{start}, and has room wherever it is turned up"
    example = next((f", such as {cell}" for cell in fit.cells if cell.has_name), "")
    share = f"{len(fit.cells)} of the {len(board.frontier)} cells that can be explored"
    return f"{start}, and has room on {share}{example}"


def _no_room(quest: Quest, fit: Fit) -> Remark:
    message = (
        f"{quest.name} needs {fit.shape}, and does not fit the V on any cell that can be explored "
        "now. It would take the nearest cells instead. Lay more land, or choose another quest"
    )
    return Remark("quest-does-not-fit", message, key="quests")


def _stocks_in_words(ahead: Forecast, has_choice: bool) -> Iterator[str]:
    yield (
        f"with {counted(ahead.quests_to_come, 'quest')} to come first, the exit appears after "
        f"{ahead.explorations:.0f} explorations on average"
    )
    which = ", with the quests that take fewest" if has_choice else ""
    yield (
        f"by then the game wants {ahead.secrets_wanted:.0f} secrets on average{which}. "
        f"The box holds {ahead.secrets_in_box}"
    )
    if ahead.dry_chances:
        yield f"the stack most at risk runs dry in {max(ahead.dry_chances.values()):.0%} of games"


def _dry_box(ahead: Forecast) -> Iterator[Remark]:
    shortfall = ahead.secrets_wanted - ahead.secrets_in_box
    if shortfall > _TOLERATED_SHORTFALL * ahead.secrets_in_box:
        message = (
            f"the secret box is likely to run dry: it holds {ahead.secrets_in_box}, and the game "
            f"wants {ahead.secrets_wanted:.0f} on average before the exit appears. Late tiles and "
            f"quests then get none. Add {counted(max(1, round(shortfall)), 'secret')}, or play "
            "fewer quests"
        )
        yield Remark("box-runs-dry", message, key="quests")


def _dry_stacks(ahead: Forecast) -> Iterator[Remark]:
    stacks = [
        f"{kind} ({ahead.tiles_left[kind]} left, dry in {chance:.0%} of games)"
        for kind, chance in ahead.dry_chances.items()
        if chance >= _LIKELY
    ]
    if stacks:
        message = (
            f"the tiles are likely to run dry before the exit appears: {listed(stacks)}. "
            "Such rolls are made again, so quests come sooner. Add tiles, or play fewer quests"
        )
        yield Remark("stack-runs-dry", message)
