"""A judge of Tomb games by the printed numbers. It reads the table, and uses no engine rule."""

from collections import Counter

from punchboard._games.survival_of_the_tomb.engine.events import Listener


class Referee(Listener):
    def __init__(self, play):
        self.play, self.board = play, play.board
        self.seen = Counter()
        self.ap = [0] * len(play.pawns)
        self.dug = []
        self.set_aside = 0
        self.pieces = self._count_pieces()

    def turn_began(self):
        play, board = self.play, self.board
        assert play.seat == self.seen["turn"] % len(play.pawns)
        self.seen["turn"] += 1
        self.ap[play.seat] = min(self.ap[play.seat], 4) + 4
        self.dug = []
        assert self._count_pieces() == self.pieces
        assert all(pawn.place in board.floor and pawn.health > 0 for pawn in play.pawns)
        assert board.ruptures | board.concussions | set(board.treasures) <= board.floor
        assert not board.ruptures & (board.concussions | set(board.treasures))
        assert not board.ruptures & {place for place, _ in board.walls}
        assert play.loot_left == Counter(play.hidden.loot)

    def acted(self, action, cost):
        self.seen[action.name] += 1
        assert cost == getattr(self, f"_{action.name}")(action, self.play.pawn)
        self.ap[self.play.seat] -= cost
        assert self.ap[self.play.seat] == self.play.pawn.ap >= 0

    def card_put_away(self, is_set_aside):
        self.set_aside += is_set_aside

    def _count_pieces(self):
        play, board = self.play, self.board
        lying = sum(map(len, board.treasures.values()))
        spent = 2 * (3 - len(play.uncleansed))
        dirt = sum(pawn.dirt for pawn in play.pawns)
        kinds = (board.floor, board.ravines, board.empty, board.destroyed)
        return {
            "cards": len(play.hidden.loot) + dirt + lying + spent + self.set_aside,
            "treasures": sum(play.treasures_left.values()) + lying + spent + play.discards.total(),
            "walls": play.walls_left + len(board.walls) // 2,
            "bridges": play.bridges_left + len(board.bridges),
            "tiles": play.tiles_left + len(board.floor - board.bridges) + len(board.destroyed),
            "ravines": play.ravines_left + len(board.ravines | board.bridges),
            "cells": sum(map(len, kinds)),
        }

    def _apart(self, first, second):
        one, other = self.board.cell_of(first), self.board.cell_of(second)
        return abs(one.row - other.row) + abs(one.column - other.column)

    def _touches(self, first, second):
        return self._apart(first, second) == 1 and (first, second) not in self.board.walls

    def _step(self, action, pawn):
        assert self._touches(pawn.place, action.place) and action.place in self.board.floor
        return 1 + (action.place in self.board.ruptures) + (pawn.dirt >= 2)

    def _carry(self, action, pawn):
        assert action.color in self.board.treasures[pawn.place]
        assert action.place not in self.board.ruptures
        return self._step(action, pawn) + 1

    def _jump(self, action, pawn):
        length = self._apart(pawn.place, action.place)
        line = range(pawn.place, action.place, (action.place - pawn.place) // length)
        assert all(map(self._touches, line, [*line[1:], action.place]))
        assert length > 1 and set(line[1:]) <= self.board.ravines
        assert action.place in self.board.floor - self.board.ruptures
        return 2 * (length - 1) + 1 + (pawn.dirt >= 2)

    def _bridge(self, action, pawn):
        assert self._touches(pawn.place, action.place) and action.place in self.board.ravines
        assert self.play.bridges_left > 0
        return 1

    def _reinforce(self, action, pawn):
        assert action.place == pawn.place or self._touches(pawn.place, action.place)
        assert action.place in self.board.ruptures | self.board.concussions
        return 1

    def _dig(self, _action, pawn):
        assert pawn.place not in (*self.dug, *self.board.bridges) and pawn.dirt < 4
        self.dug.append(pawn.place)
        return 1

    def _dump(self, _action, pawn):
        board = self.board
        drops = board.empty | board.destroyed | board.ravines | board.bridges
        assert pawn.place in board.bridges or any(self._touches(pawn.place, d) for d in drops)
        assert pawn.dirt > 0
        return 1

    def _cleanse(self, _action, pawn):
        assert self.board.treasures[pawn.place].count(self.board.corrupted[pawn.place]) >= 2
        return 1

    def _remove_wall(self, action, pawn):
        sides = (action.place, action.beyond)
        assert sides in self.board.walls
        assert any(side in self.board.land and self._apart(pawn.place, side) < 2 for side in sides)
        return 1
