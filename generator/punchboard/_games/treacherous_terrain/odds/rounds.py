"""One round of Phase I under perfect teamwork, worked backwards from the chances that follow it."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from math import comb

from punchboard._games.treacherous_terrain.odds.choices import Choices, Ends
from punchboard._games.treacherous_terrain.odds.playbook import Board, Playbook, RoundRows
from punchboard._games.treacherous_terrain.odds.rolls import FACES
from punchboard._games.treacherous_terrain.odds.rows import Row, Rows, Stand
from punchboard._games.treacherous_terrain.rules import DIE_FACES, REROLL, ROTATE, SUPPLY
from punchboard._games.treacherous_terrain.search.trails import (
    ARRIVED,
    START,
    Trails,
    tile_of,
    turned,
)
from punchboard._solve.budget import Budget

Chances = Mapping[Board, Sequence[int]]  # As a round opens, by the leader's stand.

_OPERATIONS_A_MOVE = 10


class Rounds:
    """Tiles are only turned into one of `boards`, or if that has None, into None as well.

    With `top_supply` 0 no supplies are counted, and the caller counts the rounds instead.
    The working of the latest `rounds_kept` is kept for a playbook.
    """

    def __init__(
        self,
        trails: Trails,
        places: Sequence[int],
        boards: Collection[Board],
        top_supply: int,
        certain: int,
        rounds_up: bool,
        rounds_kept: int,
    ) -> None:
        self._trails = trails
        self._rules = trails.rules
        self.boards = boards
        self._places = places
        holdable = (ROTATE, REROLL) if len(boards) > 1 else (REROLL,)
        plain: list[Stand] = [(place, False) for place in places]
        stands = plain + [(place, True) for place in places if trails.effect(place) in holdable]
        self._stands = stands
        self._rows = Rows(self._rules, stands, stands, top_supply, certain, rounds_up)
        # Most of the work is in a round's first turn, when the partner holds nothing.
        self._opening_rows = Rows(self._rules, stands, plain, top_supply, certain, rounds_up)
        self.lanes = self._opening_rows.lanes
        self._certain = self.lanes.pack([certain] * self.lanes.count)
        self._choices: dict[Board, Choices] = {}
        self._following: Chances = {}
        self._after: RoundRows = {}
        self._kept: deque[RoundRows] = deque(maxlen=rounds_kept)
        self._before: dict[tuple[int, Board, int], Row] = {}
        self._landings: dict[tuple[int, Board, int], Row] = {}
        self._bests: dict[tuple[int, Board], dict[Ends, Row]] = {}
        self._clear_of = {
            tile: self._rows.mask([each for each in self._stands if tile_of(each[0]) != tile])
            for tile in range(trails.tiles if len(boards) > 1 else 0)
        }

    @property
    def steps_a_board(self) -> int:
        """About what one round costs on each board."""
        sets = sum(comb(dice + DIE_FACES - 1, dice) for dice in range(self._rules.dice))
        return self._rows.steps(len(self._places) * sets * (_OPERATIONS_A_MOVE + DIE_FACES + 8))

    def uniform(self, is_won: bool) -> Chances:
        """Chances to start from, which count whatever is unfinished as won or as lost."""
        return dict.fromkeys(self.boards, [self._certain if is_won else 0] * len(self._places))

    def earlier(self, following: Chances, budget: Budget) -> Chances:
        self._begin(following, budget)
        chances = {
            board: [self._opening(board, place) for place in self._places] for board in self.boards
        }
        self._kept.append(self._after)
        return chances

    def first(self, following: Chances, budget: Budget) -> int:
        """As `earlier` and then `from_camp`, without the work for other openings."""
        self._begin(following, budget)
        opening = self._opening(self._trails.table.unturned, START)
        self._kept.append(self._after)
        return self._at_camp(opening)

    def playbook(self) -> Playbook | None:
        if not self._kept:
            return None
        return Playbook(self._rules, self.boards, self._rows, tuple(self._kept))

    def from_camp(self, chances: Chances) -> int:
        return self._at_camp(chances[self._trails.table.unturned][self._rows.index[START, False]])

    def _at_camp(self, packed: int) -> int:
        return self._rows.chance(packed, (START, False), self._rules.start_supply)

    def _begin(self, following: Chances, budget: Budget) -> None:
        self._following = following
        self._rows.budget = self._opening_rows.budget = budget
        self._after, self._before, self._landings, self._bests = {}, {}, {}, {}

    def _rows_in(self, turn: int) -> Rows:
        return self._rows if turn else self._opening_rows

    def _opening(self, board: Board, place: int) -> int:
        return self._opening_rows.mean(self._move(0, board, place))

    def _rows_after(self, turn: int, board: Board) -> dict[Stand, Row]:
        """By where the pawn that had this turn stands."""
        if (turn, board) not in self._after:
            if turn == self._rules.dice - 1:
                rows = self._after_the_round(board)
            else:
                partners = self._rows_in(turn).partners
                next_turn = [self._turn(turn + 1, board, each) for each in partners]
                rows = self._rows_in(turn).swapped(next_turn, len(self._stands))
            self._after[turn, board] = dict(zip(self._stands, rows, strict=True))
        return self._after[turn, board]

    def _after_the_round(self, board: Board) -> list[Row]:
        """Held bonuses lapse, supplies drop, and the pawn that went second takes the lead."""
        plain = [self._rows.index[place, False] for place, _ in self._stands]
        following = self._following[board]
        by_leader = [[self._opening_rows.drained(following[index])] for index in plain]
        by_other = self._rows.swapped(by_leader, len(self._places))
        rows = [by_other[index] for index in plain]
        arrived = self._rows.index[ARRIVED, False]
        won = self._rows.mask([(ARRIVED, False)])
        rows[arrived] = [rows[arrived][0] & ~won | self._certain & won]
        return rows if self._rules.dice % 2 else self._rows.swapped(rows, len(rows))

    def _turn(self, turn: int, board: Board, stand: Stand) -> Row:
        place, is_holding = stand

        def moving(on: Board) -> Row:
            if (turn, on, place) not in self._before:
                self._before[turn, on, place] = self._move(turn, on, place)
            return self._before[turn, on, place]

        row = moving(board)
        if not is_holding or turn < 2:
            return row
        if self._trails.effect(place) == REROLL:
            return self._rows.with_reroll(row, self._rules.dice - turn)
        for tile, other in self._turnings(board, place):
            row = self._rows.best(row, self._unless_ridden(moving(other), tile))
        return row

    def _move(self, turn: int, board: Board, place: int) -> Row:
        """The pawn takes the best die and makes the best move with it."""
        rows, after = self._rows_in(turn), self._rows_after(turn, board)
        if board not in self._choices:
            self._choices[board] = Choices(self._trails, self._places, board)
        reaches = self._choices[board].by_face(place, rows.budget)
        by_face = {}
        for face, reach in zip(FACES, reaches, strict=True):
            for end in reach.further:
                rows.charge_for_comparing(after[end, False])
            for end in reach.bonuses:
                rows.charge_for_comparing(self._landing(turn, board, end))
            by_face[face] = self._best_of(turn, board, reach.ends)
        if place == self._places[-1]:
            del self._bests[turn, board]  # To save memory, as no other place will want them.
        return rows.best_pick(by_face, self._rules.dice - turn)

    def _best_of(self, turn: int, board: Board, ends: Ends) -> Row:
        bests, choices = self._bests.setdefault((turn, board), {}), self._choices[board]
        if ends in bests:
            return bests[ends]
        if ends in choices.singles:
            place, earns_bonus = choices.singles[ends]
            after = self._after[turn, board]
            bests[ends] = self._landing(turn, board, place) if earns_bonus else after[place, False]
        else:
            one, other = choices.halves[ends]
            this, that = self._best_of(turn, board, one), self._best_of(turn, board, other)
            bests[ends] = self._rows_in(turn).lanes.best(this, that) if any(that) else this
        return bests[ends]

    def _landing(self, turn: int, board: Board, place: int) -> Row:
        """The pawn has earned the bonus, and uses it now, holds it or lets it go."""
        key = (turn, board, place)
        if key in self._landings:
            return self._landings[key]
        rows, after = self._rows_in(turn), self._rows_after(turn, board)
        row = after[place, False]
        space = self._trails.spaces[place]
        if space.effect == SUPPLY:
            row = rows.with_heart(row, space.amount)
        elif space.effect == REROLL:
            row = rows.with_reroll(row, self._rules.dice - turn - 1)
        else:
            for tile, other in self._turnings(board, place):
                turned_row = self._rows_after(turn, other)[place, False]
                row = rows.best(row, self._unless_ridden(turned_row, tile))
        self._landings[key] = rows.best(row, after.get((place, True), row))
        return self._landings[key]

    def _turnings(self, board: Board, place: int) -> list[tuple[int, Board]]:
        """Each tile that an arrow here can turn, with the board that results."""
        if board is None:
            return []
        found = []
        for rotation in self._trails.rotations(place):
            other = turned(board, rotation)
            found.append((rotation.tile, other if other in self.boards else None))
        return [(tile, other) for tile, other in dict.fromkeys(found) if other in self.boards]

    def _unless_ridden(self, row: Row, tile: int) -> Row:
        return row if self._rules.may_ride else [each & self._clear_of[tile] for each in row]
