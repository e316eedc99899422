"""Fuji played out naively: every marker, every success and failure, every order, every walk."""

from functools import cache
from itertools import product

WON = "won"


def beside(cell):
    row, column = cell
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


class BruteForce:
    def __init__(self, cards, tokens, starts, players, villages_burn=False, requirements=None):
        self.cards = cards
        self.tokens = tokens
        self.players = players
        self.burns = "RLH" if villages_burn else "RL"
        self.requirements = requirements or {}
        self.pairs = {(seat, (seat + 1) % players) for seat in range(players)}
        self.volcano = frozenset(cell for cell, card in cards.items() if card == "V")
        self.walks = cache(self._walks)
        self.erupt = cache(self._erupt)
        self.after_moves = cache(self._after_moves)
        self.after_round = cache(self._after_round)

        seatings = [
            each for each in product(starts, repeat=players) if self._is_split(each, starts)
        ]
        self.seatings = [
            each
            for each in seatings
            if any(None not in markers for markers in self._markings(each, self.volcano))
        ]

    def rounds(self, failed_rounds=0):
        """The fewest rounds that win after so many failed ones, or None."""
        lava = self.volcano
        for _ in range(failed_rounds):
            lava = self.erupt(lava)
        tokens = frozenset(self.tokens)
        states = {(each, lava, tokens) for each in self.seatings if lava.isdisjoint(each)}
        seen = set(states)
        rounds = 0
        while states:
            rounds += 1
            reached = set().union(*(self.after_round(*state) for state in states))
            if WON in reached:
                return rounds
            states = reached - seen
            seen |= states
        return None

    def slack(self):
        """None if the group can fail until the lava has stopped."""
        for failed_rounds in range(1, len(self.cards) + 1):
            if self.rounds(failed_rounds) is None:
                return failed_rounds - 1
        return None

    def _is_split(self, seating, starts):
        return len(starts) == 1 or seating.count(starts[0]) == 2

    def _walks(self, start, lava):
        walks = [(start,)]
        for walk in walks:
            if len(walk) < 4:
                open_cells = [c for c in beside(walk[-1]) if self.cards.get(c, ".") in "LH"]
                walks += [(*walk, cell) for cell in open_cells if cell not in lava]
        return {(walk[-1], frozenset(walk[1:]).intersection(self.tokens)) for walk in walks}

    def _erupt(self, lava):
        touching = {near for cell in lava for near in beside(cell)}
        return lava | {cell for cell in touching if self.cards.get(cell, ".") in self.burns}

    def _markings(self, meeples, lava):
        """The ways to place markers. Players go without only if there is no other way."""
        in_range = [{end for end, _ in self.walks(cell, lava)} for cell in meeples]
        markings = [
            markers
            for markers in product(*([*cells, None] for cells in in_range))
            if all(markers[a] is None or markers[a] != markers[b] for a, b in self.pairs)
        ]
        fewest = min(markers.count(None) for markers in markings)
        return [markers for markers in markings if markers.count(None) == fewest]

    def _after_round(self, meeples, lava, tokens):
        successes = {
            targets
            for markers in self._markings(meeples, lava)
            for targets in product(*((marker, None) for marker in markers))
        }
        outcomes = set()
        for targets in successes:
            needs = [self.requirements.get(target) for target in targets]
            if all(needs[a] is None or needs[a] != needs[b] for a, b in self.pairs):
                outcomes |= self.after_moves(meeples, lava, tokens, targets)
        return outcomes

    def _after_moves(self, meeples, lava, tokens, targets):
        if not any(targets):
            lava = self.erupt(lava)
            in_order = tuple(sorted(meeples)) if self.players < 4 else meeples
            return {(in_order, lava, tokens)} if lava.isdisjoint(meeples) else set()
        outcomes = set()
        for seat, target in enumerate(targets):
            for end, entered in self.walks(meeples[seat], lava) if target else ():
                if end == target:
                    moved = (*meeples[:seat], end, *meeples[seat + 1 :])
                    waiting = (*targets[:seat], None, *targets[seat + 1 :])
                    outcomes |= self._after_tokens(moved, lava, tokens, entered & tokens, waiting)
        return outcomes

    def _after_tokens(self, meeples, lava, tokens, entered, waiting):
        if all(self.cards[cell] == "H" for cell in meeples):
            return {WON}
        for _ in range(sum(self.tokens[cell] for cell in entered)):
            lava = self.erupt(lava)
        if not lava.isdisjoint(meeples):
            return set()
        return self.after_moves(meeples, lava, tokens - entered, waiting)
