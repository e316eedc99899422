from fractions import Fraction

import pytest

from punchboard._games.treacherous_terrain import check
from punchboard._games.treacherous_terrain.odds.estimate import Odds


@pytest.fixture
def without_odds(monkeypatch):
    """The odds take most of a check's time, and have tests of their own."""
    monkeypatch.setattr(check, "find_odds", lambda *_: Odds(Fraction(0), Fraction(1)))
