"""The rules of Traps and Treasures, one deed at a time. It shares no logic with search or bots.

Whoever drives it supplies the luck: the tiles and cards that are drawn, and the rolls.
A stack has no order until a card is drawn from it, so there is none to peek at.
"""

from punchboard._games.traps_and_treasures.engine.legality import Choice
from punchboard._games.traps_and_treasures.engine.play import FIGHT, REST, Play
from punchboard._games.traps_and_treasures.engine.state import Find, Player

__all__ = ["FIGHT", "REST", "Choice", "Find", "Play", "Player"]
