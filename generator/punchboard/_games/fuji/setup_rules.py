"""What a Fuji setup must have before it is worth searching."""

from collections.abc import Iterator

from punchboard._core.diagnostics import input_error
from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed, quoted
from punchboard._games.fuji.cards import Draw, read_draws
from punchboard._games.fuji.course import CARD_COST, timetable
from punchboard._games.fuji.engine.board import Board
from punchboard._games.fuji.engine.ground import Ground
from punchboard._games.fuji.markers import roomy_seatings
from punchboard._games.fuji.stock import missing_pieces
from punchboard._games.fuji.table import GRID, Table, read_table
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.layout import Layout, LayoutKeys
from punchboard._model.verdict import Examination, Overlay, Remark
from punchboard._solve.budget import Budget
from punchboard._solve.graph import Routes, steps_from

OPTIONS = ("villages_burn", "double_eruption", "third_meeple")

MOST_PLAYERS = 4
_LEVELS = 4
RUBBLE_DEALT = 2
ERUPTION_TOKENS_DEALT = 2
_VILLAGES_DEALT = 5  # And one more for four players.


def layout_keys(game: Game) -> LayoutKeys:
    if game.players.most > MOST_PLAYERS or game.players.default is None:
        message = "Fuji's rules need players: {min: 2, max: 4, default: 3}, or a part of that range"
        raise input_error(game.location, message)
    return LayoutKeys(
        settings={"level": values.whole_number(1, _LEVELS)}, options=OPTIONS, grids=("square",)
    )


def examine(layout: Layout, budget: Budget) -> Examination:
    table = read_table(layout)
    problems = [*_missing_cards(table), *_misplaced_starts(layout, table)]
    if not problems:
        problems = [*_missing_routes(layout, table, budget)] or [*_crowded_start(table)]
    problems += missing_pieces(layout.game, layout.players or table.meeples, table.meeples)
    flips_at = {cell: level for cell, level in timetable(table).items() if level}
    draws = read_draws(layout)
    chances = _pinned_chances(layout, draws, budget)
    return Examination(
        problems=tuple(problems),
        warnings=(
            *_unusual_deals(layout, table),
            *_idle_parts(layout, table, flips_at),
            *_impossible_cards(draws),
            *chances.warnings,
        ),
        figures=chances.figures,
        notes=chances.notes,
        overlay=Overlay(flips_at, "the round in which lava takes the card, if no token erupts"),
    )


def villages_dealt(meeples: int) -> int:
    return _VILLAGES_DEALT + (meeples == MOST_PLAYERS)


def _pinned_chances(layout: Layout, draws: list[Draw], budget: Budget) -> Examination:
    pinned = {
        cell: draw.cards[0]
        for draw in draws
        if draw.is_pinned and draw.requirement is not None
        for cell in draw.cells
    }
    if not pinned:
        return Examination()
    from punchboard._games.fuji.odds import list_chances

    return list_chances(layout.game, {str(cell): pinned[cell] for cell in sorted(pinned)}, budget)


def _impossible_cards(draws: list[Draw]) -> Iterator[Remark]:
    for draw in draws:
        for card in [card for card in draw.cards if card.is_impossible]:
            message = f"no die meets {quoted(card.wording)}, so "
            if draw.is_pinned:
                message += f"no move can end on {listed(draw.cells, 'or')}"
                yield Remark("impossible-requirement", message, tuple(draw.cells))
            else:
                message += "no move can end on that card, wherever it is dealt"
                yield Remark("impossible-requirement", message, location=card.location)


def _missing_cards(table: Table) -> Iterator[Remark]:
    if not table.volcanoes:
        yield Remark("no-volcano", "the map has no volcano. Add a V beside the rubble")
    if not table.villages:
        message = f"there is no village for {table.meeples} meeples to reach. Add an H"
        yield Remark("no-village", message)


def _misplaced_starts(layout: Layout, table: Table) -> Iterator[Remark]:
    if not layout.marked("start"):
        message = "the meeples have nowhere to start. Put the start marker on a landscape card"
        yield Remark("no-start", message, key="markers")
    for marker in ("start", "start2") if table.meeples == MOST_PLAYERS else ("start",):
        cells = layout.marked(marker)
        if len(cells) > 1:
            message = f"{marker} is on {listed(cells)}. Put it on one card"
            yield Remark("bad-start", message, cells, marker)
        elif cells and cells[0] not in table.walkable - table.villages:
            card = _name_of(layout, cells[0])
            message = f"{marker} is on {card} at {cells[0]}. Move it to a landscape card"
            yield Remark("bad-start", message, cells, marker)


