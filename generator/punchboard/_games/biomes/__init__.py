"""Biomes: is the starting V, or a later board, one that can still be escaped from?"""

from punchboard._games.biomes.check import examine
from punchboard._games.biomes.quests import layout_keys
from punchboard._solve.ruleset import Ruleset

RULESET = Ruleset(
    layout_keys=layout_keys,
    examine=examine,
    scope=(
        "The verdict is about the base rules: no secrets are used. The rest of the board is made "
        "in play, so playable means that every listed check passed."
    ),
)
