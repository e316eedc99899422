"""Survival of the Tomb: is the island legal, and can a pawn reach a tile of each colour?"""

from punchboard._core.late_imports import imported_late
from punchboard._games.survival_of_the_tomb.check import find_ways
from punchboard._games.survival_of_the_tomb.keys import layout_keys
from punchboard._games.survival_of_the_tomb.replay import replay
from punchboard._games.survival_of_the_tomb.setup_rules import examine
from punchboard._solve.ruleset import Ruleset

RULESET = Ruleset(
    layout_keys=layout_keys,
    examine=examine,
    search=find_ways,
    replay=replay,
    examine_parts=imported_late(f"{__name__}.parts", "examine_parts"),
    propose=imported_late(f"{__name__}.generator", "propose"),
    rate=imported_late(f"{__name__}.rating", "rate"),
    simulator=imported_late(f"{__name__}.simulation", "simulator_for"),
    scope=(
        "The verdict is about the base rules: characters have no powers. Treasures, walls and "
        "tremors arrive in play, so playable means that every listed check passed. "
        "Possible is not likely."
    ),
)
