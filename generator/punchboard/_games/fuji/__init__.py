"""Fuji: can every meeple reach the village ahead of the lava?"""

from punchboard._core.late_imports import imported_late
from punchboard._games.fuji.check import find_win
from punchboard._games.fuji.parts import examine_parts
from punchboard._games.fuji.rating import WIN_RATES, rate
from punchboard._games.fuji.replay import replay
from punchboard._games.fuji.setup_rules import examine, layout_keys
from punchboard._solve.ruleset import Ruleset

RULESET = Ruleset(
    layout_keys=layout_keys,
    examine=examine,
    search=find_win,
    replay=replay,
    examine_parts=examine_parts,
    propose=imported_late(f"{__name__}.generator.drafts", "propose"),
    rate=rate,
    simulator=imported_late(f"{__name__}.simulation.simulator", "simulator"),
    win_rates=WIN_RATES,
    scope=(
        "The verdict is about the base rules: no skills or equipment, stamina left aside, "
        "and dice that fall as needed. Possible is not likely."
    ),
)
