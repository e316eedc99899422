"""Biomes: is the starting V, or a later board, one that can still be escaped from?"""

from punchboard._core.late_imports import imported_late
from punchboard._games.biomes.check import examine
from punchboard._games.biomes.engine import replay
from punchboard._games.biomes.keys import layout_keys
from punchboard._games.biomes.search import search
from punchboard._solve.ruleset import Ruleset

RULESET = Ruleset(
    layout_keys=layout_keys,
    examine=examine,
    search=search,
    replay=replay,
    examine_parts=imported_late(f"{__name__}.parts", "examine_parts"),
    propose=imported_late(f"{__name__}.generator", "propose"),
    rate=imported_late(f"{__name__}.rating", "rate"),
    simulator=imported_late(f"{__name__}.simulation", "simulator"),
    scope=(
        "The verdict is about the base rules: no secrets are used. The rest of the board is made "
        "in play, so playable means that every listed check passed."
    ),
)
