"""How many holes each kind of piece must fill, and can, by arithmetic alone.

A solver that learns clauses takes exponential time to see that 60 pieces cannot fill 61 cells, so
it is told. The bounds are always true, though not always the tightest.
"""

from collections.abc import Iterable

from punchboard._core.frozen import frozen

Kinds = frozenset[str]  # Names of symbols.


@frozen
class Quota:
    kinds: Kinds
    least: int
    most: int


class Tally:
    def __init__(self, holes: int, offered: Kinds, quotas: Iterable[Quota]) -> None:
        self._holes = holes
        self._offered = offered
        self._quotas = sorted(quotas, key=lambda quota: len(quota.kinds))

    def least(self, kinds: Kinds) -> int:
        return max(self._demand(kinds), self._holes - self._room(self._offered - kinds))

    def most(self, kinds: Kinds) -> int:
        return min(self._room(kinds), self._holes - self._demand(self._offered - kinds))

    def _room(self, kinds: Kinds) -> int:
        """Kinds are merged into ever larger groups, wherever a quota lowers their total."""
        groups = {frozenset({kind}): self._holes for kind in kinds & self._offered}
        for quota in self._quotas:
            inside = [group for group in groups if group <= quota.kinds]
            if inside and sum(groups[group] for group in inside) > quota.most:
                groups = _merged(groups, inside, quota.most)
        return min(self._holes, sum(groups.values()))

    def _demand(self, kinds: Kinds) -> int:
        groups: dict[Kinds, int] = {}
        for quota in self._quotas:
            touched = [group for group in groups if group & quota.kinds]
            if quota.kinds <= kinds and sum(groups[group] for group in touched) < quota.least:
                groups = {group: least for group, least in groups.items() if group not in touched}
                groups[quota.kinds] = quota.least
        return sum(groups.values())


def _merged(groups: dict[Kinds, int], inside: list[Kinds], number: int) -> dict[Kinds, int]:
    others = {group: most for group, most in groups.items() if group not in inside}
    return {**others, frozenset().union(*inside): number}
