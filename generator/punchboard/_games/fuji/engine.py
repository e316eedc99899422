"""Fuji's base rules, played card by card. It shares no logic with the search that it checks."""

from dataclasses import dataclass, field
from itertools import pairwise

from punchboard._core.grid import Cell
from punchboard._games.fuji.line import Line, Move, Round
from punchboard._games.fuji.table import GRID, Table
from punchboard._solve.replay import require


@dataclass
class RoundRecord:
    """What happened in one round. The first two lists have an entry for each move."""

    tokens_entered: list[list[Cell]] = field(default_factory=list)
    flipped_by_tokens: list[list[Cell]] = field(default_factory=list)
    flipped_at_end: list[Cell] = field(default_factory=list)


def play_line(table: Table, line: Line) -> list[RoundRecord]:
    """Play the line. It must end with the winning move."""
    shares = table.starts * (table.meeples // len(table.starts))
    require(sorted(line.starts) == sorted(shares), "the meeples do not begin on the start cards")
    play = Play(table, line.starts)
    records = [play.play_round(each) for each in line.rounds]
    require(play.is_won, "the line ends before everyone is in the village")
    return records


class Play:
    def __init__(self, table: Table, starts: tuple[Cell, ...]) -> None:
        self.table = table
        self.meeples = list(starts)
        self.lava = set(table.volcanoes)
        self.tokens = dict(table.tokens)
        self.rounds_played = 0
        self._newest_lava = sorted(table.volcanoes)

    @property
    def is_won(self) -> bool:
        return all(cell in self.table.villages for cell in self.meeples)

    def play_round(self, plan: Round) -> RoundRecord:
        require(not self.is_won, "play goes on after the game is won")
        self._check_markers(plan.markers)
        self._check_successes(plan)
        record = RoundRecord()
        for move in plan.moves:
            require(not self.is_won, "play goes on after the game is won")
            self._move(move, plan.markers[move.seat], record)
        if not self.is_won:
            record.flipped_at_end = self._erupt()
        self.rounds_played += 1
        return record

    def cards_in_range(self, seat: int) -> set[Cell]:
        cards = {self.meeples[seat]}
        farthest = set(cards)
        for _ in range(self.table.move_range):
            touching = {near for card in farthest for near in GRID.neighbours(card)}
            farthest = set(filter(self._is_open, touching - cards))
            cards |= farthest
        return cards

    def _is_open(self, cell: Cell) -> bool:
        return cell in self.table.walkable and cell not in self.lava

    def _check_markers(self, markers: tuple[Cell | None, ...]) -> None:
        require(len(markers) == len(self.meeples), "every meeple needs a marker")
        for seat, marker in enumerate(markers):
            taken = {markers[other] for other in self.table.neighbours[seat]}
            free = self.cards_in_range(seat) - taken
            is_stranded = not free and self.rounds_played > 0
            require(
                is_stranded if marker is None else marker in free,
                f"player {seat + 1} must mark a card in range that no neighbour has marked",
            )

    def _check_successes(self, plan: Round) -> None:
        movers = [move.seat for move in plan.moves]
        require(len(set(movers)) == len(movers), "a meeple moves twice in one round")
        require(set(movers) <= set(range(len(self.meeples))), "there is no such player")
        require(all(move.route for move in plan.moves), "a move has no route")
        needs = {move.seat: self.table.requirements.get(move.route[-1]) for move in plan.moves}
        for seat, need in needs.items():
            rivals = [needs.get(other) for other in self.table.neighbours[seat]]
            require(need is None or need not in rivals, "two neighbours win on one requirement")

    def _move(self, move: Move, marker: Cell | None, record: RoundRecord) -> None:
        route = move.route
        require(route[0] == self.meeples[move.seat], f"the meeple is not on {route[0]}")
        require(route[-1] == marker, f"{route[-1]} is not the marked card")
        require(route[-1] not in self.table.barred, f"no roll meets the card on {route[-1]}")
        require(len(route) - 1 <= self.table.move_range, "the route is too long")
        for here, there in pairwise(route):
            require(there in GRID.neighbours(here), f"{there} does not touch {here}")
            require(self._is_open(there), f"{there} cannot be entered")
        self.meeples[move.seat] = route[-1]

        # Victory is checked first, so the winning move sets nothing off.
        entered = [] if self.is_won else [c for c in dict.fromkeys(route[1:]) if c in self.tokens]
        eruptions = sum(self.tokens.pop(cell) for cell in entered)
        record.tokens_entered.append(entered)
        record.flipped_by_tokens.append([cell for _ in range(eruptions) for cell in self._erupt()])

    def _erupt(self) -> list[Cell]:
        touching = {near for cell in self._newest_lava for near in GRID.neighbours(cell)}
        flipped = sorted((touching & self.table.burnable) - self.lava)
        self.lava.update(flipped)
        self._newest_lava = flipped
        for cell in self.meeples:
            require(cell not in self.lava, f"lava reaches the meeple on {cell}")
        return flipped
