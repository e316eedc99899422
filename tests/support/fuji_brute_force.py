"""Fuji played out naively, with no deadline, bound or ranking."""

from functools import cache
from itertools import product
from typing import NamedTuple

WON = "won"
IMPOSSIBLE = "impossible"


class Setup(NamedTuple):
    cards: dict
    tokens: dict  # The eruptions that each sets off.
    starts: list
    meeples: int
    villages_burn: bool
    requirements: dict
    move_range: int


def beside(cell):
    row, column = cell
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


class EveryMarker:
    """Every placing of markers, every success and failure, every order and every walk."""

    def __init__(self, setup):
        self.setup = setup
        self.burns = "RLH" if setup.villages_burn else "RL"
        self.pairs = {(seat, (seat + 1) % setup.meeples) for seat in range(setup.meeples)}
        self.volcano = frozenset(cell for cell, card in setup.cards.items() if card == "V")
        self.walks = cache(self._walks)
        self.erupt = cache(self._erupt)
        self.after_moves = cache(self._after_moves)
        self.after_round = cache(self._after_round)
        self.successes = cache(self._successes)
        self.in_order = cache(self._in_order)
        self.seatings = [
            each
            for each in product(setup.starts, repeat=setup.meeples)
            if len(set(setup.starts)) == 1 or each.count(setup.starts[0]) == 2
            if any(map(self._is_legal, product(*self._in_range(each, self.volcano))))
        ]

    def rounds(self, failed_rounds=0):
        """The fewest rounds that win after so many failed ones, or None."""
        lava = self.volcano
        for _ in range(failed_rounds):
            lava = self.erupt(lava)
        tokens = frozenset(self.setup.tokens)
        seatings = [self.in_order(each) for each in self.seatings if lava.isdisjoint(each)]
        states = {(each, lava, tokens) for each in seatings}
        seen = set(states)
        rounds = 0
        while states:
            rounds += 1
            reached = self._after_any(states)
            if WON in reached:
                return rounds
            states = reached - seen
            seen |= states
        return None

    def has_slack(self, slack):
        if slack is None:
            return self.rounds(len(self.setup.cards)) is not None
        return self.rounds(slack) is not None and self.rounds(slack + 1) is None

    def _after_any(self, states):
        reached = set()
        for state in states:
            reached |= self.after_round(*state)
            if WON in reached:
                break
        return reached

    def _in_order(self, meeples):
        """It does not matter who is called first, or which way round the table is counted."""
        turns = [meeples[seat:] + meeples[:seat] for seat in range(len(meeples))]
        return min(turns + [turn[::-1] for turn in turns])

    def _walks(self, start, lava):
        walks = [(start,)]
        for walk in walks:
            if len(walk) <= self.setup.move_range:
                open_cells = [c for c in beside(walk[-1]) if self.setup.cards.get(c, ".") in "LH"]
                walks += [(*walk, cell) for cell in open_cells if cell not in lava]
        return {(walk[-1], frozenset(walk[1:]).intersection(self.setup.tokens)) for walk in walks}

    def _erupt(self, lava):
        touching = {near for cell in lava for near in beside(cell)}
        return lava | {cell for cell in touching if self.setup.cards.get(cell, ".") in self.burns}

    def _in_range(self, meeples, lava):
        return tuple(frozenset(end for end, _ in self.walks(cell, lava)) for cell in meeples)

    def _is_legal(self, markers):
        return all(markers[a] is None or markers[a] != markers[b] for a, b in self.pairs)

    def _can_all_succeed(self, targets):
        needs = [self.setup.requirements.get(target) for target in targets]
        return IMPOSSIBLE not in needs and self._is_legal(needs)

    def _successes(self, in_range):
        """Who may move where. A player goes without a marker only if no card is left."""
        successes = {
            targets
            for markers in product(*([*cells, None] for cells in in_range))
            if self._is_legal(markers)
            if all(
                markers[seat] or cells <= {markers[seat - 1], markers[(seat + 1) % len(markers)]}
                for seat, cells in enumerate(in_range)
            )
            for targets in product(*((marker, None) for marker in markers))
        }
        return list(filter(self._can_all_succeed, successes))

    def _after_round(self, meeples, lava, tokens):
        successes = self.successes(self._in_range(meeples, lava))
        return set().union(*(self.after_moves(meeples, lava, tokens, each) for each in successes))

    def _after_moves(self, meeples, lava, tokens, targets):
        if not any(targets):
            return self._after_eruption(meeples, lava, tokens)
        outcomes = set()
        for seat, target in enumerate(targets):
            waiting = (*targets[:seat], None, *targets[seat + 1 :])
            for end, entered in self.walks(meeples[seat], lava) if target else ():
                if end == target and (
                    state := self._move(meeples, lava, tokens, seat, end, entered)
                ):
                    outcomes |= {WON} if state == WON else self.after_moves(*state, waiting)
        return outcomes

    def _move(self, meeples, lava, tokens, seat, end, entered):
        """The state after a move and its tokens, or None if they bring lava to a meeple."""
        meeples = (*meeples[:seat], end, *meeples[seat + 1 :])
        if self.setup.cards[end] == "H" and all(self.setup.cards[c] == "H" for c in meeples):
            return WON
        for token in entered & tokens:
            tokens -= {token}
            for _ in range(self.setup.tokens[token]):
                lava = self.erupt(lava)
        return (meeples, lava, tokens) if lava.isdisjoint(meeples) else None

    def _after_eruption(self, meeples, lava, tokens):
        lava = self.erupt(lava)
        return {(self.in_order(meeples), lava, tokens)} if lava.isdisjoint(meeples) else set()


class EveryMove(EveryMarker):
    """For larger maps: every move in every order, but no markers for those who fail."""

    def _after_any(self, states):
        can_move = cache(lambda to: self._is_legal(to) and self._can_all_succeed(to))
        under_way = [(state, (None,) * self.setup.meeples) for state in states]
        seen = set(under_way)
        reached = set()
        for (meeples, lava, tokens), moved_to in under_way:
            reached |= self._after_eruption(meeples, lava, tokens)
            for seat, cell in enumerate(meeples):
                for end, entered in () if moved_to[seat] else self.walks(cell, lava):
                    targets = (*moved_to[:seat], end, *moved_to[seat + 1 :])
                    if end == cell or not can_move(targets):
                        continue
                    state = self._move(meeples, lava, tokens, seat, end, entered)
                    if state == WON:
                        return {WON}
                    if state and (state, targets) not in seen:
                        seen.add((state, targets))
                        under_way.append((state, targets))
        return reached
