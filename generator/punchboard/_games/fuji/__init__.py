"""Fuji: can every meeple reach the village ahead of the lava?"""

from punchboard._core.late_imports import imported_late
from punchboard._games.fuji.check import find_win
from punchboard._games.fuji.replay import replay
from punchboard._games.fuji.setup_rules import examine, layout_keys
from punchboard._solve.ruleset import Ruleset

RULESET = Ruleset(
    layout_keys=layout_keys,
    examine=examine,
    search=find_win,
    replay=replay,
    examine_parts=imported_late(f"{__name__}.parts", "examine_parts"),
    propose=imported_late(f"{__name__}.generator.drafts", "propose"),
    rate=imported_late(f"{__name__}.rating", "rate"),
    simulator=imported_late(f"{__name__}.simulation.simulator", "simulator"),
    # At the level that a generated map suggests.
    win_rates={"easy": (0.85, 1), "normal": (0.45, 0.8), "hard": (0.05, 0.4)},
    scope=(
        "The verdict is about the base rules: no skills or equipment, stamina left aside, "
        "and dice that fall as needed. Possible is not likely."
    ),
)