def _missing_routes(layout: Layout, table: Table, budget: Budget) -> Iterator[Remark]:
    """Where no trail leads to the village, name the fewest cells that would open one."""
    last_row, last_column = (max(part) for part in zip(*layout.tiles, strict=True))

    def cards_to_change(cell: Cell) -> float | None:
        if not (0 <= cell.row <= last_row and 0 <= cell.column <= last_column):
            return None
        if cell in table.walkable:
            return 0
        # Filling a gap is preferred to replacing rubble, and the volcano is the last resort.
        return len(layout.tiles) if cell in table.volcanoes else 1.01 if cell in layout.tiles else 1

    joined = steps_from(table.villages, table.walkable, GRID)
    for start in dict.fromkeys(start for start in table.starts if start not in joined):
        budget.spend(CARD_COST * (last_row + 1) * (last_column + 1))
        routes = Routes([start], cards_to_change, GRID)
        village = min(sorted(table.villages), key=routes.costs.__getitem__)
        closed = tuple(cell for cell in routes.to(village) if cell not in table.walkable)
        obstacles = listed(f"{_name_of(layout, cell)} at {cell}" for cell in closed)
        mend = "Put" if table.volcanoes.isdisjoint(closed) else "Move the volcano, and put"
        yield Remark(
            "no-route",
            f"no trail leads from {start} to the village: the way is barred by {obstacles}. "
            f"{mend} landscape on {listed(closed)}",
            closed,
        )


def _name_of(layout: Layout, cell: Cell) -> str:
    if cell in layout.left_off:
        return f"the gap left by the {layout.left_off[cell].symbol.label}"
    if cell not in layout.tiles:
        return "the gap"
    return f"the {layout.tiles[cell].symbol.piece.component or 'space'}"


def _crowded_start(table: Table) -> Iterator[Remark]:
    if roomy_seatings(table):
        return
    board = Board(Ground(table), table.seatings[0])
    cards = sorted(set().union(*(board.cards_in_range(seat) for seat in range(table.meeples))))
    yield Remark(
        "no-room",
        f"{table.meeples} players must mark cards that differ from their neighbours', and can "
        f"reach only {listed(cards)} from the start. "
        f"Add a card within {counted(table.move_range, 'step')}",
        tuple(cards),
        "start",
    )


def _unusual_deals(layout: Layout, table: Table) -> Iterator[Remark]:
    is_full_table = table.meeples == MOST_PLAYERS
    deals = [("village card", len(table.villages), villages_dealt(table.meeples), "map")]
    # The kit states these two as general rules, but a copy of it need not.
    if not any(rule.code == "few-pieces" for rule in layout.setup.rules):
        deals += [
            ("rubble card", len(layout.cells_of("rubble")), RUBBLE_DEALT, "map"),
            ("eruption token", len(layout.marked("eruption")), ERUPTION_TOKENS_DEALT, "markers"),
        ]
    for noun, used, dealt, key in deals:
        if used < dealt:
            message = f"the layout has {counted(used, noun)}, where the rules deal {dealt}"
            yield Remark("few-pieces", message, key=key)
    if not is_full_table and len(table.villages) == _VILLAGES_DEALT + 1:
        message = "the rules deal the sixth village card only to four players; write it as H4"
        yield Remark("extra-village", message)
    if is_full_table and not layout.marked("start2"):
        message = "four players start in pairs, but there is no start2, so all four begin on start"
        yield Remark("few-pieces", message, key="markers")


def _idle_parts(layout: Layout, table: Table, flips_at: dict[Cell, int]) -> Iterator[Remark]:
    if table.volcanoes and table.walkable.isdisjoint(flips_at):
        message = "lava never reaches a card that can be walked on; join the volcano to the trail"
        yield Remark("harmless-lava", message, tuple(sorted(table.volcanoes)))
    for marker in ("eruption", "equipment"):
        if idle := tuple(cell for cell in layout.marked(marker) if cell not in table.walkable):
            message = f"nobody can enter {listed(idle)}, so the {marker} token there does nothing"
            yield Remark("idle-marker", message, idle, marker)
