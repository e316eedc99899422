"""A winning line, replayed by the rules engine and then put as data, words and trails."""

from collections.abc import Iterable, Iterator

from punchboard._core.grid import Cell
from punchboard._core.words import listed
from punchboard._games.fuji.engine.board import Board
from punchboard._games.fuji.engine.ground import Ground
from punchboard._games.fuji.engine.lines import RoundRecord, play_round
from punchboard._games.fuji.line import Line, Round
from punchboard._games.fuji.markers import place_markers
from punchboard._games.fuji.search import Win
from punchboard._games.fuji.table import Table
from punchboard._model.verdict import Trail


def complete_line(table: Table, win: Win) -> Line:
    """The search gives only the successful moves; this adds everyone's markers."""
    board = Board(Ground(table), win.starts)
    rounds = []
    for moves in win.rounds:
        markers = place_markers(board, {move.seat: move.route[-1] for move in moves})
        rounds.append(Round(markers, tuple(moves)))
        play_round(board, rounds[-1])
    return Line(win.starts, tuple(rounds))


def as_data(line: Line, records: list[RoundRecord]) -> dict[str, object]:
    rounds = [
        {
            "round": number,
            "markers": [None if cell is None else str(cell) for cell in plan.markers],
            "moves": [
                {
                    "player": move.seat + 1,
                    "route": _names(move.route),
                    "tokens": _names(record.tokens_entered[index]),
                    "lava": _names(record.flipped_by_tokens[index]),
                }
                for index, move in enumerate(plan.moves)
            ],
            "lava": _names(record.flipped_at_end),
        }
        for number, (plan, record) in enumerate(zip(line.rounds, records, strict=True), start=1)
    ]
    return {"starts": _names(line.starts), "rounds": rounds}


def in_words(line: Line, records: list[RoundRecord]) -> tuple[str, ...]:
    sentences = []
    for number, (plan, record) in enumerate(zip(line.rounds, records, strict=True), start=1):
        events = list(_moves_in_words(plan, record))
        if number == len(line.rounds):
            ending = "Everyone is in the village."
        else:
            events += _failures_in_words(plan)
            ending = f"Lava takes {listed(record.flipped_at_end)}." if record.flipped_at_end else ""
        sentences.append(f"Round {number}: {'; '.join(events)}. {ending}".strip())
    return tuple(sentences)


def as_trails(line: Line) -> tuple[Trail, ...]:
    return tuple(
        Trail(
            f"player {seat + 1}",
            {
                number: move.route
                for number, plan in enumerate(line.rounds, start=1)
                for move in plan.moves
                if move.seat == seat
            },
        )
        for seat in range(len(line.starts))
    )


def _moves_in_words(plan: Round, record: RoundRecord) -> Iterator[str]:
    for index, move in enumerate(plan.moves):
        words = f"player {move.seat + 1} moves {'-'.join(_names(move.route))}"
        if tokens := record.tokens_entered[index]:
            flipped = record.flipped_by_tokens[index]
            lava = f" (lava takes {listed(flipped)})" if flipped else ""
            words += f", setting off {listed(tokens)}{lava}"
        yield words


def _failures_in_words(plan: Round) -> Iterator[str]:
    movers = {move.seat for move in plan.moves}
    for seat, marker in enumerate(plan.markers):
        if seat not in movers:
            marking = "with no card to mark" if marker is None else f"marking {marker}"
            yield f"player {seat + 1} stays, {marking}"


def _names(cells: Iterable[Cell]) -> list[str]:
    return [str(cell) for cell in cells]
