"""Treacherous Terrain: can both pawns reach the treasure, and come home with some of it?"""

from punchboard._core.late_imports import imported_late
from punchboard._games.treacherous_terrain.check import find_win
from punchboard._games.treacherous_terrain.proof import replay
from punchboard._games.treacherous_terrain.setup_rules import examine
from punchboard._games.treacherous_terrain.tiles import layout_keys
from punchboard._solve.ruleset import Ruleset

RULESET = Ruleset(
    layout_keys=layout_keys,
    examine=examine,
    search=find_win,
    replay=replay,
    examine_parts=imported_late(f"{__name__}.parts", "examine_parts"),
    propose=imported_late(f"{__name__}.generator.propose", "propose"),
    rate=imported_late(f"{__name__}.rating", "rate"),
    simulator=imported_late(f"{__name__}.simulation.simulator", "simulator_for"),
    scope=(
        "The verdict is about the base rules, with dice that fall as needed and players who "
        "help each other in both phases. Possible is not likely."
    ),
)
