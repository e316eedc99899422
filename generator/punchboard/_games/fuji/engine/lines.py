"""A proof's line on the board, where dice fall as needed. It shares no logic with the search."""

from dataclasses import dataclass, field

from punchboard._core.grid import Cell
from punchboard._games.fuji.engine.board import Board
from punchboard._games.fuji.engine.ground import Ground
from punchboard._games.fuji.line import Line, Round
from punchboard._games.fuji.table import Table
from punchboard._solve.replay import IllegalPlayError, require


@dataclass
class RoundRecord:
    """What happened in one round. The first two lists have an entry for each move."""

    tokens_entered: list[list[Cell]] = field(default_factory=list)
    flipped_by_tokens: list[list[Cell]] = field(default_factory=list)
    flipped_at_end: list[Cell] = field(default_factory=list)


def play_line(table: Table, line: Line) -> list[RoundRecord]:
    """Play the line. It must end with the winning move."""
    board = Board(Ground(table), line.starts)
    for opening in line.rounds[:1]:
        require(None not in opening.markers, "every player must mark a card in the first round")
    records = [play_round(board, each) for each in line.rounds]
    require(board.is_won, "the line ends before everyone is in the village")
    return records


def play_round(board: Board, plan: Round) -> RoundRecord:
    require(not board.is_won, "play goes on after the game is won")
    board.check_markers(plan.markers)
    _check_successes(board.table, plan)
    record = RoundRecord()
    for move in plan.moves:
        require(not board.is_won, "play goes on after the game is won")
        board.move(move.seat, move.route, plan.markers[move.seat])
        entered, flipped = board.set_off_tokens(move.route)
        record.tokens_entered.append(entered)
        record.flipped_by_tokens.append(flipped)
        _check_survival(board)
    if not board.is_won:
        record.flipped_at_end = board.erupt()
        _check_survival(board)
    return record


def _check_successes(table: Table, plan: Round) -> None:
    """Whether some roll lets all of the round's moves succeed."""
    movers = [move.seat for move in plan.moves]
    require(len(set(movers)) == len(movers), "a meeple moves twice in one round")
    require(set(movers) <= set(range(table.meeples)), "there is no such player")
    require(all(move.route for move in plan.moves), "a move has no route")
    stops = {move.seat: move.route[-1] for move in plan.moves}
    needs = {seat: table.requirements.get(stop) for seat, stop in stops.items()}
    for seat, need in needs.items():
        require(stops[seat] not in table.barred, f"no roll meets the card on {stops[seat]}")
        rivals = [needs.get(other) for other in table.neighbours[seat]]
        require(need is None or need not in rivals, "two neighbours win on one requirement")


def _check_survival(board: Board) -> None:
    if swallowed := board.swallowed:
        raise IllegalPlayError(f"lava reaches the meeple on {swallowed[0]}")
