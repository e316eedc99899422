"""Traps and Treasures: can anyone reach gold, survive it, and bank the target?"""

from punchboard._core.late_imports import imported_late
from punchboard._games.traps_and_treasures.check import find_win
from punchboard._games.traps_and_treasures.keys import layout_keys
from punchboard._games.traps_and_treasures.replay import replay
from punchboard._games.traps_and_treasures.setup_rules import examine
from punchboard._solve.ruleset import Ruleset

RULESET = Ruleset(
    layout_keys=layout_keys,
    examine=examine,
    search=find_win,
    replay=replay,
    examine_parts=imported_late(f"{__name__}.parts", "examine_parts"),
    propose=imported_late(f"{__name__}.generator", "propose"),
    rate=imported_late(f"{__name__}.rating", "rate"),
    simulator=imported_late(f"{__name__}.simulation", "simulator"),
    scope=(
        "The verdict is about the base rules: a win uses no treasure, and tiles, cards and dice "
        "fall as needed. Possible is not likely."
    ),
)
