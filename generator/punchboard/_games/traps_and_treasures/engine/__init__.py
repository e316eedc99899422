"""The rules of Traps and Treasures, one deed at a time. It shares no logic with the search.

Whoever drives it supplies the luck: the tiles and cards that are drawn, and the rolls.
Treasures are counted, for breaking ties, and never used.
"""

from punchboard._games.traps_and_treasures.engine.legality import Choice
from punchboard._games.traps_and_treasures.engine.play import Play

__all__ = ["Choice", "Play"]
