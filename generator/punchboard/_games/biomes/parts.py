"""The kit itself: whether it can set up a game for each number of players."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from punchboard._core.diagnostics import Location
from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._games.biomes.ground import MAIN_CAMP, TERRAIN
from punchboard._games.biomes.keys import ESCAPE
from punchboard._games.biomes.outlook import examine_stocks
from punchboard._games.biomes.quests import QuestDraw, usual_counts
from punchboard._games.biomes.stocks import OPENING_TERRAIN, SECRETS
from punchboard._model.game import Game
from punchboard._model.layout import Layout, Tile
from punchboard._model.setup import PieceRef, Symbol
from punchboard._model.verdict import Examination, Note, Remark
from punchboard._solve.budget import Budget
from punchboard._solve.inventory import stock

_OPENING = (PieceRef(MAIN_CAMP), *(PieceRef(TERRAIN, kind) for kind in OPENING_TERRAIN))
# The component whose line a remark points at. Any other is about the quests.
_SUBJECTS = {"box-runs-dry": SECRETS, "stack-runs-dry": TERRAIN}
_STEPS_PER_DRAW = 100


def examine_parts(bare: Layout, budget: Budget) -> Examination:
    game = bare.game
    allowed = bare.player_counts
    counts = usual_counts(game)
    found = {
        players: _examine_opening(opening(bare, players), budget)
        for players in allowed
        if str(players) in counts
    }
    return Examination(
        problems=_merged(game, {players: each.problems for players, each in found.items()}),
        warnings=(
            *_merged(game, {players: each.warnings for players, each in found.items()}),
            *_no_quest_count(game, [players for players in allowed if players not in found]),
        ),
        figures={"by_players": {str(players): each.figures for players, each in found.items()}},
        checks=tuple(_statements(list(found))),
        notes=tuple(note for each in found.values() for note in each.notes),
    )


def missing_parts(layout: Layout) -> Iterator[Remark]:
    """Pieces that every game needs, although no map shows them."""
    game = layout.game
    if not stock(game, PieceRef("quest-boards", ESCAPE)):
        message = "the game has no Escape board, and only that brings the exit. Add one"
        yield Remark("inventory", message, location=game.component("quest-boards").location)
    pawns = game.components.get("pawns")
    if pawns is not None and pawns.copies < (layout.players or 0):
        message = f"each player needs a pawn, and the game has {pawns.copies}. Add more"
        yield Remark("inventory", message, location=pawns.location)


def opening(bare: Layout, players: int | None) -> Layout:
    """The four starting tiles. Only the stocks are judged, so they lie in a row."""
    tiles = {
        Cell(0, column): Tile(Symbol(str(piece), piece, str(piece)), 0, bare.location)
        for column, piece in enumerate(_OPENING)
    }
    return replace(bare, players=players, tiles=tiles)


def _examine_opening(layout: Layout, budget: Budget) -> Examination:
    quests = QuestDraw(layout)
    budget.spend(_STEPS_PER_DRAW * quests.choices)
    figures = {"quests": quests.count, "keys_needed": quests.keys_needed}
    problems = (*missing_tiles(layout.game), *missing_parts(layout), *quests.problems())
    if problems:
        return Examination(problems=problems, figures=figures)
    stocks = examine_stocks(layout, quests)
    title = (
        f"For {counted(layout.players or 0, 'player')}: {counted(quests.count, 'quest')}, "
        f"and {counted(quests.keys_needed, 'key')} to escape"
    )
    notes = tuple(Note(title, note.lines) for note in stocks.notes)
    return replace(stocks, figures={**figures, **stocks.figures}, notes=notes)


def missing_tiles(game: Game) -> Iterator[Remark]:
    for piece in _OPENING:
        if not stock(game, piece):
            message = f"the V starts with one {piece}, and the game has none. Add one"
            yield Remark("inventory", message, location=game.component(piece.component).location)


def _merged(game: Game, by_players: dict[int, tuple[Remark, ...]]) -> tuple[Remark, ...]:
    """Each remark once, with the numbers of players that it holds for."""
    groups: dict[Remark, list[int]] = {}
    for players, remarks in by_players.items():
        for remark in remarks:
            groups.setdefault(remark, []).append(players)
    return tuple(
        Remark(
            remark.code,
            f"for {_players(group)}, {remark.message}",
            location=remark.location or _line_about(game, remark.code),
        )
        for remark, group in groups.items()
    )


def _line_about(game: Game, code: str) -> Location:
    component = game.components.get(_SUBJECTS.get(code, "quest-boards"))
    return game.location if component is None else component.location


def _no_quest_count(game: Game, unlisted: list[int]) -> Iterator[Remark]:
    if unlisted:
        message = (
            f"quests_by_players has no number of quests for {_players(unlisted)}, so the parts "
            "are not checked for them. Add it"
        )
        location = game.constants.location_of("quests_by_players")
        yield Remark("no-quest-count", message, location=location)


def _statements(checked: list[int]) -> Iterator[tuple[str, str]]:
    if checked:
        group = _players(checked)
        yield "too-few-keys", f"for {group}, the quests give the keys that the exit needs"
        yield "inventory", f"for {group}, there are pieces for the V, the players and the quests"


def _players(numbers: Iterable[int]) -> str:
    words = listed(numbers, "or")
    return "1 player" if words == "1" else f"{words} players"
